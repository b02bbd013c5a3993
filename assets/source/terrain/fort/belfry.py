"""The great clock, seen from indoors with the moon behind it, and the great bell."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, move, shrink
from pixels.palette import DARK, LIGHT, Picture, table

from ..carpentry import beam, planks
from ..collection import piece
from ..forms import bevel, cells, limb, mould, paint, polar, spoke, sunburst, turn
from ..hangers import eye
from ..ironwork import BRASS, IRON, bell, cable, gear, strap
from ..island import Landmark
from ..masonry import coursed, crack
from .ramparts import STONE

OAK = "0[BCD"
DARK_OAK = "0A[BC"
DIAL_X, DIAL_Y = 167.5, 164
HOURS = "XII I II III IIII V VI VII VIII IX X XI".split()
# Each letter's width, and its strokes as offsets across at its foot and at its head.
LETTERS = {"I": (5, ((0, 0),)), "V": (11, ((0, -3.5), (0, 3.5))),
           "X": (11, ((-3.5, 3.5), (3.5, -3.5)))}


def clock() -> Landmark:
    loft = cells(20, 20)
    for x, side in ((12, 1), (307, -1)):
        beam(loft, (x, 84), (x + side * 58, 26), width=7, tones=DARK_OAK)
        beam(loft, (x, 226), (x + side * 58, 288), width=7, tones=DARK_OAK)
        beam(loft, (x, 24), (x, 324), width=11, tones=DARK_OAK)
    _dial(loft)
    _hands(loft)
    for x, drop in ((34, 196), (302, 130)):
        cable(loft, [(x, y) for y in range(28, drop + 1, 6)], 1.5)
        turn(loft, loft.box(x - 6, drop, 13, 30) | loft.oval(x, drop, 3), BRASS)
    for y in (17, 289):
        planks(loft, loft.box(1, y, 318, 11), OAK, loft.y - y, loft.x // 2, 11)
        for x in (6, 156, 303):
            strap(loft, x, y, 11, 12)
    for column in (1, 18):
        eye(loft, column, 2, 3)
    dial = piece("great_clock", loft.pixels, "middle", lamp=("4", 168, 164, 192))
    return Landmark([(dial, 0, 0), (piece("clock_works", _works, "middle", 120, 16), 0, 14)],
                    floors=((0, 1, 20), (5, 10, 12), (0, 18, 20)), rings=((1, 2), (18, 2)))


def _dial(loft: Canvas) -> None:
    distance, bearing = polar(loft, DIAL_X, DIAL_Y)
    wedge = bearing * 36
    sunny = np.cos((np.floor(wedge) / 36 - 0.625) * 2 * np.pi)
    paint(loft, distance < 132, "012345", np.where(wedge % 1 < 0.06, 0, 2.7 + sunny * 0.9
                                                   + np.floor(wedge) % 2 * 0.4 + (distance > 130)))
    moon = loft.falloff(DIAL_X - 34, DIAL_Y - 38)
    pane = np.floor(bearing * 12) % 2
    paint(loft, distance < 118, "0876655", moon / 44 + pane * 0.45 + (distance > 78) * 0.3)
    loft.put((distance < 72) & (abs(np.sin(bearing * 12 * np.pi)) * distance < 4.5), "4")
    for hour in range(12):
        petal, _ = polar(loft, *spoke(DIAL_X, DIAL_Y, (hour + 0.5) / 12, 54))
        loft.put((abs(petal - 14) < 0.7) & (distance > 52), "4")
    minutes = (distance > 108) & (distance < 116) & ((bearing * 60 + 0.1) % 1 < 0.2)
    loft.put(minutes | _numerals(loft) | (abs(distance - 107) < 1) | (abs(distance - 75) < 1.6),
             "2")
    mould(loft, abs(distance - 118) < 3.4, BRASS, 1)


def _numerals(loft: Canvas) -> Mask:
    """Back to front, as they are meant to be read from outside."""
    ink = np.zeros(loft.pixels.shape, bool)
    for hour, numeral in enumerate(HOURS):
        turns = 0.75 - hour / 12
        along = -sum(LETTERS[letter][0] for letter in numeral) / 2
        for letter in numeral:
            width, strokes = LETTERS[letter]
            for foot, head in strokes:
                ends = [spoke(*spoke(DIAL_X, DIAL_Y, turns, reach), turns - 0.25,
                              along + width / 2 + aside) for reach, aside in ((82, foot),
                                                                              (101, head))]
                ink |= limb(loft, ends, 1.3)
            along += width
    return ink


def _hands(loft: Canvas) -> None:
    """Level along their tops, with their ornaments below."""
    hands = loft.box(82, 161, 190, 6) | loft.polygon((80, 161), (100, 177), (116, 165))
    hands |= loft.polygon((272, 161), (244, 173), (232, 165))
    for x in (134, 204):
        hands |= loft.oval(x, 168, 7) & ~loft.oval(x, 169, 3)
    bevel(loft, hands, "0124", 2)
    gear(loft, DIAL_X, DIAL_Y, 19, tones="ACDEF")


def _works(time: float) -> Picture:
    loft = cells(20, 6)
    for x, y, radius, way, spokes, tones in ((52, 48, 44, 1, 8, BRASS), (110, 72, 22, -1, 4, IRON),
                                             (278, 56, 37, -1, 6, BRASS),
                                             (228, 76, 19, 1, 4, "ACDEF")):
        gear(loft, x, y, radius, way * time / spokes, tones, spokes)
    return loft.pixels


def great_bell() -> Landmark:
    loft = cells(23, 22)
    x = 183.5
    _frame(loft, x)
    paint(loft, loft.oval(x, 250, 100, 9), "AA[", loft.x > x + 30)
    mould(loft, limb(loft, ((x, 244), (x, 268)), 4, 5) | loft.oval(x, 268, 11), IRON, 3)
    for side in (-1, 0, 1):
        loop = loft.oval(x + side * 19, 80, 11, 15) & ~loft.oval(x + side * 19, 80, 4, 8)
        mould(loft, loop, "ABCDE", 2)
    body = bell(loft, x, 82, 103, 168)
    _ornament(loft, body, x)
    yoke = loft.box(108, 46, 152, 16) | (loft.oval(x, 56, 52, 16) & (loft.y > 50))
    planks(loft, yoke, OAK, loft.y - 46, loft.x // 2, 13)
    planks(loft, loft.box(16, 33, 336, 13), OAK, loft.y - 33, loft.x // 2, 13)
    for left in (114, 160, 180, 200, 246):
        strap(loft, left, 33, 8, 42 - 12 * (abs(left - 180) > 40))
    for column, row in ((4, 3), (18, 3), (11, 18)):
        eye(loft, column, row, 2 if row < 9 else 7)
    prop = piece("great_bell", loft.pixels, "middle", lamp=("J", 170, 170, 160))
    return Landmark([(prop, 0, 0)], rings=((4, 3), (18, 3), (11, 18)),
                    floors=((1, 2, 21), (0, 9, 4), (19, 9, 4), (0, 15, 4), (19, 15, 4)))


def _frame(loft: Canvas, x: float) -> None:
    for side in (-1, 1):
        post = x + side * 152
        beam(loft, (post, 112), (post - side * 62, 42), width=8, tones=DARK_OAK)
        beam(loft, (post, 262), (post - side * 52, 340), width=8, tones=DARK_OAK)
        beam(loft, (post, 16), (post, 336), width=17, tones=OAK)
        turn(loft, loft.polygon((post - 9, 16), (post, 4), (post + 9, 16)), OAK)
        coursed(loft, loft.box(post - side * 22 - 48, 336, 96, 16), STONE, 4.6, (24, 8))
        for y in (145, 241):
            for reach in (-26, 26):
                beam(loft, (post, y + 28), (post + reach, y + 4), width=4, tones=DARK_OAK)
            planks(loft, loft.box(post - 30.5, y, 62, 7), OAK, loft.y - y, loft.x, 7)
            strap(loft, int(post) - 8, y + 26, 18, 6)


def _ornament(loft: Canvas, body: Mask, x: float) -> None:
    """Raised work, which keeps the shine of the bronze under it, and the green of age."""
    angle = np.arcsin(((loft.x - x) / 59).clip(-1, 1)) * 50
    swags = abs(loft.y - 129 - abs(np.sin(angle / 8)) * 9) < 1.2
    studs = np.hypot(angle % 10 - 5, loft.y - 116.5) < 2.6
    teeth = abs(loft.y - 231 - abs((loft.x - x) % 14 - 7) + 3.5) < 1.2
    raised = (swags | studs | teeth | sunburst(loft, x, 176, 29)) & shrink(body, 2)
    loft.swap(move(raised, 1, 2) & ~raised & body, DARK[DARK])
    loft.swap(raised, LIGHT)
    face = loft.box(x - 8, 171, 5, 2) | loft.box(x + 3, 171, 5, 2)
    loft.put(face | loft.line(*curve((x - 6, 183), (x, 178), (x + 6, 183))), "B")
    loft.put(crack(loft, 226, 196, 15) & body, "A")
    stain = body & (loft.y < 82 + (loft.noise(4, 352, 3) * loft.noise(30, 352, 1)) * 30)
    loft.swap(stain, table("[BCDEFG>(mm)non"))

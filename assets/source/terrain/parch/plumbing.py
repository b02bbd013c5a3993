"""Waterworks for a giant: the Admiral's great tank, and the tap with the last drop in it."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, grow, move, rim
from pixels.palette import DARK, Picture, table

from ..carpentry import beam
from ..collection import piece
from ..forms import (across, arch, bevel, cast, cells, limb, mould, paint, polar, roundness,
                     scatter, spoke, sunburst, swell, turn)
from ..hangers import eye
from ..island import Landmark
from ..masonry import blocks
from .waterworks import DULL_BRASS, handwheel, pipe

STEEL = "34567"
BRASS = "CDEFG"
GIRDER = "HIJKM"


def chain(canvas: Canvas, *points: Point) -> None:
    """Great links, face on and edge on by turns, from each point to the next."""
    links = list(zip(points, points[1:]))
    for start, end in links[::2]:
        mould(canvas, limb(canvas, (start, end), 5) & ~limb(canvas, (start, end), 1.8), STEEL, 1)
    for start, end in links[1::2]:
        mould(canvas, limb(canvas, (start, end), 2), STEEL, 1)


def great_padlock(canvas: Canvas, x: int, y: int) -> None:
    """44 px wide, hanging by the top of its shackle from x, y."""
    shackle = arch(canvas, x - 15, y - 4, 30, 32) & ~arch(canvas, x - 9, y + 2, 18, 32)
    body = canvas.box(x - 22, y + 20, 44, 20) | canvas.oval(x - 0.5, y + 40, 21.5, 15)
    canvas.swap(move(body | shackle, 4, 6) & canvas.solid(), DARK)
    mould(canvas, shackle, STEEL, 1)
    mould(canvas, body, BRASS, 3)
    keyhole = canvas.oval(x - 0.5, y + 33, 4) | canvas.polygon((x - 1, y + 33), (x + 3, y + 46),
                                                               (x - 4, y + 46))
    canvas.put(move(keyhole, 1, 1), "G")
    canvas.put(keyhole, "B")
    for side in (-17, 16):
        bevel(canvas, canvas.oval(x + side, y + 25, 1), "DEF8")


def great_tank() -> Landmark:
    sky = cells(30, 26)
    _trestle(sky)
    pipe(sky, (240, 320), (240, 430), radius=10)
    belly = sky.oval(239.5, 290, 170, 40) & (sky.y > 290)
    paint(sky, belly, "1abbc", roundness(belly) - (across(belly) * 12 % 1 < 0.06))
    pipe(sky, (400, 120), *curve((426, 120), (444, 120), (444, 140)), (444, 430), radius=7)
    handwheel(sky, 444, 236, 17, "HI~=")
    _drum(sky)

    roof = sky.polygon((56, 92), (192, 33), (287, 33), (423, 92))
    paint(sky, roof, "BRUZ9", roundness(roof) - (across(roof) * 16 % 1 < 0.1) - (sky.y % 20 == 12))
    turn(sky, sky.box(48, 90, 384, 7), BRASS)
    turn(sky, sky.box(192, 33, 96, 5), BRASS)
    bevel(sky, sky.box(238, 20, 4, 12) | sunburst(sky, 239.5, 14, 13), "CEFG")
    for side in (-1, 1):
        chain(sky, *curve((240 + side * 172, 124), (240 + side * 110, 204),
                          (240 + side * 6, 196), 18))
    great_padlock(sky, 240, 196)

    rail = sky.box(17, 272, 446, 16) & ((sky.x % 16 == 1) | np.isin(sky.y, (272, 280)))
    sky.put(rail | move(rail, 1, 0), "I")
    beam(sky, (16, 292), (463, 292), width=6, tones=GIRDER)
    rings = ((3, 7), (26, 7), (1, 19), (28, 19))
    for column, row in rings:
        eye(sky, column, row, 14 if row < 10 else 7)
    return Landmark([(piece("great_tank", sky.pixels), 0, 0)], ((1, 18, 28), (12, 2, 6)), rings)


def _trestle(sky: Canvas) -> None:
    legs = ((84, 62), (180, 172), (300, 308), (396, 418))
    for (top, foot), (next_top, next_foot) in zip(legs, legs[1:]):
        beam(sky, (top, 300), (next_foot, 416), width=2, tones=GIRDER)
        beam(sky, (next_top, 300), (foot, 416), width=2, tones=GIRDER)
    for top, foot in legs:
        beam(sky, (top, 296), (foot, 424), width=10, tones=GIRDER)
    for side in (-1, 1):
        beam(sky, (240 + side * 216, 296), (240 + side * 166, 346), width=3, tones=GIRDER)


def _drum(sky: Canvas) -> None:
    """Riveted plates, dim enough for a fight to stand out against them."""
    drum = sky.box(64, 96, 352, 194)
    bearing = np.arcsin((across(drum) * 2 - 1).clip(-1, 1))
    course, down = np.divmod(sky.y - 96, 48)
    plate = np.floor(bearing * 3.4 + course % 2 / 2)
    seam = (plate != move(plate, 1, 0)) | (down == 0)
    sheen = across(drum) + (sky.noise(400, 2, 1) - 0.5) * 0.03
    light = np.array([2, 3, 4, 3, 2, 1])[np.digitize(sheen, (0.04, 0.17, 0.27, 0.56, 0.84))]
    rivets = move(seam, 4, 5) & ((sky.x + sky.y) % 8 < 2)
    stain = (scatter(sky.x // 3, course + 1) > 84) & (down < scatter(sky.x // 3, 5) / 2)
    paint(sky, drum, "2345+v", light - seam + rivets - stain)
    sky.swap(cast(sky.box(48, 90, 384, 7), 14) & drum, table("45+v>3455"))
    for y in (140, 250):
        hoop = sky.box(62, y, 356, 7)
        studs = (sky.y == y + 3) & (sky.x % 12 < 2)
        paint(sky, hoop, DULL_BRASS, roundness(hoop) - rim(hoop, 0, -2) + studs)
    sky.swap(sunburst(sky, 239.5, 190, 68, 16) & (abs(sky.y - 143) > 4) & (sky.y < 249),
             table("345+v>JJKMG"))

    distance, turns = polar(sky, 122, 222)
    bevel(sky, distance < 19, "JEFG", 2)
    paint(sky, distance < 14, "JL", 0)
    sky.put((abs(distance - 11) < 2) & (abs(turns - 0.25) > 0.12) & (turns * 16 % 1 < 0.4), "P")
    sky.put(sky.line((122, 222), spoke(122, 222, 0.08, 12), width=2), "s")


def _brass(sky: Canvas, shape: Mask, radius: int) -> None:
    """Polished, with a line of light thrown back into its shadow."""
    light = swell(shape, radius)
    steps = np.array([1, 0, 1, 2, 3, 4])[np.digitize(light, (-0.88, -0.45, -0.1, 0.3, 0.8))]
    paint(sky, shape, "BCDEFG", steps)
    sky.put(shape & (light > 0.55) & (light < 0.68), "8")


def tap() -> Landmark:
    sky = cells(21, 22)
    base = sky.box(8, 304, 96, 48)
    sky.put(grow(base), "O")
    blocks(sky, base, "MLG8")
    sky.swap(base & (sky.x > 88), table("MLG8>OOOO"))
    main = limb(sky, ((56, 300), *curve((56, 176), (56, 134), (100, 134))), 21) & (sky.y < 304)
    mould(sky, main, "345+v", 8)
    bevel(sky, sky.box(0, 305, 112, 6), "OML8", 2)
    for y in (206, 294):
        turn(sky, sky.box(27, y, 59, 10), "345+v")
        sky.put(sky.box(27, y + 4, 59, 3) & (sky.x % 10 < 3), "3")

    spout = [(104, 134), *curve((232, 134), (288, 134), (288, 196))]
    _brass(sky, limb(sky, spout, 21, 21, 21, 19, 17) & (sky.y < 200) & (sky.x > 100), 7)
    _brass(sky, sky.oval(176, 136, 38, 34), 10)
    for x, y, width, height in ((96, 106, 14, 57), (266, 194, 45, 12), (150, 92, 52, 14),
                                (156, 76, 40, 15), (168, 50, 16, 25)):
        turn(sky, sky.box(x, y, width, height), "BDEFG")
    sky.put(sky.box(168, 52, 16, 22) & ((sky.y + sky.x // 6) % 4 == 0), "C")
    handle = limb(sky, ((122, 41), (230, 41)), 8.5, 5, 8, 5, 8.5)
    _brass(sky, handle | sky.oval(120, 43, 11, 10) | sky.oval(231, 43, 11, 10), 3)
    _brass(sky, sky.oval(175.5, 46, 15, 13), 4)
    paint(sky, sky.oval(175.5, 45, 8), "Cjk8", 2 - (np.hypot(sky.x - 175.5, sky.y - 45) < 5) * 2)
    sky.swap(sunburst(sky, 176, 138, 20), DARK)
    sky.swap((sky.noise(5, 16, 2) > 0.72) & (abs(sky.x - 112) < 22) & (sky.y > 130),
             table("CDEFG>55+vg"))
    eye(sky, 14, 10, 5)
    drip = piece("tap_drip", _drip, "middle", 130, 12)
    return Landmark([(piece("tap", sky.pixels), 0, 0), (drip, 17, 12)],
                    ((7, 2, 8), (5, 7, 4), (13, 7, 3), (0, 19, 7)), ((14, 10),))


def _drip(time: float) -> Picture:
    """It swells, trembles, and thinks better of falling."""
    air = cells(2, 4)
    size = 0.5 - 0.5 * np.cos(time * 2 * np.pi)
    drop = limb(air, ((16, 12), (16, 22 + size * 26)), 10, 6 - size * 3.5, 7 + size * 4)
    drop &= air.y > 14
    mould(air, drop, "ijkl8", 3)
    air.put(air.oval(12, 20 + size * 24, 1, 2.5) & drop, "8")
    air.put(rim(drop, -2, -2) & ~rim(drop, -1, -1), "l")
    return air.pixels

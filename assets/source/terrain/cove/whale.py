"""A whale's skeleton on the sand: in at the jaws, through the ribs, and out under the tail."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import move, rim, rounded, shrink
from pixels.palette import ramp, table

from .. import plants
from ..collection import piece
from ..forms import cells, limb, mould
from ..island import Landmark
from ..masonry import crack

BONE = "IKML8"
FAR_BONE = "IIJKK"
GROUND = 176
BACK = 48
"""The top of the level part of the spine."""
RIBS = ((196, 0.82), (224, 0.96), (252, 1), (280, 1), (308, 0.72), (334, 0.52))
"""Where each pair leaves the spine, and how much of the way to the ground is left of it."""


def draw() -> Landmark:
    beach, near = cells(33, 11), cells(33, 11)
    for x, length in RIBS:
        _rib(beach, x + 9, max(length, 0.8) if x < 330 else 0.7, -1, FAR_BONE)
    _jaw(beach, -9, FAR_BONE)
    _tail(beach)
    _spine(beach)
    _skull(beach)
    _flipper(beach)
    for x, length in RIBS:
        _rib(near, x, length, 1, BONE)
    _jaw(beach, 0, BONE)

    for x, y, lengths in ((58, 82, (16, 26)), (232, 68, (30,)), (290, 68, (14, 24))):
        beach.blit(plants.vines(lengths, "mnoo"), x, y)
    for canvas, x, reach in ((beach, 130, 36), (beach, 456, 70), (near, 262, 20), (near, 290, 18)):
        profile = (1 - ((canvas.x - x) / reach) ** 2).clip(0) ** 2
        heap = GROUND - canvas.y < reach ** 2 / 110 * profile
        canvas.put(heap, ramp("EFG", 1 + rim(heap, 1, 2) - (canvas.x > x + reach / 3)))
    return Landmark([(piece("whale", beach.pixels), 0, 0),
                     (piece("whale_ribs", near.pixels, "front"), 0, 0)],
                    floors=((7, 2, 3), (11, 3, 10)))


def _rib(canvas: Canvas, x: int, length: float, side: int, tones: str) -> None:
    bow = curve((x, BACK + 16), (x + 6 + side * 34, BACK + 56), (x + 8, GROUND + 3), 24)
    mould(canvas, limb(canvas, bow[:round(24 * length)], 3, 4.4, 3.8, 2.2), tones, 2)


def _vertebra(beach: Canvas, at: Point, heading: float, size: float, spike: float) -> None:
    """A spool with a blade on top, turned to follow the spine."""
    dx, dy = beach.x - at[0], beach.y - at[1]
    along = dx * np.cos(heading) + dy * np.sin(heading)
    up = dx * np.sin(heading) - dy * np.cos(heading)
    half = size * 0.62
    spool = (abs(along) < half) & (abs(up) < size * (0.74 + 0.26 * (along / half) ** 2))
    blade = (up > 0) & (up < size + spike) & (abs(along - up * 0.25 + 1) < half * 0.62)
    mould(beach, rounded(spool | blade, 1), BONE, 2)


def _spine(beach: Canvas) -> None:
    path = curve((346, BACK + 13), (400, BACK + 18), (424, 104), 7)
    path += curve((424, 104), (452, 142), (478, 100), 8)[1:]
    beach.put(limb(beach, [(160, BACK + 13), *path], 4, 4, 2), "J")
    for index, (start, end) in reversed(list(enumerate(zip(path, path[1:])))):
        heading = float(np.arctan2(end[1] - start[1], end[0] - start[0]))
        _vertebra(beach, start, heading, 9.5 - index * 0.42, max(9 - index * 1.2, 0))
    for x in range(332, 160, -14):
        _vertebra(beach, (x, BACK + 13), 0, 9.5, 4)


def _tail(beach: Canvas) -> None:
    """Flukes of dried hide, stretched on their rays."""
    root = (477, 104)
    left, notch, right = (446, 40), (488, 72), (526, 70)
    flukes = beach.polygon(*curve(root, (444, 84), left), *curve(left, (474, 50), notch),
                           *curve(notch, (508, 62), right), *curve(right, (516, 104), root))
    mould(beach, flukes, "IJKKM", 4)
    for pull, tip in (((450, 82), (447, 42)), ((468, 76), (462, 50)), ((482, 86), (478, 62)),
                      ((492, 88), (504, 68)), ((510, 98), (524, 71))):
        mould(beach, limb(beach, curve(root, pull, tip), 2.6, 1), BONE, 1)


def _skull(beach: Canvas) -> None:
    lip = curve((132, 104), (80, 72), (8, 74), 16)
    for index, (x, y) in enumerate(lip[3:-1]):
        length = 9 + index % 3 * 2 - index // 5
        if index != 7:
            mould(beach, limb(beach, ((x, y - 2), (x + 2, y + length)), 3.2, 0.8), BONE, 1)
    skull = beach.polygon(*curve((4, 68), (6, 56), (40, 50)), *curve((40, 50), (84, 44), (104, 32)),
                          (158, 32), *curve((166, 36), (180, 70), (166, 104)), (152, 122),
                          (138, 120), *lip)
    socket = beach.oval(137, 78, 12, 10) | beach.oval(130, 82, 9, 7)
    nostril = limb(beach, curve((52, 58), (74, 56), (92, 48)), 1, 3, 2)
    mould(beach, rounded(skull, 3) & ~socket & ~nostril, BONE, 5)
    beach.put(socket | nostril, ramp("HI", move(socket, 4, 5)))
    seams = beach.line(*curve((14, 68), (80, 60), (118, 84))) | crack(beach, 146, 34, 7)
    seams |= beach.line(*curve((152, 92), (160, 100), (150, 114)))
    beach.put(move(seams, 0, 1) & shrink(skull, 2), "8")
    beach.put(seams & shrink(skull, 2), "K")
    for x, y in ((112, 46), (119, 42), (121, 50), (160, 60), (30, 60)):
        beach.put(beach.oval(x, y, 2), ramp("7N", beach.x + beach.y > x + y))
        beach.put(beach.box(x, y, 1, 1), "P")


def _jaw(beach: Canvas, lift: int, tones: str) -> None:
    bone = curve((150 - lift, 122), (128, 176 + lift), (16 - lift, 171 + lift // 2), 18)
    mould(beach, limb(beach, bone, 7, 9, 6, 4.5, 4), tones, 3)
    for x, y in bone[9:-1]:
        beach.put(beach.oval(x, y - 2, 1.5, 0.6), tones[1])


def _flipper(beach: Canvas) -> None:
    hand = beach.blank()
    mould(hand, hand.polygon((172, 74), (194, 72), (186, 104), (180, 104)), BONE)
    mould(hand, limb(hand, ((183, 104), (180, 126)), 5, 3, 5), BONE, 2)
    for spread, joints in ((-5, 3), (1, 4), (7, 3)):
        for joint in range(joints):
            x, y = 180 + spread * (1 + joint * 0.45) + joint * 2, 134 + joint * 10
            mould(hand, limb(hand, ((x, y), (x + 1 + spread / 3, y + 6)), 2.4, 1.5, 2), BONE, 1)
    beach.blit(table("KML8>JKML")[hand.pixels])

"""The vault of the Bank of Water: a round door under a padlocked dome."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, move, rim
from pixels.palette import DARK, Picture, ramp

from ..collection import piece
from ..forms import (across, bevel, cast, cells, limb, mould, paint, polar, roundness, spoke,
                     sunburst, turn)
from ..hangers import eye
from ..island import Landmark
from . import bank
from .plumbing import BRASS, STEEL, chain, great_padlock
from .scraps import SCRAPS
from .waterworks import handwheel

X, Y = 191.5, 263.5
"""The middle of the door."""


def draw() -> Landmark:
    hall = cells(24, 22)
    _dome(hall)
    wall = hall.box(32, 144, 320, 208)
    hall.put(grow(wall), "4")
    bank.veined(hall, wall, "N8")
    hall.put(wall & ((hall.y % 32 == 16) | (hall.x % 64 == 0)), "7")
    hall.swap(cast(hall.box(16, 128, 352, 26), 10) & wall, DARK)
    _doorway(hall)
    for x in (44, 76, 308, 340):
        bank.column(hall, x, 153, 352)

    frieze = hall.box(24, 134, 336, 19)
    bevel(hall, frieze, "4678", 2)
    for x in range(36, 356, 24):
        hall.put(sunburst(hall, x, 144, 7, 8), "E")
    bevel(hall, hall.box(16, 129, 352, 6), "4678", 2)
    rings = ((1, 9), (22, 9))
    for column, row in rings:
        eye(hall, column, row, 8)
    return Landmark([(piece("vault", hall.pixels, lamp=("k", 192, 264, 120)), 0, 0),
                     (piece("vault_door", _door(), "middle"), 6, 11)],
                    ((1, 8, 22), (10, 1, 4)), rings)


def _dome(hall: Canvas) -> None:
    shell = hall.oval(X, 116, 122, 94) & (hall.y < 116)
    rib = np.arcsin((across(shell) * 2 - 1).clip(-1, 1)) * 4.4 % 1
    paint(hall, shell, "CDEFG8", roundness(shell) + (rib < 0.1) - ((rib > 0.1) & (rib < 0.2)))
    turn(hall, hall.box(160, 17, 64, 9), "45678")
    drum = hall.box(62, 114, 260, 15)
    paint(hall, drum, "45678", roundness(drum) * ((hall.x % 12 > 3) | (abs(hall.y - 122) > 3)))
    for side in (-1, 1):
        chain(hall, *curve((X + side * 122, 110), (X + side * 80, 62), (X + side * 6, 62), 14))
        chain(hall, *curve((X + side * 62, 36), (X + side * 40, 58), (X + side * 6, 60), 8))
    great_padlock(hall, 192, 60)


def _doorway(hall: Canvas) -> None:
    """What shows when the door is left off: shelves of water, glowing."""
    distance, bearing = polar(hall, X, Y)
    frame = distance < 101
    stones = bearing * 24 % 1 > 0.05
    paint(hall, frame, "34567", (2 + rim(frame, 2, 2) - rim(frame, -3, -3)) * stones)
    inside = distance < 84
    bevel(hall, distance < 88, "CDEF")
    hall.put(inside, ramp("dcb", hall.falloff(X, Y + 20) / 42))
    shelves = hall.blank()
    for y in range(212, 340, 20):
        for x in range(116, 272, 10):
            shelves.stand(SCRAPS["bottle"], x, y)
        shelves.put(shelves.box(0, y, hall.width, 2), "b")
    hall.put(shelves.solid() & inside, shelves.pixels)
    hall.put(inside & ~move(inside, 5, 8), "a")


def _door() -> Picture:
    door = cells(12, 11)
    x, y = X - 96, Y - 176
    distance, bearing = polar(door, x, y)
    sheen = np.cos((bearing - 0.625) * 4 * np.pi) + np.floor(distance / 3) % 2 * 0.16
    mould(door, distance < 84, STEEL, 2)
    paint(door, distance < 70, "34567", 1 + np.digitize(sheen, (-0.1, 0.85)))
    for index in range(24):
        bevel(door, door.oval(*spoke(x, y, index / 24, 77), 1.6), "3568")
    for index in range(8):
        turns = (index + 0.5) / 8
        bolt = limb(door, (spoke(x, y, turns, 40), spoke(x, y, turns, 86)), 4.5)
        door.swap(move(bolt, 2, 3) & door.solid(), DARK)
        mould(door, bolt, BRASS, 2)
        bevel(door, limb(door, (spoke(x, y, turns - 0.016, 62), spoke(x, y, turns + 0.016, 62)), 3),
              "2345")
    mould(door, distance < 44, BRASS, 2)
    paint(door, distance < 39, "C34", move(distance < 39, 3, 4))
    handwheel(door, x, y, 32, "BEFG")
    mould(door, distance < 11, BRASS, 2)
    door.stand(SCRAPS["drop"], round(x), round(y) + 4)
    for top in (44, 108):
        bevel(door, door.box(160, top + 6, 24, 12), "2456", 2)
        turn(door, door.box(177, top, 13, 24), BRASS)
    return door.pixels

"""The rain god's vast face, which spouts."""
import numpy as np

from pixels.canvas import Canvas, Field, Point, curve
from pixels.masks import Mask, grow, move, rim, rounded, shrink
from pixels.palette import DARK, Picture, ramp, table

from .. import plants
from ..collection import piece
from ..forms import bevel, cells, limb, mould, paint, polar, swell
from ..hangers import eye
from ..island import Landmark
from ..masonry import bond, coursed, crack
from .temple import drop, frieze, overgrow

MIDDLE = 191.5
STONE = "12:3;456"
DIMMER = table("2:3;456>112:3;4")
GOLD = "ABCDE"


def draw() -> Landmark:
    wall = cells(24, 22)
    out = np.abs(wall.x - MIDDLE).astype(float)
    _halo(wall)
    coursed(wall, (out < np.interp(wall.y, (290, 320, 352), (78, 96, 150))) & (wall.y > 270),
            STONE, 2.9 - (wall.y < 322), (32, 14))
    _ears(wall)
    _flesh(wall, out)
    for side in (-1, 1):
        _eye(wall, MIDDLE + side * 56, side)
    _mouth(wall)
    _crown(wall, out)
    for x, y, bends in ((112, 100, 9), (272, 176, 10), (226, 96, 6)):
        split = crack(wall, x, y, bends)
        wall.put(move(split, 1, 0), "5")
        wall.put(split, "1")
    for x, y, lengths in ((70, 92, (70, 104, 44)), (276, 92, (36, 62)), (20, 140, (30, 16))):
        wall.blit(plants.vines(lengths, "abcd"), x, y)
    for column in (2, 21):
        eye(wall, column, 15, 3)
    face = piece("stone_face", wall.pixels, "middle", lamp=("5", 192, 230, 176))
    return Landmark([(face, 0, 0), (piece("face_spout", _spout, "near", 70, 6), 9, 15)],
                    floors=((7, 1, 10), (1, 8, 3), (20, 8, 3)), rings=((2, 15), (21, 15)))


def _halo(wall: Canvas) -> None:
    """A fan of stone plumes."""
    for index in (*range(5), *range(10, 5, -1)):
        turns = 0.5 + index / 20
        tip = (MIDDLE + np.cos(turns * 2 * np.pi) * 166, 166 + np.sin(turns * 2 * np.pi) * 140)
        plume = limb(wall, ((MIDDLE, 170), tip), 8, 22, 17)
        mould(wall, plume & (wall.y > 20), "012:3", 4)
        wall.put(wall.line((MIDDLE, 170), tip) & (wall.y > 24), "1")


def _ears(wall: Canvas) -> None:
    for x in (39.5, 343.5):
        ear = rounded(wall.box(x - 23.5, 129, 48, 72), 3) | wall.box(x - 23.5, 129, 48, 9)
        ear |= wall.box(min(x, MIDDLE), 146, abs(x - MIDDLE), 44)
        mould(wall, ear, "1:3;4", 3)
        distance, bearing = polar(wall, x, 164, 0.7)
        whorl = ((distance / 9 - bearing * np.sign(MIDDLE - x)) % 1 < 0.3) & (distance < 18)
        wall.put(move(whorl, 1, 1), "4")
        wall.put(whorl, "1")
        overgrow(wall, ear, int(x))
        mould(wall, wall.oval(x, 215, 21) & ~wall.oval(x, 215, 11), GOLD, 3)


def _mound(wall: Canvas, x: float, y: float, reach: float, rise: float) -> Field:
    return np.asarray(np.exp(-((abs(wall.x - MIDDLE) - x) / reach) ** 2
                             - ((wall.y - y) / rise) ** 2))


def _flesh(wall: Canvas, out: Field) -> None:
    """Modelled as a height, and lit by its slope."""
    reach = np.interp(wall.y, (80, 170, 215, 250, 285, 308, 318), (116, 118, 130, 124, 94, 58, 20))
    head = rounded((out < reach) & (wall.y > 80) & (wall.y < 318), 4)
    height = np.sqrt((1 - (out / 134) ** 2).clip(0)) * 46
    for x, y, wide, tall, size in ((76, 208, 34, 26, 20), (56, 152, 34, 17, -13),
                                   (56, 120, 46, 11, 10)):
        height = height + _mound(wall, x, y, wide, tall) * size
    slope = (move(height, -1, 0) - height) * 0.8 + (move(height, 0, -1) - height) * 1.2
    stones = bond(wall, 58, 37)
    light = 4.1 + slope.clip(-1.5, 1.2) * 1.9 + swell(head, 7) + (stones.number % 3 - 1) * 0.22
    light += (wall.noise(7, 4, 2) - 0.5) * 0.5 - 2 * (wall.y < 102)
    joint = stones.joints() & (wall.noise(30, 22, 1) > 0.35)
    paint(wall, head, STONE, light.clip(0, 5.9) - joint * 2 + move(joint, 1, 1))

    nose = rounded(wall.polygon((181, 126), (202, 126), (208, 206), (175, 206)), 3)
    nose |= wall.oval(MIDDLE, 204, 13, 13) | (np.hypot(out - 17, wall.y - 206) < 9)
    wall.swap(move(nose, 9, 7) & (wall.y > 140), DIMMER)
    wall.put(grow(nose) & (wall.y > 150), "2")
    wall.put(nose, ramp("3;456", 2.7 + swell(nose, 5) * 2.1))
    wall.put(np.hypot(out - 13, (wall.y - 212) * 1.8) < 4.5, "1")


def _almond(wall: Canvas, x: float, y: int, reach: int, rise: int) -> Mask:
    return np.asarray(abs(wall.y - y) < rise * (1 - ((wall.x - x) / reach) ** 2))


def _eye(wall: Canvas, x: float, side: int) -> None:
    """Heavy-lidded, and stained by ages of weeping."""
    tears = (abs(wall.x - x) < 17) & (wall.y > 160)
    tears &= wall.y < 176 + wall.noise(3, 352, 5) * 58 - abs(wall.x - x) * 1.6
    wall.swap(tears, table("2:3;456>aa<b/cd"))
    mould(wall, _almond(wall, x, 153, 36, 18), "23;45", 2)
    socket = _almond(wall, x, 154, 30, 12) & (wall.y > 148)
    paint(wall, socket, "10a", wall.y > 153)
    iris, _ = polar(wall, x, 153)
    wall.put(socket & (iris < 13), ramp("8fedc", iris / 2.7))
    brow = limb(wall, curve((x - side * 40, 130), (x, 106), (x + side * 46, 132)), 5, 7, 3)
    wall.swap(move(brow, 2, 5), DIMMER)
    mould(wall, brow, "2;456", 2)


def _mouth(wall: Canvas) -> None:
    """Open, in a beard that curls like waves."""
    for out, top, length in ((112, 222, 56), (96, 240, 62), (74, 254, 66), (50, 262, 72),
                             (26, 270, 72), (0, 270, 74)):
        for side in (-1, 1):
            x = MIDDLE + side * out
            wave = [(x + side * (np.sin(step * 0.9) * 4 - step * out / 80), top + step * length / 9)
                    for step in range(9)]
            _lock(wall, wave, (7, 13, 12, 9), side)
    hole = wall.oval(MIDDLE, 254, 31, 17)
    bevel(wall, grow(hole, 4), "1345")
    wall.put(hole, "0")
    for side in (-1, 1):
        sweep = curve((7, 228), (44, 224), (52, 246)) + curve((52, 246), (62, 266), (78, 250))
        _lock(wall, [(MIDDLE + side * x, y) for x, y in sweep], (7, 11, 8, 9), side)


def _lock(wall: Canvas, path: list[Point], radii: tuple[int, ...], side: int) -> None:
    """A grooved lock of hair that ends in a curl."""
    lock = limb(wall, path, *radii)
    wall.swap(move(lock, 2, 4) & wall.solid(), DIMMER)
    mould(wall, lock, "13;45", 3)
    wall.put(wall.line(*path[1:-1]), "3")
    distance, bearing = polar(wall, *path[-1])
    wall.put(distance < 8, ramp("24", (distance / 5 + bearing * side) % 1 > 0.3))


def _crown(wall: Canvas, out: Field) -> None:
    for top, reach, height in ((17, 80, 26), (43, 104, 22), (65, 126, 30)):
        tier = (out < reach) & (wall.y >= top) & (wall.y < top + height)
        coursed(wall, tier, STONE, 5.2 - (wall.x - MIDDLE + reach) / reach * 0.8, (26, 13))
        wall.put(rim(tier, 0, 2), "5")
        wall.swap(rim(tier, 0, -3), DARK)
        overgrow(wall, tier, top)
    frieze(wall, out < 125, 74, "12345")
    jewel = drop(wall, MIDDLE, 72, 17)
    bevel(wall, grow(jewel, 5), "ACDE", 2)
    mould(wall, jewel, "acdef", 4)
    wall.put(rim(shrink(jewel, 3), 2, 0) & (abs(wall.y - 68) < 7), "8")


def _spout(time: float) -> Picture:
    air = cells(6, 7)
    reach = np.interp(air.y, (12, 20, 34, 112), (25, 29, 27, 22))
    out = (air.x - 47.5) / reach
    streaks = np.roll(Canvas(96, 56).noise(3, 28, 5), round(time * 56), axis=0)
    flow = streaks[air.y % 56, (48 + out * 26).astype(int).clip(0, 95)]
    sheet = (abs(out) < 0.9 + flow * 0.16) & (air.y > 13 + out ** 2 * 4)
    air.put(sheet, ramp("bcdef", 1.3 + flow * 2.6 - abs(out + 0.2) * 1.1 + (abs(air.y - 24) < 4)
                        - (air.y < 18)))
    for index, x in enumerate((12, 83, 24, 71, 38, 58, 48)):
        heave = 2 * np.sin((time + index * 0.4) * 2 * np.pi)
        foam = air.oval(x, 112, 10, 5 + index * 1.3 + heave)
        air.put(foam, ramp("ef", rim(foam, 1, 4)))
    return air.pixels

"""Things that grow in the dark, from puffballs to the giant toadstool."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, grow, move, rim, rounded
from pixels.palette import DARK, LIGHT, Picture, ramp
from pixels.picture import mirrored

from ..collection import Prop, hanging, piece, standing
from ..forms import across, cells, limb, mould, paint, swell
from ..hangers import eye
from ..island import Landmark

TEAL_CAP = "abcdef"
VIOLET_CAP = "{VWWXY"
STALK = "13456"
ROOT = "0A[BC"


def catalogue() -> Iterator[Prop]:
    yield standing("tall_toadstool", _clump(5, 6, TEAL_CAP, (40, 22, 30, 5), (18, 66, 13, -7)),
                   "middle", lamp=("d", 44, 24, 72))
    yield standing("violet_toadstool", _clump(5, 4, VIOLET_CAP, (38, 20, 23, -4), (62, 44, 10, 6)),
                   "middle", lamp=("W", 36, 20, 58))
    yield standing("toadstools", _clump(3, 2, TEAL_CAP, (24, 11, 10, 1), (9, 21, 6, -3),
                                        (38, 23, 5, 3)), lamp=("d", 24, 14, 40))
    yield standing("puffballs", _puffballs(), lamp=("o", 24, 10, 26))
    yield standing("glow_moss", _glow_moss(), lamp=("d", 24, 13, 34))
    wall = cells(1, 2)
    for y, reach in ((5, 9), (14, 15), (24, 11)):
        mould(wall, dome(wall, 0, y + 3, reach, 7), VIOLET_CAP[:5], 1)
    yield piece("shelf_fungus_right", wall.pixels, "middle")
    yield piece("shelf_fungus_left", mirrored(wall.pixels), "middle")
    yield hanging("glow_worms", _glow_worms(), lamp=("e", 24, 26, 44))
    yield hanging("roots", _roots(3))
    yield hanging("long_roots", _roots(6))


def footholds() -> Iterator[Prop]:
    """Caps that are level on top, for a ledge to lie on, and a stalk for them."""
    for columns in (3, 5, 7):
        yield hanging(f"cap_{columns}", _flat_cap(columns), ("d", columns * 8 + 16, 16, 52))
    cave = cells(1, 2)
    stalk = abs(cave.x - 7.5 - np.sin(cave.y * np.pi / 16) * 0.8) < 5
    paint(cave, stalk, STALK, 3 - across(stalk) * 2.6 + (cave.noise(2, 16, 1) > 0.8))
    yield piece("stalk", cave.pixels)


def _flat_cap(columns: int) -> Picture:
    """A cell wider each way than its ledge."""
    cave = cells(columns + 2, 2)
    x, reach = cave.width / 2 - 0.5, columns * 8 + 9
    fan = np.arctan2((cave.y - 34) * 2, cave.x - x) * reach * 0.3 % 2 < 1
    paint(cave, cave.oval(x, 16, reach - 5, 9), "ade", fan)
    stalk = cave.box(x - 4.5, 19, 10, 13)
    paint(cave, stalk, STALK, 3 - across(stalk) * 2.6)
    out = abs(cave.x - x)
    cap = (cave.y >= 1 + (out - reach + 13).clip(0) ** 2 / 12) & (out < reach)
    cap &= cave.y < 15 + (out / reach) ** 2 * 4
    mould(cave, cap, TEAL_CAP[:5], 3)
    for left in range(18, cave.width - 12, 15):
        cave.put(cave.oval(left, 10 + left % 2, 2 + left % 4 // 2, 1) & cap, "f")
    return cave.pixels


def dome(canvas: Canvas, x: float, brim: float, reach: float, height: float) -> Mask:
    """A cap's outline, whose brim droops at the sides."""
    out = abs(canvas.x - x) / reach
    top = brim - height * (1 - out.clip(0, 1) ** 2.4) ** 0.6
    hem = brim + (out ** 2 - 0.6) * height * 0.22
    return np.asarray((out < 1) & (canvas.y >= top) & (canvas.y <= hem))


def toadstool(canvas: Canvas, x: int, brim: int, reach: int, foot: Point, tones: str) -> None:
    """With glowing gills and spots. Six tones."""
    girth = 0.8 + reach / 8
    stalk = limb(canvas, curve((x, brim), (foot[0], (brim + foot[1]) / 2), foot),
                 girth, girth * 0.9, girth * 1.5)
    gills = canvas.oval(x, brim, reach * 0.88, reach * 0.2)
    fan = np.arctan2(canvas.y - brim - reach * 0.3, canvas.x - x) * reach * 0.45 % 2 < 1
    paint(canvas, gills, tones[0] + tones[3:5], fan)
    paint(canvas, stalk, STALK, 3 - across(stalk) * 2.6 + (canvas.y < brim + reach * 0.6))
    cap = dome(canvas, x, brim, reach, reach * 0.62)
    mould(canvas, cap, tones[:5], max(reach // 6, 1))
    for dx, dy, size in ((-0.5, 0.28, 0.11), (0.02, 0.44, 0.13), (0.55, 0.24, 0.09),
                         (-0.1, 0.18, 0.05)):
        spot = canvas.oval(x + dx * reach, brim - dy * reach, size * reach, size * reach * 0.6)
        canvas.put(spot & cap, tones[5])


def _clump(columns: int, rows: int, tones: str, *caps: tuple[int, int, int, int]) -> Picture:
    """Each cap is its x, its brim's y, its half-width and how far it leans."""
    cave = cells(columns, rows)
    for x, brim, reach, lean in caps:
        toadstool(cave, x + lean, brim, reach, (x - lean, cave.height), tones)
    return cave.pixels


def shelf(canvas: Canvas, x: int, y: int, reach: int, tones: str) -> None:
    """A bracket fungus, level on top, which reaches both ways from x. Five tones."""
    body = rounded(canvas.oval(x, y + 1, reach, 3 + reach * 0.2) & (canvas.y >= y), 1)
    rib = np.arctan2(canvas.y - y - reach * 0.4, canvas.x - x) * reach * 0.4 % 2 < 1
    paint(canvas, body, tones, np.where(canvas.y < y + 3, 3 - (canvas.y > y + 1), rib))


def _puffballs() -> Picture:
    cave = cells(3, 1)
    for x, size in ((13, 4), (33, 3), (23, 6), (39, 2), (6, 2)):
        ball = cave.oval(x, 15 - size, size) | cave.box(x - size // 2, 12, size + 1, 4)
        mould(cave, ball, "mnopq", 2)
        cave.put(cave.box(x - 1, 16 - size * 2, size // 2, 1), "n")
    return cave.pixels


def _glow_moss() -> Picture:
    cave = cells(3, 1)
    for x in range(5, 44, 4):
        top = 4 + x * 7 % 6
        cave.put(cave.line((x, 15), (x + x % 3 - 1, top)), "c")
        cave.put(cave.box(x + x % 3 - 1, top - 1, 2, 2), ramp("fe", cave.y - top + 1))
    for x, reach in ((11, 8), (36, 9), (23, 10)):
        mould(cave, cave.oval(x, 16, reach, reach / 2.4), "abcde", 1)
    return cave.pixels


def beads(canvas: Canvas, x: int, y: int, length: int, tones: str = "cef") -> None:
    """A glow-worm's thread."""
    thread = canvas.box(x, y, 1, length)
    canvas.put(thread, ramp(tones, (canvas.y - y - length) % 6 == 0))
    canvas.put(canvas.oval(x, y + length, 0.7, 1.2), ramp(tones, 1 + (canvas.x == x)))


def _glow_worms() -> Picture:
    cave = cells(3, 3)
    for x, length in ((5, 14), (11, 30), (18, 20), (24, 43), (31, 26), (37, 35), (43, 11)):
        beads(cave, x, 0, length)
    return cave.pixels


def _roots(rows: int) -> Picture:
    cave = cells(3, rows)
    for x, share, girth in ((12, 0.55, 2), (35, 0.7, 2.4), (23, 0.97, 3.4)):
        down = np.linspace(-2, cave.height * share, 14)
        path = list(zip(x + np.sin(down / 8 + x) * 3 + np.sin(down / 19) * 2, down))
        root = limb(cave, path, girth, girth * 0.6, 0.5)
        for (fork_x, fork_y), side in ((path[4], 1), (path[7], -1)):
            root |= cave.line(*curve((fork_x, fork_y), (fork_x + side * 7, fork_y + 3),
                                     (fork_x + side * 6, fork_y + 13)))
        mould(cave, root, ROOT, 1)
    return cave.pixels


def giant_toadstool() -> Landmark:
    cave = cells(26, 20)
    x = 207.5
    gills = cave.oval(x, 100, 176, 32)
    ray = np.arctan2((cave.y - 128) * 3.2, cave.x - x) * 30 % 2
    near = np.hypot((cave.x - x) / 176, (cave.y - 112) / 34)
    paint(cave, gills, "bcdef8", 4.2 - near * 2.4 - (ray < 0.8) * 1.3)
    for left, length in ((62, 30), (84, 52), (110, 22), (136, 40), (280, 34), (304, 56), (330, 20),
                         (352, 38)):
        beads(cave, left, int(100 + 32 * np.sqrt(1 - ((left - x) / 177) ** 2)), length, "def")
    shelf(cave, 150, 177, 38, "ACDEF")
    shelf(cave, 266, 225, 38, "ACDEF")
    _trunk(cave, x)
    _giant_cap(cave, x)
    for column in (2, 23):
        eye(cave, column, 8, 14)
    for middle, top, foot in ((56, 257, 70), (360, 193, 344)):
        toadstool(cave, middle, top + 27, 46, (foot, 322), VIOLET_CAP)
    for middle, brim, reach in ((128, 296, 14), (290, 290, 17), (310, 306, 9), (392, 302, 11),
                                (150, 308, 7)):
        toadstool(cave, middle, brim, reach, (middle + 2, 321), TEAL_CAP)
    prop = piece("giant_toadstool", cave.pixels, lamp=("c", 208, 104, 192))
    return Landmark([(prop, 0, 0)], rings=((2, 8), (23, 8)),
                    floors=((9, 1, 8), (7, 11, 4), (15, 14, 4), (1, 16, 5), (20, 12, 5)))


def _trunk(cave: Canvas, x: float) -> None:
    """Fibrous, with a ragged skirt and a mossy foot."""
    middle = x + np.sin(cave.y / 44 + 1) * 6
    girth = np.interp(cave.y, (106, 124, 190, 260, 296, 320), (36, 25, 27, 35, 46, 66))
    out = (cave.x - middle) / girth
    trunk = (abs(out) < 1) & (cave.y > 112 + out ** 2 * -6)
    fibre = cave.noise(3, 40, 2)[cave.y, (x + out * 30).astype(int).clip(0, cave.width - 1)]
    light = 4.2 - abs(out + 0.35) * 2.3 + (fibre - 0.5) * 1.7 - (cave.y - 130) / 170
    paint(cave, trunk, "1234567", light - 1.6 * (abs(cave.y - 166) < 10))
    flare = (cave.x - middle) / (24 + (cave.y - 128).clip(0) * 0.62)
    pleat = np.sin(flare * 13)
    skirt = (abs(flare) < 1) & (cave.y > 130) & (cave.y < 164 - flare ** 2 * 9 + pleat * 2.5)
    paint(cave, skirt, "bcdef8", 3.2 - abs(flare + 0.3) * 1.5 + pleat * 0.7)
    for index, left in enumerate(range(140, 285, 16)):
        mould(cave, cave.oval(left, 322, 13, 8 + index * 5 % 9), "abcde", 3)


def _giant_cap(cave: Canvas, x: float) -> None:
    out = abs(cave.x - x) / 192
    top = 17 + 98 * (1 - (1 - ((out - 0.25).clip(0, 0.75) / 0.75) ** 2) ** 0.62)
    hem = 88 + out ** 2.4 * 28 + abs(np.sin((cave.x - x) / 11)) * 3
    cap = rounded((cave.y >= top) & (cave.y < hem) & (out < 1), 2)
    light = 2.6 + swell(cap, 16) * 1.7 - (cave.x - x) / 330 + (cave.noise(3, 22, 1) - 0.5) * 0.7
    paint(cave, cap, "a<b/cde", light + 0.6)
    cave.put(rim(cap, 0, -3), ramp("ef", rim(cap, 0, -1)))
    for left, y, size in ((120, 44, 17), (186, 32, 12), (246, 52, 21), (164, 68, 11), (72, 76, 12),
                          (312, 50, 11), (340, 82, 13), (292, 76, 6), (112, 76, 6), (208, 74, 5),
                          (280, 29, 6), (40, 96, 5), (150, 26, 4)):
        lean = (left - x) / 420
        distance = np.hypot(cave.x - left, (cave.y - y - (cave.x - left) * lean) * 1.7)
        wart = rounded(distance < size * (0.85 + cave.noise(7, 7, y) * 0.3), 1) & cap
        cave.swap(grow(wart, 3) & cap, LIGHT)
        cave.swap(move(wart, 1, 2) & cap, DARK[DARK])
        cave.put(wart, ramp("ef8", 1 + rim(wart, 2, 2) - rim(wart, -2, -2)))

"""The drowned temple of the rain god, whose sign is a drop."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, below, grow, move, rim, rounded, shrink
from pixels.palette import DARK, Picture, ramp

from .. import plants
from ..collection import Prop, piece, standing
from ..fire import flame
from ..forms import arch, bevel, cells, limb, mould, paint, roundness, turn
from ..masonry import coursed, crack, voussoirs

STONE = "13456"
DIM_STONE = "12:3;"
WALL = "0112:3"
FRET = ("########.#", "#......#.#", "#.####.#.#", "#.#..#.#.#", "#.#....#.#", "#.######.#",
        "#........#", "##########")


def catalogue() -> Iterator[Prop]:
    yield standing("idol", _idol(), "middle", lamp=("d", 24, 24, 30))
    yield standing("fallen_head", _fallen_head(), "middle")
    yield standing("broken_column", _broken_column(), "middle")
    yield standing("urn", _urn())
    yield standing("spirit_lamp", _spirit_lamp, frame_ms=150, frames=4, lamp=("e", 8, 10, 66))
    yield piece("capital", _column_end(), "middle")
    yield piece("column", _shaft(cells(2, 1)).pixels, "middle")
    yield piece("column_base", _column_end()[::-1], "middle")
    wall = cells(6, 4)
    coursed(wall, wall.y >= 0, WALL, 2.7, (32, 16))
    yield piece("temple_wall", wall.pixels)
    yield piece("relief", _relief(), "middle")
    band = cells(5, 1)
    frieze(band, band.y >= 0, 0, DIM_STONE)
    yield piece("frieze", band.pixels, "middle")
    yield piece("temple_arch", _arch(), "middle")


def drop(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    """The god's sign, round at x, y and pointed above."""
    return canvas.oval(x, y, radius) | canvas.polygon(
        (x - radius * 0.85, y - radius / 2), (x, y - radius * 2.1),
        (x + radius * 0.85, y - radius / 2))


def frieze(canvas: Canvas, within: Mask, top: int, tones: str) -> None:
    """A running fret, 16 pixels tall. Five tones."""
    pattern = np.array([[mark == "#" for mark in row] for row in FRET])
    down = canvas.y - top
    raised = pattern[(down - 4).clip(0, 7), canvas.x % 10]
    edges = np.array([0, 4, 3, 1] + [0] * 8 + [1, 3, 2, 0])[down.clip(0, 15)]
    steps = np.where(abs(down - 7.5) < 4, 1 + raised * 2, edges)
    canvas.put(within & (down >= 0) & (down < 16), ramp(tones, steps))


def overgrow(canvas: Canvas, shape: Mask, seed: int, deepest: int = 9) -> None:
    """Moss, in patches on whatever faces up."""
    hem = (canvas.noise(24, 30, seed) - 0.42) * deepest * 2.4 + canvas.noise(2, 60, seed) * 3 - 1.5
    under = below(shape, deepest * 2)
    moss = shape & (under < hem)
    canvas.put(moss, ramp("bcd", 1 + (under < 3) - rim(moss, 0, -1)))


def _shaft(cave: Canvas, top: int = 0) -> Canvas:
    shaft = cave.box(cave.width // 2 - 11, top, 22, cave.height)
    paint(cave, shaft, "12:3;4", roundness(shaft) + (cave.x % 4 > 0) - (cave.y % 16 == 15))
    return cave


def _column_end() -> Picture:
    cave = _shaft(cells(2, 1))
    turn(cave, cave.polygon((2, 5), (29, 5), (26, 11), (5, 11)), "1:3;4")
    bevel(cave, cave.box(1, 0, 30, 5), "13;4")
    return cave.pixels


def _broken_column() -> Picture:
    cave = _shaft(cells(3, 3))
    cave.put(cave.y < 8 + (cave.x - 12) * 0.6 + cave.noise(4, 48, 1) * 7, ".")
    cave.put(rim(cave.solid(), 0, 2), "5")
    overgrow(cave, cave.solid(), 5, 5)
    bevel(cave, cave.box(9, 42, 30, 6), "13;4")
    bevel(cave, cave.polygon((38, 47), (39, 41), (44, 40), (46, 47)), "13;4", 2)
    return cave.pixels


def _visage(cave: Canvas, x: int, y: int, eyes: str) -> None:
    """A small head, 23 pixels each way, round x, y."""
    mould(cave, cave.box(x - 13, y - 3, 27, 10), DIM_STONE, 1)
    mould(cave, rounded(cave.box(x - 10, y - 10, 21, 23), 3), STONE, 2)
    bevel(cave, cave.box(x - 11, y - 11, 23, 4), "1345")
    for side in (-1, 1):
        cave.put(cave.box(x + side * 5 - 3, y - 3, 7, 3), "2")
        cave.put(cave.box(x + side * 5 - 1, y - 2, 3, 2), eyes)
    bevel(cave, cave.polygon((x, y - 2), (x + 2, y + 4), (x - 2, y + 4)), "3456")
    cave.put(cave.box(x - 4, y + 7, 9, 2), "1")


def _idol() -> Picture:
    """He sits with a bowl held out for rain."""
    cave = cells(3, 5)
    mould(cave, rounded(cave.box(11, 34, 27, 30), 4), "12345", 3)
    mould(cave, cave.oval(24, 63, 19, 5), "12345", 2)
    for side in (-1, 1):
        arm = curve((24 + side * 13, 39), (24 + side * 20, 54), (24 + side * 6, 54))
        mould(cave, limb(cave, arm, 3.5, 2.5), STONE, 1)
    turn(cave, cave.oval(24, 48, 8, 6) & (cave.y > 47), "ABCDE")
    mould(cave, drop(cave, 24, 10, 4), STONE, 1)
    _visage(cave, 24, 25, "e")
    overgrow(cave, cave.solid(), 3, 4)
    frieze(cave, cave.box(3, 0, 42, 80), 66, "12345")
    return cave.pixels


def _fallen_head() -> Picture:
    cave = cells(3, 2)
    _visage(cave, 24, 18, "0")
    for x in range(cave.width):
        cave.pixels[:, x] = move(cave.pixels[:, x:x + 1], 0, (x - 10) // 5)[:, 0]
    cave.swap(crack(cave, 20, 9, 4), DARK[DARK])
    overgrow(cave, cave.solid(), 2, 5)
    return cave.pixels


def _urn() -> Picture:
    cave = cells(1, 2)
    girth = np.interp(cave.y, (10, 12, 15, 20, 29, 31), (5, 3, 3, 7, 3, 5))
    pot = (abs(cave.x - 7.5) < girth) & (cave.y > 9)
    turn(cave, pot, "0[BCD")
    cave.put(pot & (cave.y == 20 + cave.x // 2 % 2), "d")
    return cave.pixels


def _spirit_lamp(time: float) -> Picture:
    cave = cells(1, 2)
    flame(cave, 7.5, 15, 4.5, 15, time, "cdef8")
    girth = np.interp(cave.y, (15, 19, 20, 28, 31), (7, 4, 2, 2, 6))
    turn(cave, (abs(cave.x - 7.5) < girth) & (cave.y > 14), "02345")
    return cave.pixels


def _relief() -> Picture:
    """Three worshippers hold their jars up to a cloud."""
    wall = cells(4, 3)
    panel = wall.box(1, 1, 62, 46)
    bevel(wall, panel, "1:3;")
    wall.put(shrink(panel, 3), ramp("12", move(shrink(panel, 3), 1, 1)))
    carving = wall.oval(32, 11, 9, 4) | wall.oval(21, 13, 7, 2) | wall.oval(43, 13, 8, 2)
    for x in (14, 32, 50):
        carving |= wall.oval(x, 32, 2) | wall.polygon((x, 34), (x + 4, 43), (x - 4, 43))
        carving |= wall.line((x - 4, 28), (x - 5, 34), (x, 37), (x + 5, 34), (x + 4, 28))
        carving |= wall.oval(x, 25, 5, 3) & (wall.y > 24)
    wall.put(move(carving, 1, 1), "1")
    wall.put(carving, ramp(";4", rim(carving, 1, 1)))
    wall.put(wall.box(12, 18, 41, 5) & (wall.x % 6 == 2) & ((wall.y + wall.x // 2) % 4 > 1), "c")
    return wall.pixels


def _arch() -> Picture:
    cave = cells(6, 6)
    opening = arch(cave, 16, 20, 64, 96)
    ring = grow(arch(cave, 4, 8, 88, 96)) & ~opening
    coursed(cave, ring, "12:3;4", 3.2, (24, 11))
    voussoirs(cave, shrink(ring), 47.5, 52, 45, "13;", 11)
    for x in (1, 78):
        bevel(cave, cave.box(x, 52, 17, 5) | cave.box(x, 90, 17, 6), "13;4")
    bevel(cave, cave.polygon((39, 2), (56, 2), (53, 23), (42, 23)), "13;4")
    paint(cave, drop(cave, 47.5, 14, 3), "2cd", cave.x < 48)
    overgrow(cave, ring, 4, 5)
    cave.blit(plants.vines((22, 12), "abcd"), 22, 24)
    return cave.pixels

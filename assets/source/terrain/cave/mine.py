"""The mine's timbering and tools, its pit head and its giant scales."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, rim, rounded, shrink
from pixels.palette import DARK, Picture, ramp

from ..carpentry import beam, planks
from ..collection import Prop, hanging, piece, standing
from ..fire import lantern
from ..forms import bevel, cells, limb, mould, paint, polar, scatter, spoke, sunburst, turn
from ..hangers import eye
from ..ironwork import IRON, cable, gear, rivets, strap
from ..island import Landmark
from ..masonry import coursed

TIMBER = "0[BCD"
DIM_TIMBER = "0A[BC"
BRASS = "ACDEF"


def catalogue() -> Iterator[Prop]:
    yield standing("pit_props", _pit_props(), "middle", lamp=("x", 40, 20, 62))
    yield standing("cart", _cart())
    ore = cells(3, 2)
    heap(ore, 24, 32, 19, 17)
    yield standing("ore_heap", ore.pixels)
    yield standing("tools", _tools())
    lamp = cells(1, 2)
    lamp.put(lamp.box(7, 0, 1, 14), ramp("24", lamp.y % 3 > 0))
    lantern(lamp, 7, 12)
    yield hanging("mine_lamp", lamp.pixels, lamp=("x", 7, 20, 72))
    yield piece("rails", _rails(), "near")
    yield piece("shoring", _shoring())
    yield piece("trestle", _trestle())


def heap(canvas: Canvas, x: int, y: int, reach: int, height: int) -> None:
    """Broken ore, with a glint of gold in some of it."""
    random = np.random.default_rng(reach)
    for up in np.linspace(1, 0, reach * height // 14):
        left = x + random.uniform(-1, 1) * (reach - 3) * (1.1 - up)
        top, size = y - 2 - up * (height - 5), random.uniform(3, 5)
        turns = np.arange(5) / 5 + random.random()
        lump = canvas.polygon(*(spoke(left, top, turn, size) for turn in turns))
        bevel(canvas, lump, "ADxy" if random.random() < 0.2 else "0234", 2)


def _pit_props() -> Picture:
    cave = cells(5, 4)
    for x, side in ((7, 1), (72, -1)):
        beam(cave, (x + side * 2, 24), (x + side * 18, 6), width=3, tones=DIM_TIMBER)
        beam(cave, (x, 66), (x + side * 2, 4), width=6, tones=TIMBER)
    beam(cave, (1, 4), (78, 4), width=7, tones=TIMBER)
    for x in (7, 68):
        strap(cave, x, 1, 5, 13)
    cave.put(cave.box(40, 9, 1, 4), "4")
    lantern(cave, 40, 11)
    return cave.pixels


def _cart() -> Picture:
    cave = cells(3, 2)
    heap(cave, 24, 14, 15, 11)
    body = cave.polygon((6, 11), (41, 11), (37, 25), (10, 25))
    paint(cave, body, "0[BC", 1 + (cave.x < 30) - (cave.x % 12 == 5) - rim(body, 0, -2))
    strap(cave, 4, 10, 40, 3)
    for x in (15, 32):
        mould(cave, cave.oval(x, 26, 4), IRON, 1)
        paint(cave, cave.box(x, 26, 1, 1), "16", 0)
    return cave.pixels


def _tools() -> Picture:
    cave = cells(3, 2)
    bevel(cave, cave.line((9, 31), (16, 9), width=2) | cave.line((29, 24), (25, 5), width=2)
          | cave.box(22, 4, 6, 2), "0BCD")
    mould(cave, limb(cave, curve((7, 9), (17, 4), (23, 14)), 0.6, 2, 0.6), "03456", 1)
    bevel(cave, cave.polygon((25, 23), (32, 22), (34, 29), (31, 32), (27, 30)), "0345")
    cave.put(cave.ring(41, 24, 4), "4")
    turn(cave, cave.polygon((36, 24), (46, 24), (44, 32), (38, 32)), IRON)
    return cave.pixels


def _rails() -> Picture:
    cave = cells(1, 1)
    bevel(cave, (cave.y > 13) & (cave.x % 8 > 1) & (cave.x % 8 < 6), "0BCD")
    cave.put(abs(cave.y - 12) < 2, ramp("530", cave.y - 11))
    return cave.pixels


def _shoring() -> Picture:
    """Gappy boards behind a post, which join on to themselves both ways."""
    cave = cells(4, 4)
    board = cave.y // 8
    missing = (scatter(board, 4) % 3 == 0) & (abs(cave.x - 40) < 8 + board * 5 % 11)
    planks(cave, ~missing, "00A[B", cave.y, cave.x, 8)
    beam(cave, (8, -4), (8, 68), width=7, tones=DIM_TIMBER)
    rivets(cave, (cave.x == 8) & (cave.y % 16 == 4), "40")
    return cave.pixels


def _trestle() -> Picture:
    cave = cells(4, 4)
    for ends in (((0, 4), (64, 66)), ((64, 4), (0, 66))):
        beam(cave, *ends, width=3, tones=DIM_TIMBER)
    for x in (0, 64):
        beam(cave, (x, -4), (x, 68), width=7, tones=DIM_TIMBER)
    beam(cave, (-4, 3), (68, 3), width=4, tones=DIM_TIMBER)
    rivets(cave, cave.box(32, 34, 1, 1), "40")
    return cave.pixels


def pit_head() -> Landmark:
    cave = cells(20, 22)
    for x in (89, 230):
        cave.put(cave.box(x, 80, 2, 272), ramp("354", (cave.x + cave.y) % 3))
    for top, bottom, upper, lower in ((138, 238, 78, 100), (250, 350, 102, 124)):
        for side in (-1, 1):
            beam(cave, (160 + side * upper, top), (160 + side * (-lower if top < 200 else lower),
                                                   bottom), tones=DIM_TIMBER)
    for side in (-1, 1):
        beam(cave, (160 + side * 54, 250), (160 + side * 54, 354), width=8, tones=DIM_TIMBER)
        beam(cave, (160 + side * 54, 290), (160 + side * 18, 248), tones=DIM_TIMBER)
        beam(cave, (160 + side * 80, 132), (160 + side * 132, 346), width=14, tones=TIMBER)
        beam(cave, (160, 80), (160 + side * 44, 130), width=9, tones=TIMBER)
        coursed(cave, cave.box(160 + side * 130 - 24, 328, 48, 24), "012345", 3.4)
    for left, y, width in ((48, 129, 224), (32, 241, 256)):
        planks(cave, cave.box(left, y, width, 10), "0BCDE", cave.y - y, cave.x, 10)
    for x, y in ((70, 128), (238, 128), (46, 240), (262, 240), (154, 184)):
        strap(cave, x, y, 12, 20 - 9 * (x == 154))
    board = cave.box(126, 256, 68, 24)
    planks(cave, board, "ACDDE", cave.y - 256, cave.x, 8)
    for side in (-1, 1):
        cave.put(cave.line((160 - side * 9, 277), (160 + side * 6, 261), width=2)
                 | cave.line(*curve((160, 258), (160 + side * 10, 259), (160 + side * 13, 268)),
                             width=2), "A")
    for x in (72, 248):
        lantern(cave, x, 252)
    heap(cave, 70, 353, 26, 22)
    for column in (3, 16):
        eye(cave, column, 9, 5)
    frame = piece("pit_head", cave.pixels, lamp=("D", 160, 250, 130))
    return Landmark([(frame, 0, 0), (piece("pit_wheel", _pit_wheel, "middle", 100, 8), 5, 0)],
                    floors=((3, 8, 14), (2, 15, 16)), rings=((3, 9), (16, 9)))


def _pit_wheel(time: float) -> Picture:
    air = cells(10, 10)
    x, y, spokes = 79.5, 79.5, 12
    distance, bearing = polar(air, x, y)
    for index in range(spokes):
        bevel(air, air.line((x, y), spoke(x, y, (index + time) / spokes, 64), width=3), "0rst")
    for inner, outer in ((34, 38), (62, 72)):
        mould(air, (distance > inner) & (distance < outer), "0!rst", 2)
    air.put((abs(distance - 72.5) < 1.2) & (air.y < y + 4),
            ramp("35", (bearing * spokes - time) * 6 % 1 > 0.4))
    for index in range(spokes):
        left, top = spoke(x, y, (index + time) / spokes, 66.5)
        rivets(air, air.box(left - 1, top - 1, 2, 2), "F!")
    gear(air, x, y, 17, time / spokes, BRASS, 12)
    return air.pixels


def scales() -> Landmark:
    cave = cells(23, 16)
    x = 183.5
    for step, reach in enumerate((46, 60)):
        coursed(cave, cave.box(x - reach, 232 + step * 12, 2 * reach, 12), "012345", 3.6, (20, 12))
    girth = np.interp(cave.y, (60, 136, 140, 146, 150, 190, 204, 212, 218, 231),
                      (7, 9, 15, 15, 9, 18, 12, 11, 26, 34))
    column = (abs(cave.x - x) < girth) & (cave.y > 60) & (cave.y < 231)
    turn(cave, column, "ABCDE")
    cave.swap(column & np.isin(cave.y, (139, 148, 206, 217)), DARK)
    distance, bearing = polar(cave, x, 56)
    dial = (abs(distance - 62) < 9) & (abs(bearing - 0.25) < 0.095)
    paint(cave, dial, "ADMG", shrink(dial, 2) * (1 + (cave.x < x)))
    cave.put(shrink(dial, 3) & (bearing * 64 % 1 < 0.22) & (distance > 60), "B")
    arm = cave.box(48, 49, 272, 7) | cave.polygon((60, 55), (x, 68), (307, 55))
    for side in (-1, 1):
        scroll = [spoke(x + side * 40, 80, 0.75 + side * step / 10, 15 - step * 0.8)
                  for step in range(15)]
        mould(cave, limb(cave, scroll, 2.6, 1.4), "ABCDE", 1)
        arm |= cave.oval(x + side * 128, 56, 7)
    mould(cave, arm, BRASS, 2)
    rivets(cave, (cave.y == 54) & (cave.x % 12 == 4) & shrink(arm, 2), "GB")
    bevel(cave, cave.polygon((x - 3, 60), (x + 3, 60), (x, 120)), "0rst")
    mould(cave, sunburst(cave, x, 26, 22), BRASS, 1)
    mould(cave, cave.oval(x, 56, 12), BRASS, 3)
    mould(cave, cave.oval(x, 56, 4), "0!rst", 1)
    for ring in (7, 15):
        eye(cave, ring, 4, 3)
    return Landmark([(piece("scales", cave.pixels, lamp=("D", 184, 56, 110)), 0, 0),
                     (piece("scales_pans", _pans(), "middle"), 0, 0)],
                    floors=((3, 3, 17), (0, 12, 7), (16, 12, 7)), rings=((7, 4), (15, 4)))


def _pans() -> Picture:
    """A heap of ore is weighed against one drop of water."""
    cave = cells(23, 16)
    heap(cave, 56, 194, 36, 32)
    drop = rounded(cave.oval(311.5, 179, 12) | cave.polygon((301, 173), (312, 150), (322, 173)), 1)
    mould(cave, drop, "bcdef", 3)
    cave.put(cave.line(*curve((306, 172), (302, 178), (305, 184)), width=2), "8")
    for x in (55.5, 311.5):
        for side in (-1, 1):
            ends = np.linspace((x, 64), (x + side * 51, 192), 20)
            cable(cave, [(left, top) for left, top in ends], 1.6, "0BCDE")
        pan = cave.oval(x, 193, 53, 20) & (cave.y > 196)
        turn(cave, pan, "ABCDE")
        lip = cave.box(x - 54.5, 193, 110, 4)
        cave.put(grow(lip), "A")
        cave.put(lip, ramp("GFED", cave.y - 193))
    return cave.pixels

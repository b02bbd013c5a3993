"""The caves' own backdrop: nested arches, darker as they near, before a glowing fall of water."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import move, shrink
from pixels.palette import Picture, ramp
from pixels.picture import despeckled

from ..layers import VIEW_HEIGHT, VIEW_WIDTH, Layer, Vista, flock
from ..minerals import dripstone
from ..patterns import boulders
from ..pieces import CELL

FALL_FRAMES = 4
BATS = ((352, 126), (372, 138), (800, 132))
RISE = 0.05


def draw() -> Vista:
    falls = [_falls(frame) for frame in range(FALL_FRAMES)]
    far = _arches(768, "bc", ((110, 84, 110), (350, 104, 138), (610, 100, 120)), 13)
    near = _arches(960, "ab", ((300, 236, 186), (750, 176, 160)), 27)
    return Vista(top="a", bottom="a", layers=[
        Layer("falls", falls, (0.08, RISE), ticks=6),
        Layer("far", [far], (0.16, RISE)),
        Layer("bats", flock("bat", BATS), (0.22, RISE), drift=-16, ticks=5),
        Layer("near", [near], (0.32, RISE))])


def _falls(frame: int) -> Picture:
    cave = Canvas(VIEW_WIDTH, VIEW_HEIGHT, "c")
    run = 24

    def falling(width: int, seed: int) -> Picture:
        """Streaks from 0 to 255 that wrap after the last frame."""
        streaks = Canvas(VIEW_WIDTH, run * 2).noise(width, 16, seed) * 255
        rows = (cave.y[:, 0] - frame * run * 2 // FALL_FRAMES) % (run * 2)
        return np.asarray(streaks[rows], np.uint8)

    for x in (60, 130, 214, 322, 346, 398, 470, 590):
        cave.put(cave.box(x, 0, 2 + x % 3, VIEW_HEIGHT) & (falling(1, x) > 80), "d")
    for x, reach in ((376, 6), (96, 3)):
        cave.put(abs(cave.x - x) < reach + cave.y / 130, ramp("cdde", falling(2, 2) / 60))

    random = np.random.default_rng(3)
    for x, y in zip(random.integers(0, VIEW_WIDTH, 60), random.integers(120, 300, 60)):
        cave.put(cave.box(x, y, 1 + x % 2, 1 + x % 2), "ed"[x % 2])
    cave.put((cave.y < 70) | (cave.y > 335), ".")
    return cave.pixels


def _arches(width: int, tones: str, openings: tuple[tuple[int, int, int], ...],
            tooth: int) -> Picture:
    """A wall pierced by openings (middle, half width, height), toothed above and below."""
    wall = Canvas(width, VIEW_HEIGHT)
    random = np.random.default_rng(width)
    waist, floor = 226, 300 + tooth
    rock = np.ones(wall.x.shape, bool)
    for middle, reach, height in openings:
        distance = np.hypot((wall.x - middle) / reach, (wall.y - waist) / height)
        rock &= distance + wall.noise(16, 7, reach) * 0.12 > 1.06
    rock |= wall.y > floor - wall.noise(20, 40, 1) * 14
    wall.put(rock, tones[0])

    for middle, reach, _ in openings:
        for x in range(middle - reach + tooth // 2, middle + reach - tooth // 2, tooth):
            roof = int(np.argmin(rock[:, x]))
            dripstone(wall, x + int(random.integers(5)), roof - 4, tooth / 4 + random.random() * 2,
                      int(random.integers(tooth, tooth * 3)), tones[0])
            tall = 1 + 3 * abs(x - middle) / reach
            dripstone(wall, x, floor, tooth / 3 + 2,
                      -int(tooth * tall * random.uniform(0.7, 1.4)), tones[0])

    slabs = boulders("012345", width // CELL, 23, (width // 20, 24), width).stones.number
    slabs = slabs[:VIEW_HEIGHT]
    strata = (slabs != move(slabs, 0, 2)) & (slabs % 4 == 0) & ~shrink(wall.solid(), 36)
    wall.put(wall.solid() & (despeckled(strata.astype(np.uint8)) > 0), tones[1])
    return wall.pixels

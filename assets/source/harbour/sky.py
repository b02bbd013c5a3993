"""The harbour's evening sky, and the hills to either side of it."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, below, move, rim
from pixels.palette import Picture, ramp, table
from pixels.picture import despeckled
from terrain.layers import VIEW_HEIGHT, Layer, Vista
from terrain.skies import bands, island, puff, streak

from .measures import QUAY, WIDTH

HORIZON = 204
SUN = 300
FALL = 398
"""The column of the waterfall, in the hills' picture."""
GLITTER_FRAMES = 4
WEST_SKYLINE = ((0, 96), (200, 70), (330, 58), (410, 76), (470, 128), (515, 170), (570, 280))
EAST_SKYLINE = ((770, 280), (820, 180), (860, 134), (896, 98), (950, 88), (1040, 108), (WIDTH, 90))


def _sunset() -> Picture:
    sky = Canvas(WIDTH, HORIZON)
    sky.pixels = bands(sky, "PO~==9SG", -22, HORIZON + 4, 4)
    for reach in (128, 84, 50):
        sky.swap(sky.falloff(SUN, 174, 1.5) < reach, table("O~=9SG>~=9SGz"))
    sky.put(sky.oval(SUN, 176, 19), "z")
    sky.put(sky.oval(SUN, 176, 17), "8")
    for x, reach, height in ((430, 40, 20), (214, 30, 11), (800, 60, 26)):
        island(sky, x, HORIZON, reach, height, "====")
    return sky.pixels


def _clouds() -> Picture:
    air = Canvas(WIDTH, HORIZON)
    for x, y, width in ((110, 52, 130), (290, 74, 170), (470, 104, 150), (620, 44, 140),
                        (380, 142, 80), (800, 86, 180), (980, 56, 130), (1110, 118, 110)):
        air.stand(streak(width, "~9G" if y < 100 else "=Sz", x), x, y)
    return air.pixels


def _sea(time: float) -> Picture:
    sea = Canvas(WIDTH, QUAY)
    water = sea.y >= HORIZON
    sea.put(water, bands(sea, "9==~~O", HORIZON, QUAY + 6, 3))
    shimmer = np.sin(2 * np.pi * time + sea.noise(6, 1, 9) * 14) * 0.07
    sea.swap(water & (sea.noise(12, 1, 3) + shimmer > 0.74), table("9=~O>S9=~"))
    for reach, colour in ((70, "S"), (36, "z"), (16, "8")):
        spread = abs(sea.x - SUN) / (reach + abs(sea.y - HORIZON)) * 0.7
        sea.put(water & (sea.noise(8, 1, reach) + shimmer > 0.3 + spread), colour)
    return sea.pixels


def evening() -> Vista:
    glitter = [_sea(frame / GLITTER_FRAMES) for frame in range(GLITTER_FRAMES)]
    return Vista("P", "O", [Layer("sky", [_sunset()], (0, 0)),
                            Layer("clouds", [_clouds()], (0.05, 0), drift=-2),
                            Layer("sea", glitter, (0, 0), ticks=16)])


def _land(hills: Canvas, is_left: bool) -> Mask:
    columns, rows = zip(*(WEST_SKYLINE if is_left else EAST_SKYLINE))
    return np.asarray(hills.y > np.interp(hills.x, columns, rows) + hills.noise(7, 60, 1) * 6)


def _terraces(hills: Canvas, land: Mask, is_left: bool) -> None:
    """Abandoned fields, step under step, each with a sunlit lip over its shadow."""
    toward_sun = -1 if is_left else 1
    for tier, drop in enumerate((0, 24, 50, 80, 114)):
        top = move(land, toward_sun * drop // 3, drop) & land
        top &= np.roll(top, 1, axis=0) if tier == 0 else (
            below(top, 16) > hills.noise(46, 200, tier) * 15)
        down = below(top, 30)
        gullies = hills.noise(5, 22, tier) * 14
        shade = (down > 3 + gullies) * 1 + (down > 17 + gullies / 2)
        hills.put(top, despeckled(ramp("9=~~PP"[min(tier + 1, 3):][:3 - (tier == 0)], shade)))
        hills.put(rim(top, toward_sun, 1), "9" if tier < 2 else "=")


def _dead_tree(hills: Canvas, x: float, y: float, length: float, angle: float) -> None:
    end = (x + np.sin(angle) * length, y - np.cos(angle) * length)
    hills.put(hills.line((x, y), end, width=2 if length > 8 else 1), "P")
    for turn, share in ((-0.55, 0.7), (0.6, 0.58)) * (length > 5):
        _dead_tree(hills, *end, length * share, angle + turn)


def _forest(hills: Canvas, land: Mask) -> None:
    random = np.random.default_rng(5)
    hills.put(land, "n")
    for y in range(60, QUAY + 10, 10):
        for x in range(y % 20 - 10, WIDTH, 17):
            if land[min(y - 3, QUAY - 1), max(x, 0)]:
                tree = Canvas(36, 28)
                crown = puff(tree, 18, 14, 9, random)
                sunlit = move(crown, 2, -4) & ~move(crown, -2, 3) & (y < 160)
                tree.put(crown, ramp("nop" if y < 160 else "mnn", move(crown, 2, -4) * 1 + sunlit))
                hills.stand(tree.pixels, x + int(random.integers(-4, 5)),
                            y + 14 + int(random.integers(-3, 4)))


def hill(is_left: bool, is_green: bool) -> Picture:
    """Bare rock with a dry gully or a ruined light; or forest, with the light mended."""
    hills = Canvas(WIDTH, QUAY)
    land = _land(hills, is_left)
    if not is_left:
        top = np.where(is_green, 44, 56 + hills.x * 5 % 7)
        tower = hills.polygon((922, 100), (926, 40), (936, 40), (940, 100)) & (hills.y > top)
        shade = (hills.x > 927) * 1 + (hills.x > 934)
        hills.put(tower, np.where(is_green & (hills.y // 10 % 2 == 0), ramp("uts", shade),
                                  ramp("8GM" if is_green else "=~P", shade)))
        hills.put(hills.box(930, 68, 2, 5) | hills.box(930, 82, 2, 5), "Q")
        if is_green:
            hills.put(hills.box(926, 37, 11, 7), ramp("8z", abs(hills.x - 931) > 2))
            cap = hills.polygon((923, 37), (931, 30), (939, 37))
            hills.put(cap | hills.box(923, 44, 17, 2), "Q")
    if is_green:
        _forest(hills, land)
        return hills.pixels
    _terraces(hills, land, is_left)
    hills.put(land & _gully(hills), ramp("JK", hills.noise(2, 9, 1) > 0.62))
    for x in (190, 262, 344, 450) if is_left else (880, 980, 1060):
        _dead_tree(hills, x, int(land[:, x].argmax()) + 2, 9 + x % 3, 0)
    return hills.pixels


def _gully(hills: Canvas) -> Mask:
    return np.asarray((abs(hills.x - FALL - (hills.y - 70) * 0.05) < 4 + (hills.y - 70) / 24)
                      & (hills.y > 72))


def waterfall(time: float) -> Picture:
    hills = Canvas(WIDTH, QUAY)
    fall = _gully(hills)
    hills.put(move(fall, -2, 0) | move(fall, 2, 0), "m")
    streaks = np.roll(hills.noise(2, 9, 1)[:36], round(time * 36), axis=0)[hills.y % 36, hills.x]
    hills.put(fall, ramp("kl8", streaks * 3.3))
    return hills.pixels


def rainbow() -> Picture:
    air = Canvas(WIDTH, VIEW_HEIGHT)
    band = (np.hypot(air.x - 620, air.y - 290) - 236) / 3
    air.put((band >= 0) & (band < 5) & (air.y < HORIZON), ramp("YlqGu", band))
    return air.pixels

"""The fort's own backdrop: a night storm over the harbour town."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move, rim
from pixels.palette import Picture, ramp, table
from pixels.picture import despeckled

from ..layers import VIEW_WIDTH, WIDE, Layer, Vista
from ..seas import ROUGH_HORIZON as HORIZON
from ..seas import waves
from ..skies import bands, island, puff

RISE = 0.05
WAVE_FRAMES = 8

HOUSES = ((156, 180, 7), (166, 192, 22), (132, 198, 16), (196, 202, 14), (108, 212, 18),
          (150, 210, 20), (180, 216, 16), (236, 218, 20), (126, 226, 20), (266, 226, 16),
          (590, 222, 18), (618, 212, 14), (640, 224, 22), (700, 228, 16))
"""The left, eaves and width of each. The narrow one is the church."""


def draw() -> Vista:
    sea = [waves(frame / WAVE_FRAMES) for frame in range(WAVE_FRAMES)]
    return Vista(top="1", bottom="1", lightning=Layer("lightning", [_bolt()], (0, RISE)), layers=[
        Layer("sky", [_sky()], (0.01, RISE)),
        Layer("clouds", [_storm()], (0.04, RISE), drift=-7),
        Layer("town", [_town()], (0.08, RISE)),
        Layer("sea", sea, (0.2, RISE), drift=-5, ticks=9)])


def _sky() -> Picture:
    """Palest low down, where walls and guards must stand out against it."""
    sky = Canvas(VIEW_WIDTH, HORIZON + 2)
    sky.pixels = bands(sky, "33444", 20, 250)
    moonlight = np.hypot(sky.x - 220, (sky.y - 92) * 1.9)
    sky.put(moonlight + sky.noise(30, 2) * 40 < 200, "4")
    sky.put(moonlight + sky.noise(24, 2) * 30 < 92, "5")
    return sky.pixels


def _storm() -> Picture:
    """Three banks, each lit along its underside and rolled within."""
    sky = Canvas(WIDE, 130)
    random = np.random.default_rng(2)
    for level, tones in ((62, "345"), (34, "234"), (2, "123")):
        sag = level - 4 + 13 * np.sin(sky.x * 4 * np.pi / WIDE + level)
        bank = sky.y < sag
        sky.put(bank, tones[0])
        for x in random.permutation(np.arange(0, WIDE, 40)):
            ball = puff(sky, WIDE // 2, sag[0, x], random.uniform(15, 30), random)
            ball = np.roll(ball, x - WIDE // 2, axis=1)
            lit = rim(ball, 2, -3) & (sky.y > sag + 8)
            sky.put(ball & (sky.y >= sag), ramp(tones, lit))
            bank |= ball
        sky.put(rim(bank, 0, -2) & (sky.noise(90, 60, level) > 0.55), tones[2])
    return despeckled(sky.pixels)


def _town() -> Picture:
    town = Canvas(WIDE, HORIZON + 2)
    for x, reach, height in ((440, 90, 20), (800, 80, 30)):
        island(town, x, HORIZON + 2, reach, height, "3333")
    for x, reach, height in ((170, 120, 48), (46, 44, 24), (640, 90, 28)):
        island(town, x, HORIZON + 2, reach, height, "2222")

    for x, y, width in HOUSES:
        spire = 11 * (width < 9)
        roof = town.polygon((x - 2, y), (x + 3, y - 5 - spire), (x + width - 4, y - 5),
                            (x + width + 1, y))
        town.put(town.box(x, y, width, 12 + spire), ramp("32", town.x > x + width * 0.6))
        town.put(roof, ramp("23", rim(roof, 1, 1)))
        panes = town.box(x + 2, y + 3, width - 3, 2) & ((town.x - x) % 6 // 2 == 1)
        town.put(panes & (town.noise(3, 9) > 0.3), "D")

    _lighthouse(town, 45, 171)
    return town.pixels


def _lighthouse(town: Canvas, x: int, y: int) -> None:
    rays = town.polygon((x, y), (x - 42, y - 10), (x - 42, y + 10))
    rays |= town.polygon((x, y), (x + 89, y - 19), (x + 89, y + 9))
    town.put(rays & (town.noise(30, 1) * 60 > abs(town.x - x - 20) - 14), "5")
    tower = town.polygon((x - 3, y + 5), (x + 3, y + 5), (x + 6, y + 55), (x - 6, y + 55))
    tower |= town.box(x - 6, y + 3, 13, 2) | town.polygon((x - 5, y - 4), (x, y - 9),
                                                          (x + 5, y - 4))
    town.put(tower, ramp("2335", town.y // 9 % 2 * 2 + (town.x < x - 1)))
    town.put(town.box(x - 3, y - 3, 7, 6), ramp("yz", abs(town.x - x) < 2))


def _bolt() -> Picture:
    sky = Canvas(VIEW_WIDTH, HORIZON)
    bolt = sky.line((176, 50), (166, 76), (175, 82), (156, 116), (165, 121), (152, 146),
                    (160, 151), (154, 178), (161, 184), (157, 214), width=2)
    bolt |= sky.line((166, 76), (146, 88), (142, 104), (130, 113))
    bolt |= sky.line((165, 121), (180, 136), (178, 150), (190, 162))
    sky.put(grow(bolt, 2), "5")
    sky.put(move(bolt, 1, 0), "6")
    sky.put(bolt, "8")
    sky.swap(sky.y > 190, table("8>7"))
    return sky.pixels

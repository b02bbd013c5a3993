"""Parch's backdrops out of doors."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import move
from pixels.palette import Picture, ramp, table
from pixels.picture import has

from ..forms import arch, polar, scatter
from ..layers import HEADROOM, RISE, SKY, TIMES, VIEW_HEIGHT, WIDE, Layer, Vista, flock
from ..ships import wreck
from ..skies import (bands, billows, bolt, far_palm, flying_streaks, funnel, heavens, ridge,
                     streak, sun, wrapped)
from . import town
from .scraps import SCRAPS


def _vultures() -> Layer:
    return Layer("vultures", flock("vulture", ((130, 70), (168, 88), (700, 60)), SCRAPS),
                 (0.06, RISE), drift=4, ticks=40)


def noon() -> Vista:
    """The glare eats the colour round the sun and along the horizon."""
    sky = heavens("++vvgghh8", -50, 236, 2)
    sun(sky, 340, 30, (23, 46, 84), "+vgh>vgh8")
    land = Canvas(WIDE, 270)
    town.mesas(land, 226, "wLwL", (120, 90, 74), (255, 62, 50), (340, 40, 26), (660, 100, 84),
               (850, 60, 40))
    land.put(land.y > 222, "L")
    town.shimmer(land, 204, 240)
    return Vista(top="+", bottom="w", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("mesas", [land.pixels], (0.04, RISE)),
        _vultures(),
        Layer("town", [town.bank_hill().pixels], (0.1, 0.055)),
        Layer("street", [town.rooftops(284, "NNwM", 1).pixels], (0.22, 0.09))])


def flats() -> Vista:
    """A dried sea of salt, with its ships still on it, and the aqueduct marching away."""
    horizon = 226
    sky = heavens("ddeeeffh", -110, horizon + 8, 3)
    for x, y, width in ((150, 70, 190), (520, 30, 150), (760, 104, 220), (330, -60, 200)):
        wrapped(sky, streak(width, "eff", x), x, HEADROOM + y)
    far, near = Canvas(WIDE, horizon + 1), Canvas(WIDE, horizon + 30)
    town.mesas(far, horizon, "NwNw", (70, 50, 34), (330, 110, 48), (560, 40, 28), (800, 90, 56))
    viaduct = far.box(0, horizon - 15, WIDE, 16) & (far.noise(40, 400, 5) > 0.2)
    for x in range(2, WIDE, 12):
        viaduct &= ~arch(far, x, horizon - 11, 8, 12)
    far.put(viaduct, ramp("OL", far.y < horizon - 13))
    town.mesas(near, horizon + 8, "=9~=", (130, 74, 104), (236, 18, 78), (620, 50, 84),
               (700, 12, 60))
    stranded = table("AHIJKrmn>OONwLONN")[wreck()[::2, ::2]]
    for x, y, flip in ((420, 18, False), (860, 26, True)):
        near.put(near.oval(x + 8, horizon + y, 36, 2), "N")
        near.stand(stranded, x, horizon + y, flip)
    return Vista(top="d", bottom="8", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("far", [far.pixels], (0.03, RISE)),
        Layer("salt", [_salt(horizon)], (0.12, RISE)),
        Layer("mesas", [near.pixels], (0.07, RISE)),
        _vultures()])


def _salt(horizon: int) -> Picture:
    """Its plates crowd together towards the horizon, where a mirage lies."""
    pan = Canvas(WIDE, VIEW_HEIGHT)
    down = (pan.y - horizon).clip(0)
    row, within = np.divmod(np.sqrt(down) * 1.25 + (pan.noise(24, 5, 1) - 0.5) * 0.9, 1)
    lean = (scatter(row, pan.x // 80) % 7 - 3) * within * 9
    number = scatter((pan.x + row * 37 + lean) % WIDE // 80, row)
    cracks = ((row != move(row, 0, 1)) | (number != np.roll(number, 3, axis=1))) & (down > 20)
    pan.put(pan.y > horizon, bands(pan, "hww88", horizon, horizon + 44))
    pan.put((down > 30) & (number % 5 == 0), "h")
    pan.put(cracks, ramp("wN", down > 64))
    pan.put((down > 2) & (down < 16) & (pan.noise(70, 2, 3) > 0.62), "f")
    return pan.pixels


def dust() -> Vista:
    """Towers and wind pumps loom out of a wall of dust, each rank darker than the one behind."""
    sky = heavens("CDDEEF", -170, 230, 4)
    sun(sky, 430, 62, (19, 40, 74), "DE>EF", "G")
    for x, y, width in ((120, 70, 280), (400, 96, 220), (700, 40, 300), (300, -40, 260)):
        wrapped(sky, streak(width, "DDF", x), x, HEADROOM + y)
    wall = Canvas(WIDE, VIEW_HEIGHT)
    for level, size, tones in ((170, 36, "FGG"), (262, 26, "MLG")):
        billows(wall, level, size, tones, level, hanging=False)

    far = town.rooftops(290, "JKKK", 5)
    for x, top, reach in ((90, 120, 5), (300, 160, 4), (560, 96, 6), (610, 170, 4), (830, 140, 5)):
        town.minaret(far, x, top, reach, "JK")
    frames = []
    for time in TIMES:
        near = Canvas(WIDE, VIEW_HEIGHT + 40)
        town.minaret(near, 720, 70, 9, "IJ")
        for x, top, radius in ((170, 176, 21), (480, 214, 16)):
            town.wind_pump(near, x, top, radius, "J", time)
        near.blit(town.rooftops(326, "IIJC", 7).pixels)
        frames.append(near.pixels)
    return Vista(top="C", bottom="E", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("wall", [wall.pixels], (0.03, RISE), drift=-12),
        Layer("far", [far.pixels], (0.08, 0.06)),
        Layer("near", frames, (0.17, 0.11), ticks=5),
        Layer("grit", [flying_streaks("FG", 18, 5)], (0.3, RISE), drift=-170)])


def _town_below(swap: str, lamps: str) -> list[Layer]:
    """Parch from the top of the water tower."""
    land = Canvas(WIDE, VIEW_HEIGHT)
    town.mesas(land, 290, "OOOO", (110, 90, 34), (420, 60, 22), (700, 120, 40))
    land.put(land.y > 286, "O")
    skyline = 304 + 10 * np.sin(np.arange(WIDE) * 4 * np.pi / WIDE)
    roofs = Canvas(WIDE, VIEW_HEIGHT)
    roofs.stand(town.far_bank(), 520, 344)
    for x, top in ((80, 250), (250, 268), (760, 244)):
        town.minaret(roofs, x, top, 3, "Nw")
    houses = town.hillside(skyline, 6)
    windows = has(houses.pixels, "O") & (houses.noise(9, 9, 2) > 0.55)
    roofs.blit(houses.pixels)
    roofs.pixels = table(swap)[roofs.pixels]
    roofs.put(windows, lamps)
    return [Layer("mesas", [table(swap)[land.pixels]], (0.03, RISE)),
            Layer("town", [roofs.pixels], (0.07, RISE))]


def eclipse() -> Vista:
    """Stars at noon, and a sunset all round the horizon."""
    sky = heavens("1VVQQPP~=9", -90, 296, 5)
    random = np.random.default_rng(2)
    for x, y in zip(random.integers(2, WIDE - 2, 110), random.integers(0, HEADROOM + 110, 110)):
        sky.put(abs(sky.x - x) + abs(sky.y - y) <= (x % 9 == 0), "Nw"[x % 2])
    # To one side, where the great tank will not hide it.
    x, y = 96, 96
    distance, bearing = polar(sky, x, HEADROOM + y)
    turn = bearing * 2 * np.pi
    streamers = 0.55 + (1 - abs(np.sin(turn * 4 + 0.6))) ** 3 * (1.3 + 0.6 * np.cos(turn * 2 + 0.3))
    streamers += 0.5 * (1 - abs(np.sin(turn * 14))) ** 2
    sky.swap(sky.falloff(x, HEADROOM + y) < 92, table("VQ>QP"))
    for reach, tone in ((30, "O"), (17, "N"), (8, "w"), (3.5, "8")):
        sky.put(distance - 36 + (sky.x + sky.y) % 2 * reach / 16 < reach * streamers, tone)
    sky.put(distance < 36, "0")
    dx, dy = abs(sky.x - x - 26), abs(sky.y - HEADROOM - y + 26)
    sky.put((np.sqrt(dx) + np.sqrt(dy) < 4.4) | (np.hypot(dx, dy) < 5), "8")
    clouds = Canvas(WIDE, 290)
    for x, y, width in ((90, 236, 240), (400, 262, 180), (620, 214, 260), (860, 256, 160)):
        wrapped(clouds, streak(width, "PP=", x), x, y)
    return Vista(top="1", bottom="Q", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("clouds", [clouds.pixels], (0.02, RISE), drift=-2),
        *_town_below("8GM9LwNOgv>~~PIPPQQPQ", "y")])


def rain() -> Vista:
    """The same view as the eclipse's, when the clouds have come at last and the sun breaks in."""
    sky = heavens("55667ghG", 20, 296, 6)
    _, bearing = polar(sky, 324, HEADROOM - 20)
    shafts = (abs(bearing - 0.25) < 0.11) & (np.sin(bearing * 170) + np.sin(bearing * 71) > 0.3)
    sky.swap(shafts, table("567gh>67hhG"))
    clouds = Canvas(WIDE, HEADROOM + 160)
    for level, size, tones in ((84, 17, "56G"), (40, 24, "456"), (-20, 28, "345")):
        billows(clouds, HEADROOM + level, size, tones, level + 21, hanging=True)
    return Vista(top="3", bottom="5", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("clouds", [clouds.pixels], (0.03, RISE), drift=-5, above=HEADROOM),
        *_town_below("M9LwNOgv>F=7655ed", "4")],
        lightning=Layer("lightning", [bolt(140, 80, 280, "78", 2)], (0, RISE)))


def gale() -> Vista:
    """Dust devils among pillars of rock, under a sky the colour of a bruise."""
    rise = 0.03
    sky = heavens("IIJJKKMG", 0, 290, 7)
    devils = []
    for time in TIMES:
        air = Canvas(WIDE, 280)
        for x, bend, size in ((200, -46, 1.2), (520, 30, 0.6), (800, 50, 0.9)):
            spine = curve((x + bend, 50), (x - bend, 170), (x, 279))
            funnel(air, spine, tuple(size * radius for radius in (52, 28, 17, 10, 6, 4, 9)), "IJKM",
                   time)
        devils.append(air.pixels)
    clouds = Canvas(WIDE, HEADROOM + 130)
    for level, size, tones in ((62, 17, "RUZ"), (20, 23, "rRU"), (-34, 28, "ArR")):
        billows(clouds, HEADROOM + level, size, tones, level + 40, hanging=True)
    far, near = Canvas(WIDE, VIEW_HEIGHT), Canvas(WIDE, VIEW_HEIGHT)
    for x, top, reach in ((60, 206, 7), (96, 228, 5), (380, 196, 8), (640, 214, 6), (900, 224, 6)):
        town.hoodoo(far, x, top, reach, "JK")
    far.put(ridge(far, 284, 24, 240, 3), "J")
    for x, top, reach in ((290, 170, 14), (338, 226, 9), (730, 190, 12)):
        town.hoodoo(near, x, top, reach, "IJ")
    for x in (80, 110, 540):
        near.stand(far_palm(40 + x % 13, -22, "I"), x, 326)
    near.put(ridge(near, 334, 34, 320, 6), "I")
    return Vista(top="A", bottom="J", layers=[
        Layer("sky", [sky.pixels], (0.005, rise), above=HEADROOM),
        Layer("devils", devils, (0.03, rise), drift=-8, ticks=5),
        Layer("clouds", [clouds.pixels], (0.05, rise), drift=-24, above=HEADROOM),
        Layer("far", [far.pixels], (0.07, rise)),
        Layer("near", [near.pixels], (0.16, 0.06)),
        Layer("grit", [flying_streaks("MG", 14, 8)], (0.3, rise), drift=-250)],
        lightning=Layer("lightning", [bolt(430, 60, 270, "Y8", 6)], (0, rise)))

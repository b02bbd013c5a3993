"""The fort on other nights. Each sky is paler than the walls that stand against it."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import move, rim
from pixels.palette import Picture, ramp, table
from pixels.picture import despeckled

from ..layers import HEADROOM, RISE, SKY, TIMES, VIEW_HEIGHT, WIDE, Layer, Vista, flock
from ..seas import ROUGH_HORIZON, calm, glitter, rollers
from ..skies import (billows, bolt, cloud, flying_streaks, heavens, island, ridge, streaks, sun,
                     wrapped)
from .skyline import citadel, rampart, street, tower, washing


def _stars(sky: Canvas, count: int, lowest: int, tones: str) -> None:
    """Down to row `lowest` of the view. Tones: a faint star, and a bright one."""
    random = np.random.default_rng(count)
    for index in range(count):
        x, y = int(random.integers(2, WIDE - 2)), int(random.integers(2, HEADROOM + lowest))
        if index % 11 == 0:
            sky.pixels[y, x - 1:x + 2] = sky.pixels[y - 1:y + 2, x] = ord(tones[0])
        sky.pixels[y, x] = ord(tones[index % 11 in (0, 5)])


def _full_moon(sky: Canvas, x: int, y: int, radius: int) -> None:
    disc = sky.oval(x, y, radius)
    seas = np.zeros(disc.shape)
    for across, down, size in ((-0.42, -0.3, 0.34), (0.08, -0.46, 0.24), (0.36, -0.12, 0.26),
                               (-0.56, 0.18, 0.24), (0.62, 0.2, 0.14), (-0.18, 0.3, 0.16)):
        spread = np.hypot(sky.x - x - across * radius, sky.y - y - down * radius) / radius / size
        seas += np.exp(-spread ** 2)
    seas += sky.noise(9, 8, 2) * 0.4 + sky.noise(4, 4, 3) * 0.1
    sky.put(disc, despeckled(ramp("76", (seas > 0.78) | ~move(disc, -7, -5))))
    for across, down, size in ((0.16, 0.62, 9), (-0.3, 0.66, 5), (0.52, 0.5, 6), (0.5, -0.58, 5),
                               (0.06, 0.1, 4), (-0.36, -0.26, 7), (-0.2, -0.76, 4)):
        pit = sky.oval(x + across * radius, y + down * radius, size, size * 0.85)
        sky.put(move(pit, 1, 1), "8")
        sky.put(pit, ramp("76", rim(pit, 2, 2)))
    sky.put(rim(disc, 1, 1), "8")


def moon() -> Vista:
    """A huge full moon behind the citadel, and its path on the sea."""
    horizon, x = 250, 440
    sky = heavens("1^^^___i", -130, horizon + 10, 2)
    _stars(sky, 230, 150, "57")
    sun(sky, x, 108, (1, 92, 122, 176), "1^_i>^_ij")
    sky.swap(sky.y >= 0, table("j>i"))
    sky.put(sky.falloff(x, HEADROOM + 108) < 88, "5")
    _full_moon(sky, x, HEADROOM + 108, 80)
    clouds = streaks("5_^", (130, 70, 220), (400, 168, 240), (640, 112, 200), (850, 190, 190),
                     (250, 196, 160), (800, 44, 150))

    far = Canvas(WIDE, horizon + 4)
    for left, reach, height in ((90, 110, 26), (760, 130, 34)):
        island(far, left, far.height, reach, height, "^_^^")
    citadel(far, 560, horizon - 44, 13, "^_^E")
    island(far, 556, far.height, 110, 56, "^_^^")
    near = Canvas(WIDE, VIEW_HEIGHT + 10)
    rampart(near, 0, 330, 300, 4, "2_1")
    rampart(near, 720, WIDE, 312, 4, "2_1")
    for left, width, height, seed in ((0, 30, 104, 2), (170, 22, 112, 3), (330, 34, 92, 6),
                                      (720, 26, 86, 9)):
        wrapped(near, tower(width, height, "2:1D", seed), left, near.height)
    sea = [calm(time, horizon, "__^^^^", "_^>i_", "_^>^2").pixels for time in TIMES]
    return Vista(top="1", bottom="^", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("clouds", [clouds], (0.02, RISE), drift=-3),
        Layer("sea", sea, (0.1, RISE), ticks=18),
        Layer("glitter", [glitter(time, x, horizon, 40, "i56") for time in TIMES], SKY, ticks=14),
        Layer("citadel", [far.pixels], (0.04, RISE)),
        Layer("walls", [near.pixels], (0.18, 0.1))])


def lamplight() -> Vista:
    """The garrison town at lamp-lighting, street above street in its own warm haze."""
    sky = heavens("1122HHIJ", -150, 214, 6)
    _stars(sky, 90, 40, "IK")
    sky.put(sky.oval(150, HEADROOM + 44, 15) & ~sky.oval(157, HEADROOM + 39, 14), "F")
    layers = [Layer("sky", [sky.pixels], SKY, above=HEADROOM),
              Layer("smoke", [streaks("2HJ", (200, 90, 240), (520, 50, 200), (780, 116, 260))],
                    (0.02, RISE), drift=2)]
    for name, foot, size, swell, tones, parallax in (("hill", 212, 17, 46, "HHHD", (0.04, RISE)),
                                                     ("town", 272, 29, 44, "[[AC", (0.09, 0.06)),
                                                     ("street", 356, 52, 40, "A[AD", (0.18, 0.1))):
        town = Canvas(WIDE, min(foot + 70, VIEW_HEIGHT + 10))
        if name == "hill":
            citadel(town, 470, 160, 14, tones)
            island(town, 458, 250, 190, 102, "HHHH")
        street(town, foot, size, swell, tones, size)
        layers.append(Layer(name, [town.pixels], parallax))
    return Vista(top="1", bottom="A", layers=layers)


def _curtains(tones: str, level: int, seed: int) -> Picture:
    """Rays that stand on a winding hem, and fade as they rise. Tones run from faint to bright."""
    sky = Canvas(WIDE, HEADROOM + 240)
    turn = sky.x * 2 * np.pi / WIDE
    hem = level + 40 * np.sin(turn * 2 + seed) + 15 * np.sin(turn * 5 + seed * 3)
    hem += 5 * np.sin(turn * 13 + seed)
    rays = 0.5 + sky.noise(3, 900, seed) * 0.4 + sky.noise(17, 900, seed) * 0.6
    strength = 0.74 + 0.36 * np.sin(turn * 3 + seed * 2)
    up = HEADROOM + hem - sky.y
    glow = strength * np.where(up < 0, 1 + up / 7, np.exp(-up.clip(0) / (52 * rays)))
    seen = glow > 0.12 + sky.noise(2, 900, seed + 1) * 0.22
    sky.put(seen, ramp(tones, (glow - 0.16) / 0.86 * len(tones)))
    return sky.pixels


def _peaks(sky: Canvas, foot: int, height: int, tones: str, seed: int) -> None:
    """Mountains with a lit face. Tones: rock in shade and light, then snow likewise."""
    random = np.random.default_rng(seed)
    rough = sky.noise(9, 7, seed) - 0.5
    for x in random.permutation(np.arange(0, WIDE, height)):
        tall = height * random.uniform(0.55, 1.1)
        aside = (sky.x - x + WIDE // 2) % WIDE - WIDE // 2
        down = sky.y - foot + tall
        peak = down > abs(aside) * 0.8 + rough[0] * 6
        lit = aside < np.sin(down / 7 + x) * 3 + down * 0.2
        sky.put(peak, ramp(tones, lit + 2 * (down + rough * 26 < tall * 0.34)))


def aurora() -> Vista:
    """Green curtains over mountains and the spires of the sleeping town."""
    sky = heavens("011aaa<<b", -150, 290, 3)
    _stars(sky, 340, 200, "47")
    peaks = Canvas(WIDE, 330)
    _peaks(peaks, 280, 80, "aab/", 4)
    town = Canvas(WIDE, VIEW_HEIGHT + 10)
    for x, width, height, seed in ((90, 16, 120, 3), (410, 20, 138, 9), (450, 12, 104, 5),
                                   (730, 18, 112, 1)):
        wrapped(town, tower(width, height, "111D", seed), x, town.height)
    street(town, 336, 28, 22, "110C", 5)
    return Vista(top="0", bottom="1", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("high", [_curtains("{<b/", 30, 4)], (0.012, RISE), drift=-2, above=HEADROOM),
        Layer("low", [_curtains("<m)nnop", 128, 1)], (0.02, RISE), drift=3, above=HEADROOM),
        Layer("peaks", [peaks.pixels], (0.05, RISE)),
        Layer("town", [town.pixels], (0.14, 0.08))])


def daybreak() -> Vista:
    """A red sun clears the roofs, where the garrison's washing hangs."""
    horizon = 252
    sky = heavens("22HHII--~=", -120, horizon - 6, 5)
    _stars(sky, 40, 10, "P6")
    sun(sky, 320, 206, (44, 70, 128), "I-~=>-~=9", "u")
    disc = sky.oval(320, HEADROOM + 206, 44)
    sky.put(disc, ramp("9uut", (sky.y - HEADROOM - 160 + sky.noise(30, 2) * 12) / 24))
    clouds = streaks("H-=", (110, 84, 250), (380, 52, 200), (600, 118, 280), (850, 70, 210),
                     (300, 150, 190), (760, 178, 170), (60, 186, 200))
    far = Canvas(WIDE, 310)
    citadel(far, 640, 240, 14, "~~~=")
    street(far, 256, 17, 14, "~~~=", 2)
    middle = Canvas(WIDE, VIEW_HEIGHT)
    street(middle, 300, 30, 20, "--I-", 7)
    for left, y in ((60, 240), (430, 250), (760, 236)):
        washing(middle, (left, y), (left + 96, y + 5), "I~~")
    near = Canvas(WIDE, VIEW_HEIGHT + 20)
    street(near, 378, 54, 22, "HH[I", 3)
    gulls = flock("gull", ((200, 130), (226, 142), (690, 100)))
    return Vista(top="2", bottom="H", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("clouds", [clouds], (0.02, RISE), drift=-2),
        Layer("far", [far.pixels], (0.04, RISE)),
        Layer("gulls", [table("876>HHH")[frame] for frame in gulls], (0.06, RISE), 7, 12),
        Layer("roofs", [middle.pixels], (0.09, 0.06)),
        Layer("near", [near.pixels], (0.18, 0.1))])


def gale() -> Vista:
    """Violet cloud tears over the outworks, and the sea breaks on them."""
    horizon, rise = ROUGH_HORIZON, 0.015
    sky = heavens("QQPPPOO", 20, horizon + 10, 8)
    scud = Canvas(WIDE, HEADROOM + 150)
    for level, size, tones in ((84, 16, "QPO"), (40, 22, "VQP"), (-14, 28, "{VQ")):
        billows(scud, HEADROOM + level, size, tones, level + 20, hanging=True)
    forts = Canvas(WIDE, horizon + 14)
    forts.put(ridge(forts, horizon + 8, 26, 240, 3), "P")
    rampart(forts, 120, 420, 214, 3, "QPV")
    for x, width, height, seed in ((120, 22, 78, 2), (420, 18, 92, 3), (850, 14, 50, 1)):
        forts.stand(tower(width, height, "QPVE", seed), x, forts.height)
    citadel(forts, 660, horizon - 26, 12, "QPVE")
    island(forts, 656, forts.height, 96, 46, "QPQQ")
    for x, width, height in ((96, 50, 30), (446, 60, 40), (574, 44, 22), (866, 40, 26)):
        forts.stand(cloud(width, height, "OON", x), x, forts.height)
    sea = [rollers(time, "{VQO") for time in np.arange(6) / 6]
    return Vista(top="{", bottom="{", layers=[
        Layer("sky", [sky.pixels], (0.005, rise), above=HEADROOM),
        Layer("scud", [scud.pixels], (0.06, rise), drift=-30, above=HEADROOM),
        Layer("forts", [forts.pixels], (0.07, rise)),
        Layer("sea", sea, (0.16, rise), drift=-22, ticks=7),
        Layer("spray", [flying_streaks("PO", 14, 3)], (0.3, rise), drift=-260)],
        lightning=Layer("lightning", [bolt(300, 80, horizon, "Y8", 6)], (0, rise)))

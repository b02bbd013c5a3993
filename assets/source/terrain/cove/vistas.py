"""The cove at other hours and in other weathers. Each is calm and pale where the hero runs."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import rim
from pixels.palette import ramp, table

from ..forms import scatter
from ..layers import HEADROOM, RISE, SKY, TIMES, VIEW_HEIGHT, WIDE, Layer, Vista, flock
from ..scraps import SCRAPS
from ..seas import ROUGH_HORIZON, calm, glitter, rollers
from ..skies import (billows, bolt, cloud, far_palm, flying_streaks, funnel, heavens,
                     island, ridge, streak, streaks, sun, wrapped)
from . import offing

ROUGH_TIMES = np.arange(6) / 6


def dawn() -> Vista:
    """Sandbars and the fishing fleet, under a sun half risen."""
    horizon = 222
    sky = heavens("POONN==9S", -90, horizon, 1)
    sun(sky, 440, horizon - 4, (21, 44, 92), "N=9S>w9SG")
    for x in range(60, WIDE, 190):
        wrapped(sky, streak(200, "===", x), x, HEADROOM + 84 + x % 7)
        wrapped(sky, streak(150, "999", x + 1), x + 90, HEADROOM + 156 - x % 9)
    for x, y in ((60, 14), (150, -40), (232, -8), (590, -60), (720, 6), (860, -90), (380, -110)):
        sky.put(sky.box(x - 1, HEADROOM + y, 3, 1) | sky.box(x, HEADROOM + y - 1, 1, 3), "w")
    clouds = streaks("O~S", (120, 76, 230), (330, 40, 150), (560, 100, 260), (800, 56, 200),
                     (690, -20, 170), (250, -70, 200), above=HEADROOM)
    low = streaks("~~S", (200, 160, 170), (470, 186, 130), (760, 150, 220), above=HEADROOM)
    clouds = np.where(low != ord("."), low, clouds)

    bars = Canvas(WIDE, horizon + 14)
    for x, y, reach, tone in ((130, 0, 120, "O"), (700, 0, 90, "O"), (240, 7, 70, "~"),
                              (830, 10, 84, "~")):
        bars.put(bars.oval(x, horizon + y, reach, 5) & (bars.y <= horizon + y), tone)
        for dx, height, lean in ((-22, 17, -4), (-9, 25, 3), (16, 20, 6)):
            bars.stand(far_palm(height + y, lean, tone), x + dx, horizon + y - 3)
    for x, y, height in ((372, 4, 13), (520, 8, 18), (556, 3, 10), (596, 5, 12)):
        bars.stand(offing.lugger(height, "P~"), x, horizon + y)

    dunes = Canvas(WIDE, VIEW_HEIGHT + 20)
    for foot, height, size, tones in ((326, 48, 320, "~=9S"), (376, 66, 480, "P~=9")):
        sand = ridge(dunes, foot, height, size, foot)
        crest = np.argmax(sand, axis=0)
        slope = np.roll(crest, -14) - np.roll(crest, 14)
        facing = slope[(dunes.x - (dunes.y - crest) * 2) % WIDE]
        dunes.put(sand, ramp(tones[1:], (facing > 0) * 1 + rim(sand, 0, 1)))
        for x in range(size // 9, WIDE, 67):
            dunes.stand(table(f"opq>{tones[0] * 3}")[SCRAPS["tuft"]], x, crest[x] + 2 + x % 3)
    skein = tuple((300 + 13 * place, 118 + 5 * abs(place)) for place in range(-2, 4))
    sea = [calm(time, horizon, "wNNN6666", "wN6>Sww", "wN6>NOO").pixels for time in TIMES]
    return Vista(top="P", bottom="6", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("clouds", [clouds], (0.02, RISE), drift=-1, above=HEADROOM),
        Layer("sea", sea, (0.1, RISE), ticks=18),
        Layer("glitter", [glitter(time, 440, horizon, 24, "SG8") for time in TIMES], SKY, ticks=14),
        Layer("bars", [bars.pixels], (0.05, RISE)),
        Layer("birds", [table("876>~~~")[frame] for frame in flock("gull", skein)], (0.08, RISE),
              drift=7, ticks=12),
        Layer("dunes", [dunes.pixels], (0.22, 0.1))])


def morning() -> Vista:
    """Towers of cloud over a sea far below, and nearer ones that a climber leaves behind."""
    horizon, rise = 266, 0.03
    sky = heavens("ijjjkkkl", -170, horizon, 4)
    towers = Canvas(WIDE, HEADROOM + horizon)
    for x, width, height in ((40, 150, 60), (350, 170, 50), (640, 130, 90), (880, 140, 44)):
        wrapped(towers, offing.thunderhead(width, height, "kkll", x), x, towers.height + 8)
    for x, width, height in ((150, 250, 220), (520, 170, 120), (790, 230, 320)):
        wrapped(towers, offing.thunderhead(width, height, "kl78", x), x, towers.height + 6)

    stacks = Canvas(WIDE, horizon + 40)
    for x, down, reach, height in ((60, 2, 5, 22), (76, 3, 3, 13), (610, 2, 6, 28),
                                   (850, 3, 4, 16)):
        offing.needle(stacks, x, horizon + down, reach, height, "6l6")
    for x, down, reach, height in ((330, 16, 12, 74), (362, 19, 7, 40), (300, 21, 5, 20),
                                   (720, 24, 14, 58), (752, 27, 6, 28)):
        stacks.put(stacks.oval(x, horizon + down, reach * 3, 3), "e")
        stacks.put(stacks.oval(x, horizon + down, reach * 2, 1), "f")
        offing.needle(stacks, x, horizon + down, reach, height, "56e")
    for x, down in ((170, 14), (480, 8), (530, 26)):
        stacks.stand(offing.lugger(5 + down // 5, "58"), x, horizon + down)

    drifts = Canvas(WIDE, 620)
    for x, y, width in ((420, 560, 90), (700, 400, 120), (250, 300, 80), (900, 190, 100),
                        (520, 70, 110)):
        wrapped(drifts, cloud(width, width * 3 // 10, "l78", x), x, y)
    sea = [calm(time, horizon, "kjjjjdd", "kjd>lke", "kjd>jic").pixels for time in TIMES]
    return Vista(top="i", bottom="d", layers=[
        Layer("sky", [sky.pixels], (0.005, rise), above=HEADROOM),
        Layer("towers", [towers.pixels], (0.03, rise), drift=-1, above=HEADROOM),
        Layer("sea", sea, (0.08, rise), ticks=18),
        Layer("stacks", [stacks.pixels], (0.08, rise)),
        Layer("drifts", [drifts.pixels], (0.16, 0.24), drift=-4, above=480),
        Layer("gulls", flock("gull", ((280, 170), (310, 186), (690, 120))), (0.12, 0.12), drift=8,
              ticks=11)])


def rainbow() -> Vista:
    """An inland valley of jungle peaks and waterfalls, with a shower going over."""
    sky = heavens("kkkllgh", -60, 260, 5)
    shower = sky.blank()
    slant = sky.x + sky.y // 3
    veil = (abs(slant - 670) < 50 + sky.y // 9) & (sky.y > HEADROOM + 78)
    sky.swap(veil & (sky.noise(14, 900, 2)[0][slant % WIDE] > 0.3), table("klgh>l777"))
    distance = np.hypot(sky.x - 330, sky.y - HEADROOM - 300)
    band = (256 - distance) / 4
    sky.swap((band >= 7) & (band + (sky.x + sky.y) % 2 * 0.5 < 14), table("klg6>lgh7"))
    sky.put((band >= 0) & (band < 7), ramp("=9zqekO", band))
    for x, y, width, height, tones in ((600, 78, 170, 48, "567"), (520, 84, 120, 34, "567"),
                                       (660, 86, 130, 36, "567"), (90, 96, 130, 36, "l78"),
                                       (830, 40, 110, 30, "l78"), (300, -30, 120, 34, "l78"),
                                       (700, -80, 90, 26, "l78")):
        shower.stand(cloud(width, height, tones, x), x, HEADROOM + y)
    sky.blit(shower.pixels)

    far, peaks, forest = (Canvas(WIDE, VIEW_HEIGHT) for _ in range(3))
    for x, reach, top in ((20, 70, 150), (200, 60, 176), (300, 50, 200), (420, 66, 186),
                          (560, 80, 140), (740, 70, 168), (880, 56, 184)):
        offing.sugarloaf(far, x, reach, top, "vgvv")
    for x, reach, top in ((110, 74, 128), (200, 56, 206), (520, 60, 190), (640, 84, 112),
                          (850, 70, 170)):
        offing.sugarloaf(peaks, x, reach, top, "+v+6")
    peaks.put(peaks.y > 300, "d")
    mist = peaks.blank()
    billows(mist, 290, 14, "gh8", 4, hanging=False)
    falls = []
    for time in TIMES:
        frame = peaks.blank()
        frame.blit(peaks.pixels)
        for x, top, reach in ((122, 168, 3), (622, 150, 5), (862, 208, 2)):
            fall = (abs(frame.x - x) < reach + (frame.y - top) / 60) & (frame.y > top)
            wet = abs(frame.x - x) < reach + frame.noise(7, 13, x) * 12 + (frame.y - top) / 30
            frame.put(wet & (frame.y > top - frame.noise(4, 400, x) * 7), "6")
            flow = Canvas(WIDE, 40).noise(1, 20, x)[(frame.y[:, 0] - int(time * 40)) % 40]
            frame.put(fall, ramp("lh88", flow * 4))
        frame.blit(mist.pixels)
        falls.append(frame.pixels)
    skyline = ridge(forest, 336, 60, 320, 9)
    for x in (70, 96, 380, 610, 640, 800):
        forest.stand(far_palm(36 + x % 17, x % 13 - 6, "c"), x, int(np.argmax(skyline[:, x])) + 4)
    offing.canopy(forest, skyline, "cde", 2)
    return Vista(top="k", bottom="g", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("far", [far.pixels], (0.04, RISE)),
        Layer("peaks", falls, (0.09, 0.055), ticks=7),
        Layer("forest", [forest.pixels], (0.2, 0.09))])


def sunset() -> Vista:
    """The Admiral's fleet in line ahead, across a huge sun."""
    horizon = 232
    sky = heavens("QP~~=uuuyy", -110, horizon + 6, 6)
    sun(sky, 210, horizon - 30, (50, 72, 124), "=uy>9yz")
    clouds = streaks("P~u", (100, 50, 260), (430, 84, 300), (740, 40, 240), (280, -24, 220),
                     (620, -70, 260), (880, 110, 170), above=HEADROOM)
    sky.stand(streak(200, "uuu", 3), 270, HEADROOM + horizon - 34)
    sky.stand(streak(150, "=uy", 8), 620, HEADROOM + horizon - 50)

    fleet = Canvas(WIDE, horizon + 24)
    for x, length in ((60, 22), (130, 28), (380, 24), (560, 20), (610, 26), (900, 24)):
        fleet.stand(offing.man_of_war(length, "~=="), x, horizon + 1)
    offing.rock_arch(fleet, 760, horizon + 6, 46, 62, "~u")
    offing.needle(fleet, 836, horizon + 6, 9, 44, "~~~")
    for x, down, length in ((290, 8, 56), (470, 14, 80)):
        fleet.put(fleet.oval(x + 6, horizon + down, length / 2, 7) & (fleet.y % 2 == 0)
                  & (fleet.y >= horizon + down), "P")
        fleet.stand(offing.man_of_war(length, "P~9"), x, horizon + down)
    sea = [calm(time, horizon, "u==~~~PP", "u=~P>y9=~", "u=~P>=~PQ").pixels for time in TIMES]
    return Vista(top="Q", bottom="P", layers=[
        Layer("sky", [sky.pixels], SKY, above=HEADROOM),
        Layer("clouds", [clouds], (0.02, RISE), drift=2, above=HEADROOM),
        Layer("sea", sea, (0.14, RISE), ticks=16),
        Layer("glitter", [glitter(time, 210, horizon, 44, "uyG") for time in TIMES], SKY, ticks=12),
        Layer("fleet", [fleet.pixels], (0.06, RISE))])


def storm() -> Vista:
    """A green-black shelf of cloud, with the last of the light under it and guns in the offing."""
    horizon, rise = ROUGH_HORIZON, 0.008
    sky = heavens("4556ggGG", 60, horizon + 4, 7)
    slant = sky.x + sky.y // 2
    for x, reach in ((260, 50), (600, 84), (900, 36)):
        shafts = (abs(slant - x - 120) < reach) & (scatter(slant // 14, x) % 4 > 0)
        sky.swap(shafts, table("56gG>456g"))
    shelf = Canvas(WIDE, HEADROOM + 170)
    for level, size, tones in ((96, 15, "34G"), (58, 22, "mbc"), (8, 28, "amb"), (-54, 30, "1am")):
        billows(shelf, HEADROOM + level, size, tones, level + 60, hanging=True)

    land = Canvas(WIDE, horizon + 3)
    for x, reach, height, tones in ((220, 130, 40, "5555"), (110, 90, 76, "4545"),
                                    (790, 110, 30, "5555"), (870, 60, 58, "4545")):
        island(land, x, horizon + 2, reach, height, tones)
    frames = []
    for frame in range(8):
        guns = land.blank()
        guns.blit(land.pixels)
        for x, length, beat in ((420, 34, 0), (500, 46, 3), (590, 28, 5)):
            guns.stand(offing.man_of_war(length, "344"), x, horizon + 2)
            age = (frame - beat) % 8
            if age < 3:
                smoke = guns.oval(x - 6 - age * 4, horizon - 3 - age, 3 + age, 2 + age / 2)
                guns.put(smoke, "y87"[age])
        frames.append(guns.pixels)
    sea = [rollers(time, "bcde") for time in ROUGH_TIMES]
    return Vista(top="1", bottom="b", layers=[
        Layer("sky", [sky.pixels], (0.005, rise), above=HEADROOM),
        Layer("shelf", [shelf.pixels], (0.04, rise), drift=-9, above=HEADROOM),
        Layer("guns", frames, (0.05, rise), ticks=16),
        Layer("sea", sea, (0.16, rise), drift=-7, ticks=10)],
        lightning=Layer("lightning", [bolt(330, 90, horizon, "f8", 1)], (0, rise)))


def gale() -> Vista:
    """Waterspouts walk over a sea of slate, under torn cloud."""
    horizon, rise = ROUGH_HORIZON, 0.015
    sky = heavens("45566N7", 10, horizon + 10, 8)
    spouts = []
    for time in TIMES:
        air = Canvas(WIDE, horizon + 4)
        for x, bend, size in ((120, 40, 1), (400, -30, 0.55), (690, 56, 1.3), (790, 20, 0.45)):
            spine = curve((x + bend, 60), (x - bend, 160), (x, horizon + 3))
            radii = tuple(size * radius for radius in (44, 17, 9, 6, 5, 5, 8))
            funnel(air, spine, radii, "5566" if size < 1 else "4556", time)
            spray = cloud(int(44 * size), int(16 * size), "678", x + int(time * 4))
            air.stand(spray, x, horizon + 4)
        spouts.append(air.pixels)
    scud = Canvas(WIDE, HEADROOM + 140)
    for level, size, tones in ((72, 16, "456"), (30, 22, "Q45"), (-24, 28, "2QP")):
        billows(scud, HEADROOM + level, size, tones, level + 30, hanging=True)
    sea = [rollers(time, "4567") for time in ROUGH_TIMES]
    return Vista(top="2", bottom="4", layers=[
        Layer("sky", [sky.pixels], (0.005, rise), above=HEADROOM),
        Layer("spouts", spouts, (0.04, rise), drift=-5, ticks=6),
        Layer("scud", [scud.pixels], (0.06, rise), drift=-26, above=HEADROOM),
        Layer("sea", sea, (0.16, rise), drift=-22, ticks=7),
        Layer("spray", [flying_streaks("67", 14, 2)], (0.3, rise), drift=-260)],
        lightning=Layer("lightning", [bolt(520, 70, horizon, "78", 4)], (0, rise)))

"""A waterspout under its own cloud, with what it has picked up going round."""
import numpy as np

from pixels.canvas import curve
from pixels.masks import grow, move, rim
from pixels.palette import Picture, ramp
from pixels.picture import inked

from ..carpentry import beam
from ..collection import piece
from ..forms import cells, spoke
from ..island import Landmark
from ..scraps import SCRAPS
from ..skies import funnel, puff


def draw() -> Landmark:
    sky = cells(22, 28)
    random = np.random.default_rng(3)
    for y, reach, size in ((94, 50, 15), (74, 100, 19), (48, 140, 23), (30, 110, 21)):
        for x in random.permutation(np.arange(176 - reach, 177 + reach, size * 1.5)):
            ball = puff(sky, x, y + random.uniform(-4, 4), size, random)
            sky.put(ball, ramp("2345", 1 * move(ball, -2, -6) + rim(ball, 3, 6) + rim(ball, 1, 2)))
    sky.outline("1")
    return Landmark([(piece("waterspout_cloud", sky.pixels, "middle"), 0, 0),
                     (piece("waterspout", _column, frame_ms=80), 6, 5)])


def _column(time: float) -> Picture:
    air = cells(10, 23)
    spine = curve((80, 0), (112, 90), (80, 180)) + curve((80, 184), (48, 270), (80, 367))
    water = funnel(air, spine, (56, 34, 24, 19, 16, 15, 16, 20, 34), "5+vgh8", time)
    air.put(grow(water) & ~water, "4")
    for index, y in enumerate((70, 130, 196, 256, 306)):
        middle = float(np.interp(y, *np.array(spine).T[::-1]))
        bearing = (time + index * 0.37) % 1
        distance = np.hypot((air.x - middle) / 48, (air.y - y + (air.x - middle) / 9) / 9)
        lag = (bearing - np.arctan2((air.y - y) / 9, (air.x - middle) / 48) / (2 * np.pi)) % 1
        flung = air.blank()
        flung.put(abs(distance - 1) < 0.12 - lag / 4, "f")
        x, rise = spoke(middle, 0, bearing, 48)
        at = round(x), round(y + rise / 5 - (x - middle) / 9)
        if index % 2:
            beam(flung, spoke(*at, time / 2, 7), spoke(*at, time / 2 + 0.5, 7), width=2)
        else:
            flung.stand(inked(SCRAPS["fish"], "b"), at[0], at[1] + 3, bearing < 0.5)
        air.put(flung.solid() & (~water | (air.y > y)), flung.pixels)
    random = np.random.default_rng(1)
    for x, size in ((22, 11), (138, 11), (44, 17), (116, 17), (66, 13), (94, 14)):
        heave = np.sin((time + x / 70) * 2 * np.pi) * 4
        spray = puff(air, x, 366 - size + heave + abs(x - 80) / 9, size, random)
        air.put(spray, ramp("678", 1 * move(spray, -2, -3) + move(spray, -5, -8)))
    return air.pixels

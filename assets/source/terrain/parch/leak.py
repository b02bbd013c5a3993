"""A burst seam in the great tank, and the funnel that the Admiral has hung under it."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import curve
from pixels.masks import grow
from pixels.palette import Picture, ramp
from pixels.picture import mirrored

from ..collection import Prop, piece
from ..forms import bevel, cells, limb, turn
from ..ironwork import rivets


def catalogue() -> Iterator[Prop]:
    yield piece("burst_seam_left", _burst_seam, "middle", 80, 4, ("5", 56, 24, 34))
    yield piece("burst_seam_right", lambda time: mirrored(_burst_seam(time)), "middle", 80, 4,
                ("5", 72, 24, 34))


def _burst_seam(time: float) -> Picture:
    """The tank's wall is the last two columns, and the funnel's neck is two from the left."""
    air = cells(8, 4)
    bevel(air, air.line((97, 62), (70, 51), width=2) | air.box(44, 50, 54, 2), "1345")
    split = air.polygon((106, 8), (110, 20), (115, 28), (110, 38), (108, 54), (102, 38), (99, 29),
                        (103, 19))
    bevel(air, grow(split, 3), "1567", 2)
    air.put(split, ramp("0b", air.y > 26))
    rivets(air, (abs(air.x - 106) == 13) & (air.y % 9 == 4) & (air.x > 96), "71")
    for petal in (((112, 22), (123, 14), (117, 28)), ((114, 34), (124, 42), (111, 43)),
                  ((101, 22), (90, 12), (104, 15))):
        bevel(air, air.polygon(*petal), "1457")

    jet = limb(air, curve((106, 31), (52, 8), (33, 44), 16), 4.5, 3, 4)
    flow = ((air.x - air.y) / 16 + time + (air.x // 3 + air.y) // 3 * 0.37) % 1
    air.put(grow(jet), "c")
    air.put(jet, ramp("deef8", flow * 5))
    for index, (x, y) in enumerate(((24, 42), (42, 42), (30, 40), (100, 24), (98, 38))):
        flight = (time + index * 0.37) % 1
        aside = np.sign(x - 33 if x < 90 else -1) * 10 * flight
        air.put(air.box(x + aside, y - 30 * flight * (1 - flight), 2, 2), "f")
    reach = np.interp(air.y, (45, 57, 64), (17, 4, 3))
    turn(air, (abs(air.x - 31.5) < reach) & (air.y > 44), "BCDEF")
    bevel(air, air.box(13, 43, 38, 2), "BDEG")
    return air.pixels

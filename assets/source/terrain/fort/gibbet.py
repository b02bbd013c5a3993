"""A gibbet, whose tenant has made himself comfortable."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import move, rim, rounded, shrink
from pixels.palette import ramp

from .. import plants
from ..carpentry import beam, planks
from ..collection import piece
from ..fire import lantern
from ..forms import bevel, cells, limb, mould, paint, turn
from ..hangers import eye
from ..ironwork import IRON, cable, rivets, strap
from ..island import Landmark
from ..masonry import coursed
from .gatehouse import crow
from .ramparts import STONE

WEATHERED = "0[BCD"
BONE = "1JKML"


def draw() -> Landmark:
    sky = cells(16, 20)
    beam(sky, (52, 104), (124, 26), width=10, tones="0A[BC")
    for side in (-1, 1):
        beam(sky, (48, 240), (48 + side * 34, 300), width=8, tones="0A[BC")
    planks(sky, sky.box(35, 4, 26, 296), WEATHERED, sky.x - 35, sky.y // 2, 13)
    planks(sky, sky.box(16, 17, 224, 16), WEATHERED, sky.y - 17, sky.x // 2, 16)
    for x, y, width, height in ((34, 20, 28, 9), (34, 96, 28, 7), (34, 236, 28, 7),
                                (118, 17, 7, 18), (164, 17, 8, 18)):
        strap(sky, x, y, width, height)
    coursed(sky, sky.box(2, 304, 100, 16) | sky.box(10, 292, 78, 12), STONE, 4.6, (20, 12))
    _notice(sky)
    bevel(sky, sky.box(14, 122, 21, 2), "0345")
    lantern(sky, 18, 124)
    sky.blit(plants.vines((34, 18), "amnc"), 66, 33)
    cable(sky, [(167.5, y) for y in range(34, 72, 9)], 2.4, "03456")
    _cage(sky, front=False)
    _tenant(sky)
    _cage(sky, front=True)
    for x in (204, 226):
        crow(sky, x, 16)
    eye(sky, 14, 2, 2)
    eye(sky, 10, 15, 12)
    return Landmark([(piece("gibbet", sky.pixels, lamp=("x", 18, 132, 60)), 0, 0)],
                    floors=((1, 1, 14),), rings=((14, 2), (10, 15)))


def _notice(sky: Canvas) -> None:
    """A drop of rain, struck out."""
    sheet = sky.polygon((33, 170), (62, 168), (64, 200), (56, 206), (35, 206))
    paint(sky, sheet, "AJK", shrink(sheet))
    sky.put(sky.oval(48, 188, 5) | sky.polygon((44, 185), (48, 176), (52, 185)), "c")
    sky.put(sky.line((39, 196), (58, 177), width=2), "s")
    sky.put(sky.box(39, 200, 17, 1) & (sky.x % 5 > 0), "I")


def _cage(sky: Canvas, front: bool) -> None:
    x = 167.5
    reach = np.interp(sky.y, (70, 74, 84, 100, 120, 220), (6, 18, 30, 38, 40, 38))
    within = (sky.y >= 70) & (sky.y < 222)
    bars = np.zeros(within.shape, bool)
    for share in (-1, -0.62, 0.62, 1) if front else (-0.85, -0.3, 0.3, 0.85):
        bars |= within & (abs(sky.x - x - share * reach) < 1.1)
    if not front:
        paint(sky, bars, "12", 0)
        return
    bevel(sky, bars, "0345")
    for y in (100, 196):
        hoop = sky.box(x - 41, y, 83, 4)
        turn(sky, hoop, IRON)
        rivets(sky, hoop & (sky.y == y + 1) & (sky.x % 12 == 0), "61")
    turn(sky, sky.oval(x, 220, 42, 9) & (sky.y > 217), IRON)
    turn(sky, sky.oval(x, 74, 12, 7) & (sky.y < 75), IRON)
    for side in (-1, 1):
        shin = ((x + side * 15, 206), (x + side * 17, 232))
        _bone(sky, *shin)
    boot = sky.box(180, 226, 10, 16) | sky.oval(189, 241, 8, 3) | sky.box(178, 224, 14, 5)
    mould(sky, boot, WEATHERED, 1)
    mould(sky, limb(sky, ((151, 236), (143, 240)), 2.2, 1.4), BONE, 1)


def _bone(sky: Canvas, start: Point, end: Point) -> None:
    mould(sky, limb(sky, (start, end), 2.8, 1.4, 1.4, 2.8), BONE, 1)


def _tenant(sky: Canvas) -> None:
    """He holds out a mug, in case of rain."""
    x = 167
    coat = sky.polygon((x - 17, 156), (x + 17, 156), (x + 24, 214), (x + 14, 206), (x - 12, 208),
                       (x - 24, 216))
    mould(sky, coat, "0123i", 2)
    sky.put(sky.box(x - 9, 158, 19, 46), "0")
    mould(sky, sky.box(x - 1, 150, 3, 54), BONE, 1)
    for rib in range(4):
        y, reach = 161 + rib * 7, 11 - abs(rib - 1)
        mould(sky, limb(sky, curve((x - reach, y + 4), (x, y - 3), (x + reach, y + 4)), 1.4),
              BONE, 1)
    mould(sky, sky.oval(x - 7, 208, 7, 5) | sky.oval(x + 7, 208, 7, 5), BONE, 1)
    for start, end in (((x - 18, 160), (x - 26, 182)), ((x - 26, 182), (x - 13, 200)),
                       ((x + 18, 160), (x + 36, 178)), ((x + 36, 178), (x + 57, 168))):
        _bone(sky, start, end)
    turn(sky, sky.box(x + 58, 156, 11, 13), "03456")
    skull = sky.oval(x, 134, 13, 12) | rounded(sky.box(x - 8, 138, 17, 15), 2)
    mould(sky, skull, BONE, 2)
    sky.put(sky.oval(x - 6, 136, 3.4) | sky.oval(x + 6, 136, 3.4)
            | sky.polygon((x, 140), (x + 2, 144), (x - 2, 144)), "0")
    sky.put(sky.box(x - 6, 148, 13, 1) | (sky.box(x - 6, 146, 13, 5) & (sky.x % 3 == 0)), "H")
    hat = sky.polygon((x - 24, 128), (x - 14, 116), (x - 2, 108), (x + 12, 112), (x + 23, 122),
                      (x + 4, 127))
    paint(sky, hat, "012E", np.where(rim(hat, 0, 2), 2, move(hat, -3, -3)))
    sky.put(sky.oval(x - 1, 118, 2), ramp("75", sky.y > 118))

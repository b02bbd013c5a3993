"""A tower mill, whose sails turn in the storm."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, rim
from pixels.palette import DARK, Picture, ramp

from .. import plants
from ..buildings import door, stores
from ..carpentry import beam, planks
from ..collection import piece
from ..forms import across, bevel, cells, mould, paint, scatter
from ..hangers import eye
from ..ironwork import IRON
from ..island import Landmark
from ..masonry import drum
from .ramparts import SLATES, STONE, casement

SAILS = 4
OAK = "0[BCD"


def draw() -> Landmark:
    sky = cells(22, 24)
    x = 175.5
    reach = np.interp(sky.y, (150, 304, 384), (42, 68, 76))
    tower = (abs(sky.x - x) < reach) & (sky.y > 150)
    drum(sky, tower & (sky.y >= 304), STONE, sky.y < 324)
    drum(sky, tower & (sky.y < 304), "0334556", (sky.y < 166) | (abs(sky.y - 220) < 8), (13, 7))
    _cap(sky, x)
    for left, y, lit in ((160, 234, True), (200, 266, False), (186, 176, True), (216, 336, True)):
        casement(sky, left, y, lit=lit)
    sky.stand(door(), 160, 384)
    for left, y, width in ((96, 209, 160), (48, 305, 256)):
        _stage(sky, left, y, width, reach[y + 40, 0])
    sky.stand(stores(("sack", 14, 0), ("sack", 25, 0), ("sack", 19, 9)), 262, 384)
    sky.blit(plants.vines((46, 24, 36), "amnc"), 108, 314)
    for column, row in ((6, 14), (15, 14), (3, 20), (18, 20)):
        eye(sky, column, row)
    mill = piece("windmill", sky.pixels, lamp=("x", 160, 244, 48))
    return Landmark([(mill, 0, 0), (piece("windmill_sails", _sails, "middle", 70, 24), 2, 0)],
                    floors=((9, 6, 4), (6, 13, 10), (3, 19, 16)),
                    rings=((6, 14), (15, 14), (3, 20), (18, 20)))


def _cap(sky: Canvas, x: float) -> None:
    reach = np.interp(sky.y, (100, 108, 124, 146, 156), (30, 40, 48, 51, 56))
    cap = (abs(sky.x - x) < reach) & (sky.y > 100) & (sky.y < 157)
    course, row = np.divmod(sky.y, 5)
    slate, column = np.divmod(sky.x + course * 3, 6)
    light = 3.9 - abs(across(cap) - 0.22) * 3.6 + (scatter(slate, course) % 5 - 2) * 0.16
    paint(sky, cap, SLATES, light - (row == 4) - (column == 0))
    bevel(sky, sky.box(144, 97, 64, 4), "1456")


def _stage(sky: Canvas, x: int, y: int, width: int, wall: float) -> None:
    """A railed gallery on struts. `wall` is the tower's half-width where they meet it."""
    middle = x + width / 2
    for share in (-1, -0.5, 0.5, 1):
        beam(sky, (middle + share * (width / 2 - 18), y + 4),
             (middle + share * wall, y + width // 6), width=3, tones="0A[BC")
    fence = ((sky.x - x) % 14 // 2 == 1) | (sky.y < y - 11)
    fence &= sky.box(x + 2, y - 13, width - 4, 13)
    sky.put(fence, ramp("[B", rim(fence, 1, 1)))
    planks(sky, sky.box(x, y, width, 7), OAK, sky.y - y, sky.x, 7)


def _sails(time: float) -> Picture:
    """They turn anticlockwise by a quarter. Canvas is spread over most of each lattice."""
    air = cells(18, 18)
    dx, dy = air.x - 143.5, air.y - 143.5
    for index in range(SAILS):
        angle = (index + 0.4 - time) * 2 * np.pi / SAILS
        out = dx * np.cos(angle) + dy * np.sin(angle)
        aside = dy * np.cos(angle) - dx * np.sin(angle)
        frame = (out > 30) & (out < 137) & (aside > -8) & (aside < 33)
        lattice = frame & (((out - 30) % 13.1 < 2) | (aside > 31) | (aside < -6))
        paint(air, lattice, "0C", 0)
        belly = 28 - abs(np.sin((out - 32) * np.pi / 26.2)) * 3 - (58 - out).clip(0) * 0.8
        cloth = frame & (aside > 0) & (aside < belly) & (out < 133)
        facing = np.cos(angle + 2.6) * 0.5
        paint(air, cloth, "14567", 2.9 + facing - aside / 22 - ((out - 30) % 26.2 < 2))
        air.put(cloth & (abs(out - 116) < 5), ramp("rs", aside < 18))
        stock = (out > 0) & (out < 141) & (abs(aside) < 3.6 - out / 90)
        air.put(grow(stock), "0")
        air.put(stock, ramp("BCD", 1 + rim(stock, 1, 1) - rim(stock, -1, -1)))
    mould(air, np.hypot(dx, dy) < 11, IRON, 2)
    air.swap(abs(np.hypot(dx, dy) - 5) < 0.8, DARK[DARK])
    return air.pixels

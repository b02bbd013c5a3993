"""The fort's outer works, and the parts that its towers are built from."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, grow, rim, shrink
from pixels.palette import DARK, Picture, ramp, table
from pixels.picture import mirrored

from ..carpentry import beam, planks
from ..collection import Prop, piece, standing
from ..fire import flame
from ..forms import across, arch, bevel, cells, mould, paint, scatter, turn
from ..ironwork import IRON
from ..masonry import coursed, drum, voussoirs

STONE = "012:3;45"
"""Moonlit, but dimmer than a floor's coping."""
DIM_STONE = "0112:3;"
SLATES = "0AHHIJ"
WARMED = table("12:3;45>A[HHIIJ")


def catalogue() -> Iterator[Prop]:
    yield standing("sentry_box", _sentry_box(), "middle")
    yield standing("kennel", _kennel(), "middle")
    yield standing("brazier", _brazier, frame_ms=120, frames=4, lamp=("x", 8, 12, 70))
    yield standing("turret", _tower(3, 8), "far", lamp=("x", 24, 72, 30))
    yield standing("tower", _tower(7, 15), "far", lamp=("x", 56, 122, 44))
    yield piece("battlement", _battlement())
    yield piece("arcade", _arcade())
    for name, picture in (("buttress", _buttress()), ("bartizan", _bartizan())):
        yield piece(f"{name}_right", picture)
        yield piece(f"{name}_left", mirrored(picture))


def casement(wall: Canvas, x: int, y: int, width: int = 10, height: int = 18,
             lit: bool = True) -> None:
    """An arched window with its top middle at x, y. A lit one warms the stones round it."""
    glass = arch(wall, x - width // 2, y, width, height)
    paint(wall, grow(glass, 2), "134", wall.y % 4 > 0)
    if lit:
        wall.swap(wall.falloff(x, y + height / 2) < height + 1, WARMED)
    paint(wall, glass, "0xyz" if lit else "0112", (wall.y - y) * 3 / height)
    bars = (wall.x == x) | (wall.y == y + height // 2)
    wall.put(glass & bars & (width > 6), "C" if lit else "0")
    bevel(wall, wall.box(x - width // 2 - 3, y + height + 1, width + 6, 2),
          "AIJK" if lit else "1345")


def cone(sky: Canvas, x: float, top: int, reach: float, eaves: int) -> None:
    """A witch's hat of slates, with a finial."""
    down = (sky.y - top) / (eaves - top)
    roof = (abs(sky.x - x) < 1 + reach * (down * 0.72 + down ** 4 * 0.28)) & (down >= 0)
    roof &= down <= 1
    side = across(roof)
    course, row = np.divmod(sky.y - (np.sin(side.clip(0, 1) * np.pi) * 2).astype(int), 5)
    slate, column = np.divmod(sky.x + course * 3, 6)
    light = 3.9 - abs(side - 0.22) * 3.6 + (scatter(slate, course) % 5 - 2) * 0.16
    paint(sky, roof, SLATES, light - (row == 4) - ((column == 0) & (row > 1)))
    sky.put(rim(roof, 1, 0), "5")
    bevel(sky, sky.box(x - 0.5, top - 7, 1, 7) | sky.oval(x, top - 3, 1.2), "0345")


def corbel_table(wall: Canvas, x: int, y: int, width: int) -> None:
    """The arched brackets under a parapet, 12 pixels tall, and their shadow."""
    band = wall.box(x, y, width, 12) & (abs(wall.x - x - width / 2) < width / 2 - (wall.y - y) / 3)
    wall.swap(wall.box(x, y + 12, width, 5) & wall.solid(), table(":3;45>12:23"))
    along = (wall.x - x - width // 2 + 5) % 10
    gap = (abs(along - 4.5) < 3 - (wall.y < y + 5)) & (wall.y > y + 3)
    side = (wall.x - x) / width
    paint(wall, band, "112345", np.where(gap, 0, 3.6 - side * 2.2 + (along == 8)))


def merlons(wall: Canvas, x: int, y: int, width: int, height: int) -> Mask:
    """A parapet's outline, with a merlon at each end."""
    pitch = (width + 7) / round((width + 7) / 21)
    gap = ((wall.x - x) % pitch >= pitch - 7) & (wall.y < y + 9)
    return np.asarray(wall.box(x, y, width, height) & ~gap)


def _tower(columns: int, rows: int) -> Picture:
    sky = cells(columns, rows)
    x, reach = sky.width // 2, sky.width * 5 // 14
    eaves = rows * 6 + 8
    drum(sky, sky.box(x - reach + 3, eaves, 2 * reach - 6, sky.height), STONE[:-1], size=(12, 6))
    if columns > 3:
        corbel_table(sky, x - reach - 3, eaves + 42, 2 * reach + 6)
        drum(sky, sky.box(x - reach - 3, eaves, 2 * reach + 6, 42), STONE, sky.y < eaves + 8,
             (12, 6))
        casement(sky, x, eaves + 15)
        casement(sky, x - 12, eaves + 80, 4, 16, lit=False)
    else:
        casement(sky, x, eaves + 11, 6, 11)
    cone(sky, x - 0.5, 9, reach + 5 + columns // 2, eaves)
    return sky.pixels


def _bartizan() -> Picture:
    """A sentry's turret, corbelled out from a wall on its left."""
    sky = cells(3, 6)
    for step in range(5, -1, -1):
        turn(sky, sky.box(-4, 66 + step * 4, 42 - step * 6, 4), "12:34")
    drum(sky, sky.box(2, 36, 35, 30), STONE, sky.y < 41, (10, 6))
    casement(sky, 20, 46, 4, 11, lit=False)
    cone(sky, 20, 9, 19, 37)
    return sky.pixels


def _buttress() -> Picture:
    """Against a wall on its left."""
    sky = cells(2, 6)
    pier = sky.polygon((-2, 0), (10, 14), (10, 36), (20, 48), (20, 70), (29, 80), (29, 96),
                       (-2, 96))
    coursed(sky, pier, DIM_STONE, 3.6, (12, 6))
    sky.put(rim(pier, 0, 3), ramp("34", rim(pier, 0, 1)))
    return sky.pixels


def _battlement() -> Picture:
    sky = cells(2, 2)
    wall = (sky.y > 18) | ((sky.y > 5) & (abs(sky.x - 15.5) < 10))
    coursed(sky, wall, DIM_STONE, 3.5, (16, 6))
    sky.put(rim(wall, 0, 2), ramp("3;", rim(wall, 0, 1)))
    sky.put(sky.box(15, 11, 2, 12) | sky.box(13, 15, 6, 2), "0")
    return sky.pixels


def _arcade() -> Picture:
    """An open arch, which joins on to itself."""
    sky = cells(6, 6)
    wall = ~arch(sky, 12, 16, 72, 96)
    coursed(sky, wall, DIM_STONE, 3.4 - (sky.y < 8), (12, 6))
    voussoirs(sky, wall, 47.5, 52, 46, "1:3", 15)
    sky.put(rim(wall, 2, 0) & (sky.y > 30), ";")
    bevel(sky, (abs(sky.x - 47.5) > 33) & (abs(sky.y - 54) < 3), "12;4")
    bevel(sky, sky.polygon((42, 4), (53, 4), (51, 18), (44, 18)), "12;4")
    return sky.pixels


def _sentry_box() -> Picture:
    yard = cells(3, 4)
    box = yard.box(10, 22, 28, 42) | yard.polygon((10, 22), (24, 11), (37, 22))
    chevron = (yard.y + abs(yard.x - 23.5)) // 6 % 2
    paint(yard, box, "0!r45", chevron * 2 + (yard.x < 32))
    inside = arch(yard, 16, 26, 16, 38)
    paint(yard, inside, "00A", (yard.x > 20) & (yard.x % 4 > 0) & (yard.y > 33))
    beam(yard, (6, 24), (24, 9), (41, 24), width=4, tones="01234")
    mould(yard, yard.oval(23.5, 5, 1.5), "ACDEE", 1)
    return yard.pixels


def _kennel() -> Picture:
    yard = cells(3, 2)
    planks(yard, yard.polygon((8, 32), (8, 15), (22, 5), (36, 15), (36, 32)), "0A[BC", yard.y,
           yard.x, 5)
    yard.put(arch(yard, 15, 16, 15, 16), "0")
    beam(yard, (4, 17), (22, 3), (40, 17), width=3, tones="0!!rs")
    turn(yard, yard.polygon((40, 29), (45, 29), (46, 31), (39, 31)), IRON)
    return yard.pixels


def _brazier(time: float) -> Picture:
    yard = cells(1, 2)
    flame(yard, 7.5, 17, 5.5, 17, time)
    bevel(yard, yard.line((3, 31), (7, 21), (12, 31)), "0334")
    bowl = yard.oval(7.5, 16, 6.4) & (yard.y > 15)
    paint(yard, bowl, "03x", shrink(bowl) & (yard.x % 3 == 0))
    yard.swap(rim(bowl, -2, -1), DARK)
    return yard.pixels

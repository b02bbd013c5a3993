"""Ice-blue crystals, and the organ that the wind plays on the largest."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, grow, rim, shrink
from pixels.palette import Picture, ramp

from ..collection import Prop, hanging, piece, standing
from ..forms import bevel, cells, paint
from ..island import Landmark
from ..masonry import crag

ICE = "2ijkl8"
AMETHYST = "{VWXY8"
DIM_ICE = "1{V}ij"
AMBER = "ADxyz8"
# Each crystal of a cluster, back to front: its lean in radians and its share of the height.
FAN = ((-0.75, 0.5), (0.7, 0.56), (-0.3, 0.8), (0.36, 0.7), (0.03, 1), (-0.5, 0.3), (0.55, 0.26))


def catalogue() -> Iterator[Prop]:
    for name, columns, rows in (("ice_crystal", 3, 2), ("great_ice_crystal", 5, 4)):
        cave = cells(columns, rows)
        cluster(cave, cave.width // 2, cave.height, cave.height - 4, ICE)
        x, reach = cave.width // 2, cave.height + 12
        yield standing(name, cave.pixels, "middle", lamp=("i", x, cave.height * 2 // 3, reach))
        yield hanging(f"hanging_{name}", cave.pixels[::-1], ("i", x, cave.height // 3, reach))
    yield standing("crystal_spire", _spire(), "far", lamp=("W", 40, 84, 84))
    yield standing("geode", _geode(), lamp=("W", 24, 18, 36))


def pipes() -> Iterator[Prop]:
    """Hollow crystals for a wind to blow out of, named for their height."""
    for rows in (2, 4, 6):
        cave = cells(3, rows)
        pipe = prism(cave, 23.5, cave.height, 0, cave.height - 4, 15, ICE, pointed=False)
        paint(cave, cave.oval(23.5, 4, 15, 3), "2l8", cave.x < 24)
        cave.put(cave.oval(23.5, 4, 11, 1.6) & (pipe | (cave.y < 6)), "1")
        if rows > 2:
            _mouth(cave, 23.5, 30, 13)
        for x, lean in ((9, -0.3), (39, 0.35)):
            prism(cave, x, cave.height, lean, 17, 3.5, AMETHYST)
        yield standing(f"crystal_pipe_{rows}", cave.pixels, "middle", lamp=("i", 24, 14, 48))


def horns() -> Iterator[Prop]:
    """Amber crystals for a level wind to blow out of, named for the way that it goes."""
    on_wall, on_floor = cells(3, 3), cells(5, 5)
    for y, lean in ((13, 1.2), (35, 1.95)):
        prism(on_wall, 0, y, lean, 20, 4, AMETHYST)
    _horn(on_wall, -12)
    prism(on_floor, 36, 80, 0, 56, 8, AMETHYST, pointed=False)
    cluster(on_floor, 36, 80, 26, AMETHYST)
    _horn(on_floor, 4)
    for way, step in (("right", 1), ("left", -1)):
        wall, floor = on_wall.pixels[:, ::step], on_floor.pixels[:, ::step]
        yield piece(f"horn_{way}", wall, "middle", lamp=("x", 24, 24, 44))
        yield standing(f"standing_horn_{way}", floor, "middle", lamp=("x", 40, 24, 44))
        yield hanging(f"hanging_horn_{way}", floor[::-1], ("x", 40, 56, 44))


def _horn(cave: Canvas, tail: int) -> None:
    """A faceted bell that flares from the tail to the right edge."""
    mouth, y = cave.width - 8, 23.5
    along = ((cave.x - tail) / (mouth - tail)).clip(0, 1)
    out = (cave.y - y) / (3 + 7 * along + 9 * along ** 4)
    bell = (abs(out) <= 1) & (cave.x >= tail) & (cave.x <= mouth)
    face = np.array([2, 3, 2, 1, 0])[np.digitize(out, (-0.7, -0.4, 0.15, 0.65))]
    paint(cave, bell, AMBER, face - ((mouth - cave.x + abs(out) * 4) % 15 > 13))
    paint(cave, cave.oval(mouth, y, 5.5, 19), "Ayz", cave.y < y)
    cave.put(cave.oval(mouth + 1, y, 3, 15.5), ramp("0A", cave.x < mouth))


def prism(canvas: Canvas, x: float, y: float, lean: float, length: float, reach: float,
          tones: str, pointed: bool = True) -> Mask:
    """A six-sided crystal rooted at x, y, which shows three faces. Six tones."""
    dx, dy = canvas.x - x, y - canvas.y
    along = dx * np.sin(lean) + dy * np.cos(lean)
    out = (dx * np.cos(lean) - dy * np.sin(lean)) / reach
    point = reach * 1.5 * pointed
    shape = (abs(out) <= 1) & (along > -reach) & (along < length - abs(out) * point)
    in_tip = along > length - point - (abs(out) < 0.45) * reach * 0.3 * pointed
    side = np.where(in_tip, out * point / (length - along).clip(0.5), out)
    face = np.array([3, 2, 1])[np.digitize(side, (-0.45, 0.45))]
    flaw = ((along + out * reach * 0.9 + x * 7) % (reach * 7) < reach * 0.7) & (reach > 5)
    foot = along + out * reach * 0.8 < length * 0.22
    steps = face + in_tip + (flaw & (face < 3)) - foot
    steps = np.where((abs(out + 0.45) * reach < 0.55) & ~in_tip & ~foot, 4, steps)
    paint(canvas, shape, tones, steps - 0.5 * (face == 1))
    return np.asarray(shape)


def cluster(canvas: Canvas, x: int, y: int, size: int, tones: str) -> None:
    for lean, share in FAN:
        prism(canvas, x + lean * size * 0.24, y + 2, lean, size * share,
              1.6 + size * share * 0.1, tones)


def _spire() -> Picture:
    cave = cells(5, 8)
    for x, lean, length, reach, tones in ((30, -0.24, 74, 8, DIM_ICE), (50, 0.27, 60, 8, DIM_ICE),
                                          (39, 0.05, 126, 12, AMETHYST), (28, -0.6, 26, 5, ICE),
                                          (52, 0.5, 30, 5, ICE)):
        prism(cave, x, 129, lean, length, reach, tones)
    return cave.pixels


def _geode() -> Picture:
    """A boulder split open."""
    cave = cells(3, 2)
    shell = cave.polygon((4, 32), (3, 19), (9, 8), (17, 3), (24, 8), (31, 6), (42, 14), (45, 32))
    bevel(cave, shell, "0234", 2)
    paint(cave, shrink(shell, 4), "5{V", cave.y > 16)
    for x, lean, length in ((13, -0.4, 15), (35, 0.4, 14), (20, -0.1, 21), (28, 0.2, 17)):
        prism(cave, x, 29, lean, length, 3.2, AMETHYST)
    lip = cave.polygon((3, 32), (3, 21), (11, 26), (19, 24), (27, 28), (37, 25), (45, 20), (45, 32))
    bevel(cave, lip, "0235", 2)
    return cave.pixels


def organ() -> Landmark:
    cave = cells(28, 22)
    x, foot = 223.5, 330
    for side in (-1, 1):
        for out, lean, length in ((150, 0.3, 190), (110, 0.2, 250), (60, 0.11, 290)):
            prism(cave, x + side * out, foot, side * lean, length, 17, DIM_ICE)
    for out, top, reach in ((104, 150, 11), (81, 112, 11), (57, 78, 12), (31, 42, 13), (0, 3, 17)):
        for side in (-1, 1):
            prism(cave, x + side * out, foot, 0, foot - top, reach, ICE)
            _mouth(cave, x + side * out, 176 + out // 2, reach)
    for side in (-1, 1):
        for out, top in ((136, 209), (184, 273)):
            stump = prism(cave, x + side * out, foot + 20, 0, foot + 21 - top, 23, AMETHYST, False)
            cave.put(rim(stump, 0, 4), ramp("Y8", rim(stump, 0, 2)))
            _mouth(cave, x + side * out, top + 22, 17, AMETHYST)
    for index in range(-5, 6):
        prism(cave, x + index * 13, 296, 0, 34 + abs(index) * 5, 5.5, AMETHYST)
    crag(cave, cave.oval(x, 356, 216, 26) | cave.box(136, 304, 176, 48), "01234", 3)
    _keys(cave)
    for left, size, tones in ((122, 44, ICE), (326, 40, ICE), (222, 26, AMETHYST)):
        cluster(cave, left, 352, size, tones)
    for left, top, arm in ((213, 24, 8), (160, 96, 5), (262, 64, 4), (312, 130, 6), (70, 214, 5)):
        cave.put(np.sqrt(abs(cave.x - left)) + np.sqrt(abs(cave.y - top)) <= np.sqrt(arm), "8")
    prop = piece("crystal_organ", cave.pixels, lamp=("4", 224, 170, 192))
    return Landmark([(prop, 0, 0)],
                    floors=((1, 17, 3), (4, 13, 3), (21, 13, 3), (24, 17, 3), (9, 18, 10)))


def _mouth(cave: Canvas, x: float, y: int, reach: int, tones: str = ICE) -> None:
    """The slot in an organ pipe, between its two lips."""
    out = abs(cave.x - x) / (reach * 0.62)
    lips = (out < 1) & (cave.y > y - reach * 1.5 * (1 - out)) & (cave.y < y + 7 + 8 * (1 - out))
    bevel(cave, lips, tones[1] + tones[3:])
    cave.put((out < 1) & (cave.y >= y) & (cave.y < y + 6), ramp("0" + tones[0], cave.y > y + 3))


def _keys(cave: Canvas) -> None:
    keys = cave.box(144, 289, 160, 18)
    cave.put(grow(keys, 3) & (cave.y > 287), "{")
    key, along = np.divmod(cave.x - 144, 8)
    cave.put(keys, ramp("ikl8", (along < 7) * (3 - (along == 6) - 2 * (cave.y > 303))))
    sharp, offset = np.divmod(cave.x - 149, 8)
    black = shrink(keys | (cave.y < 290), 4) & keys & (offset < 5) & (cave.y < 299)
    black &= ~np.isin(sharp % 7, (2, 6)) & (key < 19)
    cave.put(black, ramp("{VW", 1 + (offset == 0) - (cave.y == 298)))

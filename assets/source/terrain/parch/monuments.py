"""The broken aqueduct, the sundial tower, and a palace that is not there."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, grow, move, rim
from pixels.palette import SHADE, ramp, table

from ..collection import piece
from ..forms import across, arch, bevel, cast, cells, paint, polar, roundness, sunburst, turn
from ..hangers import eye
from ..island import Landmark
from ..masonry import blocks, bond, crack, peel, voussoirs
from ..pieces import CELL
from ..skies import far_palm
from . import houses, market, waterworks

TIERS = ((1, 5, 56, 15, 27), (6, 7, 112, 18, 25), (13, 9, 112, 18, 24))
"""Each one's top row, height in rows and span, and the columns between which it has fallen."""


def aqueduct() -> Landmark:
    valley = cells(37, 22)
    stones = bond(valley, 14, 8)
    floors = []
    for row, rows, span, left, right in TIERS:
        top = row * CELL
        undercut = ((stones.y - top - 8) * 0.55).clip(0, 26)
        gap = (stones.x > left * CELL - undercut) & (stones.x < right * CELL + undercut)
        tier = valley.blank()
        waterworks.arches(tier, valley.box(0, top, valley.width, rows * CELL) & ~gap, top + 3, span)
        valley.put(grow(tier.solid()) & ~valley.solid(), "O")
        valley.blit(tier.pixels)
        for start, end in ((0, left), (right, 37)):
            bevel(valley, valley.box(start * CELL, top + 1, (end - start) * CELL, 5), "OML8", 2)
            floors.append((start, row, end - start))
        eye(valley, left - 1, row + 1, 9)
        eye(valley, right, row + 1, 9)

    waterworks.channel(valley, (valley.y >= 4) & (valley.y < 16)
                       & (abs(stones.x - 336) > 122 - stones.y * 1.5))
    for x, y in ((128, 170), (16, 300), (466, 290), (574, 176), (240, 300)):
        valley.put(crack(valley, x, y, 8) & valley.solid(), "K")
    random = np.random.default_rng(5)
    for rise, reach in ((34, 8), (22, 28), (12, 48), (3, 70)):
        for x in np.arange(336 - reach, 337 + reach, 17):
            lean = random.uniform(-4, 4)
            y = 348 - rise
            block = valley.polygon((x - 9, y - 6 - lean), (x + 9, y - 6 + lean),
                                   (x + 9 - lean, y + 6 + lean), (x - 9 - lean, y + 6 - lean))
            bevel(valley, block, "OM9L" if random.random() < 0.3 else "OML8", 3)
    valley.stand(market.prickly_pear(), 410, 353)
    rings = tuple((column, row + 1) for row, _, _, left, right in TIERS
                  for column in (left - 1, right))
    return Landmark([(piece("aqueduct", valley.pixels), 0, 0)], tuple(floors), rings)


def _onion(sky: Canvas, x: float, foot: int, reach: int) -> Mask:
    up = (foot - sky.y) / (reach * 2.1)
    half = np.interp(up, (0, 0.12, 0.28, 0.45, 0.6, 0.72, 0.84, 1, 1.2),
                     (0.74, 0.94, 1, 0.9, 0.62, 0.32, 0.12, 0.04, 0.02))
    return np.asarray((abs(sky.x - x) <= half * reach + 0.5) & (up >= 0) & (up < 1.2))


def _storey(sky: Canvas, left: int, top: int, width: int, height: int) -> None:
    """Whitewash under a cornice that juts a cell each way."""
    wall = sky.box(left, top, width, height)
    paint(sky, wall, "OOL8", 2 - (sky.y + sky.noise(3, 60, top) * 30 > top + height) * 1)
    quoins = wall & (sky.x - left < 7 + sky.y // 8 % 2 * 5)
    sky.put(quoins, ramp("M9", sky.y % 8 > 0))
    sky.put(wall & (sky.x >= left + width - 14), "O")
    cornice = sky.box(left - CELL, top + 1, width + 2 * CELL, 5)
    brackets = sky.box(left - 6, top + 6, width + 12, 7) & ((sky.x - left + 6) % 12 < 5)
    sky.swap(cast(cornice | brackets, 9) & wall, SHADE)
    bevel(sky, brackets, "ONML")
    bevel(sky, cornice, "OML8", 2)


def sundial() -> Landmark:
    sky = cells(16, 32)
    for x in range(84, 170, 28):
        turn(sky, sky.box(x, 66, 6, 46), "OONL8")
    lintel = sky.box(82, 58, 92, 26)
    for x in range(90, 160, 28):
        lintel &= ~arch(sky, x, 67, 22, 40)
    paint(sky, lintel, "ON8", (sky.y > 65) & (sky.x < 164))
    cap = _onion(sky, 127.5, 56, 24) | sky.oval(127.5, 58, 42, 24) & (sky.y < 58)
    paint(sky, cap, "5+vg8", roundness(cap) - (across(cap) * 8 % 1 < 0.12))
    bevel(sky, sky.box(78, 56, 100, 4), "OML8")

    _storey(sky, 48, 400, 160, 112)
    _storey(sky, 48, 304, 160, 96)
    _storey(sky, 32, 112, 192, 192)
    _dial(sky, 121.5, 216)
    for x in (76, 116, 156):
        houses.window(sky, x, 340, shut=x != 116, size=(14, 28))
    houses.dado(sky, 48, 512, 146)
    gate = arch(sky, 96, 440, 52, 72)
    voussoirs(sky, ~gate, 121.5, 466, 36, "M9L", 13)
    sky.put(gate, ramp("QP", move(gate, 8, 16)))
    sky.blit(houses.poster(), 148, 446)
    for x, y in ((74, 470), (176, 388), (192, 286)):
        peel(sky, x, y, 12, 7)
    rings = ((1, 8), (14, 8), (2, 20), (13, 20))
    for column, row in rings:
        eye(sky, column, row, 9)
    return Landmark([(piece("sundial", sky.pixels), 0, 0)],
                    ((1, 7, 14), (2, 19, 12), (2, 25, 12)), rings)


def _dial(sky: Canvas, x: float, y: float) -> None:
    """Its shadow stands at noon."""
    distance, bearing = polar(sky, x, y)
    sky.swap(move(distance < 74, 3, 6), SHADE)
    bevel(sky, distance < 74, "JEFG", 2)
    hour = (bearing * 12 + 0.5) % 12
    paint(sky, distance < 69, "J5+v", 1 + np.floor(hour) % 2 - ~move(distance < 69, 2, 3))
    # Each hour is marked with one to three strokes.
    off = (hour % 1 - 0.5) * distance * np.pi / 6
    strokes = np.floor(hour) % 3 + 1
    mark = (abs(off) < strokes * 2 - 0.8) & ((off + strokes * 2 - 0.8) % 4 < 2.4)
    sky.put(mark & (abs(distance - 60) < 5), "8")
    paint(sky, distance < 50, "EML", move(distance < 50, 2, 3))
    sun = sunburst(sky, x, y, 48)
    paint(sky, sun, "DEFG", 1 + rim(sun, 2, 2) - rim(sun, -2, -2))
    for side in (-1, 1):
        sky.put(sky.line((x + side * 4, y - 7), (x + side * 14, y - 12), width=2), "D")
        sky.put(sky.oval(x + side * 8, y - 4, 2, 1.5), "C")
    sky.put(sky.oval(x, y + 15, 9, 5) & ~sky.oval(x, y + 17, 9, 4), "D")
    sky.swap(sky.polygon((x, y), (x + 9, y + 46), (x, y + 70), (x - 2, y + 46)),
             table("GFEDLMv+8>JJIIOOPPN"))
    gnomon = sky.polygon((x - 1, y), (x + 1, y), (x - 17, y + 50), (x - 23, y + 46))
    bevel(sky, gnomon | sky.oval(x, y + 2, 3), "BCDF")


def mirage() -> Landmark:
    """Drawn upright, then hung by its terrace and shaken by the heat."""
    sky = cells(28, 19)
    foot = sky.height - 8
    for x, reach, height in ((26, 8, 170), (421, 8, 170), (130, 7, 196), (317, 7, 196)):
        turn(sky, sky.box(x - reach, foot - height, 2 * reach + 1, height), "ONw88")
        for y in range(foot - height, foot - 30, 52):
            turn(sky, sky.box(x - reach - 4, y, 2 * reach + 9, 4), "~=9SG")
            sky.put(arch(sky, x - 2, y + 14, 5, 12), "O")
        turn(sky, _onion(sky, x, foot - height - 1, reach + 4), "KEFG8")
    for x in (52, 396):
        sky.stand(far_palm(76, (224 - x) // -30, "+"), x, foot)
    for x, width, height, reach, tones in ((92, 76, 84, 27, "5+vg8"), (356, 76, 84, 27, "5+vg8"),
                                           (224, 168, 132, 56, "KEFG8")):
        drum = sky.box(x - reach * 0.72, foot - height - 16, reach * 1.44, 16)
        paint(sky, drum, "OONw8", roundness(drum) * (sky.x % 8 > 2))
        cap = _onion(sky, x - 0.5, foot - height - 17, reach)
        paint(sky, cap, tones, roundness(cap) - (across(cap) * 10 % 1 < 0.1))
        _pavilion(sky, x, foot, width, height)
    terrace = sky.box(0, foot, sky.width, 7)
    blocks(sky, terrace, "Nw88")
    sky.put(rim(grow(terrace), 0, 1) | (sky.y == sky.height - 1), "O")

    sky.pixels = sky.pixels[::-1].copy()
    for y in range(12, sky.height):
        sky.pixels[y] = np.roll(sky.pixels[y], round(np.sin(y / 3.1) * y / 130))
    sky.put((sky.y % 4 == 0) & (sky.noise(22, 2, 3) > 1.02 - sky.y / 520), ".")
    return Landmark([(piece("mirage", sky.pixels), 0, 0)], ((0, 0, 28),),
                    ((1, 13), (26, 13), (5, 11), (22, 11), (14, 18)))


def _pavilion(sky: Canvas, x: int, foot: int, width: int, height: int) -> None:
    """With water pouring from its gate, since this is a thirsty man's dream."""
    left, top = x - width // 2, foot - height
    wall = sky.box(left, top, width, height)
    paint(sky, wall | sky.box(left, top - 5, width, 5) & ((sky.x - left) % 10 < 6), "ONw8",
          2 - (sky.x > left + width - 16) - (sky.x > left + width - 8))
    sky.put(wall & (abs(sky.y - top - 9) < 4),
            ramp("=G", abs(sky.x % 8 - 4) + abs(sky.y - top - 9) < 3))
    reach = width // 7 + 5
    gate = _onion(sky, x - 0.5, foot - height // 3, reach) & (sky.y > top + 20)
    gate |= sky.box(x - reach * 0.74, foot - height // 3, reach * 1.48, height // 3)
    sky.put(grow(gate, 4) & wall, ramp("=9", (sky.x + sky.y) // 3 % 2))
    sky.put(gate, ramp("+vg8", sky.noise(2, 24, x) * 4))
    for side in (-1, 1) if width > 100 else ():
        for y in (top + 30, top + 78):
            pane = arch(sky, x + side * 56 - 9, y, 18, 34)
            sky.put(grow(pane, 2), "9")
            sky.put(pane, ramp("ON", ((sky.x + sky.y) % 4 == 0) | ((sky.x - sky.y) % 4 == 0)))

"""The sea chart: three islands and the Admiral's ship, painted on worn parchment."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, depth, grow, move, rim, rounded
from pixels.palette import DARK, LIGHT, Picture, ramp, table
from pixels.picture import despeckled, inked
from sprites.drawing import bevel, grids
from sprites.fonts import lettering
from terrain.minerals import crystals
from terrain.plants import bush
from terrain.ships import sail
from terrain.skies import cloud, island

from .miniatures import MINIATURES

SPOTS = ((66, 216), (106, 234), (150, 226), (188, 202),
         (256, 158), (296, 172), (340, 168), (378, 148),
         (414, 226), (454, 246), (500, 244), (544, 226),
         (548, 142))
"""Where each level is marked, in order of play."""

Ovals = tuple[tuple[int, int, int, int], ...]
COVE: Ovals = ((120, 204, 66, 36), (70, 214, 30, 20), (180, 198, 30, 22), (124, 228, 46, 20),
               (52, 160, 13, 6), (212, 252, 11, 5))
FORT: Ovals = ((316, 146, 66, 32), (262, 154, 26, 16), (372, 142, 26, 20), (318, 168, 46, 15),
               (226, 118, 11, 6))
CAVES: Ovals = ((482, 222, 66, 30), (420, 224, 26, 15), (540, 218, 28, 21), (478, 242, 48, 15),
                (592, 262, 10, 5))


def _coast(chart: Canvas, ovals: Ovals) -> Mask:
    nearness = np.min([np.hypot((chart.x - x) / wide, (chart.y - y) / tall)
                       for x, y, wide, tall in ovals], axis=0)
    return rounded(nearness + (chart.noise(11, 7, 5) - 0.5) * 0.3 < 1, 2)


def _sea(chart: Canvas, land: Mask) -> None:
    """Shallows round the land; the water darkens under the storm and towards the caves."""
    offshore = depth(~land, 30) + chart.noise(14, 2, 1) * 5
    gloom = np.minimum(np.hypot(chart.x - 330, (chart.y - 105) * 1.35) / 135,
                       np.hypot(chart.x - 540, (chart.y - 185) * 0.9) / 165)
    gloom += (chart.noise(36, 2, 3) - 0.5) * 0.22
    steps = 3 + (offshore < 22) + (offshore < 10) - (gloom < 1.2) - (gloom < 0.92)
    chart.pixels = ramp("abcdef", steps)
    chart.swap((chart.x % 80 == 0) | (chart.y % 80 == 20), DARK)

    random = np.random.default_rng(3)
    for row, column in np.ndindex(12, 13):
        x, y = column * 50 + row % 2 * 25 + random.integers(22), row * 30 + random.integers(14)
        if offshore[min(y, chart.height - 1), min(x, chart.width - 1)] > 24:
            wave = chart.blank()
            wave.blit(MINIATURES["wavelet"], x, y)
            chart.swap(wave.solid(), LIGHT)
    chart.put(grow(land, 2), "f")
    chart.put(grow(land, 6) & ~grow(land, 5) & (chart.noise(7, 5, 2) > 0.5), "f")


def _plateau(chart: Canvas, top: Mask, height: int, cliff: str, turf: str) -> None:
    wall = np.any([move(top, 0, step) for step in range(height + 1)], axis=0)
    chart.put(grow(wall), cliff[0])
    chart.put(wall, despeckled(ramp(cliff[1:], chart.noise(3, 14, 4) * 3)))
    chart.swap(rim(wall, 0, -2), DARK)
    chart.put(top, despeckled(ramp(turf, 0.7 + chart.noise(13, 4, 6) * 1.2)))
    chart.put(rim(top, 0, -1) | rim(top, 1, 1), turf[2])


def _cove(chart: Canvas) -> None:
    _plateau(chart, _coast(chart, COVE), 2, "CDEE", "FGG")
    _plateau(chart, _coast(chart, ((122, 192, 52, 20), (162, 184, 26, 11))), 6, "AHIJ", "opq")
    for x, shore, reach, height in ((112, 192, 34, 52), (142, 194, 24, 30)):
        _peak(chart, (x, shore, reach, height), "IKop", "m")
    for x, y, width in ((90, 202, 26), (132, 204, 34), (166, 190, 22)):
        chart.stand(bush(width, 8, "nop", x), x, y)
    for name, x, y in (("palm", 78, 192), ("palm", 54, 162), ("palm", 178, 184), ("hut", 112, 210),
                       ("palm", 156, 206), ("palm", 52, 210), ("hut", 128, 223), ("palm", 213, 254),
                       ("palm", 196, 188), ("hulk", 84, 256)):
        chart.stand(inked(MINIATURES[name], "m" if name == "palm" else "B"), x, y, flip=x % 4 == 0)


def _peak(chart: Canvas, shape: tuple[int, int, int, int], tones: str, ink: str) -> None:
    layer = chart.blank()
    island(layer, *shape, tones)
    chart.put(grow(layer.solid()) & (chart.y < shape[1] - 2), ink)
    chart.blit(layer.pixels)


def _tower(chart: Canvas, x: int, foot: int, width: int, height: int) -> None:
    left, top = x - width // 2, foot - height
    crown = chart.box(left - 1, top, width + 2, 7)
    crown &= (chart.y > top + 2) | ((chart.x - left) % 5 < 3)
    body = chart.box(left, top + 5, width, height - 5) | crown
    chart.put(grow(body), "0")
    chart.put(body, bevel(body, "457", shade=3))
    courses = (chart.y % 4 == 0) & ((chart.x + chart.y) % 8 < 4) & (chart.y > top + 8)
    chart.swap(body & (courses | (chart.y == top + 7)), DARK)
    if height > 24:
        chart.put(chart.box(x - 1, top + 11, 3, 6), ramp("xyz", (chart.y - top - 11) / 2))


def _storm(chart: Canvas) -> None:
    for x in range(228, 420, 6):
        for y in (78 + x * 7 % 11, 97 + x * 5 % 13):
            chart.put(chart.line((x - y // 4 + 20, y), (x - y // 4 + 18, y + 7)), "6")
    sky = chart.blank()
    for x, y, width, height in ((322, 76, 110, 40), (262, 80, 84, 28), (384, 80, 90, 30)):
        sky.stand(cloud(width, height, "345", x), x, y)
    sky.outline("1")
    chart.blit(sky.pixels)
    bolt = chart.line((388, 78), (381, 92), (388, 94), (379, 112), width=2)
    chart.put(grow(bolt), "y")
    chart.put(bolt, "8")


def _fort(chart: Canvas) -> None:
    _plateau(chart, _coast(chart, FORT), 8, "0234", "456")
    _plateau(chart, _coast(chart, ((318, 138, 50, 14),)), 5, "0234", "mno")
    for tower in ((318, 134, 22, 48), (318, 146, 64, 21), (284, 148, 14, 33), (352, 148, 14, 33),
                  (226, 119, 8, 26)):
        _tower(chart, *tower)
    gate = chart.box(314, 139, 9, 7) | chart.oval(318, 139, 4)
    chart.put(grow(gate), "2")
    chart.put(gate, ramp("xD", chart.x % 2))
    chart.put(chart.box(318, 73, 1, 13), "7")
    chart.put(chart.polygon((319, 73), (331, 76), (319, 79)), "t")
    for x, y in ((264, 146), (386, 136), (368, 134), (319, 169)):
        chart.stand(inked(MINIATURES["house"]), x, y)


def _caves(chart: Canvas) -> None:
    _plateau(chart, _coast(chart, CAVES), 7, "01V3", "345")
    for shape in ((446, 218, 24, 36), (520, 218, 28, 44)):
        _peak(chart, shape, "23VW", "0")
    _peak(chart, (482, 228, 46, 66), "3445", "0")

    # The cave's mouth, under two hollows that make a skull of the mountain.
    sockets = chart.oval(470, 191, 6, 5) | chart.oval(490, 191, 6, 5)
    mouth = chart.oval(480, 227, 14, 17) & (chart.y < 228)
    mouth &= chart.y > 213 + abs(chart.x % 6 - 3) * 1.5
    hollows = sockets | mouth | chart.polygon((480, 199), (477, 205), (483, 205))
    chart.put(move(hollows, 0, 1), "6")
    chart.put(hollows, "0")
    chart.put(chart.oval(471, 192, 1) | chart.oval(489, 192, 1), "e")
    for x, y, size in ((432, 218, 15), (548, 212, 18), (514, 230, 12), (592, 264, 12)):
        chart.stand(crystals(size), x, y)
    for x, y, reach in ((430, 192, 34), (540, 184, 36), (396, 254, 32), (556, 258, 30),
                        (482, 168, 30)):
        wisp = chart.oval(x, y, reach, 2) | chart.oval(x + 9, y - 4, reach / 2, 3)
        wisp |= chart.oval(x - 12, y + 4, reach / 2, 1)
        chart.put(wisp & ((chart.y % 2 == 0) | rounded(wisp, 2)), ramp("67", chart.y < y))


def _flagship() -> Picture:
    ship = Canvas(100, 76)
    ship.put(ship.line((4, 46), (34, 16), (60, 8), (88, 44)), "6")
    ship.put(ship.line((4, 46), (20, 55), width=2), "D")
    for x, top, reach in ((34, 14, 9), (60, 4, 11)):
        ship.put(ship.box(x - 1, top, 2, 58 - top), "C")
        ship.put(ship.polygon((x + 1, top), (x + 13, top + 2), (x + 1, top + 4)), "t")
        sail(ship, x, top + 9, reach, 41 - top)
    ship.blit(table("8>r")[grids("ui")["skull"]], 53, 22)
    hull = ship.polygon((14, 52), (28, 52), (30, 57), (68, 57), (70, 47), (90, 44), (88, 60),
                        (82, 72), (28, 72), (19, 64))
    ship.put(grow(hull), "0")
    ship.put(hull, ramp("WVVVyCBCBA", (ship.y - 50) / 2.3))
    ship.put(rim(hull, 0, 1), "y")
    ship.put(ship.box(30, 63, 50, 3) & (ship.x % 9 < 3), "0")
    ship.put(ship.box(73, 51, 14, 4) & (ship.x % 5 > 1), "z")
    ship.put(ship.box(20, 72, 70, 2) & (ship.noise(5, 1) > 0.3), "f")
    return ship.pixels


def _route(chart: Canvas) -> None:
    for start, end in zip(SPOTS, SPOTS[1:]):
        length = float(np.hypot(end[0] - start[0], end[1] - start[1]))
        round_the_cape = 50 if end == SPOTS[-1] else 0
        pull = ((start[0] + end[0]) / 2 + round_the_cape, (start[1] + end[1]) / 2 + 6)
        for x, y in curve(start, pull, end, round(length / 6))[1:-1]:
            dot = chart.box(round(x) - 1, round(y) - 1, 2, 2)
            chart.put(grow(dot), "B")
            chart.put(dot, "8")


def _compass(chart: Canvas, x: int, y: int) -> None:
    chart.put(chart.ring(x, y, 19) | chart.ring(x, y, 16), "G")
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        dx, dy = np.sin(eighth * np.pi / 4), -np.cos(eighth * np.pi / 4)
        length = 17 if eighth % 2 else 28
        halves = [chart.polygon((x, y), (x + dx * length, y + dy * length),
                                (x + dx * 5 + dy * side, y + dy * 5 - dx * side))
                  for side in (4, -4)]
        chart.put(grow(halves[0] | halves[1]), "B")
        for half, colour in zip(halves, "ts" if eighth == 0 else "yx" if eighth % 2 else "8F"):
            chart.put(half, colour)
    chart.stand(inked(lettering("N"), "B"), x + 1, y - 28)


def _label(chart: Canvas, text: str, x: int, y: int) -> None:
    words = table("8>B")[lettering(text)]
    reach = words.shape[1] // 2 + 6
    ends = chart.box(x - reach - 8, y + 3, 2 * reach + 16, 11)
    ends &= abs(chart.x - x + 0.5) < reach + 4 + abs(chart.y - y - 8)
    for cloth, tones in ((ends, "DEF"), (chart.box(x - reach, y, 2 * reach, 11), "FGG")):
        chart.put(grow(cloth), "B")
        chart.put(cloth, bevel(cloth, tones))
    chart.stand(words, x, y + 11)


def _margin(chart: Canvas) -> None:
    """A scale ruled round the sea, and a torn edge on a dark table."""
    inset = np.minimum(np.minimum(chart.x, chart.width - 1 - chart.x),
                       np.minimum(chart.y, chart.height - 1 - chart.y))
    worn = inset - chart.noise(9, 9, 8) * 3 - (chart.noise(5, 5, 9) > 0.86) * 3
    chart.put(inset < 15, despeckled(ramp("ADEFFFGGGGGGG", worn + 0.5)))
    chart.put((inset == 11) | (inset == 14), "C")
    along = np.where(np.minimum(chart.x, chart.width - 1 - chart.x) == inset, chart.y, chart.x)
    chart.put(np.isin(inset, (12, 13)) & (along // 20 % 2 == 0), "C")


def draw() -> Picture:
    chart = Canvas(640, 360)
    _sea(chart, _coast(chart, COVE) | move(_coast(chart, FORT + CAVES), 0, 6))
    _cove(chart)
    _storm(chart)
    _fort(chart)
    _caves(chart)
    chart.stand(_flagship(), 552, 134)
    chart.stand(inked(MINIATURES["serpent"], "b"), 300, 268)
    for x, y, width, height in ((168, 92, 54, 16), (44, 290, 50, 15)):
        chart.stand(cloud(width, height, "l78", x), x, y)
    _compass(chart, 78, 88)
    _route(chart)
    for label in (("The Cove", 140, 260), ("The Fort", 312, 199), ("The Caves", 480, 272)):
        _label(chart, *label)
    _margin(chart)
    return chart.pixels

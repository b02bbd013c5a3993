"""The sea chart: the harbour, four islands and their squalls, painted on worn parchment.

The game draws the route, the spots and the names over it, from levels/pack.json. Each island has
room for five spots along its southern shore, and each squall for one in its eye.
"""
import numpy as np

from pixels.canvas import Canvas, Field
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

SQUALLS = ((42, 270), (216, 270), (166, 76), (366, 76), (324, 270), (486, 270), (452, 76),
           (598, 214))
"""Two beside each island."""

Ovals = tuple[tuple[int, int, int, int], ...]
HARBOUR: Ovals = ((72, 96, 38, 18), (50, 106, 16, 11), (96, 106, 14, 10))
COVE: Ovals = ((124, 206, 66, 36), (72, 212, 28, 20), (180, 202, 28, 22), (128, 228, 50, 19),
               (44, 166, 12, 5))
FORT: Ovals = ((264, 132, 66, 32), (212, 138, 24, 16), (318, 130, 24, 19), (264, 150, 50, 15),
               (176, 122, 10, 5))
CAVES: Ovals = ((405, 212, 66, 30), (350, 212, 24, 15), (460, 210, 26, 20), (405, 231, 50, 15))
PARCH: Ovals = ((540, 130, 66, 30), (486, 136, 22, 15), (594, 130, 22, 19), (540, 150, 50, 15))


def coast(chart: Canvas, ovals: Ovals) -> Mask:
    nearness = np.min([np.hypot((chart.x - x) / wide, (chart.y - y) / tall)
                       for x, y, wide, tall in ovals], axis=0)
    return rounded(nearness + (chart.noise(11, 7, 5) - 0.5) * 0.3 < 1, 2)


def _gloom(chart: Canvas) -> Field:
    """The water darkens under the storms and towards the caves."""
    gloom = np.minimum(np.hypot(chart.x - 268, (chart.y - 90) * 1.35) / 115,
                       np.hypot(chart.x - 405, (chart.y - 225) * 1.1) / 105)
    for x, y in SQUALLS:
        gloom = np.minimum(gloom, np.hypot(chart.x - x, (chart.y - y + 4) * 1.3) / 27)
    return np.asarray(gloom)


def sea(chart: Canvas, land: Mask, gloom: Field) -> None:
    """Shallows round the land, and dark water where `gloom` falls to about 1."""
    offshore = depth(~land, 30) + chart.noise(14, 2, 1) * 5
    gloom = gloom + (chart.noise(36, 2, 3) - 0.5) * 0.22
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


def plateau(chart: Canvas, top: Mask, height: int, cliff: str, turf: str) -> None:
    wall = np.any([move(top, 0, step) for step in range(height + 1)], axis=0)
    chart.put(grow(wall), cliff[0])
    chart.put(wall, despeckled(ramp(cliff[1:], chart.noise(3, 14, 4) * 3)))
    chart.swap(rim(wall, 0, -2), DARK)
    chart.put(top, despeckled(ramp(turf, 0.7 + chart.noise(13, 4, 6) * 1.2)))
    chart.put(rim(top, 0, -1) | rim(top, 1, 1), turf[2])


def _cove(chart: Canvas) -> None:
    plateau(chart, coast(chart, COVE), 2, "CDEE", "FGG")
    plateau(chart, coast(chart, ((122, 192, 52, 20), (162, 184, 26, 11))), 6, "AHIJ", "opq")
    for x, shore, reach, height in ((112, 192, 34, 52), (142, 194, 24, 30)):
        peak(chart, (x, shore, reach, height), "IKop", "m")
    for x, y, width in ((90, 202, 26), (132, 204, 34), (166, 190, 22)):
        chart.stand(bush(width, 8, "nop", x), x, y)
    for name, x, y in (("palm", 78, 192), ("palm", 45, 168), ("hut", 108, 210), ("palm", 156, 206),
                       ("palm", 54, 204), ("hut", 126, 219), ("lighthouse", 181, 188),
                       ("hulk", 82, 256)):
        chart.stand(inked(MINIATURES[name], "m" if name == "palm" else "B"), x, y, flip=x % 4 == 0)


def peak(chart: Canvas, shape: tuple[int, int, int, int], tones: str, ink: str) -> None:
    layer = chart.blank()
    island(layer, *shape, tones)
    chart.put(grow(layer.solid()) & (chart.y < shape[1] - 2), ink)
    chart.blit(layer.pixels)


def tower(chart: Canvas, x: int, foot: int, width: int, height: int) -> None:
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
    for x in range(204, 330, 6):
        for y in (62 + x * 7 % 11, 81 + x * 5 % 13):
            chart.put(chart.line((x - y // 4 + 20, y), (x - y // 4 + 18, y + 7)), "6")
    sky = chart.blank()
    for x, y, width, height in ((268, 60, 90, 34), (230, 64, 58, 22), (306, 64, 58, 24)):
        sky.stand(cloud(width, height, "345", x), x, y)
    sky.outline("1")
    chart.blit(sky.pixels)


def squall(chart: Canvas, x: int, y: int) -> None:
    """A black cloud, with its rain and its bolt, over a whirl in the sea."""
    turn = np.arctan2((chart.y - y) * 2, chart.x - x) / np.pi
    reach = np.hypot(chart.x - x, (chart.y - y) * 2)
    whirl = (reach > 9) & (reach < 21) & ((reach / 7 + turn * 1.5) % 1 < 0.28)
    chart.put(whirl, ramp("ed", reach > 15))
    for offset in range(-20, 22, 4):
        top = y - 24 + offset % 3 * 3
        chart.put(chart.line((x + offset + 2, top), (x + offset, top + 7)), "6")
    bolt = chart.line((x + 13, y - 24), (x + 9, y - 16), (x + 14, y - 15), (x + 10, y - 7), width=2)
    chart.put(bolt, "z")
    chart.stand(inked(cloud(48, 14, "234", x), "0"), x, y - 20)


def _fort(chart: Canvas) -> None:
    plateau(chart, coast(chart, FORT), 8, "0234", "456")
    plateau(chart, coast(chart, ((264, 122, 50, 14),)), 5, "0234", "mno")
    for shape in ((264, 118, 22, 48), (264, 130, 64, 21), (230, 132, 14, 33), (298, 132, 14, 33),
                  (176, 123, 8, 26)):
        tower(chart, *shape)
    gate = chart.box(260, 123, 9, 7) | chart.oval(264, 123, 4)
    chart.put(grow(gate), "2")
    chart.put(gate, ramp("xD", chart.x % 2))
    chart.put(chart.box(264, 57, 1, 13), "7")
    chart.put(chart.polygon((265, 57), (277, 60), (265, 63)), "t")
    for x, y in ((212, 128), (330, 120), (314, 118)):
        chart.stand(inked(MINIATURES["house"]), x, y)


def _caves(chart: Canvas) -> None:
    plateau(chart, coast(chart, CAVES), 7, "01V3", "345")
    for shape in ((371, 208, 22, 36), (441, 208, 26, 44)):
        peak(chart, shape, "23VW", "0")
    peak(chart, (405, 218, 46, 66), "3445", "0")

    # The cave's mouth, under two hollows that make a skull of the mountain.
    sockets = chart.oval(393, 181, 6, 5) | chart.oval(413, 181, 6, 5)
    mouth = chart.oval(403, 217, 14, 17) & (chart.y < 218)
    mouth &= chart.y > 203 + abs(chart.x % 6 - 3) * 1.5
    hollows = sockets | mouth | chart.polygon((403, 189), (400, 195), (406, 195))
    chart.put(move(hollows, 0, 1), "6")
    chart.put(hollows, "0")
    chart.put(chart.oval(394, 182, 1) | chart.oval(412, 182, 1), "e")
    for x, y, size in ((358, 204, 15), (474, 202, 18), (436, 218, 12)):
        chart.stand(crystals(size), x, y)
    for x, y, reach in ((362, 180, 26), (452, 176, 24), (405, 158, 28)):
        wisp = chart.oval(x, y, reach, 2) | chart.oval(x + 9, y - 4, reach / 2, 3)
        wisp |= chart.oval(x - 12, y + 4, reach / 2, 1)
        chart.put(wisp & ((chart.y % 2 == 0) | rounded(wisp, 2)), ramp("67", chart.y < y))


def block(chart: Canvas, shape: Mask, tones: str, ink: str = "P") -> None:
    chart.put(grow(shape), ink)
    chart.put(shape, bevel(shape, tones, shade=3))


def bank_of_water(chart: Canvas, x: int, foot: int) -> None:
    block(chart, chart.oval(x, foot - 27, 15, 17) & (chart.y < foot - 26), "xyz", "D")
    chart.put(chart.box(x, foot - 52, 1, 8), "Q")
    chart.put(chart.polygon((x + 1, foot - 52), (x + 9, foot - 50), (x + 1, foot - 48)), "W")
    chart.put(chart.ring(x, foot - 36, 2) | chart.box(x - 3, foot - 35, 7, 6), "B")
    hall = chart.box(x - 17, foot - 26, 35, 26)
    block(chart, hall, "NL8")
    chart.put(hall & (abs(chart.y - foot + 18) < 4) & ((chart.x - x) % 5 == 0), "P")


def water_tower(chart: Canvas, x: int, foot: int) -> None:
    for side in (-1, 1):
        leg = chart.line((x + side * 6, foot - 34), (x + side * 10, foot), width=2)
        brace = chart.line((x + side * 6, foot - 32), (x - side * 8, foot - 16),
                           (x + side * 9, foot))
        chart.put(leg | brace, "B")
    block(chart, chart.box(x - 10, foot - 51, 21, 17), "bcd", "a")
    lid = chart.polygon((x - 12, foot - 51), (x, foot - 58), (x + 12, foot - 51))
    block(chart, lid, "xyz", "D")
    chart.put(chart.box(x - 10, foot - 39, 21, 1) | chart.box(x - 2, foot - 46, 5, 4), "y")


def _parch(chart: Canvas) -> None:
    glare = np.hypot(chart.x - 510, chart.y - 50)
    rays = (glare < 21) & (np.arctan2(chart.y - 50, chart.x - 510) * 6 / np.pi % 1 < 0.4)
    chart.put(rays & (glare > 14), "z")
    chart.put(glare < 12, ramp("8z", glare > 9))
    plateau(chart, coast(chart, PARCH), 7, "BRUZ", "MGL")
    plateau(chart, coast(chart, ((542, 120, 48, 13),)), 6, "BRUZ", "ML8")
    arcade = chart.box(476, 108, 40, 18)
    arcade &= (chart.y < 113 + abs(chart.x % 10 - 5.5) ** 2 / 3) | (chart.x % 10 < 3)
    block(chart, arcade & (chart.y > 108 + (484 - chart.x)), "NL8")
    water_tower(chart, 584, 118)
    bank_of_water(chart, 540, 122)
    for index, (x, y) in enumerate(((516, 128), (566, 126), (504, 134), (530, 136), (552, 137),
                                    (577, 134))):
        chart.stand(inked(table(("X>U", "X>W", "X>d")[index % 3])[MINIATURES["stall"]], "P"),
                    x, y)


def harbour(chart: Canvas) -> None:
    plateau(chart, coast(chart, HARBOUR), 4, "AHIJ", "EFG")
    peak(chart, (66, 92, 30, 34), "JKDE", "H")
    for index, (x, y) in enumerate(((46, 100), (60, 102), (88, 96), (100, 103), (75, 100))):
        paint = ("654>9ZU", "654>8GF", "654>8GF")[index % 3], ("tsr>edc", "t>t")[index % 2]
        chart.stand(inked(table(*paint)[MINIATURES["house"]], "B"), x, y)
    chart.stand(inked(MINIATURES["sloop"], "B"), 124, 112)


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


def compass(chart: Canvas, x: int, y: int) -> None:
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


def margin(chart: Canvas) -> None:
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
    land = coast(chart, COVE) | move(coast(chart, HARBOUR + FORT + CAVES + PARCH), 0, 5)
    sea(chart, land, _gloom(chart))
    for paint in (harbour, _cove, _storm, _fort, _caves, _parch):
        paint(chart)
    for x, y in SQUALLS:
        squall(chart, x, y)
    chart.stand(_flagship(), 556, 286)
    chart.stand(inked(MINIATURES["serpent"], "b"), 412, 122)
    chart.stand(cloud(44, 14, "l78", 112), 104, 44)
    compass(chart, 270, 234)
    margin(chart)
    return chart.pixels

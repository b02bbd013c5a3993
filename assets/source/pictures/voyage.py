"""The Voyage's chart: an open sea, and the pieces that the game lays on it.

There is an isle for each theme and shape that the generator makes.
"""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move, rim
from pixels.palette import Picture, ramp, table
from pixels.picture import inked, mirrored
from sprites.atlas import Clips, Frame, centred, looping, standing, still
from terrain.minerals import crystals
from terrain.plants import bush
from terrain.ships import sail
from terrain.skies import cloud

from .chart import Ovals, block, coast, compass, harbour, margin, peak, plateau, sea, tower
from .miniatures import MINIATURES

MIDDLE, SHORE = 46, 58
"""The point of an isle's picture that goes on its spot."""

SHORES: dict[str, Ovals] = {
    "strip": ((46, 58, 26, 8), (22, 60, 14, 6), (70, 56, 14, 6)),
    "tower": ((46, 58, 24, 9), (62, 61, 13, 5)),
    "pit": ((46, 55, 32, 13),),
    "heist": ((46, 57, 29, 10), (24, 60, 12, 6)),
}
LANDS = {
    "cove": (2, "CDEE", "FGG"),
    "fort": (5, "0234", "456"),
    "cave": (4, "01V3", "345"),
    "parch": (4, "BRUZ", "MGL"),
}
"""The height of each one's cliff, its tones, and those of its turf."""

GOODS = ("chest", "idol", "stout_heart", "stew", "powder_keg", "wager", "new_charts", "star")


def _place(isle: Canvas, name: str, *spots: tuple[int, int], ink: str = "B") -> None:
    for x, y in spots:
        isle.stand(inked(MINIATURES[name], ink), x, y, flip=x > MIDDLE)


def _flag(isle: Canvas, x: int, foot: int) -> None:
    isle.put(isle.box(x, foot - 10, 1, 10), "7")
    isle.put(isle.polygon((x + 1, foot - 10), (x + 8, foot - 8), (x + 1, foot - 6)), "t")


def _hole(isle: Canvas, tones: str) -> None:
    """Each ring is further down, and so lower and darker."""
    mouth = isle.oval(MIDDLE, 54, 18, 8)
    isle.put(grow(mouth), tones[0])
    for step, tone in enumerate(reversed(tones)):
        isle.put(mouth & isle.oval(MIDDLE, 54 + step * 2.5, 18 - step * 2, 8), tone)
    isle.put(mouth & (isle.y < 56) & np.isin(isle.x, (38, 42)), "E")
    isle.put(mouth & (isle.y < 56) & isle.box(38, 0, 4, 99) & (isle.y % 3 == 0), "E")


def _cove(isle: Canvas, shape: str) -> None:
    if shape == "strip":
        peak(isle, (38, 58, 16, 20), "IKop", "m")
        isle.stand(bush(24, 7, "nop", 5), 52, 60)
        _place(isle, "palm", (18, 61), (74, 56), ink="m")
        _place(isle, "hut", (60, 62))
    elif shape == "tower":
        peak(isle, (44, 59, 17, 42), "IKop", "m")
        _place(isle, "lighthouse", (43, 23))
        _place(isle, "palm", (66, 62), ink="m")
    elif shape == "pit":
        peak(isle, (50, 48, 20, 18), "IKop", "m")
        plateau(isle, coast(isle, ((46, 52, 26, 10),)), 3, "AHIJ", "opq")
        _hole(isle, "AHIJ")
        _place(isle, "palm", (19, 58), (73, 58), ink="m")
    else:
        peak(isle, (50, 56, 22, 28), "IKop", "m")
        _flag(isle, 48, 29)
        _place(isle, "palm", (21, 61), ink="m")
        _place(isle, "hut", (66, 61))


def _fort(isle: Canvas, shape: str) -> None:
    towers = {
        "strip": ((46, 60, 50, 13), (22, 62, 10, 20), (70, 59, 10, 26)),
        "tower": ((45, 46, 11, 34), (45, 61, 19, 28), (62, 63, 9, 14)),
        "pit": ((46, 47, 36, 11), (26, 51, 9, 20), (66, 51, 9, 26)),
        "heist": ((46, 54, 18, 32), (46, 61, 40, 15), (26, 62, 10, 25), (66, 62, 10, 25)),
    }[shape]
    for each in towers:
        tower(isle, *each)
    x, foot, _, height = min(towers, key=lambda each: each[1] - each[3])
    _flag(isle, x, foot - height)
    if shape == "pit":
        _hole(isle, "0123")


def _cave(isle: Canvas, shape: str) -> None:
    peaks = {
        "strip": ((26, 60, 13, 17), (66, 57, 13, 21), (46, 61, 18, 25)),
        "tower": ((58, 60, 11, 24), (43, 61, 17, 52)),
        "pit": ((32, 49, 12, 20), (58, 48, 15, 26)),
        "heist": ((26, 60, 11, 19), (47, 61, 24, 38)),
    }[shape]
    for each in peaks:
        peak(isle, each, "3445" if each == peaks[-1] else "23VW", "0")
    if shape == "pit":
        _hole(isle, "0{VW")
    else:
        mouth = isle.oval(peaks[-1][0], 60, 6, 9) & (isle.y < 61)
        isle.put(move(mouth, 0, -1), "6")
        isle.put(mouth, "0")
    for x in (39, 53) if shape == "heist" else ():
        isle.put(isle.oval(x, 39, 3), "0")
        isle.put(isle.box(x, 39, 1, 2), "e")
    isle.stand(crystals(12), 69, 63)


def _house(isle: Canvas, x: int, foot: int, width: int, height: int, dome: str = "") -> None:
    top = foot - height
    if dome:
        block(isle, isle.oval(x, top, width // 2 - 1, width // 2 + 1) & (isle.y < top), dome, "B")
    walls = isle.box(x - width // 2, top, width, height)
    block(isle, walls, "NL8")
    windows = ((isle.x - x) % 4 == 0) & ((isle.y - top) % 8 > 2) & ((isle.y - top) % 8 < 6)
    isle.put(walls & windows & (abs(isle.x - x) < width // 2 - 1), "P")


def _parch(isle: Canvas, shape: str) -> None:
    houses = {
        "strip": ((44, 57, 13, 16, "cde"), (22, 62, 13, 9, ""), (68, 58, 13, 14, "RUZ"),
                  (34, 62, 9, 12, ""), (54, 62, 15, 9, "")),
        "tower": ((45, 48, 9, 33, "xyz"), (45, 61, 17, 18, ""), (61, 63, 11, 9, "cde")),
        "pit": ((32, 47, 13, 12, "RUZ"), (47, 45, 11, 9, ""), (62, 48, 13, 17, "cde")),
        "heist": ((47, 58, 27, 18, "xyz"), (25, 62, 11, 12, "RUZ"), (67, 61, 9, 22, "cde")),
    }[shape]
    for each in houses:
        _house(isle, *each)
    if shape == "pit":
        _hole(isle, "ABRU")


def _isle(theme: str, shape: str) -> Frame:
    isle = Canvas(2 * MIDDLE, 82)
    height, cliff, turf = LANDS[theme]
    top = coast(isle, SHORES[shape])
    waterline = top | move(top, 0, height)
    isle.put(grow(waterline, 6), "e")
    isle.put(grow(waterline, 3) | grow(waterline, 6) & ~grow(waterline, 5)
             & (isle.noise(7, 5, 2) > 0.55), "f")
    plateau(isle, top, height, cliff, turf)
    {"cove": _cove, "fort": _fort, "cave": _cave, "parch": _parch}[theme](isle, shape)
    if shape == "heist":
        _place(isle, "chest", (MIDDLE, 67), ink="A")
    return Frame(isle.pixels, (MIDDLE, SHORE))


def _mist(seed: int) -> Frame:
    bank = Canvas(92, 50)
    for x, y, width, height in ((52, 34, 62, 26), (28, 41, 46, 19), (60, 46, 50, 17)):
        bank.stand(cloud(width, height, "l78", seed + x), x + seed % 3, y)
    return Frame(bank.pixels, (46, 40))


def _boat(tones: str, flag: int, is_pirate: bool) -> Frame:
    """`tones` are the sail's, and `flag` is how far the pennant's tip has flown."""
    boat = Canvas(42, 42)
    boat.put(boat.line((5, 29), (20, 6), (39, 27)), "6")
    boat.put(boat.box(19, 2, 2, 30), "C")
    boat.put(boat.polygon((18, 2), (11, 3 + flag), (18, 5)), "t" if is_pirate else "y")
    cloth = boat.blank()
    sail(cloth, 22, 9, 8, 18)
    cloth.pixels = mirrored(cloth.pixels)
    if is_pirate:
        cloth.blit(MINIATURES["crossbones"], 21, 13)
    else:
        cloth.swap(cloth.x // 3 % 2 == 0, table(tones))
    boat.blit(cloth.pixels)
    hull = boat.polygon((3, 28), (12, 28), (13, 31), (30, 31), (39, 28), (32, 38), (7, 38))
    boat.put(grow(hull), "A")
    boat.put(hull, ramp("DDtCCB" if is_pirate else "DDoCCB", (boat.y - 27) / 2))
    boat.put(rim(hull, 0, 1), "y")
    boat.put(boat.box(2, 38, 35, 2) & (boat.noise(4, 1, flag) > 0.3), "f")
    return standing(boat.pixels)


def clips() -> Clips:
    isles = {f"isle/{theme}_{shape}": still(_isle(theme, shape))
             for theme in LANDS for shape in SHORES}
    goods = {f"goods/{name}": still(centred(inked(MINIATURES[name]))) for name in GOODS}
    return isles | goods | {
        "chart/mist": looping(1, [_mist(seed) for seed in range(4)]),
        "chart/ship": looping(12, [_boat("8>8", flag, True) for flag in (0, 1, 2, 1)]),
        "chart/trader": looping(14, [_boat("8G7>poo", flag, False) for flag in (0, 1, 2, 1)]),
        "chart/wreck": still(standing(inked(MINIATURES["hulk"], "B"))),
    }


def open_sea() -> Picture:
    """The water grows darker with the distance from the harbour."""
    chart = Canvas(640, 360)
    port = chart.blank()
    harbour(port)
    port.pixels = move(port.pixels, -8, 26)
    gloom = 2.1 - chart.x / 480 + (chart.noise(90, 40, 4) - 0.5) * 0.5
    sea(chart, port.solid() & (chart.y > 108) & (chart.x < 100), gloom)
    chart.blit(port.pixels)
    compass(chart, 98, 68)
    chart.stand(inked(MINIATURES["serpent"], "b"), 604, 134)
    margin(chart)
    return chart.pixels

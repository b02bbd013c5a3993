"""What makes a hull of wood tiles into a ship. Parts that come in runs join end to end."""
import numpy as np
from numpy.typing import ArrayLike

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, grow, move, rim, rounded, shrink
from pixels.palette import DARK, Picture, ramp
from pixels.picture import mirrored

from .carpentry import beam
from .pieces import CELL
from .themes import Theme

GILT = "Dxyz"
PAINT = "Ars"


def _cloth(theme: Theme) -> str:
    """Five tones. Out of the sun, sails are dim enough to fight in front of."""
    return "JKFG8" if theme.sunlit else "23456"


def _cordage(theme: Theme) -> str:
    """Thin and dull, unlike rigging that can be climbed."""
    return "H" if theme.sunlit else "1"


def _painted_band(columns: int) -> Canvas:
    side = Canvas(columns * CELL, 2 * CELL)
    grain = (side.y % 7 == 0) & ((side.x + side.y * 3) % CELL < 9)
    side.put(side.y >= 0, ramp(PAINT, 1 + grain - (side.y % 7 == 6) * (side.x % CELL > 2)))
    for top in (0, 27):
        for row, colour in enumerate("AyxDA"):
            side.put(side.y == top + row, colour)
        side.put((side.y == top + 2) & (side.x % 8 == 3), "z")
    return side


def wale() -> Picture:
    return _painted_band(1).pixels


def gun_port() -> Picture:
    """A length of wale, with a gun run out under its raised lid."""
    side = _painted_band(5)
    port = side.box(32, 9, 16, 15)
    side.put(grow(port, 2), "A")
    side.put(grow(port), ramp(GILT, 1 + (side.y > 22)))
    side.put(port, "0")
    lid = side.polygon((31, 8), (48, 8), (51, 3), (28, 3))
    side.put(grow(lid), "A")
    side.put(lid, ramp("rst", 1 + rim(lid, 0, 1) - rim(lid, 0, -1)))
    muzzle = side.oval(39.5, 17, 5.5)
    side.put(muzzle, ramp("2346", 1 + rim(muzzle, 2, 2) + rim(muzzle, 1, 1) - rim(muzzle, -1, -2)))
    side.put(side.oval(39.5, 17, 2.5), "0")
    return side.pixels


def rail() -> Picture:
    deck = Canvas(CELL, CELL)
    swell = np.isin(deck.y, (8, 11, 12, 15))
    deck.put((deck.y > 6) & (abs(deck.x % 8 - 3.5) < 1 + swell), ramp("BA", deck.x % 8 > 3))
    for row, colour in enumerate("ACBA"):
        deck.put(deck.y == 4 + row, colour)
    return deck.pixels


def great_mast() -> Picture:
    spar = Canvas(CELL, 3 * CELL)
    across = abs(spar.x - 7.5)
    grain = spar.noise(2, 12, 3) > 0.75
    spar.put(across < 6, "A")
    spar.put(across < 5, ramp("ABC", 1 + (spar.x < 7) - (spar.x > 10) - grain * (spar.x < 7)))
    hoop = (across < 7) & (abs(spar.y - 22) < 2)
    spar.put(hoop, ramp("1234", 1 + (spar.x < 9) + (spar.x < 5) - (spar.y == 23)))
    return spar.pixels


def _fill_sail(canvas: Canvas, cloth: Mask, light: ArrayLike, tones: str) -> None:
    canvas.put(grow(cloth), tones[0])
    canvas.put(cloth, ramp(tones[1:], light))


def great_sail(theme: Theme) -> Picture:
    """With the Admiral's device, a parching sun."""
    sky = Canvas(11 * CELL, 6 * CELL)
    down = (sky.y - 4) / 90
    across = (sky.x - 92 + 9 * np.sin(down * 3)) / (62 + 14 * down.clip(0, 1))
    cloth = (abs(across) <= 1) & (down > 0) & (down < 1 - 0.2 * (1 - across ** 2))
    belly = (across + 0.35) ** 2 * 1.3 + (down - 0.4) ** 2 * 4 + sky.noise(3, 30, 1) * 0.35
    seams = (across * 6 + 12) % 1 < 0.09
    reefs = (sky.y == 16) & (sky.x % 6 < 2)
    light = 3.7 - belly - seams * 0.7 - reefs
    _fill_sail(sky, cloth, light, _cloth(theme))

    x, y = sky.x - 83, sky.y - 44
    distance = np.hypot(x, y)
    ray = abs((np.arctan2(y, x) * 6 / np.pi) % 1 - 0.5) * 2
    sun = (distance < 10) | (distance > 12) & (distance < 24 - ray * 13)
    sky.put(sun, ramp("rs", light > 3.1))
    beam(sky, (22, 3), (162, 3), width=3)
    return sky.pixels


def furled_sail(theme: Theme) -> Picture:
    """Hangs in the cell of a ledge, and makes a yard of it."""
    yard = Canvas(CELL, CELL)
    swag = yard.oval(7.5, 7, 8, 7) & (yard.y > 5)
    _fill_sail(yard, swag, 2 - rim(swag, -1, -2) - (yard.y == 9) * (yard.x > 5), _cloth(theme))
    return yard.pixels


def jib(theme: Theme) -> Picture:
    """On a stay that rises to the right."""
    sky = Canvas(15 * CELL, 10 * CELL)
    sky.put(sky.line((0, 159), (239, 0)), _cordage(theme))
    sky.put(sky.line((176, 124), (226, 159)), _cordage(theme))
    cloth = sky.polygon((36, 136), *curve((206, 23), (160, 80), (176, 124)),
                        *curve((176, 124), (110, 112), (36, 136)))
    seams = (sky.x + sky.y // 2) % 15 == 0
    light = 1 + move(cloth, -16, -7) + move(cloth, -44, -12) - rim(cloth, -3, -3) - seams
    _fill_sail(sky, cloth, light, _cloth(theme))
    return sky.pixels


def stays(theme: Theme) -> Picture:
    """The ropes that hold a yard's arms up to the mast."""
    sky = Canvas(19 * CELL, 7 * CELL)
    for foot in (4, 60):
        sky.put(sky.line(*curve((150, 0), (84 + foot / 2, 66), (foot, 111))), _cordage(theme))
    sky.blit(mirrored(sky.pixels))
    return sky.pixels


def halyard() -> Picture:
    """A working rope between two blocks, which rises to the right."""
    sky = Canvas(9 * CELL, 4 * CELL)
    sky.put(sky.line(*curve((8, 58), (80, 44), (136, 5))), ramp("CE", sky.x % 4 > 0))
    for x, y in ((8, 59), (136, 4)):
        sky.put(sky.oval(x, y, 4), "A")
        sky.put(sky.oval(x, y, 3) & ~sky.oval(x, y, 1), "x")
    return sky.pixels


def gallery() -> Picture:
    """A cabin's leaded windows, lit from within."""
    side = Canvas(3 * CELL, 2 * CELL)
    for left in (5, 28):
        glass = rounded(side.box(left, 5, 15, 30), 5) & (side.y < 26)
        side.put(grow(glass, 3), "A")
        side.put(grow(glass, 2), ramp(GILT, 1 - rim(grow(glass, 2), -1, -1)))
        side.put(grow(glass), "A")
        side.put(glass, ramp("xyz", (side.y - 3) / 8))
        side.put(glass & ((side.x == left + 7) | (side.y % 7 == 4)), "C")
    return side.pixels


def figurehead() -> Picture:
    """A gilded sea serpent, for a bow that faces left."""
    bow = Canvas(3 * CELL, 4 * CELL)
    spine = [*curve((18, 12), (36, 6), (27, 26)), *curve((27, 26), (16, 46), (45, 60))]
    body = np.any([bow.oval(x, y, 6 - abs(index - 12) / 4)
                   for index, (x, y) in enumerate(spine)], axis=0)
    body |= bow.oval(17, 12, 7, 5) | bow.box(4, 10, 12, 4) | bow.line((7, 19), (16, 15), width=2)
    crest = move(body, 4, -3) & (bow.x > 16) & (bow.y < 44) & ((bow.x - bow.y) % 5 < 3)
    bow.put(crest, "s")
    scales = shrink(body, 2) & (bow.y > 18) & ((bow.x + bow.y // 3 * 2) % 4 == 0) & (bow.y % 3 == 0)
    bow.put(body, ramp(GILT, 2 + rim(body, 1, 1) - rim(body, -3, -2) - rim(body, -1, -1) - scales))
    bow.put(bow.box(14, 10, 2, 2), "r")
    bow.outline("A")
    return bow.pixels


def helm() -> Picture:
    deck = Canvas(2 * CELL, 2 * CELL)
    beam(deck, (16, 16), (16, 34))
    wheel = deck.oval(16, 15, 10) & ~deck.oval(16, 15, 7.5)
    for x, y in ((13, 0), (9, 9), (0, 13), (-9, 9)):
        wheel |= deck.line((16 - x, 15 - y), (16 + x, 15 + y))
    deck.put(grow(wheel), "A")
    deck.put(wheel, ramp("CD", deck.x + deck.y < 32))
    deck.put(deck.oval(16, 15, 2), "y")
    return deck.pixels


def wash(theme: Theme, time: float) -> Picture:
    """Waves along the foot of a hull that sits on the water."""
    sea = Canvas(3 * CELL, CELL)
    turn = 2 * np.pi
    surface = np.round(8 + np.sin(turn * (sea.x / 48 - time)) * 2
                       + np.sin(turn * (sea.x / 24 + time)))
    under = sea.y - surface
    sea.put(under >= 0, ramp(theme.water, 4 - (under > 0) - (under > 2)))
    sea.put((under == 0) & (surface < 8), theme.water[5])
    sea.swap(sea.y == CELL - 1, DARK)
    return sea.pixels

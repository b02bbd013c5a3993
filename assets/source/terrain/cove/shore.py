"""Rock that breaks up a cliff's straight edges, and what fishermen leave about."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, grow, rim, shrink
from pixels.palette import DARK, Picture, ramp, table
from pixels.picture import mirrored

from .. import plants
from ..carpentry import beam, planks, rope
from ..collection import Prop, piece
from ..forms import arch, bevel, cast, cells, mould, paint, scatter
from ..masonry import crag
from ..patterns import boulders
from ..pieces import CELL
from ..scraps import SCRAPS
from ..themes import COVE

ROCK = "IJKML"
"""Paler than the ground, and with no dark joints, since it is not solid."""
TURF = "nop"
WEATHERED = "HIJKM"


def catalogue() -> Iterator[Prop]:
    yield piece("rock_arch", _rock_arch())
    yield piece("sea_stack", _sea_stack(5, 11))
    yield piece("short_stack", _sea_stack(4, 6))
    yield Prop("overhang", _trim(6, 2, "under")[:, CELL:], "wall", anchor=(0, 1))
    for name, side in (("haunch", "top"), ("scree", "foot")):
        yield Prop(f"{name}_right", _trim(3, 3, side), "wall", anchor=(1, 1))
        yield Prop(f"{name}_left", mirrored(_trim(3, 3, side)), "wall", anchor=(0, 1))
    yield piece("piles", _piles())
    yield Prop("stilt_hut", _hut(stilts=40), "floor", layer="far")
    yield Prop("hut", _hut(stilts=0), "floor", layer="far")
    yield Prop("nets", _nets(), "floor", layer="middle")
    yield Prop("fish_rack", _fish_rack(), "floor", layer="middle")
    yield Prop("rowing_boat", _boat(), "floor", layer="middle")
    yield Prop("upturned_boat", _boat()[::-1][:-3], "floor", layer="middle")
    yield Prop("smack", _smack(), "floor", layer="far")
    yield Prop("lobster_pots", _lobster_pots(), "floor")


def thatch(canvas: Canvas, roof: Mask, top: int) -> None:
    """Courses of straw, each with a ragged foot that shades the next."""
    ragged = scatter(canvas.x // 2, 3) % 4
    course, down = np.divmod(canvas.y - top + ragged, 14)
    straw = scatter(canvas.x, course + 2) % 5 == 0
    steps = 2 + (down > 8) - (down < 3) * (course > 0) - straw * (down < 11) - rim(roof, -12, 0)
    paint(canvas, roof & ~(rim(roof, 0, -3) & (ragged > 1)), "BCDEF", steps)
    ridge = roof & (canvas.y < top + 7)
    binding = abs(canvas.x % 10 - 5) == canvas.y - top - 1
    paint(canvas, ridge, "BDEFG", 2 + (canvas.y == top) - 2 * binding)


def _rock_arch() -> Picture:
    shore = cells(14, 9)
    rock = shore.polygon((2, 150), (16, 84), (14, 40), (32, 1), (192, 1), (208, 44), (204, 96),
                         (222, 150))
    opening = shore.polygon((58, 150), *curve((60, 110), (62, 44), (120, 44)),
                            *curve((120, 44), (172, 50), (168, 110)), (176, 150))
    crag(shore, rock & ~opening, ROCK, 3, TURF)
    shore.blit(plants.vines((24, 38, 16), "mnop"), 92, 42)
    return shore.pixels


def _sea_stack(columns: int, rows: int) -> Picture:
    shore = cells(columns, rows)
    down = shore.y / shore.height
    half = shore.width / 2 * np.interp(down, (0, 0.2, 0.55, 0.8, 1), (0.62, 0.74, 0.58, 0.7, 0.96))
    bend = np.sin(down * 6.3) * 3
    crag(shore, (abs(shore.x - shore.width / 2 + bend) < half) & (shore.y > 0), ROCK, rows, TURF)
    return shore.pixels


def _trim(columns: int, rows: int, side: str) -> Picture:
    """The ground's own stones in shadow: under a ceiling, or in a corner by a wall on the left.

    A spare cell above and to the left reaches behind the ground, so that no sky shows between.
    """
    pattern = boulders(COVE.rock, 6, 4, (7, 6), seed=4)
    rock = cells(6, 4)
    x, y = rock.x - pattern.stones.dx, rock.y - pattern.stones.dy
    height = rows * CELL
    within = (x > -8) & {"under": (y < 16 + np.sin(x * np.pi / 48) * 9) & (rock.y < height),
                         "top": (x + y < 42) & (x < 38) & (y < 40),
                         "foot": (x < y - 4) & (x < 38) & (y > 6)}[side]
    stones = within & pattern.face
    rock.put(grow(stones, 2) & (within | grow(stones)), "A")
    rock.put(stones, DARK[pattern.shades[0]] if side != "foot" else pattern.shades[0])
    trim = cells(columns + 1, rows + 1)
    for dx, dy in ((-5, -5), (-5, 0), (0, -5)):
        trim.blit(np.where(rock.solid(), ord("A"), rock.pixels), CELL + dx, CELL + dy)
    trim.put((trim.x >= CELL) & (trim.y >= CELL), ".")
    trim.blit(rock.pixels[:height], CELL, CELL)
    return trim.pixels


def _piles() -> Picture:
    """One bay of the underside of a pier, which joins on to the next."""
    pier = cells(3, 4)
    for ends in (((8, 12), (56, 44)), ((-40, 12), (8, 44)), ((56, 12), (8, 44)),
                 ((8, 12), (-40, 44))):
        beam(pier, *ends, width=2, tones="AABBC")
    beam(pier, (8, 4), (8, 70), width=7)
    for y in (10, 12, 42, 44):
        rope(pier, (4, y + 1), (12, y))
    pier.swap(pier.y + scatter(pier.x, 1) % 6 > 52, table("BCD>mmn"))
    pier.put(pier.box(5, 50, 7, 12) & (scatter(pier.x, pier.y) % 9 == 0), "6")
    return pier.pixels


def _hut(stilts: int) -> Picture:
    shore = Canvas(112, 80 + stilts)
    for x in (22, 56, 90) if stilts else ():
        beam(shore, (x, 78), (x + (x - 56) // 9, shore.height + 2), width=3, tones="HHIJK")
        beam(shore, (x, 108), (56 if x != 56 else 90, 84), width=1, tones="HHIJK")
    wall = shore.box(20, 36, 72, 44)
    planks(shore, wall, "b5+vg" if stilts else WEATHERED, shore.x, shore.y)
    door = shore.box(30, 50, 17, 30)
    paint(shore, door, "IHI", shore.y > 56)
    bevel(shore, shore.oval(70, 58, 7), "IKML")
    shore.put(shore.oval(70, 58, 4), ramp("35", shore.x + shore.y > 128))
    roof = shore.polygon((6, 42), (30, 8), (82, 8), (106, 42))
    shore.swap(cast(roof, 6) & wall, table("+vgJKM>55+IJK"))
    thatch(shore, roof, 8)
    if stilts:
        beam(shore, (12, 82), (100, 82), width=3, tones="HHIJK")
    return shore.pixels


def _nets() -> Picture:
    """Hung to dry: a fine, dull mesh with corks, unlike rigging."""
    shore = cells(5, 3)
    along = (shore.x - 40) / 33
    top, hem = 6 + (1 - along ** 2) * 7, 24 + (1 - along ** 2) * 17 + np.sin(shore.x / 4) * 2
    net = (abs(along) < 1) & (shore.y >= top) & (shore.y < hem)
    mesh = ((shore.x + shore.y) % 4 == 0) | ((shore.x - shore.y) % 4 == 0) | ~shrink(net)
    shore.put(net & mesh, ramp("bc", shore.x % 16 < 10))
    for x in (6, 73):
        beam(shore, (x, 3), (x, 50), width=2)
    for x in range(14, 70, 13):
        mould(shore, shore.oval(x, top[0, x], 2, 1), "BDEFG", 1)
    shore.blit(SCRAPS["star"], 44, 24)
    return shore.pixels


def _fish_rack() -> Picture:
    shore = cells(3, 2)
    for x in (6, 41):
        beam(shore, (x - 3, 34), (x + 2, 2), width=1)
        beam(shore, (x + 4, 34), (x - 2, 2), width=1)
    beam(shore, (2, 7), (45, 7), width=1)
    for x in range(12, 36, 6):
        shore.blit(np.rot90(table("bde>356")[SCRAPS["fish"]]), x, 9 + x % 4)
    return shore.pixels


def _boat(length: int = 72, tones: str = "b5+vg") -> Picture:
    shore = Canvas(length + 4, 22)
    sheer = shore.y - 8 + np.round(((shore.x - length * 0.55) / length) ** 2 * 22).astype(int)
    hull = shore.polygon(*curve((1, 0), (4, 18), (20, 20)), (length - 8, 20), (length + 1, 0))
    hull &= sheer >= 0
    planks(shore, hull, tones, sheer + 1, shore.x, 4)
    paint(shore, hull & (sheer < 2), "BDE", sheer == 0)
    return shore.pixels


def _smack() -> Picture:
    """A fishing boat with a patched tan sail."""
    shore = cells(7, 7)
    beam(shore, (48, 4), (48, 100), width=2)
    sail = shore.polygon((52, 20), *curve((86, 6), (90, 50), (104, 82)), (52, 84))
    paint(shore, sail, "BRUZ", 2 - (shore.x % 11 == 0) - rim(sail, -6, -3))
    paint(shore, shore.box(68, 50, 9, 10), "RM", 0)
    paint(shore, shore.polygon((44, 16), (8, 88), (42, 82)), "JML", shore.x < 36)
    beam(shore, (48, 86), (106, 84), width=1)
    shore.stand(_boat(100, "HIKML"), 56, 113)
    return shore.pixels


def _lobster_pots() -> Picture:
    shore = Canvas(34, 21)
    for x, y in ((1, 11), (17, 11), (9, 1)):
        pot = arch(shore, x, y, 15, 10)
        paint(shore, pot, "AADE", ((shore.x - x) % 3 == 1) * 2 + ((shore.y - y) % 4 == 1))
    return shore.pixels

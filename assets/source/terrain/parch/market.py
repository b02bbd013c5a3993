"""What stands in Parch's streets and on its waste ground."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, move, rim, shrink
from pixels.palette import Picture, ramp, table

from .. import plants
from ..carpentry import beam
from ..forms import across, arch, cells, limb, mould, paint, turn
from ..masonry import crack, voussoirs
from .scraps import SCRAPS

CLAY = "RUUZ9"
BLEACHED_WOOD = "JJJKM"
CACTUS = "nnop"

# A pot's half-width from its lip to its foot, as shares of its widest.
JAR = (0.6, 0.42, 0.8, 1, 1, 0.9, 0.7, 0.45)
AMPHORA = (0.55, 0.3, 0.35, 0.9, 1, 0.9, 0.7, 0.45, 0.25, 0.5)


def pot(street: Canvas, x: int, floor: int, height: int, tones: str = CLAY) -> None:
    profile = AMPHORA if height > 16 else JAR
    reach = height * (0.27 if height > 16 else 0.42)
    down = (street.y - floor + height) / (height - 1)
    width = np.interp(down, np.linspace(0, 1, len(profile)), profile) * reach
    body = (abs(street.x - x) <= width) & (down >= 0) & (down <= 1)
    for side in (-1, 1):
        street.put(street.ring(x + side * round(reach * 0.7), floor - height + 4, 2), tones[0])
    turn(street, body, tones)
    band = street.y - floor + height // 2 + 1
    street.put(body & ((band == 0) | (band == 1) & (street.x % 2 == 0)),
               ramp("GFE", across(body) * 3))


def pots(*heights: int) -> Picture:
    street = Canvas(10 * len(heights) + 6, max(heights) + 1)
    for index, height in enumerate(heights):
        pot(street, 8 + index * 10, street.height, height, "5+vg8" if index == 2 else CLAY)
    return street.pixels


def _heap(street: Canvas, x: int, floor: int, tones: str) -> None:
    """A basket of spice."""
    cone = street.polygon((x - 7, floor - 7), (x, floor - 15), (x + 7, floor - 7))
    street.put(cone, ramp(tones, street.x <= x))
    basket = street.polygon((x - 6, floor - 6), (x + 6, floor - 6), (x + 4, floor), (x - 4, floor))
    paint(street, basket & (street.y < floor), "JKM", (street.x // 2 + street.y) % 2)


def spices() -> Picture:
    street = cells(3, 1)
    for x, tones in ((17, "UZ"), (31, "EF")):
        _heap(street, x, 16, tones)
    return street.pixels


def stall(potter: bool) -> Picture:
    """Under a ragged thatch of reeds, which nobody could take for an awning that bounces."""
    street = cells(5, 4)
    eave = 14 + street.x // 12
    cloth = street.box(10, 0, 60, 46) & (street.y > eave)
    street.put(cloth, ramp("PO", (street.y > eave + 13) & (street.x % 10 > 0)))
    for x in (9, 70):
        beam(street, (x, 12 + x // 12), (x, 66), width=2, tones=BLEACHED_WOOD)
    reed = street.x + street.y // 3
    thatch = (abs(street.x - 39.5) < 32 + (street.y - eave + 9) / 2) & (street.y > eave - 9)
    thatch &= street.y < eave + 2 + reed * 7 % 5
    street.put(thatch, ramp("KMFG", 2 - (reed % 3 == 0) - (street.y > eave) + (reed % 7 == 1)))
    street.put(thatch & (street.y == eave - 4), "K")

    drape = street.box(12, 46, 56, 15) & (street.y < 58 + street.x % 8 // 3)
    street.put(street.box(15, 46, 50, 18), "P")
    street.put(drape, ramp("6vg" if potter else "~=9", (street.x % 8 > 0) * 1 + (street.y < 49)))
    if potter:
        for x, height in ((20, 12), (32, 18), (45, 10), (58, 14)):
            pot(street, x, 46, height, "JKK9G" if x == 45 else CLAY)
    else:
        for x, tones in ((22, "UZ"), (39, "xy"), (56, "s=")):
            _heap(street, x, 46, tones)
        for x in (13, 29, 46, 64):
            string = street.box(x, 21 + x // 12, 3, 9) & ((street.x + street.y) % 3 > 0)
            street.put(string, ramp("UZ", street.x == x))
    return street.pixels


def saguaro(height: int) -> Picture:
    waste = Canvas(32, height + 2)
    foot = waste.height
    for side, fork, rise in ((-1, 0.36, 0.3), (1, 0.52, 0.28), (0, 0, 0)):
        y = foot - height * fork
        points = curve((16, y), (16 + side * 11, y + 2), (16 + side * 10, y - height * rise))
        stem = limb(waste, points, 2.6) if side else limb(waste, ((16, foot), (16, 6)), 3.6, 4.2)
        ribs = (waste.x % 3 == 0) & move(stem, 0, 3)
        paint(waste, stem, CACTUS, 1 + (across(stem) < 0.45) - (across(stem) > 0.8) - ribs)
        waste.put(rim(grow(stem), 1, 0) & (waste.y % 5 == 0), "G")
    return waste.pixels


def prickly_pear() -> Picture:
    waste = Canvas(28, 24)
    for x, y, reach, rise in ((7, 11, 4, 5), (21, 12, 4, 4), (15, 7, 3, 4), (13, 18, 5, 6)):
        pad = waste.oval(x, y, reach, rise)
        mould(waste, pad, "nnoop", 2)
        waste.put(shrink(pad) & (waste.y % 3 == 0) & ((waste.x + waste.y // 3 * 2) % 4 == 0), "q")
    for x, y in ((5, 4), (16, 1), (23, 6)):
        waste.put(waste.box(x, y, 2, 2), ramp("=~", waste.y > y))
    return waste.pixels


def dead_palm(height: int, lean: int) -> Picture:
    """Its last fronds hang down round the trunk."""
    tree = Canvas(96, height + 16)
    top = (48 + lean, 16)
    trunk = limb(tree, curve((48, tree.height + 2), (48, height / 2), top), 5, 3.2, 2.6)
    paint(tree, trunk, "IJKM", 2.4 - across(trunk) * 2.2 - (tree.y % 6 == 0))
    for dx, dy, tones in ((-9, 34, "IJJK"), (11, 36, "IJJK"), (-22, 24, "JKEF"),
                          (24, 20, "JKEF"), (-3, 27, "JDEF")):
        plants.frond(tree, top, (top[0] + dx * 0.9, 2), (top[0] + dx, 16 + dy), 6, tones)
    tree.put(tree.line(top, (top[0] + 5, 3), (top[0] + 14, 8)), "J")
    return tree.pixels


def drift(reach: int) -> Picture:
    street = Canvas(2 * reach, 6)
    along = street.x / reach - 1
    street.put(6 - street.y < 6 * (1 - along ** 2) ** 2 + 0.5,
               ramp("GF", street.x > reach + 6 - street.y * 2))
    return street.pixels


def drain() -> Picture:
    """A barred culvert, deep in the brick."""
    wall = cells(3, 2)
    mouth = arch(wall, 11, 6, 26, 24)
    wall.put(grow(mouth, 5) & (wall.y < 31), "A")
    wall.put(grow(mouth, 4) & (wall.y < 30), ramp("BR", wall.y % 5 > 0))
    voussoirs(wall, grow(mouth, 4), 23.5, 19, 19, "BRU", 11)
    wall.put(mouth, ramp("0H", wall.x % 6 == 3))
    wall.put(wall.box(6, 30, 36, 2), ramp("RA", wall.y - 30))
    return wall.pixels


def split_bricks() -> Picture:
    wall = cells(1, 3)
    split = crack(wall, 7, 14, 7)
    wall.put(move(split, 1, 0), "Z")
    wall.put(split, "A")
    return wall.pixels


def chimney_pot() -> Picture:
    roof = Canvas(16, 24)
    roof.put(roof.box(3, 8, 11, 16), ramp("M8O", (roof.x > 3) * 1 + (roof.x > 10)))
    roof.put(roof.box(5, 11, 5, 4) & (roof.x != 7), "P")
    cap = roof.polygon((0, 8), (8, 2), (15, 8))
    roof.put(cap, ramp("UZ9", 1 + rim(cap, 1, 1) - (roof.x > 8)))
    return roof.pixels


def padlock() -> Picture:
    """In dull brass, since only what can be used shines."""
    return table("zyx0D>GFEJK")[SCRAPS["lock"]]


def tumbleweed() -> Picture:
    waste = Canvas(16, 13)
    for x, y, radius, tone in ((8, 7, 5, "J"), (6, 7, 4, "D"), (9, 6, 5, "E"), (8, 9, 3, "D"),
                               (7, 5, 3, "F")):
        waste.put(waste.ring(x, y, radius) & ((waste.x * 2 + waste.y + x) % 7 > 0), tone)
    return waste.pixels

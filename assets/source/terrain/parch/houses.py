"""Whitewashed houses and what is set in their walls. None of it is inked, since none is solid."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, move, rim
from pixels.palette import SHADE, Picture, ramp, table
from pixels.picture import has

from ..forms import arch, cast, cells, roundness, sunburst, turn
from ..masonry import crack, pantiles, peel, voussoirs
from .scraps import SCRAPS

FLANK = 9
"""The width of a house's shaded side."""


def window(wall: Canvas, x: int, y: int, shut: bool, size: tuple[int, int] = (10, 17)) -> None:
    width, height = size
    opening = arch(wall, x, y, width, height)
    wall.put(grow(opening), "M")
    wall.put(opening, ramp("PO", move(opening, 3, 5)))
    if shut:
        wall.put(opening, ramp("56v", 2 - wall.y % 2 - (wall.x == x + width // 2)))
        wall.swap(opening & ~move(opening, 2, 4), table("v6>55"))
    sill = wall.box(x - 2, y + height, width + 4, 2)
    wall.put(cast(sill, 4), "N")
    wall.put(sill, ramp("LM", wall.y > y + height))


def door(wall: Canvas, x: int, floor: int, tones: str = "") -> None:
    """A doorway 20 px wide. `tones` are three for its leaf, if it has one."""
    opening = arch(wall, x, floor - 34, 20, 34)
    wall.put(grow(opening, 3), ramp("ML", wall.y % 6 > 0))
    voussoirs(wall, ~opening, x + 9.5, floor - 24, 15, "M9L", 9)
    wall.put(opening, ramp("QP", move(opening, 4, 8)))
    if tones:
        wall.put(opening, ramp(tones, ((wall.x - x) % 5 > 0) * 1 + move(opening, 3, 6)))
        wall.put(opening & ((floor - wall.y) % 13 == 7) & ((wall.x - x) % 5 == 2), "P")


def dado(wall: Canvas, x: int, floor: int, width: int) -> None:
    """The dust that stains the foot of a wall."""
    ragged = np.array([0, 0, 1, 1, 1, 0, 0, 2, 2, 0, 0, 0, 1, 3, 1, 0])[wall.x % 16]
    wall.put(wall.box(x, floor - 16, width, 16) & (wall.y >= floor - 12 - ragged),
             ramp("LM", wall.y >= floor - 9))


def dome(sky: Canvas, x: float, foot: int, radius: int, tones: str = "56vg8") -> None:
    """Five tones."""
    shell = sky.oval(x, foot - 2, radius, radius * 1.05) & (sky.y < foot)
    lights = (move(shell, -round(radius * dx), round(radius * dy))
              for dx, dy in ((0.2, 0.05), (0.48, -0.05), (0.9, -0.1), (1.37, -0.2)))
    sky.put(shell, ramp(tones, sum(light * 1 for light in lights)))
    top = foot - 2 - radius * 1.05
    sky.put(sky.box(round(x), top - 7, 1, 8) | sky.oval(round(x), round(top - 2), 1), "E")


def front(street: Canvas, x: int, top: int, width: int, tiled: bool) -> None:
    """A house's walls and roof, down to the foot of the picture."""
    floor = street.height
    face = street.box(x, top, width, floor)
    stain = street.noise(3, 50, x) * 0.3 + street.noise(17, 30, top) * 0.3
    street.put(face, ramp("8L", stain + (street.y - top) / (floor - top) * 0.7 > 0.84))
    dado(street, x, floor, width)
    street.put(rim(face, 1, 0), "M")
    flank = street.box(x + width, top, FLANK, floor)
    slits = (abs(street.x - x - width - 4) < 2) & ((street.y - top) % 26 > 16)
    street.put(flank, ramp("OP", slits & (street.y < floor - 16)))

    right = x + width + FLANK
    if tiled:
        roof = street.polygon((x - 4, top + 1), (x + 5, top - 13), (right - 6, top - 13),
                              (right + 3, top + 1))
        street.swap(cast(roof & ~(rim(roof, 0, -2) & (street.x % 5 > 2)), 10) & face, SHADE)
        pantiles(street, roof, "UZZ9")
        return
    beams = face & (abs(street.y - top - 11) < 2) & ((street.x - x) % 11 > 7)
    parapet = street.box(x - 1, top, width + FLANK + 2, 3)
    street.swap((cast(beams, 10) | cast(parapet, 3)) & face, SHADE)
    street.put(beams, ramp("EK", street.y > top + 10))
    street.put(parapet, ramp("8M", street.y > top + 1))


def cottage() -> Picture:
    street = cells(6, 5)
    front(street, 5, 15, 76, tiled=True)
    door(street, 16, 80, "56v")
    window(street, 55, 44, shut=False)
    peel(street, 68, 71, 8, 5)
    return street.pixels


def town_house() -> Picture:
    street = cells(5, 8)
    front(street, 1, 0, 69, tiled=False)
    for x, shut in ((14, True), (44, False)):
        window(street, x, 34, shut)
    street.blit(balcony(), 12, 58)
    door(street, 12, 128)
    peel(street, 54, 106, 10, 7)
    street.put(crack(street, 56, 113, 3), "K")
    return street.pixels


def domed_house() -> Picture:
    street = cells(7, 8)
    dome(street, 54, 33, 22)
    front(street, 1, 32, 101, tiled=False)
    for x in (14, 78):
        window(street, x, 66, shut=x < 20)
    door(street, 42, 128, "~==")
    street.put(sunburst(street, 51.5, 72, 11), "F")
    peel(street, 84, 108, 11, 6)
    return street.pixels


def cupola() -> Picture:
    roof = cells(3, 3)
    drum = roof.box(5, 33, 38, 15)
    roof.put(drum, ramp("ONL8", roundness(drum)))
    for x in range(9, 40, 8):
        roof.put(arch(roof, x, 38, 4, 8), "P")
    dome(roof, 23.5, 32, 19)
    roof.put(roof.box(3, 31, 42, 3), ramp("8MN", roof.y - 31))
    return roof.pixels


def lone_window(shut: bool) -> Picture:
    """With its shutters closed, or thrown back."""
    wall = cells(3, 2)
    for x in () if shut else (11, 31):
        leaf = wall.box(x, 7, 6, 15)
        wall.put(cast(leaf, 3), "N")
        wall.put(leaf, ramp("6v", (wall.y % 2 == 0) & ~rim(leaf, -1, -1)))
    window(wall, 19, 5, shut)
    return wall.pixels


def balcony() -> Picture:
    """A rug airing over a rail, too slight to be taken for a ledge."""
    wall = cells(3, 2)
    rail = wall.box(6, 4, 36, 12) & ((wall.x % 4 == 2) | (wall.y == 4) | (wall.y == 15))
    rug = wall.box(14, 3, 17, 22) & ((wall.y < 23) | (wall.x % 2 == 0))
    wall.put(move(rail, 2, 4) | cast(rug, 5), "N")
    wall.put(rail, "P")
    lozenge = (abs(wall.x - 22) + abs(wall.y - 13)) // 2
    wall.put(rug, ramp("G~=9==", np.where(wall.y % 17 == 4, 0, lozenge)))
    return wall.pixels


def lone_door(tones: str) -> Picture:
    wall = cells(3, 3)
    dado(wall, 0, 48, 48)
    door(wall, 14, 48, tones)
    return wall.pixels


def skirting() -> Picture:
    wall = cells(1, 1)
    dado(wall, 0, 16, 16)
    return wall.pixels


def eaves_shade() -> Picture:
    wall = cells(1, 1)
    wall.put(wall.y < 11, ramp("ON", wall.y > 2))
    return wall.pixels


def bare_bricks(reach: int, rise: int) -> Picture:
    wall = cells(3, 2)
    wall.put(crack(wall, 20 + rise, 14, 5), "M")
    peel(wall, 24, 13, reach, rise)
    return wall.pixels


def poster() -> Picture:
    """The Admiral, and a drop of water struck out."""
    wall = cells(3, 3)
    paper = wall.box(11, 6, 26, 36) & (wall.x + wall.y < 73)
    wall.put(cast(paper, 2), "N")
    wall.put(paper, ramp("MG", ~rim(paper, 1, 1) & ~rim(paper, -1, -1)))
    wall.put(sunburst(wall, 23.5, 19, 15) & wall.box(12, 7, 24, 20), "F")
    wall.blit(SCRAPS["admiral"], 14, 9)
    wall.blit(SCRAPS["drop"], 14, 30)
    wall.put(wall.line((13, 38), (21, 30), width=2), "U")
    wall.put(wall.box(24, 30, 10, 7) & (wall.y % 3 == 0) & (wall.x + wall.y < 68), "J")
    wall.put(wall.polygon((31, 41), (31, 36), (36, 36)), "L")
    return wall.pixels


def arcade() -> Picture:
    """One bay of a shady colonnade."""
    wall = cells(3, 4)
    opening = arch(wall, 5, 12, 38, 52)
    wall.put(wall.y >= 0, "8")
    dado(wall, 0, 64, 48)
    voussoirs(wall, ~opening, 23.5, 31, 25, "M9L", 13)
    wall.put(opening, ramp("PON", 1 * move(opening, 2, 4) + move(opening, 9, 24)))
    wall.put(arch(wall, 19, 34, 10, 15), "P")
    for x in (-1, 47):
        turn(wall, wall.box(x - 2, 35, 6, 29), "NNML8")
        wall.put(wall.box(x - 6, 31, 14, 4) | wall.box(x - 4, 60, 10, 4), ramp("8LLM", wall.y % 4))
    return wall.pixels


def washing(time: float) -> Picture:
    """A line six cells long, hung with linen that stirs."""
    air = cells(6, 2)
    cord = curve((0, 2), (48, 14), (95, 2), 96)
    air.put(air.line(*cord), "J")
    for x, width, drop, tones in ((10, 12, 13, "N7l"), (27, 20, 21, "ONw"), (52, 9, 15, "~=9"),
                                  (66, 13, 12, "MFG"), (83, 4, 10, "5+v")):
        down = air.y - np.round(np.array(cord)[air.x, 1])
        along = air.x - x - np.round(np.sin(2 * np.pi * time + x + down / 7) * down / 11)
        cloth = (along >= 0) & (along < width) & (down >= 0) & (down < drop)
        if width == 9:
            cloth &= (along != 4) | (down < 5)
        if width in (12, 13):
            cloth &= (down < 5) | (abs(along - width / 2 + 0.5) < width / 2 - 2)
        air.put(cloth, ramp(tones, 2 - (along % 6 == 4) * (down > 3) - 2 * rim(cloth, -1, -1)))
        air.put(cloth & (down < 2) & np.isin(along, (1, width - 2)) & has(air.pixels, tones), "D")
    return air.pixels

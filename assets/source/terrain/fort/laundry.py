"""Captain Starch's laundry: tubs, sheets on lines, and the giant mangle."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, move, rim, shrink
from pixels.palette import DARK, Picture, ramp

from ..carpentry import beam, planks
from ..collection import Prop, piece, standing
from ..forms import bevel, cells, limb, mould, paint, roundness, sunburst, turn
from ..ironwork import gear, rivets, strap
from ..island import Landmark

LINEN = "34567"
ENAMEL = "0(m)n"
GILT = "ACDEF"


def catalogue() -> Iterator[Prop]:
    yield standing("wash_tub", _wash_tub())
    yield standing("laundry_basket", _basket())
    yield piece("sheets", _sheets, "middle", 170, 6)
    yield piece("line_post", _line_post(), "near")


def _wash_tub() -> Picture:
    yard = cells(3, 2)
    board = yard.polygon((29, 3), (39, 5), (35, 20), (25, 18))
    paint(yard, board, "AC45", shrink(board, 2) * (1 + yard.y % 2))
    for x, y, size in ((12, 16, 3), (27, 17, 3), (19, 15, 5), (14, 6, 1), (21, 3, 1)):
        mould(yard, yard.oval(x, y, size), LINEN, 1)
    tub = yard.polygon((6, 18), (41, 18), (38, 32), (9, 32))
    paint(yard, tub, "0[BCD", roundness(tub) - (yard.x % 5 == 0))
    yard.put(tub & np.isin(yard.y, (21, 28)), ramp("2345", roundness(tub)))
    mould(yard, yard.polygon((10, 17), (18, 17), (17, 26), (11, 24)), LINEN, 1)
    return yard.pixels


def _basket() -> Picture:
    yard = cells(3, 2)
    for x, y, tones in ((17, 16, LINEN), (30, 16, "0!rrs"), (24, 13, LINEN)):
        mould(yard, yard.oval(x, y, 6, 4), tones, 2)
    basket = yard.polygon((10, 18), (37, 18), (34, 32), (13, 32))
    paint(yard, basket, "ABCDE", roundness(basket) - (yard.x // 3 + yard.y // 2) % 2)
    bevel(yard, yard.box(9, 18, 30, 2), "ACDE")
    mould(yard, limb(yard, ((33, 17), (38, 20), (39, 27)), 1.6), "0!rrs", 1)
    return yard.pixels


def _sheets(time: float) -> Picture:
    """A sheet and a pair of long drawers, on a line that joins on to itself."""
    air = cells(8, 5)
    line = 4 + np.round(np.sin(air.x * np.pi / 128) * 5)
    down = air.y - line
    wave = 2 * np.pi * time
    x = air.x - np.sin(down / 13 - wave) * down / 26 - down / 16
    fold = np.sin(x / 4.4 + down / 22 - wave) * (0.35 + down / 60)
    sheet = (abs(x - 40) < 32) & (down > 0) & (down < 62 + fold * 2.5)
    paint(air, sheet, LINEN, 2 + (fold > 0.3) - (fold < -0.42) - (down == 5))
    air.put(sheet & (abs(down - 54 - fold * 2.5) < 1.2), ramp("4i", fold > -0.4))
    legs = (abs(abs(x - 100) - 7 - down / 14) < 6 - down / 18) & (down < 40)
    drawers = (legs | ((abs(x - 100) < 13) & (down < 14))) & (down > 0)
    paint(air, drawers, "3rs56", down // 4 % 2 * 2 + move(drawers, -3, 0))
    air.put(down == 0, "K")
    for peg in (11, 40, 69, 90, 110):
        air.put((abs(air.x - peg - 0.5) < 1) & (abs(down) < 3), ramp("EC", air.x - peg))
    return air.pixels


def _line_post() -> Picture:
    yard = cells(1, 8)
    beam(yard, (8, 3), (8, 130), width=4)
    mould(yard, yard.oval(8, 3, 2.4), "ABCDE", 1)
    yard.put(yard.box(0, 4, 16, 1) | yard.box(6, 6, 5, 1), "K")
    return yard.pixels


def mangle() -> Landmark:
    roof = cells(18, 12)
    _tub(roof)
    beam(roof, (70, 170), (218, 170), width=6, tones=ENAMEL)
    for x in (60, 227):
        _standard(roof, x)
    crest = roof.box(64, 17, 160, 11) | (roof.oval(143.5, 24, 36, 22) & (roof.y > 17))
    mould(roof, crest, ENAMEL, 2)
    roof.put(shrink(crest, 2) & ~shrink(crest, 3), "D")
    paint(roof, sunburst(roof, 143.5, 31, 11), "(EF", roof.x + roof.y < 174)
    for x in (88, 199):
        coil = roof.box(x - 6, 30, 13, 19)
        paint(roof, coil & ((roof.y + roof.x // 5) % 4 < 2), "03456", roundness(coil))
    _crank(roof)
    gear(roof, 30, 68, 23, 0.02, GILT)
    gear(roof, 30, 110, 23, 0.06, GILT)
    rollers = piece("mangle_rollers", _rollers, "middle", 130, 6)
    return Landmark([(piece("mangle", roof.pixels), 0, 0), (rollers, 4, 3)], floors=((4, 1, 10),))


def _standard(roof: Canvas, x: int) -> None:
    """One cast side of the frame, on scrolled legs, with the screw that presses the rollers."""
    turn(roof, roof.box(x - 2, 4, 5, 16), "03456")
    mould(roof, limb(roof, ((x - 12, 4), (x + 12, 4)), 3, 1.5, 3), GILT, 1)
    frame = roof.box(x - 10, 18, 21, 122)
    for side in (-1, 1):
        frame |= limb(roof, curve((x + side * 4, 134), (x + side * 26, 146), (x + side * 17, 172))
                      + curve((x + side * 17, 172), (x + side * 14, 188), (x + side * 28, 188)),
                      7, 5, 3.5, 4)
    mould(roof, frame, ENAMEL, 2)
    panel = roof.box(x - 6, 26, 13, 106)
    roof.put(panel & ~shrink(panel), "D")
    rivets(roof, (roof.x == x) & panel & (roof.y % 9 == 5), "E(")
    for y in (68, 110):
        turn(roof, roof.box(x - 30 if x < 99 else x, y - 3, 34, 7), "02345")
        mould(roof, roof.oval(x, y, 8), GILT, 2)
        roof.put(roof.oval(x, y, 2), "A")


def _crank(roof: Canvas) -> None:
    """The flywheel, nearly edge on."""
    wheel = roof.oval(259, 110, 19, 62) & ~roof.oval(257, 110, 12, 53)
    for dx, dy in ((0, 56), (12, 28), (-12, 28)):
        wheel |= roof.line((258 - dx, 110 - dy), (258 + dx, 110 + dy), width=3)
    mould(roof, wheel, "0!rst", 2)
    mould(roof, roof.oval(258, 110, 5, 9), GILT, 2)
    mould(roof, limb(roof, ((266, 66), (283, 66)), 2, 4, 3), "ABCDE", 1)


def _tub(roof: Canvas) -> None:
    for index, x in enumerate(range(92, 200, 13)):
        mould(roof, roof.oval(x, 160, 8, 5 + index * 5 % 6), LINEN, 2)
    tub = roof.polygon((82, 162), (205, 162), (199, 192), (88, 192))
    planks(roof, tub, "0[BCD", roof.x, roof.y // 40, 9)
    roof.swap(tub & (roof.x > 178), DARK)
    for y in (167, 183):
        strap(roof, 80 + (y - 160) // 5, y, 128 - (y - 160) // 5 * 2, 4)


def _rollers(time: float) -> Picture:
    """A guard's coat comes out from between them, pressed flat on a sheet."""
    air = cells(10, 8)
    for y, way in ((20, 1), (62, -1)):
        roller = air.box(8, y - 19, 144, 40)
        turned = np.arcsin(((air.y - y - 0.5) / 20).clip(-1, 1)) / np.pi * 5 - time * way
        grain = (turned % 1 < 0.11) & (air.noise(26, 128, y) + np.sin(air.x / 9) * 0.2 > 0.35)
        light = np.array([3, 4, 5, 4, 3, 2, 1, 0])[
            np.digitize(air.y - y, (-16, -13, -9, -3, 5, 12, 17))]
        paint(air, roller, "ABCDEFG", light - grain)
        air.put(roller & (abs(air.x - 79.5) > 65), ramp("123456", light))
    ripple = np.sin(air.x / 5 + np.sin(air.y / 9 - time * 2 * np.pi) * 0.6) * (air.y - 56) / 60
    sheet = (abs(air.x - 79.5) < 50 - (air.y - 70).clip(0) / 9) & (air.y > 41)
    sheet &= air.y < 116 + ripple * 3
    paint(air, sheet, "345678", 3 + (abs(air.y - 52) < 4) - (air.y < 45) * 2 - (air.y > 78)
          + (ripple > 0.4) - (ripple < -0.5))
    coat = air.polygon((68, 52), (91, 52), (110, 62), (106, 70), (92, 65), (96, 98), (83, 94),
                       (80, 86), (76, 94), (63, 98), (67, 65), (53, 70), (49, 62))
    paint(air, coat, "!rst", 1 + (air.y < 57) - rim(coat, -2, -2))
    belts = air.line((69, 54), (90, 80), width=2) | air.line((90, 54), (69, 80), width=2)
    air.put(belts & coat, "7")
    air.put(grow(air.box(79, 66, 2, 2)) | (coat & (abs(air.x - 79.5) > 25)), "E")
    return air.pixels

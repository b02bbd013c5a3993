"""The Admiral in gilded bronze, holding an empty cup over a dry fountain."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, grow, move, rim, rounded, shrink
from pixels.palette import DARK, SHADE, ramp

from ..collection import piece
from ..forms import across, arch, bevel, cast, cells, limb, mould, paint, roundness, sunburst, turn
from ..hangers import eye
from ..island import Landmark
from ..masonry import crack
from .market import drift, tumbleweed

BRONZE = "CDEFG"
DARK_BRONZE = "BCDEF"
POLISHED = "DEFG8"
STONE = "PONL8"
MIDDLE = 160


def draw() -> Landmark:
    square = cells(20, 22)
    _fountain(square)
    _body(square)
    _head(square)
    eye(square, 5, 7, 2)
    return Landmark([(piece("statue", square.pixels), 0, 0)],
                    floors=((1, 20, 18), (5, 16, 10), (7, 13, 6), (2, 6, 5), (9, 1, 2)),
                    rings=((5, 7),))


def _part(square: Canvas, shape: Mask, tones: str = BRONZE, radius: int = 3) -> None:
    """Model a piece of the figure, with its shadow on those behind it."""
    square.swap(move(shape, 2, 3) & shrink(square.solid()) & (square.y < 208), DARK)
    mould(square, shape, tones, radius)


def _both(*points: Point) -> list[Point]:
    """An outline of the left half, and its mirror image."""
    return [*points, *((2 * MIDDLE - 1 - x, y) for x, y in reversed(points))]


def _body(square: Canvas) -> None:
    tails = square.polygon(*_both((130, 110), (118, 150), (108, 188), (138, 178)))
    _part(square, tails, DARK_BRONZE)
    for side in (-1, 1):
        x = MIDDLE + side * 16
        _part(square, limb(square, ((x - side * 3, 156), (x, 182)), 12, 7), POLISHED)
        boot = limb(square, ((x, 184), (x, 202)), 7, 6) | square.oval(x + side * 6, 204, 12, 3)
        _part(square, boot, DARK_BRONZE, 2)
        _part(square, rounded(square.box(x - 10, 178, 20, 8), 2), DARK_BRONZE, 2)
    _part(square, limb(square, ((190, 104), (218, 126), (196, 146)), 10, 9, 7))

    belly = square.oval(158, 134, 37, 31) | square.oval(160, 110, 32, 18)
    _part(square, belly, radius=8)
    waistcoat = belly & (abs(square.x - 155) < 7 + (square.y - 96) * 0.2)
    mould(square, waistcoat & shrink(belly), POLISHED, 5)
    sash = belly & (abs(square.y - 128 + (square.x - 158) * 0.8) < 7)
    _part(square, sash, DARK_BRONZE, 2)
    for y in (138, 147, 156):
        bevel(square, square.oval(157, y, 1.6), "CEF8")
    for x in (130, 138, 146):
        bevel(square, square.box(x - 1, 116, 4, 4), "CDDE")
        bevel(square, square.oval(x + 0.5, 124, 2.6), "CFG8")
    _part(square, square.oval(192, 148, 7, 6), POLISHED, 2)

    _part(square, limb(square, ((132, 105), (60, 104)), 9, 8, 7))
    _part(square, rounded(square.box(52, 96, 14, 19), 2), DARK_BRONZE, 2)
    _part(square, rounded(square.box(32, 97, 21, 13), 3), POLISHED, 2)
    turn(square, square.polygon((22, 84), (36, 84), (31, 88), (31, 108), (36, 112), (39, 126),
                                (19, 126), (22, 112), (27, 108), (27, 88)), POLISHED)
    for y in (98, 102, 106):
        bevel(square, square.box(26, y, 12, 3), "CEFG")
    for x in (128, 192):
        fringe = square.box(x - 13, 96, 26, 14) & (square.y < 108 + square.x % 3)
        paint(square, fringe, "CDFG", square.x % 3)
        _part(square, square.oval(x, 95, 14, 4), POLISHED, 2)


def _head(square: Canvas) -> None:
    for x in (134, 185):
        for y in (60, 69, 78):
            _part(square, square.oval(x, y, 6, 4), POLISHED, 2)
    _part(square, square.oval(159.5, 73, 23, 22) | square.oval(159.5, 86, 19, 13), radius=5)
    square.put(square.line(*curve((152, 92), (159, 86), (167, 92)), width=2), "C")
    for side in (-1, 1):
        middle = 159.5 + side * 10
        square.put(square.oval(middle, 68, 3, 2), "G")
        square.put(square.oval(middle - 1, 68, 1, 1.6), "B")
        brow = limb(square, ((middle - side * 6, 65), (middle + side * 8, 59)), 2, 3)
        _part(square, brow, POLISHED, 1)
        whisker = curve((159.5 + side * 3, 81), (159.5 + side * 34, 96), (159.5 + side * 38, 70))
        _part(square, limb(square, whisker, 4, 6, 4, 1), POLISHED, 2)
    square.put(square.ring(170, 68, 6), "B")
    square.put(square.ring(170, 68, 5), "8")
    _part(square, square.oval(158, 75, 6, 5), radius=2)

    hat = square.polygon(*_both((146, 17), *curve((144, 17), (130, 24), (122, 38)),
                                *curve((122, 38), (112, 48), (98, 48)), (104, 60),
                                *curve((104, 60), (132, 52), (159, 55))))
    _part(square, hat, DARK_BRONZE, 4)
    square.put(hat & ~shrink(hat, 3), ramp("EFG", 1 + rim(hat, 1, 2) - rim(hat, 0, -3)))
    square.put(sunburst(square, 159.5, 37, 13), "G")
    for x, y, length in ((150, 18, 9), (168, 19, 5), (120, 91, 7), (88, 97, 6)):
        square.put(square.box(x - 2, y, 6, 2) | square.box(x, y, 2, length), "8")


def _fountain(square: Canvas) -> None:
    stem = square.box(132, 270, 56, 52) | square.oval(159.5, 314, 42, 12)
    turn(square, stem, STONE)
    plinth = square.box(122, 216, 76, 42)
    paint(square, plinth, "PON8", 2 - (square.x > 180) - (square.x > 190))
    square.swap(cast(square.box(112, 209, 96, 8), 8) & plinth, SHADE)
    bevel(square, square.box(112, 209, 96, 7), "PML8", 2)
    plaque = square.box(140, 228, 34, 22)
    bevel(square, plaque, "JKMG")
    words = (square.y % 4 == 2) & ((square.x + square.y) % 7 > 0)
    square.put(square.box(145, 233, 24, 13) & words, "J")

    bowl = square.oval(159.5, 258, 76, 24) & (square.y > 260)
    square.swap(move(bowl, 6, 16) & stem, SHADE)
    paint(square, bowl, STONE, roundness(bowl) - (across(bowl) * 14 % 1 < 0.16))
    turn(square, square.box(80, 257, 160, 6), "PNML8")
    for side in (-1, 1):
        _fish(square, side)

    basin = square.box(22, 326, 276, 26)
    paint(square, basin, STONE, np.minimum(roundness(basin) + 1, 3))
    square.swap(basin & (square.y < 333), SHADE)
    for x in range(32, 284, 24):
        niche = arch(square, x, 334, 15, 14)
        square.put(niche, ramp("5+v", 1 * move(niche, 1, 2) + (square.x < 200) * move(niche, 3, 5)))
    bevel(square, square.box(16, 321, 288, 6), "PML8", 2)
    for x, y in ((100, 322), (228, 324), (196, 260)):
        square.put(crack(square, x, y, 6) & square.solid(), "P")
    square.stand(tumbleweed(), 262, 321)
    for x, reach in ((40, 30), (250, 22)):
        square.stand(drift(reach), x, 352)


def _fish(square: Canvas, side: int) -> None:
    """A spout, with a cork in its mouth."""
    def at(out: float, y: float) -> Point:
        return 159.5 + side * out, y

    tail = square.polygon(at(52, 300), at(40, 288), at(50, 290), at(58, 284))
    mould(square, tail, "45+vg", 2)
    body = limb(square, curve(at(52, 298), at(62, 334), at(94, 298)), 2, 6, 10, 9)
    mould(square, body, "45+vg", 3)
    square.put(shrink(body, 2) & (square.y > 303) & ((square.x + square.y // 3 * 2) % 4 == 0)
               & (square.y % 3 == 0), "6")
    mould(square, limb(square, (at(99, 292), at(106, 284)), 3.5, 4.5), "CDEFF", 1)
    lips = limb(square, (at(94, 288), at(103, 297)), 2.2)
    mould(square, lips, "56vgh", 1)
    square.put(grow(square.oval(*at(88, 297), 1.5)), "8")
    square.put(square.oval(*at(88, 297), 1), "4")

"""Beams and ropes, and the posts and brackets that hold ledges up."""
import numpy as np

from pixels.canvas import Canvas, Point
from pixels.masks import Mask, grow, rim
from pixels.palette import Picture, ramp

from .forms import paint, scatter
from .pieces import CELL, Numbers

SHADED_WOOD = "AABCD"
"""Darker than anything that can be stood on."""


def beam(canvas: Canvas, *points: Point, width: int = 5, tones: str = SHADED_WOOD) -> None:
    shape = canvas.line(*points, width=width)
    canvas.put(grow(shape), tones[0])
    grain = canvas.noise(2, 12, 3) > 0.8
    canvas.put(shape, ramp(tones, 3 + rim(shape, 1, 1) - rim(shape, -2, -2) - grain))


def rope(canvas: Canvas, *points: Point) -> None:
    canvas.put(canvas.line(*points), ramp("DF", (canvas.x + canvas.y) % 3 > 0))


def planks(canvas: Canvas, shape: Mask, tones: str, row: Numbers, along: Numbers,
           width: int = 6) -> None:
    """Boards that follow `row`, which counts pixels across them. Five tones, with the outline."""
    board, within = np.divmod(row, width)
    length, at = np.divmod(along + board * 23, 58)
    number = scatter(board + 40, length + 9)
    steps = 2 - (number % 5 == 0) + ((within == 0) & (at < 20 + number % 30))
    steps -= (within == 2 + number % 2) & (abs(at - number % 50) < 5) & (number % 5 > 0)
    paint(canvas, shape, tones, np.where((within == width - 1) | (at == 0), 0, steps))


def post(top: int = -CELL, lashed: bool = False) -> Picture:
    """One cell of an upright, from row `top` down."""
    cell = Canvas(CELL, CELL)
    beam(cell, (8, top), (8, 2 * CELL))
    if lashed:
        for y in (9, 11, 13):
            rope(cell, (5, y + 1), (11, y))
    return cell.pixels


def bracket() -> Picture:
    """A strut under a ledge, from a wall on its left."""
    cells = Canvas(2 * CELL, 2 * CELL)
    beam(cells, (-2, 23), (16, 5), width=4)
    cells.put(cells.y < 5, ".")
    return cells.pixels


def knee() -> Picture:
    """A short strut under a ledge that is fixed to a back wall."""
    cell = Canvas(CELL, CELL)
    strut = cell.polygon((5, 5), (10, 5), (10, 9), (8, 14), (7, 14), (5, 9))
    cell.put(grow(strut), "A")
    cell.put(strut, ramp("BCD", (cell.y > 7) * (1 + rim(strut, 1, 0))))
    return cell.pixels


def brace() -> Picture:
    """A cross between two posts that stand two cells apart."""
    cells = Canvas(3 * CELL, 2 * CELL)
    beam(cells, (10, 2), (38, 29), width=3, tones="AABBC")
    beam(cells, (10, 29), (38, 2), width=3, tones="AABBC")
    return cells.pixels


def hanger(tied: bool = False) -> Picture:
    """One cell of rope from which a ledge hangs."""
    cell = Canvas(CELL, CELL)
    strand = cell.box(7, 0, 2, 10 if tied else CELL)
    cell.put(strand, ramp("BCD", (cell.x + cell.y) % 4))
    if tied:
        cell.put(cell.oval(7.5, 9, 2), ramp("DB", cell.x + cell.y > 16))
    return cell.pixels

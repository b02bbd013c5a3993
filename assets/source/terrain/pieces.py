"""A piece is one situation that a cell can be in: its shape, open sides and depth in the rock."""
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from pixels.masks import Mask
from pixels.palette import Picture

CELL = 16
MARGIN = 8
"""Pixels drawn round a tile and then cut off, so that its shading carries on into the next."""
WINDOW = CELL + 2 * MARGIN

Numbers = NDArray[np.int64]

FLOORS = {"rise": (16, 0), "fall": (0, 16), "rise_low": (16, 8), "rise_high": (8, 0),
          "fall_high": (0, 8), "fall_low": (8, 16)}
"""Where each floor slope meets its cell's left and right sides, in pixels from the top."""

CEILINGS = {"ceiling_rise": (16, 0), "ceiling_fall": (0, 16)}

SIDES = ["".join(bits) for bits in product("01", repeat=4)]


@dataclass(frozen=True)
class Piece:
    shape: str = "full"
    open: str = "0000"
    """North, east, south and west: 1 if that side faces the air, 0 if not, * for either."""
    above: str = ""
    """The floor slope in the cell above, whose cap reaches down into this one."""
    shade: str = ""
    """At the corners, clockwise from the top left: 0 near the air to 2 deep in the rock."""
    depth: str = ""
    """How many cells that it joins lie above, up to 2."""

    def rule(self) -> str:
        """The piece as the `fits` property that the autotiler reads."""
        conditions = vars(self).items()
        return " ".join(f"{name}={value}" for name, value in conditions if value.strip("*"))

    def faces(self, side: str) -> bool:
        return self.open["nesw".index(side)] == "1"

    def has_floor(self) -> bool:
        return self.faces("n") or self.shape in FLOORS or bool(self.above)

    def corners(self) -> list[tuple[int, int]]:
        """A slope's collision polygon."""
        left, right = {**FLOORS, **CEILINGS}[self.shape]
        base = CELL if self.shape in FLOORS else 0
        return list(dict.fromkeys([(0, left), (CELL, right), (CELL, base), (0, base)]))


def slope_pieces(shapes: dict[str, tuple[int, int]]) -> Iterator[Piece]:
    """Each slope, and again with its tall side bare if it has one."""
    for shape, (left, right) in shapes.items():
        tall = 0 if shape in FLOORS else CELL
        yield Piece(shape, "****")
        if tall in (left, right):
            yield Piece(shape, "***1" if left == tall else "*1**")


def blob_pieces() -> Iterator[tuple[Piece, list[int]]]:
    """The tiles of a Tiled terrain set, each with its Wang id (clockwise from the top)."""
    for filled in product((0, 1), repeat=8):
        corners = range(1, 8, 2)
        if any(filled) and all(filled[i] <= filled[i - 1] & filled[(i + 1) % 8] for i in corners):
            sides = "".join(str(1 - filled[i]) for i in range(0, 8, 2))
            shade = "".join(str(filled[i]) for i in (7, 1, 3, 5))
            yield Piece(open=sides, shade=shade), list(filled)


def _edge_row(ends: tuple[int, int], x: Numbers) -> Numbers:
    left, right = ends
    return np.asarray(np.floor(left + (right - left) * (x + 0.5) / CELL), np.int64)


class Strip:
    """A piece at every place in a wrapping pattern, side by side, each with a margin.

    `x` and `y` count from the tile's top left, `world_x` and `world_y` from the pattern's.
    `under` counts rows down from the floor's surface; it is large where there is no floor.
    """

    def __init__(self, piece: Piece, columns: int, rows: int) -> None:
        down, across = np.indices((WINDOW, WINDOW * columns * rows))
        place = across // WINDOW
        self.x: Numbers = across % WINDOW - MARGIN
        self.y: Numbers = down - MARGIN
        self.world_x: Numbers = (self.x + place % columns * CELL) % (columns * CELL)
        self.world_y: Numbers = (self.y + place // columns * CELL) % (rows * CELL)
        self.under: Numbers = self._rows_under_floor(piece)
        self.body: Mask = (self.under >= 0) & self._within_sides(piece)

    def _rows_under_floor(self, piece: Piece) -> Numbers:
        if piece.shape in FLOORS:
            return self.y - _edge_row(FLOORS[piece.shape], self.x)
        if piece.above:
            return self.y + CELL - _edge_row(FLOORS[piece.above], self.x)
        return self.y if piece.faces("n") else np.full_like(self.y, 4 * CELL)

    def _within_sides(self, piece: Piece) -> Mask:
        inside = np.ones(self.x.shape, bool)
        for side, half in (("e", self.x < CELL), ("s", self.y < CELL), ("w", self.x >= 0)):
            if piece.faces(side):
                inside &= half
        if piece.shape in CEILINGS:
            inside &= self.y <= _edge_row(CEILINGS[piece.shape], self.x)
        return inside

    def tiles(self, picture: Picture) -> list[Picture]:
        """Cut the finished strip into its tiles."""
        starts = range(MARGIN, picture.shape[1], WINDOW)
        return [picture[MARGIN:MARGIN + CELL, start:start + CELL] for start in starts]

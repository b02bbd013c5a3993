"""Scenery that goes in front of the hero, to hide a secret passage."""
from collections.abc import Iterator

import numpy as np

from pixels.masks import grow
from pixels.palette import Picture, table

from . import plants
from .collection import Prop, piece
from .forms import cells
from .ground import COLUMNS, ROWS, stonework
from .pieces import CELL
from .themes import Theme


def catalogue(theme: Theme) -> Iterator[Prop]:
    yield piece("cover", _false_rock(theme, COLUMNS), "front")
    yield piece("short_cover", _false_rock(theme, 4), "front")
    yield piece("creepers", _creepers(theme), "front")


def _false_rock(theme: Theme, columns: int) -> Picture:
    """The ground's own stones, left whole at the edges so that they melt into it.

    At the pattern's full width it joins on to itself.
    """
    pattern = stonework(theme)
    wall = cells(COLUMNS, ROWS)
    stones = pattern.stones
    # A stone's offsets count from its centre in rock, and from its top left in masonry.
    x, y = wall.x - stones.dx, wall.y - stones.dy
    inset_x, inset_y = (0, 0) if theme.masonry else (8, 6)
    whole = (y >= inset_y) & (y < wall.height - 7)
    inside = abs(wall.y - wall.height / 2 + 0.5) < 22
    if columns < COLUMNS:
        whole &= (x >= inset_x * 1.5) & (x <= (columns - 1) * CELL + inset_x / 2)
        inside &= abs(wall.x - columns * CELL / 2) < columns * CELL / 2 - 12
    wall.put(grow(whole & pattern.face) | inside, pattern.shades[0])
    return wall.pixels[:, :columns * CELL]


def _creepers(theme: Theme) -> Picture:
    """A curtain that joins on to itself, and shows a glimpse of what is behind it."""
    wall = cells(4, 3)
    shaded = table(f"{theme.leaves[1:]}>{theme.leaves[:-1]}")
    for x, length in ((2, 44), (7, 41), (13, 43), (18, 44), (23, 40), (29, 42)):
        wall.blit(shaded[plants.vines((length,), theme.leaves)], x + 8, 0)
    for x, length in ((0, 38), (5, 29), (10, 43), (16, 24), (21, 40), (26, 33)):
        wall.blit(plants.vines((length,), theme.leaves), x + 8, 0)
    curtain = cells(2, 3)
    for half in np.hsplit(wall.pixels, 2):
        curtain.blit(half)
    return curtain.pixels

"""What each island's package provides."""
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .collection import Prop
from .layers import Vista
from .themes import Theme
from .timber import Painter, shingles


@dataclass(frozen=True)
class Landmark:
    """A level's great prop, in one or more parts. Cells count from the first part's top left."""

    parts: list[tuple[Prop, int, int]]
    """Each with the column and row at which it goes."""
    floors: tuple[tuple[int, int, int], ...] = ()
    """The column, row and length of each run of cells whose top is drawn level, to stand on."""
    rings: tuple[tuple[int, int], ...] = ()
    """The cells in which a ring has something to hang from."""


@dataclass(frozen=True)
class Island:
    theme: Theme
    props: Callable[[Theme], Iterable[Prop]]
    vistas: dict[str, Callable[[], Vista]]
    """By the backdrop's name."""
    wall: Painter
    roof: Painter = shingles
    landmarks: tuple[Callable[[], Landmark], ...] = ()
    """Levels store tile ids, which follow from this order: only ever add at the end."""

"""The harbour's size and colours, and the things that it is made of."""
from dataclasses import dataclass, field
from pathlib import Path

from pixels.grids import read_grids
from pixels.palette import Picture, table

WIDTH, HEIGHT = 1216, 368
QUAY = 272
"""The row that everyone stands on."""
TIDE = 336
MIDDLE = WIDTH // 2
"""Where the sun sets, so that the walls which face this way are lit."""

DUSK = table("8GFLME9ZUDRdecjkJKopq>MKJKKJ~JRCBcdbi5IJnoo", "wNhg>NOv+")
"""What a shadow does to the colour that it falls on."""
DRY = table("GFEDCB765>KKJIHAKJI", "mnopq>ABCJK", "stuxyz8WX>IJJJKKMIJ")
"""What years without rain do."""

TRINKETS = read_grids(Path(__file__).with_name("trinkets.txt"))


@dataclass(frozen=True)
class Piece:
    """A picture, or the frames of one, with its top left at x, y. It is there `when` that holds."""

    name: str
    frames: list[Picture]
    x: int = 0
    y: int = 0
    when: str = ""
    frame_ms: int = 140


@dataclass(frozen=True)
class Thing:
    """An object in the map. One with no size is a point."""

    kind: str
    x: int
    y: int
    width: int = 0
    height: int = 0
    properties: dict[str, str | int] = field(default_factory=dict)
    when: str = ""

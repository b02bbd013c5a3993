"""What a backdrop is made of."""
from dataclasses import dataclass

from pixels.canvas import Canvas
from pixels.palette import Picture

from .scraps import SCRAPS

VIEW_WIDTH, VIEW_HEIGHT = 640, 360
WIDE = 960
"""A layer's width when what it shows must not be seen twice in one view."""
HEADROOM = 160
"""Rows of sky above the view, for tall levels."""
RISE = 0.04
"""The usual vertical parallax of the sky, and of all that lies on the horizon."""
SKY = (0.005, RISE)
TIMES = (0, 0.25, 0.5, 0.75)
"""The moments at which a layer of four frames is drawn."""


@dataclass(frozen=True)
class Layer:
    """Pictures that wrap sideways, with their top at the top of the view or `above` it."""

    name: str
    frames: list[Picture]
    parallax: tuple[float, float]
    drift: float = 0
    """Pixels a second."""
    ticks: int = 0
    """Ticks a frame."""
    above: int = 0
    """How many of its rows lie above the view until the camera climbs."""
    repeat_y: bool = False
    """Whether it also wraps up and down, as the wall of a room does."""
    climb: int = 0
    """If not 0, how far it sinks between the bottom of any level and its top."""


@dataclass(frozen=True)
class Vista:
    """Layers from back to front, and the colours above and below them."""

    top: str
    bottom: str
    layers: list[Layer]
    lightning: Layer | None = None


def flock(creature: str, places: tuple[tuple[int, int], ...],
          scraps: dict[str, Picture] = SCRAPS) -> list[Picture]:
    """The frames of a layer of fliers, each at its own point in the wingbeat."""
    beat = (0, 1, 2, 1)
    frames = []
    for frame in range(len(beat)):
        air = Canvas(VIEW_WIDTH * 3 // 2, VIEW_HEIGHT)
        for index, (x, y) in enumerate(places):
            pose = beat[(frame + index) % len(beat)]
            air.blit(scraps[f"{creature}{pose}"], x, y - pose // 2)
        frames.append(air.pixels)
    return frames

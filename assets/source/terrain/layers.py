"""What a backdrop is made of."""
from dataclasses import dataclass

from pixels.palette import Picture

VIEW_WIDTH, VIEW_HEIGHT = 640, 360


@dataclass(frozen=True)
class Layer:
    """Pictures that wrap sideways, with their top at the top of the view."""

    name: str
    frames: list[Picture]
    parallax: tuple[float, float]
    drift: float = 0
    """Pixels a second."""
    ticks: int = 0
    """Ticks a frame."""


@dataclass(frozen=True)
class Vista:
    """Layers from back to front, and the colours above and below them."""

    top: str
    bottom: str
    layers: list[Layer]
    lightning: Layer | None = None

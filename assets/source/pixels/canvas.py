"""A picture being drawn, with the coordinates from which its shapes are made."""
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .masks import Mask
from .palette import Picture, Swap
from .picture import mirrored, outlined, solid

Field = NDArray[np.float64]
Point = tuple[float, float]


def curve(start: Point, pull: Point, end: Point, count: int = 12) -> list[Point]:
    """Points along a quadratic Bezier curve."""
    t = np.linspace(0, 1, count)[:, None]
    points = (1 - t) ** 2 * np.array(start) + 2 * t * (1 - t) * np.array(pull)
    return [(x, y) for x, y in points + t * t * np.array(end)]


def _whole(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x), round(y)) for x, y in points]


class Canvas:
    """`pixels` is the picture; `x` and `y` hold every pixel's own column and row."""

    def __init__(self, width: int, height: int, fill: str = ".") -> None:
        self.width = width
        self.height = height
        self.pixels: Picture = np.full((height, width), ord(fill), np.uint8)
        self.y: NDArray[np.int64] = np.broadcast_to(np.arange(height)[:, None], (height, width))
        self.x: NDArray[np.int64] = np.broadcast_to(np.arange(width), (height, width))

    def blank(self) -> "Canvas":
        """A clear canvas of the same size."""
        return Canvas(self.width, self.height)

    # Shapes

    def solid(self) -> Mask:
        return solid(self.pixels)

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        columns, rows = self.x[:1], self.y[:, :1]
        return ((columns >= x) & (columns < x + width)) & ((rows >= y) & (rows < y + height))

    def oval(self, x: float, y: float, radius_x: float, radius_y: float | None = None) -> Mask:
        across = (self.x[:1] - x) / (radius_x + 0.4)
        down = (self.y[:, :1] - y) / ((radius_y or radius_x) + 0.4)
        return across ** 2 + down ** 2 <= 1

    def polygon(self, *points: Point) -> Mask:
        return self._drawn(lambda pen: pen.polygon(_whole(points), fill=1))

    def line(self, *points: Point, width: int = 1) -> Mask:
        return self._drawn(lambda pen: pen.line(_whole(points), fill=1, width=width))

    def ring(self, x: int, y: int, radius: int) -> Mask:
        corners = (x - radius, y - radius, x + radius, y + radius)
        return self._drawn(lambda pen: pen.ellipse(corners, outline=1))

    def _drawn(self, draw: Callable[[ImageDraw.ImageDraw], None]) -> Mask:
        image = Image.new("1", (self.width, self.height))
        draw(ImageDraw.Draw(image))
        return np.array(image)

    # Fields

    def noise(self, size_x: int, size_y: int, seed: int = 0) -> Field:
        """Smooth values from 0 to 1 with features about that size, wrapping at the canvas's edges.

        Use it to bend an edge, never to pick single pixels.
        """
        columns = max(round(self.width / size_x), 1)
        rows = max(round(self.height / size_y), 1)
        knots = np.random.default_rng(seed).random((rows, columns))
        column, across = np.divmod(self.x[0] * columns, self.width)
        row, down = np.divmod(self.y[:, 0] * rows, self.height)

        left, right = knots[:, column], knots[:, (column + 1) % columns]
        along = left + (right - left) * across / self.width
        upper, lower = along[row], along[(row + 1) % rows]
        return np.asarray(upper + (lower - upper) * down[:, None] / self.height)

    def falloff(self, x: float, y: float, squash: float = 1) -> Field:
        """Distance from a light, with a thin chequered seam wherever it is cut into bands."""
        distance = np.hypot(self.x - x, (self.y - y) * squash)
        return np.asarray(distance + (self.x + self.y) % 2 * 2.5)

    # Painting

    def put(self, mask: Mask, colour: str | Picture) -> None:
        """Fill a shape with one letter, or from a picture of the canvas's size."""
        self.pixels[mask] = ord(colour) if isinstance(colour, str) else colour[mask]

    def swap(self, mask: Mask, swap: Swap) -> None:
        self.pixels[mask] = swap[self.pixels[mask]]

    def outline(self, ink: str = "0") -> None:
        self.pixels = outlined(self.pixels, ink)

    def blit(self, picture: Picture, x: int = 0, y: int = 0) -> None:
        """Draw a picture with its top left at x, y. It may reach over any edge."""
        source = picture[max(-y, 0):max(self.height - y, 0), max(-x, 0):max(self.width - x, 0)]
        target = self.pixels[max(y, 0):, max(x, 0):][:source.shape[0], :source.shape[1]]
        target[solid(source)] = source[solid(source)]

    def stand(self, picture: Picture, x: int, y: int, flip: bool = False) -> None:
        """Draw a picture with the middle of its feet at x, y."""
        height, width = picture.shape
        self.blit(mirrored(picture) if flip else picture, x - width // 2, y - height)

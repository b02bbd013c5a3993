"""What the sprites share: their text grids, a stage to draw on, and turning without blur."""
from functools import cache
from pathlib import Path

import numpy as np

from pixels.canvas import Canvas, Field, Point
from pixels.grids import read_grids
from pixels.masks import Mask, grow, move, rim
from pixels.palette import CLEAR, Picture, ramp
from pixels.picture import has, solid

from .atlas import Frame

STAGE_SIZE = 160
TURN_DETAIL = 4
"""A picture is enlarged this many times before it is turned."""


@cache
def grids(name: str) -> dict[str, Picture]:
    return read_grids(Path(__file__).with_name("grids") / f"{name}.txt")


def doubled(picture: Picture) -> Picture:
    """Twice the size, with its diagonals smoothed (the Scale2x rule)."""
    result = picture.repeat(2, axis=0).repeat(2, axis=1)
    padded = np.pad(picture, 1, constant_values=CLEAR)
    for row, dy in enumerate((1, -1)):
        for column, dx in enumerate((1, -1)):
            beside, over = move(padded, dx, 0), move(padded, 0, dy)
            corner = (beside == over) & (beside != move(padded, 0, -dy))
            corner &= over != move(padded, -dx, 0)
            result[row::2, column::2] = np.where(corner, beside, padded)[1:-1, 1:-1]
    return result


def turned(frame: Frame, degrees: float) -> Frame:
    """Turned clockwise about its pivot."""
    large = np.pad(doubled(doubled(frame.picture)), 1, constant_values=CLEAR)
    reach = STAGE_SIZE // 2
    y, x = np.indices((STAGE_SIZE, STAGE_SIZE)) - reach + 0.5
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    column = np.round((x * cos + y * sin + frame.pivot[0]) * TURN_DETAIL + 1, 3).astype(int)
    row = np.round((y * cos - x * sin + frame.pivot[1]) * TURN_DETAIL + 1, 3).astype(int)
    picture = large[row.clip(0, large.shape[0] - 1), column.clip(0, large.shape[1] - 1)]
    return Frame(picture, (reach, reach)).trimmed()


def leaned(picture: Picture, top: int) -> Frame:
    """Sheared so that the top row moves `top` pixels right. The pivot is the old top left."""
    margin = abs(top)
    padded = np.pad(picture, ((0, 0), (margin, margin)), constant_values=CLEAR)
    shifts = np.linspace(top, 0, len(picture)).round().astype(int)
    return Frame(np.array([np.roll(row, by) for row, by in zip(padded, shifts)]), (margin, 0))


def bevel(mask: Mask, tones: str, shade: int = 1) -> Picture:
    """Three tones, dark to light, lit from the upper left. The dark rim is `shade` thick."""
    lit = rim(mask, 0, 1) | rim(mask, 1, 0)
    dim = rim(mask, 0, -shade) | rim(mask, -shade, 0)
    return ramp(tones, 1 + lit.astype(int) - dim)


class Stage(Canvas):
    """A canvas whose coordinates are measured from the pivot, so that up is negative."""

    def __init__(self) -> None:
        super().__init__(STAGE_SIZE, STAGE_SIZE)
        self.origin = STAGE_SIZE // 2
        self.x = self.x - self.origin
        self.y = self.y - self.origin

    def polygon(self, *points: Point) -> Mask:
        return super().polygon(*[(x + self.origin, y + self.origin) for x, y in points])

    def line(self, *points: Point, width: int = 1) -> Mask:
        return super().line(*[(x + self.origin, y + self.origin) for x, y in points], width=width)

    def ring(self, x: int, y: int, radius: int) -> Mask:
        return super().ring(x + self.origin, y + self.origin, radius)

    def distance(self, start: Point, end: Point) -> Field:
        """From every pixel to a line segment."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = self.x - start[0], self.y - start[1]
        along = np.clip((x * dx + y * dy) / max(dx * dx + dy * dy, 1e-6), 0, 1)
        return np.asarray(np.hypot(x - along * dx, y - along * dy))

    def place(self, part: Picture | Frame, x: float = 0, y: float = 0, ink: str = "") -> None:
        """Draw a picture by its top left, or a frame by its pivot.

        `ink` lines the part wherever it covers something, to keep the two apart.
        """
        frame = part if isinstance(part, Frame) else Frame(part)
        layer = self.blank()
        layer.blit(frame.picture, round(x) + self.origin - frame.pivot[0],
                   round(y) + self.origin - frame.pivot[1])
        self.cover(layer.solid(), layer.pixels, ink)

    def cover(self, mask: Mask, colour: str | Picture, ink: str = "") -> None:
        if ink:
            self.put(grow(mask) & self.solid(), ink)
        self.put(mask, colour)

    def frame(self, ink: str = "0") -> Frame:
        """What has been drawn, outlined once unless `ink` is empty."""
        picture = self.pixels.copy()
        if ink:
            picture[grow(solid(picture) & ~has(picture, ink)) & ~solid(picture)] = ord(ink)
        return Frame(picture, (self.origin, self.origin)).trimmed()


def layered(*frames: Frame) -> Frame:
    """Several frames as one, back to front, with their pivots together."""
    stage = Stage()
    for frame in frames:
        stage.place(frame)
    return stage.frame(ink="")


def flipped(frame: Frame) -> Frame:
    return Frame(frame.picture[:, ::-1], (frame.picture.shape[1] - frame.pivot[0], frame.pivot[1]))


def outlined(frame: Frame) -> Frame:
    stage = Stage()
    stage.place(frame)
    return stage.frame()

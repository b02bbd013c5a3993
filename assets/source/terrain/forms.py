"""Giving a silhouette its volume, under a sun in the upper left."""
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from pixels.canvas import Canvas, Field, Point
from pixels.masks import Mask, grow, move, rim
from pixels.palette import ramp

from .pieces import CELL, Numbers

SUN_SLANT = 0.4
"""How far a shadow goes across for each pixel that it goes down."""


def cells(columns: int, rows: int) -> Canvas:
    return Canvas(columns * CELL, rows * CELL)


def scatter(first: ArrayLike, second: ArrayLike) -> Numbers:
    """A number from 0 to 96 that looks random, for each pair: one for each brick or plank."""
    a, b = np.asarray(first, np.int64), np.asarray(second, np.int64)
    return np.asarray(((a * 73856093) ^ (b * 19349663) ^ (a * b * 8349)) // 64 % 97)


def arch(canvas: Canvas, x: int, y: int, width: int, height: int) -> Mask:
    """A round-headed opening that fills the box."""
    spring = y + width // 2
    head = canvas.oval(x + width / 2 - 0.5, spring, width / 2 - 0.4, width // 2)
    return (canvas.box(x, spring, width, height) | head) & (canvas.y < y + height)


def limb(canvas: Canvas, points: Sequence[Point], *radii: float) -> Mask:
    """A stroke with round ends, whose half-width passes through the radii along its length."""
    shape = np.zeros(canvas.pixels.shape, bool)
    path = np.array(points, float)
    travelled = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])
    steps = np.linspace(0, travelled[-1], int(travelled[-1]) + 2)
    sizes = np.interp(steps, np.linspace(0, travelled[-1], len(radii)), radii)
    xs, ys = (np.interp(steps, travelled, along) for along in path.T)
    for x, y, size in zip(xs, ys, sizes):
        near = np.s_[max(int(y - size), 0):max(int(y + size) + 2, 0),
                     max(int(x - size), 0):max(int(x + size) + 2, 0)]
        shape[near] |= (canvas.x[near] - x) ** 2 + (canvas.y[near] - y) ** 2 <= size * size
    return shape


def cast(shape: Mask, length: int) -> Mask:
    """A hard shadow: the shape smeared down the sun's ray."""
    shadow = shape.copy()
    for step in range(1, length + 1):
        shadow[step:] |= move(shape, round(step * SUN_SLANT), 0)[:-step]
    return shadow


def across(shape: Mask) -> Field:
    """Where each pixel lies in its row of the shape, from 0 at the left to 1 at the right."""
    x = np.arange(shape.shape[1])
    left = np.maximum.accumulate(np.where(shape, -1, x), axis=1)
    right = np.minimum.accumulate(np.where(shape, len(x), x)[:, ::-1], axis=1)[:, ::-1]
    return np.asarray((x - left - 0.5) / np.maximum(right - left - 1, 1))


def roundness(shape: Mask) -> Numbers:
    """The light on an upright cylinder, from 0 in its shadow to 3 on its highlight."""
    return np.array([2, 3, 2, 1, 0])[np.digitize(across(shape), (0.1, 0.32, 0.58, 0.82))]


def swell(shape: Mask, radius: int) -> Field:
    """The light on a cushion of that shape, from about -1 in shadow to 1 in the sun."""
    height = shape.astype(np.int64)
    span = 2 * radius + 1
    for _ in range(2):
        sums = np.cumsum(np.pad(height, ((radius + 1, radius), (0, 0)), "edge"), axis=0)
        height = (sums[span:] - sums[:-span]).T
    slope = move(height, -1, -1) - move(height, 1, 1) + move(height, 0, -1) - height
    return np.asarray(slope / span / 2.5)


def paint(canvas: Canvas, shape: Mask, tones: str, steps: ArrayLike) -> None:
    """Fill a shape from all tones but the first, which outlines it."""
    canvas.put(grow(shape), tones[0])
    canvas.put(shape, ramp(tones[1:], np.broadcast_to(steps, shape.shape)))


def mould(canvas: Canvas, shape: Mask, tones: str, radius: int = 3) -> None:
    """Paint something soft or worn, such as bone or cloth. Five tones."""
    paint(canvas, shape, tones, np.digitize(swell(shape, radius), (-0.62, -0.2, 0.35)))


def turn(canvas: Canvas, shape: Mask, tones: str) -> None:
    """Paint something turned on a lathe: a column, a pot or a dome. Five tones."""
    paint(canvas, shape, tones, roundness(shape))


def bevel(canvas: Canvas, shape: Mask, tones: str, edge: int = 1) -> None:
    """Paint something flat with a lit and a shaded edge. Four tones."""
    paint(canvas, shape, tones, 1 + rim(shape, 1, 1) - rim(shape, -edge, -edge))


def polar(canvas: Canvas, x: float, y: float, squash: float = 1) -> tuple[Field, Field]:
    """Each pixel's distance from a point, and its bearing in turns clockwise from the right."""
    dx, dy = canvas.x - x, (canvas.y - y) * squash
    return np.hypot(dx, dy), np.arctan2(dy, dx) / (2 * np.pi) % 1


def spoke(x: float, y: float, turns: float, reach: float) -> Point:
    """The point that far from x, y on a bearing."""
    return x + np.cos(turns * 2 * np.pi) * reach, y + np.sin(turns * 2 * np.pi) * reach


def sunburst(canvas: Canvas, x: float, y: float, radius: float, rays: int = 12) -> Mask:
    """The Admiral's device, a parching sun."""
    distance, bearing = polar(canvas, x, y)
    ray = abs(bearing * rays % 1 - 0.5) * 2
    flames = (distance > radius * 0.45 + 1.2) & (distance < radius * (0.52 + ray * 0.48))
    return np.asarray((distance < radius * 0.45) | flames)

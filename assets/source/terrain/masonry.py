"""Filling any shape with blocks, tiles or living rock, and wearing it down."""
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pixels.canvas import Canvas, Field
from pixels.masks import Mask, grow, move, rim, rounded, shrink
from pixels.palette import ramp

from .forms import across, paint, polar, scatter, swell
from .patterns import boulders
from .pieces import CELL, Numbers


@dataclass(frozen=True)
class Bond:
    """For each pixel: its offset in its block, the block's own number, and the block's centre."""

    dx: Numbers
    dy: Numbers
    number: Numbers
    x: Numbers
    y: Numbers

    def joints(self) -> Mask:
        return np.asarray((self.dx == 0) | (self.dy == 0))

    def whole(self, shape: Mask) -> Mask:
        """The blocks whose centres lie in the shape."""
        return np.asarray(shape[self.y, self.x])


def bond(canvas: Canvas, width: int, height: int) -> Bond:
    """Running bond, which wraps if the canvas is a whole number of blocks wide."""
    row, dy = np.divmod(canvas.y, height)
    along = canvas.x + row % 2 * (width // 2) + scatter(row, 5) % 3
    dx = along % width
    number = scatter(along // width % max(canvas.width // width, 1) + 3, row + 7)
    return Bond(dx, dy, number, (canvas.x - dx + width // 2).clip(0, canvas.width - 1),
                (canvas.y - dy + height // 2).clip(0, canvas.height - 1))


def blocks(canvas: Canvas, shape: Mask, tones: str, size: tuple[int, int] = (14, 8)) -> None:
    """Dressed stone that loses its joints in patches. Tones: joint, face, and two rarer faces."""
    stones = bond(canvas, *size)
    face = 1 + (stones.number % 7 == 0) + 2 * (stones.number % 7 == 1)
    canvas.put(shape, ramp(tones, face * ~(stones.joints() & (canvas.noise(22, 16, 4) > 0.3))))


def _lay(canvas: Canvas, shape: Mask, tones: str, light: Field, number: Numbers, top: Mask,
         joint: Mask) -> None:
    """Each stone is one tone, a little off its share of the light, with a glint on its top."""
    base = np.floor(light + (number % 7 - 3) * 0.11).clip(1, len(tones) - 2)
    glint = top & (number % 3 == 0) & (canvas.noise(5, 1, 2) > 0.3)
    sunk = joint & (canvas.noise(20, 13, 4) > 0.26)
    paint(canvas, shape, tones, np.where(sunk, base - 1, base + glint))


def coursed(canvas: Canvas, shape: Mask, tones: str, light: ArrayLike,
            size: tuple[int, int] = (16, 8)) -> None:
    """An outlined wall. `light` counts along the tones after the first, and shades whole stones."""
    stones = bond(canvas, *size)
    level = np.broadcast_to(np.asarray(light, float), shape.shape)[stones.y, stones.x]
    _lay(canvas, shape, tones, level, stones.number, stones.dy == 1, stones.joints())


def drum(canvas: Canvas, shape: Mask, tones: str, shade: ArrayLike = 0,
         size: tuple[int, int] = (15, 8)) -> None:
    """A round tower, whose stones narrow as they turn away. `shade` darkens it by that many."""
    radius = shape.sum(axis=1).max() / 2
    row, down = np.divmod(canvas.y, size[1])
    stagger = row % 2 / 2 + scatter(row, 3) % 3 / 9
    turned = np.arcsin((across(shape) * 2 - 1).clip(-1, 1) * 0.97)
    column = np.floor(turned * radius / size[0] + stagger).astype(np.int64)
    facing = np.cos((column + 0.5 - stagger) * size[0] / radius + 0.75).clip(0, 1)
    light = 1.2 + facing ** 1.5 * (len(tones) - 3.7) - np.asarray(shade)
    joint = (down == 0) | ((column != move(column, 1, 0)) & move(shape, 1, 0))
    _lay(canvas, shape, tones, light, scatter(column + 50, row + 7), down == 1, joint)


def voussoirs(canvas: Canvas, within: Mask, x: float, y: float, radius: float, tones: str,
              count: int = 19) -> None:
    """The ring of wedges over an arch that springs at x, y. Tones: joint, then two by turns."""
    distance, bearing = polar(canvas, x, y)
    wedge = bearing * 2 * count
    joint = (wedge % 1 < count / radius / 2.8) | (distance > radius - 1)
    canvas.put(within & (distance < radius) & (canvas.y < y),
               ramp(tones, ~joint * (1 + np.floor(wedge) % 2)))


def pantiles(canvas: Canvas, shape: Mask, tones: str) -> None:
    """Barrel tiles: ribs with a lit left side, over a scalloped eave. Four tones."""
    rib, row, number = canvas.x % 5, canvas.y % 5, scatter(canvas.x // 5, canvas.y // 5)
    lit = (rib == 1) | (number % 5 == 0) & (rib < 3)
    steps = np.where(rib == 4, number % 3 == 0, np.where(row == 4, 1, 2 + lit - (rib == 3)))
    canvas.put(shape & ~(rim(shape, 0, -1) & (rib % 4 == 0)), ramp(tones, steps))
    canvas.put(rim(shape, 0, 1), tones[3])


def crack(canvas: Canvas, x: int, y: int, bends: int) -> Mask:
    """A forked line that wanders down from x, y."""
    random = np.random.default_rng(x + y)
    points = [(x, y)]
    for bend in range(bends):
        x += (bend % 2 * 2 - 1) * int(random.integers(1, 4))
        y += int(random.integers(2, 6))
        points.append((x, y))
    x, y = points[bends // 2]
    return canvas.line(*points) | canvas.line((x, y), (x + 4, y + 1), (x + 6, y + 5))


def peel(canvas: Canvas, x: int, y: int, reach: int, rise: int, tones: str = "KM99L") -> None:
    """Fallen plaster, stepped by whole bricks. Tones: shadow, joint, two bricks, and the lip."""
    bricks = bond(canvas, 7, 4)
    spread = ((bricks.x - x) / reach) ** 2 + ((bricks.y - y) / rise) ** 2
    hole = rounded(spread < 0.7 + bricks.number % 5 * 0.14, 1)
    canvas.put(move(hole, 0, 1), tones[4])
    canvas.put(hole, ramp(tones, np.where(bricks.joints(), 1, 2 + (bricks.number % 3 == 0))))
    canvas.put(rim(hole, 1, 1), tones[0])


def crag(canvas: Canvas, shape: Mask, tones: str, seed: int, turf: str = "") -> Mask:
    """Weathered rock in leaning beds, which is softer than the ground. Five tones.

    Returns what it covered. `turf` is three tones for whatever faces the sky.
    """
    pattern = boulders("012345", 12, 8, (7, 9), seed)
    here = (canvas.y + canvas.x // 6) % (8 * CELL), canvas.x % (12 * CELL)
    number, face = pattern.stones.number[here], pattern.face[here]
    rock = rounded(np.where(number % 3 == 0, shrink(shape, 3), shape) & (face | shrink(shape)), 2)
    centre = ((canvas.y - pattern.stones.dy[here]).clip(0, canvas.height - 1),
              (canvas.x - pattern.stones.dx[here]).clip(0, canvas.width - 1))
    light = np.where(shape, 0.62 - across(shape) * 1.1 + swell(shape, 9) * 0.7, swell(shape, 9))
    base = 1 + np.digitize(light[centre] + number % 5 * 0.05, (-0.05, 0.42))
    steps = base + (rim(face, 1, 2) & (base > 1)) - (rim(face, -1, -2) & (base > 2))
    canvas.put(grow(rock), tones[0])
    canvas.put(rock, ramp(tones, np.where(face, steps, base - 1)))
    if turf:
        skyline = np.argmax(grow(rock), axis=0)
        under = canvas.y - skyline + 1
        hem = 5 + canvas.noise(3, 600, seed) * 4 + canvas.noise(17, 600, seed) * 5
        grass = grow(rock) & (under < hem - (skyline - skyline[rock.any(axis=0)].min()) / 3)
        canvas.put(grass, ramp(turf, 1 + (under < 3) - rim(grass, 0, -2)))
    return rock

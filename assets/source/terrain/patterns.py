"""Stonework that wraps at its edges.

Every stone belongs to one corner of the cell grid and stays inside the four cells round it. The
tiles on all sides of that corner agree on its depth, so the stone darkens as a whole.
"""
from dataclasses import dataclass

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, move, rim, rounded
from pixels.palette import Picture, ramp
from pixels.picture import tidied

from .pieces import CELL, Numbers


@dataclass(frozen=True)
class Stones:
    """For each pixel: its stone's number, and its offset from that stone's centre and corner."""

    number: Numbers
    dx: Numbers
    dy: Numbers
    corner_dx: Numbers
    corner_dy: Numbers


@dataclass(frozen=True)
class Pattern:
    stones: Stones
    face: Mask
    """False in the joints."""
    shades: list[Picture]
    """The pattern near the air, further in, and deep."""


def _wrapped(offset: Numbers, period: int) -> Numbers:
    return (offset + period // 2) % period - period // 2


def _near(centre: int, period: int) -> Numbers:
    """The rows or columns that a stone could reach."""
    return np.unique(np.arange(centre - 3 * CELL, centre + 3 * CELL) % period)


def _boulder_cells(width: int, height: int, across: int, down: int, seed: int) -> Stones:
    random = np.random.default_rng(seed)
    nearest = np.full((height, width), np.inf)
    fields = np.zeros((5, height, width), np.int64)
    size_x, size_y = width / across, height / down

    for row, column in np.ndindex(down, across):
        centre_x = round((column + row % 2 / 2 + random.uniform(-0.3, 0.3)) * size_x)
        centre_y = round((row + random.uniform(-0.36, 0.36)) * size_y)
        y, x = np.meshgrid(_near(centre_y, height), _near(centre_x, width), indexing="ij")
        dx, dy = _wrapped(x - centre_x, width), _wrapped(y - centre_y, height)
        corner_dx = dx + _wrapped(np.array(centre_x), CELL)
        corner_dy = dy + _wrapped(np.array(centre_y), CELL)
        tilted = dy + dx * random.uniform(-0.3, 0.3)
        distance = abs(dx / size_x) ** 2.4 + abs(tilted / size_y) ** 2.4
        distance *= random.uniform(0.6, 1.5)
        reach = np.maximum(abs(corner_dx + 0.5), abs(corner_dy + 0.5))
        distance += np.where(reach > CELL, 1000, 0)

        wins = distance < nearest[y, x]
        nearest[y[wins], x[wins]] = distance[wins]
        number = np.full_like(x, random.integers(1, 1_000_000))
        fields[:, y[wins], x[wins]] = np.array([number, dx, dy, corner_dx, corner_dy])[:, wins]
    return Stones(*fields)


def boulders(tones: str, columns: int, rows: int, count: tuple[int, int], seed: int) -> Pattern:
    """Rounded stones lit from the upper left, `count` of them across and down. Six tones."""
    stones = _boulder_cells(columns * CELL, rows * CELL, *count, seed)
    number, dx, dy = (np.pad(field, CELL, "wrap")
                      for field in (stones.number, stones.dx, stones.dy))
    # In a small pattern a stone meets its own copy, so joints go by position as well as number.
    same_as_left = (number == move(number, 1, 0)) & (dx == move(dx, 1, 0) + 1)
    face = rounded(same_as_left & (number == move(number, 0, 1)), 3)
    middle = np.s_[CELL:-CELL, CELL:-CELL]

    lit = rim(face, 0, 2) | rim(face, 1, 0) | (~move(face, 2, 4) & (dy < 0) & (dx < number % 7))
    dim = rim(face, -2, -2) | rim(face, 0, -3) | (dx + 2 * dy > 9 + number % 6)
    glint = rim(face, 0, 1) & (dx < 2) & ~dim
    chip = (number % 4 == 0) & (dy == abs(dx) // 3) & (abs(dx + 1) < 4)

    shades = []
    for base in (3 - (number % 5 < 2), 2 - (number % 3 == 1), np.ones_like(number)):
        modelled = base + (lit & ~dim) - dim - chip + (glint & (base == 3))
        flat = base + (glint & (number % 3 == 0))
        steps = np.where(face, np.where(base > 1, modelled, flat), base > 2)
        shades.append(tidied(ramp(tones, steps))[middle])
    return Pattern(stones, face[middle], shades)


def _courses(canvas: Canvas, width: int, height: int, seed: int) -> tuple[Stones, Numbers]:
    """Staggered blocks, some split in two, and each one's width. Offsets are from its top left."""
    row = canvas.y // height
    along = (canvas.x + row % 2 * width // 2 + row * 5 % 3 * 2) % canvas.width
    numbers = np.random.default_rng(seed).integers(0, 1000, canvas.x.shape)
    number = numbers[row, along // width]
    span = np.where(number % 5 == 0, width // 2, width)
    dx, dy = along % span, canvas.y % height
    from_x, from_y = dx - span // 2, dy - height // 2
    corner_dx = from_x + _wrapped(canvas.x - from_x, CELL)
    corner_dy = from_y + _wrapped(canvas.y - from_y, CELL)
    return Stones(number, dx, dy, corner_dx, corner_dy), span


def ashlar(tones: str, depths: str, columns: int, rows: int, seed: int) -> Pattern:
    """Big blocks, each one flat tone with a lit top and a dark foot."""
    stones, span = _courses(Canvas(columns * CELL, rows * CELL), CELL, 8, seed)
    number, x, y = stones.number, stones.dx, stones.dy
    lit = (y == 0) & (x < span - 2 - number % 6) | (x == 0) & (y < 3)
    dim = (y == 6) | (x == span - 2) | (y == 2 + number % 3) & (abs(x - number % 13) < 2)
    joint = (y == 7) | (x == span - 1)
    nick = ((x == 0) | (x == span - 2)) & (y == 0) & (number % 2 == 0)

    shades = []
    for base in (3 - (number % 7 < 3), 2 - (number % 3 == 1), np.ones_like(number)):
        block = base + lit - (dim & (base > 1))
        picture = ramp(tones, np.where(joint | nick, base > 2, block))
        picture[(base == 1) & lit & ~joint & ~nick] = ord(depths[2])
        shades.append(picture)
    return Pattern(stones, ~joint, shades)


def bricks(tones: str, columns: int, rows: int, courses: int, seed: int) -> Pattern:
    """Long, thin bricks in running bond, with a streak of sun along the top of each. Six tones."""
    y, x = np.indices((rows * CELL, columns * CELL))
    row = y * courses // (rows * CELL)
    dy = y + -row * rows * CELL // courses
    along = (x + row % 2 * 8 + row * 5 % 3 + 3) % (columns * CELL)
    dx = along % CELL
    number = np.random.default_rng(seed).integers(0, 1000, (courses, columns))[row, along // CELL]
    corner_dx = dx - 8 + _wrapped(x - dx + 8, CELL)
    corner_dy = dy - 3 + _wrapped(y - dy + 3, CELL)
    joint = (dx == 0) | (dy == 0)

    shades = []
    for base in (3 - (number % 4 == 0) + (number % 11 == 1), 2 + (number % 7 == 1),
                 np.ones_like(number)):
        streak = (dy == 1) & (dx < 6 + number % 9) & (base > 2)
        shades.append(ramp(tones, np.where(joint, base - 2, base + streak)))
    return Pattern(Stones(number, dx, dy, corner_dx, corner_dy), ~joint, shades)


def brickwork(tones: str, width: int, height: int, seed: int) -> Picture:
    """Small, quiet bricks for back walls, which lose their joints in patches. Five tones."""
    canvas = Canvas(width, height)
    stones, span = _courses(canvas, 12, 6, seed)
    number, x, y = stones.number, stones.dx, stones.dy
    lit = ((y == 0) & (x < span - 2 - number % 6) | (x == 0) & (y < 3)) & (number % 3 == 0)
    joint = ((y == 5) | (x == span - 1)) & (canvas.noise(22, 12, seed) > 0.36)
    return ramp(tones, np.where(joint, 1, 2 - (number % 11 == 0) + lit))

"""Shapes as boolean masks. Form comes from comparing a silhouette with shifted copies of itself."""
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Cell = TypeVar("Cell", bound=np.generic)


def move(cells: NDArray[Cell], dx: int, dy: int) -> NDArray[Cell]:
    """Shift a mask or a picture right and down, repeating its edge into the gap."""
    return _move_down(_move_down(cells, dy).T, dx).T


def _move_down(cells: NDArray[Cell], rows: int) -> NDArray[Cell]:
    moved = np.empty_like(cells)
    gap = min(abs(rows), len(cells))
    kept = len(cells) - gap
    if rows >= 0:
        moved[:gap], moved[gap:] = cells[0], cells[:kept]
    else:
        moved[:kept], moved[kept:] = cells[gap:], cells[-1]
    return moved


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The edge that faces away from (dx, dy), that thick: rim(mask, 0, 1) is the top row."""
    return mask & ~move(mask, dx, dy)


def grow(mask: Mask, steps: int = 1) -> Mask:
    """Spread up, down, left and right."""
    for _ in range(steps):
        mask = mask | move(mask, 1, 0) | move(mask, -1, 0) | move(mask, 0, 1) | move(mask, 0, -1)
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def rounded(mask: Mask, radius: int) -> Mask:
    """Take off the outer corners, and anything thinner than twice the radius."""
    return grow(shrink(mask, radius), radius)


def below(mask: Mask, limit: int) -> NDArray[np.int64]:
    """How far each pixel lies under the shape's top, up to `limit`: 1 on the top row."""
    rows = np.arange(len(mask))[:, None]
    last_gap = np.maximum.accumulate(np.where(mask, -limit, rows), axis=0)
    return np.asarray(np.minimum(rows - last_gap, limit))


def depth(mask: Mask, limit: int) -> NDArray[np.int64]:
    """Steps from each pixel to the outside, up to `limit`."""
    steps = np.zeros(mask.shape, np.int64)
    for step in range(limit):
        steps += mask
        if step % 2:
            mask = shrink(mask)
        else:
            for shifted in [move(mask, dx, dy) for dx in (-1, 1) for dy in (-1, 1)]:
                mask = mask & shifted
    return steps

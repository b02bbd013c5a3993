"""What hangs on the fort's walls and stands about its yards."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, grow, rim
from pixels.palette import DARK, Picture, ramp, table
from pixels.picture import inked

from .carpentry import beam
from .patterns import brickwork
from .scraps import SCRAPS


def _arch(canvas: Canvas, x: int, spring: int, reach: int, height: int) -> Mask:
    return canvas.box(x - reach, spring, 2 * reach + 1, height) | (
        canvas.oval(x, spring, reach) & (canvas.y < spring))


def window(lit: bool) -> Picture:
    """A lit one warms the bricks round it."""
    wall = Canvas(48, 48)
    x, y = 24, 19
    if lit:
        wall.put(wall.falloff(x, y + 5) < 21, brickwork("AAHII", 48, 48, seed=1))
    glass = _arch(wall, x, y, 5, 13)
    wall.put(grow(glass, 3), ramp("HIJ" if lit else "234", (wall.y % 4 > 0) * (1 + (wall.x < x))))
    wall.put(grow(glass), "0")
    wall.put(glass, ramp("xyz" if lit else "112", (wall.y - y + 5) / 6 - rim(glass, 1, 1)))
    wall.put(glass & ((wall.x == x) | np.isin(wall.y, (y + 1, y + 7))), "C" if lit else "0")
    wall.put(wall.box(x - 9, y + 14, 19, 3), ramp("KIA" if lit else "431", wall.y - y - 14))
    return wall.pixels


def arrow_slit() -> Picture:
    wall = Canvas(16, 32)
    slit = wall.box(7, 6, 2, 20) | wall.box(4, 12, 8, 2)
    wall.put(grow(slit, 2), ramp("23", wall.y % 5 > 0))
    wall.put(slit, "0")
    return wall.pixels


def banner() -> Picture:
    """The Admiral's anchor on wine red."""
    wall = Canvas(24, 48)
    x = 12
    cloth = wall.polygon((x - 7, 2), (x + 7, 2), (x + 8, 46), (x + 1, 40), (x - 6, 46))
    wall.put(grow(cloth), "0")
    wall.put(cloth, ramp("Ars", 1 + (wall.x - x < -3) * (wall.y > 7) - (wall.x - x == 5)))
    flukes = wall.ring(x, 22, 4) & (wall.y > 22)
    wall.put(wall.box(x, 13, 1, 14) | wall.box(x - 2, 16, 5, 1) | flukes, "D")
    wall.put(wall.box(x - 10, 1, 21, 2), ramp("CA", wall.y - 1))
    return wall.pixels


def _doorway(wall: Canvas, x: int, spring: int, reach: int) -> Mask:
    """Draw a ring of wedge-shaped stones, and return the opening."""
    opening = _arch(wall, x, spring, reach, wall.height)
    surround = grow(opening, 5)
    turn = np.arctan2(np.minimum(wall.y - spring, 0), wall.x - x)
    stone = np.where(wall.y < spring, turn * 3.5 % 1 > 0.15, wall.y % 8 > 0)
    wall.put(surround, ramp("134", stone * (1 + rim(surround, 1, 1))))
    wall.put(grow(opening), "0")
    return opening


def door() -> Picture:
    wall = Canvas(48, 48)
    leaf = _doorway(wall, 24, 21, 14)
    wall.put(leaf, ramp("ABC", (wall.x % 6 > 0) * (1 + (wall.x % 6 == 1)) * ~rim(leaf, 2, 4)))
    wall.put(leaf & np.isin(wall.y, (21, 22, 39, 40)), ramp("24", wall.x % 6 == 3))
    wall.put(wall.ring(32, 31, 2), "D")
    return wall.pixels


def grating() -> Picture:
    wall = Canvas(48, 48)
    opening = _doorway(wall, 24, 24, 12)
    wall.put(opening, ramp("01", (wall.x % 6 == 0) | (wall.y % 9 == 0)))
    return wall.pixels


def corbels() -> Picture:
    """One cell of the brackets that carry an overhang."""
    wall = Canvas(16, 12)
    wall.put(wall.y < 4, "1")
    wall.put(wall.polygon((4, 0), (11, 0), (11, 10), (8, 10)), ramp("432", (wall.x - 4) / 3))
    return wall.pixels


def chimney() -> Picture:
    stack = Canvas(18, 26)
    stack.put(stack.box(2, 2, 14, 24), brickwork("01233", 24, 26, seed=4)[:, :18])
    stack.put(stack.box(2, 2, 1, 24), "3")
    stack.put(stack.box(0, 0, 18, 3), ramp("431", stack.y))
    return stack.pixels


def pennant(time: float) -> Picture:
    sky = Canvas(80, 48)
    out = 39 - sky.x
    turn = out / 5 - 2 * np.pi * time
    middle = 8 + out * 0.08 + np.sin(turn) * out.clip(0, 20) / 10
    sky.put((out >= 0) & (abs(sky.y - middle) < 5.5 - out / 7), ramp("rs", np.cos(turn) > 0))
    sky.put(sky.box(40, 1, 2, 47), ramp("53", sky.x - 40))
    return sky.pixels


def chain(links: int) -> Picture:
    return np.tile(SCRAPS["link"], (links, 1))


def lamp_post() -> Picture:
    yard = Canvas(80, 64)
    beam(yard, (40, 30), (58, 10), width=3)
    beam(yard, (40, 2), (40, 66), width=4)
    beam(yard, (32, 9), (70, 8), width=4)
    yard.put(yard.box(66, 11, 1, 8), "D")
    yard.stand(inked(SCRAPS["lamp"]), 66, 28)
    return yard.pixels


def stores(*stack: tuple[str, int, int]) -> Picture:
    """Goods by name, x and height, in shadow so that they do not look solid."""
    heap = Canvas(48, 32)
    for name, x, rise in stack:
        heap.stand(inked(table("0>A")[DARK[SCRAPS[name]]], "A"), x, heap.height + 1 - rise)
    return heap.pixels


def fence() -> Picture:
    yard = Canvas(48, 16)
    beam(yard, (3, 8), (44, 10), width=2)
    for x, top, lean in ((7, 3, -1), (23, 2, 0), (39, 5, 2)):
        beam(yard, (x + lean, top), (x, 18), width=3)
    return yard.pixels

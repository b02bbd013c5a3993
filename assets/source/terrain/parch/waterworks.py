"""The Admiral's aqueducts, tanks and pipes."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, grow, move, rim
from pixels.palette import SHADE, Picture, ramp, table

from ..carpentry import beam
from ..forms import arch, bevel, cast, cells, limb, paint, polar, roundness, swell, turn
from ..masonry import blocks, bond, crack, voussoirs
from ..pieces import CELL
from .market import BLEACHED_WOOD, padlock

SPAN = 7
"""Cells from one pier to the next."""
PIER, REVEAL = 25, 7
"""The widths of a pier's face and of its shaded side."""
LIMESTONE = "MLG8"
COPPER = "56+vg"
DULL_BRASS = "JKEFG"


def arches(sky: Canvas, wall: Mask, top: int, span: int = SPAN * CELL, left: int = 0) -> None:
    """Pierce a wall with a row of arches, the first pier's shaded side starting at `left`."""
    width = span - PIER
    spring = top + 16 + width // 2
    starts = range(left + REVEAL + PIER - span, sky.width, span)
    holes = np.any([arch(sky, x, top + 16, width, sky.height) for x in starts], axis=0)
    body = wall & ~holes
    reveal = (np.roll(body, -REVEAL, axis=1) | move(body, -4, 3)) & holes & wall
    sky.put(reveal, ramp("ON", (sky.y % 8 == 0) & (sky.y > spring)))
    blocks(sky, body, LIMESTONE)
    for x in starts:
        voussoirs(sky, body, x + width / 2 - 0.5, spring, width / 2 + 9, "M9L", width // 9 * 2 + 1)
    sky.put(rim(body, -2, 0) & (sky.y > spring), "M")
    impost = wall & ((sky.x - left - REVEAL + 2) % span < PIER + 2) & ((sky.y - spring) // 4 == 0)
    sky.swap(cast(impost, 6) & body, SHADE)
    sky.put(impost, ramp("8LLM", sky.y - spring))
    sky.swap(body & (sky.y < top + 9), table("MLG89>ONNNO"))


def span(broken: str = "") -> Picture:
    """A pier's head and the arch on its right. `broken` is the side that has fallen, if any."""
    sky = cells(SPAN, 5)
    stones = bond(sky, 14, 8)
    standing = {"": sky.x >= 0, "right": stones.x < 72 - stones.y * 0.6,
                "left": stones.x > 76 + stones.y * 0.5}[broken]
    arches(sky, standing, 0)
    return sky.pixels


def pier() -> Picture:
    sky = cells(2, 4)
    sky.put(sky.x < REVEAL, ramp("ON", sky.y % 8 == 0))
    blocks(sky, sky.x >= REVEAL, LIMESTONE, (16, 8))
    sky.put(sky.x > 29, "M")
    sky.put(crack(sky, 17, 22, 6), "K")
    return sky.pixels


def channel(sky: Canvas, wall: Mask) -> None:
    """The far wall of a conduit."""
    joints = bond(sky, 14, 4).joints()
    sky.put(wall, ramp("8LONO", np.select(
        [rim(wall, 0, 1), rim(wall, 0, 3), rim(wall, 0, 5), joints], [0, 1, 2, 4], 3)))


def conduit() -> Picture:
    sky = cells(SPAN, 1)
    channel(sky, sky.y >= 4 + 4 * (abs(sky.x - 63) < 14))
    return sky.pixels


def tank(height: int) -> Picture:
    """Chained and padlocked, on a trestle. Paler than the cistern, which can be broken."""
    yard = Canvas(5 * CELL, height)
    for ends in (((20, 50), (60, height)), ((60, 50), (20, height))):
        beam(yard, *ends, width=1, tones=BLEACHED_WOOD)
    for x, foot in ((20, 16), (60, 64)):
        beam(yard, (x, 48), (foot, height + 2), width=3, tones=BLEACHED_WOOD)
    turn(yard, yard.polygon((13, 14), (40, 2), (67, 14)), "JK9SG")
    drum = yard.box(15, 16, 51, 34)
    paint(yard, drum, "PONw8", roundness(drum) - (yard.x % 6 == 0) - (yard.y < 19))
    for y in (20, 46):
        turn(yard, yard.box(14, y, 53, 2), DULL_BRASS)
    chain = yard.line(*curve((15, 24), (40, 38), (65, 24)), width=2)
    yard.put(chain, ramp("P6", yard.x % 3 > 0))
    yard.stand(padlock().repeat(2, axis=0).repeat(2, axis=1), 40, 44)
    return yard.pixels


def pipe(canvas: Canvas, *points: Point, radius: float = 3.6) -> None:
    tube = limb(canvas, points, radius)
    paint(canvas, tube, COPPER, np.digitize(swell(tube, round(radius * 0.6)), (-0.35, 0.1, 0.6)))


def straight_pipe() -> Picture:
    wall = cells(2, 1)
    pipe(wall, (-8, 7.5), (40, 7.5))
    bevel(wall, wall.box(14, 2, 4, 12), "5+vg")
    return wall.pixels


def elbow(right: bool, down: bool) -> Picture:
    """Joins the cell to its right or left with the one below or above."""
    wall = cells(1, 1)
    x, y = 20 if right else -5, 20 if down else -5
    pipe(wall, *curve((x, 7.5), (5 if right else 10, 5 if down else 10), (7.5, y)))
    return wall.pixels


def handwheel(canvas: Canvas, x: float, y: float, radius: int, tones: str) -> None:
    """Four tones."""
    distance, bearing = polar(canvas, x, y)
    thick = 1 + radius / 8
    spokes = abs(np.sin(bearing * 6 * np.pi)) * distance < thick * 1.9
    wheel = (distance < radius) & ((distance > radius - thick) | spokes)
    canvas.put(grow(wheel), tones[0])
    canvas.put(wheel, ramp(tones, 2 + rim(wheel, 1, 1) - (rim(wheel, -1, -1) & (radius > 9))))


def stopcock() -> Picture:
    """A length of pipe, with its wheel locked."""
    wall = cells(2, 2)
    pipe(wall, (-8, 7.5), (40, 7.5))
    handwheel(wall, 15.5, 7.5, 7, "I~=9")
    wall.blit(padlock(), 12, 13)
    return wall.pixels

"""What rings hang from. Each has an iron eye at its tip, and the ring goes in the cell below."""
from collections.abc import Iterator

from pixels.canvas import Canvas, curve
from pixels.masks import grow, rim
from pixels.palette import Picture, ramp
from pixels.picture import mirrored

from . import plants
from .carpentry import beam, rope
from .collection import Prop
from .forms import bevel, cells, limb, mould
from .pieces import CELL
from .themes import Theme

IRON = "1345"


def catalogue(theme: Theme) -> Iterator[Prop]:
    for reach in (2, 4, 6):
        yield Prop(f"yardarm_{reach}", _yardarm(reach), "wall", layer="middle", anchor=(reach, 1))
    for reach in (2, 4, 6):
        yield from _pair("crane", reach, _crane(reach), 4)
        yield from _pair("bough", reach, _bough(reach, theme), 1, root=1)
    for reach in (1, 2):
        yield from _pair("iron", reach, _iron(reach), 0)
    yield Prop("links", _links(), "ceiling", layer="middle", anchor=(0, 0))


def eye(canvas: Canvas, column: int, row: int, drop: int = 7) -> None:
    """A shackle `drop` pixels long, down to the top of the cell in which a ring goes."""
    x, y = column * CELL + 7, row * CELL
    canvas.put(canvas.box(x - 1, y - drop, 4, drop), IRON[0])
    canvas.put(canvas.box(x, y - drop, 2, drop), ramp("5345", canvas.x - x + canvas.y % 4 // 2 * 2))
    bevel(canvas, canvas.box(x - 2, y - drop - 1, 6, 2), IRON)


def _pair(kind: str, reach: int, picture: Picture, row: int, root: int = 0) -> Iterator[Prop]:
    """Reaching right as drawn, and left. The cell that is placed is the root."""
    last = picture.shape[1] // CELL - 1
    yield Prop(f"{kind}_right_{reach}", picture, "wall", layer="middle", anchor=(root, row))
    yield Prop(f"{kind}_left_{reach}", mirrored(picture), "wall", layer="middle",
               anchor=(last - root, row))


def _yardarm(reach: int) -> Picture:
    """A spar slung across a mast, with an eye at each end."""
    sky = cells(2 * reach + 1, 2)
    middle, end = sky.width // 2, sky.width - 3
    sky.put(sky.line((8, 21), (middle, 1), (end - 6, 21)), "B")
    spar = limb(sky, ((2, 22.5), (end, 22.5)), 1.2, 2.8, 1.2)
    bevel(sky, spar, "ABCD")
    for x in (middle - 3, middle, middle + 3):
        rope(sky, (x - 1, 26), (x + 1, 19))
    for column in (0, 2 * reach):
        eye(sky, column, 2)
    return sky.pixels


def _crane(reach: int) -> Picture:
    """A post that stands on a floor, with a jib four cells up."""
    quay = cells(reach + 1, 5)
    tip = reach * CELL + 8
    beam(quay, (8, 46), (min(tip - 10, 52), 9), width=3, tones="AABBC")
    beam(quay, (1, 8), (tip + 5, 8), width=4)
    beam(quay, (8, 2), (8, 84), width=6)
    quay.put(quay.line(*curve((12, 60), (tip / 2, 40), (tip - 4, 12))), "B")
    for y in (7, 44, 74):
        bevel(quay, quay.box(5, y, 8, 2), IRON)
    winch = quay.oval(8, 61, 6) & ~quay.oval(8, 61, 4)
    winch |= quay.box(3, 61, 11, 1) | quay.box(8, 56, 1, 11)
    bevel(quay, winch, "ACDE")
    eye(quay, reach, 1)
    return quay.pixels


def _bough(reach: int, theme: Theme) -> Picture:
    """A branch that grows out of its first cell. In Parch its leaves are dead."""
    air = cells(reach + 3, 3)
    tip = (reach + 1) * CELL + 8
    wood = limb(air, curve((13, 27), (tip * 0.4, 17), (tip * 0.65, 22))
                + curve((tip * 0.65, 22), (tip * 0.9, 28), (tip + 12, 18)), 5.5, 3, 2.4, 1.2)
    twigs = [(round(CELL + (tip - CELL) * share), 11 + index % 2 * 2) for index, share in
             enumerate((0.55, 0.22, 0.85)[:reach // 2])]
    for x, y in twigs:
        wood |= limb(air, curve((x - 6, 26), (x - 4, 16), (x + 3, y - 2)), 2, 1)
    mould(air, wood, "ABBCD", 2)
    air.put(rim(wood, 0, 2) & (air.noise(9, 9, reach) > 0.5), theme.leaves[2])
    for x, y in (*twigs, (tip + 9, 19)):
        air.stand(plants.bush(13, 7, theme.leaves[1:], x), x + 2, y + 1)
        tuft = air.oval(x + 2, y, 10, 3) & (air.y >= y) & ((air.x + air.y) % 4 > 0)
        air.put(tuft, theme.leaves[1])
    eye(air, reach + 1, 2)
    return air.pixels


def _iron(reach: int) -> Picture:
    """A smith's scrolled bracket, from a wall on its left."""
    wall = cells(reach + 1, 2)
    tip = reach * CELL + 8
    scroll = wall.line(*curve((2, 27), (4, 12), (tip - 6, 9)))
    scroll |= wall.ring(6, 13, 3) | wall.ring(tip + 3, 4, 2)
    wall.put(grow(scroll) & ~wall.oval(6, 13, 1), IRON[0])
    wall.put(scroll, "4")
    bevel(wall, wall.box(0, 7, tip + 4, 2) | wall.box(0, 3, 2, 27), IRON)
    eye(wall, reach, 1)
    return wall.pixels


def _links() -> Picture:
    """One cell of chain."""
    air = cells(1, 1)
    down, out = air.y % 8, abs(air.x - 7.5)
    air.put((out < 3) & (down > 0) & (down < 7) | (out < 2), IRON[0])
    air.put((out == 1.5) & (down > 0) & (down < 7), ramp("54", air.x > 7))
    air.put((out < 1) & ((down < 2) | (down > 5)), ramp("64", air.x > 7))
    return air.pixels

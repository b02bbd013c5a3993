"""The fittings of the Bank of Water: cool marble and dull gold."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, grow, rim, shrink
from pixels.palette import Picture, ramp

from ..forms import arch, bevel, cells, paint, roundness, sunburst, turn
from .scraps import SCRAPS
from .waterworks import DULL_BRASS


def veined(canvas: Canvas, shape: Mask, tones: str = "67") -> None:
    """Marble. Tones: the veins, then the stone."""
    flow = np.floor(canvas.noise(24, 32, 3) * 2.2 + (canvas.x + canvas.y) / 32).astype(int) % 2
    vein = (flow != np.roll(flow, 1, axis=1)) & (canvas.noise(12, 16, 8) > 0.42)
    canvas.put(shape, ramp(tones, ~vein))


def panel() -> Picture:
    """A slab of wall that joins on to itself on every side."""
    wall = cells(4, 4)
    veined(wall, wall.x >= 0, "w7")
    field = wall.box(7, 7, 50, 50)
    veined(wall, field, "76")
    wall.put(rim(field, 1, 1), "5")
    wall.put(rim(grow(field), -1, -1), "8")
    wall.put(grow(field, 4) & ~grow(field, 3), "F")
    wall.put((wall.x == 0) | (wall.y == 0), "6")
    return wall.pixels


def column(hall: Canvas, x: int, top: int, foot: int, reach: int = 9) -> None:
    shaft = hall.box(x - reach, top, 2 * reach, foot - top)
    paint(hall, shaft, "556778", roundness(shaft) + ((hall.x - x) % 4 > 0))
    turn(hall, hall.box(x - reach - 2, foot - 9, 2 * reach + 4, 3), DULL_BRASS)
    bevel(hall, hall.box(x - reach - 5, foot - 5, 2 * reach + 10, 5), "5678")
    bell = hall.polygon((x - reach - 3, top + 4), (x + reach + 2, top + 4),
                        (x + reach - 1, top + 13), (x - reach, top + 13))
    paint(hall, bell, DULL_BRASS, roundness(bell) - ((hall.x + hall.y // 5 * 2) % 4 == 0))
    for side in (-1, 1):
        scroll = x - 0.5 + side * (reach + 2)
        bevel(hall, hall.oval(scroll, top + 7, 2.5), "JEFG")
        hall.put(hall.oval(scroll, top + 7, 0.5), "J")
    bevel(hall, hall.box(x - reach - 5, top, 2 * reach + 10, 3), "5678")


def column_part(index: int) -> Picture:
    """The capital, one cell of the shaft, or the base."""
    hall = cells(2, 3)
    column(hall, 16, 0, 48)
    return np.vsplit(hall.pixels, 3)[index]


def counter() -> Picture:
    """A teller's window, which joins on to the next."""
    hall = cells(3, 3)
    grille = hall.box(0, 6, 48, 24) & ((hall.x % 4 == 2) | np.isin(hall.y, (6, 11)))
    hatch = arch(hall, 15, 13, 18, 18)
    hall.put(grille & ~hatch | grow(hatch) & ~hatch, ramp("EK", hall.y % 8 < 2))
    hall.put(hall.box(0, 3, 48, 3) & (hall.x % 4 == 2), "F")
    hall.stand(SCRAPS["bottle"], 24, 30)
    veined(hall, hall.y >= 30, "65")
    field = hall.box(5, 36, 38, 9)
    hall.put(field, ramp("34", ~rim(field, 1, 1)))
    hall.put(hall.oval(23.5, 40, 2), "E")
    hall.put((hall.y >= 30) & (hall.y < 34), ramp("8764", hall.y - 30))
    return hall.pixels


def deposits() -> Picture:
    """A niche of other people's water."""
    hall = cells(3, 4)
    niche = arch(hall, 6, 4, 36, 58)
    bevel(hall, grow(niche, 3), "5678")
    hall.put(niche, ramp("34", ~rim(niche, 3, 5)))
    for y in (24, 36, 48, 60):
        for x in range(12, 38, 8):
            if (x * 3 + y) % 7:
                hall.stand(SCRAPS["bottle"], x, y)
        hall.put(niche & (hall.y // 2 == y // 2), ramp("EJ", hall.y % 2))
    return hall.pixels


def strongboxes() -> Picture:
    """A wall of small locked doors, which joins on to itself."""
    hall = cells(2, 2)
    doors = (hall.x % 16 > 0) & (hall.y % 8 > 0)
    hall.put(hall.x >= 0, ramp("3456", doors * (2 + rim(doors, 1, 1) - rim(doors, -1, -1))))
    hall.put((hall.x % 16 // 2 == 4) & (hall.y % 8 // 2 == 2), ramp("FK", hall.y % 2))
    return hall.pixels


def chandelier() -> Picture:
    hall = cells(3, 3)
    arms = hall.box(23, 0, 2, 34) | hall.oval(23.5, 30, 3, 4)
    for x in (4, 14, 33, 43):
        arms |= hall.line(*curve((23.5, 30), (x, 42), (x, 26)), width=2) | hall.box(x - 2, 25, 5, 2)
    hall.put(arms, ramp("KEF", 1 + rim(arms, 1, 0) - rim(arms, 0, -1)))
    for x in (4, 14, 33, 43):
        hall.put(hall.box(x, 17, 2, 8), ramp("zy8", (hall.y - 16) / 2))
        hall.put(hall.oval(x + (24 - x) / 5, 41, 0.6, 2), "l")
    return hall.pixels


def banner() -> Picture:
    wall = cells(3, 4)
    cloth = wall.polygon((13, 2), (34, 2), (34, 52), (24, 62), (23, 62), (13, 52))
    wall.put(cloth, ramp("PI~", 2 - (wall.x % 8 == 7) - rim(cloth, -2, 0)))
    wall.put(shrink(cloth, 2) & ~shrink(cloth, 3) & (wall.y > 40), "F")
    wall.put(sunburst(wall, 23.5, 24, 10), "F")
    bevel(wall, wall.box(10, 1, 28, 2), "JKEF")
    return wall.pixels

"""Gears, chains, bells and straps. Tones run from the outline to the highlight."""
import numpy as np

from pixels.canvas import Canvas, Point
from pixels.masks import Mask, grow, move, rim
from pixels.palette import ramp

from .forms import across, bevel, limb, mould, paint, polar

IRON = "02345"
BRASS = "ABCDE"
BRONZE = "A[BCDEFG"
# A bell's half-width, as a share of its mouth's, from its crown down.
BELL = ((0, 0.03, 0.08, 0.16, 0.45, 0.65, 0.8, 0.9, 0.96, 1),
        (0.2, 0.38, 0.48, 0.53, 0.58, 0.66, 0.78, 0.92, 1, 0.99))


def gear(canvas: Canvas, x: float, y: float, radius: float, turns: float = 0, tones: str = BRASS,
         spokes: int = 6) -> None:
    """Its teeth are a multiple of its spokes, so it looks the same after 1 / spokes of a turn."""
    distance, bearing = polar(canvas, x, y)
    turned = bearing - turns
    tooth = min(2.5 + radius / 14, 6)
    teeth = max(round(radius * 2.6 / tooth / spokes), 1) * spokes
    edge = radius - tooth * ((abs(turned * teeth % 1 - 0.5) - 0.17) * 7).clip(0, 1)
    aside = abs((turned * spokes + 0.5) % 1 - 0.5) * 2 * np.pi / spokes * distance
    inner = radius * 0.86 - tooth - 1.5
    wheel = (distance < edge) & ((distance > inner) | (aside < 1 + radius / 20))
    paint(canvas, wheel, tones, 2 + rim(wheel, 1, 1) - rim(wheel, -1, -2)
          - ((abs(distance - inner - 1.5) < 0.6) & (radius > 20)))
    mould(canvas, distance < radius * 0.2 + 1, tones, 1)
    canvas.put(distance < radius * 0.06 + 0.6, tones[0])


def link(canvas: Canvas, start: Point, end: Point, gauge: float, flat: bool,
         tones: str = IRON) -> None:
    """One link of bar `gauge` thick, seen flat or edge on."""
    ends = (start, end)
    if flat:
        shape = limb(canvas, ends, gauge * 1.75) & ~limb(canvas, ends, gauge * 0.7)
    else:
        shape = limb(canvas, ends, gauge * 0.6)
    mould(canvas, shape, tones, max(round(gauge / 3), 1))


def cable(canvas: Canvas, points: list[Point], gauge: float, tones: str = IRON) -> None:
    """A chain with a link between each point and the next."""
    path = np.array(points)
    for flat in (True, False):
        for start, end in list(zip(path, path[1:]))[not flat::2]:
            inset = (end - start) / np.hypot(*(end - start)) * gauge * (0.2 if flat else -0.3)
            (x, y), (end_x, end_y) = start + inset, end - inset
            link(canvas, (x, y), (end_x, end_y), gauge, flat, tones)


def rivets(canvas: Canvas, where: Mask, tones: str = "51") -> None:
    """One at each pixel of the mask, with its shadow."""
    canvas.put(move(where, 1, 1) | move(where, 0, 1), tones[1])
    canvas.put(where, tones[0])


def strap(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A riveted iron plate."""
    bevel(canvas, canvas.box(x, y, width, height), "0234")
    if width > height:
        studs = (canvas.y == y + (height - 1) // 2) & ((canvas.x - x) % 7 == 2)
    else:
        studs = (canvas.x == x + (width - 1) // 2) & ((canvas.y - y) % 7 == 2)
    rivets(canvas, studs & canvas.box(x, y, width - 1, height - 1))


def bell(canvas: Canvas, x: float, top: int, reach: float, height: int,
         tones: str = BRONZE) -> Mask:
    """Polished, with raised wires round its shoulder and its lip. Eight tones."""
    down = (canvas.y - top) / height
    shape = (abs(canvas.x - x) < np.interp(down, *BELL) * reach) & (down >= 0) & (down < 1)
    side = across(shape) + (canvas.noise(40, 2, 1) - 0.5) * 0.035
    shine = np.array([2, 3, 4, 5, 6, 5, 4, 3, 2, 1, 2])[
        np.digitize(side, (0.04, 0.1, 0.17, 0.23, 0.28, 0.35, 0.47, 0.62, 0.76, 0.93))]
    for level in (0.15, 0.26, 0.8, 0.84, 0.93) if height > 60 else (0.2, 0.82):
        wire = canvas.y == top + round(level * height)
        shine = shine + wire - 2 * move(wire, 0, 1)
    canvas.put(grow(shape), tones[0])
    canvas.put(shape, ramp(tones[1:], shine + (down < 0.06) - rim(shape, 0, -2)))
    return np.asarray(shape)

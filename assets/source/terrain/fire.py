"""Flames, and the lamps that hold them."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import depth
from pixels.palette import ramp

from .forms import bevel, paint

FIRE = "tuyz8"
# Each tongue's offset as a share of the fire's half-width, and its share of the height.
TONGUES = ((-0.66, 0.5), (0.68, 0.56), (-0.3, 0.8), (0.36, 0.74), (0, 1))


def flame(canvas: Canvas, x: float, y: int, reach: float, height: float, time: float = 0,
          tones: str = FIRE) -> None:
    """A fire that stands on x, y, at a time from 0 to 1. Its tones run from its edge inwards."""
    fire = np.zeros(canvas.pixels.shape, bool)
    for index, (offset, share) in enumerate(TONGUES if reach > 4 else TONGUES[-1:]):
        beat = 2 * np.pi * (time + index * 0.38)
        up = (y - canvas.y) / (height * share * (0.88 + 0.12 * np.sin(beat)))
        sway = np.sin(up * 6 - beat) * up * reach * 0.2
        girth = np.interp(up, (0, 0.25, 0.6, 1), (0.75, 1, 0.55, 0)) * max(reach * 0.45, 2.2)
        fire |= (abs(canvas.x - x - offset * reach - sway) < girth) & (up >= 0)
    inward = depth(fire | (canvas.y > y), int(reach) + 3) - 1
    canvas.put(fire, ramp(tones, inward / max(reach / 6, 0.6)))


def candle(canvas: Canvas, x: int, y: int, height: int = 5) -> None:
    canvas.put(canvas.box(x, y - height, 2, height), ramp("GK", canvas.x - x))
    canvas.put(canvas.box(x, y - height - 3, 2, 3), ramp("yz", canvas.y > y - height - 3))
    canvas.put(canvas.box(x, y - height - 4, 1, 1), "y")


def lantern(canvas: Canvas, x: int, y: int) -> None:
    """It hangs from x, y, and is 14 pixels tall."""
    paint(canvas, canvas.box(x - 3, y + 5, 7, 7), "0xyz", 2 - abs(canvas.x - x) // 2
          - (canvas.y < y + 7))
    bevel(canvas, canvas.polygon((x, y + 1), (x + 4, y + 4), (x - 4, y + 4))
          | canvas.box(x - 3, y + 12, 7, 1), "0345")

"""Far-off things: bands of sky, clouds and islands."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, below, move
from pixels.palette import Picture, ramp, table
from pixels.picture import despeckled

# A cloud's puffs, back to front: offset and height as parts of the cloud's size, and radius.
HEAP = ((0.04, 0.76, 0.21), (0.17, 0.55, 0.19), (-0.09, 0.56, 0.2), (0.05, 0.4, 0.22),
        (-0.22, 0.33, 0.16), (0.28, 0.3, 0.17), (-0.08, 0.2, 0.19), (0.16, 0.14, 0.17),
        (-0.34, 0.12, 0.13), (0.4, 0.1, 0.12), (-0.22, 0.04, 0.13), (-0.45, 0.02, 0.08),
        (0.02, 0.01, 0.13), (0.3, 0, 0.1))
DRIFT = ((-0.08, 0.5, 0.42), (0.14, 0.3, 0.34), (-0.27, 0.16, 0.26), (0.34, 0.08, 0.2),
         (-0.02, 0.05, 0.28))


def bands(canvas: Canvas, tones: str, top: int, bottom: int, seed: int = 0) -> Picture:
    """A gradient as flat bands that interlock in long streaks."""
    comb = (canvas.y % 2 - 0.5) * 9 * canvas.noise(40, 3, seed)
    drift = (canvas.noise(50, 2, seed) - 0.5) * 9
    return ramp(tones, (canvas.y - top + comb + drift) / (bottom - top) * len(tones))


def puff(canvas: Canvas, x: float, y: float, size: float, random: np.random.Generator) -> Mask:
    """A ball with smaller balls round its edge."""
    shape = canvas.oval(x, y, size * 1.15, size * 0.85)
    for angle in np.arange(0, 6.2, 0.62) + random.random():
        shape |= canvas.oval(x + np.cos(angle) * size, y + np.sin(angle) * size * 0.7,
                             size * random.uniform(0.24, 0.42))
    return shape


def cloud(width: int, height: int, tones: str, seed: int) -> Picture:
    """Puffs on a flat base. Each shades the one behind it, so that all stay distinct."""
    random = np.random.default_rng(seed)
    canvas = Canvas(width * 3 // 2, height * 5 // 4 + 4)
    middle, base, flip = canvas.width // 2, canvas.height - 2, 1 - seed % 2 * 2

    for offset, rise, radius in HEAP if height > 50 else DRIFT:
        size = radius * height * random.uniform(1, 1.15) + 1
        shape = puff(canvas, middle + offset * width * flip, base - rise * height, size, random)
        shade = int(size * 0.28) + 1
        canvas.swap(move(shape, shade // 2, -shade // 2 - 1), table(f"{tones[2]}>{tones[1]}"))
        crown = move(shape, -2 * shade, -2 * shade - 1) & (rise > 0.06)
        canvas.put(shape, ramp(tones, 1 * move(shape, -shade, -shade) + crown))

    canvas.put(canvas.y >= base, ".")
    for _ in range(5):
        x, y = middle + random.uniform(-0.45, 0.45) * width, base - int(random.integers(0, 3))
        canvas.put(canvas.oval(x, y, width * random.uniform(0.1, 0.22), 1.5), tones[1])
    return despeckled(canvas.pixels)


def island(canvas: Canvas, x: int, shore: int, reach: int, height: int, tones: str) -> None:
    """A peak `reach` wide each way. Tones: rock in shade and light, then green likewise."""
    across = (canvas.x - x + (canvas.noise(30, 6, x) - 0.5) * 6) / reach
    profile = np.interp(across, (-1, -0.62, -0.45, -0.1, 0.3, 0.5, 0.72, 1.1),
                        (0, 0.45, 0.86, 1, 0.9, 0.55, 0.48, 0))
    rise = shore - canvas.y
    land = (rise > 0) & (rise < height * profile + canvas.noise(3, 50, x) * 4 - 3)

    lit = across + (canvas.noise(3, 12, x + 2) - 0.5) * 1.5 < 0
    green = below(land, 30) < canvas.noise(5, 4, x) * height * 0.3
    green |= (rise < canvas.noise(6, 4, x) * height * 0.3) | (canvas.noise(8, 3, x + 1) > 0.76)
    canvas.put(land, despeckled(ramp(tones, lit + 2 * green)))

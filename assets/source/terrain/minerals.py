"""Dripstone, crystals, falling water and loose rocks."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move, rim, rounded
from pixels.palette import Picture, ramp

# Each crystal of a cluster, back to front: its lean in radians and its share of the height.
CLUSTER = ((-0.85, 0.5), (0.8, 0.55), (-0.38, 0.8), (0.4, 0.72), (0, 1), (-0.5, 0.3), (0.6, 0.33))
BOULDER = ((-1, -0.4), (-0.8, 0.6), (-0.2, 1), (0.6, 0.8), (1, -0.4))


def dripstone(canvas: Canvas, x: int, y: int, reach: float, length: int, tones: str) -> None:
    """A stalactite, or with a negative length a stalagmite, narrowing in drips."""
    along = (canvas.y - y) / length
    drip = np.floor(along * 5 + canvas.noise(9, 60, x)) / 5
    across = (canvas.x - x) / (reach * (1 - ((along + drip) / 2).clip(0, 1)) ** 1.3 + 0.6)
    shape = (abs(across) < 1) & (along > -0.25) & (along < 1)
    canvas.put(grow(shape), tones[0])
    shine = (across < -0.3) & (drip == move(drip, 0, 2))
    canvas.put(shape, ramp(tones, 1 + (across < 0.35) + shine))


def dripstones(lengths: tuple[int, ...], tones: str, hanging: bool = True) -> Picture:
    """A row of them, rooted beyond the picture's edge."""
    canvas = Canvas(6 + 10 * len(lengths), max(lengths) + 2)
    for index, length in enumerate(lengths):
        dripstone(canvas, 8 + index * 10, 0, 3 + length / 12, length, tones)
    return canvas.pixels if hanging else canvas.pixels[::-1]


def crystals(size: int, tones: str = "VWXY8") -> Picture:
    canvas = Canvas(size * 3 // 2, size)
    for lean, share in CLUSTER:
        dx, dy = canvas.x - canvas.width // 2 - lean * size * 0.22, size - canvas.y + 2
        along = dx * np.sin(lean) + dy * np.cos(lean)
        across = dx * np.cos(lean) - dy * np.sin(lean)
        reach, length = 1.6 + size * share * 0.11, size * share
        shape = (abs(across) <= reach) & (along > 0) & (along < length - abs(across) * 1.3)
        tip = (across < 0) & (along > length - reach * 2.6)
        gleam = (abs(across + reach * 0.35) < 0.55) & (along > length * 0.3)
        canvas.put(grow(shape), tones[0])
        canvas.put(shape, ramp(tones, 1 + (across < reach * 0.3) + tip + gleam))
    return canvas.pixels


def sparkling(picture: Picture) -> Picture:
    """With a few motes of its own light about it."""
    height, width = picture.shape
    canvas = Canvas(width, height + 6)
    for across, down, arm in ((0.2, 0.3, 1), (0.82, 0.42, 1), (0.7, 0.08, 0), (0.08, 0.62, 0)):
        x, y = round(across * width), round(down * height)
        canvas.put(abs(canvas.x - x) + abs(canvas.y - y) <= arm, "X")
        canvas.put(canvas.box(x, y, 1, 1), "Y")
    canvas.stand(picture, width // 2, canvas.height)
    return canvas.pixels


def waterfall(time: float) -> Picture:
    """A length that joins on to itself above and below."""
    canvas = Canvas(14, 64)
    streaks = np.roll(canvas.noise(2, 22, 5), round(time * canvas.height), axis=0)
    from_middle = abs(canvas.x - 6.5)
    canvas.put(from_middle < 5 + streaks * 2, ramp("cdeef", streaks * 4 + 1.4 - from_middle / 4))
    return canvas.pixels


def spray(time: float) -> Picture:
    """The foam at a waterfall's foot."""
    canvas = Canvas(36, 12)
    for index, (x, size) in enumerate(((5, 2), (30, 2), (11, 4), (24, 4), (18, 5))):
        puff = canvas.oval(x, 11, size + 2, size + 1 + np.sin((time + index * 0.4) * 2 * np.pi))
        canvas.put(puff, ramp("f8", rim(puff, 1, 2)))
        flight = (time + index * 0.37) % 1
        canvas.put(canvas.box(x + (x - 18) * flight / 3, 7 - 28 * flight * (1 - flight), 1, 1), "f")
    return canvas.pixels


def rocks(sizes: tuple[int, ...], tones: str) -> Picture:
    """A low heap of boulders, largest at the back. Four tones."""
    canvas = Canvas(sum(sizes) * 2 + 4, max(sizes) + 4)
    x, base = 2, canvas.height
    for size in sizes:
        x += size
        corners = ((x + across * size, base - up * size) for across, up in BOULDER)
        stone = rounded(canvas.polygon(*corners), 2)
        canvas.put(grow(stone), tones[0])
        canvas.put(stone, ramp(tones, 2 + rim(stone, 1, 2) - rim(stone, -size // 2, 0)))
        x += size // 3
    return canvas.pixels

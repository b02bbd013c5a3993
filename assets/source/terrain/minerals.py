"""Dripstone, crystals and loose rocks."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move, rim, rounded
from pixels.palette import Picture, ramp

# Each crystal of a cluster, back to front: its lean in radians and its share of the height.
CLUSTER = ((-0.85, 0.5), (0.8, 0.55), (-0.38, 0.8), (0.4, 0.72), (0, 1), (-0.5, 0.3), (0.6, 0.33))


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


def glowing(picture: Picture, tones: str = "2V") -> Picture:
    """Standing in a halo that thins to a chequer, so that it suits whatever lies behind."""
    height, width = picture.shape
    canvas = Canvas(width + 12, height + 8)
    distance = np.hypot(canvas.x - canvas.width // 2, canvas.y - canvas.height + height * 0.35)
    reach = min(canvas.width / 2, height * 0.65 + 8)
    canvas.put((distance < reach) & ((canvas.x + canvas.y) % 2 == 0), tones[0])
    canvas.put(distance < reach - 3, ramp(tones, canvas.x * 0 + (distance < reach - 6)))
    canvas.stand(picture, canvas.width // 2, canvas.height)
    return canvas.pixels


def rocks(sizes: tuple[int, ...], tones: str) -> Picture:
    """A low heap of boulders, largest at the back. Four tones."""
    canvas = Canvas(sum(sizes) * 2 + 4, max(sizes) + 4)
    x, base = 2, canvas.height
    for size in sizes:
        x += size
        stone = rounded(canvas.polygon(
            (x - size, base + 3), (x - size * 0.8, base - size * 0.6), (x - size * 0.2, base - size),
            (x + size * 0.6, base - size * 0.8), (x + size, base + 3)), 2)
        canvas.put(grow(stone), tones[0])
        canvas.put(stone, ramp(tones, 2 + rim(stone, 1, 2) - rim(stone, -size // 2, 0)))
        x += size // 3
    return canvas.pixels

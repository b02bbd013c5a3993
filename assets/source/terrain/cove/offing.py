"""Silhouettes for the cove's backdrops. None has an outline, or any line as thin as a rope."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, below, move, rim
from pixels.palette import Picture, ramp
from pixels.picture import cropped, despeckled

from ..forms import across, limb, scatter
from ..skies import puff


def man_of_war(length: int, tones: str) -> Picture:
    """Under all sail, bound left. Tones: hull, canvas, and the canvas's lit edge."""
    sea = Canvas(length * 3 // 2, length)
    unit = length / 40

    def at(x: float, y: float) -> tuple[float, float]:
        return (x + 14) * unit, length - y * unit

    for x, top in ((9, 31), (20, 38), (30, 28)):
        sea.put(sea.line(at(x, 4), at(x, top), width=1 + length // 70), tones[0])
        sea.put(sea.polygon(at(x, top), at(x - 4, top - 0.8), at(x, top - 1.6)), tones[0])
        for low, high, reach in ((0.24, 0.47, 5.2), (0.5, 0.71, 4.2), (0.74, 0.89, 2.8)):
            foot, head, waist = top * low, top * high, top * (low + high) / 2
            cloth = sea.polygon(
                *curve(at(x - reach * 0.8, head), at(x - reach - 2, waist), at(x - reach, foot), 5),
                *curve(at(x + reach - 1, foot), at(x + reach - 2.5, waist),
                       at(x + reach * 0.7, head), 5))
            sea.put(cloth, ramp(tones[1:], rim(cloth, 1 + length // 40, 0)))
    sea.put(sea.polygon(at(-8, 10.5), at(4, 23), at(2, 9)), tones[1])
    hull = sea.polygon(at(-9, 9.5), at(2, 6), at(8, 6), at(9, 4.6), at(26, 4.6), at(27, 7),
                       at(33, 7), at(34, 10), at(40, 10.5), at(36, 0), at(5, 0), at(1, 4.6))
    sea.put(hull, tones[0])
    return cropped(sea.pixels)


def lugger(height: int, tones: str) -> Picture:
    """Tones: hull and sail."""
    sea = Canvas(height + 2, height + 2)
    middle = sea.width // 2
    sea.put(sea.polygon((middle, 0), (middle, height - 2), (1, height - 2))
            | sea.polygon((middle + 2, height / 3), (height, height - 2), (middle + 2, height - 2)),
            tones[1])
    sea.put(sea.polygon((0, height), (height + 1, height), (height, height + 1), (2, height + 1)),
            tones[0])
    return sea.pixels


def needle(sea: Canvas, x: int, foot: int, reach: int, height: int, tones: str) -> Mask:
    """A sea stack. Tones: its shade, its light and its turf."""
    up = (foot - sea.y) / height
    ledges = (sea.noise(200, 7, x) - 0.5) * 0.5
    half = reach * (np.interp(up, (0, 0.12, 0.5, 0.9, 1), (1.5, 0.95, 0.8, 0.62, 0.25)) + ledges)
    rock = (abs(sea.x - x - up * (x % 7 - 3) * 2) < half) & (up >= 0) & (up <= 1)
    lit = across(rock) + (sea.noise(3, 11, x) - 0.5) * 0.7 < 0.42
    turf = (up > 0.8) & (below(rock, 12) < 2 + sea.noise(3, 40, x) * 6)
    sea.put(rock, despeckled(ramp(tones, np.where(turf, 2, lit))))
    return np.asarray(rock)


def rock_arch(sea: Canvas, x: int, foot: int, reach: int, height: int, tones: str) -> None:
    """Tones: the rock, and its lit rim."""
    bow = curve((x - reach, foot + 4), (x - reach * 0.7, foot - height * 2), (x + reach, foot + 4))
    rock = limb(sea, bow, reach * 0.5, reach * 0.36, reach * 0.17, reach * 0.2, reach * 0.3)
    rough = (sea.noise(5, 5, x) * 7).astype(int) - 3
    rock = rock[sea.y, (sea.x + rough).clip(0, sea.width - 1)] & (sea.y <= foot)
    sea.put(rock, ramp(tones, rim(rock, 2, 1)))


def sugarloaf(land: Canvas, x: int, reach: int, top: int, tones: str) -> None:
    """A jungle peak. Tones: the forest in shade and light, then bare rock likewise."""
    out = ((land.x - x + land.width // 2) % land.width - land.width // 2) / reach
    out = out + (land.noise(300, 26, x) - 0.5) * 0.3
    shoulder = np.minimum(abs(out) ** 2 * 190, 44 + abs(out - 0.45 + x % 3 * 0.45) ** 2 * 150)
    rise = land.y - top - shoulder + abs(np.sin(land.x / 2.3)) * 2.5

    # The forest is rows of crowns, each lit or shaded as a whole.
    row, down = np.divmod(land.y + (abs(np.sin(land.x * np.pi / 10)) * 3).astype(int), 6)
    number = scatter((land.x + row % 2 * 5) // 10, row)
    lit = out + (number / 97 - 0.5) * 0.9 + down / 12 < 0.2
    cliff = (land.noise(9, 60, x + 1) > 0.7) & (rise > 16 + number % 5) & (rise < 70 + number % 19)
    land.put(rise > 0, ramp(tones, np.where(cliff, 2 + (out < 0), lit)))


def canopy(land: Canvas, skyline: Mask, tones: str, seed: int) -> None:
    """Treetops heaped under a skyline. Tones: the depths, a crown and its light."""
    random = np.random.default_rng(seed)
    land.put(skyline, tones[0])
    scrap = Canvas(48, 36)
    for down in (4, 18, 34):
        for x in random.permutation(np.arange(0, land.width, 19 + down // 3)):
            crown = puff(scrap, 24, 18, random.uniform(8, 13), random)
            tree = scrap.blank()
            sunlit = move(crown, -7, -11) & (down < 30)
            tree.put(crown, ramp(tones, move(crown, -3, -5) * 1 + sunlit))
            y = int(np.argmax(skyline[:, x])) + down + int(random.integers(-4, 5))
            for left in (x - 24, x - 24 + land.width, x - 24 - land.width):
                land.blit(tree.pixels, left, y - 18)


def thunderhead(width: int, height: int, tones: str, seed: int) -> Picture:
    """A tower of cloud, built from the top down so that each puff shades the one above."""
    random = np.random.default_rng(seed)
    sky = Canvas(width * 3 // 2, height + 30)
    for up in np.linspace(1, 0, height * width // 1000):
        size = random.uniform(13, 23) + 5 * (1 - up)
        x = sky.width / 2 + np.sin(up * 5 + seed) * width * 0.1
        x += random.uniform(-0.5, 0.5) * width * (1 - up * 0.68)
        y = sky.height - up * height
        near = Canvas(100, 80)
        left, top = int(x) - 50, int(y) - 40
        ball = puff(near, 50, 40, size, random)
        sunny = x < sky.width / 2 + width * 0.2 * up
        light = move(ball, -4, -5) * 1 + move(ball, -9, -10) + sunny * (up > 0.15)
        near.put(ball, ramp(tones, light))
        sky.blit(near.pixels, left, top)
    return sky.pixels

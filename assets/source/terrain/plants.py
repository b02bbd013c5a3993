"""Palms, bushes, ferns, vines and weed, grown from their structure."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import move, rim, shrink
from pixels.palette import Picture, ramp
from pixels.picture import tidied

# A palm's fronds from back to front: their tones, and where each tip is as a share of the size.
CROWN = (("mmno", ((-0.6, 0.6), (0.65, 0.62), (-0.85, -0.3), (0.8, -0.42))),
         ("mnoq", ((-1.0, 0.3), (1.05, 0.25))),
         ("mopq", ((-0.5, -0.55), (0.35, -0.62), (-1.0, -0.02), (0.9, -0.08))))


def frond(canvas: Canvas, root: Point, pull: Point, tip: Point, width: float, tones: str) -> None:
    """A spine hung with leaflets, longest in the middle."""
    leaf = canvas.blank()
    count = max(round(width * 1.35), 6)
    spine = np.array(curve(root, pull, tip, count))
    facing = 1 if tip[0] > root[0] else -1

    for side, spread in ((-1, 0.5), (1, 0.9)):
        for index, (start, end) in enumerate(zip(spine, spine[1:])):
            ahead = (end - start) / np.hypot(*(end - start))
            outward = np.array([-ahead[1], ahead[0]]) * side * facing
            length = width * np.sin(0.35 + 2.5 * index / count)
            point = end + (outward * spread + ahead * 0.55 + (0, 0.2)) * length
            leaf.put(leaf.polygon(start - ahead, end + ahead / 2, point), tones[1 + (side < 0)])
            if side > 0:
                leaf.put(leaf.line(start, (start + point * 2) / 3), tones[1 + index % 2])

    leaf.put(leaf.line(*spine[1:]), tones[3])
    leaf.put(move(leaf.solid(), 0, 1) & ~leaf.solid(), tones[0])
    canvas.blit(tidied(leaf.pixels))


def palm(height: int, lean: int, size: int, time: float) -> Picture:
    """Rooted at the middle of the bottom edge, with its fronds at `time` from 0 to 1."""
    tree = Canvas(2 * (size + abs(lean) + 14), height + size)
    root = tree.width // 2
    rise = tree.height - 1 - tree.y
    up = np.clip(rise / height, 0, 1)
    girth = size / 13 + 2.4 * (1 - up) ** 3 + (rise % 6 > 3) * 0.7
    across = (tree.x - root - lean * up ** 1.7) / girth
    seam = (rise + (abs(across) < 0.6)) % 6 == 0
    bark = 1 + (across < 0.4) + (across < -0.25) - seam - (up > 0.84)
    tree.put((abs(across) <= 1) & (rise <= height), ramp("BCDE", bark))
    tree.outline("B")

    x, y = root + lean, tree.height - 1 - height
    for tones, tips in CROWN:
        for dx, dy in tips:
            sway = np.sin(2 * np.pi * time + dx * 1.2 + dy)
            pull = (x + dx * size / 2, y + (dy / 2 - 0.4) * size)
            tip = (x + dx * size + sway * 1.2, y + dy * size + sway * dx * 2)
            frond(tree, (x, y), pull, tip, size / 4.6, tones)
    for dx, dy in ((-4, 4), (4, 4), (0, 7)):
        nut = tree.oval(x + dx, y + dy, 3)
        tree.put(nut, ramp("BCDE", shrink(nut) * (1 + move(nut, -2, -3))))
    return tree.pixels


def fern(size: int, tones: str) -> Picture:
    plant = Canvas(size * 3, size * 3 // 2)
    x, y = plant.width // 2, plant.height
    for dx, dy in ((-0.4, -0.95), (0.45, -0.9), (-0.85, -0.55), (0.9, -0.5), (-1.1, -0.1),
                   (1.1, -0.12)):
        frond(plant, (x, y), (x + dx * size * 0.35, y + (dy - 0.35) * size),
              (x + dx * size, y + dy * size), size / 4.5, tones)
    return plant.pixels


def bush(width: int, height: int, tones: str, seed: int) -> Picture:
    """Clumps of leaves, top first, each with a lit, saw-toothed crown."""
    plant = Canvas(width + 18, height + 7)
    random = np.random.default_rng(seed)
    for up in np.linspace(1, 0, width * height // 16):
        x = plant.width / 2 + random.uniform(-0.5, 0.5) * width * (1.05 - up * up)
        dx, dy = plant.x - x, plant.y - plant.height + 1 + up * height
        clump = np.hypot(dx, dy * 1.4) < 6.2 + np.sin(np.arctan2(dy, dx) * 9) * 1.3
        plant.put(clump, ramp(tones, move(clump, -2, -3) * 1 + (move(clump, -3, -6) & (up > 0.3))))
    return tidied(plant.pixels)


def vines(lengths: tuple[int, ...], tones: str) -> Picture:
    """Strands side by side, hanging from the top edge."""
    plant = Canvas(8 * len(lengths) + 4, max(lengths) + 4)
    for strand, length in enumerate(lengths):
        for y in range(0, length, 3):
            x, side = 5 + strand * 7 + round(np.sin(y / 7 + length)), y % 2 * 2 - 1
            plant.put(plant.box(x, y, 1, 4), tones[1])
            leaf = plant.polygon((x, y), (x + 2 * side, y), (x + 3 * side, y + 2),
                                 (x + side, y + 2))
            plant.put(leaf, ramp(tones, 2 + rim(leaf, 0, 1) - (y > length * 0.6)))
    return plant.pixels


def kelp(height: int, tones: str) -> Picture:
    plant = Canvas(24, height)
    rise = height - plant.y
    for offset, length in ((-3, height * 0.6), (3, height * 0.8), (0, height)):
        middle = 12 + offset * (1 + rise / 12) + np.sin((plant.y + offset * 2) / 3) * 1.4
        blade = (abs(plant.x - middle) < 1.8 - rise / length) & (rise < length)
        plant.put(blade, ramp(tones, rim(blade, 1, 0)))
    return plant.pixels


def toadstool(height: int) -> Picture:
    """A tall, glowing mushroom with a drooping cap."""
    plant = Canvas(height + 2, height + 2)
    x, brim = plant.width // 2, height * 0.45
    stalk = (abs(plant.x - x - np.sin(plant.y / 6) * 1.2) < 1.2 + plant.y / height)
    plant.put(stalk & (plant.y > brim), ramp("cd", rim(stalk, 1, 0)))
    cap = plant.oval(x, brim + 2, height * 0.42, brim) & (plant.y < brim + plant.x % 3)
    plant.put(cap, ramp("cdef", 1 + move(cap, -3, -3) + rim(cap, 1, 1) - rim(cap, 0, -2)))
    plant.outline("a")
    return plant.pixels

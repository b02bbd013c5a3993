"""A sea dragon, turned to stone in a slab of shale."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, move, rim, rounded, shrink
from pixels.palette import DARK, ramp

from ..collection import piece
from ..forms import cells, limb, mould, paint, polar, spoke
from ..hangers import eye
from ..island import Landmark
from ..masonry import crack, crag

BONE = "AJKML"
FAR_BONE = "AHIJJ"


def draw() -> Landmark:
    rock = cells(32, 16)
    _slab(rock)
    for x, y, radius in ((78, 196, 25), (440, 60, 19), (440, 206, 13), (250, 42, 11)):
        _ammonite(rock, x, y, radius)
    beast = rock.blank()
    _paddle(beast, (228, 136), 0.22, 62, FAR_BONE)
    _paddle(beast, (322, 132), 0.19, 54, FAR_BONE)
    _ribs(beast)
    _spine(beast)
    _paddle(beast, (212, 132), 0.32, 92, BONE)
    _paddle(beast, (346, 122), 0.15, 86, BONE)
    _skull(beast)
    rock.swap(move(beast.solid(), 3, 4), DARK)
    rock.blit(beast.pixels)
    eye(rock, 4, 8, 10)
    eye(rock, 27, 9, 10)
    return Landmark([(piece("great_fossil", rock.pixels), 0, 0)], floors=((13, 5, 9),),
                    rings=((4, 8), (27, 9)))


def _slab(rock: Canvas) -> None:
    spread = abs((rock.x - 256) / 252) ** 3.4 + abs((rock.y - 130) / 126) ** 3.4
    whole = spread + rock.noise(30, 24, 2) * 0.2 < 1.04
    crag(rock, whole, "01234", 6)
    face = rounded(shrink(whole, 9) & (spread + rock.noise(16, 12, 4) * 0.25 < 0.9), 3)
    bed = (rock.y + rock.x / 14 + rock.noise(70, 40, 1) * 16) / 15
    paint(rock, face, "0A[H", 1 + (np.floor(bed) % 3 > 0) - ((bed % 1 < 0.08)
                                                             & (rock.noise(40, 9) > 0.4)))
    rock.put(rim(face, 3, 5), "A")
    for x, y in ((170, 24), (388, 176), (140, 180), (340, 22)):
        rock.put(crack(rock, x, y, 12) & face, "A")


def _ammonite(rock: Canvas, x: int, y: int, radius: int) -> None:
    distance, bearing = polar(rock, x, y)
    coil = np.log2(distance.clip(1) / radius) - bearing + 1
    shell = distance < radius * 2 ** (bearing - 1) * 1.25
    across = (coil - np.log2(1.25)) % 1
    ridge = bearing * (10 + radius // 2) % 1 < 0.3
    paint(rock, shell, "AAIJK", np.where(across < 0.16, 0, 2 + (abs(across - 0.6) < 0.2) - ridge))


def _spine(beast: Canvas) -> None:
    neck = curve((112, 70), (150, 50), (160, 88), 7)[:-1]
    neck += curve((160, 88), (174, 122), (202, 94), 7)
    back = [(x, 88.0) for x in range(212, 353, 12)]
    tail = curve((354, 90), (392, 98), (410, 122), 7)[:-1]
    tail += curve((410, 122), (450, 152), (482, 106), 12)
    sizes = [*np.linspace(5, 7, len(neck)), *[7] * len(back), *np.linspace(7, 2, len(tail))]
    path = np.array([*neck, *back, *tail])
    for (x, y), (dx, dy), size in zip(path, np.gradient(path, axis=0), sizes):
        turns = np.arctan2(dy, dx) / (2 * np.pi)
        block = limb(beast, (spoke(x, y, turns - 0.25, size * 0.45),
                             spoke(x, y, turns + 0.25, size * 0.45)), size * 0.4 + 1.4)
        if y != 88:
            block |= limb(beast, ((x, y), spoke(x, y, turns - 0.2, size * 2)), 2, 0.8)
        mould(beast, block, BONE, 1)


def _ribs(beast: Canvas) -> None:
    for index, x in enumerate(range(216, 344, 12)):
        length = 38 + 36 * np.sin((index + 1) * np.pi / 12.5)
        rib = curve((x, 92), (x - 16, 92 + length * 0.55), (x + 9, 92 + length))
        mould(beast, limb(beast, rib, 2.6, 2.6, 1), BONE, 1)


def _paddle(beast: Canvas, root: Point, turns: float, length: int, tones: str) -> None:
    """A shoulder blade, an arm and four fingers of little bones."""
    wrist = spoke(*root, turns, length * 0.36)
    mould(beast, beast.oval(root[0], root[1] - 4, 12, 8), tones, 2)
    mould(beast, limb(beast, (root, wrist), 5, 3, 7), tones, 2)
    for finger in (-1.5, -0.5, 0.5, 1.5):
        count = int(7 - abs(finger + 0.3) * 1.6)
        for joint in range(count):
            reach = 10 + joint * length * 0.09
            x, y = spoke(*spoke(*wrist, turns - joint * 0.006, reach), turns + 0.25,
                         finger * (6.6 - (joint - 1.5) ** 2 * 0.14))
            mould(beast, limb(beast, ((x, y), spoke(x, y, turns, 3)), 2.7 - joint * 0.2), tones, 1)


def _teeth(beast: Canvas, start: Point, end: Point, length: int) -> Mask:
    teeth = np.zeros(beast.pixels.shape, bool)
    for index, (x, y) in enumerate(np.linspace(start, end, 8)):
        teeth |= beast.polygon((x - 2, y), (x + 2, y), (x, y + length * (1 - index % 2 * 0.35)))
    return teeth


def _skull(beast: Canvas) -> None:
    teeth = _teeth(beast, (30, 78), (88, 79), 11) | _teeth(beast, (42, 112), (92, 96), -10)
    paint(beast, teeth, "AML", rim(teeth, 2, 0))
    mould(beast, limb(beast, ((38, 116), (72, 110), (110, 88)), 3, 5, 8), BONE, 2)
    skull = rounded(beast.polygon((20, 72), (30, 62), (62, 54), (80, 40), (104, 40), (120, 56),
                                  (118, 84), (100, 86), (88, 79), (24, 80)), 3)
    mould(beast, skull, BONE, 3)
    for x, y, wide, tall in ((88, 57, 9, 8), (108, 62, 4, 9), (38, 67, 4, 2), (62, 66, 8, 3)):
        hole = beast.oval(x, y, wide, tall)
        beast.put(hole, ramp("A[", move(hole, 2, 3)))
    beast.put(crack(beast, 98, 41, 3), "I")

"""Things to draw the caves' backdrops with. Most of their layers wrap both ways."""
import numpy as np

from pixels.canvas import Canvas, Field
from pixels.masks import Mask, rim
from pixels.palette import Picture, ramp
from pixels.picture import solid

from ..layers import VIEW_HEIGHT, VIEW_WIDTH
from ..minerals import dripstone


def strew(layer: Canvas, picture: Picture, x: int, y: int) -> None:
    """Draw a picture by its middle, so that what leaves any edge comes in at the opposite one."""
    rows, columns = np.nonzero(solid(picture))
    height, width = picture.shape
    layer.pixels[(rows + y - height // 2) % layer.height,
                 (columns + x - width // 2) % layer.width] = picture[rows, columns]


def around(layer: Canvas, x: float, y: float, squash: float = 1) -> Field:
    """Distance from a point, by the shortest way round, with chequered seams."""
    across = (layer.x - x + layer.width / 2) % layer.width - layer.width / 2
    down = (layer.y - y + layer.height / 2) % layer.height - layer.height / 2
    return np.asarray(np.hypot(across, down * squash) + (layer.x + layer.y) % 2 * 2.5)


def pools(layer: Canvas, *lights: tuple[int, int, int]) -> Field:
    """The light from 0 to 1 of lamps, each an x, a y and a reach."""
    return np.asarray(np.max([1 - around(layer, x, y) / reach for x, y, reach in lights],
                             axis=0).clip(0))


def motes(tones: str, count: int, seed: int) -> Picture:
    """Spores or dust, for a layer that drifts."""
    air = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    random = np.random.default_rng(seed)
    for index in range(count):
        x, y = int(random.integers(VIEW_WIDTH - 2)), int(random.integers(VIEW_HEIGHT - 2))
        size = 1 + (index % 4 == 0)
        air.pixels[y:y + size, x:x + size] = ord(tones[index % len(tones)])
    return air.pixels


def caverns(layer: Canvas, tones: str, tooth: int, *openings: tuple[int, int, int, int]) -> Mask:
    """Rock, pierced by toothed openings: each an x, a y, a half-width and a half-height.

    Tones: the rock and its lit edge. Returns the rock.
    """
    rock = np.ones(layer.pixels.shape, bool)
    rough = layer.noise(30, 9, tooth) * 0.14 + layer.noise(70, 60, tooth) * 0.16
    for x, y, reach, rise in openings:
        rock &= around(layer, x, y, reach / rise) - (layer.x + layer.y) % 2 * 2.5 > reach * (
            1.12 - rough)
    random = np.random.default_rng(tooth)
    teeth = layer.blank()
    for x in range(0, layer.width, tooth):
        column = rock[:, x]
        for side in (1, -1):
            for y in np.nonzero(column & ~np.roll(column, -side))[0]:
                if side < 0 and random.random() < 0.7:
                    continue  # a full row on a floor would pass for spikes
                length = int(tooth * random.uniform(0.6, 3.6))
                spike = Canvas(tooth * 2 + 4, length * 2 + 2)
                dripstone(spike, tooth, length, tooth / 3 + length / 12, side * length,
                          tones[0])
                strew(teeth, spike.pixels, x, int(y) - side * 4)
    rock |= teeth.solid()
    lit = rock & ~np.roll(rock, (2, 2), (0, 1)) & (layer.noise(40, 30, 2) > 0.4)
    layer.put(rock, ramp(tones, lit))
    return rock


def far_toadstool(reach: int, height: int, lean: int, tones: str) -> Picture:
    """Tones: its body, its lit edge, its gills and its spots."""
    cave = Canvas(2 * (reach + abs(lean)) + 8, height)
    x, brim = cave.width / 2 + lean, reach * 0.62
    down = ((cave.y - brim) / (height - brim)).clip(0)
    girth = reach * (0.13 + 0.16 * down ** 2) + 1
    stalk = (abs(cave.x - x + lean * np.sin(down * np.pi / 2)) < girth) & (cave.y > brim)
    fan = np.arctan2((cave.y - brim - reach * 0.3) * 2, cave.x - x) * reach * 0.2 % 2 < 1.2
    cave.put(cave.oval(x, brim, reach * 0.92, reach * 0.17), ramp(tones[1:3], fan))
    skirt = (abs(cave.x - x) < (cave.y - brim) * 0.55) & (abs(cave.y - brim - reach * 0.42)
                                                          < reach * 0.12 + cave.x % 4 // 2)
    cave.put(stalk | skirt, ramp(tones, rim(stalk | skirt, 1 + reach // 24, 0)))
    out = abs(cave.x - x) / reach
    cap = (cave.y > brim * (1 - (1 - out.clip(0, 1) ** 2.2) ** 0.6)) & (out < 1)
    cap &= cave.y < brim + (out ** 2 - 0.6) * reach * 0.14
    cave.put(cap, ramp(tones, rim(cap, reach // 14, 1 + reach // 14)))
    for dx, dy, size in ((-0.5, 0.28, 0.09), (0.02, 0.44, 0.11), (0.55, 0.24, 0.08),
                         (0.2, 0.22, 0.04)):
        cave.put(cave.oval(x + dx * reach, brim - dy * reach, size * reach, size * reach * 0.55)
                 & cap, tones[3])
    return cave.pixels

"""Far-off roofs and towers. Their tones are a wall in shade, a wall in light, a roof and a pane."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import rim
from pixels.palette import Picture, ramp

from ..forms import arch, scatter
from ..skies import wrapped


def house(width: int, height: int, tones: str, seed: int) -> Picture:
    """Gable end on or broadside, by its seed, with a chimney and a few lit windows."""
    pitch = width * (3 if seed % 2 else 2) // 5
    sky = Canvas(width + 6, height + pitch + 6)
    eaves, middle, pane = pitch + 6, width / 2 + 2.5, max(width // 13, 1)
    sky.put(sky.box(4 + seed % 3 * width // 4, 2 + seed % 4, 1 + width // 10, pitch + 4), tones[0])
    hip = middle if seed % 2 else 3 + width // 5
    roof = sky.polygon((0, eaves), (hip, 6), (2 * middle - hip, 6), (width + 5, eaves))
    sky.put(roof, ramp(tones[2] + tones[1], rim(roof, 1, 1)))
    wall = sky.box(3, eaves + 1, width, height)
    if seed % 2:
        wall |= sky.polygon((3, eaves + 1), (middle, 9 + pane), (width + 2, eaves + 1))
    sky.put(wall, ramp(tones, (sky.x < width * 0.72) & ~rim(wall, 0, pane + 1)))
    column, across = np.divmod(sky.x - 3 - pane - width % (pane * 3 + 1) // 2, pane * 3 + 1)
    storey, down = np.divmod(sky.y - eaves - 2 * pane - 2, pane * 6)
    panes = (across <= pane) & (down <= pane * 2) & (storey >= 0) & (column >= 0)
    panes &= column < width // (pane * 3 + 1)
    panes &= (pane < 3) | ((across != pane // 2) & (down != pane))
    number = scatter(column + seed, storey + 3)
    sky.put(panes & wall & (number % 2 == 0), ramp(tones[2:], number % 6 == 0))
    return sky.pixels


def tower(width: int, height: int, tones: str, seed: int) -> Picture:
    """Under a spire if its seed is odd, and else under battlements."""
    spire = width * 2 * (seed % 2)
    sky = Canvas(width + 8, height + spire + 8)
    top, middle, tooth = spire + 8, width / 2 + 3.5, max(width // 7, 2)
    body = sky.box(4, top, width, height) | sky.box(2, top, width + 4, width // 2)
    body &= (sky.y >= top + tooth) | ((sky.x - 2) // tooth % 2 == 0) | (spire > 0)
    sky.put(body, ramp(tones, (sky.x < middle - width // 8) & (sky.y != top + width // 2)))
    if spire:
        down = (sky.y - 6) / (spire + 2)
        roof = (abs(sky.x - middle) < 0.6 + (width / 2 + 3) * down.clip(0) ** 1.4) & (down <= 1)
        sky.put(roof, ramp(tones[2] + tones[1], rim(roof, 1, 0) & (down > 0.2)))
    for storey, y in enumerate(range(top + width * 3 // 4, sky.height - 12, width + 9)):
        slit = arch(sky, int(middle) - tooth // 2 + (storey % 2 * 2 - 1) * tooth // 2, y, tooth,
                    tooth * 2)
        sky.put(slit, tones[2 + ((storey + seed) % 3 == 0)])
    return sky.pixels


def street(sky: Canvas, foot: int, size: int, swell: int, tones: str, seed: int) -> None:
    """Houses about `size` wide, shoulder to shoulder on ground that rises by up to `swell`."""
    random = np.random.default_rng(seed)
    rise = swell * (0.5 + 0.5 * np.sin(sky.x[0] * 4 * np.pi / sky.width + seed))
    sky.put(sky.y > foot - rise - size * 0.4, tones[0])
    for x in random.permutation(np.arange(0, sky.width, size * 9 // 10)):
        height = int(rise[x] + size * random.uniform(0.5, 1.2)) + sky.height - foot
        number = int(random.integers(100))
        if number % 9 == 0:
            building = tower(size // 2, height + size, tones, number)
        else:
            building = house(int(size * random.uniform(0.85, 1.3)), height, tones, number)
        wrapped(sky, building, int(x), sky.height)


def rampart(sky: Canvas, left: int, right: int, top: int, tooth: int, tones: str) -> None:
    """A curtain wall on arches, down to the bottom of the layer."""
    wall = sky.box(left, top, right - left, sky.height)
    wall &= (sky.y >= top + tooth) | (sky.x // tooth % 3 > 0)
    sky.put(wall, ramp(tones, rim(wall, 0, 1) | (sky.y == top + tooth * 3)))
    for x in range(left + tooth * 3, right - tooth * 6, tooth * 8):
        sky.put(arch(sky, x, top + tooth * 6, tooth * 5, sky.height) & wall, tones[2])


def citadel(sky: Canvas, x: int, foot: int, size: int, tones: str) -> None:
    """Towers crowded behind a wall. `size` is the width of the tallest."""
    for offset, share, height, seed in ((0, 1, 5, 3), (-1.3, 0.7, 3.8, 1), (1.5, 1.2, 3.2, 6),
                                        (-2.4, 1, 2.4, 2), (2.9, 0.6, 2.6, 9)):
        sky.stand(tower(round(size * share), round(size * height), tones, seed),
                  round(x + offset * size), foot)
    wall = Canvas(size * 8, size * 3 // 2)
    rampart(wall, 0, wall.width, 0, 2, tones[:2] + tones[0])
    sky.stand(wall.pixels, x, foot)
    for side in (-4, 4):
        sky.stand(tower(size * 2 // 3, size * 2, tones, 4), x + side * size, foot)


def washing(sky: Canvas, start: tuple[int, int], end: tuple[int, int], tones: str) -> None:
    """A line between two poles. Tones: the line, then the linen in shade and light."""
    sag = ((start[0] + end[0]) / 2, max(start[1], end[1]) + 12)
    points = curve(start, sag, end, 9)
    sky.put(sky.line(*points), tones[0])
    for x, y in (start, end):
        sky.put(sky.box(x, y - 2, 2, sky.height) & ~sky.solid(), tones[0])
    for index, (left, top) in enumerate(points[1:-1]):
        width, drop = 6 + index * 5 % 4, 8 + index * 7 % 9
        cloth = sky.polygon((left - width / 2, top + 1), (left + width / 2, top + 1),
                            (left + width / 2 + 2, top + drop), (left - width / 2 + 2, top + drop))
        sky.put(cloth, ramp(tones[1:], sky.x < left + 1))

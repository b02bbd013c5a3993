"""Far-off water, at a time from 0 to 1."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import rim
from pixels.palette import Picture, ramp, table

from .layers import VIEW_HEIGHT, VIEW_WIDTH, WIDE
from .skies import bands

ROUGH_HORIZON = 244


def calm(time: float, horizon: int, tones: str, crest: str, trough: str, glint: str = "") -> Canvas:
    """Bands from the horizon down. Each wavelet is a swap, which swells and fades in its turn."""
    sea = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    deep = VIEW_HEIGHT - horizon
    sea.put(sea.y >= horizon, bands(sea, tones, horizon, horizon + deep - 16, 3))
    random = np.random.default_rng(4)

    for _ in range(400 * deep // 152):
        near = random.random() ** 1.5
        x, y = random.integers(20, VIEW_WIDTH + 20), int(horizon + 2 + near * (deep - 4))
        swell = 0.7 + 0.4 * np.sin(2 * np.pi * (time + random.random()))
        reach = (2 + near * random.uniform(3, 12) * deep / 152) * swell
        across = abs((sea.x[0] - x + 20) % VIEW_WIDTH - 20)
        in_sun = abs(x - 225) < 30 + 50 * near * random.random() and near < 0.6
        shade = crest if random.random() < 0.65 else trough
        swap = table(glint if glint and in_sun else shade)
        for row, span in ((y, across < reach), (y - 1, across < reach / 2 * (near > 0.3))):
            sea.pixels[row, span] = swap[sea.pixels[row, span]]
    return sea


def glitter(time: float, x: int, horizon: int, reach: int, tones: str) -> Picture:
    """A low sun's path, for a layer that moves with the sun. Tones run from its edge inwards."""
    sea = Canvas(WIDE, horizon + 70)
    random = np.random.default_rng(x)
    for y in range(horizon, sea.height, 2):
        near = (y - horizon) / 70
        for _ in range(4 - int(near * 3)):
            out = random.uniform(-1, 1)
            length = (1.2 - abs(out)) * reach * (0.55 - near * 0.35)
            length *= 0.7 + 0.3 * np.sin(2 * np.pi * (time + random.random()))
            tone = tones[int((1 - max(abs(out), near)) * 0.99 * len(tones))]
            sea.put(sea.box(x + out * reach * (1 + near * 0.7) - length, y, 2 * length, 1), tone)
    return sea.pixels


def waves(time: float) -> Picture:
    """Rows of crests, larger and darker as they come near, each heaving in its own time.

    They are in the tones 1 to 5, to be swapped.
    """
    sea = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    rows = zip((ROUGH_HORIZON, 252, 262, 276, 294, 316, 340), (40, 30, 24, 20, 17, 15, 13))
    for row, (y, crests) in enumerate(rows):
        turn = 2 * np.pi * time + row * 2
        along = (sea.x + row * 23 + np.cos(turn) * row * 0.8) * np.pi * crests / VIEW_WIDTH
        level = y + np.sin(turn) * row * 0.35
        wave = sea.y > level - (1 - abs(np.sin(along))) * (2 + row * 1.6)
        sea.put(wave, ramp("4332221"[row] + "5443332"[row], rim(wave, 2, 2 + row // 2)))
        sea.put(rim(wave, 0, 1 + row // 4) & (sea.y < level - row * 0.6 - 1), "5")
    return sea.pixels


def rollers(time: float, tones: str) -> Picture:
    """Steep, uneven seas with breaking crests. Tones: three for the water, then foam."""
    sea = Canvas(VIEW_WIDTH, VIEW_HEIGHT)
    turn = sea.x[0] * 2 * np.pi / VIEW_WIDTH
    rows = zip((ROUGH_HORIZON, 254, 268, 288, 316, 352), (17, 13, 9, 7, 5, 4))
    for row, (y, crests) in enumerate(rows):
        heave = np.sin(2 * np.pi * time + row * 2 + turn * 3)
        along = turn * crests / 2 + np.sin(turn * 2 + row * 1.7) * 0.9 + heave * 0.06 + row
        peak = 1.1 - np.hypot(np.sin(along + np.sin(along * 2 + 1) * 0.25), 0.2)
        size = (3 + row * 4.2) * (1 + 0.35 * np.sin(turn * 3 + row * 4) + heave * 0.1)
        under = sea.y - (y - peak * size)
        lace = sea.noise(4 + row * 2, 2, row)
        deep = under + lace * 6 > 6 + row * 2.2
        sea.put(under > 0, ramp(tones, 2 - deep - (row > 2)))
        foam = (np.roll(peak, row * 2) - 0.25 + heave * 0.08) * (3 + row * 2)
        sea.put((under > 0) & (under < foam * 3) & (lace > 0.66), tones[3])
        sea.put((under > 0) & (under < foam * lace), tones[3])
    return sea.pixels

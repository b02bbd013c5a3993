"""Background loops. They are mono: the game plays each ear half a loop apart."""
from collections.abc import Iterator

import numpy as np

from sound.dsp import Wave, add_to_loop, curve, frames, loop_in_room, master, noise
from sound.foley import bubble, burst


def _sea() -> Wave:
    """Two unequal waves, each a low swell that breaks into a longer hiss of foam."""
    seconds = 12
    swell = curve(seconds, (0.3, 0.6, 1, 0.6, 0.35, 0.3, 0.3, 0.45, 0.8, 0.7, 0.4, 0.3, 0.3))
    foam = np.roll(swell, frames(0.8)) ** 2
    return noise(seconds, 70, 550) * swell + 0.55 * noise(seconds, 700, 3800) * foam


def _rain() -> Wave:
    seconds = 6
    rng = np.random.default_rng(2)
    loop = 0.6 * noise(seconds, 900, 5500) + 0.3 * noise(seconds, 120, 700)

    for when in rng.uniform(0, seconds, 500):
        pitch = rng.uniform(1000, 3500)
        drop = bubble(pitch, 0.02) if rng.random() < 0.3 else burst(0.012, pitch, pitch * 2)
        add_to_loop(loop, when, drop * 1.6 * rng.random() ** 2)
    return loop


def _cave() -> Wave:
    seconds = 12
    drips = np.zeros(frames(seconds))
    for when, pitch, strength in ((0.7, 900, 1), (2.9, 1350, 0.5), (3.3, 1100, 0.35),
                                  (5.1, 720, 0.8), (8.1, 1500, 0.45), (10.2, 1000, 0.7)):
        add_to_loop(drips, when, strength * bubble(pitch, 0.08))

    wind = noise(seconds, 260, 380) * curve(seconds, (0.3, 1, 0.4, 0.2, 0.7, 0.3))
    return 0.13 * noise(seconds, 45, 130) + 0.08 * wind + 0.7 * drips + loop_in_room(drips, 2)


def render_all() -> Iterator[tuple[str, Wave]]:
    yield "sea", master(_sea(), -31)
    yield "rain", master(_rain(), -27)
    yield "cave", master(_cave(), -33)

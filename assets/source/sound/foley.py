"""The raw materials of effects and ambience: blows, air, water, timber and voices."""
from collections.abc import Callable, Sequence

import numpy as np

from sound.dsp import (RATE, TAU, Wave, after, curve, mix, noise, oscillate, reflections, resonate,
                       shape, struck, times)


def thud(pitch: float, seconds: float) -> Wave:
    return struck(oscillate(curve(seconds, (pitch * 1.8, pitch, pitch * 0.8, pitch * 0.7)),
                            (1, 0.3, 0.1)))


def burst(seconds: float, low: float, high: float) -> Wave:
    return struck(noise(seconds, low, high))


def whoosh(seconds: float, low: float, high: float) -> Wave:
    """Air that swells, and brightens as it goes."""
    blend = curve(seconds, (0, 1))
    air = noise(seconds, low, low * 2) * (1 - blend) + noise(seconds, high / 2, high) * blend
    return air * curve(seconds, (0, 1, 0.7, 0.3, 0)) ** 2


def glide(seconds: float, *pitches: float) -> Wave:
    tone = oscillate(curve(seconds, pitches), (1, 0.25, 0.12))
    return shape(tone, 0.004, seconds * 0.8)


def wood(pitch: float, seconds: float = 0.1) -> Wave:
    modes = ((pitch, 1), (pitch * 1.72, 0.6), (pitch * 2.9, 0.4), (pitch * 4.6, 0.2))
    return mix(resonate(seconds, modes), 0.4 * burst(0.02, 800, 3500))


def metal(pitch: float, seconds: float = 0.2) -> Wave:
    return resonate(seconds, ((pitch, 1), (pitch * 1.47, 0.7), (pitch * 2.09, 0.6),
                              (pitch * 2.56, 0.4), (pitch * 3.9, 0.3)))


def bell(pitch: float, seconds: float) -> Wave:
    """A cast bell: hum, prime (doubled, so that it beats), minor third, fifth and octaves."""
    modes = ((0.5, 0.5), (1, 1), (1.006, 0.5), (1.19, 0.6), (1.5, 0.3), (2, 0.9), (2.51, 0.35),
             (3.01, 0.4), (4.1, 0.3), (5.4, 0.15))
    return resonate(seconds, [(pitch * ratio, strength) for ratio, strength in modes])


def bubble(pitch: float, seconds: float = 0.06) -> Wave:
    return struck(oscillate(curve(seconds, (pitch, pitch * 1.2, pitch * 1.9))))


def scatter(make: Callable[[float], Wave], count: int, seconds: float, low: float,
            high: float) -> Wave:
    """Many small sounds at random pitches, fading as they go."""
    rng = np.random.default_rng(count)
    return mix(*(after(seconds * when, make(rng.uniform(low, high)) * (1 - 0.8 * when))
                 for when in rng.random(count)))


def splash(seconds: float) -> Wave:
    return mix(struck(noise(seconds, 500, 4500), 0.015),
               0.3 * scatter(bubble, int(30 * seconds), seconds * 0.8, 350, 1500))


def creak(seconds: float, pitch: float, *slips_a_second: float) -> Wave:
    """Timber that sticks and slips, knocking each time."""
    slips = np.flatnonzero(np.diff(np.floor(np.cumsum(curve(seconds, slips_a_second)) / RATE)))
    knock = wood(pitch, 0.025)
    return shape(mix(*(after(slip / RATE, knock) for slip in slips)), seconds / 4, seconds / 3)


def blast(seconds: float, pitch: float) -> Wave:
    """Black powder: a crack, a body and a rumble, overdriven together."""
    layers = mix(1.5 * burst(0.05, 1000, 7000), 1.4 * burst(seconds / 2, pitch * 2, pitch * 16),
                 1.5 * thud(pitch, seconds / 2), burst(seconds, pitch / 2, pitch * 4))
    return np.tanh(layers)


def voice(seconds: float, pitches: Sequence[float], vowel: Sequence[float],
          rasp: float = 0.2) -> Wave:
    """A throat that follows `pitches`, behind a mouth that rings at the vowel's formants."""
    middle = float(np.mean(pitches))
    partials = [sum(1 / (1 + ((n * middle - formant) / (formant * 0.18)) ** 2)
                    for formant in vowel) / n ** 0.6 for n in range(1, 40)]
    tone = oscillate(curve(seconds, pitches) * (1 + 0.1 * rasp * noise(seconds, 10, 90)), partials)
    rough = tone * (1 + rasp * np.sin(TAU * 47 * times(seconds)))
    return shape(rough + rasp * noise(seconds, vowel[0], vowel[1]), 0.012, seconds / 2)


def phrase(play: Callable[[int, float], Wave], step: float, keys: Sequence[int],
           last: float) -> Wave:
    """MIDI keys played `step` seconds apart, the final one held for `last`."""
    lengths = [step] * (len(keys) - 1) + [last]
    return mix(*(after(index * step, play(key, lengths[index])) for index, key in enumerate(keys)))


def in_room(wave: Wave, seconds: float = 0.5, amount: float = 0.25) -> Wave:
    return mix(wave, amount * reflections(wave, seconds))

"""Instruments that effects and tunes share. Each turns a MIDI key and seconds into one note."""
import numpy as np

from sound.dsp import (TAU, Wave, after, curve, hertz, mix, noise, oscillate, resonate, shape,
                       struck, times)

RELEASE_SECONDS = 0.06


def _sung(key: int, seconds: float, vibrato: float, scoop: float) -> Wave:
    """A pitch that slides up into the note, and wavers once it is held."""
    time = times(seconds + RELEASE_SECONDS)
    waver = vibrato * np.clip((time - 0.12) / 0.25, 0, 1) * np.sin(TAU * 5.6 * time)
    return np.asarray(hertz(key) * (1 + waver - scoop * np.exp(-time / 0.025)))


def squeezebox(key: int, seconds: float) -> Wave:
    """Reeds tuned slightly apart, so that they beat."""
    pitch = _sung(key, seconds, 0, 0.003)
    partials = [(1 if n % 2 else 0.6) / n ** 0.8 / (1 + (n * hertz(key) / 2600) ** 2)
                for n in range(1, 30)]
    reeds = sum(strength * oscillate(pitch + offset, partials)
                for offset, strength in ((0, 0.6), (2.1, 0.25), (-1.6, 0.2)))
    bellows = curve(seconds + RELEASE_SECONDS, (0.9, 1, 0.9, 0.7))
    return shape(reeds * bellows, 0.022, RELEASE_SECONDS)


def whistle(key: int, seconds: float) -> Wave:
    pitch = _sung(key, seconds, 0.006, 0.025)
    breath = 0.05 * noise(2, 1, 500)[np.arange(len(pitch)) % len(times(2))]
    pipe = oscillate(pitch, (1, 0.16, 0.11, 0.03)) * (0.7 + breath)
    return shape(mix(pipe, 0.09 * struck(noise(0.06, 2000, 5000))), 0.02, RELEASE_SECONDS)


def horn(key: int, seconds: float) -> Wave:
    """Brighter as it gets louder, like any brass."""
    pitch = _sung(key, seconds, 0.003, 0.03)
    push = curve(seconds + RELEASE_SECONDS, (0.5, 1, 0.7, 0.6, 0.2))
    blare = oscillate(pitch, (0, 0.4, 0.5, 0.4, 0.28, 0.18, 0.1, 0.05))
    return shape(0.6 * (oscillate(pitch, (1, 0.4, 0.1)) + push * blare), 0.03, RELEASE_SECONDS)


def _string(key: float, seconds: float, place: float, dullness: float) -> Wave:
    """A string plucked at `place`, a fraction of its length."""
    modes = [(hertz(key) * n * (1 + 0.00004 * n * n), np.sin(np.pi * n * place) / n ** dullness)
             for n in range(1, 15)]
    return resonate(seconds, modes)


def guitar(key: int, seconds: float) -> Wave:
    return _string(key, seconds + 0.55, 0.19, 1.1)


def mandolin(key: int, seconds: float) -> Wave:
    ring = seconds + 0.45
    return mix(_string(key, ring, 0.13, 1), 0.6 * after(0.008, _string(key + 0.06, ring, 0.16, 1)))


def harp(key: int, seconds: float) -> Wave:
    return _string(key, seconds + 1.6, 0.3, 1.7)


def bass(key: int, seconds: float) -> Wave:
    return shape(_string(key, seconds * 2 + 0.5, 0.2, 1.25)[:len(times(seconds + 0.08))],
                 0.004, 0.08)


def chime(key: int, seconds: float) -> Wave:
    pitch = hertz(key)
    return resonate(seconds + 0.3, ((pitch, 1), (pitch * 2, 0.25), (pitch * 3.01, 0.15),
                                    (pitch * 4.2, 0.08)))


def skin(pitch: float, seconds: float) -> Wave:
    """A drum head, which is sharp while the blow still stretches it."""
    bend = pitch * (1 + 0.7 * np.exp(-times(seconds) / 0.018))
    return mix(struck(oscillate(bend)), 0.4 * struck(oscillate(bend * 1.59)[:len(bend) // 2]),
               0.35 * struck(noise(0.04, 300, 1800)))


DRUMS: dict[str, Wave] = {
    "B": skin(68, 0.36),
    "t": 0.5 * skin(125, 0.2),
    "S": mix(0.35 * skin(190, 0.1), 0.6 * struck(noise(0.19, 900, 6000))),
    "s": 0.25 * struck(noise(0.09, 900, 5000)),
    "k": 0.35 * resonate(0.06, ((930, 1), (1480, 0.6), (2500, 0.3))),
    "j": 0.25 * mix(struck(noise(0.16, 6000, 10000)), 0.3 * resonate(0.2, ((5300, 1), (6900, 1)))),
    "h": 0.13 * struck(noise(0.07, 4500, 9000), 0.012),
}

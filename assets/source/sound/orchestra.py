"""The players that only the tunes call for, and the list of all that a score may name."""
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from sound import instruments
from sound.dsp import (HIGHEST_PARTIAL_HZ, RATE, TAU, Wave, after, curve, frames, hertz, mix, noise,
                       oscillate, resonate, shape, struck, times)
from sound.instruments import DRUMS, skin

Instrument = Callable[[int, float], Wave]
Formants = Sequence[tuple[float, float, float]]  # the centre and width in Hz, and lift, of each

BLOCK_FRAMES = 256
TEXTURE_SECONDS = 8
FELLOWS = 0.55  # each further player is this much quieter, so that two never cancel
TREMOLO_SECONDS = 0.075  # between the strokes with which a plucked string holds a note
FIDDLE_BODY = ((290, 80, 0.8), (500, 140, 1.0), (1100, 300, 0.5), (2600, 700, 1.1))
STRINGS_BODY = ((280, 90, 0.9), (480, 150, 1), (1000, 300, 0.5), (2400, 800, 0.7))


@cache
def _texture(low: float, high: float) -> Wave:
    return noise(TEXTURE_SECONDS, low, high)


def _grain(low: float, high: float, length: int, seed: int) -> Wave:
    """A stretch of noise, cut from a long one because making it afresh for each note is slow."""
    texture = _texture(low, high)
    start = seed * 7919 % (len(texture) - length)
    return texture[start:start + length]


def _spectrum(pitch: float, slope: float, edge: float, formants: Formants = (),
              even: float = 1) -> Wave:
    """Harmonics that fall away by `slope`, and faster above `edge`, through a body's resonances."""
    numbers = np.arange(1, 49)
    pitches = numbers * pitch
    body = 0.3 + sum(lift / (1 + ((pitches - centre) / width) ** 2)
                     for centre, width, lift in formants)
    source = np.where(numbers % 2, 1, even) / numbers ** slope
    strengths = body * source / (1 + (pitches / edge) ** 3)
    return np.asarray(strengths / np.sqrt(np.sum(strengths ** 2)))


def _held(slope: float, edge: float, formants: Formants = (), *, even: float = 1,
          attack: float = 0.03, release: float = 0.07, vibrato: float = 0, scoop: float = 0,
          breath: float = 0, players: Sequence[float] = (0,)) -> Instrument:
    """Something blown or bowed, which brightens as it swells. `players` are detunings in cents."""
    def play(key: int, seconds: float) -> Wave:
        time = times(seconds + release)
        push = curve(seconds + release, (0.85, 1, 0.95, 0.75))
        swell = shape(push, min(attack, seconds), release)
        bright = list(_spectrum(hertz(key), slope, edge, formants, even))
        dull = list(_spectrum(hertz(key), slope + 0.7, edge / 2, formants, even))
        tone = np.zeros(len(time))
        for number, cents in enumerate(players):
            waver = np.clip((time - 0.12) / 0.3, 0, 1) * np.sin(TAU * (5.3 + 0.37 * number) * time)
            drift = 0.002 * _grain(1, 9, len(time), key + 31 * number)
            pitch = hertz(key + cents / 100) * (1 + vibrato * waver + drift
                                                - scoop * np.exp(-time / 0.025))
            tone += FELLOWS ** number * oscillate(pitch, bright)
            if number == 0:
                tone = tone * swell + oscillate(pitch, dull) * (1 - swell)
        air = breath * _grain(900, 4500, len(time), key) * (0.4 + np.exp(-time / 0.04))
        return np.asarray((tone + air) * swell)
    return play


def _ringing(seconds: float, modes: Sequence[tuple[float, float]]) -> Wave:
    """Like resonate, but much quicker: each block of a mode is its first, turned and shrunk."""
    pitches, strengths = np.array([mode for mode in modes if mode[0] < HIGHEST_PARTIAL_HZ]).T
    rates = (1j * TAU * pitches - 4.5 / seconds * (pitches / pitches[0]) ** 0.6) / RATE
    starts = strengths * np.exp(np.outer(np.arange(0, frames(seconds), BLOCK_FRAMES), rates))
    wave = (starts @ np.exp(np.outer(rates, np.arange(BLOCK_FRAMES)))).imag.ravel()
    return shape(wave, 0.0015, seconds / 4)


def _plucked(ring: float, place: float, slope: float, edge: float, formants: Formants = (), *,
             damping: float = 0.12, pick: float = 0.1, cents: float = 0) -> Instrument:
    """A string, or a pair tuned `cents` apart. It rings for `damping` seconds after its note."""
    @cache
    def string(key: int) -> Wave:
        strengths = _spectrum(hertz(key), slope, edge, formants)[:20]
        modes = [(n * (1 + 0.00004 * n * n), strength * np.sin(np.pi * n * place))
                 for n, strength in enumerate(strengths, 1)]
        other = hertz(key + cents / 100)
        pair = [(other * ratio, FELLOWS * size) for ratio, size in modes] if cents else []
        wave = _ringing(ring, [(hertz(key) * ratio, size) for ratio, size in modes] + pair)
        click = struck(_grain(700, 4000, frames(0.02), key))
        return mix(wave / np.abs(wave).max(), pick * click)

    def play(key: int, seconds: float) -> Wave:
        return shape(string(key)[:frames(seconds + damping)], 0.001, damping)
    return play


def _tremolo(instrument: Instrument) -> Instrument:
    """Long notes are held by playing them again and again."""
    def play(key: int, seconds: float) -> Wave:
        count = round(seconds / TREMOLO_SECONDS)
        if count < 6:
            return instrument(key, seconds)
        stroke = instrument(key, TREMOLO_SECONDS)
        period = 1 / hertz(key)  # each stroke joins the last in phase, as on one string
        return mix(*(after(round(number * TREMOLO_SECONDS / period) * period,
                           stroke * (1 if number == 0 else 0.42 + 0.12 * (number % 2)))
                     for number in range(count)))
    return play


def _struck(ring: float, modes: Sequence[tuple[float, float]], knock: float) -> Instrument:
    """A bar, bell or drum, which rings as long as it will. Modes are (ratio, strength)."""
    @cache
    def sound(key: int) -> Wave:
        return mix(_ringing(ring, [(hertz(key) * ratio, size) for ratio, size in modes]),
                   knock * struck(noise(0.03, hertz(key), 6 * hertz(key))))
    return lambda key, seconds: sound(key)


def _shivering(instrument: Instrument) -> Instrument:
    """Bowed in quick, short strokes."""
    def play(key: int, seconds: float) -> Wave:
        wave = instrument(key, seconds)
        time = np.arange(len(wave)) / RATE
        return np.asarray(wave * (1 + 0.55 * np.sin(TAU * (11 + key % 5 / 2) * time)))
    return play


_strings = _held(1, 3200, STRINGS_BODY, attack=0.16, release=0.22, vibrato=0.004, breath=0.02,
                 players=(1, -7, 7))
_lute = _plucked(2, 0.17, 0.9, 2600, ((220, 120, 1), (600, 300, 0.6)), pick=0.25, cents=5)
_mandolin = _plucked(1.4, 0.13, 0.8, 4500, ((450, 200, 0.8), (1800, 900, 0.5)), damping=0.2,
                     cents=6)

INSTRUMENTS: dict[str, Instrument] = {
    "squeezebox": instruments.squeezebox,
    "whistle": _held(2.3, 4000, even=0.8, attack=0.02, vibrato=0.006, scoop=0.025, breath=0.03),
    "fiddle": _held(1, 4000, FIDDLE_BODY, attack=0.035, vibrato=0.007, scoop=0.012,
                    breath=0.035),
    "cello": _held(0.9, 2400, ((180, 70, 1), (400, 140, 0.9), (1400, 500, 0.5)), attack=0.06,
                   release=0.1, vibrato=0.006, scoop=0.006, breath=0.02),
    "strings": _strings,
    "shiver": _shivering(_strings),
    "bows": _held(0.95, 3600, STRINGS_BODY, attack=0.014, release=0.05, vibrato=0.004, breath=0.06,
                  players=(-3, 7)),
    "flute": _held(2, 3000, attack=0.06, release=0.1, vibrato=0.005, scoop=0.006, breath=0.06),
    "clarinet": _held(0.9, 2200, ((1400, 500, 0.3),), even=0.12, scoop=0.004, breath=0.015),
    "bassoon": _held(0.5, 1500, ((480, 130, 1.6), (1150, 200, 0.6)), attack=0.02, scoop=0.01),
    "shawm": _held(0.6, 3000, ((1100, 250, 1), (2700, 400, 0.7)), attack=0.02, vibrato=0.008,
                   scoop=0.03, breath=0.02),
    "trumpet": _held(0.55, 3000, ((1200, 600, 0.9),), vibrato=0.004, scoop=0.025, breath=0.015),
    "horn": _held(0.8, 1200, ((420, 250, 1),), attack=0.045, release=0.1, scoop=0.015,
                  players=(-3, 3)),
    "brass": _held(0.6, 2200, ((600, 350, 0.8), (1300, 500, 0.5)), attack=0.025, scoop=0.025,
                   players=(-3, 6)),
    "tuba": _held(0.7, 520, ((230, 130, 1),), attack=0.025, scoop=0.03),
    "choir": _held(0.9, 2600, ((450, 130, 1.6), (820, 130, 1), (2700, 250, 0.5)), attack=0.3,
                   release=0.35, vibrato=0.007, breath=0.025, players=(0, -9, 9)),
    "organ": _held(0.9, 2800, even=1.5, attack=0.02, release=0.1, players=(0, -1200, 4)),
    "glass": _held(3, 3000, even=0.5, attack=0.25, release=0.6, players=(-3, 3)),
    "bass": _plucked(2.6, 0.2, 1.25, 1500, damping=0.1, pick=0.02),
    "guitar": _plucked(2.2, 0.19, 1, 3200, ((200, 80, 0.7), (420, 150, 0.5)), damping=0.18),
    "mandolin": _tremolo(_mandolin),
    "lute": _tremolo(_lute),
    "harp": _plucked(2.8, 0.3, 1.6, 3000, damping=0.9, pick=0.02),
    "dulcimer": _plucked(2.4, 0.11, 0.7, 5000, damping=0.6, pick=0.15, cents=7),
    "harpsichord": _plucked(2, 0.08, 0.6, 5000, damping=0.07, pick=0.12, cents=3),
    "pizzicato": _plucked(0.5, 0.27, 1.2, 2000, STRINGS_BODY, damping=0.25, pick=0.04, cents=9),
    "marimba": _struck(0.8, ((1, 1), (4, 0.3), (9.9, 0.06)), 0.12),
    "celesta": _struck(1.6, ((1, 1), (2, 0.2), (4.02, 0.12), (6.3, 0.03)), 0.02),
    "timpani": _struck(1.3, ((1, 1), (1.5, 0.55), (1.99, 0.35), (2.45, 0.15), (2.9, 0.08)), 0.5),
}

_CYMBAL = mix(struck(noise(1.8, 3000, 8000), 0.004), 0.5 * struck(noise(0.7, 700, 3500)))

# Keyed by the letters of a score's drum patterns, at their levels beside a lead whose RMS is 1.
DRUM_KIT: dict[str, Wave] = {letter: 3.2 * wave for letter, wave in {
    "B": DRUMS["B"],
    **{letter: 1.4 * DRUMS[letter] for letter in "tSskjh"},
    "T": 1.1 * mix(skin(54, 0.6), 0.4 * skin(96, 0.3)),
    "H": 0.8 * struck(oscillate(curve(0.24, (95, 62, 55, 52)), (1, 0.4, 0.15)), 0.008),
    "D": 0.8 * skin(92, 0.32),
    "e": mix(0.35 * resonate(0.09, ((610, 1), (1170, 0.8), (1900, 0.6))),
             0.42 * struck(noise(0.04, 1500, 6000))),
    "r": 0.25 * mix(struck(noise(0.12, 900, 5500)), 0.4 * skin(190, 0.06)),
    "w": 0.42 * resonate(0.08, ((620, 1), (1010, 0.5), (1750, 0.25))),
    "c": 0.38 * mix(resonate(0.035, ((1900, 1), (2900, 0.8))), struck(noise(0.02, 1500, 5000))),
    "d": 0.3 * struck(oscillate(curve(0.07, (1000, 1200, 1900)))),
    "C": 0.34 * _CYMBAL,
    "G": 0.3 * mix(resonate(3, ((98, 1), (143, 0.8), (211, 0.7), (307, 0.6), (463, 0.4),
                                (701, 0.3))),
                   0.5 * struck(noise(2.5, 500, 2500), 0.15)),
}.items()}

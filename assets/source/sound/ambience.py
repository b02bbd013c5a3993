"""Ambiences: beds of unequal length, which take hours to line up again, and calls now and then."""
from collections.abc import Callable
from pathlib import Path

import numpy as np

from sound.dsp import (RATE, TAU, Wave, add_round, after, at_level, curve, frames, gain, halve, mix,
                       noise, oscillate, round_peaks, shape, struck, times)
from sound.encode import write_description, write_ogg
from sound.foley import (bell, bubble, burst, creak, in_room, metal, scatter, thud, voice, whoosh,
                         wood)

BED_DECIBELS = -24
CALL_PEAK = 0.5


def _wander(seconds: int, points: int, least: float, seed: int) -> Wave:
    """A level that drifts smoothly between `least` and 1, and whose end joins its start."""
    levels = np.random.default_rng(seed).permutation(np.linspace(least, 1, points))
    whole, part = np.divmod(times(seconds) * points / seconds, 1)
    index, blend = whole.astype(int), part * part * (3 - 2 * part)
    return np.asarray(levels[index] * (1 - blend) + levels[(index + 1) % points] * blend)


def _sprinkle(seconds: int, count: int, make: Callable[[np.random.Generator], Wave]) -> Wave:
    """Many small sounds, most of them faint, anywhere in a loop."""
    rng = np.random.default_rng([seconds, count])
    loop = np.zeros(frames(seconds))
    sounds = [make(rng) for _ in range(min(count, 60))]
    for number in range(count):
        add_round(loop, int(rng.integers(len(loop))), sounds[number % 60] * rng.random() ** 2)
    return loop


def _surf(seconds: int) -> Wave:
    """Unequal waves, each a low swell that breaks into a longer hiss of foam."""
    rng = np.random.default_rng(seconds)
    swell = np.full(frames(seconds), 0.25)
    count = round(seconds / 7)
    for number in range(count):
        wave = curve(rng.uniform(6, 8), (0, 0.3, 1, 0.6, 0.3, 0.1, 0)) * rng.uniform(0.4, 0.8)
        add_round(swell, frames((number + rng.uniform(0, 0.35)) * seconds / count), wave)
    foam = np.roll(swell, frames(0.8)) ** 2
    return noise(seconds, 70, 550) * swell + 0.55 * noise(seconds, 700, 3800) * foam


def _rain(seconds: int) -> Wave:
    def drop(rng: np.random.Generator) -> Wave:
        pitch = rng.uniform(1000, 3500)
        return bubble(pitch, 0.02) if rng.random() < 0.3 else burst(0.012, pitch, pitch * 2)

    hiss = 0.6 * noise(seconds, 900, 5500) + 0.3 * noise(seconds, 120, 700)
    return hiss + 1.6 * _sprinkle(seconds, 80 * seconds, drop)


def _wind(seconds: int, pitch: float) -> Wave:
    """Gusts, which whistle higher as they strengthen."""
    gust = _wander(seconds, seconds // 3, 0.25, seconds)
    pitches = pitch * (1.2 + 0.9 * gust)
    turns = float(pitches.sum()) / RATE
    moan = oscillate(pitches * (round(turns) / turns)) * noise(seconds, 3, 45)
    return np.asarray(noise(seconds, pitch / 3, pitch * 1.5) * gust + 0.5 * moan * gust ** 2)


def _lapping(seconds: int) -> Wave:
    """Small water among piles and hulls."""
    def lap(rng: np.random.Generator) -> Wave:
        pitch = rng.uniform(170, 420)
        return mix(whoosh(0.5, pitch, 4 * pitch), after(0.15, 0.7 * bubble(pitch, 0.13)))

    wash = noise(seconds, 90, 600) * _wander(seconds, seconds // 2, 0.4, seconds)
    return 0.2 * wash + _sprinkle(seconds, 3 * seconds, lap)


def _crickets(seconds: int) -> Wave:
    """Three of them, each at his own pitch and pace, and each stopping for a while."""
    loop = np.zeros(frames(seconds))
    for number, (pitch, pace) in enumerate(((3900, 2.1), (4350, 2.9), (4700, 1.6))):
        pulses = np.sin(np.pi * 30 * times(0.1)) ** 2
        chirp = np.sin(TAU * pitch * times(0.1)) * pulses / (1 + number)
        spirit = _wander(seconds, 7, -0.6, number).clip(0)
        for frame in np.linspace(0, len(loop), round(pace * seconds), endpoint=False, dtype=int):
            add_round(loop, frame, chirp * spirit[frame])
    return loop


def _buzz(seconds: float, pitch: float, pace: float) -> Wave:
    """A cicada: a narrow hiss, chopped `pace` times a second."""
    hiss = np.sin(TAU * pitch * times(seconds)) * noise(seconds, 60, 500)
    return np.asarray(hiss * (0.3 + np.sin(np.pi * pace * times(seconds)) ** 4))


def _cicadas(seconds: int) -> Wave:
    return (_buzz(seconds, 5200, 47) * _wander(seconds, 6, 0.15, 1)
            + 0.6 * _buzz(seconds, 4300, 9) * _wander(seconds, 5, 0, 2))


def _trickle(seconds: int) -> Wave:
    drops = _sprinkle(seconds, 25 * seconds, lambda rng: bubble(rng.uniform(700, 2400), 0.035))
    return drops * _wander(seconds, 5, 0.4, 3)


# No two lengths share a factor.
BEDS: dict[str, Callable[[], Wave]] = {
    "surf": lambda: _surf(29), "far_surf": lambda: _surf(37),
    "rain": lambda: _rain(11), "more_rain": lambda: _rain(16),
    "wind": lambda: _wind(41, 330), "draught": lambda: _wind(31, 170),
    "rumble": lambda: noise(13, 45, 130), "trickle": lambda: _trickle(17),
    "crickets": lambda: _crickets(23), "cicadas": lambda: _cicadas(27),
    "lapping": lambda: _lapping(19), "more_lapping": lambda: _lapping(25),
}


def _gull(*cries: float) -> Wave:
    return in_room(mix(*(after(0.34 * number, voice(0.28, (pitch, pitch * 1.35, pitch * 1.15,
                                                           pitch * 0.85), (1500, 2900), 0.3))
                         for number, pitch in enumerate(cries))), 0.8, 0.5)


def _owl() -> Wave:
    def hoot(seconds: float) -> Wave:
        return shape(oscillate(curve(seconds, (370, 410, 400, 360)), (1, 0.08)), 0.06, seconds / 2)

    return in_room(mix(hoot(0.4), after(0.9, 0.7 * hoot(0.16)), after(1.15, hoot(0.7))), 1.2, 0.5)


def _drips(*pitches: float) -> Wave:
    return in_room(mix(*(after(0.37 * number, bubble(pitch, 0.08) / (1 + number))
                         for number, pitch in enumerate(pitches))), 2, 1.3)


def _knocks(make: Callable[[float], Wave], count: int, seconds: float, pitch: float) -> Wave:
    return in_room(scatter(make, count, seconds, pitch, pitch * 1.5), 1.2, 0.6)


CALLS: dict[str, Callable[[], Wave]] = {
    "gull": lambda: _gull(900), "gulls": lambda: _gull(1020, 980, 930, 860),
    "breaker": lambda: mix(struck(noise(3, 60, 400), 0.5), after(0.4, whoosh(3, 700, 4000) / 2)),
    "gust": lambda: whoosh(3.5, 250, 1500),
    "gutter": lambda: scatter(bubble, 9, 1.6, 500, 900),
    "owl": _owl,
    "halyard": lambda: _knocks(metal, 3, 1.1, 1300),
    "buoy": lambda: in_room(mix(bell(587, 2.5), after(0.9, 0.5 * bell(587, 2.5))), 1, 0.5),
    "rope": lambda: in_room(creak(0.9, 310, 25, 48, 30)),
    "timber": lambda: in_room(creak(1.3, 140, 14, 30, 22, 12), 0.7, 0.4),
    "door": lambda: in_room(mix(creak(0.6, 240, 30, 60), after(0.65, 3 * thud(70, 0.25))), 1, 0.9),
    "mouse": lambda: scatter(lambda pitch: burst(0.015, pitch, 2 * pitch), 16, 0.8, 1500, 3000),
    "drip": lambda: _drips(900), "high_drip": lambda: _drips(1400),
    "drips": lambda: _drips(720, 1100, 1250),
    "pebbles": lambda: _knocks(lambda pitch: wood(pitch, 0.04), 8, 1.2, 900),
    "cicada": lambda: _buzz(4, 4800, 38) * curve(4, (0, 0.3, 0.8, 1, 1, 0.5, 0)),
    "hawk": lambda: in_room(voice(0.9, (2300, 2700, 2500, 2100, 1800), (2600, 5000), 0.5), 1, 0.6),
}

# Each has its beds, as (name, dB, pan), and its calls, as (name, dB, seconds between).
PLACES = {
    "sea": ([("surf", -9, -0.75), ("far_surf", -9, 0.75), ("wind", -20, 0)],
            [("gull", -13, 31), ("gulls", -15, 53), ("breaker", -12, 37)]),
    "rain": ([("rain", -7, -0.85), ("more_rain", -7, 0.85), ("wind", -12, 0)],
             [("gust", -8, 17), ("gutter", -11, 11)]),
    "night": ([("far_surf", -12, -0.6), ("crickets", -22, 0.5), ("draught", -15, 0.3)],
              [("owl", -17, 43), ("halyard", -20, 29), ("gust", -18, 31)]),
    "cave": ([("rumble", -12, 0), ("draught", -14, -0.6), ("trickle", -18, 0.6)],
             [("drip", -5, 6), ("high_drip", -8, 8), ("drips", -6, 13), ("pebbles", -13, 47)]),
    "parch": ([("wind", -10, -0.5), ("draught", -14, 0.6), ("cicadas", -20, 0.3)],
              [("cicada", -15, 19), ("hawk", -19, 59), ("gust", -14, 23), ("rope", -16, 37)]),
    "indoors": ([("rumble", -17, 0.3), ("draught", -17, -0.4)],
                [("timber", -11, 17), ("rope", -17, 29), ("door", -16, 53), ("mouse", -18, 41)]),
    "harbour": ([("lapping", -11, -0.7), ("more_lapping", -11, 0.7), ("far_surf", -16, 0)],
                [("gull", -11, 19), ("gulls", -13, 37), ("rope", -12, 13), ("halyard", -17, 17),
                 ("buoy", -17, 43)]),
}


def write(folder: Path) -> None:
    for name, make in BEDS.items():
        # Round the loop once more at each end, so that halving its rate leaves no seam.
        bed = halve(np.pad(at_level(make(), BED_DECIBELS), 100, "wrap"))[50:-50]
        write_ogg(folder / "beds" / f"{name}.ogg", round_peaks(bed), 2, RATE // 2)
    for name, make in CALLS.items():
        call = halve(shape(make(), 0.002, 0.1))
        write_ogg(folder / "calls" / f"{name}.ogg", call * (CALL_PEAK / np.abs(call).max()), 0,
                  RATE // 2)

    for place, (beds, calls) in PLACES.items():
        write_description(folder / f"{place}.json", {
            "layers": [{"file": f"beds/{name}.ogg", "volume": round(gain(decibels), 3), "pan": pan}
                       for name, decibels, pan in beds],
            "calls": [{"file": f"calls/{name}.ogg", "volume": round(gain(decibels), 3),
                       "every": seconds} for name, decibels, seconds in calls]})

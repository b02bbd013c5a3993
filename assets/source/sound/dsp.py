"""Oscillators, filters and levels. Times are in seconds, pitches in hertz, full scale is 1."""
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
TAU = 2 * np.pi
TABLE_SIZE = 4096
HIGHEST_PARTIAL_HZ = 9000


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(key: float) -> float:
    """The pitch of a MIDI key number."""
    return float(440 * 2 ** ((key - 69) / 12))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave ** 2)))


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """Straight lines through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def shape(wave: Wave, attack: float, release: float) -> Wave:
    """Fade both ends, so that neither clicks."""
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1))


def struck(wave: Wave, attack: float = 0.002) -> Wave:
    """Start at once and die away over the wave's length."""
    return shape(wave * np.exp(-np.linspace(0, 5, len(wave))), attack, len(wave) / RATE / 5)


def oscillate(pitch: Wave, partials: Sequence[float] = (1,)) -> Wave:
    """Follow a pitch curve with a tone whose harmonics have the given strengths."""
    audible = partials[:max(1, int(HIGHEST_PARTIAL_HZ / pitch.max()))]
    spectrum = np.zeros(TABLE_SIZE // 2 + 1, dtype=np.complex128)
    spectrum[1:len(audible) + 1] = -0.5j * TABLE_SIZE * np.array(audible)

    position = (np.cumsum(pitch) * (TABLE_SIZE / RATE)).astype(np.int64)
    return np.asarray(np.fft.irfft(spectrum)[position % TABLE_SIZE])


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two pitches, about as loud as a sine. Its end joins its start."""
    white = np.random.default_rng([seed, int(low), int(high)]).standard_normal(frames(seconds))
    pitch = np.fft.rfftfreq(len(white), 1 / RATE)
    response = pitch ** 2 / (pitch ** 2 + low ** 2) / (1 + (pitch / high) ** 3)

    wave = np.fft.irfft(np.fft.rfft(white) * response, len(white))
    return wave * (0.5 / rms(wave))


def resonate(seconds: float, modes: Sequence[tuple[float, float]]) -> Wave:
    """A struck object, given as (pitch, strength) modes. The higher ones die sooner."""
    time = times(seconds)
    wave = np.zeros(len(time))

    for pitch, strength in modes:
        if pitch < HIGHEST_PARTIAL_HZ:
            damping = 4.5 / seconds * (pitch / modes[0][0]) ** 0.6
            wave += strength * np.sin(TAU * pitch * time) * np.exp(-damping * time)

    return shape(wave, 0.0015, seconds / 4)


def mix(*layers: Wave) -> Wave:
    """Add waves that start together."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(frames(seconds)), wave])


def add_round(loop: Wave, frame: int, wave: Wave) -> None:
    """Add a wave in place. Whatever runs past the end comes round to the start."""
    start = frame % len(loop)
    while len(wave):
        fits = min(len(wave), len(loop) - start)
        loop[start:start + fits] += wave[:fits]
        start, wave = 0, wave[fits:]


def room_response(seconds: float, seed: int = 0) -> Wave:
    """What a room that rings for so long gives back from a click."""
    return after(0.015, mix(struck(noise(seconds, 200, 1500, seed), 0.01),
                            0.6 * struck(noise(seconds / 2, 1500, 5000, seed), 0.005)))


def reflections(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """What such a room gives back from a wave: as loud as the wave, and longer."""
    response = room_response(seconds, seed)
    length = len(wave) + len(response)
    size = 1 << length.bit_length()

    wet = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]
    return np.asarray(wet * np.sqrt(np.sum(wave ** 2) / np.sum(wet ** 2)))


def convolve_round(loop: Wave, response: Wave) -> Wave:
    """A loop through a filter, with the tail come round to its start. Pieces are quicker."""
    size = 2 << len(response).bit_length()
    spectrum = np.fft.rfft(response, size)
    result = np.zeros(len(loop))
    piece = size - len(response)
    for start in range(0, len(loop), piece):
        filtered = np.fft.rfft(loop[start:start + piece], size) * spectrum
        add_round(result, start, np.fft.irfft(filtered))
    return result


def halve(wave: Wave) -> Wave:
    """The same sound at half the rate, without what is too high for that."""
    # Every other tap of this filter is 0, but for the middle one, so only odd frames need it.
    taps = (np.sinc(np.arange(-11, 12) / 2) * np.hamming(23))[::2]
    even = wave[::2]
    return (even + np.convolve(wave[1::2], taps)[5:5 + len(even)]) / 2


def at_level(wave: Wave, decibels: float) -> Wave:
    """With this RMS."""
    return wave * (gain(decibels) / rms(wave))


def round_peaks(wave: Wave, knee: float = 0.5, ceiling: float = 0.75) -> Wave:
    """Bend the few peaks that pass the knee, so that none reaches the ceiling."""
    wave = wave.copy()
    over = np.abs(wave) > knee
    room = ceiling - knee
    wave[over] = np.sign(wave[over]) * (knee + room * np.tanh((np.abs(wave[over]) - knee) / room))
    return wave

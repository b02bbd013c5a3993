"""Plays a score's layers, each into a loop of its own, at half the usual rate."""
import zlib
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from sound import dsp
from sound.arranger import notes_of, strokes
from sound.dsp import Wave
from sound.orchestra import DRUM_KIT, INSTRUMENTS
from sound.score import Layer, Note, Part, Passage, Score

RATE = dsp.RATE // 2

# Each role's level in dB while it plays, and its place from left (-1) to right (1).
ROLES = {"lead": (0, -0.1), "double": (-7, 0.35), "second": (-7, 0.45), "counter": (-5, 0.5),
         "inner": (-9, 0.55), "chords": (-6, -0.5), "figure": (-8, 0.5), "pad": (-10.5, -0.25),
         "bass": (-3.5, 0), "drums": (0, 0.1)}
ECHOED_ROLES = ("lead", "double", "figure")
ECHOES = ((-10, 0.8), (-15, -0.8))  # the level and place of each in turn

LEAD_IN_FRAMES = RATE // 50  # the codec hides a seam best away from a drum stroke
BREATH_SECONDS = 0.03  # after each note, to keep repeated ones apart
SHORT_SECONDS = 0.11
LOOSENESS_SECONDS = 0.005
TAIL_SECONDS = 4
ROOM_LEVEL = 0.26  # for a room that rings for a second
PHRASE_BARS = 4


def eighth_frames(score: Score) -> int:
    """A whole number, so that every layer's length is an exact share of the longest's."""
    return round(RATE * 60 / score.numbers["tempo"] / score.beat)


@lru_cache(maxsize=1024)
def _note(instrument: str, key: int, centiseconds: int) -> Wave:
    return dsp.halve(INSTRUMENTS[instrument](key, centiseconds / 100))


@cache
def _drum(letter: str) -> Wave:
    return dsp.halve(DRUM_KIT[letter])


def _stress(score: Score, start: float) -> float:
    within = start % score.bar
    return 1 if within < 0.5 else 0.9 if within % score.beat < 0.5 else 0.76


def _phrasing(score: Score, note: Note, middle_key: float) -> float:
    """A phrase swells towards its third bar, and high notes are leant on."""
    along = note.start / (PHRASE_BARS * score.bar) % 1
    return dsp.gain(2 * np.sin(np.pi * along ** 1.3) + 0.15 * (note.key - middle_key))


def _sounds(score: Score, passage: Passage, part: Part,
            transpose: int) -> Iterator[tuple[float, Wave, float]]:
    """Everything that one player does: the eighth on which each sound starts, and its strength."""
    if part.role == "drums":
        for pattern in filter(None, (part.player, part.pattern)):
            for start, _, letter in strokes(score, passage.section, pattern):
                yield start, _drum(letter), _stress(score, start)
        return

    notes = notes_of(score, passage.section, part)
    middle_key = float(np.mean([note.key for note in notes]))
    for note in notes:
        seconds = note.length * eighth_frames(score) / RATE - BREATH_SECONDS
        seconds = min(seconds, SHORT_SECONDS) if note.is_short else max(seconds, BREATH_SECONDS)
        swell = 1 if part.pattern else _phrasing(score, note, middle_key)
        yield (note.start, _note(part.player, note.key + transpose, round(100 * seconds)),
               swell * _stress(score, note.start))


def _level_while_playing(track: Wave) -> float:
    """The RMS of its louder moments, so that rests do not make a part louder between them."""
    window = RATE * 4 // 10
    powers = np.mean(track[:len(track) // window * window].reshape(-1, window) ** 2, axis=1)
    return float(np.sqrt(np.mean(powers[powers > powers.max() / 30])))


def _play(score: Score, passage: Passage, part: Part, transpose: int,
          rng: np.random.Generator) -> Wave:
    eighth = eighth_frames(score)
    track = np.zeros(round(len(passage.section.bars) * score.bar * eighth) + TAIL_SECONDS * RATE)
    for start, wave, strength in _sounds(score, passage, part, transpose):
        frame = round(start * eighth + rng.uniform(0, LOOSENESS_SECONDS * RATE))
        dsp.add_round(track, frame, wave * (strength * rng.uniform(0.88, 1)))

    decibels = ROLES[part.role][0] + part.decibels + passage.decibels
    level = 1 if part.role == "drums" else _level_while_playing(track)
    return track * (dsp.gain(decibels) / level)


def _place(ears: Wave, frame: int, track: Wave, pan: float) -> None:
    for ear, side in zip(ears, (-pan, pan) if len(ears) == 2 else (0,)):
        dsp.add_round(ear, frame, track * np.sqrt(1 + side))


@cache
def _room(seconds: float, ear: int) -> Wave:
    response = dsp.halve(dsp.room_response(seconds, ear))
    return np.asarray(response * (ROOM_LEVEL * seconds ** 0.6 / np.sqrt(np.sum(response ** 2))))


def perform(score: Score, layer: Layer, transpose: int = 0) -> Wave:
    """A row for each ear, or one row in all. A lead at no dynamic has an RMS of 1."""
    rng = np.random.default_rng(zlib.crc32(layer.name.encode()))
    bar = round(score.bar * eighth_frames(score))
    ears = np.zeros((2 if layer.pan is None else 1, len(layer.bars) * bar))
    send = np.zeros(ears.shape[1])
    delay = round(score.numbers["echo"] * eighth_frames(score))

    frame = LEAD_IN_FRAMES
    for passage in layer.passages:
        for part in passage.parts:
            track = _play(score, passage, part, transpose, rng)
            _place(ears, frame, track, ROLES[part.role][1])
            if part.role != "bass":
                dsp.add_round(send, frame, track)
            if delay and part.role in ECHOED_ROLES:
                for number, (decibels, pan) in enumerate(ECHOES, 1):
                    _place(ears, frame + number * delay, track * dsp.gain(decibels), pan)
        frame += len(passage.section.bars) * bar

    for index, ear in enumerate(ears):
        ear += dsp.convolve_round(send, _room(score.numbers["room"], index))
    return ears

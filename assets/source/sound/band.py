"""Arranges a score's parts and mixes them into a stereo loop."""
import re
from collections.abc import Iterator
from functools import cache

import numpy as np

from sound import dsp
from sound.dsp import Wave
from sound.instruments import DRUMS, INSTRUMENTS
from sound.score import Chord, Note, Score, Section

# Each role's RMS level in dB while it plays, and its place from left (-1) to right (1).
ROLES = {"lead": (0, -0.1), "double": (-7, 0.35), "second": (-7, 0.45), "chords": (-6.5, -0.5),
         "pad": (-11, 0.3), "bass": (-3.5, 0), "drums": (-6.5, 0.1)}
PART = re.compile(r"(\w+)=(\w+)([+-]\d+)?(?::(\w+))?")

LOWEST_CHORD_KEY = 53
LOWEST_BASS_KEY = 36
STRUM_EIGHTHS = 0.05
LOOSENESS_SECONDS = 0.003
TAIL_SECONDS = 5
ROOM_LEVEL = 0.2  # for each second that the room rings


def _chord_at(score: Score, section: Section, eighth: float) -> Chord:
    bar, within = divmod(eighth, score.bar)
    chords = section.bars[int(bar)]
    return chords[int(within / score.bar * len(chords))]


def _above(lowest: int, semitone: int) -> int:
    return lowest + (semitone - lowest) % 12


def _second_voice(score: Score, section: Section) -> Iterator[Note]:
    """Follow the melody's beats with the nearest chord tone at least a third below."""
    beat = score.settings["beat"]
    for note in section.melody:
        if note.start % beat == 0 or note.length >= beat:
            chord = _chord_at(score, section, note.start)
            key = max(_above(note.key - 14, semitone) for semitone in chord)
            yield Note(note.start, max(note.length, beat), key)


def _strokes(score: Score, section: Section, name: str) -> Iterator[tuple[float, float, str]]:
    """Repeat a pattern in every bar: the start, length and letter of each stroke."""
    pattern = score.patterns[name]
    step = score.bar / len(pattern)
    for bar in range(len(section.bars)):
        for stroke in re.finditer(r"[^.-]-*", pattern):
            yield bar * score.bar + stroke.start() * step, len(stroke[0]) * step, stroke[0][0]


def _accompany(score: Score, section: Section, pattern: str, lowest: int) -> Iterator[Note]:
    for start, length, letter in _strokes(score, section, pattern):
        chord = _chord_at(score, section, start)
        if letter == "x":
            for string, key in enumerate(sorted(_above(lowest, tone) for tone in chord)):
                yield Note(start + string * STRUM_EIGHTHS, length, key)
        else:
            root = _above(lowest, chord[0])
            keys = {"1": root, "3": _above(root, chord[1]), "5": root + 7, "8": root + 12}
            yield Note(start, length, keys[letter])


@cache
def _note(instrument: str, key: int, seconds: float) -> Wave:
    return INSTRUMENTS[instrument](key, seconds)


def _sounds(score: Score, section: Section, part: re.Match[str]) -> list[tuple[float, Wave]]:
    """Everything one player does in a section, with the eighth on which each sound starts."""
    role, name, transpose, pattern = part.groups()
    if role == "drums":
        return [(start, DRUMS[letter]) for drum_pattern in filter(None, (name, pattern))
                for start, _, letter in _strokes(score, section, drum_pattern)]

    if pattern:
        lowest = LOWEST_BASS_KEY if role == "bass" else LOWEST_CHORD_KEY
        notes = list(_accompany(score, section, pattern, lowest))
    else:
        notes = list(_second_voice(score, section)) if role == "second" else section.melody

    # A little air after each note keeps repeated ones apart.
    return [(note.start, _note(name, note.key + int(transpose or 0),
                               note.length * score.eighth - 0.035)) for note in notes]


def _play(score: Score, section: Section, part: re.Match[str], rng: np.random.Generator) -> Wave:
    seconds = len(section.bars) * score.bar * score.eighth
    track = np.zeros(dsp.frames(seconds + TAIL_SECONDS))

    for start, wave in _sounds(score, section, part):
        accent = 1 if start % score.settings["beat"] < 0.5 else 0.8
        when = start * score.eighth + rng.uniform(0, 2 * LOOSENESS_SECONDS)
        dsp.add_to_loop(track, when, wave * (accent * rng.uniform(0.88, 1)))

    return track / dsp.rms(track[:dsp.frames(seconds)])


def perform(score: Score) -> Wave:
    rng = np.random.default_rng(1)
    bar_seconds = score.bar * score.eighth
    bars = sum(len(section.bars) for section, _ in score.form)
    ears = np.zeros((2, dsp.frames(bars * bar_seconds)))
    send = np.zeros(ears.shape[1])

    start = 0.0
    for section, parts in score.form:
        for text in parts:
            part = PART.fullmatch(text)
            if not part:
                raise ValueError(f"{text!r} is not role=instrument[+semitones][:pattern]")

            level, pan = ROLES[part[1]]
            track = _play(score, section, part, rng) * dsp.gain(level)
            dsp.add_to_loop(ears[0], start, track * np.sqrt(1 - pan))
            dsp.add_to_loop(ears[1], start, track * np.sqrt(1 + pan))
            if part[1] != "bass":
                dsp.add_to_loop(send, start, track)
        start += len(section.bars) * bar_seconds

    room = score.settings["room"]
    for seed, ear in enumerate(ears):
        ear += ROOM_LEVEL * room * dsp.loop_in_room(send, room, seed)

    # Begin just before the downbeat: the codec hides a seam best away from a drum stroke.
    return dsp.master(np.roll(ears, dsp.frames(0.02), axis=1), score.settings["level"])

"""Turns a score's chords, melodies and patterns into the notes of each part."""
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from sound.score import Chord, Note, Part, Score, Section

LOWEST_CHORD_KEY = 53
LOWEST_BASS_KEY = 35
INNER_KEYS = range(55, 70)
STRUM_EIGHTHS = 0.05
GRACE_EIGHTHS = 0.22

# How unwelcome each interval below the melody is in a second voice, by its semitones.
INTERVAL_COSTS = {3: 0, 4: 0, 5: 3, 6: 2, 7: 3, 8: 0.5, 9: 0.5, 10: 7, 12: 5, 15: 2, 16: 2}
STILLNESS_COST = 1.8  # of repeating a note, which is smooth but makes no line
PARALLEL_COST = 12  # of two fifths or two octaves in a row
ROUGHNESS_COST = 5  # of holding a note a semitone from the melody's, for each eighth


def _above(lowest: int, semitone: int) -> int:
    return lowest + (semitone - lowest) % 12


def _scale(section: Section, chord: Chord) -> set[int]:
    """The chord's tones, and those of the section's melody that are no semitone above one."""
    sung = {note.key % 12 for note in section.melody.notes}
    return set(chord.tones) | {tone for tone in sung if (tone - 1) % 12 not in chord.tones}


def _smoothest(choices: list[dict[int, float]], against: list[int]) -> list[int]:
    """One key from each set of costed choices, moving little and never in parallel with a line."""
    paths = {key: (cost, [key]) for key, cost in choices[0].items()}
    for index in range(1, len(choices)):
        def moved(last: int, key: int) -> float:
            gap = (against[index] - key) % 12
            is_parallel = key != last and gap in (0, 7) and gap == (against[index - 1] - last) % 12
            motion = abs(key - last) ** 1.3 / 2 or STILLNESS_COST
            return paths[last][0] + motion + PARALLEL_COST * is_parallel

        lasts = {key: min(paths, key=lambda last: moved(last, key)) for key in choices[index]}
        paths = {key: (moved(last, key) + choices[index][key], [*paths[last][1], key])
                 for key, last in lasts.items()}
    return min(paths.values())[1]


def _roughness(section: Section, start: float, end: float, key: int) -> float:
    return ROUGHNESS_COST * sum(
        max(0, min(end, note.start + note.length) - max(start, note.start))
        for note in section.melody.notes if (note.key - key) % 12 in (1, 11))


def _second_voice(score: Score, section: Section) -> list[Note]:
    """Chord tones under the melody's beats, in thirds and sixths where it can."""
    melody = section.melody.notes
    strong = [note for note in melody if note.start % score.beat == 0 or note.length >= 2]
    held, choices = [], []
    for note, following in zip(strong, [*(note.start for note in strong[1:]), math.inf]):
        end = max(other.start + other.length for other in melody if other.start < following)
        tones = score.chord_at(section, note.start).tones
        held.append(Note(note.start, end - note.start, note.key, note.is_short))
        choices.append({note.key - gap: cost + _roughness(section, note.start, end, note.key - gap)
                        for gap, cost in INTERVAL_COSTS.items() if (note.key - gap) % 12 in tones})
    keys = _smoothest(choices, [note.key for note in held])
    return [replace(note, key=key) for note, key in zip(held, keys)]


def _inner_voice(score: Score, section: Section) -> list[Note]:
    """One long note for each chord: its third or seventh if that lies near, and tied if it can."""
    spans = [(number * score.bar + index * score.bar / len(bar), score.bar / len(bar), chord)
             for number, bar in enumerate(section.bars) for index, chord in enumerate(bar)]
    choices = [{key: (2, 0, 1.5, 0)[chord.tones.index(key % 12)]
                + _roughness(section, start, start + length, key)
                for key in INNER_KEYS if key % 12 in chord.tones} for start, length, chord in spans]
    notes: list[Note] = []
    for (start, length, _), key in zip(spans, _smoothest(choices, [c.bass for *_, c in spans])):
        if notes and notes[-1].key == key and notes[-1].length <= score.bar:
            notes[-1] = replace(notes[-1], length=notes[-1].length + length)
        else:
            notes.append(Note(start, length, key))
    return notes


def strokes(score: Score, section: Section, name: str) -> Iterator[tuple[float, float, str]]:
    """A pattern through a section: the start, length and letter of each stroke."""
    cycle = score.patterns[name]
    for bar in range(len(section.bars)):
        pattern = cycle[bar % len(cycle)]
        step = score.bar / len(pattern)
        for stroke in re.finditer(r"[^.-]-*", pattern):
            yield bar * score.bar + stroke.start() * step, len(stroke[0]) * step, stroke[0][0]


def _step_towards(score: Score, section: Section, start: float, end: float, lowest: int) -> int:
    """A note beside the next bass note, to lead into it; or the fifth, if none is sweet."""
    chord = score.chord_at(section, start)
    here, there = (_above(lowest, score.chord_at(section, when).bass) for when in (start, end))
    side = -1 if here < there else 1
    near = [key for key in (there + side, there + 2 * side, there - side, there - 2 * side)
            if here not in (key, there) and not _roughness(section, start, end, key)]
    passing = _scale(section, chord) - {(tone - 1) % 12 for tone in chord.tones[1:]}
    return next((key for tones in (set(chord.tones), passing) for key in near if key % 12 in tones),
                _above(here, chord.tones[2]))


def _accompany(score: Score, section: Section, pattern: str, lowest: int) -> Iterator[Note]:
    for start, length, letter in strokes(score, section, pattern):
        chord = score.chord_at(section, start)
        if letter in "xo":
            tones = chord.tones if letter == "x" else chord.tones[0:3:2]
            for string, key in enumerate(sorted(_above(lowest, tone) for tone in tones)):
                yield Note(start + string * STRUM_EIGHTHS, length - string * STRUM_EIGHTHS, key)
        elif letter == ">":
            yield Note(start, length, _step_towards(score, section, start, start + length, lowest))
        elif letter in "abcdef":
            ladder = [key for key in range(lowest, lowest + 25) if key % 12 in chord.tones[:3]]
            yield Note(start, length, ladder["abcdef".index(letter)])
        else:
            bass = _above(lowest, chord.bass)
            root, third, fifth = (_above(bass + 1, tone) for tone in chord.tones[:3])
            other = root if fifth == bass + 12 else fifth
            yield Note(start, length, {"1": bass, "3": third, "5": other, "8": bass + 12}[letter])


def _with_graces(score: Score, section: Section, notes: list[Note]) -> Iterator[Note]:
    """A grace is a flick of the next note up, which takes the start of its own."""
    for note in notes:
        if note.has_grace:
            scale = _scale(section, score.chord_at(section, note.start))
            above = next(key for key in range(note.key + 1, note.key + 13) if key % 12 in scale)
            yield Note(note.start, GRACE_EIGHTHS, above)
            note = Note(note.start + GRACE_EIGHTHS, note.length - GRACE_EIGHTHS, note.key)
        yield note


def notes_of(score: Score, section: Section, part: Part) -> list[Note]:
    """For any role but the drums."""
    if part.pattern:
        lowest = LOWEST_BASS_KEY if part.role == "bass" else LOWEST_CHORD_KEY
        return list(_accompany(score, section, part.pattern, lowest + part.semitones))

    if part.role == "lead":
        notes = list(_with_graces(score, section, section.melody.notes))
    elif part.role == "second":
        notes = _second_voice(score, section)
    elif part.role == "inner":
        notes = _inner_voice(score, section)
    else:
        notes = {"double": section.melody, "counter": section.counter}[part.role].notes
    return [replace(note, key=note.key + part.semitones) for note in notes]

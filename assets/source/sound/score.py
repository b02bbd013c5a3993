"""Reads the text scores in scores/. docs/sound.md describes the notation."""
import re
from dataclasses import dataclass, field
from pathlib import Path

SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
NOTE = re.compile(r"(?:r|([a-g])([#b]?)(\d))(?::([\d.]+))?")
CHORD = re.compile(r"([A-G])([#b]?)(m?)")

Chord = tuple[int, int, int]  # root, third and fifth, in semitones above C


@dataclass
class Note:
    start: float  # eighths from the start of the section
    length: float  # eighths
    key: int


@dataclass
class Section:
    bars: list[list[Chord]] = field(default_factory=list)
    melody: list[Note] = field(default_factory=list)
    melody_length: float = 0


@dataclass
class Score:
    settings: dict[str, float] = field(default_factory=dict)
    patterns: dict[str, str] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)
    form: list[tuple[Section, list[str]]] = field(default_factory=list)  # with who plays what

    @property
    def bar(self) -> float:
        """Eighths in a bar."""
        return self.settings["bar"]

    @property
    def eighth(self) -> float:
        """Seconds in an eighth."""
        return 60 / self.settings["tempo"] / self.settings["beat"]


def _chord(word: str) -> Chord:
    match = CHORD.fullmatch(word)
    if not match:
        raise ValueError(f"{word!r} is not a chord")

    root = SEMITONES[match[1].lower()] + ACCIDENTALS[match[2]]
    return root % 12, (root + (3 if match[3] else 4)) % 12, (root + 7) % 12


def _add_bar(section: Section, text: str, eighths: float) -> None:
    start = section.melody_length

    for word in text.split():
        match = NOTE.fullmatch(word)
        if not match:
            raise ValueError(f"{word!r} is not a note")

        length = float(match[4] or 1)
        if match[1]:
            key = 12 * (int(match[3]) + 1) + SEMITONES[match[1]] + ACCIDENTALS[match[2]]
            section.melody.append(Note(section.melody_length, length, key))
        section.melody_length += length

    if section.melody_length - start != eighths:
        raise ValueError(f"the bar {text.strip()!r} is not {eighths:g} eighths long")


def _read_line(score: Score, keyword: str, name: str, rest: str = "") -> None:
    if keyword in ("tempo", "beat", "bar", "room", "level"):
        score.settings[keyword] = float(name)
    elif keyword == "pattern":
        score.patterns[name] = rest.replace(" ", "")
    elif keyword == "chords":
        section = score.sections.setdefault(name, Section())
        section.bars += [[_chord(word) for word in bar.split()] for bar in rest.split("|")]
    elif keyword == "melody":
        for bar in rest.split("|"):
            _add_bar(score.sections[name], bar, score.bar)
    elif keyword == "play":
        section = score.sections[name]
        if section.melody_length != len(section.bars) * score.bar:
            raise ValueError(f"the melody and chords of {name} differ in length")
        score.form.append((section, rest.split()))
    else:
        raise ValueError(f"{keyword!r} is not a keyword")


def read(path: Path) -> Score:
    score = Score()

    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                _read_line(score, *line.split(maxsplit=2))
            except (KeyError, TypeError, ValueError) as error:
                raise ValueError(f"{path}:{number}: {error}") from error

    return score

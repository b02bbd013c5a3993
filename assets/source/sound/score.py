"""Reads the text scores in scores/. docs/assets.md describes the notation."""
import re
from dataclasses import dataclass, field
from pathlib import Path

SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "maj7": (0, 4, 7, 11),
             "m7": (0, 3, 7, 10), "sus": (0, 5, 7), "dim": (0, 3, 6)}
DYNAMICS = {"pp": -9.0, "p": -5.5, "mp": -3.0, "mf": -1.0, "f": 1.0, "ff": 2.5}  # in dB
NUMBERS = ("tempo", "beat", "bar", "room", "echo", "level")

NOTE = re.compile(r"(~?)(?:([r_])|([a-g][#b]?)(\d))('?)(?::([\d.]+))?")
CHORD = re.compile(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?")
PART = re.compile(r"(\w+)=(\w+)([+-]\d+)?(?::(\w+))?(?:@([+-]\d+))?")


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]  # root, third, fifth and any seventh, in semitones above C
    bass: int


@dataclass(frozen=True)
class Note:
    start: float  # eighths from the start of the section
    length: float  # eighths
    key: int
    is_short: bool = False
    has_grace: bool = False


@dataclass
class Line:
    notes: list[Note] = field(default_factory=list)
    length: float = 0  # eighths


@dataclass
class Section:
    name: str
    bars: list[list[Chord]] = field(default_factory=list)
    melody: Line = field(default_factory=Line)
    counter: Line = field(default_factory=Line)


@dataclass(frozen=True)
class Part:
    role: str
    player: str  # an instrument, or for drums a pattern
    semitones: int
    pattern: str
    decibels: float


@dataclass
class Passage:
    section: Section
    decibels: float
    parts: list[Part]


@dataclass
class Layer:
    name: str
    when: list[str] = field(default_factory=list)
    unless: list[str] = field(default_factory=list)
    pan: float | None = None  # given one, it is recorded in mono
    passages: list[Passage] = field(default_factory=list)

    @property
    def bars(self) -> list[list[Chord]]:
        return [bar for passage in self.passages for bar in passage.section.bars]


@dataclass
class Score:
    title: str = ""
    key: str = "C"
    stings: list[str] = field(default_factory=list)
    numbers: dict[str, float] = field(default_factory=lambda: {"echo": 0})
    patterns: dict[str, list[str]] = field(default_factory=dict)  # each a cycle of bars
    sections: dict[str, Section] = field(default_factory=dict)
    layers: list[Layer] = field(default_factory=list)

    @property
    def bar(self) -> float:
        """Eighths in a bar."""
        return self.numbers["bar"]

    @property
    def beat(self) -> float:
        """Eighths in a beat."""
        return self.numbers["beat"]

    def chord_at(self, section: Section, eighth: float) -> Chord:
        """Past the section's end, its last chord goes on."""
        bar, within = divmod(min(eighth, len(section.bars) * self.bar - 0.01), self.bar)
        chords = section.bars[int(bar)]
        return chords[int(within / self.bar * len(chords))]


def semitone(name: str) -> int:
    """Above C, for a name such as F#."""
    return SEMITONES[name[0].lower()] + ACCIDENTALS[name[1:]]


def _match(form: re.Pattern[str], word: str, wanted: str) -> re.Match[str]:
    match = form.fullmatch(word)
    if not match:
        raise ValueError(f"{word!r} is not {wanted}")
    return match


def _chord(word: str) -> Chord:
    root, quality, bass = _match(CHORD, word, "a chord").groups()
    return Chord(tuple((semitone(root) + step) % 12 for step in QUALITIES[quality]),
                 semitone(bass or root) % 12)


def _add_bar(line: Line, text: str, eighths: float) -> None:
    start = line.length
    for word in text.split():
        grace, sign, name, octave, short, written = _match(NOTE, word, "a note").groups()
        length = float(written or 1)
        if name:
            key = 12 * (int(octave) + 1) + semitone(name)
            line.notes.append(Note(line.length, length, key, bool(short), bool(grace)))
        elif sign == "_":
            held = line.notes.pop()
            line.notes.append(Note(held.start, held.length + length, held.key))
        line.length += length

    if line.length - start != eighths:
        raise ValueError(f"the bar {text.strip()!r} is not {eighths:g} eighths long")


def _pattern(text: str) -> list[str]:
    bars: list[str] = []
    for bar in text.replace(" ", "").split("|"):
        bars.append(bars[-1] if bar == "%" else bar)
    return bars


def _layer(name: str, words: list[str]) -> Layer:
    layer = Layer(name)
    for key, value in (word.split("=") for word in words):
        if key == "pan":
            layer.pan = float(value)
        else:
            {"when": layer.when, "unless": layer.unless}[key].extend(value.split(","))
    return layer


def _part(word: str) -> Part:
    wanted = "role=instrument[+semitones][:pattern][@decibels]"
    role, player, semitones, pattern, decibels = _match(PART, word, wanted).groups()
    return Part(role, player, int(semitones or 0), pattern or "", float(decibels or 0))


def _add_passages(score: Score, words: list[str]) -> None:
    parts = [_part(word) for word in words if "=" in word]
    *names, dynamic = (word for word in words if "=" not in word)
    for section in (score.sections[name] for name in names):
        for line in (section.melody, section.counter):
            if line.length not in (0, len(section.bars) * score.bar):
                raise ValueError(f"the notes and chords of {section.name} differ in length")
        score.layers[-1].passages.append(Passage(section, DYNAMICS[dynamic], parts))


def _read_line(score: Score, keyword: str, name: str, rest: str = "") -> None:
    if keyword in NUMBERS:
        score.numbers[keyword] = float(name)
    elif keyword == "title":
        score.title = f"{name} {rest}".strip()
    elif keyword == "stings":
        score.key, score.stings = name, rest.split()
    elif keyword == "pattern":
        score.patterns[name] = _pattern(rest)
    elif keyword == "chords":
        section = score.sections.setdefault(name, Section(name))
        section.bars += [[_chord(word) for word in bar.split()] for bar in rest.split("|")]
    elif keyword in ("melody", "counter"):
        section = score.sections[name]
        for bar in rest.split("|"):
            _add_bar(section.melody if keyword == "melody" else section.counter, bar, score.bar)
    elif keyword == "layer":
        score.layers.append(_layer(name, rest.split()))
    elif keyword == "play":
        _add_passages(score, [name, *rest.split()])
    else:
        raise ValueError(f"{keyword!r} is not a keyword")


def read(path: Path) -> Score:
    """A layer may be shorter than the first, if its chords fit each time that it comes round."""
    score = Score()
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            try:
                _read_line(score, *line.split(maxsplit=2))
            except (IndexError, KeyError, TypeError, ValueError) as error:
                raise ValueError(f"{path}:{number}: {error}") from error

    whole = score.layers[0].bars
    for layer in score.layers:
        if layer.bars * (len(whole) // len(layer.bars)) != whole:
            raise ValueError(f"{path}: the layer {layer.name} does not follow the first's chords")
    return score

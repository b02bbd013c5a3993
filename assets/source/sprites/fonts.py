"""The text font, typed glyph by glyph, and the gold heading font that is grown from it."""
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move, rim
from pixels.palette import CLEAR, Picture, ramp
from pixels.picture import bounds, cropped, solid

from .atlas import pack, write_json
from .drawing import doubled, grids

LINE_HEIGHT = 11
CAPITAL_TOP = 2
BASELINE = 9
TITLE_HEIGHT = 24
TITLE_ROWS = "zzzzzzzzzyyyyyyxxxxxxxxx"
"""The colour of each row of a heading."""
X_TOP = 4
GRIDS = ("font", "font_latin", "font_greek", "font_cyrillic")
TWINS = (
    ("АВЕКМНОРСТХаеорсухІіЈјЅѕкћӘәӨҮүһ", "ABEKMHOPCTXaeopcyxIiJjSsĸħƏəΘYγh"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο΄", "ABГEZHIKMNOПPTYФXĸµvo´"),
    ("Đʼ−‐‑―\u2009", "Ð’–--—\u202f"),
)
"""Characters that are drawn just as the ones after them are."""
COMPOSED = ((0xC0, 0x24F), (0x37E, 0x3CE), (0x400, 0x4FF), (0x1E00, 0x1EF9))
"""The ranges in which each character is made from its parts, if the font has them."""
DOTLESS = str.maketrans("ijіј", "ıȷıȷ")
HORN = "\u031b"
OGONEK = "\u0328"
TONOS = "\u0301"
ABOVE = 230
"""The combining class of a mark that goes over its letter."""

Glyphs = dict[str, Picture]
"""Each glyph is as tall as the line."""


@cache
def _typed() -> Glyphs:
    return {chr(int(name[2:], 16)) if name.startswith("U+") else name: picture
            for grid in GRIDS for name, picture in grids(grid).items()}


def _widened(glyph: Picture, left: int, right: int) -> Picture:
    return np.pad(glyph, ((0, 0), (left, right)), constant_values=CLEAR)


def _stamped(base: Picture, mark: Picture, x: int, y: int) -> Picture:
    left = max(-x, 0)
    base = _widened(base, left, max(x + mark.shape[1] - base.shape[1], 0))
    glyph = Canvas(base.shape[1], LINE_HEIGHT)
    glyph.blit(base)
    glyph.blit(mark, x + left, y)
    return glyph.pixels


def _with_mark_above(base: Picture, mark: Picture) -> Picture:
    top = bounds(solid(base))[1]
    repeated = [row for row in range(top + 1, BASELINE) if np.array_equal(base[row], base[row - 1])]
    if top == CAPITAL_TOP:
        # A capital gives up one of its repeated rows, so that the mark stays inside the line.
        row = repeated[-1] if repeated else top + 1
        base = np.vstack([base[-1:], base[:row], base[row + 1:]])
        base[0] = CLEAR
        top += 1
    return _stamped(base, mark, (base.shape[1] - mark.shape[1]) // 2, max(top - 1 - len(mark), 0))


def _accented(base: Picture, marks: str, is_greek_capital: bool) -> Picture:
    above = [mark for mark in marks if unicodedata.combining(mark) == ABOVE]
    pictures = {mark: cropped(_typed()[mark]) for mark in marks}
    top = bounds(solid(base))[1]
    if is_greek_capital and marks == TONOS:
        return _stamped(base, pictures[TONOS], -2, 1)
    if above:
        base = _with_mark_above(base, pictures[above[0]])
    for mark in marks:
        picture = pictures[mark]
        spare = base.shape[1] - picture.shape[1]
        if mark == HORN:
            base = _stamped(base, picture, spare + 2, top - 1)
        elif mark not in above:
            base = _stamped(base, picture, spare if mark == OGONEK else spare // 2,
                            LINE_HEIGHT - len(picture))
        elif mark != above[0]:  # there is no room to stack them
            base = _stamped(base, picture, spare + 2, 0)
    return base


def _composed(letter: str, glyphs: Glyphs) -> Picture | None:
    parts = unicodedata.normalize("NFKD", letter)
    is_known = all(part in glyphs or part in _typed() for part in parts)
    if parts == letter or parts[0] == " " or not is_known:
        return None
    bases = "".join(part for part in parts if not unicodedata.combining(part))
    marks = parts[len(bases):]
    if any(unicodedata.combining(mark) == ABOVE for mark in marks):
        bases = bases.translate(DOTLESS)
    start = [_widened(glyphs[base], 0, 1) for base in bases[:-1]]
    is_greek_capital = unicodedata.name(letter).startswith("GREEK CAPITAL")
    return np.hstack([*start, _accented(glyphs[bases[-1]], marks, is_greek_capital)])


@cache
def text_glyphs() -> Glyphs:
    glyphs = {letter: np.pad(picture, ((CAPITAL_TOP, LINE_HEIGHT - CAPITAL_TOP - len(picture)),
                                       (0, 0)), constant_values=CLEAR)
              for letter, picture in _typed().items() if not unicodedata.combining(letter)}
    for letters, models in TWINS:
        for letter, model in zip(letters, models, strict=True):
            glyphs[letter] = glyphs[model]
    for first, last in COMPOSED:
        for letter in map(chr, range(first, last + 1)):
            if letter not in glyphs and (picture := _composed(letter, glyphs)) is not None:
                glyphs[letter] = picture
    return glyphs


def _loose_marks() -> Glyphs:
    """For accents that are characters of their own. Each is drawn back over a small letter."""
    blank = np.full_like(text_glyphs()["o"], CLEAR)
    return {mark: _stamped(blank, cropped(picture), 1,
                           X_TOP - 3 if unicodedata.combining(mark) == ABOVE else BASELINE)
            for mark, picture in _typed().items() if unicodedata.combining(mark)}


def _gilded(glyph: Picture) -> Picture:
    canvas = Canvas(glyph.shape[1] * 2 + 3, TITLE_HEIGHT + 1)
    # Smoothing alone would round the corners off a D, and make an O of it.
    canvas.blit(glyph.repeat(2, axis=0).repeat(2, axis=1), 1, 1)
    canvas.blit(doubled(glyph), 1, 1)
    face = canvas.solid() | move(canvas.solid(), 1, 0)
    side = move(face, 0, 1)
    canvas.put(grow(face | side), "A")
    canvas.put(side, "C")
    canvas.put(face, ramp(TITLE_ROWS, canvas.y))
    canvas.put(rim(face, 0, 1) & (canvas.y < 9), "8")
    return canvas.pixels


def _write(glyphs: Glyphs, path: Path, metrics: dict[str, object], spacing: int) -> None:
    letters = sorted(glyphs)
    inks = [bounds(solid(glyphs[letter])) if solid(glyphs[letter]).any() else (0, 0, 1, 1)
            for letter in letters]
    boxes = pack([glyphs[letter][y:y + height, x:x + width]
                  for letter, (x, y, width, height) in zip(letters, inks)], path)
    rows: dict[str, object] = {}
    for letter, box, (x, y, _, _) in zip(letters, boxes, inks):
        advance = glyphs[letter].shape[1] + spacing
        back = advance if unicodedata.combining(letter) else 0
        rows[str(ord(letter))] = [*box, x - back, y, advance - back]
    write_json(path.with_suffix(".json"), {"format": 1, "image": path.name, **metrics}, "glyphs",
               rows)


def lettering(text: str) -> Picture:
    """A line of white text, for pictures with words in them."""
    glyphs = text_glyphs()
    return np.hstack([np.pad(glyphs[letter], ((0, 0), (0, 1)), constant_values=CLEAR)
                      for letter in text])


def write_fonts(folder: Path) -> None:
    glyphs = text_glyphs() | _loose_marks()
    _write(glyphs, folder / "text.png",
           {"line_height": LINE_HEIGHT, "baseline": BASELINE, "color": "#ffffff"}, spacing=1)
    gilded = {letter: _gilded(glyph) for letter, glyph in glyphs.items()}
    _write(gilded, folder / "title.png",
           {"line_height": TITLE_HEIGHT, "baseline": 2 * BASELINE + 1, "color": "#ffd75e"},
           spacing=0)

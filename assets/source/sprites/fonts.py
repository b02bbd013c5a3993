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
CEDILLA = "\u0327"

Glyphs = dict[str, Picture]
"""Each glyph is as tall as the line."""


def _accented(base: Picture, mark: Picture, hangs: bool) -> Picture:
    mark = cropped(mark)
    glyph = Canvas(base.shape[1], LINE_HEIGHT)
    glyph.blit(base)
    top = bounds(solid(base))[1]

    if not hangs and top == CAPITAL_TOP:
        # A capital gives up one of its repeated rows, so that the mark stays inside the line.
        repeated = next(row for row in range(BASELINE - 1, top, -1)
                        if np.array_equal(base[row], base[row - 1]))
        glyph.pixels[1:repeated + 1] = base[:repeated]
        top += 1

    y = BASELINE if hangs else max(top - 1 - len(mark), 0)
    glyph.blit(mark, (glyph.width - mark.shape[1]) // 2, y)
    return glyph.pixels


@cache
def text_glyphs() -> Glyphs:
    typed = {chr(int(name[2:], 16)) if name.startswith("U+") else name: picture
             for name, picture in grids("font").items()}
    glyphs = {letter: np.pad(picture, ((CAPITAL_TOP, LINE_HEIGHT - CAPITAL_TOP - len(picture)),
                                       (0, 0)), constant_values=CLEAR)
              for letter, picture in typed.items() if not unicodedata.combining(letter)}

    for letter in map(chr, range(0xC0, 0x100)):
        if letter not in glyphs:
            base, mark = list(unicodedata.normalize("NFD", letter))
            glyphs[letter] = _accented(glyphs[base.replace("i", "ı")], typed[mark], mark == CEDILLA)
    return glyphs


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


def _write(glyphs: Glyphs, path: Path, line_height: int, spacing: int) -> None:
    letters = sorted(glyphs)
    inks = [bounds(solid(glyphs[letter])) if solid(glyphs[letter]).any() else (0, 0, 1, 1)
            for letter in letters]
    boxes = pack([glyphs[letter][y:y + height, x:x + width]
                  for letter, (x, y, width, height) in zip(letters, inks)], path)
    rows: dict[str, object] = {
        str(ord(letter)): [*box, *ink[:2], glyphs[letter].shape[1] + spacing]
        for letter, box, ink in zip(letters, boxes, inks)
    }
    header = {"format": 1, "image": path.name, "line_height": line_height}
    write_json(path.with_suffix(".json"), header, "glyphs", rows)


def lettering(text: str) -> Picture:
    """A line of white text, for pictures with words in them."""
    glyphs = text_glyphs()
    return np.hstack([np.pad(glyphs[letter], ((0, 0), (0, 1)), constant_values=CLEAR)
                      for letter in text])


def write_fonts(folder: Path) -> None:
    glyphs = text_glyphs()
    _write(glyphs, folder / "text.png", LINE_HEIGHT, spacing=1)
    gilded = {letter: _gilded(glyph) for letter, glyph in glyphs.items()}
    _write(gilded, folder / "title.png", TITLE_HEIGHT, spacing=0)

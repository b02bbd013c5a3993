"""The game's colours, each known by one letter. Nothing is blended: light is a swap of letters."""
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

Picture = NDArray[np.uint8]
"""Rows of palette letters, as ASCII codes."""

Swap = NDArray[np.uint8]
"""A table from letter to letter: `swap[picture]` recolours a picture."""

CLEAR = ord(".")
RAMPS = "012345678 1abcdef8 3ijkl8 amnopqz 0ABCDEFG8 AHIJKFG Arstu Dxyz8 1VWXY8 JTS8".split()
"""Each hue from dark to light. Where ramps share a letter, the earlier one decides."""


def _read_palette(path: Path) -> NDArray[np.uint8]:
    colours = np.zeros((128, 4), np.uint8)
    for line in path.read_text().splitlines():
        words = line.split()
        if words and words[0].isdigit():
            colours[ord(words[3])] = [int(word) for word in words[:3]] + [255]
    return colours


RGBA = _read_palette(Path(__file__).with_name("palette.gpl"))
"""The colour of each letter. Clear, and anything not in the palette, has alpha 0."""


def codes(letters: str) -> Picture:
    return np.frombuffer(letters.encode(), np.uint8)


def hex_colour(letter: str) -> str:
    """The letter's colour as #rrggbb."""
    return "#" + RGBA[ord(letter), :3].tobytes().hex()


def ramp(letters: str, steps: ArrayLike) -> Picture:
    """Pick a colour for each pixel: `steps` counts along the letters and stops at their ends."""
    index = np.clip(np.floor(np.asarray(steps, float)), 0, len(letters) - 1).astype(int)
    return np.asarray(codes(letters)[index])


def table(*pairs: str) -> Swap:
    """A colour swap, such as table("abc>bcd"). Other letters stay as they are."""
    swap = np.arange(128, dtype=np.uint8)
    for pair in pairs:
        before, after = pair.split(">")
        swap[codes(before)] = codes(after)
    return swap


DARK = table(*[f"{hue[1:]}>{hue[:-1]}" for hue in reversed(RAMPS)])
LIGHT = table(*[f"{hue[:-1]}>{hue[1:]}" for hue in reversed(RAMPS)])

SHADE = table("8LMwNOPhgvG9ZUFEKDJ>NNONOPQNNOOJRRKJJCI")
"""What the hard shadows of noon do to whitewash, clay and dust."""

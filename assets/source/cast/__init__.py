"""The characters who speak: for each, a description and a strip of portraits for every mood."""
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pixels.canvas import Canvas
from pixels.palette import Picture, hex_colour, ramp
from pixels.picture import save

from . import extras, leads
from .sitting import SIZE, Face

HALO_RADIUS = 31


@dataclass(frozen=True)
class Character:
    """`ground` is the halo behind his portrait, then the rest. His first mood is usual."""
    name: str
    colour: str
    ground: str
    voice: str
    pitch: float
    draw: Callable[[Face], Picture]
    moods: dict[str, Face]
    extra: dict[str, str] = field(default_factory=dict)


CAST = {
    "kit": Character("Kit", "k", "gv", "pluck", 1.25, leads.kit, {
        "calm": Face(),
        "glad": Face("happy", "raised", "laugh"),
        "sly": Face("half", "cocked", "grin"),
        "cross": Face("open", "cross", "grit", "vein"),
        "worried": Face("open", "worried", "wobble", "sweat"),
        "shocked": Face("wide", "raised", "gape"),
    }, {"part": "hero"}),
    "biscuit": Character("Biscuit", "8", "dc", "squawk", 1, leads.biscuit, {
        "calm": Face(mouth="flat"),
        "glad": Face("happy", mouth="grin"),
        "sly": Face("half", "half", "smirk"),
        "cross": Face("cross", mouth="frown", mark="vein"),
        "worried": Face("open", "half", "wobble", "sweat"),
        "shocked": Face("wide", "wide", "gape"),
    }, {"part": "companion"}),
    "starch": Character("Captain Starch", "u", "65", "reed", 0.95, leads.starch, {
        "calm": Face("open", "cocked", "prim"),
        "sly": Face("half", "cocked", "smirk"),
        "cross": Face("open", "cross", "grit", "vein"),
        "shocked": Face("wide", "raised", "gape"),
        "wet": Face("open", "worried", "frown", "wet"),
    }),
    "drought": Character("Admiral Drought", "X", "9Z", "brass", 0.7, leads.drought, {
        "calm": Face("open", "cocked", "grin"),
        "glad": Face("happy", "raised", "laugh"),
        "cross": Face("open", "cross", "grit", "vein"),
        "shocked": Face("wide", "raised", "gape"),
        "wet": Face("half", "worried", "wobble", "wet"),
    }),
    "tolly": Character("Nan Tolly", "y", "=~", "hum", 1.1, leads.tolly, {
        "calm": Face(),
        "glad": Face("happy", "raised", "gappy"),
        "sly": Face("wink", "cocked", "gappy"),
        "cross": Face("half", "cross", "frown"),
        "worried": Face("open", "worried", "wobble"),
    }),
    "baker": Character("Bap the Baker", "9", "FE", "hum", 0.6, extras.baker, {
        "calm": Face("open", "worried", "flat"),
        "glad": Face("happy", "raised", "laugh"),
    }),
    "fiddler": Character("Rosin", "Y", "lk", "reed", 1.4, extras.fiddler, {
        "calm": Face("half", "raised", "smile"),
        "glad": Face("happy", "raised", "grin"),
    }),
    "trader": Character("Madam Markup", "p", "GF", "pluck", 0.85, extras.trader, {
        "calm": Face("half", "cocked", "grin"),
        "cross": Face("open", "cross", "frown"),
    }),
    "tailor": Character("Mister Hem", "e", "NO", "reed", 1.8, extras.tailor, {
        "calm": Face("open", "cocked", "flat"),
        "shocked": Face("wide", "raised", "gape"),
    }),
    "nipper": Character("Nipper", "z", "fe", "pluck", 1.9, extras.nipper, {
        "calm": Face("open", "raised", "gappy"),
        "cross": Face("open", "cross", "frown"),
    }),
    "guard": Character("Guard", "7", "54", "brass", 1, extras.guard, {
        "calm": Face("open", "level", "flat"),
        "shocked": Face("wide", "raised", "gape", "sweat"),
    }),
}


def portrait(character: Character, face: Face) -> Picture:
    canvas = Canvas(SIZE, SIZE)
    canvas.pixels = ramp(character.ground, canvas.falloff(32, 28) >= HALO_RADIUS)
    canvas.blit(character.draw(face))
    return canvas.pixels


def build(assets: Path) -> None:
    folder = assets / "cast"
    for who, character in CAST.items():
        files = {mood: f"{who}/{mood}.png" for mood in character.moods}
        for mood, face in character.moods.items():
            strip = np.hstack([portrait(character, frame) for frame in face.frames()])
            save(strip, folder / files[mood])
        description = {"format": 1, "name": character.name, "color": hex_colour(character.colour),
                       "voice": character.voice, "pitch": character.pitch, **character.extra,
                       "portraits": files}
        (folder / f"{who}.json").write_text(json.dumps(description, indent=2) + "\n")

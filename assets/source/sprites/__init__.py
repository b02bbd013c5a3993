"""The sprite atlases and the fonts. Small things are typed in grids/; the rest is drawn in code."""
from pathlib import Path

from . import admiral, animals, effects, guards, hero, machines, things, ui, water
from .atlas import write_atlas
from .fonts import write_fonts


def build(assets: Path) -> None:
    sheets = {
        "hero": hero.clips(),
        "enemies": guards.clips() | animals.clips(),
        "admiral": admiral.clips(),
        "things": things.clips() | machines.clips() | water.clips(),
        "effects": effects.clips(),
        "ui": ui.clips(),
    }
    for name, clips in sheets.items():
        write_atlas(clips, assets / "sprites" / f"{name}.png")
    write_fonts(assets / "fonts")

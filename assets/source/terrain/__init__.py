"""The three islands: their tilesets, props and backdrops.

themes     each island's colours
patterns   boulders, bricks, planks and shingles that wrap
pieces     a tile's shape and neighbours, as the autotiler describes them
ground     rock and masonry, with their edges and caps
timber     solid wood, roofs and back walls
fixtures   ledges, ladders, rigging, spikes and water
tileset    writing Tiled tilesets
props      the catalogue of scenery, drawn by plants, minerals, buildings, ships and shipyard
backdrops  parallax layers, drawn with the help of skies
"""
from pathlib import Path

from . import backdrops, fixtures, ground, props, timber
from .themes import THEMES
from .tileset import Tileset


def build(assets: Path) -> None:
    backdrops.build(assets / "backdrops")

    for theme in THEMES:
        # Levels store tile ids, which follow from this order: only ever add at the end.
        tileset = Tileset(theme.name)
        fixtures.add(tileset, theme)
        timber.add(tileset, theme)
        ground.add(tileset, theme)
        tileset.write(assets / "tilesets")
        props.build(theme, assets / "tilesets")

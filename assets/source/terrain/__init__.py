"""The islands' tilesets, props, landmarks and backdrops.

cove, fort, cave and parch each hold one island's own art, and describe it as an `Island`.
They share the rest:

themes      each island's colours
patterns    boulders, blocks and bricks that wrap
pieces      a tile's shape and neighbours, as the autotiler describes them
ground      rock and masonry, with their edges and caps
timber      solid wood, roofs and back walls
fixtures    ledges, ladders, rigging, spikes and water
tileset     writing Tiled tilesets; collection does so for props, and backdrops for backdrops
props       the scenery of every island, with hangers for rings and covers for secrets
forms       giving a silhouette volume; masonry fills one with stone, and carpentry with wood
plants, minerals, buildings, ships, shipyard    things to draw props with
ironwork, fire                                  more of them
layers, skies, seas                             things to draw backdrops with
"""
from pathlib import Path

from . import backdrops, cave, collection, cove, fixtures, fort, ground, parch, timber
from .island import Island
from .tileset import Tileset

ISLANDS = (cove.ISLAND, fort.ISLAND, cave.ISLAND, parch.ISLAND)


def build(assets: Path) -> None:
    for island in ISLANDS:
        build_terrain(island, assets / "tilesets")
        build_scenery(island, assets / "tilesets")
        for name, draw in island.vistas.items():
            backdrops.write(name, draw(), assets / "backdrops")


def build_terrain(island: Island, folder: Path) -> None:
    # Levels store tile ids, which follow from this order: only ever add at the end.
    tileset = Tileset(island.theme.name)
    fixtures.add(tileset, island.theme)
    timber.add(tileset, island.theme, island.roof, island.wall)
    ground.add(tileset, island.theme)
    tileset.write(folder)


def build_scenery(island: Island, folder: Path) -> None:
    name = island.theme.name
    collection.write(f"{name}_props", island.props(island.theme), folder)
    parts = [prop for draw in island.landmarks for prop, _, _ in draw().parts]
    if parts:
        collection.write(f"{name}_landmarks", parts, folder)

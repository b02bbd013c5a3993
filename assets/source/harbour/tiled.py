"""Writing the harbour as a Tiled map, with its pictures in an image collection."""
import json
from pathlib import Path

import numpy as np

from pixels.picture import bounds, save, solid
from terrain.pieces import CELL
from terrain.tileset import Json, animation, properties, write_tileset

from .measures import HEIGHT, MIDDLE, WIDTH, Piece, Thing

HILL_PARALLAX = 0.5
SETTINGS: dict[str, str | int] = {
    "title": "The Harbour", "rules": 2, "backdrop": "harbour", "music": "harbour",
    "ambience": "harbour", "weather": "clear", "shots": 0}


def _is_there_at_first(when: str) -> bool:
    """The rest is hidden in the file, so that Tiled shows one harbour and not all of them."""
    return all(term.startswith("not ") or term in ("", "won 0") for term in when.split(", "))


def _add_picture(folder: Path, tiles: list[Json], piece: Piece) -> Json:
    """Crops it, adds it to the tiles unless it is there, and returns its object."""
    x, y, width, height = bounds(np.any([solid(frame) for frame in piece.frames], axis=0))
    images = [f"pictures/{piece.name}{f'_{index}' if index else ''}.png"
              for index in range(len(piece.frames))]
    known = [tile["image"] for tile in tiles]
    first = known.index(images[0]) if images[0] in known else len(tiles)
    if first == len(tiles):
        for image, frame in zip(images, piece.frames):
            save(frame[y:y + height, x:x + width], folder / image)
            tiles.append({"id": len(tiles), "image": image, "imagewidth": width,
                          "imageheight": height})
        if len(images) > 1:
            tiles[first]["animation"] = animation(list(range(first, len(tiles))), piece.frame_ms)
    return {"name": piece.name, "gid": first + 1, "x": piece.x + x, "y": piece.y + y + height,
            "width": width, "height": height, "visible": _is_there_at_first(piece.when),
            "properties": properties({"when": piece.when})}


def _object(thing: Thing) -> Json:
    return {"type": thing.kind, "x": thing.x, "y": thing.y, "width": thing.width,
            "height": thing.height, "point": thing.width == 0,
            "visible": _is_there_at_first(thing.when),
            "properties": properties(thing.properties | {"when": thing.when})}


def write(folder: Path, hills: list[Piece], pieces: list[Piece], things: list[Thing]) -> None:
    tiles: list[Json] = []
    layers: list[Json] = [
        {"name": "Hills", "parallaxx": HILL_PARALLAX,
         "objects": [_add_picture(folder, tiles, piece) for piece in hills]},
        {"name": "Village", "objects": [_add_picture(folder, tiles, piece) for piece in pieces]},
        {"name": "Actors", "objects": [_object(thing) for thing in things]}]
    objects = [item for layer in layers for item in layer["objects"]]
    for number, item in enumerate(objects, 1):
        item["id"] = number
    for number, layer in enumerate(layers, 1):
        layer |= {"id": number, "type": "objectgroup", "draworder": "index", "visible": True,
                  "opacity": 1, "x": 0, "y": 0}

    write_tileset(folder / "harbour.tsj", {
        "columns": 0, "tilecount": len(tiles), "tilewidth": WIDTH, "tileheight": HEIGHT,
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1}, "tiles": tiles})
    (folder / "harbour.tmj").write_text(json.dumps({
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": False, "width": WIDTH // CELL, "height": HEIGHT // CELL, "tilewidth": CELL,
        "tileheight": CELL, "parallaxoriginx": MIDDLE, "nextlayerid": len(layers) + 1,
        "nextobjectid": len(objects) + 1, "properties": properties(SETTINGS),
        "tilesets": [{"firstgid": 1, "source": "harbour.tsj"}], "layers": layers}, indent=1) + "\n")

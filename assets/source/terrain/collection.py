"""Props, and writing a list of them as a Tiled image collection.

Every picture is padded to whole cells, so that it can be a tile in a baked layer. The properties
tell the game's automatic dressing where each one may go (see docs/art.md).
"""
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from pixels.canvas import Canvas
from pixels.palette import CLEAR, RGBA, Picture, hex_colour
from pixels.picture import bounds, save_indexed, solid, to_image

from .pieces import CELL
from .tileset import Json, animation, properties, write_tileset

Art = Picture | Callable[[float], Picture]
"""A picture, or one for each time from 0 to 1."""
Lamp = tuple[str, int, int, int]
"""The colour, x, y and radius of a light that the game adds at dusk and in the dark."""

FRAMES = 6
GLOW_BANDS = 4
GLOW_ALPHA = 58  # for each band
HANGING = ("ceiling", "brow", "eaves")


@dataclass(frozen=True)
class Prop:
    name: str
    art: Art
    place: str
    chance: int = 0
    """In a thousand, at each cell that suits it. At 0 it is only ever placed by name."""
    layer: str = "near"
    on: str = ""
    """The material that it needs, if any."""
    behind: str = ""
    """The back walls that it suits, with `sky` for none. Empty if it does not matter."""
    frame_ms: int = 200
    glow: str = ""
    """The colour of the light that it sheds, if any."""
    anchor: tuple[int, int] | None = None
    """The column and row of the cell that is placed, for a picture that is whole cells already."""
    frames: int = FRAMES
    lamp: Lamp | None = None


def piece(name: str, art: Art, layer: str = "far", frame_ms: int = 200, frames: int = FRAMES,
          lamp: Lamp | None = None) -> Prop:
    """A prop of whole cells that is placed only by name, by its top left cell."""
    return Prop(name, art, "wall", layer=layer, frame_ms=frame_ms, anchor=(0, 0), frames=frames,
                lamp=lamp)


def standing(name: str, art: Art, layer: str = "near", frame_ms: int = 200, frames: int = FRAMES,
             lamp: Lamp | None = None) -> Prop:
    """Likewise, but placed by the middle of its bottom row."""
    rows, columns = (size // CELL for size in (art(0) if callable(art) else art).shape)
    return Prop(name, art, "floor", layer=layer, frame_ms=frame_ms, frames=frames, lamp=lamp,
                anchor=(columns // 2, rows - 1))


def hanging(name: str, art: Picture, lamp: Lamp | None = None) -> Prop:
    """Likewise, but placed by the middle of its top row."""
    return Prop(name, art, "ceiling", layer="middle", anchor=(art.shape[1] // CELL // 2, 0),
                lamp=lamp)


def framed(prop: Prop) -> tuple[list[Picture], int, int]:
    """The frames, cut to whole cells, and the column and row of the cell that is placed."""
    if callable(prop.art):
        frames = [prop.art(frame / prop.frames) for frame in range(prop.frames)]
    else:
        frames = [prop.art]
    if prop.place == "support":
        return frames, 0, 0
    if prop.anchor:
        assert frames[0].shape[0] % CELL == frames[0].shape[1] % CELL == 0, prop.name
        return frames, *prop.anchor

    height, width = frames[0].shape
    reach, rows = -(-(width - CELL) // (2 * CELL)), -(-height // CELL)
    spare_x, spare_y = (2 * reach + 1) * CELL - width, rows * CELL - height
    above = 0 if prop.place in HANGING else spare_y
    padding = ((above, spare_y - above), (spare_x // 2, spare_x - spare_x // 2))
    frames = [np.pad(frame, padding, constant_values=CLEAR) for frame in frames]

    x, y, width, height = bounds(np.any([solid(frame) for frame in frames], axis=0))
    left, top = min(x // CELL, reach), 0 if prop.place in HANGING else y // CELL
    right = max(-(-(x + width) // CELL), reach + 1)
    cut = [frame[top * CELL:, left * CELL:right * CELL] for frame in frames]
    return cut, reach - left, 0 if prop.place in HANGING else rows - top - 1


def _footing(prop: Prop, picture: Picture, column: int) -> int:
    """How many cells to each side of its own the prop rests on, or hangs from."""
    if prop.place not in ("floor", "ceiling") or prop.chance == 0:
        return 0
    base = solid(picture[:4] if prop.place in HANGING else picture[-4:])
    x, _, width, _ = bounds(base)
    overhang = 3
    return max(column - (x + overhang) // CELL, (x + width - 1 - overhang) // CELL - column, 0)


def _lamp(prop: Prop) -> dict[str, str | int]:
    if not prop.lamp:
        return {}
    colour, x, y, radius = prop.lamp
    return {"glow": hex_colour(colour), "glow_x": x, "glow_y": y, "glow_radius": radius}


def _save_glowing(prop: Prop, frame: Picture, path: Path) -> None:
    """Over a halo that fills the picture. It is translucent, since anything may be behind it."""
    height, width = frame.shape
    middle = height // 4 if prop.place in HANGING else height * 3 // 4
    distance = Canvas(width, height).falloff(width / 2 - 0.5, middle, width / 2 / (height * 0.75))
    halo = np.tile(RGBA[ord(prop.glow)], (height, width, 1))
    halo[..., 3] = np.ceil((1 - distance / (width / 2)).clip(0, 1) * GLOW_BANDS) * GLOW_ALPHA
    Image.alpha_composite(Image.fromarray(halo), to_image(frame)).save(path, optimize=True)


def write(name: str, props: Iterable[Prop], folder: Path) -> None:
    """Write the tileset NAME.tsj, with its pictures in a folder of the same name."""
    tiles: list[Json] = []
    for prop in props:
        frames, column, row = framed(prop)
        first = len(tiles)
        for index, frame in enumerate(frames):
            # A file each, because Tiled before 1.9 cannot cut a collection's tiles from one sheet.
            image = f"{name}/{prop.name}{f'_{index}' if index else ''}.png"
            if prop.glow:
                _save_glowing(prop, frame, folder / image)
            else:
                save_indexed(frame, folder / image)
            tiles.append({"id": first + index, "image": image, "imagewidth": frame.shape[1],
                          "imageheight": frame.shape[0]})

        tiles[first]["properties"] = properties({
            "name": prop.name, "place": prop.place, "layer": prop.layer, "chance": prop.chance,
            "on": prop.on, "behind": prop.behind, "anchor_column": column, "anchor_row": row,
            "footing": _footing(prop, frames[0], column), **_lamp(prop)})
        if len(frames) > 1:
            tiles[first]["animation"] = animation(list(range(first, len(tiles))), prop.frame_ms)

    write_tileset(folder / f"{name}.tsj", {
        "columns": 0, "tilecount": len(tiles),
        "tilewidth": max(tile["imagewidth"] for tile in tiles),
        "tileheight": max(tile["imageheight"] for tile in tiles),
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1}, "tiles": tiles})

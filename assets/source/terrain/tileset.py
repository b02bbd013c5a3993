"""Tiled tilesets, with the properties that the game's autotiler reads (see docs/art.md)."""
import json
from pathlib import Path
from typing import Any

from pixels.canvas import Canvas
from pixels.palette import Picture
from pixels.picture import save

from .pieces import CELL, Piece

Json = dict[str, Any]
SHEET_COLUMNS = 48


def properties(values: dict[str, str | int]) -> list[Json]:
    types = {bool: "bool", int: "int", str: "string"}
    return [{"name": name, "type": types[type(value)], "value": value}
            for name, value in values.items() if value != ""]


def animation(tile_ids: list[int], frame_ms: int) -> list[Json]:
    return [{"tileid": tile_id, "duration": frame_ms} for tile_id in tile_ids]


def write_tileset(path: Path, fields: Json) -> None:
    """Write a .tsj file with each item of its lists on a line of its own."""
    def text(value: Any) -> str:
        if isinstance(value, list):
            items = (json.dumps(item, separators=(",", ":")) for item in value)
            return "[\n" + ",\n".join(items) + "\n]"
        return json.dumps(value)

    header = {"type": "tileset", "version": "1.10", "name": path.stem, "margin": 0, "spacing": 0}
    lines = (f'"{key}":{text(value)}' for key, value in {**header, **fields}.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _collision(piece: Piece) -> Json:
    polygon = [{"x": x, "y": y} for x, y in piece.corners()]
    shape = {"id": 1, "x": 0, "y": 0, "visible": True, "polygon": polygon}
    return {"type": "objectgroup", "draworder": "index", "opacity": 1, "visible": True,
            "objects": [shape]}


class Tileset:
    """Tiles get their ids in the order in which they are added."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.pictures: list[Picture] = []
        self.tiles: list[Json] = []
        self.roles: dict[str, str] = {}
        self.materials: dict[str, str | int] = {}
        self.terrain_sets: list[Json] = []

    def add_material(self, name: str, role: str, columns: int, rows: int, joins: str) -> None:
        self.roles[name] = role
        self.materials[f"material {name}"] = f"repeat={columns}x{rows} joins={joins}"

    def add_piece(self, materials: str, piece: Piece, pictures: list[Picture],
                  surface: str = "") -> None:
        """Add one tile for each place in the material's pattern, row by row."""
        for tile in self._add_run(materials, piece.rule(), pictures, surface):
            if piece.shape != "full":
                tile["objectgroup"] = _collision(piece)

    def add_animated_piece(self, material: str, piece: Piece, frames: list[list[Picture]],
                           frame_ms: int) -> None:
        first = self._add_run(material, piece.rule(), frames[0], "")
        self._add_run(material, "", [picture for frame in frames[1:] for picture in frame], "")
        for tile in first:
            tile_ids = [tile["id"] + index * len(first) for index in range(len(frames))]
            tile["animation"] = animation(tile_ids, frame_ms)

    def add_terrain_set(self, material: str, surface: str,
                        blob: list[tuple[Picture, list[int]]]) -> None:
        """Add tiles for Tiled's terrain brush. The autotiler knows them, but never picks one."""
        tiles = self._add_run(material, "", [picture for picture, _ in blob], surface)
        icon = tiles[len(tiles) // 4]["id"]
        self.terrain_sets.append({
            "name": material, "type": "mixed", "tile": icon,
            "colors": [{"name": material, "color": "#ffc53d", "probability": 1, "tile": icon}],
            "wangtiles": [{"tileid": tile["id"], "wangid": wang}
                          for tile, (_, wang) in zip(tiles, blob)]})

    def _add_run(self, materials: str, rule: str, pictures: list[Picture],
                 surface: str) -> list[Json]:
        role = self.roles[materials.split()[0]]
        run = []
        for index, picture in enumerate(pictures):
            values: dict[str, str | int] = {"surface": surface}
            if index == 0:
                values.update(material=materials, fits=rule, run=len(pictures))
            tile = {"id": len(self.pictures), "type": "" if role == "wall" else role,
                    "properties": properties(values)}
            run.append({key: value for key, value in tile.items() if value or key == "id"})
            self.pictures.append(picture)
        self.tiles += run
        return run

    def write(self, folder: Path) -> None:
        rows = -(-len(self.pictures) // SHEET_COLUMNS)
        sheet = Canvas(SHEET_COLUMNS * CELL, rows * CELL)
        for index, picture in enumerate(self.pictures):
            sheet.blit(picture, index % SHEET_COLUMNS * CELL, index // SHEET_COLUMNS * CELL)
        save(sheet.pixels, folder / f"{self.name}.png")

        write_tileset(folder / f"{self.name}.tsj", {
            "image": f"{self.name}.png", "imagewidth": sheet.width, "imageheight": sheet.height,
            "tilewidth": CELL, "tileheight": CELL, "columns": SHEET_COLUMNS,
            "tilecount": rows * SHEET_COLUMNS, "properties": properties(self.materials),
            "wangsets": self.terrain_sets,
            "tiles": [tile for tile in self.tiles if len(tile) > 1]})

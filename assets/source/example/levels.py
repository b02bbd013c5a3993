"""Three short levels, written as the editor or Tiled would save them."""
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from example.art import ABOVE, BACK_WALL, BELOW, CELL, LEFT, PILE, PLANK, PLANK_ON_PILE, RIGHT

SKY_ROWS = 10
WALL_ROWS = 4
"""Added above and below each drawing, to fill the screen."""
KINDS = {"@": "player", "X": "exit", "$": "coin", "G": "gem"}
RECTANGLES = ("trigger", "gate")
Actor = dict[str, Any]


class Level(NamedTuple):
    title: str
    drawing: str
    """`#` is wall, `=` a plank and `|` its pile. Any other letter is in `actors` or KINDS."""
    actors: dict[str, Actor]
    """A `target` is another's letter."""


LEVELS = {
    "01-the-quay": Level("The Quay", """
..............................G.....................
....................................................
............................=====...................
.....................$$$....|...|...................
....................=====...|...|....$.$.$..........
....................|...|...|...|...................
....@......w......####..|...|...|..#########.....X..
######################..|...########################
####################################################""", {
        "w": {"type": "talker", "who": "winkle", "near": 64, "text":
              "Crabs have taken the harbour office.\nI set out to tell somebody last spring."
              "\nkit: I'll go on ahead, then."},
    }),
    "02-the-office": Level("The Office", """
..........##############################............
..........##############################............
..........#####......................###............
..........#####......................###............
..........#####.......$.$.$.$........###............
................t....=========........g.............
................t....|.......|........g.............
....@...........t....|.......|.....s..g......$$..X..
####################################################""", {
        "t": {"type": "trigger", "once": True, "target": "s"},
        "s": {"type": "spawner", "kind": "crab", "count": 3, "target": "g"},
        "g": {"type": "gate"},
    }),
    "03-the-harbourmaster": Level("The Harbourmaster", """
......................................###...........
......................................###...........
......................................###...........
..................$$$.................###...........
.................=====....=====.......###...........
.................|...|....|...|........g............
..........####...|...|....|...|........g............
....@...######...|...|..c.|...|........g....w....X..
####################################################""", {
        "c": {"type": "crab", "health": 4, "speed": 60, "tint": "#2c56a8", "target": "g"},
        "g": {"type": "gate"},
        "w": {"type": "talker", "who": "winkle", "near": 48, "text": "What kept you?"},
    }),
}


def _gid(rows: list[str], column: int, row: int) -> int:
    if rows[row][column] == "=":
        return (PLANK_ON_PILE if rows[row + 1][column] == "|" else PLANK) + 1
    if rows[row][column] != "#":
        return PILE + 1 if rows[row][column] == "|" else 0
    sides = 0
    for side, x, y in ((ABOVE, column, row - 1), (RIGHT, column + 1, row),
                       (BELOW, column, row + 1), (LEFT, column - 1, row)):
        is_outside = not (0 <= y < len(rows) and 0 <= x < len(rows[0]))
        sides += side if is_outside or rows[y][x] == "#" else 0
    return sides + 1


def _back_gid(rows: list[str], column: int, row: int) -> int:
    is_indoors = rows[row][column] != "#" and any(above[column] == "#" for above in rows[:row])
    return BACK_WALL + 1 if is_indoors else 0


def _properties(values: dict[str, Any], ids: dict[str, int]) -> list[dict[str, Any]]:
    types = {bool: "bool", int: "int", str: "string"}
    return [{"name": name, "type": "object", "value": ids[value]} if name == "target"
            else {"name": name, "type": types[type(value)], "value": value}
            for name, value in values.items() if name != "type"]


def _objects(level: Level, rows: list[str]) -> list[dict[str, Any]]:
    cells = [(letter, x, y) for y, row in enumerate(rows) for x, letter in enumerate(row)]
    ids = {letter: number for number, letter in enumerate(level.actors, 1)}
    objects = []
    for letter, actor in level.actors.items():
        places = [(x, y) for other, x, y in cells if other == letter]
        shape = (_column(*places[0], len(places)) if actor["type"] in RECTANGLES
                 else _point(*places[0]))
        objects.append({"id": ids[letter], "type": actor["type"], **shape,
                        "properties": _properties(actor, ids)})
    for letter, x, y in cells:
        if letter in KINDS:
            objects.append({"id": len(objects) + 1, "type": KINDS[letter], **_point(x, y)})
    return [{"name": "", "visible": True, **item} for item in objects]


def _point(column: int, row: int) -> dict[str, Any]:
    return {"point": True, "x": column * CELL + CELL // 2, "y": (row + 1) * CELL}


def _column(column: int, row: int, rows: int) -> dict[str, Any]:
    return {"x": column * CELL, "y": row * CELL, "width": CELL, "height": rows * CELL}


def _map(level: Level) -> dict[str, Any]:
    rows = level.drawing.split()
    width = len(rows[0])
    rows = ["." * width] * SKY_ROWS + rows + ["#" * width] * WALL_ROWS
    size = {"width": width, "height": len(rows)}
    layer = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    objects = _objects(level, rows)
    return {
        "type": "map", "version": "1.10", "orientation": "orthogonal", "infinite": False, **size,
        "renderorder": "right-down", "tilewidth": CELL, "tileheight": CELL,
        "nextlayerid": 4, "nextobjectid": len(objects) + 1,
        "properties": _properties({"title": level.title, "rules": 2, "theme": "quay"}, {}),
        "tilesets": [{"firstgid": 1, "source": "tilesets/quay.tsj"}],
        "layers": [
            {"id": 3, "name": "background", "type": "tilelayer", **layer, **size,
             "data": [_back_gid(rows, x, y) for y in range(len(rows)) for x in range(width)]},
            {"id": 1, "name": "terrain", "type": "tilelayer", **layer, **size,
             "data": [_gid(rows, x, y) for y in range(len(rows)) for x in range(width)]},
            {"id": 2, "name": "actors", "type": "objectgroup", **layer, "objects": objects},
        ],
    }


def build(pack: Path) -> None:
    pack.mkdir(parents=True, exist_ok=True)
    for name, level in LEVELS.items():
        text = json.dumps(_map(level), indent=1)
        (pack / f"{name}.tmj").write_text(re.sub(r"\n +(\d+)", r"\1", text) + "\n")

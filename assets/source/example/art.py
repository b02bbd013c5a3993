"""A tileset of harbour wall, with a terrain set for the brush, and Winkle the snail."""
import json
from pathlib import Path
from typing import Any

import numpy as np

from pixels.grids import parse_grid
from pixels.palette import Picture, codes, table
from pixels.picture import outlined, save, solid

CELL = 16
COLUMNS = 5
ABOVE, RIGHT, BELOW, LEFT = 1, 2, 4, 8
"""A wall tile's id is the sum of the sides on which the wall goes on."""
WALL_TILES = 16
PLANK, PLANK_ON_PILE, PILE, BACK_WALL = range(WALL_TILES, WALL_TILES + 4)
PORTRAIT_SIDE = 64

BRICKS = """
ZZZZZZZB9ZZZZZZB
UUUUUUUBZUUUUUUB
UURUUUUBUUUUURUB
BBBBBBBBBBBBBBBB
UUUBZZZZZZZBZUUU
UURBZUUUUUUBUUUU
RRRBUUUUURRBURRR
BBBBBBBBBBBBBBBB
ZUUUUUUBZZZZZZZB
UUUUURRBZUUUUUUB
URRRRRRBUUUUUURB
BBBBBBBBBBBBBBBB
ZZZBZUUUUUUB9ZZZ
UUUBUUUUUUUBZUUU
UURBURRUURRBUUUU
BBBBBBBBBBBBBBBB"""

COPING = """
0000000000000000
8888888L8888888L
LLLLLLLKLLLLLLLK
LLMLLLLKLLLLMLLK
KKKKKKKJKKKKKKKJ
AnoAAAAAAAAonAAA"""

BOARDS = """
0000000000000000
FFFFFFFCFFFFFFFC
EDEEEEECEEEEDEEC
DDDDDDDBDDDDDDDB
0000000000000000"""

WINKLE = """
................88.88
................80.80
.....WWWWW......88.88
...WWXXYXXWW.....F..F
..WXXYYXXXXWW....F..F
.WXXYWWWWXXXWV...F..F
.WXXWXXXXWXXWV...FFFF
WXXWXXWWXXWXXWV.FGGGFF
WXXWXWXXWXWXXWV.FGGFFF
WXXWXWXVVXWXXWV.F=FFFE
WXXWXXWXXXWXWWV.FFBBFE
VWXXWXXWWWXXWVVFFFFFE
.VWXXWXXXXWWVVFFFFFEE
..VVWWWWWWVVVFFFFFEE
.FFFVVVVVVVFFFFFEEE
FEEEEEEEEEEEEEEEEED"""


def _wall(sides: int) -> Picture:
    tile = parse_grid(BRICKS.split())
    if not sides & ABOVE:
        coping = parse_grid(COPING.split())
        tile[:len(coping)] = coping
    for side, edge in ((RIGHT, np.s_[:, -1]), (BELOW, np.s_[-1]), (LEFT, np.s_[:, 0])):
        if not sides & side:
            tile[edge] = codes("0")
    return tile


def _sheet() -> Picture:
    pile = parse_grid([".....0EDDC0....."] * CELL)
    plank = parse_grid(BOARDS.split() + ["." * CELL] * (CELL - len(BOARDS.split())))
    back_wall = table("9ZURB>IIHHA")[parse_grid(BRICKS.split())]
    tiles = [_wall(sides) for sides in range(WALL_TILES)]
    tiles += [plank, np.where(solid(plank), plank, pile), pile, back_wall]
    return np.vstack([np.hstack(tiles[row:row + COLUMNS]) for row in range(0, len(tiles), COLUMNS)])


def _tileset(sheet: Picture) -> dict[str, Any]:
    wall = [{"tileid": sides,
             "wangid": [point for side in (ABOVE, RIGHT, BELOW, LEFT)
                        for point in (int(sides & side > 0), 0)]}
            for sides in range(1, WALL_TILES)]
    return {
        "type": "tileset", "version": "1.10", "name": "quay", "image": "quay.png",
        "imagewidth": sheet.shape[1], "imageheight": sheet.shape[0], "tilewidth": CELL,
        "tileheight": CELL, "columns": COLUMNS, "tilecount": BACK_WALL + 1, "margin": 0,
        "spacing": 0,
        "tiles": [{"id": tile, "type": "solid"} for tile in range(WALL_TILES)]
        + [{"id": tile, "type": "oneway"} for tile in (PLANK, PLANK_ON_PILE)],
        "wangsets": [{"name": "Quay", "type": "edge", "tile": 0, "wangtiles": wall,
                      "colors": [{"name": "Wall", "color": "#c2583e", "tile": 0,
                                  "probability": 1}]}],
    }


def _portrait(snail: Picture) -> Picture:
    scale = PORTRAIT_SIDE // CELL
    return snail[:CELL, -CELL:].repeat(scale, 0).repeat(scale, 1)


def build(pack: Path) -> None:
    for folder in ("tilesets", "pictures"):
        (pack / folder).mkdir(parents=True, exist_ok=True)
    sheet = _sheet()
    save(sheet, pack / "tilesets/quay.png")
    (pack / "tilesets/quay.tsj").write_text(json.dumps(_tileset(sheet), indent=1) + "\n")
    snail = outlined(np.pad(parse_grid(WINKLE.split()), 1, constant_values=ord(".")))
    save(snail, pack / "pictures/winkle.png")
    save(_portrait(snail), pack / "pictures/winkle-portrait.png")

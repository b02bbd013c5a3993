"""A tileset of harbour wall, with a terrain set for the brush, and Winkle the snail."""
import json
from pathlib import Path
from typing import Any

import numpy as np

from pixels.grids import parse_grid
from pixels.palette import Picture, codes
from pixels.picture import outlined, save

CELL = 16
COLUMNS = 6
ABOVE, RIGHT, BELOW, LEFT = 1, 2, 4, 8
"""A wall tile's id is the sum of the sides on which the wall goes on."""
WALL_TILES = 16
PLANK, PILE = WALL_TILES, WALL_TILES + 1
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
.....WWWWW.......8..8
...WWXXYXXWW.....0..0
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
    tiles = [_wall(sides) for sides in range(WALL_TILES)] + [plank, pile]
    return np.vstack([np.hstack(tiles[row:row + COLUMNS]) for row in range(0, len(tiles), COLUMNS)])


def _tileset(sheet: Picture) -> dict[str, Any]:
    wall = [{"tileid": sides,
             "wangid": [point for side in (ABOVE, RIGHT, BELOW, LEFT)
                        for point in (int(sides & side > 0), 0)]}
            for sides in range(1, WALL_TILES)]
    return {
        "type": "tileset", "version": "1.10", "name": "quay", "image": "quay.png",
        "imagewidth": sheet.shape[1], "imageheight": sheet.shape[0], "tilewidth": CELL,
        "tileheight": CELL, "columns": COLUMNS, "tilecount": PILE + 1, "margin": 0, "spacing": 0,
        "tiles": [{"id": tile, "type": "solid"} for tile in range(WALL_TILES)]
        + [{"id": PLANK, "type": "oneway"}],
        "wangsets": [{"name": "Quay", "type": "edge", "tile": 0, "wangtiles": wall,
                      "colors": [{"name": "Wall", "color": "#c2583e", "tile": 0,
                                  "probability": 1}]}],
    }


def _portrait(snail: Picture) -> Picture:
    head = snail[:, -CELL:].repeat(4, 0).repeat(4, 1)
    portrait = parse_grid(["." * PORTRAIT_SIDE] * PORTRAIT_SIDE)
    portrait[-len(head):] = head
    return portrait


def build(pack: Path) -> None:
    for folder in ("tilesets", "pictures"):
        (pack / folder).mkdir(parents=True, exist_ok=True)
    sheet = _sheet()
    save(sheet, pack / "tilesets/quay.png")
    (pack / "tilesets/quay.tsj").write_text(json.dumps(_tileset(sheet), indent=1) + "\n")
    snail = outlined(parse_grid(WINKLE.split()))
    save(snail, pack / "pictures/winkle.png")
    save(_portrait(snail), pack / "pictures/winkle-portrait.png")

"""Tiles that are not solid: ledges, ladders, rigging, spikes and water."""
from pathlib import Path

import numpy as np

from pixels.canvas import Canvas
from pixels.grids import read_grids
from pixels.palette import Picture, ramp, table

from .pieces import CELL, Piece
from .themes import Theme
from .tileset import Tileset

GRIDS = read_grids(Path(__file__).with_name("fixtures.txt"))
WATER_COLUMNS = 4
WAVE_FRAMES = 8
WAVE_FRAME_MS = 130


def add(tileset: Tileset, theme: Theme) -> None:
    tileset.add_material("ledge", "oneway", 2, 1, joins="self,solid")
    for east in "01":
        for west in "01":
            piece = Piece(open=f"*{east}*{west}")
            tiles = [_ledge(GRIDS[name], piece, theme) for name in ("plank_a", "plank_b")]
            tileset.add_piece("ledge", piece, tiles, "wood")

    tileset.add_material("ladder", "ladder", 1, 1, joins="self")
    tileset.add_piece("ladder", Piece(open="0***"), [GRIDS["ladder"]], "wood")
    tileset.add_piece("ladder", Piece(open="1***"), [GRIDS["ladder_top"]], "wood")

    tileset.add_material("rigging", "ladder", 1, 1, joins="self")
    for sides in (f"{north}{east}*{west}" for north in "01" for east in "01" for west in "01"):
        tileset.add_piece("rigging", Piece(open=sides), [_rigging(Piece(open=sides))], "wood")

    # Spikes grow from a floor if they can, else from a ceiling, else from a wall.
    tileset.add_material("spikes", "spikes", 1, 1, joins="solid")
    for sides, turns in (("****", 0), ("0*1*", 2), ("1*10", 3), ("1011", 1)):
        tileset.add_piece("spikes", Piece(open=sides), [np.rot90(GRIDS["spikes"], turns)])

    _add_water(tileset, theme)


def _ledge(plank: Picture, piece: Piece, theme: Theme) -> Picture:
    tile = Canvas(CELL, CELL)
    tile.blit(plank)
    for side, column in (("w", 0), ("e", CELL - 1)):
        if piece.faces(side):
            tile.put(tile.box(column, 0, 1, 7), ".")
            tile.put(tile.box(column, 1, 1, 5), "A")
    return table(f"A>{theme.wood[0]}")[tile.pixels]


def _rigging(piece: Piece) -> Picture:
    """A net of shrouds and sagging ratlines, hung from a spar."""
    tile = Canvas(CELL, CELL)
    x, y = tile.x, tile.y
    within = (x >= 3 * piece.faces("w")) & (x <= CELL - 1 - 3 * piece.faces("e"))
    ratlines = within & (y % 8 == 3 + (abs((x + 4) % 8 - 3.5) < 2))
    shrouds = np.isin(x, (3, 4, 11, 12))

    tile.put(np.roll(ratlines, 1, axis=0), "B")
    tile.put(ratlines, ramp("EF", x % 3 > 0))
    tile.put(np.isin(x, (5, 13)) & ~ratlines, "B")
    tile.put(shrouds, ramp("DEF", (x + y) % 3))
    tile.put(shrouds & (y % 8 == 3), "G")
    if piece.faces("n"):
        tile.put(y < 5, ramp("AEDCA", np.array([0, 1, 2, 3, 4])[y.clip(0, 4)]))
        tile.put(shrouds & (y < 5), ramp("FG", y < 2))
    return tile.pixels


def _add_water(tileset: Tileset, theme: Theme) -> None:
    def row(picture: Picture, index: int) -> list[Picture]:
        return list(np.hsplit(picture[index * CELL:(index + 1) * CELL], WATER_COLUMNS))

    frames = [_water(theme, frame / WAVE_FRAMES) for frame in range(WAVE_FRAMES)]
    tileset.add_material("water", "water", WATER_COLUMNS, 1, joins="self,solid")
    tileset.add_animated_piece("water", Piece(open="1***"), [row(frame, 0) for frame in frames],
                               WAVE_FRAME_MS)
    tileset.add_piece("water", Piece(open="0***", depth="1"), row(frames[0], 1))
    tileset.add_piece("water", Piece(open="0***"), row(frames[0], 2))


def _water(theme: Theme, time: float) -> Picture:
    """Three rows of cells, from the surface down, at `time` from 0 to 1. Six tones."""
    sea = Canvas(WATER_COLUMNS * CELL, 3 * CELL)
    x, y = sea.x, sea.y
    turn = 2 * np.pi
    surface = np.round(2 + np.sin(turn * (x / 32 - time)) * 0.9 + np.sin(turn * x / 64) * 0.5)
    streaks = (y % 2 - 0.5) * 9 * sea.noise(20, 3, 6) + (sea.noise(24, 2, 2) - 0.5) * 6
    steps = 3 - (y + streaks > 4) - (y + streaks > 24)

    shaft = ((x - y // 2) % 64 < 9) | (abs((x - y // 2) % 64 - 30) < 2)
    steps += shaft & (y > 5) & (y < 14 + sea.noise(30, 1, 1) * 16)
    steps += (y > 34) & (y % 2 == 0) & (sea.noise(16, 2, 4) > 0.72)
    ripple = np.sin(turn * (x / 32 + time) + y * 2.1) > 0.75
    steps += ripple & np.isin(y, (6, 9))
    steps[y == surface + 1] = 4
    steps[y == surface] = (4 + (np.sin(turn * (x / 64 + time)) > 0))[y == surface]
    sea.put(y >= surface, ramp(theme.water, steps))
    return sea.pixels

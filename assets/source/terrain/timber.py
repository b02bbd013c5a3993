"""Built things: solid wood, roofs, and the back walls of stone and of boards."""
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from pixels.masks import grow, move, rim, rounded, shrink
from pixels.palette import CLEAR, Picture, ramp

from .patterns import Pattern, boulders, brickwork
from .pieces import CEILINGS, CELL, FLOORS, SIDES, Piece, Strip, blob_pieces, slope_pieces
from .themes import Theme
from .tileset import Tileset

Painter = Callable[[Theme, Strip], Picture]


def add(tileset: Tileset, theme: Theme, roof: Painter, wall: Painter) -> None:
    blocks = [Piece(open=sides) for sides in SIDES]
    slopes = [*slope_pieces(FLOORS), *slope_pieces(CEILINGS)]
    under_slopes = [Piece(above=shape, open=sides)
                    for shape in FLOORS for sides in ("0000", "0010")]
    solids = blocks + slopes + under_slopes

    add_material = partial(_add_material, tileset, theme)
    add_material("wood", "solid", (4, 2), solids, _wood, "wood")
    add_material("roof", "solid", (3, 1), solids, roof, "stone" if theme.masonry else "wood")
    add_material("wall", "wall", (6, 3), blocks, wall, "")
    add_material("boards", "wall", (3, 2), blocks, _boards, "")


def _add_material(tileset: Tileset, theme: Theme, name: str, role: str, repeat: tuple[int, int],
                  pieces: list[Piece], paint: Painter, surface: str) -> None:
    def draw(piece: Piece) -> list[Picture]:
        strip = Strip(piece, *repeat)
        return strip.tiles(paint(theme, strip))

    tileset.add_material(name, role, *repeat, joins="walls" if role == "wall" else "self")
    for piece in pieces:
        tileset.add_piece(name, piece, draw(piece), surface)
    tileset.add_terrain_set(name, surface, [(draw(piece)[0], wang)
                                            for piece, wang in blob_pieces()])


def _wood(theme: Theme, strip: Strip) -> Picture:
    """Strakes in a frame, under a pale deck. Seven tones."""
    strake, row = strip.world_y // 8, strip.world_y % 8
    along = (strip.world_x + strake * 23) % 64
    grain = (row == 2 + strake % 3) & (along % 29 > 17) | (row == 4) & (abs(along - 9) < 4)
    steps = 2 + ((row == 0) & (along < 50)) + (strake % 4 == 1) * (row < 3) * (along < 22) - grain
    steps[(row == 7) | (along == 63)] = 0
    steps[(row == 6) & (along != 63)] = 1
    steps[(row == 3) & np.isin(along, (2, 60))] = 4

    body, under = strip.body, strip.under
    frame = ~shrink(body, 5)
    steps[~shrink(body, 6)] = 0
    steps[frame] = (3 + ~move(body, 2, 0) - ~move(body, -3, -3))[frame]
    deck = np.array([0, 6, 5, 4, 4, 3, 2, 0, 1])[under.clip(0, 8)]
    deck -= (under == 3) & (strip.world_x % 21 < 5)
    deck[(strip.world_x % 32 == 31) & (under > 1) & (under < 7)] = 1
    steps[under < 8] = deck[under < 8]
    steps[(under == 8) | (under == 9)] = np.minimum(steps, 1)[(under == 8) | (under == 9)]
    steps[~shrink(body)] = 0
    return np.where(body, ramp(theme.wood, steps), CLEAR).astype(np.uint8)


def shingles(theme: Theme, strip: Strip) -> Picture:
    """Round-ended shingles under a bright ridge. Six tones."""
    course = strip.world_y * 3 // CELL
    row = strip.world_y - (course * CELL + 2) // 3
    shifted = strip.world_x + course * 2
    across, shingle = shifted % 6, shifted // 6 % 8
    weathered = (shingle * 3 + course * 5) % 7 < 2
    steps = 2 + ((across < 3) & (row > 0) & ~weathered) - (row == 0) - (across == 5)
    steps += (across == 1) & (row == 3) & (shingle % 3 == course)

    body = strip.body & ~(rim(strip.body, 0, -1) & (across % 5 == 0))
    steps[strip.under == 3] = 1
    steps[strip.under == 2] = 4
    steps[(strip.under == 1) | rim(shrink(body), 1, 0) & (strip.under < 12)] = 5
    steps[~shrink(body)] = 0
    return np.where(body, ramp(theme.roof, steps), CLEAR).astype(np.uint8)


@cache
def _small_boulders(tones: str) -> Pattern:
    return boulders(tones, 6, 3, (8, 5), seed=3)


def hollow(theme: Theme, strip: Strip) -> Picture:
    """Small, dim boulders, which end raggedly so that no edge looks like a floor."""
    pattern = _small_boulders(theme.wall)
    here = strip.world_y, strip.world_x
    picture = pattern.shades[0][here]
    set_back = pattern.stones.number[here] % 2 == 0
    room = np.where(set_back, shrink(strip.body, 3), shrink(strip.body))
    stones = rounded(pattern.face[here] & room, 2)
    core = rounded(shrink(strip.body, 3), 3)
    picture[~stones & ~core] = ord(theme.wall[1])
    picture[~(grow(stones) | core)] = CLEAR
    return picture


def battlements(theme: Theme, strip: Strip) -> Picture:
    """Brickwork with quoins at its ends and battlements against the sky."""
    picture = brickwork(theme.wall, 6 * CELL, 3 * CELL, seed=1)[strip.world_y, strip.world_x]
    body = strip.body & ~((strip.under < 8) & (abs(strip.world_x % CELL - 7.5) < 3))
    long_quoin = strip.world_y // 8 % 2 == 0
    ends = np.where(long_quoin, move(strip.body, 8, 0) & move(strip.body, -8, 0),
                    move(strip.body, 5, 0) & move(strip.body, -5, 0))
    quoins = ~ends & (strip.under > 13)
    picture[quoins] = ramp("132", (strip.world_y % 8 < 7) * (2 - move(body, -8, 0)))[quoins]
    picture[rim(shrink(body), 1, 1)] = ord("3")
    picture[strip.under == 13] = ord("3")
    picture[strip.under == 14] = ord("1")
    picture[~shrink(body)] = ord("1")
    picture[~body] = CLEAR
    return picture


def _boards(theme: Theme, strip: Strip) -> Picture:
    """Upright boards, of uneven length where they stand free. Five tones."""
    board, across = np.divmod(strip.world_x, 8)
    along = (strip.world_y + board * 13) % 32
    steps = 2 + (across == 0) + ((across < 5) & (board % 3 == 1))
    steps += (across == 3) & (along == 3)
    steps[(across == 4) & (abs(along - 17) < 4) & (board % 2 == 0)] = 3
    steps[(across == 7) | (along == 31) & (board % 2 == 1)] = 1

    body = strip.body & (strip.under >= board * 5 % 3 * 2 + np.isin(across, (0, 6, 7)))
    steps[rim(shrink(body), 1, 1)] = 3
    steps[~shrink(body)] = 0
    return np.where(body, ramp(theme.boards, steps), CLEAR).astype(np.uint8)

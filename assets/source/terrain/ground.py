"""Solid rock and masonry: the pattern cut to each piece, with bulging walls and capped floors."""
from collections.abc import Iterator
from itertools import product

import numpy as np

from pixels.masks import Mask, grow, move, rim, rounded, shrink
from pixels.palette import CLEAR, Picture, ramp, table

from .patterns import Pattern, ashlar, boulders, bricks
from .pieces import CEILINGS, CELL, FLOORS, SIDES, Numbers, Piece, Strip, blob_pieces, slope_pieces
from .themes import Cap, Theme
from .tileset import Tileset

COLUMNS, ROWS = 6, 4


def add(tileset: Tileset, theme: Theme) -> None:
    """Add `ground` and `sand`, which differ only in their caps and share all other tiles."""
    caps = {"ground": theme.ground, "sand": theme.sand}
    pattern = stonework(theme)

    for name, cap in caps.items():
        tileset.add_material(name, "solid", COLUMNS, ROWS, joins="solid")
        for piece in _floor_pieces():
            tileset.add_piece(name, piece, _draw(piece, pattern, theme, cap), cap.surface)
    for piece in _buried_pieces():
        tileset.add_piece("ground sand", piece, _draw(piece, pattern, theme, theme.ground))

    # Tiled's terrain brush knows nothing of a cell's place, so its pattern wraps in one cell.
    cobbles = stonework(theme, 1, 1)
    for name, cap in caps.items():
        tileset.add_terrain_set(name, cap.surface, [
            (_draw(piece, cobbles, theme, cap)[0], wang) for piece, wang in blob_pieces()])


def stonework(theme: Theme, columns: int = COLUMNS, rows: int = ROWS) -> Pattern:
    if theme.bricks:
        return bricks(theme.rock, columns, rows, theme.courses * rows // ROWS, seed=5)
    if theme.masonry:
        return ashlar(theme.rock, theme.depths, columns, rows, seed=2)
    if columns == 1:
        return boulders(theme.rock, 1, 1, (1, 2), seed=3)
    pattern = boulders(theme.rock, columns, rows, (4, theme.courses), seed=112)
    pattern.shades[2] = table(f"{theme.rock[:3]}>{theme.depths}")[pattern.shades[2]]
    return pattern


def _floor_pieces() -> Iterator[Piece]:
    yield from (Piece(open=sides) for sides in SIDES if sides[0] == "1")
    yield from slope_pieces(FLOORS)
    for shape, (left, right) in FLOORS.items():
        yield Piece(above=shape)
        yield Piece(above=shape, open="0010")
        if 0 in (left, right):
            yield Piece(above=shape, open="0001" if left == 0 else "0100")


def _buried_pieces() -> Iterator[Piece]:
    yield from (Piece(open=sides) for sides in SIDES if sides[0] == "0")
    yield from slope_pieces(CEILINGS)
    shades = {"".join(corners) for pair in ("01", "12") for corners in product(pair, repeat=4)}
    yield from (Piece(shade=shade) for shade in sorted(shades - {"0000"}))


def _draw(piece: Piece, pattern: Pattern, theme: Theme, cap: Cap) -> list[Picture]:
    height, width = pattern.face.shape
    strip = Strip(piece, width // CELL, height // CELL)
    here = strip.world_y, strip.world_x

    right = strip.x - pattern.stones.corner_dx[here] > 0
    low = strip.y - pattern.stones.corner_dy[here] > 0
    corner = np.where(low, 3 - right, right)
    shade = np.array([int(digit) for digit in piece.shade or "0000"])[corner]
    picture = np.choose(shade, [shaded[here] for shaded in pattern.shades])

    _carve(picture, strip, pattern.face[here], pattern.stones.number[here], theme)
    if piece.has_floor():
        lay = _lay_soft_cap if cap.lobes else _lay_coping
        lay(picture, strip, cap, theme)
    return strip.tiles(picture)


def _carve(picture: Picture, strip: Strip, face: Mask, number: Numbers, theme: Theme) -> None:
    """Round the stones off where they meet the air, setting some back a little."""
    tones = theme.rock
    room = np.where(number % 3 == 0, shrink(strip.body, 2), shrink(strip.body))
    stones = face & room if theme.masonry else rounded(face & room, 3)
    core = rounded(shrink(strip.body, 2), 0 if theme.masonry else 3)
    core |= strip.body & (strip.under < 5)
    near_air = ~shrink(strip.body, 6)

    lighter, darker = table(f"{tones[1:4]}>{tones[2:5]}"), table(f"{tones[2:]}>{tones[1:5]}")
    lit = rim(stones, 1, 0) & ~move(strip.body, 4, 0)
    dim = rim(stones, -2, -2) & ~move(strip.body, -5, -5)
    picture[lit] = lighter[picture[lit]]
    picture[dim] = darker[picture[dim]]
    picture[near_air & ~stones] = ord(tones[0])
    picture[near_air & ~grow(stones) & shrink(core)] = ord(tones[1])
    picture[~(grow(stones) | core)] = CLEAR


def _cast_shadow(picture: Picture, cover: Mask, theme: Theme) -> None:
    shadow = move(cover, 1, 3) & (picture != CLEAR)
    picture[shadow] = table(f"{theme.rock[1:]}>{theme.rock[:-1]}")[picture[shadow]]


def _lay_soft_cap(picture: Picture, strip: Strip, cap: Cap, theme: Theme) -> None:
    """Turf, moss or sand: flat and bright on top, scalloped beneath."""
    lobe = np.array([int(digit) for digit in cap.lobes])[strip.world_x % len(cap.lobes)]
    hem = cap.thickness + lobe
    under = strip.under
    cover = rounded(shrink(strip.body) & (under <= hem), 1)

    _cast_shadow(picture, cover, theme)
    picture[strip.body & (under < 2)] = CLEAR
    picture[grow(cover)] = ord(cap.tones[0])
    steps = 2 + (under < hem - 2) + (under < 2 + lobe // 2) - rim(cover, 0, -1)
    if cap.surface == "sand":
        steps -= (under == 5) & np.isin(strip.world_x, (7, 8, 9, 37, 38, 39, 40, 62, 63, 85, 86))
    picture[cover] = ramp(cap.tones, steps)[cover]


def _lay_coping(picture: Picture, strip: Strip, cap: Cap, theme: Theme) -> None:
    """Dressed slabs, shining wet along the top."""
    under, along = strip.under, strip.world_x
    cover = shrink(strip.body) & (under <= cap.thickness)
    shine = (along * 7 // 5 % 23 < 9) & (under == 2)
    steps = np.array([4, 4, 3, 2, 2, 1, 1, 0])[under.clip(0, 7)] + shine
    steps[(along % CELL == CELL - 1) & (under > 1)] = 0

    if cap.frieze:
        down = under - cap.thickness - 2
        band = shrink(strip.body) & (down >= 0) & (down < 6)
        teeth = 1 + (abs(along % 8 - 4) < 5 - down) * (down > 0) * (1 + (down == 1))
        picture[band] = ramp(cap.frieze, teeth * (down < 5))[band]
    else:
        _cast_shadow(picture, cover, theme)
    picture[grow(cover)] = ord(theme.rock[0])
    picture[cover] = ramp(cap.tones, steps)[cover]

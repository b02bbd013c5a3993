"""The great ships: the Admiral's flagship, a galleon stood on her nose, and a last mast."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, grow, move, rim, shrink
from pixels.palette import DARK, Picture, ramp, table
from pixels.picture import has

from .. import plants, ships, shipyard
from ..carpentry import beam, planks, rope
from ..collection import piece
from ..forms import arch, bevel, cast, cells, limb, mould, paint, sunburst, turn
from ..hangers import eye
from ..island import Landmark
from ..masonry import crag
from ..pieces import CELL, Numbers
from .shore import ROCK, TURF

DECKS = ((3, 4, 5), (8, 5, 11), (19, 4, 5), (24, 2, 5))
"""The column, row and length of each deck in the hull's picture, from the bow."""
GILT = "BDxy"
DRIFTWOOD = "HHIJK"


def _hull_shape(side: Canvas) -> tuple[Mask, Numbers]:
    """The hull, bow to the left, and each pixel's depth below the sheer that its planks follow."""
    hull = side.polygon((44, 0), *curve((44, 70), (56, 140), (136, 159)), (424, 159),
                        *curve((436, 150), (440, 116), (458, 100)), (468, 30), (468, 0))
    top = np.select([side.x < (column + length) * CELL for column, _, length in DECKS],
                    [row * CELL for _, row, _ in DECKS], DECKS[-1][1] * CELL)
    sheer = side.y - 96 + np.round(((side.x - 220) / 220) ** 2 * 16).astype(int)
    return hull & (side.y >= top), sheer


def _hull(wood: str, upper: str, band: str, glass: str) -> Canvas:
    """Each of the first three is five tones: for her bottom, her castles and her gun deck."""
    side = cells(30, 10)
    hull, sheer = _hull_shape(side)
    planks(side, side.polygon((430, 108), (450, 104), (456, 159), (426, 159)), wood, side.x, side.y)
    beak = side.polygon(*curve((8, 70), (20, 104), (66, 116)), (66, 84), (30, 82))
    paint(side, beak, GILT, np.array([2, 1, 0, 0, 0, 0, 1])[(side.y - side.x // 3) % 7])

    planks(side, hull, wood, sheer, side.x)
    planks(side, hull & (sheer < 0), upper, sheer, side.x)
    planks(side, hull & (sheer > 0) & (sheer < 24), band, sheer, side.x)
    for depth in (-22, -2, 24):
        wale = hull & (sheer >= depth) & (sheer < depth + 4)
        side.swap(move(wale, 0, 2) & hull, DARK)
        side.put(wale, ramp(GILT[::-1], sheer - depth))
    side.swap(hull & (sheer > 44), DARK)
    side.swap(hull & (sheer > 56) | rim(hull, -7, -3), DARK)
    side.put(rim(hull, 0, 3) | rim(hull, 2, 0), ramp(GILT, 1 + rim(hull, 0, 2) + rim(hull, 0, 1)))

    for x in range(88, 410, 34):
        for dx, depth in ((0, 7), (17, 32)):
            y = int(np.argmax(sheer[:, x + dx] >= depth))
            bevel(side, side.box(x + dx, y, 12, 11), upper[:1] + upper[2:])
            side.put(side.box(x + dx + 2, y + 2, 8, 7), ramp("0A", side.y > y + 5))
    for x, y in ((396, 40), (412, 39), (428, 38), (444, 37), (398, 66), (414, 65), (430, 63),
                 (446, 61), (322, 73), (346, 72), (368, 70)):
        pane = arch(side, x, y, 9, 13)
        bevel(side, grow(pane), GILT)
        bars = (side.x == x + 4) | (side.y == y + 6)
        side.put(pane, ramp(glass, ~bars * (1 + (side.y > y + 6))))
    side.blit(shipyard.figurehead(), -6, 36)
    return side


def _yard(sky: Canvas, column: int, row: int, reach: int, tones: str = ships.SPAR) -> None:
    """Its top lies along the top of the row, for `reach` cells each side of the mast's column."""
    left, right = (column - reach) * CELL, (column + reach + 1) * CELL
    beam(sky, (left, row * CELL + 3), (right - 1, row * CELL + 3), width=4, tones=tones)
    for end in (column - reach, column + reach):
        eye(sky, end, row + 1, 9)


def _mast(sky: Canvas, column: int, top: int, foot: int, tones: str) -> None:
    x = column * CELL + 7.5
    spar = limb(sky, ((x, top), (x, foot)), 2, 4, 5.5)
    turn(sky, spar, tones)
    sky.put(spar & (sky.y % 44 < 5) & (sky.y > top + 60), ramp("BE", sky.y % 2))


def _nest(sky: Canvas, column: int, row: int, tones: str) -> None:
    """A top three cells wide, whose rim is the top of the row."""
    x, y = column * CELL + 8, row * CELL
    tub = sky.polygon((x - 22, y), (x + 21, y), (x + 14, y + 13), (x - 15, y + 13))
    planks(sky, tub, tones, sky.x, sky.y)
    bevel(sky, sky.box(x - 24, y + 1, 48, 3), tones[:1] + tones[2:])


def _rags(sky: Canvas, x: int, y: int, width: int, drop: int) -> None:
    """What is left of a sail, hanging from a spar."""
    along = (sky.x - x + np.sin(sky.y / 13) * 2) / width
    hem = drop * (0.3 + 0.7 * sky.noise(11, 900, x)) * np.sin(along.clip(0, 1) * 2.6 + 0.3)
    hem -= sky.x * 7 % 5 * (sky.x // 3 % 2)
    cloth = (along > 0) & (along < 1) & (sky.y >= y) & (sky.y < y + hem)
    cloth &= (sky.noise(9, 13, y) < 0.82) | (sky.y < y + 12)
    folds = np.sin(along * width / 3.4 + (sky.y - y) / 30) + (sky.y - y).clip(0, 9) / 9
    paint(sky, cloth, "JKML8", 1.3 + folds * 0.85)


def flagship() -> Landmark:
    sea = cells(36, 29)
    left, top = 6, 19
    masts = ((11, 4, ((7, 3), (14, 4))), (19, 1, ((4, 3), (12, 4))), (27, 6, ((9, 2), (15, 3))))
    for start, end in (((6, 322), (184, 80)), ((184, 74), (312, 40)), ((312, 36), (440, 108)),
                       ((440, 104), (556, 330))):
        sea.put(sea.line(start, end), "I")
    jib = sea.polygon((22, 304), *curve((150, 130), (104, 230), (122, 318)),
                      *curve((122, 318), (70, 292), (22, 304)))
    seams = (sea.x + sea.y // 2) % 15 == 0
    paint(sea, jib, "JKFG8", 1 + move(jib, -12, -5) + move(jib, -30, -9) - seams)
    turn(sea, limb(sea, ((160, 378), (4, 322)), 4.5, 2), ships.SPAR)

    floors = [(left + column, top + row, length) for column, row, length in DECKS]
    rings = []
    for column, head, yards in reversed(masts):
        x = column * CELL + 8
        _mast(sea, column, head * CELL - 8, 400, ships.SPAR)
        _streamer(sea, x - 3, head * CELL - 8)
        for (row, reach), drop in zip(yards, ((yards[1][0] - yards[0][0]) * CELL - 14, 112)):
            sail = sea.blank()
            ships.sail(sail, x, row * CELL + 3, reach * CELL - 2, min(drop, 350 - row * CELL))
            device = sunburst(sail, x - 6, row * CELL + drop * 0.45, reach * 8 - 1)
            sail.swap(device & (column == 19), table("KFG8>rrst"))
            sea.swap(move(sail.solid(), 7, 4) & has(sea.pixels, "FG8"), table("FG8>KFF"))
            sea.blit(sail.pixels)
            _yard(sea, column, row, reach)
            floors.append((column - reach, row, 2 * reach + 1))
            rings += [(column - reach, row + 1), (column + reach, row + 1)]

    side = _hull("ABCDE", "Arrst", "JKML8", "Bxz")
    rail = move(_hull_shape(side)[0], 0, -9) & ~side.solid()
    side.put(rail & ((side.x % 6 < 2) | rim(rail, 0, 2)), ramp("BD", rim(rail, 1, 1)))
    sea.blit(side.pixels, left * CELL, top * CELL)
    beam(sea, (556, 334), (562, 316), width=2)
    turn(sea, sea.oval(563, 310, 6, 8), "Bxyzz")
    bevel(sea, sea.polygon((557, 303), (563, 296), (569, 303)) | sea.box(559, 318, 9, 2), GILT)
    return Landmark([(piece("flagship", sea.pixels, lamp=("y", 563, 310, 48)), 0, 0)],
                    tuple(floors), tuple(rings))


def _streamer(sky: Canvas, x: int, y: int) -> None:
    out = x - sky.x
    flag = (out >= 0) & (abs(sky.y - y - 5 - np.sin(out / 7) * out / 16) < 5 - out / 13)
    paint(sky, flag, "rst", np.cos(out / 7) > 0)


def _wrecked_hull() -> Picture:
    """Bleached, weedy at the bow, and stove in to show her ribs."""
    side = _hull("ABCDD", "abcd+", "BCDEF", "134")
    side.swap(side.x >= 0, table("xyz>EFG"))
    hull, sheer = _hull_shape(side)
    for x, y, reach, rise in ((170, 122, 44, 20), (318, 118, 34, 24)):
        ragged = side.x + (sheer // 6 * 37 % 23 - 11)
        level = side.y - sheer % 6 + 3
        hole = (((ragged - x) / reach) ** 2 + ((level - y) / rise) ** 2 < 1) & shrink(hull, 5)
        side.put(grow(hole), "E")
        side.put(hole, ramp("AAABCB", np.where(side.x % 16 < 4, 3 + side.x % 16 % 3, 0)))
        side.put(rim(hole, 0, 3), "A")
    weed = hull & (side.x + side.noise(40, 4, 2) * 60 - sheer < 90)
    side.swap(weed, table("ABCDEFbcd+>mmnnopmnno"))
    return np.rot90(side.pixels)


def galleon() -> Landmark:
    """Her masts lie level, and her keel leans on a sea stack."""
    shore = cells(28, 33)
    stack = shore.polygon((330, 128), (416, 128), (424, 200), (412, 270), (436, 380), (430, 450),
                          (447, 540), (290, 540), (322, 400), (316, 220))
    crag(shore, stack, ROCK, 5, TURF)
    shore.stand(plants.palm(58, 9, 34, 0), 392, 130)
    shore.stand(plants.bush(40, 14, "nop", 3), 368, 131)

    spars = ((4, 11, 11), (0, 18, 16), (6, 25, 10))
    for (start, row, _), (end, next_row, _) in zip(spars, spars[1:]):
        top, foot = (start * CELL + 20, row * CELL), (end * CELL + 30, next_row * CELL)
        shore.put(shore.line(*curve(top, (top[0] + 30, foot[1] - 30), foot)), "J")
    for column, row, length in spars:
        x, y, end = column * CELL, row * CELL, (column + length + 1) * CELL
        _rags(shore, x + 40, y + 6, length * CELL // 2, 84)
        yard = x + length * CELL * 2 // 3
        beam(shore, (yard + 8, y - 34), (yard - 9, y + 46), width=3, tones=ships.SPAR)
        spar = shore.polygon((x, y + 1), (end, y + 1), (end, y + 11), (x + 4, y + 5))
        paint(shore, spar, "ABCDE", 3 - (shore.y - y - 1) * 3.4 / (5 + (shore.x - x) / 40))
        for lashing in range(x + 30, end - 20, 52):
            for step in (0, 2, 4):
                under = y + 6 + (lashing - x) // 40
                rope(shore, (lashing + step, y + 1), (lashing + step + 1, under))
        eye(shore, column, row + 1, 10)
    hull = shore.blank()
    hull.blit(_wrecked_hull(), 11 * CELL, 52)
    shore.swap(cast(hull.solid(), 26) & stack, DARK)
    shore.blit(hull.pixels)
    beam(shore, (232, 64), (232, 8), width=2)
    planks(shore, shore.box(208, 65, 80, 11), "ABCDE", shore.y - 65, shore.x)
    ships.jolly_roger(shore, 231, 8)
    for x, y, lengths in ((198, 148, (30, 44)), (232, 228, (24,)), (90, 296, (20, 34))):
        shore.blit(plants.vines(lengths, "mnop"), x, y)
    dune = shore.oval(276, 540, 110, 46) | shore.oval(200, 536, 60, 16)
    mould(shore, dune, "DEEFG", 5)
    return Landmark([(piece("galleon", shore.pixels), 0, 0)],
                    (*spars, (13, 4, 5), (21, 8, 5)),
                    tuple((column, row + 1) for column, row, _ in spars))


def lone_mast() -> Landmark:
    """All that shows of a sunken ship."""
    sea = cells(19, 28)
    yards = ((7, 4), (13, 6), (19, 8))
    for row, reach in yards:
        for side in (-1, 1):
            tip = (152 + side * reach * CELL, row * CELL)
            sea.put(sea.line(*curve((152, tip[1] - 44), (152 + side * 30, tip[1] - 12), tip)), "H")
    _mast(sea, 9, 6, 448, "ABCDE")
    ships.jolly_roger(sea, 150, 8)
    for x, row, width, drop in ((100, 7, 104, 70), (68, 13, 70, 84), (168, 13, 66, 46),
                                (170, 19, 100, 92), (44, 19, 60, 40)):
        _rags(sea, x, row * CELL + 5, width, drop)
    for row, reach in yards:
        _yard(sea, 9, row, reach, "ABCDE")
    _nest(sea, 9, 3, "ABCDE")
    for x, top, lean in ((92, 410, -14), (112, 396, -9), (200, 404, 12), (222, 420, 14)):
        beam(sea, *curve((x, 452), (x + lean, 430), (x + lean // 2, top), 5), tones=DRIFTWOOD)
    reef = sea.polygon((104, 460), (122, 424), (150, 416), (184, 426), (206, 460))
    crag(sea, reef, ROCK, 2)
    return Landmark([(piece("lone_mast", sea.pixels), 0, 0)],
                    ((8, 3, 3), *((9 - reach, row, 2 * reach + 1) for row, reach in yards)),
                    tuple((9 + side * reach, row + 1) for row, reach in yards for side in (-1, 1)))

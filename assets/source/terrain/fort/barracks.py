"""What the garrison sleeps in, eats off and hangs on its walls. All are dimmer than actors."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, move, rim, rounded, shrink
from pixels.palette import DARK, Picture, ramp, table
from pixels.picture import mirrored

from ..carpentry import beam, planks
from ..collection import Prop, hanging, piece, standing
from ..fire import candle, flame
from ..forms import arch, bevel, cells, limb, mould, paint, scatter, sunburst, turn
from ..ironwork import IRON, bell, gear, strap
from ..masonry import voussoirs

OAK = "0BCD"
DARK_OAK = "0A[BC"
BLANKET = "0!rrs"
LINEN = "14566"


def catalogue() -> Iterator[Prop]:
    for name, picture in (("bunk", _bunk()), ("musket_rack", _musket_rack()),
                          ("lockers", _lockers()), ("drums", _drums()), ("kegs", _kegs())):
        yield standing(name, picture)
    yield standing("mess_table", _mess_table(), lamp=("x", 41, 12, 44))
    yield standing("desk", _desk(), lamp=("x", 40, 9, 40))
    yield standing("stove", _stove, frame_ms=140, frames=3, lamp=("x", 23, 52, 62))
    for name, picture in (("wall_map", _wall_map()), ("portrait", _portrait()),
                          ("shelf", _shelf()), ("coats", _coats()), ("hammock", _hammock()),
                          ("crossed_swords", _crossed_swords()), ("gear", _gear(3)),
                          ("small_gear", _gear(1))):
        yield standing(name, picture, "middle")
    yield standing("moon_window", _moon_window(), "middle", lamp=("5", 24, 30, 58))
    yield standing("sconce", _sconce, "middle", 130, 3, lamp=("x", 8, 11, 54))
    yield hanging("great_banner", _great_banner())
    yield hanging("candle_wheel", _candle_wheel(), lamp=("x", 24, 34, 76))
    yield hanging("small_bell", _small_bell())
    yield piece("panelling", _panelling())
    yield piece("truss", _truss(), "middle")
    yield piece("pillar", _pillar(), "middle")
    yield piece("balustrade", _rail(0), "middle")
    yield piece("stair_rail_up", _rail(1), "middle")
    yield piece("stair_rail_down", mirrored(_rail(1)), "middle")


def _bunk() -> Picture:
    """Somebody is asleep in the top one."""
    room = cells(3, 3)
    for y in (16, 37):
        mould(room, rounded(room.box(5, y - 4, 38, 5), 1), "03445", 1)
        mould(room, room.oval(11, y - 5, 5, 2), LINEN, 1)
        cover = room.box(17, y - 5, 25, 6)
        if y == 16:
            mould(room, room.oval(14, y - 8, 3), "AJKKT", 1)
            mould(room, room.polygon((14, y - 12), (6, y - 12), (10, y - 7)), LINEN, 1)
            cover |= room.oval(24, y - 5, 8, 4) | room.oval(37, y - 5, 3, 4)
        mould(room, cover, BLANKET, 2)
        room.put(cover & (room.x // 2 == 9), "5")
        bevel(room, room.box(3, y + 1, 42, 3), OAK)
    for x in (2, 43):
        bevel(room, room.box(x, 6, 3, 42) | room.oval(x + 1, 4, 1.5), OAK)
    for x in (26, 33):
        bevel(room, room.box(x, 43, 3, 5) | room.box(x, 46, 5, 2), "0123")
    return room.pixels


def _hammock() -> Picture:
    room = cells(5, 2)
    room.put(room.line((2, 3), (16, 14)) | room.line((77, 3), (63, 14))
             | room.line((2, 3), (14, 18)) | room.line((77, 3), (65, 18)), "J")
    mould(room, room.oval(42, 17, 15, 4), BLANKET, 2)
    cloth = room.polygon(*curve((15, 13), (40, 24), (64, 13)), *curve((66, 18), (40, 40), (13, 18)))
    mould(room, cloth, "AHIJK", 2)
    room.swap(room.line(*curve((19, 19), (40, 31), (60, 19))), DARK)
    for x in (2, 77):
        mould(room, room.oval(x, 3, 1), IRON, 1)
    return room.pixels


def _mess_table() -> Picture:
    room = cells(5, 2)
    for x in (17, 61):
        beam(room, (x - 5, 33), (x + 4, 21), width=2, tones=DARK_OAK)
        beam(room, (x + 5, 33), (x - 4, 21), width=2, tones=DARK_OAK)
    bevel(room, room.box(8, 19, 64, 3), OAK)
    bevel(room, room.box(24, 26, 31, 2) | room.box(27, 28, 2, 4) | room.box(50, 28, 2, 4), "0[BC")
    for x in (14, 62):
        room.put(room.ring(x + 5, 15, 2), "4")
        turn(room, room.box(x, 13, 4, 5), "03456")
        room.put(room.box(x, 12, 4, 1), "7")
    mould(room, room.oval(29, 17, 6, 4) & (room.y < 18), "ACDDE", 1)
    room.put(room.box(25, 14, 9, 2) & ((room.x + room.y) % 3 == 0), "F")
    turn(room, room.box(49, 11, 4, 7) | room.box(50, 7, 2, 4), "0mmno")
    candle(room, 40, 18)
    return room.pixels


def _desk() -> Picture:
    room = cells(3, 2)
    bevel(room, room.box(4, 19, 13, 13) | room.box(32, 19, 13, 13) | room.box(4, 19, 40, 3), "0[BC")
    for x, y in np.ndindex(2, 2):
        bevel(room, room.box(6 + x * 28, 21 + y * 5, 9, 4), "ABCC")
        room.put(room.box(10 + x * 28, 23 + y * 5, 2, 1), "E")
    bevel(room, room.box(2, 16, 45, 2), OAK)
    for x, y, tones in ((6, 13, "0rrs"), (8, 10, "0mno"), (5, 7, "0234")):
        bevel(room, room.box(x, y, 11, 2), tones)
        room.put(room.box(x + 2, y + 1, 9, 1), "K")
    bevel(room, room.box(26, 13, 3, 2), "0123")
    room.put(room.polygon((27, 12), (29, 6), (33, 3), (31, 8)), "6")
    candle(room, 39, 15, 4)
    return room.pixels


def _stove(time: float) -> Picture:
    room = cells(3, 4)
    turn(room, room.box(26, 0, 6, 40), "01234")
    for y in (8, 24):
        turn(room, room.box(25, y, 8, 2), IRON)
    mould(room, limb(room, ((15, 57), (11, 63)), 1.5) | limb(room, ((32, 57), (36, 63)), 1.5), IRON)
    turn(room, room.oval(23.5, 50, 12, 11) & room.box(0, 41, 48, 19), "01234")
    turn(room, room.box(10, 39, 28, 2), IRON)
    door = arch(room, 17, 45, 14, 12)
    paint(room, door, "0r", 0)
    fire = room.blank()
    flame(fire, 23.5, 57, 7, 13, time)
    room.put(door & fire.solid(), fire.pixels)
    room.put(door & (room.x % 4 == 2), "A")
    room.put(room.ring(17, 31, 3), "4")
    mould(room, room.oval(17, 36, 4, 3) & (room.y < 38) | room.line((13, 35), (9, 32)), "ABCDE", 1)
    for x, y in ((41, 61), (45, 61), (43, 57)):
        paint(room, room.oval(x, y, 1.5), "ADE", room.oval(x, y, 0.5))
    return room.pixels


def _musket_rack() -> Picture:
    room = cells(3, 3)
    bevel(room, room.box(4, 20, 40, 3) | room.box(4, 17, 3, 31) | room.box(41, 17, 3, 31), "0[BC")
    for x in (11, 18, 25, 36):
        paint(room, room.box(x, 11, 1, 16), "045", room.y < 18)
        bevel(room, room.polygon((x, 22), (x + 1, 22), (x + 1, 35), (x + 2, 44), (x - 2, 44)), OAK)
        room.put(room.box(x, 24, 2, 1) | room.box(x + 1, 33, 2, 2), "E")
    bevel(room, room.box(3, 43, 42, 5), OAK)
    return room.pixels


def _lockers() -> Picture:
    room = cells(3, 3)
    bevel(room, room.box(3, 12, 42, 36), "0A[B")
    for x in (5, 18, 31):
        bevel(room, room.box(x, 15, 12, 29), "ABBC")
        bevel(room, room.box(x + 2, 31, 8, 10), "[BBC")
        room.put(room.box(x + 3, 18, 6, 5) & (room.y % 2 == 0), "A")
        room.put(room.box(x + 9, 27, 1, 2), "E")
    bevel(room, room.box(1, 10, 46, 2), OAK)
    _hat(room, 14, 8)
    return room.pixels


def _hat(room: Canvas, x: int, y: int) -> None:
    """A guard's tricorn, resting on x, y."""
    hat = room.polygon((x - 7, y - 4), (x - 3, y - 3), (x, y - 5), (x + 3, y - 3), (x + 7, y - 4),
                       (x + 4, y), (x - 4, y))
    paint(room, hat, "02D", rim(hat, 0, 1))


def _drums() -> Picture:
    room = cells(3, 2)
    for x, y, width in ((5, 18, 19), (26, 21, 16), (10, 6, 15)):
        shell = room.box(x, y, width, 32 - y if y > 9 else 11)
        turn(room, shell, "0123i")
        room.put(shell & (abs((room.x - x) % 6 - 3) == (room.y - y - 1) // 3), "5")
        turn(room, grow(rim(shell, 0, 1) | rim(shell, 0, -1)) & shell, BLANKET)
    room.put(room.line((30, 19), (37, 9)) | room.line((35, 19), (43, 12)), "K")
    return room.pixels


def _kegs() -> Picture:
    """Seen end on, in a stack."""
    room = cells(3, 2)
    for x, y in ((9, 24), (24, 24), (39, 24), (16, 11), (31, 11)):
        mould(room, room.oval(x, y, 7), "01234", 1)
        head = room.oval(x, y, 5)
        paint(room, head, "A[BC", (1 + ((room.x - x) % 4 > 0)) * ~rim(head, 1, 1))
        room.put(room.box(x - 1, y + 2, 2, 2), "D")
    return room.pixels


def _wall_map() -> Picture:
    wall = cells(5, 3)
    sheet = wall.box(10, 6, 60, 35)
    paint(wall, sheet, "AJK", shrink(sheet, 2) | (wall.noise(5, 5) > 0.5))
    for x, y, reach in ((21, 30, 6), (33, 17, 7), (48, 30, 5), (59, 16, 6)):
        isle = np.hypot(wall.x - x, (wall.y - y) * 1.4) < reach * (0.6 + wall.noise(4, 4, x) * 0.8)
        paint(wall, isle, "IJ", 0)
    wall.put(wall.line((21, 30), (33, 17), (48, 30), (58, 17)) & (wall.x % 3 > 0), "r")
    wall.put(wall.line((57, 14), (61, 18)) | wall.line((57, 18), (61, 14)), "s")
    wall.put(wall.box(60, 33, 7, 1) | wall.box(63, 30, 1, 7), "I")
    for y in (4, 41):
        bevel(wall, wall.box(7, y, 66, 2), OAK)
    return wall.pixels


def _portrait() -> Picture:
    """The Admiral: hat, monocle and moustache."""
    wall = cells(3, 3)
    bevel(wall, rounded(wall.box(6, 3, 36, 42), 1), "ACDE", 2)
    cloth = wall.box(10, 7, 28, 34)
    paint(wall, cloth, "Aam", wall.oval(24, 22, 12, 14))
    wall.put(wall.oval(23.5, 42, 12, 10) & cloth, ramp("65", wall.x > 27))
    wall.put(wall.line((17, 34), (27, 40), width=2) & cloth, "s")
    wall.put(wall.box(12, 33, 5, 2) | wall.box(31, 33, 5, 2), "E")
    mould(wall, wall.oval(23.5, 25, 6, 7), "BJKKT", 1)
    hat = wall.polygon((12, 20), (17, 13), (23, 10), (30, 13), (35, 20))
    paint(wall, hat, "02E", rim(hat, 0, 1))
    wall.put(wall.ring(26, 24, 2) | wall.box(23, 14, 2, 2), "E")
    wall.put(wall.box(20, 24, 2, 1) | wall.box(26, 24, 1, 1), "A")
    wall.put(wall.line((15, 26), (19, 29), (23, 27), (28, 29), (32, 26), width=2), "7")
    return wall.pixels


def _shelf() -> Picture:
    wall = cells(3, 2)
    for index, x in enumerate(range(5, 27, 4)):
        height = 8 + index * 5 % 4
        bevel(wall, wall.box(x, 13 - height, 3, height), ("0rrs", "0mmn", "0233")[index % 3])
        wall.put(wall.box(x, 15 - height, 3, 1), "D")
    turn(wall, wall.oval(36, 9, 4, 3) | wall.box(34, 3, 5, 4), "AHIJK")
    for x in (9, 18):
        paint(wall, wall.oval(x, 23, 3), "045", wall.oval(x, 23, 1.5))
    for x in (28, 33, 39):
        turn(wall, wall.box(x, 22, 3, 5) | wall.box(x + 1, 19, 1, 3), "0ammn")
    for y in (13, 27):
        bevel(wall, wall.box(2, y, 44, 2) | wall.box(6, y, 2, 4) | wall.box(40, y, 2, 4), OAK)
    return wall.pixels


def _coats() -> Picture:
    wall = cells(3, 2)
    bevel(wall, wall.box(2, 7, 44, 3), "0[BC")
    for x in (10, 24):
        coat = wall.polygon((x, 8), (x + 4, 12), (x + 5, 28), (x + 1, 26), (x - 4, 29), (x - 4, 12))
        mould(wall, coat, "0A!!r", 2)
        wall.put(wall.box(x, 12, 1, 14), ramp("AD", wall.y % 3 == 0))
    _hat(wall, 38, 13)
    return wall.pixels


def _crossed_swords() -> Picture:
    wall = cells(3, 2)
    for side in (-1, 1):
        paint(wall, wall.line((24 + side * 11, 25), (24 - side * 14, 3), width=2), "045",
              wall.y < 10)
        bevel(wall, wall.line((24 + side * 8, 27), (24 + side * 13, 21))
              | wall.line((24 + side * 11, 25), (24 + side * 15, 29), width=2), "ACDE")
    shield = wall.polygon((17, 8), (31, 8), (31, 18), (24, 26), (17, 18))
    paint(wall, shield, "0Dr", shrink(shield))
    wall.put(sunburst(wall, 24, 15, 5, 8), "D")
    return wall.pixels


def _gear(columns: int) -> Picture:
    wall = cells(columns, columns)
    middle = wall.width / 2 - 0.5
    gear(wall, middle, middle, middle - 0.5, tones="A[BCD", spokes=6 if columns > 1 else 4)
    return wall.pixels


def _moon_window() -> Picture:
    wall = cells(3, 4)
    glass = arch(wall, 12, 9, 24, 48)
    paint(wall, grow(glass, 4), "134", wall.y % 8 > 0)
    voussoirs(wall, wall.y >= 0, 23.5, 21, 18, "134", 7)
    paint(wall, glass, "0i5k", (wall.y + wall.noise(12, 2) * 8 - 10) / 18)
    wall.put(wall.oval(29, 21, 4) & ~wall.oval(26, 19, 3) & glass, "8")
    leads = ((wall.x + wall.y) % 8 == 0) | ((wall.x - wall.y) % 8 == 7)
    wall.swap(glass & leads, table("i5k>345"))
    wall.put(glass & ((abs(wall.x - 23.5) < 1) | (wall.y // 2 == 17)), "1")
    bevel(wall, wall.box(6, 58, 36, 3), "1346")
    return wall.pixels


def _sconce(time: float) -> Picture:
    wall = cells(1, 2)
    flame(wall, 7.5, 15, 4.5, 15, time)
    bevel(wall, wall.box(7, 18, 2, 11), OAK)
    bevel(wall, wall.polygon((4, 15), (11, 15), (9, 18), (6, 18)) | wall.box(5, 23, 6, 1), "0234")
    return wall.pixels


def _great_banner() -> Picture:
    wall = cells(3, 6)
    cloth = wall.polygon((8, 3), (39, 3), (40, 92), (24, 80), (7, 92))
    fold = np.sin(wall.x / 2.6 + wall.y / 30)
    paint(wall, cloth, "0!rs", 1 + (fold > 0.75) * (wall.y > 10) - (fold < -0.8) - (wall.y < 7))
    trim = shrink(cloth, 2) & ~shrink(cloth, 3) & (wall.y > 8)
    wall.put(trim | sunburst(wall, 23.5, 36, 12), ramp("CDE", 1 + (fold > 0.5) - (fold < -0.8)))
    bevel(wall, wall.box(4, 1, 40, 2) | wall.oval(3, 2, 1) | wall.oval(44, 2, 1), "ACDE")
    return wall.pixels


def _candle_wheel() -> Picture:
    room = cells(3, 3)
    chains = room.line((23, 0), (23, 16), (7, 39)) | room.line((23, 16), (40, 39))
    room.put(chains, ramp("24", room.y % 3 > 0))
    for x in (5, 14, 23, 32, 41):
        candle(room, x, 39, 4 + x % 3)
    turn(room, room.box(3, 40, 42, 3), "0[BCD")
    return room.pixels


def _small_bell() -> Picture:
    room = cells(3, 3)
    mould(room, room.oval(23.5, 37, 2.5), IRON, 1)
    bell(room, 23.5, 9, 15, 27, "AA[BCCDE")
    bevel(room, room.box(10, 1, 28, 6), "0[BC")
    for x in (18, 26):
        strap(room, x, 0, 4, 10)
    return room.pixels


def _panelling() -> Picture:
    """A dado, which joins on to itself."""
    wall = cells(2, 2)
    wall.put(wall.y > 5, "[")
    panel = (abs(wall.x % 16 - 7.5) < 5) & (abs(wall.y - 19) < 7)
    wall.put(panel, ramp("A[B", 2 - 2 * rim(panel, 1, 1) - (rim(shrink(panel), -1, -1))))
    wall.put(abs(wall.y - 7) < 3, ramp("0CBBA", wall.y - 5))
    wall.put(wall.y > 27, ramp("B[[A", wall.y - 28))
    return wall.pixels


def _truss() -> Picture:
    """One bay of arched braces, from the middle of a pillar to the middle of the next."""
    roof = cells(8, 3)
    for side in (0, 127):
        inward = 1 if side == 0 else -1
        beam(roof, (side + inward * 4, 4), (side + inward * 19, 20), width=3, tones=DARK_OAK)
        beam(roof, *curve((side, 48), (side + inward * 10, 10), (side + inward * 56, 5)),
             tones=DARK_OAK)
    planks(roof, roof.y < 7, "0A[BC", roof.y, roof.x, 7)
    mould(roof, roof.oval(63.5, 12, 2.5) | roof.box(61, 7, 6, 2), DARK_OAK, 1)
    return roof.pixels


def _pillar() -> Picture:
    room = cells(1, 2)
    post = room.box(3, 0, 10, 32)
    grain = (scatter(room.x, room.y // 8) % 5 == 0)
    paint(room, post, DARK_OAK, 2 + rim(post, 1, 0) - rim(post, -3, 0) - grain)
    return room.pixels


def _rail(rise: int) -> Picture:
    """One cell of turned balusters, on the level or on a floor that rises to the right."""
    room = cells(1, 1 + rise)
    down = room.y - (15 - room.x) * rise
    post = 15 - room.x // 8 * 8 - 4
    on_post = room.y - post * rise
    baluster = abs(room.x % 8 - 3.5) < 1 + np.isin(on_post, (7, 10, 11, 12))
    paint(room, baluster & (down > 3) & (down < 17), "0BC", ~move(baluster, 1, 0))
    room.put((down > 0) & (down < 6), ramp("0DCB0", down - 1))
    return room.pixels

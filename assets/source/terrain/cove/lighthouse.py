"""A striped lighthouse on a rock, with a beam that sweeps round."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move
from pixels.palette import DARK, Picture, ramp, table

from .. import plants
from ..carpentry import planks
from ..collection import piece
from ..forms import across, arch, bevel, cast, cells, paint, roundness, turn
from ..hangers import eye
from ..island import Landmark
from ..masonry import blocks, bond, crag, pantiles
from .shore import ROCK, TURF

MIDDLE = 159.5
GALLERIES = ((6, 6, 8), (5, 16, 10))
IRON = "12345"


def draw() -> Landmark:
    cape = cells(20, 30)
    _cottage(cape)
    _tower(cape)
    for column, row, length in GALLERIES:
        _gallery(cape, column * 16, row * 16, length * 16)
        for end in (column, column + length - 1):
            eye(cape, end, row + 1, 9)
    _lantern(cape)
    rock = cape.polygon((4, 490), (26, 452), (48, 433), (290, 433), (304, 456), (318, 490))
    crag(cape, rock, ROCK, 7, TURF)
    cape.stand(plants.bush(34, 12, "nop", 4), 92, 435)
    beam = piece("lighthouse_beam", _beam, "middle", 110, 12, lamp=("z", 160, 34, 110))
    return Landmark([(piece("lighthouse", cape.pixels), 0, 0), (beam, 0, 2)],
                    (*GALLERIES, (3, 27, 15)),
                    tuple((end, row + 1) for column, row, length in GALLERIES
                          for end in (column, column + length - 1)))


def _tower(cape: Canvas) -> None:
    down = ((cape.y - 96) / 336).clip(0, 1)
    tower = (abs(cape.x - MIDDLE) < 32 + 18 * down + 10 * down ** 3) & (cape.y >= 96)
    tower &= cape.y < 436
    round_about = np.arcsin((across(tower) * 2 - 1).clip(-1, 1))
    red = (cape.y + round_about * 24) % 104 < 52
    stones = bond(cape, 12, 6)
    worn = stones.joints() & (cape.noise(14, 12, 3) > 0.66)
    light = roundness(tower)[cape.y, stones.x.clip(104, 215)]
    light = np.where(tower[cape.y, stones.x], light, roundness(tower)) + 1 - worn
    cape.put(grow(tower), "H")
    cape.put(tower, np.where(red, ramp("Brstt", light), ramp("PON78", light)))

    plinth = grow(tower, 3) & (cape.y > 392)
    cape.put(grow(plinth), "H")
    blocks(cape, plinth, "JKMK", (16, 9))
    cape.swap(plinth & (across(plinth) > 0.68), table("JKM>IJK"))
    door = arch(cape, 144, 394, 24, 40)
    bevel(cape, grow(door, 4), "HKML")
    planks(cape, door, "abbcd", cape.x, cape.y)
    for x, y in ((150, 140), (162, 196), (142, 300), (166, 346)):
        pane = arch(cape, x, y, 10, 18)
        bevel(cape, grow(pane, 2), "HKML")
        bars = (cape.x == x + 5) | (cape.y == y + 9)
        cape.put(pane, ramp("Bxy", ~bars * (1 + (cape.y > y + 9))))


def _gallery(cape: Canvas, x: int, y: int, width: int) -> None:
    deck = cape.box(x, y + 1, width, 6)
    inset = width // 2 - 34 - (y - 96) // 18
    corbel = cape.polygon((x + inset - 18, y + 7), (x + width - inset + 17, y + 7),
                          (x + width - inset, y + 24), (x + inset, y + 24))
    cape.swap(cast(corbel, 10) & cape.solid(), table("st78N>rsONO"))
    paint(cape, corbel, "HIJKM", roundness(corbel) * (cape.x % 10 > 2))
    rail = cape.box(x + 1, y - 14, width - 1, 15)
    cape.put(rail & (((cape.x - x) % 9 == 1) | np.isin(cape.y, (y - 14, y - 13, y - 6))), "3")
    bevel(cape, deck, "HJKM", 2)


def _lantern(cape: Canvas) -> None:
    turn(cape, cape.box(134, 82, 52, 14), IRON)
    glass = cape.box(136, 48, 48, 34)
    paint(cape, glass, "1xyz", 3 - np.hypot(cape.x - MIDDLE, cape.y - 66) / 11)
    cape.put(glass & np.isin(cape.x, (141, 150, 169, 178)), "B")
    cap = cape.oval(MIDDLE, 46, 26, 22) & (cape.y < 46)
    turn(cape, cap | cape.oval(MIDDLE, 21, 4), "Brstu")
    turn(cape, cape.box(130, 44, 60, 4), IRON)
    cape.put(cape.box(159, 2, 2, 15) | cape.box(150, 8, 20, 1) | cape.polygon(
        (146, 8), (151, 5), (151, 11)) | cape.box(166, 5, 5, 7), "3")


def _cottage(cape: Canvas) -> None:
    wall = cape.box(204, 386, 72, 50)
    paint(cape, wall, "HNw7", 2 - (cape.x < 232) * 2 - (cape.y > 424))
    bevel(cape, cape.box(254, 350, 11, 24), "HIJK")
    roof = cape.polygon((200, 390), (200, 362), (268, 362), (284, 390))
    cape.swap(move(roof, 0, 6) & wall, DARK)
    cape.put(grow(roof), "1")
    pantiles(cape, roof, "2345")
    paint(cape, cape.box(244, 402, 15, 14), "BBy", (cape.x != 251) & (cape.y != 408))


def _beam(time: float) -> Picture:
    """Two rays, which shorten as they swing towards the eye, and flash."""
    sky = cells(20, 5)
    out, up = abs(sky.x - MIDDLE), abs(sky.y - 34)
    reach = abs(np.cos(time * np.pi)) * 134 + 26
    fade = (out - 26) / (reach - 25) + sky.noise(60, 1, 2) * 0.5
    ray = (out > 26) & (up < 5 + out / reach * 22) & (out < reach)
    sky.put(ray & (fade < 1.05) & ((sky.y % 2 == 0) | (fade < 0.6)), ramp("8zG", fade * 3))
    flash = 9 + 24 * np.sin(time * np.pi) ** 6
    sky.put((np.sqrt(out) + np.sqrt(up) < np.sqrt(flash) * 1.15) | sky.oval(MIDDLE, 34, 5, 8), "8")
    return sky.pixels

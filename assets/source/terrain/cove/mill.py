"""A water mill, with a flume and a great wheel that turns."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, move, rim
from pixels.palette import DARK, Picture, ramp, table

from .. import plants
from ..buildings import stores
from ..carpentry import beam, planks
from ..collection import piece
from ..forms import arch, bevel, cast, cells, paint, polar, spoke, turn
from ..hangers import eye
from ..island import Landmark
from ..masonry import blocks, peel
from .shore import thatch

TIMBER = "ABBCD"
SPOKES = 8
RADIUS = 90


def draw() -> Landmark:
    yard = cells(28, 20)
    _flume(yard)
    _house(yard)
    wheel = piece("mill_wheel", _wheel, "middle", frame_ms=90, frames=12)
    return Landmark([(piece("mill", yard.pixels), 0, 0), (wheel, 2, 7)],
                    floors=((0, 6, 8), (12, 13, 13), (15, 2, 7)), rings=((26, 8),))


def _flume(yard: Canvas) -> None:
    for ends in (((10, 130), (40, 220)), ((40, 130), (10, 220)), ((10, 226), (40, 316)),
                 ((40, 226), (10, 316)), ((40, 140), (76, 108))):
        beam(yard, *ends, width=2, tones="AABBC")
    for x in (10, 40):
        beam(yard, (x, 104), (x, 324), tones=TIMBER)
    planks(yard, yard.box(0, 97, 130, 15), "ABCDE", yard.y - 97, yard.x, 5)
    for x in range(8, 130, 30):
        bevel(yard, yard.box(x, 97, 4, 17), TIMBER[1:])
    race = yard.box(96, 236, 110, 84)
    blocks(yard, race & (abs(yard.x - 128) < 8 + (yard.y - 236) * 0.3), "HIIJ")


def _house(yard: Canvas) -> None:
    turn(yard, yard.box(356, 14, 20, 60), "HIJKK")
    yard.swap(yard.box(356, 14, 20, 60) & (yard.y % 7 == 0), DARK)
    bevel(yard, yard.box(353, 10, 26, 5), "HJKM")
    base = yard.box(200, 208, 192, 112)
    yard.put(grow(base), "H")
    blocks(yard, base, "JKMK", (18, 9))
    yard.swap(base & ((yard.x > 372) | (yard.y < 226)), table("JKM>IJK"))
    yard.swap(base & (yard.y + yard.noise(6, 9, 1) * 40 > 330 + (yard.x - 200) // 6),
              table("IJKM>mnoo"))
    door = arch(yard, 300, 262, 36, 58)
    bevel(yard, grow(door, 5), "IKML")
    planks(yard, door, TIMBER, yard.x, yard.y)
    yard.put(door & ~move(door, 3, 6), "A")

    upper = yard.box(194, 112, 204, 96)
    paint(yard, upper, "BML", yard.x < 376)
    peel(yard, 322, 178, 12, 7)
    for x, lean in ((196, 1), (246, -1), (346, 1), (396, -1)):
        beam(yard, (x, 160), (x + lean * 24, 206), width=3, tones=TIMBER)
    for x in range(196, 397, 50):
        beam(yard, (x, 112), (x, 208), width=4, tones=TIMBER)
    beam(yard, (194, 160), (398, 160), width=3, tones=TIMBER)
    for x, y in ((214, 132), (264, 132), (314, 132), (364, 132), (244, 252)):
        _window(yard, x, y)
    beam(yard, (192, 212), (400, 212), width=6, tones="ABCDE")
    for x in range(204, 396, 23):
        bevel(yard, yard.box(x, 217, 5, 5), TIMBER[1:])

    beam(yard, (398, 150), (422, 122), width=3, tones=TIMBER)
    beam(yard, (390, 119), (432, 119), tones=TIMBER)
    eye(yard, 26, 8, 5)
    roof = yard.polygon((178, 118), (204, 84), (238, 33), (353, 33), (388, 84), (412, 118))
    yard.swap(cast(roof, 12) & upper, table("LMCD>KKBC"))
    thatch(yard, roof, 33)
    loft = yard.polygon((272, 100), (272, 78), (296, 60), (320, 78), (320, 100))
    yard.swap(cast(loft, 8) & roof, DARK)
    paint(yard, loft, "BML", yard.y > 70 + abs(yard.x - 296) * 0.75)
    _window(yard, 289, 79)
    beam(yard, (266, 82), (296, 58), (326, 82), width=4, tones="BCDEF")
    for x, lengths in ((370, (50, 30, 64)), (206, (26, 14))):
        yard.blit(plants.vines(lengths, "mnop"), x, 218)
    flour = stores(("sack", 14, 0), ("sack", 25, 0), ("sack", 19, 9))
    yard.stand(table("HIJBCD>KMLKML")[flour], 364, 320)
    yard.stand(plants.bush(44, 18, "nop", 2), 404, 321)


def _window(yard: Canvas, x: int, y: int) -> None:
    for side in (-7, 16):
        paint(yard, yard.box(x + side, y, 5, 16), "bcd", yard.y % 3 > 0)
    glass = yard.box(x, y, 14, 16)
    paint(yard, glass, "B34l", ((yard.x + yard.y) % 6 > 0) * ((yard.x - yard.y) % 6 > 0)
          * (1 + (yard.x + yard.y < x + y + 12)))
    yard.put(yard.box(x - 1, y + 15, 16, 3), ramp("otnY", (yard.x // 2 + yard.y * 2) % 4))


def _wheel(time: float) -> Picture:
    """It turns clockwise by one spoke, under the water from the flume."""
    air = cells(13, 13)
    x, y = 95.5, 113.5
    distance, bearing = polar(air, x, y)
    turned = bearing - time / SPOKES
    sunny = np.cos((bearing - 0.625) * 2 * np.pi)

    bucket = (turned * SPOKES * 3 + distance / 60) % 1
    paint(air, (distance > 70) & (distance < RADIUS - 5), "AAB", bucket > 0.5)
    paint(air, (distance > 70) & (distance < RADIUS + 1) & (bucket < 0.24), "ACDE",
          (bucket < 0.12) + (sunny > 0))
    for index in range(SPOKES):
        beam(air, (x, y), spoke(x, y, (index + time) / SPOKES, 70), width=6, tones="ABCDE")
    for inner, outer in ((36, 41), (64, 75)):
        hoop = (distance > inner) & (distance < outer)
        joint = (turned * SPOKES + 0.5) % 1 < 0.022
        paint(air, hoop, "ABCDE", (2 + rim(hoop, 1, 2) - rim(hoop, -2, -2)) * ~joint)
    for index in range(SPOKES * 2):
        bolt_x, bolt_y = spoke(x, y, (index / 2 + time) / SPOKES, 69.5)
        air.put(air.oval(bolt_x, bolt_y, 1.4), ramp("63", air.x + air.y > bolt_x + bolt_y - 1))
    bevel(air, distance < 14, "1345", 2)
    bevel(air, distance < 6, "1456")

    flow = (bearing * 18 - time * 3 + np.floor(distance / 2) * 0.37) % 1
    sheet = (bearing > 0.745) & (abs(distance - RADIUS - 1) < 4.5 - (bearing - 0.75) * 9)
    drop = (air.y / 32 - time * 3 + air.x // 2 * 0.37) % 1
    fall = air.box(92, 0, 14, 24) & (abs(air.x - 97 - np.sqrt(air.y)) < 5)
    fall |= (air.y > y) & (abs(air.x - 187) < 3 + (air.y - y) / 30) & (drop > (air.y - y) / 190)
    air.put(sheet, ramp("eef8", flow * 4))
    air.put(fall, ramp("eef8", drop * 4))
    for index, left in enumerate((150, 200, 164, 190, 177)):
        heave = 2 * np.sin((time * 2 + index * 0.4) * 2 * np.pi)
        foam = air.oval(left, 208, 8, 4 + index * 1.6 + heave)
        air.put(foam, ramp("f8", rim(foam, 1, 3)))
    return air.pixels

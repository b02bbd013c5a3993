"""The gatehouse with its beacon, and its dead twin out on the rocks."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import Mask, grow, move, rim, shrink
from pixels.palette import Picture, ramp

from .. import plants
from ..buildings import banner
from ..carpentry import beam, planks
from ..collection import piece
from ..fire import flame, lantern
from ..forms import arch, bevel, cells, limb, mould, paint, scatter, sunburst, turn
from ..hangers import eye
from ..ironwork import IRON
from ..island import Landmark
from ..masonry import bond, coursed, crack, crag, drum, voussoirs
from .ramparts import STONE, WARMED, casement, corbel_table, merlons

COPING = "1456"


def draw() -> Landmark:
    sky = cells(26, 22)
    _keep(sky)
    _gateway(sky)
    for x in (72, 344):
        _flanking_tower(sky, x)
    for column, x in ((0, 4), (25, 390)):
        bevel(sky, sky.box(x, 166, 22, 3) | sky.line((x + 11, 168), (x + 22 * (x < 99), 182),
                                                     width=2), "0345")
        eye(sky, column, 11)
    wall = piece("gatehouse", sky.pixels, lamp=("D", 208, 296, 84))
    fire = piece("gatehouse_fire", _beacon, "middle", 90, 8, lamp=("x", 48, 48, 168))
    return Landmark([(wall, 0, 0), (fire, 10, 0)], rings=((0, 11), (25, 11)),
                    floors=((9, 6, 8), (1, 9, 7), (18, 9, 7), (8, 13, 10)))


def _keep(sky: Canvas) -> None:
    curtain = merlons(sky, 112, 164, 192, 188)
    coursed(sky, curtain, STONE, 2.9 - (sky.x < 140))
    coursed(sky, sky.box(152, 100, 112, 108), STONE, 4.6 - (sky.x - 152) / 70)
    corbel_table(sky, 144, 103, 128)
    bevel(sky, sky.box(144, 97, 128, 6), COPING)
    for x in (168, 248):
        sky.stand(banner(), x, 182)
    casement(sky, 208, 140, 18, 34)
    turn(sky, sky.polygon((198, 78), (217, 78), (226, 95), (189, 95)), "12345")
    _basket(sky, 208, 56)

    for x in range(140, 280, 27):
        beam(sky, (x, 214), (x, 228), width=4)
    planks(sky, sky.box(128, 209, 160, 8), "0BCDE", sky.y - 209, sky.x, 8)


def _basket(sky: Canvas, x: int, y: int, lean: float = 0) -> None:
    """The iron cresset that holds a beacon's fire."""
    out, down = sky.x - x + 0.5, sky.y - y - (sky.x - x) * lean
    reach = 32 * np.sqrt((1 - (down.clip(0) / 26) ** 2).clip(0.05))
    bowl = (abs(out) < reach) & (down > -6) & (down < 24)
    ribs = (out / reach * 3.5 + 10.64) % 1 < 0.3
    hoops = (abs(down - 1) < 1.6) | (abs(down - 13) < 1.1) | (down > 20)
    if not lean:
        embers = scatter(sky.x // 4, sky.y // 3) % 3
        sky.put(bowl & (down > 0), ramp("rtuy", embers + (down < 10)))
    bevel(sky, bowl & (ribs | hoops), "0124")


def _gateway(sky: Canvas) -> None:
    """Its portcullis is half raised on a lamplit passage."""
    x = 207.5
    opening = arch(sky, 162, 256, 92, 96)
    coursed(sky, grow(opening, 13), STONE, 5.2, (26, 12))
    voussoirs(sky, sky.y >= 0, x, 302, 61, "24;", 13)
    for step, tone in enumerate("0A[B"):
        passage = arch(sky, 161 + step * 6, 255 + step * 7, 94 - step * 12, 100)
        sky.put(passage, tone)
    sky.put(arch(sky, 186, 286, 44, 66), ramp("]CD", (sky.y + sky.noise(14, 2) * 10 - 292) / 22))
    bars = ((sky.x - 206) % 11 < 3) & (sky.y < 306 - abs((sky.x - 206) % 11 - 1) * 3)
    bars |= (sky.y % 12 < 2) & (sky.y < 296)
    bevel(sky, bars & opening, "0123")
    shield = sky.polygon((195, 228), (220, 228), (220, 246), (208, 258), (195, 246))
    paint(sky, shield, "0Ers", shrink(shield, 2) * (1 + (sky.x < x)))
    sky.put(sunburst(sky, x, 240, 9), "y")


def _flanking_tower(sky: Canvas, x: int) -> None:
    batter = np.interp(sky.y, (300, 352), (47, 58))
    drum(sky, (abs(sky.x - x + 0.5) < batter) & (sky.y > 170), STONE)
    drum(sky, merlons(sky, x - 56, 126, 112, 20), STONE[:-2])
    drum(sky, sky.box(x - 56, 146, 112, 24), STONE)
    corbel_table(sky, x - 55, 170, 110)
    bevel(sky, sky.box(x - 56, 145, 112, 5), COPING)
    turn(sky, sky.box(x - 49, 294, 98, 5), "12345")
    casement(sky, x - 12, 204, 12, 22)
    casement(sky, x + 16, 252, 5, 22, lit=False)
    sky.blit(plants.vines((44, 24, 58), "amnc"), x - 44 + x // 9, 299 - x // 3)
    inward = 1 if x < 200 else -1
    bevel(sky, sky.box(x + inward * 56 - 8, 268, 16, 2), "0345")
    sky.swap(sky.falloff(x + inward * 60, 280) < 22, WARMED)
    lantern(sky, x + inward * 60, 270)


def _beacon(time: float) -> Picture:
    air = cells(6, 4)
    flame(air, 47.5, 55, 27, 54, time)
    for index, x in enumerate((20, 70, 32, 62, 78)):
        flight = (time + index * 0.37) % 1
        air.put(air.box(x + np.sin(flight * 6 + index) * 3, 36 - flight * 36, 1 + (flight < 0.5),
                        2), "zyu"[int(flight * 3)])
    return air.pixels


def dead_beacon() -> Landmark:
    sky = cells(14, 24)
    x = 112
    stones = bond(sky, 15, 8)
    tower = (abs(sky.x - x + 0.5) < np.interp(sky.y, (110, 300, 360), (40, 50, 60))) & (sky.y > 110)
    drum(sky, tower & (sky.y < 370), STONE)
    _breach(sky, stones.whole(sky.oval(126, 216, 22, 34) | sky.oval(144, 236, 20, 16)) & tower)
    bitten = stones.whole(sky.oval(164, 160, 17, 24) | sky.oval(56, 300, 14, 16))
    sky.put(bitten, ".")
    sky.put(grow(bitten) & sky.solid(), "0")
    ruin = merlons(sky, 50, 78, 124, 20) & ~stones.whole(sky.oval(136, 74, 44, 22))
    drum(sky, ruin, STONE[:-2])
    corbel_table(sky, 52, 103, 120)
    bevel(sky, sky.box(48, 97, 128, 6), COPING)
    for left, y, bends in ((84, 130, 14), (140, 276, 12), (104, 250, 8)):
        sky.put(crack(sky, left, y, bends), "0")
    casement(sky, 100, 140, 10, 22, lit=False)
    _boarded_door(sky, 92, 306)

    mould(sky, limb(sky, curve((104, 96), (104, 76), (114, 64)), 4, 3), IRON, 1)
    for left, top in ((112, 24), (128, 22), (142, 36)):
        beam(sky, (120, 56), (left, top), width=3, tones="00112")
    _basket(sky, 120, 44, 0.3)
    for start, end, y, brace in ((16, 80, 193, 68), (144, 208, 273, 160)):
        beam(sky, (start + 32, y + 4), (brace, y + 30), width=4, tones="0AHHI")
        planks(sky, sky.box(start, y, end - start, 7), "0HIJK", sky.y - y, sky.x, 7)
    for column, row in ((3, 7), (10, 7), (1, 13), (12, 18)):
        eye(sky, column, row)
    crag(sky, sky.oval(x, 392, 108, 40), "012:3", 2)
    for left, y, lengths in ((66, 116, (50, 70, 28)), (130, 282, (30, 46))):
        sky.blit(plants.vines(lengths, "amnc"), left, y)
    crow(sky, 60, 77)
    return Landmark([(piece("dead_beacon", sky.pixels), 0, 0)],
                    floors=((3, 6, 8), (1, 12, 4), (9, 17, 4)),
                    rings=((3, 7), (10, 7), (1, 13), (12, 18)))


def _breach(sky: Canvas, hole: Mask) -> None:
    """A hole through which the winding stair shows."""
    sky.put(move(hole, 0, 2) & sky.solid(), "4")
    sky.put(hole, "0")
    for step in range(9):
        tread = sky.box(100 + step * 6, 246 - step * 7, 16, 4) & shrink(hole, 2)
        sky.put(tread, ramp("23", rim(tread, 0, 1)))


def _boarded_door(sky: Canvas, x: int, y: int) -> None:
    door = arch(sky, x, y, 32, 52)
    paint(sky, grow(door, 4), "13;", sky.y % 8 > 0)
    sky.put(door, "0")
    for start, end in ((18, 24), (36, 28), (38, 44)):
        beam(sky, (x - 4, y + start), (x + 36, y + end), width=4, tones="0AHHI")


def crow(sky: Canvas, x: int, y: int) -> None:
    """Perched with its feet at x, y."""
    bird = sky.oval(x, y - 6, 4, 3) | sky.oval(x + 4, y - 10, 2) | sky.box(x, y - 3, 1, 3)
    bird |= sky.polygon((x - 2, y - 8), (x - 10, y - 1), (x, y - 4))
    sky.put(bird, ramp("03", rim(bird, 1, 1)))
    sky.put(sky.box(x + 7, y - 10, 3, 1), "E")
    sky.put(sky.box(x + 5, y - 11, 1, 1), "7")

"""The well's brickwork, its windlass and bucket, and the plug at the bottom of it all."""
from collections.abc import Iterator

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, rim, rounded, shrink
from pixels.palette import DARK, Picture, ramp, table

from .. import plants
from ..carpentry import beam
from ..collection import Prop, piece
from ..forms import across, bevel, cells, limb, mould, paint, polar, scatter, sunburst, turn
from ..hangers import eye
from ..ironwork import IRON, gear, link, rivets, strap
from ..island import Landmark
from ..masonry import coursed, crack
from .temple import overgrow

HEMP = "ACDEF"
STEEL = "13457"


def catalogue() -> Iterator[Prop]:
    wall = cells(6, 4)
    coursed(wall, wall.y >= 0, "0112:3", 2.2 + wall.noise(32, 21, 3) * 1.2, (16, 8))
    yield piece("well_wall", wall.pixels)
    yield piece("drain", _drain(), "middle")


def _drain() -> Picture:
    wall = cells(3, 3)
    distance, bearing = polar(wall, 23.5, 19.5)
    paint(wall, distance < 18, "12;4", (bearing * 12 % 1 > 0.14) * (1 + (wall.x + wall.y < 40)))
    wall.put(distance < 12, ramp("03", (wall.x % 6 == 2) & (distance < 11)))
    slime = (wall.y > 29) & (wall.y < 50 - abs(wall.x - 23.5) * 1.4 - wall.noise(2, 48, 1) * 10)
    wall.put(slime & (abs(wall.x - 23.5) < 8), ramp("bc", wall.y < 34))
    return wall.pixels


def _hawser(canvas: Canvas, x: float, top: int, bottom: int) -> None:
    """A thick laid rope, which repeats every 8 rows."""
    rope = canvas.box(x - 4, top, 9, bottom - top)
    lay = (canvas.y + canvas.x) % 8
    paint(canvas, rope, HEMP, np.where(lay < 1, 0, 2.6 - (canvas.x - x) / 4 - (lay > 5)))


def windlass() -> Landmark:
    yard = cells(25, 10)
    bevel(yard, yard.box(14, 64, 366, 9), "0345", 2)
    barrel = yard.box(64, 49, 272, 39)
    light = np.array([3, 4, 3, 2, 1, 0])[np.digitize(yard.y, (52, 58, 66, 76, 83))]
    paint(yard, barrel, "0[BCDE", light - (yard.noise(40, 2, 2) > 0.7))
    lay = (yard.x - yard.y // 8) % 9
    coils = rounded(yard.box(142, 48, 116, 43) & (lay > 0), 1)
    paint(yard, coils, "ABCDEFG", light + 1 - (lay > 6) - ((yard.y + lay) % 5 == 0))
    _hawser(yard, 199.5, 70, 160)
    for x in (70, 100, 292, 324):
        strap(yard, x, 49, 7, 39)
    for x in (48, 351):
        for side in (-1, 1):
            beam(yard, (x, 96), (x + side * 30, 150), width=8, tones="0A[BC")
        beam(yard, (x, 24), (x, 150), width=20, tones="0[BCD")
        turn(yard, yard.polygon((x - 13, 24), (x, 8), (x + 13, 24)), "0[BCD")
        coursed(yard, yard.box(x - 42, 140, 84, 20), "023456", 3.2, (21, 10))
        overgrow(yard, yard.box(x - 42, 139, 84, 20), x, 6)
        yard.blit(plants.vines((40, 22), "mnop"), x - 12, 26 + x // 6)
    gear(yard, 48, 68, 30, 0.03, IRON)
    mould(yard, yard.oval(351, 68, 8), IRON, 2)
    mould(yard, limb(yard, ((378, 68), (378, 112)), 4.5), IRON, 2)
    mould(yard, limb(yard, ((380, 112), (394, 112)), 3, 5, 4), "ABCDE", 2)
    for column in (6, 18):
        eye(yard, column, 6)
    rope = cells(1, 2)
    _hawser(rope, 7.5, 0, 32)
    return Landmark([(piece("windlass", yard.pixels), 0, 0),
                     (piece("well_rope", rope.pixels), 12, 8)],
                    floors=((4, 3, 17),), rings=((6, 6), (18, 6)))


def bucket() -> Landmark:
    air = cells(13, 14)
    x = 103.5
    distance, _ = polar(air, x, 112, 1.08)
    mould(air, (abs(distance - 90) < 3.4) & (air.y < 114), STEEL, 1)
    _hawser(air, x, 0, 24)
    for y in (14, 22, 30):
        mould(air, limb(air, ((x - 5, y + 2), (x + 5, y - 1)), 4), HEMP, 2)
    body = air.polygon((17, 97), (190, 97), (170, 212), (37, 212))
    side = across(body).clip(0, 1)
    stave, within = np.divmod(np.arcsin(side * 2 - 1) * 4.6 + 20.5, 1)
    light = 1 + 3.4 * np.cos((stave - 20) / 4.6 + 0.6).clip(0) ** 2
    grain = (air.noise(2, 26, 1) > 0.74) * 1 + (scatter(stave, 2) % 4 == 0) * 0.5
    paint(air, body, "0[BCDE", np.where(within < 0.09, 0, light - grain + rim(body, 0, 3)))
    air.put(sunburst(air, x, 156, 21), ramp("BA", air.x > x + 8))
    damp = body & (air.y > 212 - air.noise(5, 224, 4) * 34)
    air.swap(damp, table("[BCDE>(m)no"))
    for y in (112, 188):
        hoop = grow(body) & (abs(air.y - y - np.sin(side * np.pi) * 3) < 5)
        paint(air, hoop, "0123456", 4.4 - abs(side - 0.26) * 5 + rim(hoop, 0, 1) - rim(hoop, 0, -2))
        rivets(air, hoop & (air.y == y + 1) & (air.x % 15 == 6), "61")
    for column, left in ((0, 5), (12, 183)):
        strap(air, left, 108, 20, 9)
        eye(air, column, 8, 10)
    for left, length in ((52, 26), (66, 9), (148, 15)):
        spill = limb(air, ((left, 99), (left, 99 + length)), 3.5, 1.2, 2)
        mould(air, spill, "bcdef", 1)
    air.put(air.box(20, 96, 168, 3), ramp("fed", air.y - 96))
    for left, y in ((70, 219), (128, 217)):
        air.put(air.oval(left, y, 1, 2), "e")
    return Landmark([(piece("giant_bucket", air.pixels), 0, 0)], floors=((1, 6, 11),),
                    rings=((0, 8), (12, 8)))


def _chain(tones: str) -> Picture:
    chain = cells(3, 4)
    for y in (-16, 48):
        link(chain, (23.5, y), (23.5, y + 32), 9, True, tones)
    link(chain, (23.5, 16), (23.5, 48), 9, False, tones)
    return chain.pixels


def old_chain() -> Prop:
    """As large as the plug's, but too dull to be taken for something to climb."""
    return piece("old_chain", DARK[DARK[DARK[_chain(STEEL)]]])


def plug() -> Landmark:
    cave = cells(19, 14)
    x = 151.5
    bung = cave.polygon((24, 130), (279, 130), (254, 224), (49, 224))
    side = across(bung) + (cave.noise(50, 2, 1) - 0.5) * 0.03
    light = np.array([2, 3, 4, 5, 4, 3, 2, 1, 0, 1])[
        np.digitize(side, (0.05, 0.13, 0.21, 0.24, 0.32, 0.5, 0.68, 0.84, 0.95))]
    groove = np.isin(cave.y, (152, 153, 204, 205))
    paint(cave, bung, "0A!rstu", light - 2 * groove - 2 * (cave.y < 142))
    stamp = sunburst(cave, x, 178, 20)
    bevel(cave, stamp, "!rst")
    cave.swap((crack(cave, 82, 156, 9) | crack(cave, 222, 160, 7)) & bung, DARK[DARK])
    cave.swap(bung & (cave.y > 226 - cave.noise(6, 224, 2) * 26), table("A!rstu>(ab/cd"))
    distance, _ = polar(cave, x, 62)
    mould(cave, abs(distance - 27) < 5.5, "ACDEG", 2)
    boss = (cave.oval(x, 114, 46, 17) & (cave.y < 114)) | cave.oval(x, 93, 11, 12)
    mould(cave, boss, "ACDEG", 3)
    lid = rounded(cave.box(1, 113, 302, 20), 3)
    paint(cave, lid, "ABCDEFG", 4.6 - abs(across(lid) - 0.22) * 4.4 + rim(lid, 0, 3)
          - rim(lid, 0, -4))
    rivets(cave, shrink(lid, 4) & (cave.y // 2 == 61) & (cave.x % 20 < 2), "GB")
    link(cave, (x, -16), (x, 16), 9, True, STEEL)
    link(cave, (x, 16), (x, 44), 9, False, STEEL)
    for left, lengths in ((34, (30, 16, 42)), (236, (20, 34))):
        cave.blit(plants.vines(lengths, "abcd"), left, 131)
    for column in (0, 18):
        eye(cave, column, 9, 10)
    return Landmark([(piece("giant_plug", cave.pixels), 0, 0),
                     (piece("plug_chain", _chain(STEEL)), 8, -4)],
                    floors=((0, 7, 19),), rings=((0, 9), (18, 9)))

"""The opening and the ending: the game's own actors, seen from twice as near."""
from dataclasses import replace

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, rim
from pixels.palette import DARK, LIGHT, ramp, table
from pixels.picture import despeckled, inked
from sprites import admiral, animals, effects, guards, hero, machines, water
from sprites.atlas import Frame, standing
from sprites.drawing import flipped, grids, outlined, turned
from sprites.puppet import Held, Pose
from terrain import buildings, carpentry, plants, ships
from terrain.patterns import ashlar, boulders
from terrain.scraps import SCRAPS
from terrain.skies import bands, cloud, island, puff

from .miniatures import MINIATURES

ZOOM = 2
WIDTH, HEIGHT = 320, 180
FLOOR = 128
"""Where the actors stand. What lies below darkens, to carry the captions."""
HORIZON = 100

COSTUMES = (("straw_hat", "ijkl>nopq", "ST>KJ"), ("hair", "ijkl>rstu", "ST>ED"),
            ("straw_hat", "ijkl>Dxyz", "ST>ST"), ("hair", "ijkl>VWXY", "ST>KJ"))
"""Each islander's headgear, clothes and skin."""
PARCHED = table("mnopq>BCDEF")


def _place(scene: Canvas, frame: Frame, x: int, y: int = FLOOR) -> None:
    scene.blit(frame.picture, x - frame.pivot[0], y - frame.pivot[1])


def _islander(index: int, pose: Pose) -> Frame:
    hat, clothes, skin = COSTUMES[index]
    bare = {name: np.full((1, 1), ord("."), np.uint8) for name in hero.HERO.parts
            if name.startswith(("ties", "tail"))}
    parts = hero.HERO.parts | bare | {"hat": MINIATURES[hat]}
    frame = replace(hero.HERO, parts=parts, hat=(-8, -27)).draw(pose)
    return Frame(table(clothes, skin)[frame.picture], frame.pivot)


def _bucket(full: bool) -> Held:
    return Held(Frame(table("A>e" if full else "A>A")[MINIATURES["bucket"]], (5, 0)))


def _seascape(sky: str, sea: str, sun: tuple[int, int] | None = None) -> Canvas:
    scene = Canvas(WIDTH, HEIGHT)
    scene.pixels = bands(scene, sky, -6, HORIZON + 4)
    if sun:
        glare = np.hypot(scene.x - sun[0], scene.y - sun[1])
        scene.put(glare + scene.noise(20, 1) * 12 < 36, "z")
        scene.put(glare < 19, "8")
    scene.put(scene.y >= HORIZON, bands(scene, sea, HORIZON, FLOOR + 6, 2))
    ripples = (scene.noise(9, 1, 4) > 0.8) & (scene.y > HORIZON)
    scene.swap(ripples, LIGHT)
    if sun:
        path = scene.noise(8, 1, 5) > 0.3 + abs(scene.x - sun[0]) / 50
        scene.put(path & (scene.y >= HORIZON), "z")
    return scene


def _ground(scene: Canvas, cap: str) -> None:
    """Boulders under a scalloped cap of five tones, dark to light."""
    rock = boulders("AHIJKF", WIDTH // 16, 12, (14, 14), 3)
    centres = scene.y - rock.stones.dy[:HEIGHT]
    scene.put(scene.y >= FLOOR, np.where(centres < FLOOR + 11, rock.shades[1][:HEIGHT],
                                         rock.shades[2][:HEIGHT]))
    top = (scene.y >= FLOOR) & (scene.y < FLOOR + 5 + scene.noise(5, HEIGHT, 1) * 5)
    scene.put(grow(top), cap[0])
    scene.put(top, ramp(cap, 3 + rim(top, 0, 2) - rim(top, 0, -3) - rim(top, 0, -1)))


def _dusk_below(scene: Canvas) -> Canvas:
    for top in (141, 145):
        scene.swap(scene.y + scene.y % 2 * 2 + scene.noise(30, 1, top) * 3 > top, DARK)
    scene.put(scene.y + scene.y % 2 * 2 + scene.noise(30, 1) * 3 > 150, "0")
    return scene


def _rain(scene: Canvas, count: int, colour: str) -> None:
    random = np.random.default_rng(count)
    for x, y in zip(random.integers(0, WIDTH, count), random.integers(-8, FLOOR - 8, count)):
        scene.put(scene.line((x, y), (x - 2, y + 8)), colour)


def _hut(scene: Canvas, x: int) -> None:
    wall = scene.box(x - 20, FLOOR - 34, 41, 34)
    scene.put(grow(wall), "A")
    scene.put(wall, ramp("BCDD", scene.x % 4 - (scene.y < FLOOR - 25) * 2))
    scene.put(scene.box(x - 5, FLOOR - 18, 11, 18) | scene.oval(x, FLOOR - 18, 5), "A")
    for tier in range(3):
        reach, eaves = 29 - tier * 9, FLOOR - 31 - tier * 8
        thatch = scene.polygon((x - reach + 11, eaves - 11), (x + reach - 11, eaves - 11),
                               (x + reach, eaves), (x - reach, eaves))
        thatch &= scene.y < eaves + 1 - scene.x * 7 % 3
        scene.put(grow(thatch), "B")
        straws = scene.noise(2, 7, tier) > 0.68
        scene.put(thatch, ramp("DEFG", 2 + (scene.x < x - 5) - (scene.x > x + reach / 3) - straws))


def _storm(scene: Canvas) -> None:
    """Flat banks of cloud, each lit along its underside."""
    random = np.random.default_rng(5)
    for level, tones in ((24, "35"), (9, "24"), (-7, "13")):
        bank = scene.y < level
        for x in range(-level % 20, WIDTH + 20, 27):
            y = level + 5 * np.sin(x / 35 + level)
            bank |= puff(scene, x, y, random.uniform(10, 17), random)
        scene.put(bank, despeckled(ramp(tones, rim(bank, 1, -3))))


def drought() -> Canvas:
    """The Admiral gloats before his padlocked water, while the islanders hold out empty pails."""
    scene = _seascape("sttuuyy", "uts", sun=(128, 58))
    for x, reach, height in ((92, 40, 18), (176, 26, 11)):
        island(scene, x, HORIZON, reach, height, "ssss")
    for x, y, width, height in ((66, 36, 64, 22), (188, 40, 50, 18)):
        scene.stand(cloud(width, height, "sFG", x), x, y)
    scene.stand(PARCHED[plants.palm(74, 12, 28, 0)], 52, FLOOR)
    _hut(scene, 16)

    stone = table("012345>AAHIJK")[ashlar("013455", "012", WIDTH // 16, 12, 2).shades[0][:HEIGHT]]
    battlements = scene.box(218, 30, 102, 16) & ((scene.y > 37) | (scene.x % 16 > 5))
    keep = scene.box(222, 44, 98, 84) | battlements
    scene.put(grow(keep), "A")
    scene.put(keep, DARK[stone])
    scene.put(rim(keep, 1, 1), "u")
    scene.stand(buildings.banner(), 271, 94)
    _ground(scene, "BCDEF")
    quay = scene.box(166, FLOOR - 9, 154, 9)
    scene.put(grow(quay), "A")
    scene.put(quay, stone)
    scene.put(rim(quay, 1, 1), "F")

    for x in (296, 246):
        _place(scene, water.cistern(0), x, FLOOR - 8)
    key = Held(Frame(MINIATURES["key"], (3, 13)), 27)
    gloating = replace(admiral.LAUGHING, far_hand=(11, -2), far_holds=key)
    _place(scene, flipped(admiral.ADMIRAL.draw(gloating)), 198, FLOOR - 8)
    watch = guards.clips()
    _place(scene, flipped(watch["musketeer/aim"].frames[0]), 152)
    _place(scene, flipped(watch["guard/idle"].frames[0]), 276, FLOOR + 1)
    for index, x in enumerate((112, 84, 56)):
        pleading = Pose(far_hand=(7, index - 2), lean=index % 2 + 1, nod=(0, index % 2),
                        face=("up", "blink", "down")[index], far_holds=_bucket(full=False))
        _place(scene, _islander(index, pleading), x)
    return _dusk_below(scene)


def cast_away() -> Canvas:
    """The young pirate rides out the storm in a barrel, as the ship goes down."""
    scene = _seascape("34455", "33")
    bolt = scene.line((68, 30), (58, 52), (67, 56), (52, 80), (59, 83), (50, 102), width=2)
    scene.put(grow(bolt, 2), "6")
    scene.put(bolt | scene.line((58, 52), (44, 60), (40, 72)), "8")
    _storm(scene)
    night = table("ABCDEFGHIJK8>1AHHI5623457", "rstxy>ArsCD")
    brig = night[ships.brig()]
    tilted = np.stack([np.roll(np.pad(column, 40, constant_values=ord(".")), (x - 112) // 4)
                       for x, column in enumerate(brig.T)], axis=1)
    scene.blit(tilted, 126, -80)

    for row, (level, length) in enumerate(((104, 9), (113, 14), (124, 21), (140, 27))):
        if row == 2:
            waving = Pose((-6, -3), (8, -5), face="wary", cloth="a")
            _place(scene, hero.HERO.draw(waving), 96, 113)
            _place(scene, turned(standing(water.gauged_barrel(24, 24)), 9), 92, 127)
            _place(scene, turned(standing(inked(SCRAPS["crate"])), -20), 44, 125)
        crest = level - (1 - abs(np.sin((scene.x + row * 37) / length))) * (5 + row * 3)
        wave = scene.y > crest
        scene.put(wave, ramp("cbba"[row] + "dccb"[row], rim(wave, 3, 4)))
        foam = wave & (scene.y < crest + scene.noise(3, 3, row) * (level - crest) / 2.2)
        scene.put(foam, ramp("ef", rim(wave, 0, 1)))
    _rain(scene, 110, "6")
    return _dusk_below(scene)


def setting_out() -> Canvas:
    """Dawn on the beach. The Admiral's fort is on the horizon."""
    scene = _seascape("jkkl7SG", "lked", sun=(196, 94))
    for x, y, width, height in ((270, 62, 84, 26), (150, 36, 60, 17), (70, 101, 110, 30)):
        scene.stand(cloud(width, height, "KS8", x), x, y)
    island(scene, 300, HORIZON + 1, 30, 20, "5555")
    island(scene, 264, HORIZON + 2, 36, 30, "4545")
    for x, top, width in ((256, 56, 9), (248, 66, 28), (272, 62, 6)):
        tower = scene.box(x, top, width, 77 - top) & ((scene.y > top + 1) | ((scene.x - x) % 3 < 2))
        scene.put(tower, ramp("45", rim(tower, 2, 0)))
    scene.put(scene.box(260, 47, 1, 9) | scene.box(260, 61, 1, 3), "3")
    scene.put(scene.polygon((261, 47), (268, 49), (261, 51)), "s")

    scene.stand(plants.bush(70, 22, "mno", 1), 14, FLOOR + 3)
    scene.stand(plants.palm(88, 18, 38, 0), 34, FLOOR)
    _ground(scene, "CDEFG")
    scene.stand(inked(SCRAPS["crate"], "A"), 134, FLOOR + 3)
    scene.stand(inked(grids("things")["wreck"]), 84, FLOOR + 1)
    resolved = Pose((-4, 3), (7, -2), ((-4, 0), (4, 0)), face="fierce", cloth="a",
                    far_holds=Held(hero.CUTLASS, -27))
    _place(scene, hero.HERO.draw(resolved), 134, FLOOR - 12)
    creatures = animals.clips()
    _place(scene, creatures["crab/walk"].frames[0], 236)
    _place(scene, creatures["gull/fly"].frames[0], 190, 52)
    for name, x in (("shell", 180), ("star", 104), ("tuft", 60), ("shell", 290)):
        scene.stand(SCRAPS[name], x, FLOOR + 1)
    return _dusk_below(scene)


def _deck(scene: Canvas) -> None:
    for x in range(6, WIDTH, 14):
        carpentry.beam(scene, (x, FLOOR - 14), (x, FLOOR), width=3)
    carpentry.beam(scene, (0, FLOOR - 16), (WIDTH, FLOOR - 16), width=3)
    row = (scene.y - FLOOR) // 6
    joints = ((scene.y - FLOOR) % 6 == 5) | ((scene.x + row * 19) % 48 == 0)
    boards = 3 + ((scene.y - FLOOR) % 6 == 0) - (row > 0) - (scene.noise(14, 1) > 0.75)
    scene.put(scene.y >= FLOOR, ramp("ABDEF", np.where(joints, 0, boards)))


def bell_fallen() -> Canvas:
    """The bell has come down on the Admiral, and his cistern empties over the deck."""
    scene = _seascape("3456lG", "cdc")
    _storm(scene)
    for left, width in ((96, 22), (132, 10), (58, 8)):
        scene.swap((abs(scene.x - left - scene.y * 0.45) < width / 2) & (scene.y < HORIZON), LIGHT)
    _rain(scene, 90, "l")
    shrouds = scene.polygon((232, 0), (270, FLOOR - 16), (310, FLOOR - 16))
    scene.put(shrouds & (scene.y % 8 == 0), "C")
    for x in (270, 290, 310):
        scene.put(scene.line((232, 0), (x, FLOOR - 16)), "B")
    _deck(scene)
    carpentry.beam(scene, (226, 0), (226, FLOOR - 1), width=9)
    ships.sail(scene, 230, -8, 44, 66, torn=True)

    _place(scene, water.cistern(2), 44)
    flood = scene.oval(44, FLOOR, 62, 2) & (scene.y <= FLOOR + 1)
    scene.put(flood, ramp("ef", rim(flood, 0, 1)))
    kicking = replace(admiral.DAZED, near_hand=(-8, 3), far_hand=(8, 1), legs=((7, 0), (11, -2)),
                      body=(0, 6))
    _place(scene, flipped(admiral.ADMIRAL.draw(kicking)), 184)
    _place(scene, turned(machines.bell(cracked=True), 14), 183, FLOOR - 19)
    _place(scene, effects.clips()["effect/stars"].frames[1], 190, FLOOR - 50)
    _place(scene, outlined(standing(admiral.PARTS["hat"])), 212, FLOOR - 1)
    _place(scene, hero.HERO.draw(replace(hero.CHEER, cloth="a")), 124)
    surrender = Pose((-5, -6), (7, -6), face="wary", lean=-1)
    _place(scene, flipped(guards.MARINE.draw(surrender)), 256)
    _place(scene, flipped(guards.MUSKETEER.draw(surrender)), 286)
    return _dusk_below(scene)


def rain_returns() -> Canvas:
    """A sun shower fills the islanders' barrels."""
    scene = _seascape("jkkll", "jdde")
    arc = (np.hypot(scene.x - 168, scene.y - 128) - 90) / 3
    scene.put((arc >= 0) & (arc < 5) & (scene.y < HORIZON), ramp("Xeqzu", arc))
    island(scene, 170, HORIZON + 1, 30, 18, "56de")
    for x, y, width, height in ((78, 101, 90, 36), (262, 101, 96, 40), (40, 26, 100, 26),
                                (286, 30, 110, 30)):
        scene.stand(cloud(width, height, "l78", x), x, y)
    _rain(scene, 70, "8")
    scene.stand(plants.palm(74, 12, 30, 0), 52, FLOOR)
    scene.stand(plants.palm(66, -12, 30, 0.4), 284, FLOOR)
    scene.stand(plants.bush(60, 16, "nop", 2), 300, FLOOR + 3)
    _hut(scene, 16)
    _ground(scene, "mnopq")

    splash = effects.clips()["effect/splash"].frames[1]
    for x, size in ((56, (16, 24)), (272, (24, 24))):
        _place(scene, splash, x, FLOOR - 21)
        scene.stand(water.gauged_barrel(*size), x, FLOOR)
        scene.put(scene.box(x - 2, FLOOR - 19, water.GAUGE_WIDTH, 15), ramp("fed", scene.x - x + 2))
    leaping = Pose((-6, -3), (8, -4), ("hang", "run5"), face="happy")
    carrying = replace(leaping, legs=((-3, 0), (3, 0)), far_holds=_bucket(full=True))
    for index, (x, hop) in enumerate(((88, 0), (122, 7), (202, 0), (236, 5))):
        frame = _islander(index, leaping if hop else carrying)
        _place(scene, flipped(frame) if x > WIDTH / 2 else frame, x, FLOOR - hop)
    scene.stand(inked(SCRAPS["crate"], "A"), 160, FLOOR)
    _place(scene, hero.HERO.draw(replace(hero.CHEER, cloth="a")), 160, FLOOR - 15)
    for x in (40, 72, 106, 140, 182, 220, 252, 304):
        scene.stand(SCRAPS["flower" if x % 8 else "tuft"], x, FLOOR + 1)
    return _dusk_below(scene)


SCENES = {"opening_1": drought, "opening_2": cast_away, "opening_3": setting_out,
          "ending_1": bell_fallen, "ending_2": rain_returns}

"""The story's pages: the game's own actors, seen from twice as near."""
from dataclasses import replace

import numpy as np

from harbour import houses, quay
from harbour.plan import HOUSES
from pixels.canvas import Canvas
from pixels.masks import grow, move, rim
from pixels.palette import DARK, LIGHT, ramp, table
from pixels.picture import despeckled, has, inked
from sprites import admiral, animals, guards, hero, machines, townsfolk, water
from sprites.atlas import Frame, standing
from sprites.drawing import flipped, grids, outlined, turned
from sprites.puppet import Held, Pose
from terrain import buildings, carpentry, masonry, minerals, plants, ships
from terrain.layers import WIDE
from terrain.parch import town, waterworks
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
            ("straw_hat", "ijkl>Dxyz", "ST>ST"))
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
    step = scene.box(166, FLOOR - 9, 154, 9)
    scene.put(grow(step), "A")
    scene.put(step, stone)
    scene.put(rim(step, 1, 1), "F")

    for x in (296, 246):
        _place(scene, water.cistern(0), x, FLOOR - 8)
    key = Held(Frame(MINIATURES["key"], (3, 13)), 27)
    gloating = replace(admiral.LAUGHING, far_hand=(11, -2), far_holds=key)
    _place(scene, flipped(admiral.ADMIRAL.draw(gloating)), 198, FLOOR - 8)
    watch = guards.clips()
    _place(scene, flipped(watch["musketeer/aim"].frames[0]), 152)
    _place(scene, flipped(watch["guard/idle"].frames[0]), 276, FLOOR + 1)
    pail = Held(Frame(MINIATURES["bucket"], (5, 0)))
    for index, x in enumerate((112, 84, 56)):
        pleading = Pose(far_hand=(7, index - 2), lean=index % 2 + 1, nod=(0, index % 2),
                        face=("up", "blink", "down")[index], far_holds=pail)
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
    _place(scene, animals.clips()["crab/walk"].frames[0], 236)
    _place(scene, _cast("biscuit/fly"), 190, 52)
    for name, x in (("shell", 180), ("star", 104), ("tuft", 60), ("shell", 290)):
        scene.stand(SCRAPS[name], x, FLOOR + 1)
    return _dusk_below(scene)


def _boat(scene: Canvas, x: int, pose: Pose, biscuit: Frame, perch: tuple[int, int]) -> None:
    """Kit in the bow of a dinghy, with the gull that far from its middle."""
    line = FLOOR - 2
    carpentry.beam(scene, (x - 8, line - 58), (x - 8, line - 8), width=2, tones="ABCDE")
    sail = scene.polygon((x - 11, line - 55), (x - 11, line - 20), (x - 38, line - 20))
    scene.put(grow(sail), "B")
    scene.put(sail, ramp("KG8", 1 + rim(sail, 3, 0) - rim(sail, 0, -2)))
    _place(scene, hero.HERO.draw(pose), x + 12, line - 6)
    sheer = scene.y - line + 9 + ((scene.x - x) / 30) ** 2 * 5
    hull = scene.polygon((x - 32, line - 16), (x + 36, line - 16), (x + 24, line + 2),
                         (x - 26, line + 2)) & (sheer >= 0)
    scene.put(grow(hull), "A")
    scene.put(hull, ramp("FEDBDCBCB", sheer / 1.4))
    scene.put(scene.box(x - 34, line + 2, 66, 2) & (scene.noise(5, 1) > 0.3), "7")
    _place(scene, biscuit, x + perch[0], line + perch[1])


def _cast(name: str, frame: int = 0) -> Frame:
    return townsfolk.clips()[name].frames[frame]


def arrival_fort() -> Canvas:
    """By moonlight. Captain Starch is on the wall, and is not expecting rain."""
    scene = _seascape("12233", "3221")
    scene.put(scene.falloff(132, 44) < 34, "4")
    scene.put(scene.oval(132, 44, 24), ramp("87", scene.noise(7, 6, 3) > 0.68))
    scene.put((scene.y >= HORIZON) & (scene.noise(8, 1, 5) > 0.35 + abs(scene.x - 132) / 60), "6")
    for x, y, width, height in ((30, 34, 110, 30), (96, 66, 60, 12)):
        scene.stand(cloud(width, height, "234", x), x, y)
    for x in range(0, 74, 5):
        scene.put(scene.line((x, 36 + x * 7 % 19), (x - 2, 46 + x * 7 % 19)), "5")

    stone = ashlar("013455", "012", WIDTH // 16, 12, 2).shades[0][:HEIGHT]
    walls = scene.box(186, 78, 134, 60) | scene.box(268, 26, 44, 60)
    walls |= (scene.box(182, 70, 90, 10) | scene.box(264, 16, 52, 12)) & (
        (scene.x % 14 > 4) | (scene.y % 54 > 20))
    _place(scene, flipped(guards.clips()["guard/idle"].frames[0]), 246, 76)
    scene.put(grow(walls), "0")
    scene.put(walls, DARK[stone])
    scene.put(rim(walls, 1, 1), "6")
    _place(scene, flipped(_cast("starch/idle")), 206, 70)
    scene.stand(buildings.window(lit=True), 290, 66)
    scene.stand(buildings.banner(), 232, 124)
    _boat(scene, 66, Pose(face="wary", cloth="a"), _cast("biscuit/idle"), (-24, -12))
    return _dusk_below(scene)


def arrival_caves() -> Canvas:
    """The mountain's skull, in fog. Biscuit is already leaving."""
    scene = _seascape("1V2334", "3bba")
    for shape, tones in (((150, 104, 44, 44), "22VV"), ((310, 106, 50, 76), "22VV"),
                         ((232, 122, 78, 112), "2334")):
        island(scene, *shape, tones)
    sockets = scene.oval(212, 50, 11, 9) | scene.oval(246, 50, 11, 9)
    mouth = scene.oval(228, 122, 30, 36) & (scene.y < 122)
    mouth &= scene.y > 90 + abs(scene.x % 10 - 5) * 2.2
    hollows = sockets | mouth | scene.polygon((229, 64), (223, 77), (235, 77))
    scene.put(move(hollows, 0, 1), "5")
    scene.put(hollows, "0")
    glow = scene.falloff(228, 126, 1.4)
    scene.put(mouth & (glow < 20), ramp("cba", glow / 7))
    scene.put(scene.oval(214, 52, 2) | scene.oval(244, 52, 2), "e")
    for x, size in ((172, 22), (284, 28), (302, 16)):
        scene.stand(minerals.crystals(size), x, 123)
    for x, y, reach in ((150, 86, 60), (290, 72, 44), (60, 96, 50), (180, 116, 56)):
        scene.swap(scene.oval(x, y, reach, 4) & (scene.y % 2 == 0) | scene.oval(x, y, reach / 2, 2),
                   table("V234ab>445534"))
    _boat(scene, 84, Pose(face="up", lean=-1), flipped(_cast("biscuit/fly")), (-52, -52))
    return _dusk_below(scene)


def _parch_skyline(scene: Canvas, left: int, foot: int) -> None:
    """The bank and the town, from that column to the right."""
    skyline = np.interp(np.arange(WIDE), (0, 50, 120, 220), (foot, foot - 22, foot - 44, foot - 26))
    scene.stand(town.far_bank(), left + 116, foot - 4)
    scene.blit(town.hillside(skyline, 3).pixels[:foot, 20:WIDTH], left + 20, 0)


def arrival_parch() -> Canvas:
    """White noon, and one small cloud that has been stopped at the gate."""
    scene = _seascape("+vvgh", "edd", sun=(118, 26))
    _parch_skyline(scene, 132, 108)
    wall = scene.box(150, 100, 170, 26)
    bricks = masonry.bond(scene, 8, 4)
    scene.put(grow(wall), "B")
    scene.put(wall, ramp("RUZ", ~bricks.joints() * (1 + (bricks.number % 3 == 0))))
    scene.put(rim(wall, 0, 3), ramp("M8", rim(wall, 0, 2)))
    scene.stand(waterworks.tank(84), 296, 100)
    watch = guards.clips()
    _place(scene, flipped(watch["musketeer/aim"].frames[0]), 170, 100)
    _place(scene, flipped(watch["guard/idle"].frames[0]), 202, 100)
    for x in range(116, 146, 5):
        scene.put(scene.line((x, 86 + x % 3 * 3), (x - 1, 91 + x % 3 * 3)), "j")
    scene.stand(inked(cloud(44, 13, "456", 2), "3"), 130, 86)
    _boat(scene, 56, Pose(face="fierce", cloth="a"), _cast("biscuit/idle"), (-24, -12))
    return _dusk_below(scene)


def tank_burst() -> Canvas:
    """High over Parch. The bell has come down on the Admiral, and his water is loose."""
    scene = Canvas(WIDTH, HEIGHT)
    scene.pixels = bands(scene, "3456lG", -6, FLOOR)
    _parch_skyline(scene, 150, FLOOR + 12)
    scene.swap(has(scene.pixels, "LwNO"), table("LwNO>7654"))
    _storm(scene)
    for left, width in ((96, 22), (132, 10), (58, 8)):
        scene.swap(abs(scene.x - left - scene.y * 0.45) < width / 2, LIGHT)
    _rain(scene, 120, "l")
    row = (scene.y - FLOOR) // 6
    joints = ((scene.y - FLOOR) % 6 == 5) | ((scene.x + row * 19) % 48 == 0)
    boards = 3 + ((scene.y - FLOOR) % 6 == 0) - (row > 0) - (scene.noise(14, 1) > 0.75)
    scene.put(scene.y >= FLOOR, ramp("ABDEF", np.where(joints, 0, boards)))

    _place(scene, water.cistern(2), 44)
    flood = scene.oval(44, FLOOR, 150, 2) & (scene.y <= FLOOR + 1)
    scene.put(flood, ramp("ef", rim(flood, 0, 1)))
    kicking = replace(admiral.DAZED, near_hand=(-8, 3), far_hand=(8, 1), legs=((7, 0), (11, -2)),
                      body=(0, 6))
    _place(scene, flipped(admiral.ADMIRAL.draw(kicking)), 184)
    _place(scene, turned(machines.bell(cracked=True), 14), 183, FLOOR - 19)
    _place(scene, _cast("biscuit/idle"), 188, FLOOR - 45)
    _place(scene, outlined(standing(admiral.PARTS["hat"])), 212, FLOOR - 1)
    _place(scene, hero.HERO.draw(replace(hero.CHEER, cloth="a")), 124)
    return _dusk_below(scene)


def rain_returns() -> Canvas:
    """A sun shower on the harbour, with everyone out in it."""
    scene = _seascape("jkkll", "jdde")
    arc = (np.hypot(scene.x - 168, scene.y - 128) - 90) / 3
    scene.put((arc >= 0) & (arc < 5) & (scene.y < HORIZON), ramp("Xeqzu", arc))
    for x, y, width, height in ((110, 101, 70, 30), (228, 101, 76, 34), (200, 24, 100, 24)):
        scene.stand(cloud(width, height, "l78", x), x, y)
    for index, x in ((3, 22), (5, 300)):
        scene.stand(houses.draw(HOUSES[index], is_alive=True), x, FLOOR)
    scene.stand(quay.fountain(0), 168, FLOOR)
    _rain(scene, 70, "8")
    _ground(scene, "mnopq")
    for who, x in (("fiddler", 62), ("nipper", 86), ("tolly", 214), ("baker", 240)):
        frame = _cast(f"{who}/talk")
        _place(scene, flipped(frame) if x > WIDTH / 2 else frame, x, FLOOR - 5 * (who == "nipper"))
    _place(scene, hero.HERO.draw(replace(hero.CHEER, cloth="a")), 114)
    _place(scene, _cast("biscuit/fly"), 126, 80)
    for x in (40, 100, 140, 190, 220, 250, 304):
        scene.stand(SCRAPS["flower" if x % 8 else "tuft"], x, FLOOR + 1)
    return _dusk_below(scene)


SCENES = {"opening_1": drought, "opening_2": cast_away, "opening_3": setting_out,
          "arrival_fort": arrival_fort, "arrival_caves": arrival_caves,
          "arrival_parch": arrival_parch, "ending_1": tank_burst, "ending_2": rain_returns}

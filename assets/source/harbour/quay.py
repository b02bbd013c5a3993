"""The quay and what stands on it, at each stage of the water's return."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, below, grow, move, rim
from pixels.palette import DARK, Picture, ramp
from pixels.picture import inked
from terrain.carpentry import beam, rope
from terrain.forms import arch
from terrain.masonry import bond, crack
from terrain.plants import bush, fern, vines
from terrain.scraps import SCRAPS
from terrain.skies import bands

from .measures import HEIGHT, QUAY, TIDE, TRINKETS, WIDTH

VERGE = 16
"""The rows above the quay that its picture includes, for what grows on it."""
CULVERTS = (250, 484, 966)


def wall(green: tuple[int, int]) -> Picture:
    """The same stones, mossed between those two columns and cracked elsewhere."""
    quay = Canvas(WIDTH, TIDE - QUAY + VERGE)
    down, stones = quay.y - VERGE, bond(quay, 22, 10)
    fringe = stones.number % 5 * 10 - 20 + (stones.y - VERGE) * 0.6
    is_damp = (stones.x + fringe > green[0]) & (stones.x - fringe < green[1]) & (green[1] > 0)
    base = np.clip(4.2 - (stones.y - VERGE) / 22 + stones.number % 3 * 0.25, 1, 3).astype(int)
    corners = (abs(stones.dx - 11) > 9) & (abs(stones.dy - 5) > 3)
    lit = (stones.dy == 1) | (stones.dx == 21)
    steps = np.where(stones.joints() | corners, 0, base + (base > 1) * (1 * lit - (stones.dy > 7)))
    quay.put(down >= 0, np.where(is_damp, ramp("1QP~9", steps), ramp("AHIJK", steps)))
    for x in CULVERTS:
        mouth = arch(quay, x - 13, quay.height - 30, 26, 30)
        quay.put(grow(mouth, 4), ramp("HJK", ((quay.x + quay.y) % 7 > 0) * (1 + (quay.x < x))))
        quay.put(mouth, ramp("03", (quay.x - x) % 5 == 0))

    coping = np.where((quay.x % 24 == 0) & (down < 6), 3, np.digitize(down, (1, 3, 5, 6)))
    quay.put((down >= 0) & (down < 7), ramp("GFEDA", coping))
    for x in range(14, WIDTH, 37):
        if not green[0] < x < green[1]:
            quay.put(crack(quay, x, VERGE + 1, 3 + x % 4), "A")
    _turf(quay, *green)
    return quay.pixels


def _turf(quay: Canvas, left: int, right: int) -> None:
    down = quay.y - VERGE
    hem = 4 + np.resize([int(digit) for digit in "02453102310135642013420"], WIDTH)[quay.x]
    turf = (down >= 0) & (down < hem) & (quay.x > left + down * 3) & (quay.x < right - down * 3)
    quay.swap(move(turf, 1, 3) & ~turf, DARK)
    quay.put(grow(turf) & (down >= 0), "m")
    quay.put(turf, ramp("nopq", 1 + (down < hem - 3) + (down < 2) - rim(turf, 0, -1)))
    for x in range(max(left, 0) + 18, min(right, WIDTH) - 18, 23):
        if x % 3:
            quay.blit(vines((10 + x % 23,), "mnop"), x, VERGE + 7)
        quay.stand(SCRAPS[("flower", "tuft", "daisy", "small_tuft")[x % 4]], x + x % 9, VERGE + 1)


def tide(time: float) -> Picture:
    """A strip that wraps sideways."""
    sea = Canvas(WIDTH // 4, HEIGHT - TIDE)
    sea.pixels = bands(sea, "bbb2", 0, sea.height, 2)
    turn = 2 * np.pi * time
    for seed, colour, share in ((2, "c", 0.68), (5, "~", 0.84)):
        waves = sea.noise(14, 1, seed) + np.sin(turn + sea.noise(9, 1, seed + 1) * 12) * 0.08
        sea.put((waves > share) & ((colour == "c") | (sea.y % 2 == 0)), colour)
    sea.put((sea.y == 0) & (sea.noise(9, 2) + np.sin(turn + sea.x * np.pi / 19) * 0.15 > 0.35), "S")
    return sea.pixels


def outfall(time: float) -> Picture:
    """What runs from a culvert once the hills have water to spare."""
    water = Canvas(32, 22)
    stream = abs(water.x - 15.5) < 8 + water.y / 6
    streaks = (water.y - time * 12 + water.x * 7 % 5 * 3) % 12
    water.put(stream & (water.y < 19), ramp("8fedd", streaks / 2))
    for x in (4, 11, 20, 27):
        water.put(water.oval(x, 19, 4, 1.5 + np.sin(2 * np.pi * time + x)), "8")
    return water.pixels


def _stone(basin: Canvas, shape: Mask, is_running: bool) -> None:
    across = basin.x - basin.width // 2
    steps = 1 + (across > -12) + (across > 2) + rim(shape, 0, 1) - rim(shape, 0, -2)
    basin.put(shape, ramp("P~MG8" if is_running else "HIJKM", steps))


def fountain(time: float | None) -> Picture:
    """Dry, if there is no time."""
    scene, is_running = Canvas(88, 96), time is not None
    x, foot = scene.width // 2, scene.height
    for shape in (scene.box(x - 4, foot - 60, 9, 46) | scene.oval(x, foot - 28, 7, 6),
                  scene.oval(x, foot - 44, 20, 8) & (scene.y >= foot - 44),
                  scene.box(x - 22, foot - 46, 45, 3),
                  scene.oval(x, foot - 64, 10, 5) & (scene.y >= foot - 65),
                  scene.box(x - 1, foot - 72, 3, 7)):
        _stone(scene, shape, is_running)
    scene.outline("Q")
    if time is not None:
        _jets(scene, time)

    basin = scene.blank()
    _stone(basin, basin.box(x - 35, foot - 13, 71, 13), is_running)
    lozenges = abs(basin.x % 8 - 4) + abs(basin.y - foot + 7) < 3
    basin.put(basin.box(x - 35, foot - 10, 71, 7), ramp("cG" if is_running else "IK", lozenges))
    _stone(basin, basin.box(x - 38, foot - 15, 77, 4), is_running)
    if time is None:
        basin.put(crack(basin, x + 14, foot - 15, 4) & basin.solid(), "A")
    else:
        ripples = (basin.x + round(time * 6)) % 6 < 3
        basin.put(basin.box(x - 35, foot - 17, 71, 2), ramp("ef", ripples))
    basin.outline("Q")
    scene.blit(basin.pixels)
    if time is None:
        scene.stand(inked(TRINKETS["pail"], "A"), x - 26, foot - 15)
    else:
        for index, offset in enumerate((-30, -15, 15, 30)):
            scene.stand(TRINKETS["splash"], x + offset, foot - 15 - (index + round(time * 6)) % 3)
    return scene.pixels


def _jets(scene: Canvas, time: float) -> None:
    x, foot, stone = scene.width // 2, scene.height, scene.solid()
    for side in (-1, 1):
        for *path, width in (((0, 73), (9, 104), (17, 47), 2), ((21, 45), (29, 44), (30, 16), 3),
                             ((12, 42), (15, 34), (15, 16), 2)):
            start, pull, end = ((x + side * out, foot - up) for out, up in path)
            jet = scene.line(*curve(start, pull, end, 20), width=width)
            scene.put(grow(jet) & ~stone & (move(jet, 0, 1) | move(jet, -1, 0)), "d")
            scene.put(jet, ramp("e8f", (scene.y + abs(scene.x - x) // 3 - time * 9) % 9 / 3))


def greenery(seed: int) -> Picture:
    patch = Canvas(60, 24)
    patch.stand(bush(24, 9, "nop", seed), 22, 26)
    patch.stand(fern(13, "mnop"), 40, 24)
    patch.stand(SCRAPS["flower"], 18, 17)
    return patch.pixels


def bunting(spans: tuple[tuple[Point, Point], ...], time: float | None) -> Picture:
    """Strung across the whole harbour's picture. With no time, a few rags are all that is left."""
    air = Canvas(WIDTH, QUAY)
    for start, end in spans:
        pull = ((start[0] + end[0]) / 2, max(start[1], end[1]) + (18 if time is not None else 30))
        knots = curve(start, pull, end, int(abs(end[0] - start[0]) / 8.5))
        air.put(air.line(*knots), "B")
        for index, (x, y) in enumerate(knots[1:-1]):
            if time is None and index % 4:
                continue
            sway = np.sin(2 * np.pi * (time or 0) + index) * 1.4
            flag = air.polygon((x - 3, y + 1), (x + 2, y + 1), (x + sway, y + 8))
            tones = "HI" if time is None else ("st", "xy", "cd", "M8", "WX")[index % 5]
            air.put(flag, ramp(tones, air.x >= x - 1))
    return air.pixels


def pole(height: int) -> Picture:
    staff = Canvas(8, height)
    beam(staff, (3, 4), (3, height), width=2)
    staff.put(staff.oval(3.5, 2, 2), "y")
    return staff.pixels


def smoke(time: float) -> Picture:
    """From a chimney under the middle of its foot."""
    air = Canvas(56, 48)
    for puff in range(4):
        age = puff + time
        size = min(1.5 + age * 1.4, (4 - age) * 5)
        ball = air.oval(28 - age * age * 1.2, 45 - age * 9, size, size * 0.7)
        air.put(ball, ramp("wG", ~move(ball, -2, -1)))
    return air.pixels


def notes(time: float) -> Picture:
    air = Canvas(30, 34)
    for note in range(2):
        age = (time + note / 2) % 1
        air.blit(inked(TRINKETS["note"], "B"), round(6 + age * 12 + np.sin(age * 7) * 3),
                 round(26 - age * 24))
    return air.pixels


def washing(is_alive: bool) -> Picture:
    line = Canvas(44, 20)
    line.put(line.line(*curve((0, 1), (22, 8), (43, 1))), "B")
    for x, y, name in ((5, 3, "shirt"), (18, 4, "breeches"), (29, 3, "shirt")) * is_alive:
        line.blit(inked(TRINKETS[name], "B"), x, y)
    return line.pixels


def gantry(is_alive: bool) -> Picture:
    """The training yard's frame, from which its ring hangs, over its straw guard."""
    yard = Canvas(96, 124)
    tones = "ABCDE" if is_alive else "AHIJK"
    beam(yard, (6, 4), (6, 126), tones=tones)
    beam(yard, (6, 30), (28, 8), width=3, tones=tones)
    if not is_alive:
        beam(yard, (88, 70), (88, 126), tones=tones)
        beam(yard, (0, 7), (36, 7), tones=tones)
        beam(yard, (34, 121), (94, 84), tones=tones)
        return yard.pixels
    beam(yard, (88, 4), (88, 126), tones=tones)
    beam(yard, (88, 30), (66, 8), width=3, tones=tones)
    beam(yard, (0, 7), (95, 7), tones=tones)
    for x in (6, 88):
        rope(yard, (x - 3, 11), (x + 3, 3))
    yard.stand(inked(TRINKETS["dummy"], "A"), 66, 125)
    return yard.pixels


def gangway() -> Picture:
    """Two bollards, and the plank that runs up to the ship between them."""
    quay = Canvas(110, 30)
    plank = quay.polygon((44, 30), (49, 6), (61, 6), (66, 30))
    quay.put(grow(plank), "A")
    quay.put(plank, ramp("CEF", below(plank, 30) % 4))
    for x, side in ((8, 1), (101, -1)):
        quay.put(quay.line(*curve((x, 20), (x + side * 12, 20), (x + side * 24, 4))), "F")
        beam(quay, (x, 14), (x, 32), width=6, tones="ABCDE")
        for y in (20, 22):
            rope(quay, (x - 3, y + 1), (x + 3, y))
    return quay.pixels

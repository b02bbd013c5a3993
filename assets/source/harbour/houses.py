"""One function draws a house, dead or alive: planks and holes become lit windows and flowers."""
from dataclasses import dataclass

import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, grow, move, rim
from pixels.palette import Picture, ramp
from pixels.picture import has, inked
from terrain.carpentry import beam
from terrain.forms import arch, cast
from terrain.masonry import bond, crack, pantiles, peel
from terrain.plants import vines
from terrain.scraps import SCRAPS

from .measures import DRY, DUSK, MIDDLE, TRINKETS

MARGIN = 34
"""Of a house's picture, to each side of its front wall."""
HEADROOM = 56
DOOR_WIDTH, DOOR_HEIGHT = 20, 31


@dataclass(frozen=True)
class House:
    """Windows, the door and the awning are placed from the top left of the front wall."""

    name: str
    x: int
    width: int
    height: int
    roof: str
    """Its shape: gable, hip or boat."""
    plaster: str
    tiles: str
    shutters: str
    windows: tuple[tuple[int, int], ...]
    door: int
    is_timbered: bool = False
    awning: tuple[int, int, str] | None = None
    """Its left, its width, and the three tones of its stripes."""
    chimney: int | None = None

    def faces_right(self) -> bool:
        return self.x < MIDDLE


def _window(wall: Canvas, x: int, y: int, shutters: str) -> None:
    panes = wall.box(x, y, 10, 14)
    wall.put(grow(panes), "B")
    wall.put(panes, ramp("zyx", (wall.y - y) / 5))
    wall.put(panes & ((wall.x == x + 5) | (wall.y == y + 5)), "C")
    for left in (x - 6, x + 11):
        leaf = wall.box(left, y - 1, 5, 16)
        wall.swap(move(leaf, -2, 1) & ~panes, DUSK)
        wall.put(leaf, ramp(shutters, 1 + wall.y % 2 + rim(leaf, 0, 1) - rim(leaf, -1, 0)))
    for index, left in enumerate(range(x - 2, x + 11, 3)):
        wall.blit(TRINKETS[("bloom_red", "bloom_white")[(index + x) % 2]], left, y + 12 - index % 2)
    wall.put(wall.box(x - 2, y + 15, 14, 4), ramp("ECB", (wall.y - y - 14) / 2))
    wall.blit(vines((6,), "mnop"), x + x % 7 - 4, y + 17)


def _boarded_window(wall: Canvas, x: int, y: int) -> None:
    boards = wall.box(x - 2, y - 2, 14, 18)
    wall.put(grow(boards), "B")
    wall.put(boards, ramp("AIJ", (wall.x != x + 5) * (1 + (wall.y % 3 > 0))))
    if (x + y) % 3 == 0:
        wall.put(wall.box(x + 5, y - 2, 7, 18), "A")
    tilt = 2 if (x + y) % 4 < 2 else -2
    wall.put(wall.line((x - 3, y + 8 + tilt), (x + 12, y + 8 - tilt), width=3), "B")
    wall.put(wall.line((x - 3, y + 7 + tilt), (x + 12, y + 7 - tilt), width=2), "E")
    wall.put(wall.box(x - 4, y + 17, 18, 2), ramp("MH", wall.y > y + 17))


def _door(wall: Canvas, house: House, is_alive: bool) -> Mask:
    x, foot = MARGIN + house.door, wall.height
    opening = arch(wall, x, foot - DOOR_HEIGHT, DOOR_WIDTH, DOOR_HEIGHT)
    wall.put(grow(opening, 3), ramp("KM", (wall.x + wall.y) % 7 > 0))
    wall.put(grow(opening), "A")
    if is_alive:
        wall.put(opening, ramp("zyxD", wall.falloff(x + 10, foot - 6) / 8))
        wall.put(opening & (wall.x < x + 6), ramp(house.shutters, 1 + (wall.x % 3 > 0)))
        return opening
    wall.put(opening, ramp("AHI", (wall.x % 4 > 0) * (1 + move(opening, 2, 4))))
    for left, right in ((24, 8), (9, 22)):
        beam(wall, (x - 3, foot - left), (x + 22, foot - right), width=3, tones="AIJJK")
    return opening


def _boat_roof(roof: Canvas, house: House, tones: str, is_alive: bool) -> None:
    """An upturned hull. Every plank follows one curve."""
    middle = MARGIN + house.width // 2
    along = (roof.x - middle) / (house.width / 2 + 11)
    keel = np.clip(1 - abs(along) ** 3.2, 0, 1) ** 0.6 * 32
    plank = (HEADROOM + 3 - roof.y) / (keel + 0.01) * 6
    hull = (plank >= 0) & (plank < 6) & (abs(along) < 1)
    shine = 1 + (along > -0.5) * (plank > 2) + (along > 0.35) * (plank > 2)
    roof.put(hull, ramp(tones, np.where(plank % 1 < 0.22, 0, shine)))
    roof.put(hull & (plank < 1), ramp("MG" if is_alive else "JK", along > -0.3))
    roof.put(rim(hull, 0, 2), ramp("DF" if is_alive else "JK", along > 0))
    for offset in (-26, 0, 26):
        roof.put(roof.oval(middle + offset, HEADROOM - 10, 4), "x" if is_alive else "J")
        roof.put(roof.oval(middle + offset, HEADROOM - 10, 2), "z" if is_alive else "A")
    if not is_alive:
        sprung = hull & (plank > 2) & (abs(along - 0.25 + np.floor(plank) % 2 * 0.1) < 0.2)
        roof.put(sprung, ramp("AJ", roof.x % 9 < 2))


def _roof(blank: Canvas, house: House, is_alive: bool) -> Canvas:
    roof, tones = blank.blank(), house.tiles if is_alive else "AHIJ"
    left, right, eaves = MARGIN, MARGIN + house.width, HEADROOM
    if house.roof == "gable":
        peak = (left + right) / 2, eaves - house.width // 2 + 4
        verge = roof.polygon((left - 8, eaves + 3), (peak[0], peak[1] - 9), (right + 8, eaves + 3),
                             (right + 2, eaves + 5), (peak[0], peak[1] + 1), (left - 2, eaves + 5))
        verge &= is_alive | (abs(roof.x - right + 12) > 5)
        courses = (roof.y + roof.x // 3) % 4 > 0
        roof.put(verge, ramp(tones, 1 + courses + rim(verge, 0, 2) - rim(verge, 0, -2) * 2))
    elif house.roof == "boat":
        _boat_roof(roof, house, tones, is_alive)
    else:
        sag = np.sin((roof.x - left) / house.width * np.pi) * (0 if is_alive else 6)
        slope = roof.polygon((left - 9, eaves + 2), (left + 4, eaves - 26), (right - 4, eaves - 26),
                             (right + 9, eaves + 2)) & (roof.y > eaves - 26 + sag)
        pantiles(roof, slope, tones)
        hole = (abs(roof.x // 5 * 5 - left - house.width * 0.45)
                + abs(roof.y // 5 * 5 - eaves + 12) * 1.5 < 17)
        if not is_alive:
            roof.put(slope & hole, ramp("AI", (roof.x % 8 < 2) | (roof.y == eaves - 11)))
    roof.outline("B" if is_alive else "H")
    return roof


def _awning(blank: Canvas, house: House, is_alive: bool) -> Picture:
    """A fan of stripes with a scalloped valance, or the rags of one."""
    cloth = blank.blank()
    if house.awning:
        left, width, tones = house.awning
        top, stripes = cloth.height - 50, round(width / 6)
        down = np.clip((cloth.y - top) / 7, 0, 1)
        half = width / 2 - 3 * (1 - down) ** 1.5
        stripe = ((cloth.x - MARGIN - left - width / 2 + 0.5) / half + 1) / 2 * stripes
        hem = 9 + 3.2 * np.sqrt(np.clip(1 - (stripe % 1 * 2 - 1) ** 2, 0, 1))
        if not is_alive:
            hem = 2 + np.floor(stripe) * 7 % 5 * 3 + stripe % 1 * 4
        shape = (stripe >= 0) & (stripe < stripes) & (cloth.y >= top) & (cloth.y <= top + hem)
        light = np.where(cloth.y > top + 7, cloth.y > top + 8, 1 + (down > 0.25))
        cloth.put(shape, np.where(stripe.astype(int) % 2, ramp("MG8", light), ramp(tones, light)))
        cloth.outline("B")
    return cloth.pixels if is_alive else DRY[cloth.pixels]


def _sign(wall: Canvas, house: House, is_alive: bool) -> None:
    """On a bracket, toward the middle of the harbour. A dead one hangs by a corner."""
    emblem = TRINKETS.get(f"sign_{house.name}")
    if emblem is None:
        return
    x = MARGIN + house.width + 11 if house.faces_right() else MARGIN - 29
    y = wall.height - min(house.height - 12, 74)
    wall.put(wall.box(x - 4, y - 4, 26, 2) | wall.box(x + 3, y - 4, 1, 4), "A")
    if is_alive:
        board = wall.box(x, y, 18, 15)
        wall.put(wall.box(x + 14, y - 4, 1, 4) | grow(board), "A")
        wall.put(board, ramp("BD", rim(board, -1, 1) | rim(board, 1, -1)))
        wall.blit(emblem, x + 4, y + 3)
    else:
        board = wall.polygon((x + 3, y), (x + 15, y + 12), (x + 5, y + 22), (x - 7, y + 10))
        wall.put(grow(board), "A")
        wall.put(board, ramp("IJ", (wall.x - wall.y) % 5 > 0))


def _walls(wall: Canvas, house: House, is_alive: bool) -> Mask:
    left, top, foot = MARGIN, HEADROOM, wall.height
    front = wall.box(left, top, house.width, house.height)
    if house.roof == "gable":
        front |= wall.polygon((left, top), (left + house.width / 2, top - house.width // 2 + 4),
                              (left + house.width - 1, top))
    stains = wall.noise(15, 8, house.x) + (wall.y - top) / 260 > 0.9
    wall.put(front, ramp(house.plaster if is_alive else ("KJ", "EK")[house.x // 2 % 2], stains))
    side = wall.box(left + house.width if house.faces_right() else left - 7, top, 7, house.height)
    quoins = (wall.y % 9 == 0) & (wall.x % 7 < 4)
    wall.put(side, ramp("zF" if is_alive else "FE", quoins))

    stones = bond(wall, 9, 5)
    footing = front & (stones.y > foot - 13 + stones.number % 2 * 3)
    wall.put(footing, ramp("JKM", ~stones.joints() * (1 + (stones.number % 3 == 0))))
    if house.is_timbered:
        studs = ((wall.x - left) % ((house.width - 3) // 3) < 3) & (abs(wall.y - top - 19) < 19)
        frame = front & (studs | wall.box(left, top, house.width, 3)
                         | wall.box(left, top + 38, house.width, 4))
        wall.swap(move(frame, -1, 1) & front, DUSK)
        wall.put(frame, ramp("CD" if is_alive else "HI", rim(frame, -1, 1)))
    if not is_alive:
        random, worn = np.random.default_rng(house.x), wall.blank()
        for index in range(3):
            x = left + int(random.integers(8, house.width - 8))
            peel(worn, x, top + 8 + index * house.height * 10 // 34, 8 + x % 6, 5 + x % 4, "HIJCK")
            worn.put(crack(worn, left + house.width - x + MARGIN, top + index * 20, 8), "H")
        wall.put(worn.solid() & front, worn.pixels)
    return front


def chimney_top(house: House) -> int:
    """Its row in the house's picture."""
    return HEADROOM - (44 if house.roof == "gable" else 36)


def draw(house: House, is_alive: bool) -> Picture:
    """With the foot of its front wall MARGIN from the bottom left."""
    wall = Canvas(house.width + 2 * MARGIN, house.height + HEADROOM)
    if house.chimney is not None:
        x, y = MARGIN + house.chimney, chimney_top(house)
        stack = wall.box(x, y, 9, 44) | wall.box(x - 1, y, 11, 3)
        stack &= is_alive | (wall.y > y + 5 + (wall.x - x) // 3 * 3)
        bricks = (wall.y % 4 > 0) * (1 + (wall.x > x + 5))
        wall.put(stack, ramp("RUZ" if is_alive else "HIJ", bricks))
    front = _walls(wall, house, is_alive)
    for x, y in house.windows:
        if is_alive:
            _window(wall, MARGIN + x, HEADROOM + y, house.shutters)
        else:
            _boarded_window(wall, MARGIN + x, HEADROOM + y)
    doorway = _door(wall, house, is_alive)

    roof = _roof(wall, house, is_alive)
    from_sun = (MARGIN + house.width - wall.x) if house.faces_right() else wall.x - MARGIN
    low_shade = (wall.y > wall.height - 22 - from_sun * 0.5) & ~has(wall.pixels, "zyx") & ~doorway
    wall.swap((cast(roof.solid(), 6) | low_shade) & front, DUSK)
    wall.outline("B" if is_alive else "H")
    wall.blit(roof.pixels)
    wall.blit(_awning(wall, house, is_alive))
    _sign(wall, house, is_alive)
    if is_alive:
        wall.blit(vines((house.height // 2, house.height // 3), "mnop"),
                  MARGIN - 5 if house.x % 4 else MARGIN + house.width - 12, HEADROOM + 4)
    stores = inked(SCRAPS["keg" if house.x % 3 else "crate"], "A")
    beside_door = house.door + (-14 if house.door > house.width / 2 else DOOR_WIDTH + 14)
    wall.stand(stores if is_alive else DRY[stores], MARGIN + beside_door, wall.height + 1)
    return wall.pixels

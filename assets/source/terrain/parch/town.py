"""Far-off Parch: the things that its backdrops share."""
import numpy as np

from pixels.canvas import Canvas, Field
from pixels.palette import Picture, ramp, table
from pixels.picture import despeckled

from ..forms import across, arch, polar, roundness
from ..layers import VIEW_HEIGHT, WIDE

MESA = ((-1.3, -0.62, -0.5, 0.2, 0.25, 0.5, 0.6, 1.3), (0, 0.5, 1, 1, 0.86, 0.86, 0.45, 0))
"""A table mountain's outline: shares of its reach, and of its height."""


def mesas(land: Canvas, foot: int, tones: str, *sizes: tuple[int, int, int]) -> None:
    """Each is its x, reach and height. Tones: shade and light, then the same for its strata."""
    wobble, gullies = (land.noise(30, 5, foot) - 0.5) * 0.06, land.noise(4, 22, foot) - 0.5
    beds = (land.y + land.noise(60, 90, 1) * 4) % 13 < 2
    for x, reach, height in sizes:
        along = (land.x - x) / reach + wobble
        rock = (foot - land.y < height * np.interp(along, *MESA)) & (land.y <= foot)
        land.put(rock, despeckled(ramp(tones, (along + gullies * 1.3 < -0.1) + 2 * beds)))


def shimmer(land: Canvas, top: int, bottom: int) -> None:
    """Heat: whole rows slide sideways, more so near the ground."""
    for y in range(top, bottom):
        slide = round(np.sin(y * 1.15) * (0.5 + 1.6 * (y - top) / (bottom - top)))
        land.pixels[y] = np.roll(land.pixels[y], slide)


def hillside(skyline: Field, seed: int) -> Canvas:
    """Houses heaped under a skyline, which gives a row for each column."""
    town = Canvas(WIDE, VIEW_HEIGHT)
    town.put(town.y > skyline + 6, "N")
    random = np.random.default_rng(seed)
    for y in range(int(skyline.min()), VIEW_HEIGHT, 11):
        x = int(random.integers(10))
        while x < WIDE:
            width = int(random.integers(11, 21 + max(y - 250, 0) // 9))
            if y > skyline[x] - 4:
                house = _far_house(width, int(random.integers(7)), random.random() < 0.3)
                top = y + int(random.integers(-4, 4)) - 6
                for left in (x, x - WIDE):
                    town.blit(house, left, top)
            x += width + int(random.integers(0, 7))
    return town


def _far_house(width: int, kind: int, sunlit: bool) -> Picture:
    house = Canvas(width + 2, 32)
    house.put(house.box(1, 6, width, 26), ramp("LN" if sunlit else "wN", house.x > width - 4))
    if kind < 3:
        house.put(house.polygon((0, 6), (3, 3), (width - 2, 3), (width + 1, 6)), "9")
        house.put(house.box(1, 7, width, 2), "N")
    elif kind == 3:
        house.put(house.oval(width // 2, 6, 5) & (house.y < 6), ramp("gv", house.x > width // 2))
    house.put(house.box(3, 11, width - 8, 3) & (house.x % 4 % 3 == 0), "O")
    return house.pixels


def far_bank() -> Picture:
    """The Bank of Water, with its padlock."""
    sky = Canvas(64, 104)

    def drum(y: int, reach: int, height: int, tones: str) -> None:
        shape = sky.box(32 - reach, y, 2 * reach + 1, height)
        sky.put(shape, ramp(tones, roundness(shape)))

    drum(36, 25, 34, "OONw")
    for y in (52, 68):
        drum(y, 26, 2, "9MGG")
    sky.put(sky.box(32, 1, 1, 15) | sky.box(7, 36, 51, 4), "O")
    sky.put(sky.polygon((33, 1), (45, 4), (33, 7)), "N")
    shell = sky.oval(32, 36, 27, 21) & (sky.y < 37)
    sky.put(shell, ramp("9MG8", roundness(shell)))
    drum(35, 28, 2, "NML8")
    sky.put(arch(sky, 27, 44, 11, 10) & ~arch(sky, 29, 46, 7, 9), "L")
    sky.put(sky.box(25, 52, 15, 11), ramp("GM", sky.x > 36))
    sky.put(sky.box(31, 55, 3, 3) | sky.box(32, 57, 1, 4), "O")
    drum(70, 30, 34, "NwwL")
    for x in range(6, 58, 8):
        sky.put(arch(sky, x, 75, 4, 13), "O")
    return sky.pixels


def bank_hill() -> Canvas:
    """The town on its two hills, with the bank on the higher."""
    skyline = np.interp(np.arange(WIDE), (0, 200, 300, 362, 450, 540, 680, 800, 880, WIDE),
                        (262, 258, 222, 190, 182, 176, 240, 214, 232, 262))
    town = Canvas(WIDE, VIEW_HEIGHT)
    town.stand(far_bank(), 372, 202)
    houses = hillside(skyline, 3)
    houses.swap(houses.y < 250, table("O>N"))
    town.blit(houses.pixels)
    return town


def rooftops(foot: int, tones: str, seed: int) -> Canvas:
    """A near street of broad, plain fronts, quiet enough to fight before.

    Tones: openings, flanks, faces and roofs.
    """
    street = Canvas(WIDE, VIEW_HEIGHT + 40)
    random = np.random.default_rng(seed)
    edges = np.linspace(0, WIDE, 15).astype(int) + np.pad(random.integers(-16, 16, 13), 1)
    for index, (x, end) in enumerate(zip(edges, edges[1:])):
        top = foot - int(random.integers(0, 26)) - index % 2 * 14
        front = street.box(x, top, end - x, street.height)
        street.put(front, ramp(tones[1:3], street.x < end - 9))
        if index % 4 == 1:
            cap = street.oval((x + end) / 2 - 4, top, 14) & (street.y < top)
            street.put(cap, ramp(tones[1:3], across(cap) < 0.6))
        if index % 3 == 0:
            roof = street.polygon((x, top), (x + 6, top - 7), (end - 7, top - 7), (end - 1, top))
            street.put(roof, ramp(tones[3] + tones[1], street.x % 4 == 0))
            street.put(street.box(x, top + 1, end - x, 4), tones[1])
        else:
            street.put(street.box(x, top - 3, end - x - 9, 3) & (street.x % 8 < 5), tones[2])
        for y in range(top + 14, street.height, 30):
            for left in range(x + 9, end - 18, 17):
                if random.random() < 0.55:
                    street.put(arch(street, left, y, 5, 9), tones[0])
    return street


def minaret(sky: Canvas, x: int, top: int, reach: int, tones: str) -> None:
    """Tones: its shade and its light."""
    shape = sky.box(x - reach, top + reach * 5, 2 * reach + 1, sky.height)
    shape |= sky.box(x - reach * 0.6, top + reach * 2, reach * 1.2 + 1, reach * 4)
    shape |= sky.oval(x, top + reach * 1.6, reach * 0.9) | sky.box(x, top - reach, 1, reach * 2)
    for y in (top + reach * 5, top + reach * 13):
        shape |= sky.polygon((x - reach - 3, y - 3), (x + reach + 3, y - 3), (x + reach + 3, y),
                             (x, y + reach + 3), (x - reach - 3, y))
    sky.put(shape, ramp(tones, across(shape) < 0.4))


def wind_pump(sky: Canvas, x: int, top: int, radius: int, tone: str, time: float) -> None:
    distance, bearing = polar(sky, x, top)
    vanes = (distance < radius) & (distance > radius * 0.35) & ((bearing * 10 - time) % 1 < 0.6)
    frame = (sky.y > top) & (abs(sky.x - x) < 2 + (sky.y - top) / 11)
    frame |= sky.box(x - 9, top + radius + 8, 19, 3)
    tail = sky.polygon((x, top), (x + radius * 1.9, top - 4), (x + radius * 1.9, top + 4))
    sky.put(vanes | frame | tail | (distance < 3), tone)


def hoodoo(land: Canvas, x: int, top: int, reach: int, tones: str) -> None:
    """A pillar that the wind has carved, under a harder cap. Tones: its shade and its light."""
    down = land.y - top
    half = reach * (0.55 + 0.25 * np.sin(down / 7 + x) + down.clip(0) ** 2 / 9000)
    shape = (abs(land.x - x - np.sin(down / 19) * 3) < half) & (down > 0)
    shape |= land.oval(x + 2, top, reach * 1.4, reach * 0.5)
    land.put(shape, ramp(tones, (across(shape) < 0.4) & (down % 11 > 1)))

"""Where everything in the harbour stands, what it costs, and when it is there."""
from collections.abc import Callable

from pixels.palette import Picture
from pixels.picture import inked
from terrain import plants, ships

from . import houses, quay, sky
from .houses import House
from .measures import DRY, HEIGHT, QUAY, TIDE, TRINKETS, WIDTH, Piece, Thing

START = 618
FOUNTAIN = 484
GANGWAY = 706
YARD = 922

HOUSES = (
    House("voyage", 14, 84, 132, "gable", "9Z", "RUZ9", "iijk",
          ((37, -16), (16, 16), (58, 16), (16, 54), (58, 54)), 46, chimney=60),
    House("cottage", 138, 50, 84, "hip", "GF", "RUZ9", "mnop", ((20, 14),), 8, chimney=8),
    House("outfits", 208, 64, 108, "gable", "wN", "VWWX", "bcde", ((27, -8), (12, 22), (42, 22)),
          36, awning=(2, 60, "VWX")),
    House("tunes", 308, 100, 96, "boat", "GF", "bcde", "rstu",
          ((12, 12), (45, 12), (77, 12), (16, 62)), 62, True, (4, 46, "stu")),
    House("training", 852, 58, 62, "hip", "LM", "rstu", "iijk", ((38, 22),), 8),
    House("rain-dance", 1056, 76, 100, "hip", "FE", "RUZ9", "bcde",
          ((14, 14), (52, 14), (50, 66)), 10, True, (36, 40, "xyz"), 54),
    House("lodgings", 1150, 62, 126, "gable", "hg", "RUZ9", "rstu",
          ((26, -8), (11, 20), (41, 20), (11, 56), (41, 56)), 22),
)

HOMES = {"cottage": "won 2", "lodgings": "won 3"}
"""These come back to life with the water. The rest are rebuilt with doubloons."""

TUNES = """harbour: Mind the Fountain
title: Squall
cove: Castaway's Jig
cove2: Sand in Everything
fort: Who Goes There?
fort2: Starch and Polish
cave: Pea Soup
cave2: A Long Way Down
parch: By the Spoonful
parch2: Liquid Assets
chase: Run for It
duel: All Washed Up
boss: The Admiral's Last Drop"""

DOORS: dict[str, dict[str, str | int]] = {
    "training": {"title": "The training yard", "price": 60, "to": "scenes/training-yard.tmj",
                 "building": "training"},
    "tunes": {"title": "The Upturned Boat: tunes", "price": 110, "to": "tunes", "choices": TUNES},
    "outfits": {"title": "The tailor's: outfits", "price": 150, "to": "outfits"},
    "rain-dance": {"title": "The bakery: Rain Dance", "price": 190, "to": "rain-dance"},
    "voyage": {"title": "The trader's: Voyage", "price": 240, "to": "voyage"},
}
"""In all 750, which 40 doubloons a level pay for in the 19th. The first takes two."""

GREEN = ((0, 0), (FOUNTAIN - 80, FOUNTAIN + 96), (-60, FOUNTAIN + 110), (-60, WIDTH + 60))
"""The stretch of the quay that has come back, by the number of islands won."""

BUNTING = (((62, 104), (240, 132)), ((240, 132), (446, 146)), ((446, 146), (560, 146)),
           ((828, 146), (928, 152)), ((1010, 152), (1180, 116)))


def _frames(draw: Callable[[float], Picture], count: int) -> list[Picture]:
    return [draw(frame / count) for frame in range(count)]


def _stood(name: str, frames: list[Picture], x: int, when: str = "", frame_ms: int = 140,
           foot: int = QUAY) -> Piece:
    height, width = frames[0].shape
    return Piece(name, frames, x - width // 2, foot - height, when, frame_ms)


def _stages(name: str, when: str, dead: list[Picture], alive: list[Picture], x: int,
            frame_ms: int = 140, foot: int = QUAY) -> list[Piece]:
    return [_stood(f"{name}_dead", dead, x, f"not {when}", foot=foot),
            _stood(name, alive, x, when, frame_ms, foot)]


def hills() -> list[Piece]:
    """These lie far enough back to move with parallax."""
    far = [Piece("rainbow", [sky.rainbow()], when="won 4")]
    for name, is_left, when in (("west_hill", True, "won 2"), ("east_hill", False, "won 3")):
        far += [Piece(f"{name}_dead", [sky.hill(is_left, False)], when=f"not {when}"),
                Piece(name, [sky.hill(is_left, True)], when=when)]
    return far + [Piece("waterfall", _frames(sky.waterfall, 6), when="won 2", frame_ms=90)]


def _house(house: House) -> list[Piece]:
    when = HOMES.get(house.name, f"built {house.name}")
    pieces = _stages(house.name, when, [houses.draw(house, False)], [houses.draw(house, True)],
                     house.x + house.width // 2)
    if house.chimney is not None:
        top = QUAY - house.height - houses.HEADROOM + houses.chimney_top(house)
        pieces.append(_stood("smoke", _frames(quay.smoke, 6), house.x + house.chimney + 4, when,
                             200, top))
    return pieces


def _quay() -> list[Piece]:
    pieces = []
    for won, green in enumerate(GREEN):
        terms = [f"won {won}"] * (won > 0) + [f"not won {won + 1}"] * (won + 1 < len(GREEN))
        pieces.append(Piece(f"quay_{won}", [quay.wall(green)], 0, QUAY - quay.VERGE,
                            ", ".join(terms)))
    tide = _frames(quay.tide, 4)
    pieces += [Piece("tide", tide, x, TIDE, frame_ms=260) for x in range(0, WIDTH, WIDTH // 4)]
    return pieces + [_stood("outfall", _frames(quay.outfall, 4), x, f"won {won}", 100, TIDE + 4)
                     for x, won in zip(quay.CULVERTS, (2, 1, 3))]


def pieces() -> list[Piece]:
    """From back to front."""
    palm = _frames(lambda time: plants.palm(124, 14, 34, time), 6)
    scene = [_stood("ship", [ships.brig()], GANGWAY - 16, foot=QUAY + 11)]
    scene += _stages("palm", "won 1", [DRY[palm[0]]], palm, 432, 220)
    scene += _stages("washing", "built outfits", [quay.washing(False)], [quay.washing(True)], 294,
                     foot=QUAY - 76)
    scene += _stages("gantry", "built training", [quay.gantry(False)], [quay.gantry(True)],
                     YARD + 47)
    for house in HOUSES:
        scene += _house(house)
    scene += [_stood("pole", [quay.pole(130)], x) for x in (560, 828)]
    scene += [Piece("bunting_dead", [quay.bunting(BUNTING[2:4], None)], when="not won 4"),
              Piece("bunting", _frames(lambda time: quay.bunting(BUNTING, time), 4), when="won 4",
                    frame_ms=220),
              _stood("cat", [inked(TRINKETS["cat"], "A")], 376, "built tunes", foot=QUAY - 122),
              _stood("notes", _frames(quay.notes, 8), 330, "built tunes", 160, QUAY - 24),
              _stood("gangway", [quay.gangway()], GANGWAY)]
    scene += [_stood("loaf", [inked(TRINKETS["loaf"], "B")], x, "built rain-dance", foot=QUAY - 17)
              for x in (1106, 1115)]
    scene += [_stood("greenery", [quay.greenery(3)], x, f"won {won}")
              for x, won in ((428, 1), (120, 2), (16, 2), (1026, 3), (820, 3))]
    scene += _stages("fountain", "won 1", [quay.fountain(None)], _frames(quay.fountain, 6),
                     FOUNTAIN, 90)
    return scene + _quay()


def fittings() -> list[Thing]:
    """All that acts, but for the people."""
    things = [Thing("solid", 0, QUAY, WIDTH, HEIGHT - QUAY),
              Thing("player", START, QUAY),
              Thing("door", GANGWAY - 28, QUAY - 36, 56, 36, {"title": "The chart", "to": "chart"}),
              Thing("ring", YARD + 47, QUAY - 108, properties={"line": 4}, when="built training"),
              Thing("rain", 840, 0, 200, QUAY, {"rate": 30}, "won 4")]
    return things + [Thing("door", house.x + house.door - 6, QUAY - 36, houses.DOOR_WIDTH + 12, 36,
                           DOORS[house.name]) for house in HOUSES if house.name in DOORS]

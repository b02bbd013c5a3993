"""The catalogue of scenery, written as a Tiled image collection for each island.

Every picture is padded to whole cells, so that it can be a tile in a baked layer. The properties
tell the game's automatic dressing where each one may go (see docs/art.md).
"""
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from pixels.canvas import Canvas
from pixels.palette import CLEAR, DARK, RGBA, Picture, table
from pixels.picture import bounds, inked, mirrored, save, solid, to_image

from . import buildings, carpentry, minerals, plants, ships, shipyard
from .pieces import CELL
from .scraps import SCRAPS
from .themes import Theme
from .tileset import Json, animation, properties, write_tileset

FRAMES = 6
GLOW_BANDS = 4
GLOW_ALPHA = 58  # for each band
HANGING = ("ceiling", "brow", "eaves")


@dataclass(frozen=True)
class Prop:
    name: str
    art: Picture | Callable[[float], Picture]
    """A picture, or one for each time from 0 to 1."""
    place: str
    chance: int = 0
    """In a thousand, at each cell that suits it. At 0 it is only ever placed by name."""
    layer: str = "near"
    on: str = ""
    """The material that it needs, if any."""
    behind: str = ""
    """The back walls that it suits, with `sky` for none. Empty if it does not matter."""
    frame_ms: int = 200
    glow: str = ""
    """The colour of the light that it sheds, if any."""


def _supports(theme: Theme) -> Iterator[Prop]:
    sunk = table(f"ABCD>a{theme.water[0] * 2}{theme.water[2]}")
    yield Prop("post", carpentry.post(), "support")
    yield Prop("post_top", carpentry.post(top=5, lashed=True), "support")
    yield Prop("post_sunk", sunk[carpentry.post()], "support", layer="front")
    waterline = np.vstack([carpentry.post()[:4], sunk[carpentry.post()][4:]])
    yield Prop("post_wet", waterline, "support", layer="front")
    yield Prop("bracket_left", carpentry.bracket(), "support")
    yield Prop("bracket_right", mirrored(carpentry.bracket()), "support")
    yield Prop("knee", carpentry.knee(), "support")
    yield Prop("brace", carpentry.brace(), "support", layer="far")
    yield Prop("rope", carpentry.hanger(), "support")
    yield Prop("rope_end", carpentry.hanger(tied=True), "support")


def _common(theme: Theme) -> Iterator[Prop]:
    indoors = 0 if theme.name == "cove" else 14
    yield Prop("crate", buildings.stores(("crate", 24, 0)), "floor", 25, on="wood")
    yield Prop("crates", buildings.stores(("crate", 16, 0), ("crate", 32, 0), ("crate", 23, 15)),
               "floor", indoors, "far", behind="wall boards")
    yield Prop("keg", buildings.stores(("keg", 24, 0)), "floor")
    yield Prop("sacks", buildings.stores(("sack", 19, 0), ("sack", 29, 0)), "floor", indoors)
    yield Prop("coil", inked(SCRAPS["coil"], "A")[:-1], "floor", 70, on="wood")
    yield Prop("shot", inked(SCRAPS["shot"])[:-1], "floor", 25 if theme.masonry else 0)
    yield Prop("anchor", ships.anchor(), "floor", 8, on="sand")
    yield Prop("fence", buildings.fence(), "floor", 15 * (theme.name == "cove"), on="ground")
    yield Prop("lamp_post", buildings.lamp_post(), "floor", layer="far")
    yield Prop("wreck", ships.wreck(), "floor", layer="far")
    yield Prop("mast", ships.mast(160), "floor", layer="far")
    yield Prop("short_mast", ships.mast(80), "floor", layer="far")
    yield Prop("sail", ships.loose_sail(torn=False), "ceiling", layer="far")
    yield Prop("torn_sail", ships.loose_sail(torn=True), "ceiling", layer="far")
    yield Prop("jolly_roger", ships.flagstaff, "floor", frame_ms=120)
    yield Prop("porthole", ships.porthole(), "wall", 400, behind="boards")
    yield Prop("chain", buildings.chain(5), "ceiling", 30 if theme.masonry else 0)

    buried = 0 if theme.masonry else 3
    in_rock = table(f"AIJK>{theme.rock[0]}{theme.rock[1:4]}")
    yield Prop("bones", in_rock[inked(SCRAPS["bones"], "A")], "buried", buried, "front")
    yield Prop("fossil", in_rock[inked(SCRAPS["fossil"], "A")], "buried", buried * 2, "front")

    weed = {"cove": "np", "fort": "am", "cave": "bd"}[theme.name]
    yield Prop("kelp", plants.kelp(28, weed), "seabed", 220, "front")
    yield Prop("short_kelp", plants.kelp(15, weed), "seabed", 220, "front")
    yield Prop("fish", SCRAPS["fish"], "water", 0 if theme.masonry else 70, "front")


def _palm(height: int, lean: int, size: int) -> Callable[[float], Picture]:
    return lambda time: plants.palm(height, lean, size, time)


def _cove() -> Iterator[Prop]:
    for name, palm in (("tall_palm", _palm(112, 16, 42)), ("palm", _palm(82, 18, 44)),
                       ("left_palm", _palm(92, -16, 40)), ("short_palm", _palm(58, -9, 34))):
        yield Prop(name, palm, "floor", 75, "far", "ground sand", "sky")
    yield Prop("thicket", plants.bush(60, 26, "mno", 1), "floor", 160, "middle", "ground sand")
    yield Prop("bush", plants.bush(44, 15, "nop", 2), "floor", 150, "middle", "ground")
    yield Prop("small_bush", plants.bush(22, 8, "nop", 5), "floor", 150, "middle", "ground")
    yield Prop("rocks", minerals.rocks((11, 6), "HIJK"), "floor", 35, "middle", "sand")
    yield Prop("fern", plants.fern(17, "mnop"), "floor", 85, on="ground sand")
    for name in ("tuft", "small_tuft", "flower", "daisy", "bluebell"):
        yield Prop(name, SCRAPS[name], "floor", 130 if "tuft" in name else 60, on="ground")
    yield Prop("dune_grass", SCRAPS["small_tuft"], "floor", 130, on="sand")
    for name, chance in (("shell", 90), ("star", 60), ("driftwood", 25)):
        yield Prop(name, SCRAPS[name], "floor", chance, on="sand")
    yield from _vines("mnop", 120)
    yield Prop("stalactites", minerals.dripstones((13, 20), "AHIJ"), "ceiling", 50, on="ground")


def _fort() -> Iterator[Prop]:
    yield Prop("door", buildings.door(), "floor", 30, "far", behind="wall")
    yield Prop("grating", buildings.grating(), "floor", 30, "far", behind="wall")
    yield Prop("window", buildings.window(lit=True), "wall", 480, "far", behind="wall")
    yield Prop("dark_window", buildings.window(lit=False), "wall", 220, "far", behind="wall")
    yield Prop("banner", buildings.banner(), "wall", 700, "far", behind="wall")
    yield Prop("arrow_slit", buildings.arrow_slit(), "wall", 350, "far", behind="wall")
    yield Prop("corbels", buildings.corbels(), "eaves", 1000, "middle", "ground sand", "wall")
    yield Prop("chimney", buildings.chimney(), "floor", 80, "far", "roof", "sky")
    yield Prop("pennant", buildings.pennant, "floor", 25, "far", "ground", "sky", frame_ms=90)
    yield Prop("weeds", table("opq>mnc")[SCRAPS["tuft"]], "floor", 70, on="ground sand")
    yield Prop("rubble", minerals.rocks((6, 4), "1234"), "floor", 30, on="ground sand")
    yield from _vines("amnc", 60)


def _cave() -> Iterator[Prop]:
    rock = "ground sand"
    for name, size, chance in (("great_crystal", 32, 30), ("crystal", 20, 55)):
        cluster = minerals.sparkling(minerals.crystals(size))
        yield Prop(name, cluster, "floor", chance, on=rock, glow="W")
        yield Prop(f"hanging_{name}", cluster[::-1], "ceiling", chance, on=rock, glow="W")
    for name, lengths in (("stalactite", (26,)), ("long_stalactites", (42, 20)),
                          ("stalactites", (16, 30, 12))):
        yield Prop(name, minerals.dripstones(lengths, "0345"), "ceiling", 180, on=rock)
    yield Prop("stalagmites", minerals.dripstones((22, 38, 14), "1223", hanging=False), "floor",
               50, "far", rock)
    yield Prop("toadstool", plants.toadstool(24), "floor", 50, "middle", "ground")
    for name in ("mushroom", "small_mushroom"):
        yield Prop(name, inked(SCRAPS[name])[:-1], "floor", 100, on=rock)
    yield Prop("moss", table("opq>bcd")[SCRAPS["tuft"]], "floor", 120, on="ground")
    yield Prop("fern", plants.fern(14, "abcd"), "floor", 40, on="ground")
    yield Prop("rocks", minerals.rocks((9, 5), "0234"), "floor", 35, "middle", rock)
    yield Prop("remains", inked(DARK[SCRAPS["remains"]])[:-1], "floor", 15, on=rock)
    yield from _vines("abcd", 50)


def _falls(theme: Theme) -> Iterator[Prop]:
    if theme.name == "cave":
        yield Prop("waterfall", minerals.waterfall, "ceiling", layer="far", frame_ms=70)
        yield Prop("spray", minerals.spray, "floor", frame_ms=110)


def _vines(tones: str, chance: int) -> Iterator[Prop]:
    for name, lengths in (("vine", (26,)), ("vines", (36, 18))):
        yield Prop(name, plants.vines(lengths, tones), "ceiling", chance, on="ground sand")
    for name, lengths in (("ivy", (22,)), ("long_ivy", (14, 32))):
        under_cap = np.pad(plants.vines(lengths, tones), ((7, 0), (0, 0)), constant_values=CLEAR)
        yield Prop(name, under_cap, "brow", chance // 2, "front", "ground")


def _ship_fittings(theme: Theme) -> Iterator[Prop]:
    yield Prop("wale", shipyard.wale(), "wall", layer="front")
    yield Prop("gun_port", shipyard.gun_port(), "wall", layer="front")
    yield Prop("gallery", shipyard.gallery(), "wall", layer="middle")
    yield Prop("figurehead", shipyard.figurehead(), "wall", layer="front")
    yield Prop("rail", shipyard.rail(), "floor", layer="middle")
    yield Prop("helm", shipyard.helm(), "floor")
    yield Prop("great_mast", shipyard.great_mast(), "floor", layer="far")
    yield Prop("great_sail", shipyard.great_sail(theme), "ceiling", layer="middle")
    yield Prop("furled_sail", shipyard.furled_sail(theme), "ceiling", layer="middle")
    yield Prop("jib", shipyard.jib(theme), "floor", layer="far")
    yield Prop("stays", shipyard.stays(theme), "floor", layer="far")
    yield Prop("halyard", shipyard.halyard(), "floor")
    yield Prop("wash", lambda time: shipyard.wash(theme, time), "water", layer="front")


def _framed(prop: Prop) -> tuple[list[Picture], int, int]:
    """The frames, cut to whole cells, and the column and row of the cell that is placed."""
    if callable(prop.art):
        frames = [prop.art(frame / FRAMES) for frame in range(FRAMES)]
    else:
        frames = [prop.art]
    if prop.place == "support":
        return frames, 0, 0

    height, width = frames[0].shape
    reach, rows = -(-(width - CELL) // (2 * CELL)), -(-height // CELL)
    spare_x, spare_y = (2 * reach + 1) * CELL - width, rows * CELL - height
    above = 0 if prop.place in HANGING else spare_y
    padding = ((above, spare_y - above), (spare_x // 2, spare_x - spare_x // 2))
    frames = [np.pad(frame, padding, constant_values=CLEAR) for frame in frames]

    x, y, width, height = bounds(np.any([solid(frame) for frame in frames], axis=0))
    left, top = min(x // CELL, reach), 0 if prop.place in HANGING else y // CELL
    right = max(-(-(x + width) // CELL), reach + 1)
    cut = [frame[top * CELL:, left * CELL:right * CELL] for frame in frames]
    return cut, reach - left, 0 if prop.place in HANGING else rows - top - 1


def _footing(prop: Prop, picture: Picture, column: int) -> int:
    """How many cells to each side of its own the prop rests on, or hangs from."""
    if prop.place not in ("floor", "ceiling") or prop.chance == 0:
        return 0
    base = solid(picture[:4] if prop.place in HANGING else picture[-4:])
    x, _, width, _ = bounds(base)
    overhang = 3
    return max(column - (x + overhang) // CELL, (x + width - 1 - overhang) // CELL - column, 0)


def _save_glowing(prop: Prop, frame: Picture, path: Path) -> None:
    """Over a halo that fills the picture. It is translucent, since anything may be behind it."""
    height, width = frame.shape
    middle = height // 4 if prop.place in HANGING else height * 3 // 4
    distance = Canvas(width, height).falloff(width / 2 - 0.5, middle, width / 2 / (height * 0.75))
    halo = np.tile(RGBA[ord(prop.glow)], (height, width, 1))
    halo[..., 3] = np.ceil((1 - distance / (width / 2)).clip(0, 1) * GLOW_BANDS) * GLOW_ALPHA
    Image.alpha_composite(Image.fromarray(halo), to_image(frame)).save(path, optimize=True)


def build(theme: Theme, folder: Path) -> None:
    # Levels store tile ids, which follow from this order: only ever add at the end.
    own = {"cove": _cove, "fort": _fort, "cave": _cave}[theme.name]
    tiles: list[Json] = []

    props = (*_supports(theme), *_common(theme), *own(), *_ship_fittings(theme), *_falls(theme))
    for prop in props:
        frames, column, row = _framed(prop)
        first = len(tiles)
        for index, frame in enumerate(frames):
            # A file each, because Tiled before 1.9 cannot cut a collection's tiles from one sheet.
            image = f"{theme.name}_props/{prop.name}{f'_{index}' if index else ''}.png"
            if prop.glow:
                _save_glowing(prop, frame, folder / image)
            else:
                save(frame, folder / image)
            tiles.append({"id": first + index, "image": image, "imagewidth": frame.shape[1],
                          "imageheight": frame.shape[0]})

        tiles[first]["properties"] = properties({
            "name": prop.name, "place": prop.place, "layer": prop.layer, "chance": prop.chance,
            "on": prop.on, "behind": prop.behind, "anchor_column": column, "anchor_row": row,
            "footing": _footing(prop, frames[0], column)})
        if len(frames) > 1:
            tiles[first]["animation"] = animation(list(range(first, len(tiles))), prop.frame_ms)

    write_tileset(folder / f"{theme.name}_props.tsj", {
        "columns": 0, "tilecount": len(tiles),
        "tilewidth": max(tile["imagewidth"] for tile in tiles),
        "tileheight": max(tile["imageheight"] for tile in tiles),
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1}, "tiles": tiles})

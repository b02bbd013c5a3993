"""The scenery that every island has."""
from collections.abc import Iterator

import numpy as np

from pixels.palette import CLEAR, table
from pixels.picture import inked, mirrored

from . import buildings, carpentry, plants, ships, shipyard
from .collection import Prop
from .scraps import SCRAPS
from .themes import Theme


def supports(theme: Theme) -> Iterator[Prop]:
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


def odds_and_ends(theme: Theme) -> Iterator[Prop]:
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
    yield Prop("lamp_post", buildings.lamp_post(), "floor", layer="far", lamp=("x", 50, 25, 68))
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

    yield Prop("kelp", plants.kelp(28, theme.weed), "seabed", 220, "front")
    yield Prop("short_kelp", plants.kelp(15, theme.weed), "seabed", 220, "front")
    yield Prop("fish", SCRAPS["fish"], "water", 0 if theme.masonry else 70, "front")


def vines(tones: str, chance: int) -> Iterator[Prop]:
    for name, lengths in (("vine", (26,)), ("vines", (36, 18))):
        yield Prop(name, plants.vines(lengths, tones), "ceiling", chance, on="ground sand")
    for name, lengths in (("ivy", (22,)), ("long_ivy", (14, 32))):
        under_cap = np.pad(plants.vines(lengths, tones), ((7, 0), (0, 0)), constant_values=CLEAR)
        yield Prop(name, under_cap, "brow", chance // 2, "front", "ground")


def ship_fittings(theme: Theme) -> Iterator[Prop]:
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

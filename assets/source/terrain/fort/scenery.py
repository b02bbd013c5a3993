"""The fort's props."""
from collections.abc import Iterator

from pixels.palette import table

from .. import buildings, covers, hangers, minerals, props
from ..collection import Prop
from ..scraps import SCRAPS
from ..themes import Theme
from . import barracks, laundry, ramparts


def catalogue(theme: Theme) -> Iterator[Prop]:
    # Levels store tile ids, which follow from this order: only ever add at the end.
    yield from props.supports(theme)
    yield from props.odds_and_ends(theme)
    yield from _own()
    yield from props.ship_fittings(theme)
    yield from hangers.catalogue(theme)
    yield from covers.catalogue(theme)
    yield from barracks.catalogue()
    yield from ramparts.catalogue()
    yield from laundry.catalogue()


def _own() -> Iterator[Prop]:
    yield Prop("door", buildings.door(), "floor", 30, "far", behind="wall")
    yield Prop("grating", buildings.grating(), "floor", 30, "far", behind="wall")
    yield Prop("window", buildings.window(lit=True), "wall", 480, "far", behind="wall",
               lamp=("x", 24, 22, 35))
    yield Prop("dark_window", buildings.window(lit=False), "wall", 220, "far", behind="wall")
    yield Prop("banner", buildings.banner(), "wall", 700, "far", behind="wall")
    yield Prop("arrow_slit", buildings.arrow_slit(), "wall", 350, "far", behind="wall")
    yield Prop("corbels", buildings.corbels(), "eaves", 1000, "middle", "ground sand", "wall")
    yield Prop("chimney", buildings.chimney(), "floor", 80, "far", "roof", "sky")
    yield Prop("pennant", buildings.pennant, "floor", 25, "far", "ground", "sky", frame_ms=90)
    yield Prop("weeds", table("opq>mnc")[SCRAPS["tuft"]], "floor", 70, on="ground sand")
    yield Prop("rubble", minerals.rocks((6, 4), "1234"), "floor", 30, on="ground sand")
    yield from props.vines("amnc", 60)

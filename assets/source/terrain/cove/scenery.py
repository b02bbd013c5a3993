"""The cove's props."""
from collections.abc import Callable, Iterator

from pixels.palette import Picture

from .. import covers, hangers, minerals, plants, props
from ..collection import Prop
from ..scraps import SCRAPS
from ..themes import Theme
from . import shore


def catalogue(theme: Theme) -> Iterator[Prop]:
    # Levels store tile ids, which follow from this order: only ever add at the end.
    yield from props.supports(theme)
    yield from props.odds_and_ends(theme)
    yield from _own()
    yield from props.ship_fittings(theme)
    yield from hangers.catalogue(theme)
    yield from covers.catalogue(theme)
    yield from shore.catalogue()


def _palm(height: int, lean: int, size: int) -> Callable[[float], Picture]:
    return lambda time: plants.palm(height, lean, size, time)


def _own() -> Iterator[Prop]:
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
    yield from props.vines("mnop", 120)
    yield Prop("stalactites", minerals.dripstones((13, 20), "AHIJ"), "ceiling", 50, on="ground")

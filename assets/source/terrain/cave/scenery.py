"""The caves' props."""
from collections.abc import Iterator

from pixels.palette import DARK, table
from pixels.picture import inked

from .. import covers, hangers, minerals, plants, props
from ..collection import Prop
from ..pieces import CELL
from ..scraps import SCRAPS
from ..themes import Theme
from . import fungus, geode, mine, temple, well


def catalogue(theme: Theme) -> Iterator[Prop]:
    # Levels store tile ids, which follow from this order: only ever add at the end.
    yield from props.supports(theme)
    yield from props.odds_and_ends(theme)
    yield from _own()
    yield from props.ship_fittings(theme)
    yield Prop("waterfall", minerals.waterfall, "ceiling", layer="far", frame_ms=70)
    yield Prop("spray", minerals.spray, "floor", frame_ms=110)
    yield from hangers.catalogue(theme)
    yield from covers.catalogue(theme)
    for place in (fungus, mine, geode, temple, well):
        yield from place.catalogue()
    yield from fungus.footholds()
    yield from geode.pipes()
    yield from geode.horns()
    yield well.old_chain()


def _own() -> Iterator[Prop]:
    rock = "ground sand"
    for name, size, chance in (("great_crystal", 32, 30), ("crystal", 20, 55)):
        cluster = minerals.sparkling(minerals.crystals(size))
        foot = -(-cluster.shape[0] // CELL) * CELL
        yield Prop(name, cluster, "floor", chance, on=rock, glow="W",
                   lamp=("X", 24, foot - size // 3, size * 3 // 2 + 10))
        yield Prop(f"hanging_{name}", cluster[::-1], "ceiling", chance, on=rock, glow="W",
                   lamp=("X", 24, size // 3, size * 3 // 2 + 10))
    for name, lengths in (("stalactite", (26,)), ("long_stalactites", (42, 20)),
                          ("stalactites", (16, 30, 12))):
        yield Prop(name, minerals.dripstones(lengths, "0345"), "ceiling", 180, on=rock)
    yield Prop("stalagmites", minerals.dripstones((22, 38, 14), "1223", hanging=False), "floor",
               50, "far", rock)
    yield Prop("toadstool", plants.toadstool(24), "floor", 50, "middle", "ground",
               lamp=("e", 24, 16, 44))
    for name in ("mushroom", "small_mushroom"):
        yield Prop(name, inked(SCRAPS[name])[:-1], "floor", 100, on=rock,
                   lamp=("e", 8, 12, 18) if name == "mushroom" else None)
    yield Prop("moss", table("opq>bcd")[SCRAPS["tuft"]], "floor", 120, on="ground")
    yield Prop("fern", plants.fern(14, "abcd"), "floor", 40, on="ground")
    yield Prop("rocks", minerals.rocks((9, 5), "0234"), "floor", 35, "middle", rock)
    yield Prop("remains", inked(DARK[SCRAPS["remains"]])[:-1], "floor", 15, on=rock)
    yield from props.vines("abcd", 50)

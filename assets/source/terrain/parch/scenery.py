"""Parch's props. White, lilac and faded colours are scenery; ink is for what is solid or usable."""
from collections.abc import Iterator
from dataclasses import replace

from pixels.picture import inked

from .. import covers, hangers, minerals, props
from ..collection import Prop, piece
from ..themes import Theme
from . import bank, houses, leak, market, waterworks
from .scraps import SCRAPS

OUT_OF_PLACE = ("porthole", "chain", "shot", "kelp", "short_kelp", "crates", "sacks", "anchor")
"""Common props that Parch has only by name."""


def catalogue(theme: Theme) -> Iterator[Prop]:
    # Levels store tile ids, which follow from this order: only ever add at the end.
    yield from props.supports(theme)
    for prop in props.odds_and_ends(theme):
        yield replace(prop, chance=0) if prop.name in OUT_OF_PLACE else prop
    yield from _walls()
    yield from _streets()
    yield from props.vines(theme.leaves, 20)
    yield from _waterworks()
    yield from _bank()
    yield from props.ship_fittings(theme)
    yield from hangers.catalogue(theme)
    yield from covers.catalogue(theme)
    yield from leak.catalogue()


def _walls() -> Iterator[Prop]:
    for name, tones in (("door", "56v"), ("doorway", "")):
        yield Prop(name, houses.lone_door(tones), "floor", 50, "far", behind="wall")
    for name, art, chance in (("poster", houses.poster(), 130),
                              ("shutters", houses.lone_window(shut=True), 250),
                              ("window", houses.lone_window(shut=False), 330),
                              ("rug", houses.balcony(), 120),
                              ("bare_bricks", houses.bare_bricks(14, 8), 250),
                              ("flaked_plaster", houses.bare_bricks(8, 5), 350)):
        yield Prop(name, art, "wall", chance, "far", behind="wall")
    yield Prop("skirting", houses.skirting(), "floor", 1000, "far", behind="wall")
    yield Prop("shade", houses.eaves_shade(), "ceiling", 1000, "far", behind="wall")
    yield Prop("drain", market.drain(), "buried", 6, "front")
    yield Prop("crack", market.split_bricks(), "brow", 45, "front", "ground")
    yield piece("arcade", houses.arcade())
    yield piece("washing", houses.washing, "middle", frame_ms=220, frames=4)


def _streets() -> Iterator[Prop]:
    for name, art in (("domed_house", houses.domed_house()), ("town_house", houses.town_house()),
                      ("cottage", houses.cottage())):
        yield Prop(name, art, "floor", 70, "far", "ground", "sky")
    yield Prop("cupola", houses.cupola(), "floor", layer="far")
    yield Prop("chimney", market.chimney_pot(), "floor", 90, "far", "roof", "sky")
    for name, potter in (("pot_stall", True), ("spice_stall", False)):
        yield Prop(name, market.stall(potter), "floor", layer="middle")
    for name, height, lean in (("dead_palm", 84, 12), ("short_dead_palm", 58, -9)):
        yield Prop(name, market.dead_palm(height, lean), "floor", 45, "far", "ground sand", "sky")
    for name, height in (("tall_cactus", 46), ("cactus", 30)):
        yield Prop(name, market.saguaro(height), "floor", 50, "middle", "sand", "sky")
    yield Prop("prickly_pear", market.prickly_pear(), "floor", 60, "middle", "sand")
    yield Prop("rocks", minerals.rocks((9, 5), "JK9S"), "floor", 35, "middle", "sand")
    yield Prop("pots", market.pots(22, 13, 10), "floor", 25, "middle", "ground")
    yield Prop("spices", market.spices(), "floor", 30, "middle", "ground", "wall")
    yield Prop("jar", market.pots(12), "floor", 30, on="ground wood")
    yield Prop("drift", market.drift(20), "floor", 45, on="ground")
    yield Prop("dead_flower", SCRAPS["bud"], "floor", 55, on="ground sand")
    yield Prop("straw", SCRAPS["straw"], "floor", 110, on="sand")
    yield Prop("skull", inked(SCRAPS["skull"], "J")[:-1], "floor", 20, on="sand")
    yield Prop("tumbleweed", market.tumbleweed(), "floor", 25, on="sand")


def _waterworks() -> Iterator[Prop]:
    yield piece("arch", waterworks.span())
    for side in ("left", "right"):
        yield piece(f"arch_broken_{side}", waterworks.span(side))
    yield piece("pier", waterworks.pier())
    yield piece("conduit", waterworks.conduit())
    yield Prop("tank", waterworks.tank(64), "floor", layer="far")
    yield Prop("tall_tank", waterworks.tank(112), "floor", layer="far")
    yield piece("pipe", waterworks.straight_pipe(), "middle")
    yield piece("downpipe", waterworks.straight_pipe().T, "middle")
    for name in ("ne", "se", "sw", "nw"):
        yield piece(f"pipe_{name}", waterworks.elbow("e" in name, "s" in name), "middle")
    yield piece("stopcock", waterworks.stopcock(), "middle")


def _bank() -> Iterator[Prop]:
    yield piece("marble", bank.panel())
    yield piece("strongboxes", bank.strongboxes())
    for index, name in enumerate(("capital", "column", "column_base")):
        yield piece(name, bank.column_part(index), "middle")
    yield piece("counter", bank.counter(), "middle")
    yield piece("deposits", bank.deposits(), "middle")
    yield Prop("chandelier", bank.chandelier(), "ceiling", layer="middle",
               lamp=("z", 24, 22, 56))
    yield Prop("banner", bank.banner(), "ceiling", layer="middle")

"""The campaign's hub: its pictures, its sky, and the Tiled map that holds them."""
from pathlib import Path

from terrain import backdrops

from . import folk, plan, sky, tiled


def build(assets: Path) -> None:
    folder = assets / "scenes" / "harbour"
    backdrops.write("harbour", sky.evening(), folder / "backdrops")
    tiled.write(folder, plan.hills(), plan.pieces(), plan.fittings() + folk.talkers())

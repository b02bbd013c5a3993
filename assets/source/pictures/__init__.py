"""Whole pictures, composed from the sprites and the scenery: logo, icons, sea charts and story."""
from pathlib import Path

from pixels.picture import save
from sprites.atlas import write_atlas

from . import chart, emblems, story, voyage


def build(assets: Path) -> None:
    folder = assets / "pictures"
    save(emblems.logo(), folder / "logo.png")
    save(chart.draw(), folder / "chart.png")
    save(voyage.open_sea(), folder / "voyage.png")
    write_atlas(voyage.clips(), folder / "voyage_pieces.png")
    for name, scene in story.SCENES.items():
        save(scene().pixels, folder / f"{name}.png", story.ZOOM)
    for size, drawn_size in emblems.ICON_SIZES.items():
        save(emblems.icon(drawn_size), assets / "icons" / f"squall-{size}.png", size // drawn_size)

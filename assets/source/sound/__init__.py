"""Music, ambience and effects, synthesised from the scores and recipes in this package."""
from pathlib import Path

from sound import ambience, effects, tunes
from sound.encode import write_ogg


def build(assets: Path) -> None:
    for name, wave in effects.render_all():
        write_ogg(assets / "sounds" / f"{name}.ogg", wave, quality=2)

    ambience.write(assets / "ambience")
    tunes.write(assets / "music", tunes.names())

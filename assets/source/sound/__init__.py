"""Music, ambience and effects, synthesised from the scores and recipes in this package."""
from pathlib import Path

from sound import ambience, band, effects, score
from sound.encode import write_ogg

SCORES = Path(__file__).parent / "scores"


def build(assets: Path) -> None:
    for name, wave in effects.render_all():
        write_ogg(assets / "sounds" / f"{name}.ogg", wave, quality=2)

    for name, wave in ambience.render_all():
        write_ogg(assets / "ambience" / f"{name}.ogg", wave, quality=1)

    for path in sorted(SCORES.glob("*.score")):
        write_ogg(assets / "music" / f"{path.stem}.ogg", band.perform(score.read(path)), quality=3)

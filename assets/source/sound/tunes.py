"""Makes the files of the tunes in scores/: each layer's loop, the stings, and the description."""
from pathlib import Path

import numpy as np

from sound import band, dsp, score
from sound.dsp import Wave
from sound.encode import write_description, write_ogg

SCORES = Path(__file__).parent / "scores"
QUALITY = 1.5
ADDED_QUALITY = 0  # of a layer that is only heard over others, which hide the codec's noise
STING_FADE_SECONDS = 0.4

# How the game plays each sting.
STINGS: dict[str, dict[str, object]] = {
    "spotted": {"under": 0.6}, "prize": {"under": 0.15}, "stage": {"under": 0.25},
    "win": {"under": 0, "on_beat": False}}


def names() -> list[str]:
    return sorted(path.stem for path in SCORES.glob("*.score"))


def _write(path: Path, tune: score.Score, ears: Wave, quality: float) -> None:
    wave = dsp.round_peaks(ears * dsp.gain(tune.numbers["level"]))
    write_ogg(path, wave if len(wave) == 2 else wave[0], quality, band.RATE)


def _write_sting(path: Path, name: str, key: str) -> None:
    """A sting is written in C and ends with silent bars, so its loop has nothing to come round."""
    sting = score.read(SCORES / "stings" / f"{name}.score")
    ears = band.perform(sting, sting.layers[0], (score.semitone(key) + 5) % 12 - 5)
    loudness = np.abs(ears).max(axis=0)
    end = np.flatnonzero(loudness > loudness.max() * dsp.gain(-34))[-1]
    fade = np.minimum(np.arange(end)[::-1] / (STING_FADE_SECONDS * band.RATE), 1)
    _write(path, sting, (ears[:, :end] * fade)[:, band.LEAD_IN_FRAMES:], QUALITY)


def _describe(layer: score.Layer, file: str) -> dict[str, object]:
    members = {"file": file, "pan": layer.pan, "when": layer.when, "unless": layer.unless}
    return {key: value for key, value in members.items() if value}


def write(folder: Path, chosen: list[str]) -> None:
    """Tunes in one key share their stings."""
    stings = {}
    for name in chosen:
        tune = score.read(SCORES / f"{name}.score")
        files = [f"{name}/{layer.name}.ogg" for layer in tune.layers]
        for layer, file in zip(tune.layers, files):
            _write(folder / file, tune, band.perform(tune, layer),
                   ADDED_QUALITY if layer.when else QUALITY)

        own = {sting: f"stings/{sting}-{tune.key.lower()}.ogg" for sting in tune.stings}
        stings.update({file: (sting, tune.key) for sting, file in own.items()})
        write_description(folder / f"{name}.json", {
            "title": tune.title,
            "tempo": round(60 * band.RATE / band.eighth_frames(tune) / tune.beat, 6),
            "beats": round(tune.bar / tune.beat),
            "first_beat": band.LEAD_IN_FRAMES / band.RATE,
            "layers": [_describe(layer, file) for layer, file in zip(tune.layers, files)],
            "stings": {sting: dict(file=file, **STINGS[sting]) for sting, file in own.items()}})

    for file, (sting, key) in stings.items():
        _write_sting(folder / file, sting, key)

"""Writes Ogg Vorbis, through oggenc, and the descriptions of tunes and ambiences."""
import json
import subprocess
from pathlib import Path

import numpy as np

from sound.dsp import RATE, Wave


def write_ogg(path: Path, wave: Wave, quality: float, rate: int = RATE) -> None:
    """Write a mono wave, or a stereo one with a row for each ear."""
    if np.abs(wave).max() >= 1:
        raise ValueError(f"{path} would clip")

    path.parent.mkdir(parents=True, exist_ok=True)
    samples = np.round(wave.T * 32767).astype("<i2").tobytes()

    # Left to itself oggenc picks a random serial number, and no two runs would match.
    command = ["oggenc", "--quiet", "--serial=1", "--raw", f"--raw-rate={rate}",
               f"--raw-chan={wave.ndim}", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=samples, check=True)


def write_description(path: Path, members: dict[str, object]) -> None:
    """JSON, with a line for each layer, sting and call."""
    def spell(value: object) -> str:
        if isinstance(value, list):
            return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
        if isinstance(value, dict):
            rows = (f'"{key}": {json.dumps(item)}' for key, item in value.items())
            return "{\n  " + ",\n  ".join(rows) + "\n }"
        return json.dumps(value)

    lines = [' "format": 1', *(f' "{key}": {spell(value)}' for key, value in members.items())]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")

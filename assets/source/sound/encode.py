"""Ogg Vorbis output, through oggenc."""
import subprocess
from pathlib import Path

import numpy as np

from sound.dsp import RATE, Wave


def write_ogg(path: Path, wave: Wave, quality: int) -> None:
    """Write a mono wave, or a stereo one with a row for each ear."""
    if np.abs(wave).max() >= 1:
        raise ValueError(f"{path} would clip")

    path.parent.mkdir(parents=True, exist_ok=True)
    samples = np.round(wave.T * 32767).astype("<i2").tobytes()

    # Left to itself oggenc picks a random serial number, and no two runs would match.
    command = ["oggenc", "--quiet", "--serial=1", "--raw", f"--raw-rate={RATE}",
               f"--raw-chan={wave.ndim}", f"--quality={quality}", f"--output={path}", "-"]
    subprocess.run(command, input=samples, check=True)

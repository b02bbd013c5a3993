#!/usr/bin/env python3
"""Check that the sources still make the committed art and sound, changing neither."""
import importlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from make import ASSETS, PACKAGES
from sound.dsp import Wave, gain, rms

CODEC_NOISE = gain(-30)
"""How far two encodings of one wave may differ, as a share of its level."""


def _decoded(path: Path) -> Wave:
    command = ["oggdec", "--quiet", "--raw", "--output", "-", str(path)]
    samples = subprocess.run(command, capture_output=True, check=True).stdout
    return np.frombuffer(samples, "<i2").astype(np.float64)


def _is_alike(made: Path, committed: Path) -> bool:
    """Encoders differ between versions and processors, so what they hold is what counts."""
    if made.read_bytes() == committed.read_bytes():
        return True
    if made.suffix == ".png":
        pictures = [np.array(Image.open(path).convert("RGBA")) for path in (made, committed)]
        return np.array_equal(pictures[0], pictures[1])
    if made.suffix == ".ogg":
        new, old = _decoded(made), _decoded(committed)
        return len(new) == len(old) and rms(new - old) <= rms(old) * CODEC_NOISE
    return False


def _files(root: Path, folders: list[str]) -> set[Path]:
    return {path.relative_to(root) for folder in folders for path in (root / folder).rglob("*")
            if path.is_file()}


def _faults(scratch: Path) -> Iterator[str]:
    """Only a folder in assets/ that gets a file must hold nothing that is written by hand."""
    folders = list({str(name.parent) for name in _files(scratch, ["assets"])})
    made, committed = _files(scratch, ["."]), _files(ASSETS.parent, folders)
    for name in sorted(made | committed):
        if not (ASSETS.parent / name).exists():
            yield f"{name} is missing"
        elif name not in made:
            yield f"{name} has no source"
        elif not _is_alike(scratch / name, ASSETS.parent / name):
            yield f"{name} is not what its source makes"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        assets = Path(scratch, "assets")
        assets.mkdir()
        for name in PACKAGES:
            importlib.import_module(name).build(assets)
        faults = list(_faults(Path(scratch)))
    if faults:
        sys.exit("\n".join([*faults, "To remake the assets, run assets/source/make.py."]))


if __name__ == "__main__":
    main()

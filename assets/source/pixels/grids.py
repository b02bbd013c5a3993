"""Pictures typed as text: a line `@name`, then one row of palette letters a line.

Several names on one line put their pictures side by side, with spaces between. Short rows are
filled with clear, and `#` starts a comment line.
"""
from pathlib import Path

import numpy as np

from .palette import Picture, codes


def parse_grid(rows: list[str]) -> Picture:
    width = max(len(row) for row in rows)
    return np.array([codes(row.ljust(width, ".")) for row in rows])


def read_grids(path: Path) -> dict[str, Picture]:
    """Every picture in the file, by name. Raises ValueError, naming the line, if one is amiss."""
    pictures: dict[str, list[str]] = {}
    names: list[str] = []

    for number, line in enumerate(path.read_text().splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        if line.startswith("@"):
            names = line[1:].split()
            if pictures.keys() & names:
                raise ValueError(f"{path}:{number}: a name is used twice")
            pictures.update({name: [] for name in names})
        elif len(line.split()) != len(names):
            raise ValueError(f"{path}:{number}: expected {len(names)} pictures side by side")
        else:
            for name, row in zip(names, line.split()):
                pictures[name].append(row)

    return {name: parse_grid(rows) for name, rows in pictures.items()}

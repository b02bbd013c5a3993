"""Parch's small scenery, typed as text."""
from pathlib import Path

from pixels.grids import read_grids

SCRAPS = read_grids(Path(__file__).with_name("scraps.txt"))

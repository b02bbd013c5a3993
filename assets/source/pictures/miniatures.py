"""Small things typed as text."""
from pathlib import Path

from pixels.grids import read_grids

MINIATURES = read_grids(Path(__file__).with_name("miniatures.txt"))

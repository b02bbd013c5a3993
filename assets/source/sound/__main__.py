"""Remake only some tunes or ambiences: python3 -m sound NAME..., in assets/source."""
import argparse
from pathlib import Path

from sound import ambience, tunes

ASSETS = Path(__file__).resolve().parents[2]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="+", choices=[*tunes.names(), "ambience"], metavar="NAME",
                    help="a score's name, or ambience for all of those")
chosen = parser.parse_args().names
tunes.write(ASSETS / "music", [name for name in chosen if name != "ambience"])
if "ambience" in chosen:
    ambience.write(ASSETS / "ambience")

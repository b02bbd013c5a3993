#!/usr/bin/env python3
"""Remake the committed art and sound from their sources. Needs numpy and Pillow."""
import argparse
import importlib
from pathlib import Path

PACKAGES = ("sprites", "terrain", "pictures", "cast", "harbour", "sound", "example")
ASSETS = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="*", metavar="PACKAGE",
                        help=f"any of {', '.join(PACKAGES)} (default: all)")
    names = parser.parse_args().packages or PACKAGES

    for name in names:
        if name not in PACKAGES:
            parser.error(f"no package is called {name!r}; choose from {', '.join(PACKAGES)}")

    # Imported one at a time, so that remaking the art needs none of the sound tools.
    for name in names:
        print(f"making {name}")
        importlib.import_module(name).build(ASSETS)


if __name__ == "__main__":
    main()

"""The art, the tune and the levels of the example pack in docs/example/.

Its pack.json, theme, character and sprite are written by hand, and its proofs by `squall solve`.
"""
from pathlib import Path

from example import art, levels, tune


def build(assets: Path) -> None:
    pack = assets.parent / "docs/example"
    art.build(pack)
    levels.build(pack)
    tune.build(pack)

"""What stands for a talker and for a view in the editor."""
from pixels.picture import inked

from .atlas import Clips, centred, still
from .drawing import grids

SHEET = "cast"
PARTS = grids("staging")


def clips() -> Clips:
    return {f"{name}/icon": still(centred(inked(PARTS[name]))) for name in ("talker", "view", "sky")}

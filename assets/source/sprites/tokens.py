"""Small pictures for the chart, the lists of levels and a hub's doors."""
from pixels.palette import table
from pixels.picture import inked

from .atlas import Clips, Frame, centred, still
from .drawing import grids

SHEET = "tokens"
PARTS = grids("tokens")


def clips() -> Clips:
    pictures = {name: PARTS[name] for name in ("lock", "folder", "spot_home", "spot_bonus")}
    pictures["spot_bonus_locked"] = table("VWXyz>23455")[PARTS["spot_bonus"]]
    icons = {f"ui/{name}": still(Frame(inked(picture))) for name, picture in pictures.items()}
    return icons | {"door/icon": still(centred(inked(PARTS["door"])))}

"""What stands for a talker and for a view in the editor, and the mark that more will be said."""
from pixels.picture import inked

from .atlas import Clips, centred, looping, still
from .drawing import grids

SHEET = "cast"
PARTS = grids("staging")


def clips() -> Clips:
    more = centred(inked(PARTS["more"], "A"))
    icons = {f"{name}/icon": still(centred(inked(PARTS[name])))
             for name in ("talker", "view", "sky")}
    return icons | {"talker/more": looping(16, [more, more.moved(0, 1)])}

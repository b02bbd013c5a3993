"""The ropes, chains and pipes between switches and machines, and the power that runs along them."""
from .atlas import Clips, Frame, centred, looping, once, still
from .drawing import grids

SHEET = "links"
PARTS = grids("links")
BEADS = ("", "_1", "_2", "_3")
"""A pulse, from its head to its tail."""


def clips() -> Clips:
    made = {"link/glint": still(centred(PARTS["glint"]))}
    for pulse in ("on", "off"):
        made[f"link/{pulse}"] = once(1, (centred(PARTS[pulse + bead]) for bead in BEADS))
    for style in ("rope", "chain", "pipe"):
        joints = [PARTS[name] for name in (f"{style}_joint", f"{style}_joint_turned")
                  if name in PARTS]
        made[f"{style}/level"] = still(Frame(PARTS[style]))
        made[f"{style}/upright"] = still(Frame(PARTS[style].T))
        made[f"{style}/joint"] = looping(3, map(centred, joints))
        made[f"{style}/end"] = still(centred(PARTS[f"{style}_end"]))
    return made

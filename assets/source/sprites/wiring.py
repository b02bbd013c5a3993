"""The prizes of heists, and the editor's icons for switches that have no picture in play."""
import numpy as np

from .atlas import Clips, Frame, looping, still
from .drawing import Stage, bevel, layered
from .effects import twinkle
from .things import BOB

SHEET = "wiring"
GOLD = "xyz"


def _stand() -> Frame:
    """A plinth with a cushion."""
    stage = Stage()
    for block in (stage.box(-5, -9, 10, 7), stage.box(-8, -3, 16, 3), stage.box(-7, -11, 14, 2)):
        stage.put(block, bevel(block, "567"))
    cushion = stage.oval(-0.5, -13, 7, 1.5)
    stage.put(cushion, bevel(cushion, "rst"))
    stage.put(stage.box(-8, -12, 1, 2) | stage.box(7, -12, 1, 2), "y")
    return stage.frame()


def _key(stage: Stage) -> None:
    bow = stage.oval(-6, 0, 4) & ~stage.oval(-6, 0, 1.4)
    key = bow | stage.box(-2, -1, 13, 3) | stage.box(5, 2, 2, 3) | stage.box(9, 2, 2, 4)
    stage.put(key, bevel(key, GOLD))


def _wheel(stage: Stage) -> None:
    spokes = (stage.box(-1, -6, 3, 13) | stage.box(-6, -1, 13, 3))
    stage.put(spokes, bevel(spokes, GOLD))
    hoop = stage.oval(0, 0, 7) & ~stage.oval(0, 0, 4.6)
    stage.put(hoop, bevel(hoop, "stu"))


def _ledger(stage: Stage) -> None:
    stage.put(stage.box(-4, -5, 11, 12), "G")
    cover = stage.box(-6, -7, 12, 12)
    stage.put(cover, bevel(cover, "cde"))
    stage.put(stage.box(-6, -7, 2, 14), "b")
    stage.put(stage.oval(1, 0, 1.5) | stage.box(1, -4, 1, 3) | stage.box(5, -2, 3, 3), "y")


def _plug(stage: Stage) -> None:
    stage.put(stage.oval(0, -4, 3) & ~stage.oval(0, -4, 1.2), "7")
    bung = stage.polygon((-8, -1), (8, -1), (6, 6), (-6, 6))
    stage.put(bung, bevel(bung, GOLD, 2))
    stage.put(stage.box(-7, 2, 15, 1), "x")


def _jar(stage: Stage) -> None:
    body = stage.oval(0, 2, 6, 5) | stage.box(-2, -6, 5, 5)
    stage.put(body, "l")
    water = body & (stage.y >= 0)
    stage.put(water, bevel(water, "ijk"))
    stage.put(stage.box(-4, 0, 1, 3), "8")
    lid = stage.box(-3, -8, 7, 3)
    stage.put(lid, bevel(lid, GOLD))


def _twinkle(step: int) -> Frame:
    x, y = ((-10, -31), (10, -26))[step * 2 // len(BOB)]
    return twinkle((1, 2, 3, 1)[step % 4], "z8").moved(x, y)


def _prizes() -> Clips:
    prizes = {}
    shapes = {"idle": _key, "wheel": _wheel, "ledger": _ledger, "plug": _plug, "jar": _jar}
    for name, draw in shapes.items():
        stage = Stage()
        draw(stage)
        prizes[f"prize/{name}"] = looping(7, [
            layered(_stand(), stage.frame().moved(0, bob - 24), _twinkle(step))
            for step, bob in enumerate(BOB)])
    return prizes | {"prize/taken": still(_stand())}


def _trigger_icon() -> Frame:
    stage = Stage()
    edge = np.maximum(abs(stage.x), abs(stage.y)) == 6
    stage.put(edge & (abs(stage.x) != 2) & (abs(stage.y) != 2), "e")
    stage.put(stage.polygon((1, -4), (-2, 0), (0, 0), (-1, 4), (2, -1), (0, -1)), "y")
    return stage.frame()


def _relay_icon() -> Frame:
    stage = Stage()
    stage.put(stage.box(-7, -3, 4, 1) | stage.box(-7, 3, 4, 1) | stage.box(3, 0, 5, 1), "7")
    body = stage.polygon((-4, -5), (4, 0), (-4, 5))
    stage.put(body, bevel(body, GOLD))
    return stage.frame()


def _spawner_icon() -> Frame:
    stage = Stage()
    arch = stage.oval(0, -1, 6) | stage.box(-6, -1, 13, 8)
    stage.put(arch, bevel(arch, "456"))
    stage.put(stage.oval(0, -1, 4) | stage.box(-4, -1, 9, 8), "1")
    stage.put(stage.box(-3, 0, 2, 2) | stage.box(2, 0, 2, 2), "t")
    return stage.frame()


def clips() -> Clips:
    return _prizes() | {
        "trigger/icon": still(_trigger_icon()),
        "relay/icon": still(_relay_icon()),
        "spawner/icon": still(_spawner_icon()),
    }

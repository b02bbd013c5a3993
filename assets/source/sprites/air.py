"""What the air does: the wind's icon, and the awnings that catch a fall."""
from pixels.canvas import Canvas
from pixels.masks import grow
from pixels.palette import ramp

from .atlas import Clips, Frame, still
from .drawing import Stage, bevel

SHEET = "wiring"


def _canvas() -> Frame:
    """Two stripes with a scalloped hem, which repeat."""
    cloth = Canvas(8, 12)
    body = (cloth.y >= 1) & (cloth.y < 9 + (cloth.x % 4 % 3 > 0))
    light = 2 - (cloth.y > 2) - (cloth.y > 6)
    cloth.put(grow(body), "0")
    cloth.put(body & (cloth.x < 4), ramp("stu", light))
    cloth.put(body & (cloth.x >= 4), ramp("xyz", light))
    return Frame(cloth.pixels)


def _end() -> Frame:
    """A brass knob on a coil."""
    stage = Stage()
    stage.put(stage.box(-2, 3, 4, 9), ramp("37", stage.y % 2))
    knob = stage.oval(-0.5, 1, 2.5)
    stage.put(knob, bevel(knob, "xyz"))
    return stage.frame()


def _wind_icon() -> Frame:
    stage = Stage()
    stage.put(stage.line((-7, -2), (3, -2), (5, -4), (3, -6), (1, -5)), "8")
    stage.put(stage.line((-5, 1), (7, 1)), "7")
    stage.put(stage.line((-7, 4), (1, 4), (3, 6), (1, 7)), "6")
    return stage.frame()


def clips() -> Clips:
    return {
        "awning/middle": still(_canvas()),
        "awning/end": still(_end()),
        "wind/icon": still(_wind_icon()),
    }

"""What only a crew needs: the players' marks, the gull that ferries them, and its passenger."""
from dataclasses import replace

from pixels.palette import DARK
from pixels.picture import inked

from .atlas import Clips, Frame, looping, standing, still
from .drawing import Stage, bevel, grids
from .hero import HERO
from .puppet import Pose

SHEET = "crew"
PARTS = grids("crew")
GULL = grids("animals")["gull_body"]
WING_TIPS = ((-7, -15), (-12, -11), (-15, -3), (-11, 6), (-6, 8), (-11, -6))
"""From the shoulder, through one beat."""


def _wing(stage: Stage, shoulder: tuple[int, int], tip: tuple[int, int], is_far: bool) -> None:
    x, y = shoulder
    wrist = (x + tip[0] * 0.2 + 2, y + tip[1] * 0.6)
    end = (x + tip[0], y + tip[1])
    trailing = (x + tip[0] * 0.6 - 3, y + tip[1] * 0.4 + 1)
    mask = stage.polygon((x + 2, y), wrist, end, trailing, (x - 5, y + 1))
    feathers = bevel(mask, "678")
    feathers[stage.distance(end, end) < 3.5] = ord("3")
    stage.cover(mask, DARK[feathers] if is_far else feathers, "" if is_far else "5")


def _ferry(step: int, is_laden: bool) -> Frame:
    """It is larger than the gulls that attack, and wears a cap. The pivot is where it grips."""
    top = -11 + (1, 1, 0, -1, -1, 0)[step]
    tip = WING_TIPS[step]
    stage = Stage()
    _wing(stage, (4, top + 3), (tip[0] + 7, tip[1] - 1), is_far=True)
    if is_laden:
        for x in (-1, 1):
            stage.put(stage.line((x, top + 6), (x, 0)) | stage.box(x, 0, 2, 1), "x")
    stage.place(GULL[:-1], -7, top)
    stage.place(PARTS["cap"], 4, top - 2)
    _wing(stage, (0, top + 3), tip, is_far=False)
    return stage.frame()


def _dangling() -> list[Pose]:
    """Held by the scruff, he pedals and hopes."""
    limp = Pose((-1, 6), (3, 6), ((-2, 0), (2, -1)), lean=1, nod=(1, 1), face="wary", cloth="up")
    return [limp,
            replace(limp, legs=((-4, -1), (3, -2)), near_hand=(-2, 6), cloth="b"),
            replace(limp, legs=((-1, -1), (0, 0)), far_hand=(4, 5), face="up"),
            replace(limp, legs=((2, -2), (-3, -1)), near_hand=(0, 6), face="up", cloth="b")]


def clips() -> Clips:
    beat = range(len(WING_TIPS))
    marks = {f"ui/mark{number}": still(standing(inked(PARTS[f"mark{number}"])))
             for number in range(1, 5)}
    return marks | {
        "ferry/carry": looping(3, [_ferry(step, is_laden=True) for step in beat]),
        "ferry/fly": looping(4, [_ferry(step, is_laden=False) for step in beat]),
        "player/carried": looping(7, map(HERO.draw, _dangling())),
    }

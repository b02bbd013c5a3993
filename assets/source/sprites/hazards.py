"""Shells and their blasts, the signs of a flood, and the icons of both."""
import numpy as np

from pixels.masks import rim
from pixels.palette import ramp

from .atlas import Clips, Frame, looping, once, still
from .drawing import Stage, bevel, layered

SHEET = "hazards"
BLAST_RADIUS = 24
"""Half the width of what a blast reaches. It reaches twice as far up."""

PLUME = ((0, -8, 12), (-13, -7, 9), (13, -7, 9), (-7, -21, 11), (8, -23, 11), (-15, -31, 7),
         (15, -35, 7), (0, -36, 11))
"""The x, y and radius of each ball of fire in a blast at its fullest."""


def _ball(stage: Stage, x: int, y: int) -> None:
    ball = stage.oval(x, y, 5.4)
    stage.put(ball, bevel(ball, "134", 2))
    stage.put(stage.box(x - 3, y - 3, 2, 2), "7")


def _shell(step: int) -> Frame:
    """It falls inside a tail of fire."""
    tail = Stage()
    for half, length, colour in ((6, 34, "t"), (4, 26, "y"), (2, 18, "8")):
        tail.put(tail.polygon((-half, -7), (half, -7), (step - 1, -length - step * 3)), colour)
    ball = Stage()
    _ball(ball, 0, -6)
    return layered(tail.frame(""), ball.frame())


def _mark(nearness: float, flashes: bool) -> Frame:
    """A shadow that grows inside a ring, under an arrow that sinks to it."""
    stage = Stage()
    ring = stage.oval(0, 0, BLAST_RADIUS - 1, 4) & ~stage.oval(0, 0, BLAST_RADIUS - 4, 2.4)
    stage.put(stage.oval(0, 0, 3 + 16 * nearness, 1 + 1.6 * nearness), "0")
    stage.put(ring, "8" if flashes else "t")
    tip = round(-22 + 14 * nearness)
    arrow = stage.polygon((-5, tip - 6), (5, tip - 6), (0, tip)) | stage.box(-1, tip - 12, 3, 6)
    stage.put(arrow, "8" if flashes else bevel(arrow, "xyz"))
    return stage.frame()


def _blast(age: float) -> Frame:
    stage = Stage()
    growth = min(0.55 + age * 3, 1)
    tones = ("yz88", "tyz8", "stuyz", "Hstuy", "HHIJt", "HIJK", "IJK")[round(age * 6)]
    grain = stage.noise(4, 4, seed=round(age * 6))
    heat = np.zeros_like(grain)
    for x, y, radius in PLUME:
        size = radius * growth * (1 - max(age - 0.45, 0) * 1.35)
        centre = x * growth * (1 + age / 6), y * growth - age * 9
        inside = 1 - stage.distance(centre, centre) / size + (grain - 0.5) * 0.6
        heat = np.maximum(heat, inside)
    glow = heat * 4.2 + (grain - 0.5) * 2 + rim(heat > 0, 1, 2) * (age > 0.55)
    stage.put((heat > 0) & (stage.y < 1), ramp(tones, glow))
    if age < 0.4:
        for angle in np.radians(np.linspace(-172, -8, 9)):
            near, far = 20 + age * 40, 30 + age * 44
            stage.put(stage.line((near * np.cos(angle) * 0.7, near * np.sin(angle)),
                                 (far * np.cos(angle) * 0.7, far * np.sin(angle))), "z")
    return stage.frame("")


def _chevrons(stage: Stage, *heights: int) -> None:
    for y in heights:
        chevron = stage.line((-6, y + 5), (0, y), (6, y + 5), width=2)
        stage.put(chevron, ramp("f8", rim(chevron, 0, 1)))


def _rising(lift: int) -> Frame:
    stage = Stage()
    _chevrons(stage, -8 - lift, -14 - lift * 3 // 2)
    return stage.frame("a")


def _flood_icon() -> Frame:
    stage = Stage()
    water = stage.box(-8, -2, 17, 10) & (stage.y > 1.5 + 1.4 * np.sin(stage.x))
    stage.put(water, ramp("cf", rim(water, 0, 1)))
    _chevrons(stage, -8)
    return stage.frame()


def _bombard_icon() -> Frame:
    stage = Stage()
    for x, top in ((-4, -7), (0, -9), (4, -7)):
        stage.put(stage.box(x, top, 1, 4), "y")
    _ball(stage, 0, 2)
    return stage.frame()


def clips() -> Clips:
    return {
        "shell/fall": looping(2, map(_shell, range(3))),
        "shell/mark": once(4, [_mark(step / 13, step in (0, 7, 10, 12)) for step in range(14)]),
        "effect/blast": once(4, map(_blast, np.linspace(0, 1, 7))),
        "effect/rising": looping(5, map(_rising, (0, 1, 3, 4, 4, 2))),
        "flood/icon": still(_flood_icon()),
        "bombard/icon": still(_bombard_icon()),
    }

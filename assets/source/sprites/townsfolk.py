"""The cast as they stand in a level: each breathes and blinks, and gestures as he talks."""
from dataclasses import dataclass, replace

import numpy as np

from pixels.palette import DARK, Picture
from pixels.picture import has, solid

from .admiral import ADMIRAL, PROUD
from .atlas import Clips, Frame, Spot, looping
from .drawing import Stage, grids
from .guards import LANTERN, MARINE
from .puppet import Held, Pose, Puppet

SHEET = "cast"
PARTS = grids("townsfolk")
WINGS = grids("animals")
ON_WATCH = Pose(far_hand=(5, 1), far_holds=Held(LANTERN))

BREATH = ((0, False), (0, False), (1, False), (1, False)) * 3 + ((0, True), (0, False), (1, False))
"""For each frame at rest: how far the head sinks, and whether the eyes are shut."""

CHATTER = ((-1, True, 2), (0, False, 2), (0, True, 1), (1, False, 0), (-1, True, 1), (0, False, 0))
"""For each frame of talk: how far the head sinks, whether he speaks, and the hand's lift."""


@dataclass(frozen=True)
class Islander:
    """Spots count from the top left of his grid. `middle` is the column between his feet."""
    middle: int
    neck: int
    mouth: Spot
    holds: str
    hand: Spot


ISLANDERS = {
    "tolly": Islander(8, 11, (9, 9), "cane", (12, 13)),
    "baker": Islander(9, 13, (10, 11), "loaf", (15, 10)),
    "fiddler": Islander(8, 11, (8, 9), "fiddle", (9, 9)),
    "trader": Islander(8, 13, (8, 11), "purse", (13, 11)),
    "tailor": Islander(9, 11, (9, 8), "shears", (13, 11)),
    "nipper": Islander(8, 17, (8, 16), "toy", (11, 13)),
    "starch": Islander(9, 13, (11, 11), "glove", (13, 17)),
    "stranger": Islander(8, 10, (9, 8), "", (0, 0)),
}


def _blinking(head: Picture) -> Picture:
    eyes = has(head, "0")
    upper = eyes & np.roll(eyes, -1, axis=0)
    return np.where(upper if upper.any() else eyes, np.roll(head, 1, axis=1), head)


def _islander(who: str, sink: int, blinks: bool = False, speaks: bool = False,
              lift: int = 0) -> Frame:
    build = ISLANDERS[who]
    picture = PARTS[who]
    left, top = -build.middle, -int(np.nonzero(solid(picture))[0].max()) - 2
    head = (_blinking(picture) if blinks else picture.copy())[:build.neck]
    x, y = build.mouth
    head[y - speaks:y + 1, x:x + 2] = ord("r") if speaks else DARK[DARK[head[y, x]]]

    stage = Stage()
    stage.place(picture[build.neck - 1:], left, top + build.neck - 1)
    stage.place(head, left, top + sink)
    if build.holds:
        hand = (left + build.hand[0], top + build.hand[1] - lift)
        stage.place(PARTS[build.holds], *hand)
        if build.holds == "fiddle":
            stage.place(PARTS["bow"], hand[0] + 1, hand[1] + 1 - sink)
    return stage.frame()


def _with_beak(picture: Picture, is_open: bool) -> Picture:
    """The lower bill, on the row under the upper one, drops by a pixel."""
    result = picture.copy()
    bill = slice(int(np.nonzero(has(picture, "y")[5])[0][0]), None)
    if is_open:
        result[7, bill][:4] = np.frombuffer(b"xxyx", np.uint8)
        result[6, bill][:3] = np.frombuffer(b"rr.", np.uint8)
    return result


def _perched(sink: int, blinks: bool = False, speaks: bool = False) -> Frame:
    picture = _with_beak(PARTS["biscuit_perched"], speaks)
    stage = Stage()
    stage.place(picture[7:], -6, -9)
    stage.place((_blinking(picture) if blinks else picture)[:8], -6, -16 + sink)
    return stage.frame()


def _flying(wing: int, dip: int, speaks: bool) -> Frame:
    stage = Stage()
    stage.place(DARK[WINGS[f"wing{wing}"][:7]], -6, -11 + dip)
    stage.place(_with_beak(PARTS["biscuit_flying"], speaks), -9, -14 + dip)
    stage.place(WINGS[f"wing{wing}"], -11, -11 + dip)
    return stage.frame()


def _chatter(puppet: Puppet, pose: Pose, speaking: str) -> list[Frame]:
    return [puppet.draw(replace(pose, nod=(0, max(sink, 0)), face=speaking if speaks else "calm",
                                far_hand=(pose.far_hand[0] + 2, pose.far_hand[1] - 2 - lift)))
            for sink, speaks, lift in CHATTER]


def clips() -> Clips:
    flaps = ((0, 1), (1, 0), (2, 0), (3, -1), (4, -1), (2, 0))
    at_ease = replace(PROUD, far_holds=None)
    made = {
        "drought/idle": looping(14, [
            ADMIRAL.draw(replace(at_ease, body=(0, sink), face="blink" if blinks else "calm"))
            for sink, blinks in BREATH]),
        "drought/talk": looping(6, _chatter(ADMIRAL, at_ease, "laugh")),
        "guard/talk": looping(6, _chatter(MARINE, ON_WATCH, "shout")),
        "biscuit/idle": looping(14, [_perched(*breath) for breath in BREATH]),
        "biscuit/talk": looping(6, [_perched(sink, speaks=speaks) for sink, speaks, _ in CHATTER]),
        "biscuit/fly": looping(4, [_flying(*flap, False) for flap in flaps]),
        "biscuit/fly_talk": looping(4, [_flying(*flap, step < 3)
                                        for step, flap in enumerate(flaps)]),
    }
    for who in ISLANDERS:
        made[f"{who}/idle"] = looping(14, [_islander(who, *breath) for breath in BREATH])
        made[f"{who}/talk"] = looping(6, [_islander(who, sink, False, speaks, lift)
                                          for sink, speaks, lift in CHATTER])
    return made

"""What the Admiral does in his duel, with his hat on his head or jammed over his eyes."""
from dataclasses import replace

import numpy as np

from pixels.masks import rim
from pixels.palette import ramp

from .admiral import ADMIRAL, BLUNDERBUSS, DAZED, LAUGHING, PROUD, poses
from .atlas import Clip, Clips, Frame, looping, once
from .drawing import Stage, layered, outlined, turned
from .effects import twinkle
from .puppet import Held, Pose, Puppet

SHEET = "admiral"
BLIND = replace(ADMIRAL, hat=(-12, -35))
BLIND_STATES = ("walk", "aim", "shoot", "charge", "fizzle", "paw", "brake", "puff", "squat", "heft",
                "toss", "laugh")
"""Those that are drawn from poses, and that he can be in while he cannot see."""


def _keg(degrees: float = 0) -> Frame:
    """Pivoted on its middle."""
    stage = Stage()
    body = stage.oval(0, 0, 7.4, 9) & (abs(stage.y) < 7)
    stage.put(body, ramp("ttsr", (stage.x + 7) / 4 + (stage.x % 4 == 0) * 0.9))
    stage.put(body & (abs(abs(stage.y) - 5) < 1), ramp("542", (stage.x + 7) / 5))
    stage.put(stage.line((-2, -2), (2, 2)) | stage.line((-2, 2), (2, -2)), "8")
    return turned(stage.frame(""), degrees) if degrees else stage.frame("")


def _lit_keg(step: int, steps: int) -> Frame:
    """Its fuse burns down, and at the last it swells and flashes."""
    left = 9 * (steps - step) // steps
    stage = Stage()
    stage.place(_keg(), 0, -8)
    if left < 3 and step % 2:
        stage.put(stage.solid(), "z")
    tip = (round(2 * np.sin(left / 2)), -15 - left)
    stage.put(stage.line((0, -15), (1, -15 - left // 2), tip), "F")
    return layered(stage.frame(), twinkle(2 + step % 2 * 2, "y8").moved(*tip))


def _flag(step: int) -> Frame:
    stage = Stage()
    stage.put(stage.line((0, 2), (0, -17)), "E")
    wave = np.round(np.sin(stage.x / 2 + step * 1.6))
    cloth = (stage.x > 0) & (stage.x < 11) & (abs(stage.y + 13 + wave) < 4)
    stage.put(cloth, ramp("ty", stage.x + stage.y + wave > -8))
    return stage.frame("")


def _key_ring() -> Frame:
    stage = Stage()
    stage.put(stage.ring(0, -3, 3) | stage.line((3, -3), (13, -3)) | stage.box(10, -3, 1, 4)
              | stage.box(13, -3, 1, 4), "y")
    return stage.frame("")


def _puffs(step: int, x: int, y: int, tones: str = "87") -> Frame:
    stage = Stage()
    for number in range(2):
        age = (step + number * 2) % 4
        puff = stage.oval(x + np.sign(x) * age * 3, y - age * 2, (1.6, 2.6, 3, 1.4)[age])
        stage.put(puff, ramp(tones, rim(puff, -1, -1)))
    return stage.frame("")


def _poses() -> dict[str, tuple[int, bool, list[Pose]]]:
    lowered = Pose((-8, 2), (4, 4), ((-7, 0), (5, 0)), (-1, 3), 4, (2, 3), "fierce",
                   far_holds=Held(BLUNDERBUSS, 0))
    paws = ((-2, -3), (-7, 0), (-12, -2), (-10, -5))
    braking = Pose((-8, -3), (6, -4), ((4, 0), (10, -1)), (-2, 2), -5, face="wary", cloth="up",
                   far_holds=Held(BLUNDERBUSS, -63))
    panting = Pose((4, 7), (3, 7), ((-5, 0), (5, 0)), (0, 3), 3, (1, 2), "laugh",
                   far_holds=Held(BLUNDERBUSS, 27))
    level = replace(lowered, lean=1, nod=(0, 0), body=(0, 1), far_hand=(7, 0))
    peering = replace(PROUD, far_hand=(6, 8), far_holds=Held(BLUNDERBUSS, -100), face="wary",
                      lean=1,
                      nod=(1, 1))
    hefting = Pose((3, -9), (-4, -9), ((-5, 0), (5, 0)), (0, 1), -2, face="fierce",
                   far_holds=Held(_keg().moved(-3, -15), behind=True))
    tossed = Pose((9, 0), (8, -2), ((-7, -2), (5, 0)), (2, 2), 4, face="laugh", cloth="a")
    tugging = Pose((1, -10), (3, -10), ((-5, 0), (5, 0)), face="laugh", cloth="up")
    stamping = replace(PROUD, near_hand=(-6, -6), far_hand=(6, -6), face="fierce", cloth="up")
    jingling = replace(PROUD, near_hand=(-6, -6), near_holds=Held(_key_ring(), -110))
    return {
        "enter": (8, False, [PROUD, replace(PROUD, face="wary", lean=2, nod=(1, 0)),
                             replace(PROUD, face="wary", lean=3, nod=(2, 0)), PROUD,
                             *[replace(jingling, near_holds=Held(_key_ring(), degrees),
                                       face="laugh", lean=-1 - step % 2)
                               for step, degrees in enumerate((-60, -110, -160, -110, -60))],
                             LAUGHING, replace(LAUGHING, body=(0, 1), lean=-3), LAUGHING,
                             replace(stamping, legs=((-4, 0), (6, -5))),
                             replace(level, body=(0, 3)),
                             level]),
        "fizzle": (8, False, [replace(level, face="blink"), replace(level, face="wary"),
                              replace(level, face="wary", far_holds=Held(BLUNDERBUSS, 14)), peering,
                              replace(peering, far_hand=(6, 6)), peering,
                              replace(peering, face="fierce")]),
        "paw": (4, False, [replace(level, lean=-2, body=(-1, 0)), level,
                           *[replace(lowered, legs=(paw, (5, 0)), cloth="sway")
                             for paw in paws * 2],
                           replace(lowered, body=(-3, 4)), replace(lowered, body=(-4, 5))]),
        "brake": (4, False,
                  [braking, replace(braking, cloth="b", lean=-6), replace(braking, lean=-2)]),
        "puff": (8, True, [panting, replace(panting, body=(0, 2), nod=(1, 1), face="blink")]),
        "squat": (8, False, [replace(panting, face="fierce", near_hand=(-7, 3)),
                             replace(panting, face="fierce", near_hand=(-8, 0), body=(0, 6))]),
        "heft": (6, False, [replace(panting, far_holds=None, looks_back=True, lean=-2),
                            replace(hefting, far_hand=(-3, 2), near_hand=(0, 2), body=(0, 4)),
                            replace(hefting, body=(0, 3)), hefting, replace(hefting, lean=-4),
                            replace(hefting, lean=-5, body=(-1, 2))]),
        "toss": (6, False, [tossed, replace(tossed, cloth="b", near_hand=(8, 4), far_hand=(7, 4)),
                            *[replace(tugging, near_hand=(0, -7), far_hand=(2, -7), face="blink",
                                      body=(0, 2), cloth="rest")] * 3, PROUD]),
        "signal": (6, True, [replace(PROUD, near_hand=hand, face="laugh", lean=-1, nod=(0, -1),
                                     body=(0, step % 2), near_holds=Held(_flag(step), degrees))
                             for step, (hand, degrees) in enumerate((
                                 ((-3, -8), -14), ((-7, -5), -45), ((-8, -2), -76),
                                 ((-7, -5), -45), ((-3, -8), -14), ((-1, -9), 0)))]),
        "jammed": (5, True, [replace(tugging, body=(0, 4), lean=-2),
                             replace(tugging, body=(0, 1), legs=((-5, -3), (5, 0))),
                             replace(tugging, body=(0, 3), lean=2),
                             replace(tugging, body=(0, 1), legs=((-5, 0), (5, -3)))]),
        "rage": (5, True, [replace(stamping, legs=((-5, -5), (5, 0)), body=(0, -1), lean=-1),
                           replace(stamping, body=(0, 2), near_hand=(-7, 2), face="laugh"),
                           replace(stamping, legs=((-5, 0), (6, -5)), body=(0, -1), lean=1),
                           replace(stamping, body=(0, 2), far_hand=(7, 2), face="laugh")]),
    }


def _tumbles(puppet: Puppet, suffix: str) -> Clips:
    spread = Pose((-7, -6), (7, -6), ((-6, -1), (6, -2)), face="laugh", cloth="up")
    flailing = [replace(spread, face="hurt", legs=legs, near_hand=hand) for legs, hand in (
        (((6, -4), (1, 0)), (-7, -5)), (((1, 0), (8, -5)), (-3, -8)))]
    return {
        f"admiral/bound{suffix}": once(6, [puppet.tumbled(spread, degrees)
                                           for degrees in (0, 0, 14, 30, 50, 70, 90)]),
        f"admiral/flop{suffix}": once(3,
                                      [puppet.tumbled(spread, 90, lift) for lift in (-5, -1, -3)]),
        f"admiral/slip{suffix}": looping(3, [puppet.tumbled(pose, degrees, -2) for degrees in
                                             (-63, -76) for pose in flailing]),
    }


def clips() -> Clips:
    states = _poses()
    ball = replace(DAZED, hatless=False, legs=((0, -3), (5, -4)))
    result = {f"admiral/{state}": Clip([(BLIND if state == "jammed" else ADMIRAL).draw(pose)
                                        for pose in steps], ticks, loop)
              for state, (ticks, loop, steps) in states.items()}
    for state, puffs in (("rage", ((-11, -30), (12, -30))), ("paw", ((-14, -2),)),
                         ("brake", ((14, -2),))):
        clip = result[f"admiral/{state}"]
        result[f"admiral/{state}"] = replace(clip, frames=[
            layered(frame, *[_puffs(step, *place) for place in puffs])
            for step, frame in enumerate(clip.frames)])
    for state in BLIND_STATES:
        ticks, loop, steps = (poses() | states)[state]
        result[f"admiral/{state}_blind"] = Clip([BLIND.draw(pose) for pose in steps], ticks, loop)
    return result | _tumbles(ADMIRAL, "") | _tumbles(BLIND, "_blind") | {
        "admiral/retreat": once(5, [ADMIRAL.tumbled(ball, -45 * turn) for turn in range(9)]),
        "keg/lit": once(5, [_lit_keg(step, 42) for step in range(42)]),
        "keg/dud": looping(9, [layered(outlined(_keg().moved(0, -8)), _puffs(step, 1, -18, "65"))
                               for step in range(4)]),
        "keg/rolling": looping(2, [outlined(_keg(degrees).moved(0, -8))
                                   for degrees in range(0, 180, 30)]),
    }

"""Captain Starch: as straight as his creases until he is wet, and then as limp as a dishcloth."""
from dataclasses import replace

import numpy as np

from pixels.masks import rim
from pixels.palette import ramp, table

from .atlas import Clip, Clips, Frame, centred, looping, once
from .drawing import Stage, flipped, grids, layered, outlined, turned
from .effects import twinkle
from .puppet import Held, Pose, Puppet, swoosh

SHEET = "captain"
PARTS = grids("captain")
RAPIER = Frame(PARTS["rapier"], (2, 2))
COLLAR = centred(PARTS["collar"])
SODDEN = table("ij3>3i2", "87>l6", "ts>sr", "zy>yx")

DRY = Puppet(
    parts=PARTS,
    head=(-5, -34), face=(-1, -33), hat=(-10, -40), ties=(-9, -30), torso=(-7, -25),
    tail=(-12, -16),
    shoulders=((3.5, -22), (-3.5, -22)), hips=((1, -14), (-2, -14)),
    arm_length=10, leg_length=11.5, sleeve="13ij", boots="1234", arm_radius=1.25, leg_radius=1.5)
WET = replace(DRY, sleeve="123i", hat=(-10, -39), parts={
    name: part if name.startswith("face") else SODDEN[part] for name, part in PARTS.items()
} | {"hat": PARTS["hat_limp"]})

Step = Pose | tuple[Pose, Frame]
"""A pose, and perhaps an effect to draw over it."""


def _umbrella(spread: float) -> Frame:
    """Pivoted on its handle. It is furled at 0, open at 1 and inside out below 0."""
    stage = Stage()
    stage.put(stage.line((0, 2), (0, -30)) | stage.box(-2, 2, 2, 1), "E")
    half = 2 + 15 * abs(spread)
    if spread < 0:
        canopy = stage.polygon((-half, -36), (-half / 3, -32), (0, -37), (half / 2, -32),
                               (half, -35), (1, -22), (-1, -22))
    else:
        hem = -19 + 9 * (1 - spread)
        canopy = stage.oval(0, hem, half, hem + 28.5) & (stage.y < hem + 1)
        canopy &= ~((stage.y > hem - 1) & (abs(stage.x + 3) % 7 > 1) & (spread > 0.9))
    gore = np.floor(stage.x / np.maximum(stage.y + 36 if spread >= 0 else -stage.y - 16, 1) * 2.4
                    + 0.5) % 2
    shade = rim(canopy, -2, -1)
    stage.put(canopy, np.where(gore, ramp("ts", shade), ramp("87", shade)))
    return stage.frame("")


OPEN = _umbrella(1)


def _sword(degrees: float) -> Held:
    return Held(RAPIER, degrees)


AT_EASE = Pose((-2, 8), (-4, 6), ((-2, 0), (2, 0)), near_holds=Held(RAPIER, 153, behind=True))
EN_GARDE = Pose((8, 4), (-10, -4), ((-6, 0), (6, 0)), (0, 2), face="calm", near_holds=_sword(-20))
SALUTING = Pose((8, -1), (-3, 7), ((-1, 0), (2, 0)), near_holds=_sword(-90))
DRAWN_BACK = Pose((-5, 0), (8, -1), ((-9, 0), (6, 0)), (-4, 4), -3, face="fierce",
                  near_holds=_sword(0))
FLYING = Pose((11, -1), (-13, 1), ((-13, -8), (11, -7)), (1, 1), 6, (2, 1), "shout", "a",
              near_holds=_sword(0))
LANDED = Pose((10, 2), (-11, -2), ((-11, 0), (10, 0)), (2, 7), 4, (1, 0), "fierce", "b",
              near_holds=_sword(14))
CROUCHED = Pose((-5, 4), (5, 5), ((-5, 0), (5, 0)), (0, 8), 3, (1, 0), "fierce",
                near_holds=_sword(160))
TUCKED = Pose((2, -8), (-8, 0), ((-2, -8), (4, -9)), face="fierce", cloth="up",
              near_holds=_sword(-60))
STABBING = Pose((6, 7), (-7, -6), ((-5, -5), (3, -7)), face="shout", cloth="up",
                near_holds=_sword(90))
WINDING = Pose((3, 7), (-9, -5), ((-6, 0), (6, 0)), (-2, 2), -3, face="fierce",
               near_holds=_sword(45))
THROWN = replace(WINDING, far_hand=(10, 0), near_hand=(-6, 5), body=(2, 3), lean=4, cloth="a",
                 face="shout", near_holds=_sword(135))
DROOPING = Pose((1, 9), (3, 9), ((-3, 0), (3, 0)), (0, 3), 2, (1, 2), "woe", near_holds=_sword(27))
HANGING = Pose((5, 6), (-1, -9), ((-2, 0), (1, -2)), cloth="sway", near_holds=_sword(27))


def _streaks(*heights: int) -> Frame:
    stage = Stage()
    for number, y in enumerate(heights):
        stage.put(stage.box(-34 + number % 2 * 7, y, 18, 1), "8l"[number % 2])
    return stage.frame("")


def _hoop(turn: int) -> Frame:
    """The rings that his blade draws round him as he spins."""
    stage = Stage()
    for level, y in enumerate((-20, -38, -56)):
        ring = stage.oval(0, y, 26, 5) & ~stage.oval(0, y - 2, 23, 4)
        angle = np.arctan2((stage.y - y) * 5, stage.x) / (2 * np.pi)
        age = (angle + turn / 4 + level / 3) % 1
        stage.put(ring & (age > 0.35), ramp("kl88", (age - 0.35) * 6))
    return stage.frame("")


def _drips(step: int) -> Frame:
    stage = Stage()
    for number, (x, top) in enumerate(((-8, -27), (12, -27), (4, -14), (-6, -12))):
        y = top + (step * 4 + number * 5) % -top
        stage.put(stage.box(x, y, 1, 2), "f")
    stage.put(stage.oval(0, 0, 9 + step % 2, 1) & (abs(stage.x) > 4), "k")
    return stage.frame("")


def _vapour(age: float, reach: float) -> Frame:
    stage = Stage()
    for number, angle in enumerate(np.linspace(-np.pi, 0.2, 8)):
        far = (0.55 + age * 0.45) * reach
        puff = stage.oval(np.cos(angle) * far, -14 + np.sin(angle) * far - age * 4,
                          (1.1 - age) * (5 + number % 2 * 2))
        stage.put(puff, ramp("8l", rim(puff, -1, -2)))
    return stage.frame("")


def _glint(size: int, x: int, y: int) -> Frame:
    return twinkle(size, "z8").moved(x, y)


def _draw(step: Step, puppet: Puppet = DRY, is_shaded: bool = False) -> Frame:
    pose, *effects = step if isinstance(step, tuple) else (step,)
    assert isinstance(pose, Pose)
    if is_shaded:
        tilt = -20 if pose.cloth in ("a", "b") else 0
        pose = replace(pose, far_hand=(-9, -3), far_holds=Held(OPEN, tilt + 14, behind=True))
    return layered(puppet.draw(pose), *[effect for effect in effects if isinstance(effect, Frame)])


def _fencing() -> dict[str, tuple[bool, list[Step]]]:
    """All that he does on his feet, with his umbrella or without. Each says whether it loops."""
    low = replace(EN_GARDE, body=(0, 3), cloth="sway")
    coiled = Pose((-7, -3), (7, 2), ((-7, 0), (7, 0)), (0, 6), -2, face="fierce", looks_back=True,
                  near_holds=_sword(-160))
    spinning = Pose((11, -2), (-12, -2), ((0, 0), (5, -8)), (0, -1), face="fierce", cloth="a",
                    near_holds=_sword(0))
    raised = replace(DRAWN_BACK, near_hand=(-1, -9), body=(-2, 1), near_holds=_sword(-135))
    flicked = replace(EN_GARDE, near_hand=(9, 0), near_holds=_sword(-63), face="fierce")
    dusting = replace(AT_EASE, far_hand=(-5, -2), face="blink", nod=(0, -1))
    collared = replace(WINDING, near_hand=(-7, -5), near_holds=Held(COLLAR), far_hand=(8, 1))
    flung = replace(THROWN, near_hand=(11, 0), far_hand=(-8, 4), near_holds=None)
    return {
        "salute": (False, [
            AT_EASE, replace(AT_EASE, face="fierce"),
            (replace(SALUTING, near_hand=(9, 3), near_holds=_sword(20), cloth="sway"),
             swoosh((0, -18), (27, 20), 20, 100, 4)),
            replace(SALUTING, near_hand=(8, -4), body=(0, -1)), (SALUTING, _glint(4, 5, -45)),
            (SALUTING, _glint(2, 5, -45)), SALUTING, replace(SALUTING, face="blink"),
            replace(SALUTING, face="blink", lean=3, nod=(1, 2), body=(0, 1)), SALUTING,
            (replace(LANDED, body=(1, 4), near_holds=_sword(27)),
             swoosh((4, -22), (27, 24), -90, 35, 5)), low, EN_GARDE]),
        "guard": (True, [EN_GARDE, replace(EN_GARDE, legs=((-5, 0), (7, -1)), body=(0, 1),
                                           near_holds=_sword(-27)),
                         low, replace(low, legs=((-6, -1), (6, 0)), near_holds=_sword(-14))]),
        "hop": (False, [replace(TUCKED, face="blink", cloth=cloth, near_hand=(7, 0))
                        for cloth in ("rest", "a", "b", "up")]),
        "point": (False, [flicked, replace(DRAWN_BACK, body=(-2, 3), near_hand=(0, 1), lean=-1),
                          DRAWN_BACK, (DRAWN_BACK, _glint(2, 4, -18)),
                          (DRAWN_BACK, _glint(5, 7, -18)), (DRAWN_BACK, _glint(2, 7, -18)),
                          replace(DRAWN_BACK, body=(-5, 5), cloth="sway")]),
        "lunge": (False, [(replace(FLYING, cloth=cloth), _streaks(*heights)) for cloth, heights in
                          (("a", (-30, -22, -15)), ("b", (-27, -19, -12))) * 2] + [LANDED]),
        "coil": (False, [replace(flicked, near_holds=_sword(-110), near_hand=(2, -6)),
                         replace(coiled, body=(0, 3), looks_back=False), coiled,
                         (coiled, _glint(4, -30, -26)), replace(coiled, body=(0, 7), lean=-3),
                         replace(coiled, body=(-1, 8), lean=-4, cloth="sway")]),
        "sweep": (True, [(replace(spinning, looks_back=turn in (1, 2), cloth="ab"[turn % 2],
                                  near_hand=((11, -2), (2, -9), (-9, -2), (3, 4))[turn],
                                  near_holds=_sword((0, -80, 180, 20)[turn])), _hoop(turn))
                         for turn in range(4)]),
        "menace": (False, [flicked, replace(raised, near_holds=_sword(-110)), raised,
                           (raised, _glint(4, -23, -45)), replace(raised, lean=-4, body=(-3, 2))]),
        "riposte": (False, [(replace(LANDED, near_holds=_sword(45), face="shout"),
                             swoosh((4, -20), (28, 24), *sweep)) for sweep in
                            ((-100, 50, 8), (-20, 65, 4))]),
        "crouch": (False, [replace(CROUCHED, body=(0, 5)), CROUCHED]),
        "leap": (False, [replace(TUCKED, legs=((-3, 2), (-1, 1)), cloth="rest"),
                         replace(TUCKED, cloth="sway"), TUCKED,
                         (replace(TUCKED, near_holds=_sword(0)), _glint(4, 20, -30)), STABBING,
                         replace(STABBING, cloth="b")]),
        "plunge": (False, [(replace(CROUCHED, near_hand=(9, -4), near_holds=_sword(76), cloth="up"),
                            layered(*[side(swoosh((0, 0), (26, 30), -80, 0, width))
                                      for side in (flipped, outlined)]))
                           for width in (7, 3)]),
        "aim": (False, [replace(collared, near_hand=(4, -3), lean=0, body=(0, 1)), collared,
                        collared, (collared, _glint(3, -17, -28)), replace(collared, lean=-4)]),
        "throw": (False, [(flung, swoosh((2, -20), (17, 12), -140, 0, 3)), flung,
                          replace(flung, lean=2, cloth="sway", face="calm"), low]),
        "recover": (False, [LANDED, replace(LANDED, body=(3, 8), cloth="sway", face="blink"),
                            replace(LANDED, cloth="rest"),
                            replace(LANDED, cloth="rest", nod=(0, 0)),
                            replace(low, legs=((-9, 0), (8, 0)), body=(1, 5), near_holds=_sword(0)),
                            low]),
        "preen": (False, [(replace(dusting, body=(0, 2), cloth="up"), _vapour(0.1, 20)),
                          (dusting, _vapour(0.5, 20)),
                          (replace(dusting, far_hand=(1, -3)), _vapour(0.85, 20)),
                          (AT_EASE, _glint(4, 4, -24)), (flicked, _glint(2, 4, -24))]),
    }


def _sodden() -> dict[str, tuple[bool, list[Step]]]:
    gasping = Pose((-8, -3), (8, -4), ((-2, -1), (3, -1)), (0, -2), -2, face="shout", cloth="up",
                   near_holds=_sword(-120))
    wringing = replace(DROOPING, near_hand=(8, 5), far_hand=(3, 6), near_holds=None, face="fierce")
    struck = Pose((-7, -4), (8, -2), ((-3, 0), (8, -6)), (-2, 1), -6, (-1, 0), "hurt", "up",
                  near_holds=_sword(-150))
    steps = ((3, 0), (0, 0), (-3, 0), (0, -1))
    return {
        "drenched": (False, [gasping, replace(gasping, cloth="b", face="hurt"),
                             *[(replace(DROOPING, body=(0, sag), nod=(1, sag // 2), lean=sag // 2,
                                        near_holds=_sword(sag * 5)), _drips(sag))
                               for sag in (0, 2, 5, 3)]]),
        "limp": (True, [(replace(DROOPING, legs=(steps[step % 4], steps[step % 4 - 2]),
                                 body=(0, 3 + step % 2), near_hand=(-3, 9), near_holds=_sword(153),
                                 cloth="sway" if step % 4 > 1 else "rest"), _drips(step))
                        for step in range(8)]),
        "wring": (False, [(replace(wringing, lean=(step % 2 * 2 - 1) * (1 + step // 3),
                                   body=(0, 3 + step // 3), near_hand=(8, 3 + step % 2 * 3)),
                           layered(_drips(step), _vapour(0.9 - step / 30, 8 + step)))
                          for step in range(10)]),
        "hurt": (False, [struck, replace(struck, lean=-7, cloth="b"), replace(struck, lean=-4),
                         replace(CROUCHED, face="hurt", lean=-1), CROUCHED]),
    }


def _aloft() -> dict[str, tuple[bool, list[Step]]]:
    def hung(pose: Pose, degrees: float = 0) -> Pose:
        return replace(pose, far_hand=(-1, -9), far_holds=Held(OPEN, degrees, behind=True))

    collared = replace(HANGING, near_hand=(-8, -2), near_holds=Held(COLLAR), face="fierce", lean=-2)
    flung = replace(HANGING, near_hand=(10, 3), near_holds=None, face="shout", lean=3, cloth="a",
                    legs=((-7, -3), (-3, -4)))
    furled = replace(STABBING, far_hand=(-1, -9), far_holds=Held(_umbrella(0), 0, behind=True))
    return {
        "soar": (False, [hung(CROUCHED), *[(hung(replace(HANGING, cloth=cloth)),
                                            _vapour(age, 9).moved(0, 22))
                                           for cloth, age in (("rest", 0), ("sway", 0.3),
                                                              ("rest", 0.6), ("sway", 0.9))]]),
        "hover": (True, [hung(replace(HANGING, legs=((-2 + sway, 0), (1 + sway, -2)),
                                      body=(0, bob), cloth="sway" if sway < 0 else "rest"),
                              sway * 3)
                         for sway, bob in ((0, 0), (1, 0), (2, -1), (1, -1), (0, -1), (-1, 0),
                                           (-2, 1), (-1, 1))]),
        "aim_aloft": (False, [hung(replace(collared, near_hand=(4, -2))), hung(collared, -7),
                              (hung(collared, -7), _glint(3, -16, -27)), hung(collared, -10)]),
        "throw_aloft": (False,
                        [hung(flung, 10), hung(replace(flung, cloth="b"), 7), hung(HANGING)]),
        "swoop": (False, [*[hung(replace(HANGING, legs=((-9, -4), (-6, -6)), cloth=cloth, lean=2,
                                         face="fierce"), 20) for cloth in "abab"],
                          hung(STABBING)]),
        "dive": (False, [furled, replace(furled, cloth="b")]),
    }


def _rally() -> list[Step]:
    shaking = replace(DRAWN_BACK, near_hand=(-3, 8), far_hand=(2, 8), near_holds=_sword(160))
    blowing = replace(AT_EASE, far_hand=(5, -4), far_holds=Held(Frame(PARTS["whistle"], (1, 1))),
                      face="blink", lean=-2, nod=(0, -1))
    return [*[(replace(shaking, body=(step % 2, 3), lean=0), _vapour(step / 4, 24))
              for step in range(4)],
            replace(blowing, lean=0), *[blowing, replace(blowing, lean=-3, cloth="a")] * 2, AT_EASE,
            *[replace(AT_EASE, far_hand=(-9, -3), far_holds=Held(_umbrella(spread), tilt, True))
              for spread, tilt in ((0, -40), (0, 14), (0.5, 14), (1.1, 14), (1, 14), (1, 14))]]


def _defeat() -> list[Frame]:
    """His sword spins away and sticks in the floor. He sits down, and finds a handkerchief."""
    flung = Pose((-7, -5), (8, -5), ((-2, 0), (7, -5)), lean=-4, face="hurt", cloth="up")
    seated = Pose((-5, 8), (6, 7), ((10, 0), (12, 0)), (-2, 12), -1, (0, 1), "woe")
    falls = [flung, replace(flung, body=(-1, -3)), replace(flung, body=(-2, 0), cloth="b"),
             replace(flung, body=(-2, 7), legs=((7, -3), (10, -6))), replace(seated, body=(-2, 13)),
             replace(seated, body=(-2, 11)), *[seated] * 6]
    waves = [replace(seated, far_hand=(7 + step % 2, -7), face=("woe", "blink")[step % 5 == 4],
                     far_holds=Held(Frame(PARTS[f"kerchief{step % 3}"], (0, 4))))
             for step in range(30)]
    flight = [(-8 - 3 * step, round(-30 - 15 * step + 2.1 * step ** 2), 90 + 135 * (8 - step))
              for step in range(9)]
    stuck = outlined(turned(RAPIER, 90)).moved(-32, -19)
    swords = [outlined(turned(RAPIER, degrees)).moved(x, min(y, -19)) for x, y, degrees in flight]
    return [layered((swords + [stuck] * 40)[step], _draw((pose, _drips(step % 6)), WET))
            for step, pose in enumerate(falls + waves)]


def _clips(states: dict[str, tuple[bool, list[Step]]], puppet: Puppet = DRY,
           is_shaded: bool = False) -> Clips:
    """The game fits a clip that does not loop to the length of its stance."""
    return {f"captain/{state}{'_shaded' if is_shaded else ''}":
            Clip([_draw(step, puppet, is_shaded) for step in steps], 2 if state == "sweep" else 7,
                 loop) for state, (loop, steps) in states.items()}


def clips() -> Clips:
    inspecting = replace(AT_EASE, far_hand=(6, -3), nod=(0, -1))
    ball = replace(TUCKED, near_hand=(5, 5), far_hand=(4, 5), body=(0, 3), near_holds=None)
    wrecked = Pose((-8, -3), (3, -8), ((-5, -3), (6, -2)), face="hurt", cloth="up",
                   far_holds=Held(_umbrella(-0.7), 0, behind=True))
    seated = Pose((-6, 8), (8, 2), ((10, 0), (12, 0)), (-2, 12), face="hurt",
                  far_holds=Held(_umbrella(-0.7), 50, behind=True))
    spun = replace(EN_GARDE, near_hand=(-9, -4), far_hand=(9, -4), body=(0, -1), face="shout",
                   cloth="up", near_holds=_sword(-135))
    result = _clips(_fencing()) | _clips(_fencing(), is_shaded=True) | _clips(_sodden(), WET)
    return result | _clips(
        _aloft() | {
            "idle": (True, [*[AT_EASE] * 5, replace(AT_EASE, face="blink"), AT_EASE, AT_EASE,
                            *[inspecting] * 3, (inspecting, _glint(2, 11, -27)), inspecting]),
            "steam": (False, [(spun, _vapour(age, 30)) for age in (0, 0.2, 0.5, 0.8)]),
            "rally": (False, _rally()),
            "sprawl": (False, [replace(seated, body=(-2, 13), cloth="up"),
                               *[replace(seated, lean=lean) for lean in (0, 2, 0, -2, 0)],
                               replace(CROUCHED, face="hurt")]),
        }) | {
        "captain/vault": once(5, [DRY.draw(TUCKED),
                                  *[DRY.tumbled(ball, -45 * turn, 6) for turn in range(1, 8)],
                                  DRY.draw(replace(TUCKED, legs=((-3, 0), (3, -2))))]),
        "captain/tumble": once(5,
                               [DRY.tumbled(wrecked, degrees) for degrees in (-20, -45, -70, -45)]),
        "captain/down": once(7, _defeat()),
        "collar/fly": looping(2,
                              [outlined(turned(COLLAR, degrees)) for degrees in range(0, 360, 45)]),
    }

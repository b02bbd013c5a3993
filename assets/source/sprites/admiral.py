"""Admiral Drought: all hat, whiskers and waistcoat."""
from dataclasses import replace

from .atlas import Clips, Frame, once, posed
from .drawing import grids, layered, outlined, turned
from .puppet import Held, Pose, Puppet

SHEET = "admiral"
PARTS = grids("admiral")
BLUNDERBUSS = Frame(PARTS["blunderbuss"], (3, 4))
ADMIRAL = Puppet(
    parts=PARTS,
    head=(-6, -33), face=(0, -30), hat=(-12, -40), ties=(-11, -27),
    torso=(-8, -22), tail=(-14, -13),
    shoulders=((6, -18), (-6, -18)), hips=((3, -11), (-2, -11)),
    arm_length=9, leg_length=8.5, sleeve="1VWX", boots="2345", arm_radius=1.7, leg_radius=2.1)

PROUD = Pose((-1, 6), (5, 4), ((-4, 0), (4, 0)), far_holds=Held(BLUNDERBUSS, -63))
LAUGHING = replace(PROUD, near_hand=(6, 5), lean=-2, face="laugh", nod=(0, -1))
DAZED = Pose((-3, 8), (3, 8), ((-5, 0), (4, 0)), (0, 2), face="hurt", hatless=True)


def _walk() -> list[Pose]:
    steps = ((6, 0), (3, 0), (0, 0), (-3, 0), (-6, 0), (-5, -1), (0, -3), (6, -3))
    swing = (-5, -4, -1, 2, 3, 2, -1, -4)
    return [replace(PROUD, legs=(steps[step], steps[step - 4]), near_hand=(swing[step], 6),
                    body=(0, (0, 1, 0, -1)[step % 4]), lean=(0, 1, 0, -1)[step % 4],
                    cloth="sway" if step % 4 > 1 else "rest")
            for step in range(8)]


def _charge() -> list[Pose]:
    steps = ((7, -1), (1, 0), (-7, 0), (-9, -4), (-3, -4), (6, -4))
    return [Pose(((-8, 2), (-3, 6), (5, 5), (8, 3), (3, 6), (-6, 4))[step], (5, 3),
                 (steps[step], steps[step - 3]), (1, (0, 2, -1)[step % 3]), 4, (1, 2), "fierce",
                 "aba"[step % 3], far_holds=Held(BLUNDERBUSS, 0))
            for step in range(6)]


def _down() -> list[Frame]:
    flung = replace(DAZED, near_hand=(-7, -3), far_hand=(8, -3), body=(0, 0), cloth="up")
    flat = replace(DAZED, near_hand=(2, 8), far_hand=(1, 7), legs=((0, 0), (4, 0)), body=(0, 0),
                   face="blink")
    falls = ((flung, 0, 2), (flung, -20, 4), (flung, -50, 4), (flung, -90, 1), (flat, -90, -4),
             (flat, -90, -1), (flat, -90, -4))
    flights = ((-2, -42, 0), (-7, -47, -20), (-12, -46, -45), (-18, -39, -20), (-23, -28, 14),
               (-27, -16, -14), (-29, -6, 0))
    hat = Frame(PARTS["hat"], (13, 5))
    return [layered(ADMIRAL.tumbled(*fall), outlined(turned(hat, degrees)).moved(x, y))
            for fall, (x, y, degrees) in zip(falls, flights)]


def poses() -> dict[str, tuple[int, bool, list[Pose]]]:
    breath = replace(PROUD, body=(0, 1))
    listening = replace(PROUD, near_hand=(0, -8), lean=2, nod=(1, 0), face="blink", body=(0, 1))
    level = Pose((-5, 4), (7, 0), ((-6, 0), (5, 0)), (0, 1), 1, face="fierce",
                 far_holds=Held(BLUNDERBUSS, 0))
    kicked = replace(level, body=(-3, 0), lean=-3, face="blink", cloth="a", far_hand=(7, -3),
                     legs=((-6, 0), (5, -2)), far_holds=Held(BLUNDERBUSS, -27))
    struck = replace(kicked, face="hurt", cloth="up", near_hand=(-8, -3))
    reeling = ((-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1))
    return {
        "idle": (12, True, [PROUD, PROUD, breath, replace(breath, cloth="sway"),
                            replace(PROUD, face="blink"), PROUD, breath, breath]),
        "walk": (7, True, _walk()),
        "laugh": (6, True, [LAUGHING, replace(LAUGHING, body=(0, 1), nod=(0, 0), cloth="sway"),
                            replace(LAUGHING, lean=-3), replace(LAUGHING, body=(0, 1), lean=-1)]),
        "listen": (16, True, [listening, replace(listening, lean=3),
                              replace(listening, lean=3, face="wary"), listening]),
        "aim": (4, False, [replace(breath, far_holds=Held(BLUNDERBUSS, -76), face="wary"),
                           replace(level, far_hand=(6, 1), far_holds=Held(BLUNDERBUSS, -27)),
                           replace(level, body=(0, 2), cloth="sway"), level]),
        "shoot": (4, False, [replace(level, body=(-1, 1)), kicked,
                             replace(kicked, lean=-1, cloth="b"), replace(level, cloth="sway")]),
        "hurt": (5, True, [struck, replace(struck, lean=-4, cloth="b", near_hand=(-8, 0))]),
        "charge": (4, True, _charge()),
        "stunned": (7, True, [replace(DAZED, lean=lean, nod=(0, nod + 1))
                              for lean, nod in reeling]),
    }


def clips() -> Clips:
    return posed("admiral", ADMIRAL.draw, poses()) | {"admiral/down": once(5, _down())}

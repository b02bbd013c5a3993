"""Treasure, and the furniture of a level: checkpoints, the exit, springs and signs."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import rim
from pixels.palette import LIGHT, Picture, ramp
from pixels.picture import inked, mirrored

from .atlas import Clips, Frame, centred, looping, once, standing, still
from .drawing import Stage, bevel, grids, layered
from .effects import twinkle

SHEET = "things"
PARTS = grids("things")
FLUTTER = np.linspace(0, 2 * np.pi, 6, endpoint=False)
BOB = (0, 0, -1, -2, -2, -2, -1, 0)


def _glinting(picture: Picture, step: int) -> Picture:
    """With a slanting band of light `step` steps across it."""
    y, x = np.indices(picture.shape)
    return np.where(abs(x + y - step * 4 - 1) < 2, LIGHT[picture], picture)


def _floating(picture: Picture, ink: str) -> list[Frame]:
    return [standing(inked(_glinting(picture, step), ink)).moved(0, BOB[step % len(BOB)])
            for step in range(2 * len(BOB))]


def _coin() -> list[Frame]:
    turns = [PARTS[f"coin{step}"] for step in (0, 0, 1, 2, 3)]
    turns += [mirrored(PARTS["coin2"]), mirrored(PARTS["coin1"]), _glinting(PARTS["coin0"], 1)]
    return [standing(inked(picture, "B")).moved(0, -1) for picture in turns]


def _gem() -> list[Frame]:
    frames = _floating(PARTS["gem"], "1")
    for step, size in enumerate((1, 3, 2, 1), 3):
        frames[step] = layered(frames[step], twinkle(size, "Y8").moved(4, -12))
    return frames


def flag(width: int, height: int, phase: float, tones: str, emblem: bool = True) -> Picture:
    """A swallow-tailed flag that ripples more the farther it is from its pole, on the left."""
    cloth = Canvas(width, height + 4)
    notch = cloth.x > width - 4 + abs(cloth.y - 2 - (height - 1) / 2)
    field = cloth.box(0, 2, width, height) & ~notch
    cloth.put(field, ramp(tones, 1.5 + np.cos(cloth.x / 2.4 - phase) * 0.75))

    columns = np.arange(width)
    ripple = (np.sin(columns / 2.4 - phase) * np.minimum(columns / 11, 1.3)).round().astype(int)
    cloth.pixels = np.stack([np.roll(cloth.pixels[:, x], ripple[x]) for x in columns], axis=1)
    if emblem:
        # The skull rides the ripple whole: bent with the cloth, it stops being a skull.
        cloth.blit(PARTS["skull"], width // 2 - 5, 2 + (height - 7) // 2 + ripple[width // 2 - 2])
    return cloth.pixels


def _pole(stage: Stage, x: int, height: int) -> None:
    stage.put(stage.box(x, -height, 2, height - 1), ramp("EC", stage.x - x))
    ball = stage.oval(x + 0.5, -height - 0.5, 1.5)
    stage.put(ball, ramp("xyz", 1 + rim(ball, 1, 1) - rim(ball, -1, -1)))


def _checkpoint(hoist: int, banner: Picture) -> Frame:
    stage = Stage()
    stage.place(banner, 1, -hoist)
    _pole(stage, -1, 32)
    stage.place(PARTS["cairn"], -6, -5)
    return stage.frame()


def _furled(phase: float) -> Picture:
    """A pale pennant that hangs at the foot of the pole until the checkpoint is reached."""
    cloth = Canvas(9, 12)
    sway = np.sin(phase) * 1.2
    fold = cloth.polygon((0, 0), (3, 2), (6 + sway, 10), (3, 8), (1 + sway / 2, 11), (0, 7))
    cloth.put(fold, ramp("678", 1 + rim(fold, -1, 1) - (cloth.x == cloth.y // 3)))
    return cloth.pixels


def _exit(phase: float, lid: int = 0, is_open: bool = False) -> Frame:
    stage = Stage()
    stage.place(flag(19, 11, phase, "123"), -5, -42)
    _pole(stage, -7, 41)
    if is_open:
        stage.place(PARTS["chest_lid_open"], -12, -19 - lid, ink="0")
        stage.place(PARTS["hoard"], -10, -16)
    else:
        stage.place(PARTS["hoard"][3:], -10, -13)
        stage.place(PARTS["chest_lid"], -12, -17 - lid, ink="0" if lid else "")
    stage.place(PARTS["chest_body"], -12, -11)
    return stage.frame()


def _locked_exit() -> Frame:
    """Chained, with a bare pole."""
    stage = Stage()
    _pole(stage, -7, 41)
    stage.place(PARTS["chest_lid"], -12, -17)
    stage.place(PARTS["chest_body"], -12, -11)
    chains = stage.line((-12, -16), (11, -2), width=2) | stage.line((11, -16), (-12, -2), width=2)
    stage.cover(chains, ramp("57", stage.x // 2 % 2), ink="0")
    lock = stage.box(-4, -11, 8, 7) | (stage.oval(-0.5, -12, 3) & ~stage.oval(-0.5, -12, 1))
    stage.cover(lock, bevel(lock, "567"), ink="0")
    stage.put(stage.box(-1, -9, 2, 3), "0")
    return stage.frame()


def _exit_clips() -> Clips:
    waiting = [_exit(phase) for phase in np.tile(FLUTTER, 2)]
    for step, size in enumerate((1, 2, 3, 1)):
        waiting[step] = layered(waiting[step], twinkle(size, "z8").moved(8, -15))

    opening = [_exit(FLUTTER[step], lid) for step, lid in enumerate((1, 0, 3))]
    for step in range(9):
        glints = [twinkle(1 + (step + x) % 3, "z8").moved(x, -17 - step * rise // 2)
                  for x, rise in ((-9, 2), (1, 3), (9, 1))]
        opening.append(layered(_exit(FLUTTER[step - 3], step == 0, is_open=True), *glints))
    return {"exit/idle": looping(7, waiting), "exit/open": once(4, opening),
            "exit/locked": still(_locked_exit())}


def _spring(height: int) -> Frame:
    stage = Stage()
    turns = np.linspace(-4, 2 - height, 4).round()
    for lower, upper in zip(turns, turns[1:]):
        stage.put(stage.line((2, lower), (-3, upper)), "3")
    for y in turns[:-1]:
        stage.put(stage.box(-4, y, 8, 1), ramp("7865", (stage.x + 4) / 2))
    stage.place(PARTS["spring_foot"], -7, -3)
    stage.place(PARTS["spring_top"], -7, -height)
    return stage.frame()


def clips() -> Clips:
    hoists = (20, 23, 27, 31, 34, 33)
    return _exit_clips() | {
        "coin/idle": looping(6, _coin()),
        "gem/idle": looping(6, _gem()),
        "heart/idle": looping(6, _floating(PARTS["heart"], "A")),
        "powder/idle": looping(6, _floating(PARTS["powder"], "A")),
        "checkpoint/idle": looping(10, [_checkpoint(19, _furled(phase)) for phase in FLUTTER]),
        "checkpoint/raising": once(4, [
            _checkpoint(hoist, flag(min(10 + 2 * step, 17), 11, FLUTTER[step], "stt", step > 1))
            for step, hoist in enumerate(hoists)]),
        "checkpoint/active": looping(6, [_checkpoint(33, flag(17, 11, phase, "stt"))
                                         for phase in FLUTTER]),
        "spring/idle": still(_spring(12)),
        "spring/bounce": once(2, map(_spring, (7, 18, 21, 16, 9, 15, 10, 12))),
        "sign/idle": still(standing(inked(PARTS["sign"], "A")).moved(0, 1)),
        "waypoint/icon": still(centred(inked(PARTS["waypoint"]))),
    }

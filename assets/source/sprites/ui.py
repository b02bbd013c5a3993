"""The HUD, the menus and the chart's tokens. Every pivot is the top left, but the reticle's."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import Mask, rim, shrink
from pixels.palette import CLEAR, Picture, ramp, table
from pixels.picture import cropped, inked, solid

from .atlas import Clips, Frame, centred, looping, still
from .drawing import bevel, grids

SHEET = "ui"
PARTS = grids("ui")
SLICE_SIZE = 24
TOOL_SIZE = 16
ICONS = "gem shot bell clock skull eye eye_shut".split()
PAD_BUTTONS = {"a": "nop", "b": "stu", "x": "ijk", "y": "Dxy"}
PAD_SHAPES = "cross circle square triangle".split()
TOUCHES = "jump attack fire use sneak hook throw back tap".split()
DARK_BUTTON = "114"


def _emptied(picture: Picture) -> Picture:
    """The dark socket that an icon leaves behind."""
    shape = solid(np.pad(picture, 1, constant_values=CLEAR))
    return np.where(shape, ramp("31", shrink(shape)), CLEAR).astype(np.uint8)[1:-1, 1:-1]


def _slab(size: int = SLICE_SIZE) -> tuple[Canvas, Mask]:
    """A square with its corners cut, and room round it for an outline."""
    canvas = Canvas(size, size)
    return canvas, canvas.box(2, 1, size - 4, size - 2) | canvas.box(1, 2, size - 2, size - 4)


def _inset(canvas: Canvas, by: int) -> Mask:
    return canvas.box(by, by, canvas.width - 2 * by, canvas.height - 2 * by)


def _framed(wood: str, field: str, studs: str) -> Picture:
    canvas, slab = _slab()
    canvas.put(slab, bevel(slab, wood))
    canvas.put(_inset(canvas, 3), field[1])
    canvas.put(rim(_inset(canvas, 3), 0, 1) | rim(_inset(canvas, 3), 1, 0), field[0])
    for x in (1, SLICE_SIZE - 4):
        for y in (1, SLICE_SIZE - 4):
            canvas.put(canvas.box(x, y, 3, 3), ramp(studs, (canvas.x - x + canvas.y - y) * 0.8))
    canvas.outline()
    return canvas.pixels


def _button(edge: str, face: str) -> Picture:
    canvas, slab = _slab()
    canvas.put(slab, bevel(slab, edge))
    canvas.put(_inset(canvas, 2), ramp(face, 1 + (canvas.y < 4) - (canvas.y > SLICE_SIZE - 5)))
    for x in (3, SLICE_SIZE - 4):
        for y in (3, SLICE_SIZE - 4):
            canvas.put(canvas.box(x, y, 1, 1), edge[2])
    canvas.outline()
    return canvas.pixels


def _parchment() -> Picture:
    canvas, slab = _slab()
    for x, y in ((5, 1), (18, 22), (1, 17), (22, 5), (6, 22)):
        slab &= ~canvas.box(x, y, 1, 1)
    canvas.put(slab, ramp("EFG", shrink(slab) * 1 + shrink(slab, 3)))
    canvas.outline("B")
    return canvas.pixels


def _slate() -> Picture:
    canvas, slab = _slab()
    canvas.put(slab, bevel(slab, "334"))
    canvas.put(_inset(canvas, 2), "1")
    canvas.outline()
    return canvas.pixels


def _keycap() -> Picture:
    canvas, slab = _slab(12)
    canvas.put(slab, bevel(slab, "578"))
    canvas.put(rim(slab, 0, -2), ramp("65", rim(slab, 0, -1)))
    canvas.outline()
    return canvas.pixels


def _disc(size: int, tones: str, emblem: Picture | None = None) -> Picture:
    canvas = Canvas(size, size)
    disc = canvas.oval((size - 1) / 2, (size - 1) / 2, (size - 1) / 2)
    canvas.put(disc, bevel(disc, tones))
    if emblem is not None:
        emblem = cropped(emblem)
        canvas.blit(emblem, (size - emblem.shape[1]) // 2, (size - len(emblem) + 1) // 2)
    return canvas.pixels


def _medal(emblem: Picture | None) -> Picture:
    canvas = Canvas(13, 16)
    canvas.blit(PARTS["ribbon"], 2, 0)
    canvas.blit(_disc(13, "xyz", emblem), 0, 3)
    return canvas.pixels


def _tool(picture: Picture) -> Picture:
    canvas = Canvas(TOOL_SIZE, TOOL_SIZE)
    icon = inked(cropped(picture))
    canvas.blit(icon, (TOOL_SIZE - icon.shape[1]) // 2, (TOOL_SIZE - len(icon)) // 2)
    return canvas.pixels


def clips() -> Clips:
    things = grids("things")
    icons = {name: cropped(PARTS[name]) for name in ICONS}
    icons |= {"heart": things["heart"], "coin": things["coin0"]}
    icons |= {f"{name}_empty": _emptied(icons[name]) for name in ("heart", "gem", "shot")}
    icons |= {f"medal_{feat}": _medal(PARTS[f"medal_{feat}"])
              for feat in ("gems", "unseen", "time", "captain")}
    icons |= {f"pad_{letter}": _disc(11, tones, grids("font")[letter.upper()])
              for letter, tones in PAD_BUTTONS.items()}
    icons |= {f"pad_plain_{letter}": _disc(11, DARK_BUTTON, grids("font")[letter.upper()])
              for letter in PAD_BUTTONS}
    icons |= {f"pad_{shape}": _disc(11, DARK_BUTTON, PARTS[f"pad_{shape}"]) for shape in PAD_SHAPES}
    icons |= {f"pad_touch_{name}": PARTS[f"touch_{name}"] for name in TOUCHES}
    icons |= {
        "medal_empty": _emptied(_medal(None)),
        "spot": _disc(11, "stu", PARTS["cross"]),
        "spot_done": _disc(11, "xyz", table("8>B")[PARTS["tick"]]),
        "spot_locked": _disc(11, "HIJ", _disc(3, "HHH")),
    }
    pictures = {name: inked(picture) for name, picture in icons.items()} | {
        "panel": _framed("CDF", "AB", "zyxD"),
        "button": _button("BDE", "BCC"),
        "button_hot": _button("xyz", "rss"),
        "parchment": _parchment(),
        "slate": _slate(),
        "keycap": _keycap(),
    }
    ship = inked(PARTS["ship"])
    rocking = [np.pad(ship, ((dip, 1 - dip), (0, 0)), constant_values=CLEAR) for dip in (0, 1)]
    tools = {f"tool/{name}": still(Frame(_tool(picture)))
             for name, picture in grids("tools").items()}
    return tools | {f"ui/{name}": still(Frame(picture)) for name, picture in pictures.items()} | {
        "ui/reticle": still(centred(inked(PARTS["reticle"]))),
        "ui/ship": looping(30, map(Frame, rocking)),
    }

"""The logo and the application's icon."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, grow, move, rim, rounded
from pixels.palette import LIGHT, Picture, ramp
from pixels.picture import cropped, inked
from sprites.drawing import doubled
from sprites.hero import HERO
from sprites.puppet import Pose
from terrain.skies import cloud

ICON_SIZES = {16: 16, 32: 32, 48: 24, 64: 32, 128: 32, 256: 32}
"""Each file's size, and the size at which it is drawn before being enlarged."""

Stroke = tuple[Point, Point, Point]
"""A curve's start, pull and end, with y running from the letter's top (0) to its foot (44)."""

LETTER_S: list[Stroke] = [((36, 6), (34, -6), (19, -6)), ((19, -6), (4, -6), (4, 7)),
                          ((4, 7), (4, 16), (20, 21)), ((20, 21), (38, 26), (38, 37)),
                          ((38, 37), (38, 51), (20, 51)), ((20, 51), (4, 51), (1, 37))]
LETTER_Q: list[Stroke] = [((17, 0), (1, 0), (1, 22)), ((1, 22), (1, 44), (17, 44)),
                          ((17, 44), (33, 44), (33, 22)), ((33, 22), (33, 0), (17, 0)),
                          ((18, 33), (26, 56), (44, 53))]
LETTER_U: list[Stroke] = [((3, 0), (3, 14), (3, 28)), ((3, 28), (3, 44), (16, 44)),
                          ((16, 44), (29, 44), (29, 28)), ((29, 28), (29, 14), (29, 0)),
                          ((0, 0), (3, 0), (6, 0)), ((26, 0), (29, 0), (32, 0))]
LETTER_A: list[Stroke] = [((2, 44), (8, 20), (16, 0)), ((16, 0), (24, 20), (31, 44)),
                          ((8, 30), (16, 30), (25, 30)), ((-1, 44), (2, 44), (5, 44)),
                          ((28, 44), (31, 44), (34, 44)), ((11, 0), (13, 0), (16, 0))]
LETTER_L: list[Stroke] = [((3, 0), (3, 22), (3, 44)), ((0, 0), (3, 0), (6, 0)),
                          ((0, 44), (12, 44), (21, 44)), ((21, 44), (23, 41), (23, 37))]
WORD = ((LETTER_S, 34), (LETTER_Q, 89), (LETTER_U, 138), (LETTER_A, 183), (LETTER_L, 234),
        (LETTER_L, 275))
WORD_TOP = 42
SLANT = 0.12


def _word(canvas: Canvas) -> Mask:
    """Written with a broad nib, so that uprights are thick and crossbars thin."""
    word = canvas.blank().solid()
    for strokes, left in WORD:
        for stroke in strokes:
            for x, y in curve(*stroke, count=40):
                word |= canvas.oval(left + x + (22 - y) * SLANT, WORD_TOP + y, 5.5, 3.2)
    return word


def _cutlass(canvas: Canvas, y: int) -> None:
    """Lying under the word, with its point to the right."""
    back = curve((84, y - 3), (230, y + 5), (318, y - 14), 40)
    blade = canvas.polygon(*back, *curve((318, y - 14), (306, y + 4), (276, y + 7)),
                           *curve((276, y + 7), (190, y + 12), (84, y + 4), 30))
    guard = canvas.line((82, y - 7), (82, y + 8), width=4)
    guard |= canvas.line(*curve((82, y + 8), (64, y + 18), (52, y + 3)), width=3)
    guard |= canvas.oval(51, y, 4)
    grip = canvas.box(54, y - 3, 27, 6)
    canvas.put(grow(blade | guard | grip, 2), "0")
    canvas.put(blade, ramp("5678", 1 + rim(blade, 0, -6) + rim(blade, 0, -3) - rim(blade, 0, 1)))
    canvas.swap(blade & ((canvas.x + canvas.y) % 90 < 9), LIGHT)
    canvas.put(grip, ramp("rst", ((canvas.x + canvas.y) % 4 > 0) * (1 + (canvas.y < y))))
    canvas.put(guard, ramp("xyz", 1 + rim(guard, 1, 1) - rim(guard, -1, -1)))


def logo() -> Picture:
    canvas = Canvas(336, 126)
    for x, y, width, height in ((96, 66, 130, 44), (246, 68, 130, 42), (168, 70, 190, 60)):
        canvas.stand(cloud(width, height, "234", x), x, y)
    canvas.put(~rounded(canvas.solid(), 4), ".")
    canvas.outline()
    bolt = canvas.polygon((258, 4), (246, 22), (253, 22), (245, 38), (266, 17), (258, 17), (269, 4))
    canvas.put(grow(bolt), "0")
    canvas.put(bolt, ramp("z8", rim(bolt, 2, 0)))
    for index, x in enumerate(range(30, 316, 9)):
        y = 68 + index * 7 % 22
        canvas.put(canvas.line((x, y), (x - 2, y + 8)), "lk"[index % 2])
    _cutlass(canvas, 106)

    word = _word(canvas)
    side = np.any([move(word, step // 3, step) for step in range(6)], axis=0)
    canvas.put(grow(side, 2), "0")
    canvas.put(side, ramp("rs", move(word, 0, 2)))

    # The letters are filling with the water that the hero has won back.
    depth = canvas.y - WORD_TOP - 29 + np.sin(canvas.x / 5.5) * 1.8
    canvas.put(word, ramp("zyyx", (canvas.y - WORD_TOP + 3 + canvas.y % 2 * 2) / 9.5))
    canvas.put(word & (depth > 0), ramp("8feeeeddddddddc", depth / 1.4))
    canvas.put(rim(word, -2, -1), ramp("xc", depth > 0))
    canvas.put(rim(word, 1, 1), ramp("8f", depth > 0))
    return cropped(canvas.pixels)


def icon(size: int) -> Picture:
    """The hero's face. The smallest has no room for a background."""
    canvas = Canvas(size, size)
    portrait = cropped(HERO.portrait(Pose()).picture)
    if size < 24:
        canvas.blit(inked(portrait[:, -14:]), 0, 1)
        return canvas.pixels

    tile = rounded(canvas.box(1, 1, size - 2, size - 2), 2)
    swell = canvas.y + np.sin(canvas.x / 2) - size * 0.7
    canvas.put(tile, ramp("jkkl", canvas.y / size * 5))
    canvas.put(tile & (swell > 0), ramp("fddc", swell / 1.5))
    figure = canvas.blank()
    if size < 32:
        figure.blit(HERO.draw(Pose()).picture, 1, 3)
    else:
        figure.blit(inked(doubled(HERO.parts["torso"])), 4, 26)
        figure.blit(inked(doubled(portrait)), -9, 3)
    canvas.put(tile & figure.solid(), figure.pixels)
    canvas.outline()
    return canvas.pixels

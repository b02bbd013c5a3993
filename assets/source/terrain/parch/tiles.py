"""Parch's own roofs and back walls."""
import numpy as np

from pixels.masks import move, rim, shrink
from pixels.palette import CLEAR, Picture, ramp

from ..forms import cells, scatter
from ..masonry import bond
from ..pieces import CELL, Strip
from ..themes import Theme


def terracotta(theme: Theme, strip: Strip) -> Picture:
    """Barrel tiles under a ridge of white mortar. Six tones."""
    column, rib = np.divmod(strip.world_x, 6)
    course, row = np.divmod(strip.world_y + column % 2, 8)
    number = scatter(column + 2, course % 2 + 3)
    steps = np.array([2, 3, 3, 2, 2, 1])[rib] + ((number % 3 == 0) & (rib < 3) & (row > 1))
    steps -= (row == 0) | (row == 1) & (rib % 4 == 0)

    body = strip.body & ~(rim(strip.body, 0, -1) & (rib % 5 == 0))
    ridge = np.array([0, 5, 4, 3, 0, 1])[strip.under.clip(0, 5)]
    ridge -= 2 * ((strip.world_x % 12 == 11) & (ridge > 1))
    steps[strip.under < 6] = ridge[strip.under < 6]
    steps[~shrink(body)] = 0
    return np.where(body, ramp(theme.roof, steps), CLEAR).astype(np.uint8)


def whitewash(theme: Theme, strip: Strip) -> Picture:
    """Plaster, with a shaded flank on the right and the ends of beams under its parapet."""
    x, y, under, body = strip.world_x, strip.world_y, strip.under, strip.body
    sheet = cells(6, 3)
    bricks = bond(sheet, 8, 4)
    thin = bricks.whole(sheet.oval(26, 30, 6, 3) | sheet.oval(73, 10, 4, 1)) & ~bricks.joints()
    picture = ramp(theme.wall, 4 - thin[y, x])

    beam_shadow = ((x - (under - 8) * 2 // 5) % CELL - 5) // 3 == 0
    picture[beam_shadow & (under > 8) & (under < CELL)] = ord("N")
    beam_end = (abs(x % CELL - 6) < 2) & (abs(under - 9) < 2)
    picture[beam_end] = ramp("EK", under > 8)[beam_end]
    picture[under < 6] = ramp("K8LMNN", under)[under < 6]
    flank = ~move(body, -7, 0)
    picture[flank] = ramp("NOP", 1 - (under < 3) + (abs(under - 4.5) < 1))[flank]
    picture[rim(body, 1, 0) | rim(body, 0, -1)] = ord("K")
    picture[~body] = CLEAR
    return picture

"""The backdrop inside the Bank of Water: storey upon storey of bottled rain."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import grow, rim, shrink
from pixels.palette import Picture, ramp, table

from ..forms import arch, polar, roundness, scatter, sunburst
from ..layers import Layer, Vista
from ..masonry import blocks, voussoirs

BAY, STOREY = 160, 300


def draw() -> Vista:
    return Vista(top="6", bottom="6", layers=[
        Layer("wall", [_wall()], (0.1, 0.1), repeat_y=True),
        Layer("columns", [_columns()], (0.26, 0.26), repeat_y=True)])


def _wall() -> Picture:
    """Windows and racks by turns, under a gallery."""
    hall = Canvas(4 * BAY, STOREY)
    blocks(hall, hall.y >= 0, "5666", (32, 15))
    for bay in range(4):
        x = bay * BAY + 36
        opening = arch(hall, x, 62, 88, 176)
        hall.put(grow(opening, 7), ramp("67", hall.y % 15 > 0))
        voussoirs(hall, hall.y >= 0, x + 43.5, 106, 56, "677", 15)
        hall.put(grow(opening), "F")
        (_rack if bay % 2 else _window)(hall, x)
        hall.put(hall.box(x - 10, 238, 108, 6), ramp("877655", hall.y - 238))
        hall.put(hall.oval(x + 123.5, 70, 12) | hall.oval(x - 36.5, 70, 12), "5")
        hall.put(sunburst(hall, x + 123.5, 70, 11) | sunburst(hall, x - 36.5, 70, 11), "F")

    balusters = (abs(hall.x % 10 - 4.5) < 2 + (hall.y % 11 > 6)) & (hall.y < 22)
    hall.put(hall.y < 36, ramp("56", balusters))
    for top, tones in ((0, "8776"), (22, "8777FE7655")):
        hall.put((hall.y >= top) & (hall.y < top + len(tones)), ramp(tones, hall.y - top))
    hall.put((hall.y // 4 == 8) & (hall.x % 8 < 4), "7")
    for bay in (0, 2):
        along = (hall.x - (hall.y - 100) * 0.55 - bay * BAY - 36) % hall.width
        shaft = (along < 96) & (along % 32 < 26) & (hall.y > 108)
        hall.swap(shaft & (hall.y + hall.noise(3, 300, 1) * 40 < 300), table("456>567"))
    return hall.pixels


def _window(hall: Canvas, x: int) -> None:
    glass = arch(hall, x, 62, 88, 176)
    distance, bearing = polar(hall, x + 43.5, 106)
    fan = (abs(np.sin(bearing * 16 * np.pi)) * distance < 8) | (abs(distance - 18) < 1)
    bars = np.where(hall.y < 106, fan, ((hall.x - x + 1) % 22 < 2) | ((hall.y - 106) % 33 < 2))
    hall.put(glass, ramp("vgh8", (hall.y - 50 + hall.noise(30, 2, 1) * 14) / 48))
    hall.put(glass & (bars | ~shrink(glass, 2)), "6")
    hall.put(glass & (distance < 17) & (hall.y < 106), "G")


def _rack(hall: Canvas, x: int) -> None:
    niche = arch(hall, x, 62, 88, 176)
    hall.put(niche, ramp("45", ~rim(niche, 6, 9)))
    (place, along), (shelf, down) = np.divmod(hall.x - x - 4, 10), np.divmod(hall.y - 62, 22)
    number = scatter(place + 1, shelf + x)
    neck = 5 + number % 3 * 2
    flask = (abs(along - 4) < np.where(down > neck + 3, 4, 2)) & (down > neck) & (number % 7 > 0)
    hall.put(flask & shrink(niche, 4), ramp("6+v", (down > neck + 6) * (1 + (along == 2))))
    hall.put(niche & (down >= 20), ramp("M6", down - 20))


def _columns() -> Picture:
    hall = Canvas(3 * BAY, 120)
    shaft = hall.box(6, 0, 44, hall.height)
    hall.put(shaft, ramp("34556", roundness(shaft) + ((hall.x - 6) % 6 > 0)))
    collar = hall.box(3, 50, 50, 7)
    hall.put(collar, ramp("JKEF", roundness(collar) - rim(collar, 0, -2)))
    return np.vstack([hall.pixels, *[hall.pixels[:40]] * 7])

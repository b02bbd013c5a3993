"""The cove's backdrop: noon, heaped clouds, far islands and a brig at anchor."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.palette import Picture, ramp, table
from pixels.picture import solid

from ..layers import VIEW_WIDTH, Layer, Vista, flock
from ..scraps import SCRAPS
from ..seas import calm
from ..ships import BRIG_WATERLINE, brig
from ..skies import bands, cloud, island

HORIZON = 208
WIDE = 2 * VIEW_WIDTH
GULLS = ((150, 90), (392, 78), (410, 66), (760, 84))
RISE = 0.06
"""Every layer's vertical parallax: they must move together, or the horizon would open."""
SEA_FRAMES = 6


def draw() -> Vista:
    sky = Canvas(VIEW_WIDTH, HORIZON)
    return Vista(top="j", bottom="d", layers=[
        Layer("sky", [bands(sky, "jkkll", -10, HORIZON + 40)], (0.01, RISE)),
        Layer("clouds", [_clouds()], (0.03, RISE), drift=-1.5),
        Layer("sea", [_sea(frame) for frame in range(SEA_FRAMES)], (0.2, RISE), ticks=14),
        Layer("islands", [_islands()], (0.07, RISE)),
        Layer("gulls", flock("gull", GULLS), (0.12, RISE), drift=9, ticks=11),
        Layer("ship", [_anchorage()], (0.24, RISE))])


def _clouds() -> Picture:
    sky = Canvas(WIDE, HORIZON)
    for x, width, height in ((130, 150, 44), (470, 150, 36), (601, 150, 50), (790, 170, 40),
                             (1130, 160, 46)):
        sky.stand(cloud(width, height, "l77", x), x, HORIZON + 2)
    for x, y, width, height, seed in (
            (300, 202, 270, 134, 12), (950, 206, 190, 88, 7), (605, 94, 80, 26, 605),
            (196, 74, 84, 26, 196), (425, 42, 52, 15, 425), (800, 60, 64, 19, 31),
            (1120, 104, 96, 28, 44), (1010, 44, 48, 14, 9)):
        sky.stand(cloud(width, height, "l78", seed), x, y)
    return sky.pixels


def _islands() -> Picture:
    land = Canvas(WIDE, HORIZON + 2)
    for x, reach, height in ((170, 40, 30), (600, 60, 30), (392, 40, 15), (830, 70, 24),
                             (1100, 50, 34)):
        island(land, x, HORIZON, reach, height, "kkkk")
    for x, reach, height in ((250, 40, 44), (218, 22, 20), (900, 30, 26), (940, 18, 36)):
        island(land, x, HORIZON + 1, reach, height, "56de")

    # The Admiral's fort, where the story leads.
    battlements = land.box(240, 155, 9, 3) & ((land.x % 3 < 2) | (land.y > 155))
    land.put(land.box(241, 157, 7, 12) | land.box(248, 163, 9, 7) | battlements,
             ramp("65", land.x > 243))
    land.put(land.box(244, 160, 1, 3) | land.box(244, 149, 1, 6), "4")
    land.put(land.box(245, 149, 4, 2), "u")

    for x, reach in ((244, 50), (916, 48)):
        land.put(land.oval(x, HORIZON - 1, reach, 1), "G")
        land.put(land.box(x - reach, HORIZON + 1, 2 * reach + 16, 1) & (land.noise(5, 1) > 0.3),
                 "f")
    return land.pixels


def _sea(frame: int) -> Picture:
    sea = calm(frame / SEA_FRAMES, HORIZON, "jddddeeedd", "jde>kef", "jde>dcd", "jdek>8f88")
    for index, (x, y) in enumerate(((206, 226), (238, 218), (222, 250), (274, 228))):
        if (frame + index * 2) % SEA_FRAMES < 3:
            sea.blit(SCRAPS["glint"], x, y)
    return sea.pixels


def _anchorage() -> Picture:
    """The brig, hazed so that nobody tries to jump aboard, and staging stands out before it."""
    waterline = 236
    bay = Canvas(3 * VIEW_WIDTH, waterline + 28)
    ship = bay.blank()
    ship.blit(table("ABCDEHIJ>445JK566", "KFG>677")[brig()], 360, waterline - BRIG_WATERLINE)

    rows = np.clip(2 * waterline - bay.y, 0, bay.height - 1)
    columns = np.clip(bay.x + (np.sin(bay.y * 1.3) * 3).astype(int), 0, bay.width - 1)
    fading = bay.noise(16, 1, 2) > (bay.y - waterline - 2) / 24
    bay.put(solid(ship.pixels)[rows, columns] & (bay.y > waterline) & fading, "c")
    bay.blit(ship.pixels)
    bay.put(bay.line(*curve((416, 208), (410, 228), (398, 238))), "4")
    foam = bay.box(426, waterline - 1, 136, 3) & (bay.noise(7, 1, 5) > 0.42)
    bay.put(foam | bay.box(394, 238, 9, 1), "f")
    return bay.pixels

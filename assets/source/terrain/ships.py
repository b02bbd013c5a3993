"""Ships and their parts."""
import numpy as np

from pixels.canvas import Canvas, curve
from pixels.masks import grow, move, rim
from pixels.palette import DARK, Picture, ramp, table

from .carpentry import beam, rope
from .scraps import SCRAPS

BRIG_WATERLINE = 164
SPAR = "BCCDE"


def sail(canvas: Canvas, x: int, top: int, reach: int, drop: int, torn: bool = False) -> None:
    """A square sail under its yard, bellied to the left."""
    down = (canvas.y - top) / drop
    across = (canvas.x - x + 6 * np.sin(down * 3)) / (reach + 5 * down.clip(0, 1))
    foot = 1 - 0.17 * (1 - across ** 2)
    if torn:
        foot -= canvas.noise(4, 200, x) ** 2 * 0.5
    cloth = (abs(across) <= 1) & (down > 0) & (down < foot)
    if torn:
        cloth &= ~canvas.polygon((x + 4, top + 12), (x + 9, top + 17), (x + 3, top + 24))

    belly = (across + 0.45) ** 2 * 1.05 + (down - 0.4) ** 2 * 3.2
    seams = (across * 3 + 9) % 1 < 0.13
    canvas.put(grow(cloth), "J")
    canvas.put(cloth, ramp("KFG8", 3.9 - belly - seams * 0.7))
    beam(canvas, (x - reach - 3, top), (x + reach + 3, top), width=2, tones=SPAR)


def jolly_roger(canvas: Canvas, x: int, y: int, time: float = 0) -> None:
    """Flying to the left of x, y."""
    flag = canvas.blank()
    flag.put(flag.box(x - 27, y, 26, 15) & ~flag.box(x - 27, y + 6, 4, 3), "2")
    turn = (flag.x - x) / 4.5 + 2 * np.pi * time
    ripple = np.round(np.sin(turn) * np.clip((x - flag.x) / 10, 0, 1.4)).astype(int)
    flag.pixels = flag.pixels[(flag.y - ripple).clip(0, flag.height - 1), flag.x]
    flag.swap(np.cos(turn) > 0.3, table("2>3"))
    flag.blit(table("1>2")[SCRAPS["skull"]], x - 19, y + 3 + ripple[0, x - 14] // 2)
    canvas.blit(flag.pixels)


def brig() -> Picture:
    """A two-master, bow to the left."""
    ship = Canvas(224, BRIG_WATERLINE + 2)
    for (ax, ay), (bx, by) in (((6, 112), (96, 32)), ((30, 123), (96, 68)), ((96, 36), (152, 22)),
                               ((152, 14), (214, 106)), ((96, 72), (152, 102))):
        ship.put(ship.line(*curve((ax, ay), ((ax + bx) / 2, (ay + by) / 2 + 6), (bx, by), 4)), "4")

    jib = ship.polygon(*curve((16, 108), (54, 82), (84, 47)), *curve((84, 47), (64, 84), (70, 116)),
                       *curve((70, 116), (46, 104), (16, 108)))
    seams = (ship.x + ship.y // 2) % 11 == 0
    ship.put(grow(jib), "K")
    ship.put(jib, ramp("KG8", 1 + move(jib, -9, -4) - rim(jib, -2, -2) - seams))
    beam(ship, (58, 135), (6, 112), width=3, tones=SPAR)

    _rig_mast(ship, 96, 26)
    _rig_mast(ship, 152, 4)
    jolly_roger(ship, 151, 3)
    ship.put(ship.polygon((93, 26), (84, 26), (72, 31), (84, 30), (93, 31)), "t")
    _brig_hull(ship)
    return ship.pixels


def _rig_mast(ship: Canvas, x: int, top: int) -> None:
    beam(ship, (x, 144), (x, top), width=3, tones=SPAR)
    hounds = (x + 3, top + 70)
    ship.put(ship.polygon(hounds, (x + 8, 140), (x + 24, 140)) & (ship.y % 5 == 0), "I")
    for spread in (8, 16, 24):
        ship.put(ship.line(hounds, (x + spread, 140)), "H")

    sail(ship, x, top + 24, 19, 38)
    beam(ship, (x - 28, top + 65), (x + 28, top + 65), width=2, tones=SPAR)
    for offset in range(-21, 22, 14):
        swag = ship.oval(x + offset, top + 68, 7, 4) & (ship.y > top + 66)
        ship.put(swag, ramp("JKG8", 3 - rim(swag, -2, -3) - rim(swag, -1, -2) - rim(swag, 0, -1)))
    beam(ship, (x - 5, top + 17), (x + 5, top + 17), width=4, tones=SPAR)


def _brig_hull(ship: Canvas) -> None:
    """Every stripe follows one curve, the sheer."""
    along = ship.x - 48
    sheer = ship.y - 142 + np.round(((along - 80) / 80) ** 2 * 10).astype(int)
    hull = ship.polygon(*curve((44, 124), (50, 156), (72, 164)), (196, 164), (208, 142),
                        (214, 130), (216, 102), (148, 102))
    hull &= sheer >= np.select([along > 134, along > 116, along < 26], [-20, -10, -5], 0)

    butts = (along + sheer // 4 * 11) % 29 == 0
    sunlit = (sheer % 4 == 0) & (along < 60)
    ship.put(hull, ramp("BCDE", 2.5 - (sheer % 4 == 3) - (sheer > 15) - butts + sunlit))
    ship.put(hull & (sheer < 1), ramp("rs", sheer % 4 != 3))
    for stripe, colour in ((1, "y"), (2, "x"), (3, "B"), (13, "E"), (14, "B")):
        ship.put(hull & (sheer == stripe), colour)
    ship.put(rim(hull, 0, 2), ramp("xy", rim(hull, 0, 1)))
    ship.swap(rim(hull, -5, -3), DARK)
    ship.put(grow(hull) & ~hull, "B")

    for x in range(78, 188, 20):
        ship.blit(SCRAPS["gunport"], x, 147 - round(((x - 128) / 80) ** 2 * 10))
    for x in (187, 195, 203):
        ship.put(grow(ship.box(x, 121, 4, 7)), "x")
        ship.put(ship.box(x, 121, 4, 7), ramp("l3", ship.y + ship.x - x > 123))
    rail = move(rim(hull, 0, 1), 0, -5) | move(hull, 0, -5) & ~hull & (along % 4 == 0)
    ship.put(rail & (along > 26) & (along < 117), "C")
    ship.stand(table("1234>BBCD")[SCRAPS["lamp"]], 213, 113)


def mast(height: int) -> Picture:
    """A bare mast with a rope-bound middle."""
    spar = Canvas(16, height)
    beam(spar, (8, 2), (8, height + 4), width=7)
    for y in range(20, height - 8, 40):
        for turn in (0, 2, 4):
            rope(spar, (4, y + turn + 1), (12, y + turn))
    return spar.pixels


def loose_sail(torn: bool) -> Picture:
    cloth = Canvas(80, 64)
    sail(cloth, 40, 3, 30, 58, torn)
    return cloth.pixels


def flagstaff(time: float) -> Picture:
    staff = Canvas(48, 48)
    beam(staff, (40, 2), (40, 50), width=2)
    jolly_roger(staff, 39, 4, time)
    return staff.pixels


def wreck() -> Picture:
    """A beached bow, its planks sprung and its ribs bare. Hazed, since it is only scenery."""
    beach = Canvas(144, 80)
    for index, x in enumerate(range(70, 136, 12)):
        tip = (x + 7, 22 + index * 6 + index % 2 * 7)
        beam(beach, *curve((x - 6, 84), (x + 9, 62), tip, 6), width=3, tones="HHIJK")
    beam(beach, (60, 44), (76, 2), width=5, tones="HHIJK")
    beam(beach, (30, 34), (2, 12), width=3, tones="HHIJK")

    sheer = beach.y - 38 + np.round((beach.x - 110) ** 2 / 520).astype(int)
    strake = sheer // 5
    hull = beach.polygon(*curve((16, 18), (20, 66), (48, 80)), (143, 80), (143, 18))
    hull &= (sheer >= 0) & (beach.x < 68 + strake * 7 + strake * 37 % 17)
    butts = (beach.x + strake * 11) % 31 == 0
    steps = 2 - (sheer % 5 == 4) - butts + ((sheer % 5 == 0) & (beach.x < 60)) - (strake > 5)
    beach.put(grow(hull), "H")
    beach.put(hull, ramp("HIJK", steps))
    beach.put(hull & (strake == 1), ramp("Hr", sheer % 5 < 4))
    for x, y in ((40, 44), (62, 50)):
        beach.put(beach.oval(x, y, 4), "K")
        beach.put(beach.oval(x, y, 3), "A")
    beach.put(hull & (beach.y > 82 - beach.noise(3, 40, 1) * 16), ramp("mn", beach.x % 3 == 0))
    return beach.pixels


def anchor() -> Picture:
    iron = Canvas(32, 32)
    shape = iron.line((19, 7), (14, 30), width=3) | iron.line((12, 10), (25, 13), width=2)
    shape |= iron.line(*curve((4, 21), (11, 38), (26, 26)), width=3)
    shape |= iron.polygon((2, 24), (3, 17), (8, 22)) | iron.oval(20, 4, 3) & ~iron.oval(20, 4, 1)
    iron.put(shape, ramp("345", 1 + rim(shape, 1, 1) - rim(shape, -1, -1)))
    iron.swap(iron.noise(5, 5, 2) > 0.68, table("345>BCD"))
    iron.outline("2")
    return iron.pixels


def porthole() -> Picture:
    port = Canvas(16, 16)
    port.put(port.oval(7.5, 7.5, 6.5), "A")
    port.put(port.oval(7.5, 7.5, 5.5), ramp("DC", port.x + port.y > 14))
    port.put(port.oval(7.5, 7.5, 3.5), ramp("3543", (port.x + port.y - 9) / 2.5))
    return port.pixels

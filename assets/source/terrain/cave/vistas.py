"""The caves' other chambers. Each is lightest far away, so that rock stands dark against it."""
import numpy as np

from pixels.canvas import Canvas
from pixels.masks import move, rim
from pixels.palette import Picture, ramp, table

from ..forms import arch, roundness, scatter
from ..layers import VIEW_HEIGHT, VIEW_WIDTH, WIDE, Layer, Vista, flock
from ..masonry import blocks, bond, voussoirs
from ..skies import bands, cloud, flying_streaks, ridge, wrapped
from .depths import around, caverns, far_toadstool, motes, pools, strew
from .geode import prism
from .temple import drop, frieze

LONGEST_CLIMB = 1200
"""In px. The game sinks a layer by no more than this times its parallax."""
WELL_CLIMB = 900
WELL_TONES = "0112:HB]]CDEFG"


def _tall(width: int, parallax: float) -> Canvas:
    """A layer that still fills the view at the top of any level."""
    return Canvas(width, VIEW_HEIGHT + round(LONGEST_CLIMB * parallax))


def _rooted(name: str, canvas: Canvas, across: float) -> Layer:
    above = canvas.height - VIEW_HEIGHT
    return Layer(name, [canvas.pixels], (across, above / LONGEST_CLIMB), above=above)


def _endless(name: str, picture: Picture, parallax: float, drift: float = 0) -> Layer:
    return Layer(name, [picture], (parallax, parallax), drift, repeat_y=True)


def fungus() -> Vista:
    """A forest of toadstools, in a green mist of their own making."""
    mist = _tall(VIEW_WIDTH, 0.03)
    mist.pixels = bands(mist, ",,mm)))nn", 0, mist.height, 2)
    layers = [_rooted("mist", mist, 0.02)]
    for name, across, down, step, reach, tones in (("far", 0.06, 0.04, 80, 34, "m)n)"),
                                                   ("middle", 0.14, 0.07, 192, 66, ",mno"),
                                                   ("near", 0.28, 0.12, 480, 110, "(,)n")):
        wood = _tall(WIDE, down)
        random = np.random.default_rng(step)
        for index, x in enumerate(range(step // 3, WIDE, step)):
            tallest = (0.72, 0.5, 0.62)[index % 3]
            for shift, share, tall in ((0, 1, tallest), (reach * 3 // 2, 0.45, 0.28)):
                size = int(reach * share * random.uniform(0.8, 1.2))
                height = int(wood.height * tall * random.uniform(0.88, 1.08))
                wrapped(wood, far_toadstool(size, height, int(random.integers(-18, 18)), tones),
                        x + shift, wood.height)
        ground = ridge(wood, wood.height - 60 + reach * 2 // 3, 34, 160, step)
        wood.put(ground, ramp(tones, rim(ground, 0, 2)))
        layers.append(_rooted(name, wood, across))
    return Vista(top="(", bottom="(", layers=[
        *layers, _endless("spores", motes("nonp", 46, 1), 0.36, drift=4)])


def _gallery(rock: Canvas, x: int, y: int, length: int) -> None:
    """A far tunnel with its floor's middle at x, y, lit from within."""
    tunnel = Canvas(length, 40)
    out = abs(tunnel.x - length / 2) / length * 2
    bore = (tunnel.y > 4 + out ** 6 * 30 + tunnel.noise(9, 40, x) * 5)
    tunnel.put(bore, ramp("DCCC]", tunnel.falloff(length / 2, 14) / length * 10))
    frames = ((tunnel.x - length // 2 + 17) % 32 < 3) | (abs(tunnel.y - 10) < 2) | (tunnel.y > 37)
    tunnel.put(bore & frames, "[")
    cart = tunnel.polygon((length * 0.3, 28), (length * 0.3 + 15, 28), (length * 0.3 + 13, 35),
                          (length * 0.3 + 2, 35)) | tunnel.oval(length * 0.3 + 7, 28, 5, 3)
    tunnel.put(cart | tunnel.box(length * 0.3 + 3, 35, 10, 3) & (tunnel.x % 7 < 3), "[")
    tunnel.put(tunnel.box(length // 2 - 1, 14, 3, 4), "E")
    strew(rock, tunnel.pixels, x, y - 20)


def _scaffold(layer: Canvas, x: int, bay: int, gauge: int, tones: str) -> None:
    """A braced tower as tall as the layer. Tones: timber, and its lit edge."""
    out, down = layer.x - x, layer.y % bay
    within = (out >= 0) & (out < bay)
    braces = within & ((abs(out - down) < gauge * 0.45) | (abs(out + down - bay) < gauge * 0.45))
    frame = (abs(out) < gauge / 2) | (abs(out - bay) < gauge / 2)
    frame |= (down < gauge) & (abs(out - bay / 2) < bay / 2 + gauge * 2)
    layer.put(braces, tones[0])
    layer.put(frame, ramp(tones, rim(frame, 1, 1)))


def mine() -> Vista:
    """Lamplit galleries in a far face, behind the timbers of the workings."""
    galleries = ((110, 90, 170), (450, 150, 220), (220, 270, 200), (560, 360, 150), (60, 420, 130))
    face = Canvas(VIEW_WIDTH, 440)
    stones = bond(face, 32, 11)
    light = pools(face, *((x, y - 20, length * 4 // 5) for x, y, length in galleries))
    face.pixels = ramp("[[BB]", light[stones.y, stones.x] * 5 + stones.number % 5 * 0.14 + 0.5)
    for x, y, length in galleries:
        _gallery(face, x, y, length)

    works = Canvas(768, 432)
    for y, left, right in ((72, 120, 470), (288, 470, 888)):
        along = (works.x - left) % works.width
        span = along < right - left
        deck = span & (works.y >= y) & (works.y < y + 4)
        truss = span & (abs(works.y - y - 3 - abs(along % 36 - 18)) < 1.3)
        truss |= span & (works.y // 2 == (y + 22) // 2)
        works.put(deck | truss, "A")
        for lamp in (left + 110, right - 70):
            works.put(works.box(lamp % works.width, y, 1, 36), "A")
            works.put(around(works, lamp, y + 39) < 9, "]")
            works.put(around(works, lamp, y + 39, 0.8) < 4.5, "D")
            works.put(works.box(lamp % works.width - 1, y + 37, 3, 4), "F")
    for x in (84, 466):
        _scaffold(works, x, 36, 4, "A[")
    near = Canvas(WIDE, 600)
    caverns(near, "AA", 23, (230, 150, 300, 190), (720, 440, 310, 200), (250, 470, 220, 130),
            (730, 130, 210, 130))
    return Vista(top="A", bottom="A", layers=[
        _endless("face", face.pixels, 0.08), _endless("works", works.pixels, 0.17),
        _endless("near", near.pixels, 0.3), _endless("dust", motes("C]D", 30, 2), 0.4, drift=-3)])


def _shard(layer: Canvas, x: float, y: float, lean: float, length: int, tones: str) -> None:
    """A crystal rooted at x, y, on a layer that wraps both ways."""
    reach, dx, dy = 3 + length // 11, np.sin(lean) * length / 2, -np.cos(lean) * length / 2
    scrap = Canvas(int(abs(dx) * 2) + reach * 4, int(abs(dy) * 2) + reach * 4)
    prism(scrap, scrap.width / 2 - dx, scrap.height / 2 - dy, lean, length, reach, tones)
    strew(layer, scrap.pixels, int(x + dx), int(y + dy))


def _lining(width: int, height: int, size: int, tones: str) -> Canvas:
    """Two hollows, with crystals about `size` long that point into them."""
    rock = Canvas(width, height)
    random = np.random.default_rng(size)
    hollows = ((width // 4, height // 4), (width * 3 // 4, height * 3 // 4))
    reach, rise = width * 0.37, height * 0.37
    inside = np.min([around(rock, x, y, reach / rise) for x, y in hollows], axis=0) / reach
    rock.put(inside > 1.04, tones[0])
    for y, x in random.permutation(np.argwhere(inside > 1.1))[:width * height // size ** 2 // 2]:
        _shard(rock, x, y, random.uniform(0, 2 * np.pi), size, tones[0] * 3 + tones[2] * 3)
    for x, y in hollows:
        for turn in random.permutation(60) * 2 * np.pi / 60:
            root_x, root_y = x - np.sin(turn) * reach * 1.1, y + np.cos(turn) * rise * 1.1
            if inside[int(root_y) % height, int(root_x) % width] > 1.04:
                length = int(size * (0.6 + random.random() ** 3 * 1.8))
                _shard(rock, root_x, root_y, turn + random.uniform(-0.4, 0.4), length, tones)
    return rock


def geode() -> Vista:
    """Hollow beyond hollow, each bristling with crystals."""
    far = _lining(VIEW_WIDTH, 400, 54, "^^^_ii")
    far.put(~far.solid(), ramp("___ii", pools(far, (160, 100, 200), (480, 300, 200)) * 5))
    return Vista(top="{", bottom="{", layers=[
        _endless("far", far.pixels, 0.07),
        _endless("middle", _lining(800, 540, 72, "{{VV}}").pixels, 0.16),
        _endless("near", _lining(1120, 760, 104, "11{{VV").pixels, 0.3),
        _endless("glints", motes("jWk", 36, 3), 0.36, drift=-14)])


def _colonnade(hall: Canvas, pitch: int, girth: int, spring: int, tones: str) -> None:
    """Columns under arches that spring at a row. Four tones."""
    along = (hall.x + girth // 2) % pitch
    wall = hall.y < spring
    for x in range(0, hall.width, pitch):
        wall &= ~arch(hall, x + girth // 2, spring - (pitch - girth) // 2, pitch - girth, pitch)
    blocks(hall, wall, tones[0] + tones[1] * 3, (girth, girth // 2))
    for x in range(0, hall.width, pitch):
        voussoirs(hall, wall, x + pitch / 2, spring, pitch / 2 - 1, tones[:3], 13)
    down = np.minimum(hall.y - spring, hall.height - girth - hall.y)
    flare = np.where(down < girth // 4, girth // 5, (girth // 2 - down).clip(0) // 2)
    shaft = (abs((along + pitch // 2 - girth / 2) % pitch - pitch // 2) < girth / 2 + flare)
    shaft &= hall.y >= spring
    round_ = np.roll(roundness(np.roll(shaft, pitch // 2, 1)), -(pitch // 2), 1)
    grooves = ((along % (girth // 5) == 0) & (flare == 0)) | (down == girth // 4)
    hall.put(shaft, ramp(tones, round_ - (grooves | ((hall.y - spring) % (girth * 2) == 0))))


def temple() -> Vista:
    """Aisle behind aisle of columns stand in still water, and daylight slants between them."""
    far = _tall(VIEW_WIDTH, 0.03)
    water = far.height - 84
    far.pixels = bands(far, "<bb//cc", 20, water, 1)
    for x in range(40, far.width, 160):
        far.put(drop(far, x, 236, 9), "c")
    _colonnade(far, 80, 15, 190, "bbb/")
    frieze(far, far.y >= 0, 124, "<bbb/")
    ripple = np.round(np.sin(far.y * 1.3) * 2 + far.noise(40, 2) * 3).astype(int)
    mirror = far.pixels[(2 * water - far.y).clip(0, far.height - 1), (far.x + ripple) % far.width]
    far.put(far.y >= water, table("c/b>/b<")[mirror])
    far.put((far.y >= water) & (far.noise(22, 1, 3) > 0.78 + (far.y - water) / 400), "c")
    middle, near = _tall(768, 0.06), _tall(WIDE, 0.12)
    _colonnade(middle, 192, 30, 150, "a<<b")
    _colonnade(near, 480, 56, 130, "1aa<")
    for hall, lights, swap in ((far, (130, 450), "<b/c>b/cd"), (middle, (250,), "a<b><b/")):
        for x in lights:
            along = (hall.x - hall.y * 0.42 - x + (hall.x + hall.y) % 2) % hall.width
            shaft = (along < 74) & (abs(along - 50) > 3) & (abs(along - 14) > 1.5)
            hall.swap(shaft & (hall.y < hall.height - 110 + np.sin(along / 3) * 16), table(swap))
    for x in range(30, WIDE, 53):
        top = int(np.argmin(near.solid()[:, x]))
        strand = abs(near.x - x - np.sin(near.y / 5) * 1.5) < 1 + (near.y % 6 < 3)
        near.put(strand & (near.y < top + 14 + x * 7 % 60) & (top > 0), "a")
    return Vista(top="a", bottom="a", layers=[
        _rooted("far", far, 0.06), _rooted("middle", middle, 0.15), _rooted("near", near, 0.3),
        _endless("motes", motes("cd", 30, 4), 0.36, drift=2)])


def well() -> Vista:
    """The far side of the shaft, from the dark at its foot to the sky at its mouth."""
    shaft = Canvas(VIEW_WIDTH, VIEW_HEIGHT + WELL_CLIMB)
    out = (shaft.x - VIEW_WIDTH / 2 + 0.5) / (VIEW_WIDTH / 2)
    angle = np.arcsin(out * 0.96)
    level = shaft.y - (np.cos(angle) * 44).astype(int)
    row, down = np.divmod(level, 14)
    column = np.floor(angle * 9 + row % 2 / 2 + scatter(row, 2) % 3 / 8).astype(int)
    number = scatter(column + 40, row + 9)
    light = 11.2 * (1 - row * 14 / shaft.height) ** 1.15 + 2.2 - (column / 9) ** 2 * 2.4
    joint = ((down == 0) | (column != move(column, 1, 0))) & (shaft.noise(40, 26, 1) > 0.24)
    ray = abs(out + 0.3 - shaft.y / 1500 + (shaft.x + shaft.y) % 2 / 200)
    ray = (ray < 0.2 - shaft.y / 9000) & (abs(ray - 0.1) > 0.008)
    glint = (down == 1) & (number % 3 == 0)
    steps = np.floor(light + (number % 7 - 3) * 0.13) - joint + glint + ray
    shaft.pixels = ramp(WELL_TONES, steps)
    for x, y in ((150, 420), (470, 640), (220, 860), (430, 1080)):
        culvert = arch(shaft, x, y, 34, 40)
        shaft.put(move(culvert, 0, 3), ramp(WELL_TONES, steps + 2))
        shaft.put(culvert, ramp(WELL_TONES, np.floor(light[y, x]) - 4 + (shaft.x % 7 < 2) * 2))
    sky = Canvas(VIEW_WIDTH, 170)
    sky.pixels = bands(sky, "kllhG", 0, 150)
    for x, y, width in ((150, 84, 130), (470, 60, 100)):
        sky.stand(cloud(width, width // 3, "lG8", x), x, y)
    shaft.put(level < 84, "G")
    shaft.pixels[:170][level[:170] < 80] = sky.pixels[level[:170] < 80]
    grass = (level < 90 + shaft.noise(3, 900, 2) * shaft.noise(30, 900, 2) * 34)
    shaft.put(grass & (level > 80 - shaft.noise(2, 900, 4) * 6), ramp("qpo", (level - 78) / 7))

    return Vista(top="k", bottom="0", layers=[
        Layer("shaft", [shaft.pixels], (0, 0), above=WELL_CLIMB, climb=WELL_CLIMB),
        _endless("motes", motes("JE5", 28, 5), 0.4, drift=3)])


def gale() -> Vista:
    """Jaws of dripstone against a red glare, with every bat in the caves on the wing."""
    glare = Canvas(VIEW_WIDTH, 420)
    glare.pixels = ramp("r--U", pools(glare, (180, 150, 190), (500, 356, 190)) * 3.9
                        + (glare.noise(40, 2, 1) - 0.5) * 0.5)
    waist = 9 - abs(np.sin(glare.y * np.pi / 210)) * 8 + glare.noise(40, 9, 2) * 4
    for x in (112, 160, 226, 262, 440, 486, 548):
        glare.put(abs(glare.x - x) < waist * (1 + x % 5 * 0.3), "r")
    caverns(glare, "rr", 9, (180, 120, 130, 80), (500, 330, 130, 76), (490, 110, 110, 70),
            (150, 320, 120, 70))
    middle, near = Canvas(768, 480), Canvas(WIDE, 600)
    caverns(middle, "!!", 16, (190, 150, 220, 140), (580, 380, 220, 140), (590, 120, 140, 90),
            (190, 400, 140, 80))
    caverns(near, "A!", 30, (260, 170, 330, 210), (740, 460, 330, 210), (250, 480, 200, 120),
            (740, 150, 200, 120))
    swarm = tuple((x, 150 + int(44 * np.sin(x / 76)) + x * 37 % 41) for x in range(20, 930, 29))
    bats = [np.where(frame == ord("."), frame, ord("A")).astype(np.uint8)
            for frame in flock("bat", swarm)]
    return Vista(top="A", bottom="A", layers=[
        _endless("glare", glare.pixels, 0.06),
        Layer("bats", bats, (0.1, 0.04), drift=-60, ticks=4),
        _endless("middle", middle.pixels, 0.16), _endless("near", near.pixels, 0.3),
        Layer("grit", [flying_streaks("r-", 12, 5)], (0.36, 0.02), drift=-240)])

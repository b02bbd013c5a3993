"""Far-off things: bands of sky, clouds and islands."""
import numpy as np

from pixels.canvas import Canvas, Point, curve
from pixels.masks import Mask, below, grow, move, rim
from pixels.palette import CLEAR, Picture, ramp, table
from pixels.picture import despeckled

from .layers import HEADROOM, VIEW_HEIGHT, WIDE

# A cloud's puffs, back to front: offset and height as parts of the cloud's size, and radius.
HEAP = ((0.04, 0.76, 0.21), (0.17, 0.55, 0.19), (-0.09, 0.56, 0.2), (0.05, 0.4, 0.22),
        (-0.22, 0.33, 0.16), (0.28, 0.3, 0.17), (-0.08, 0.2, 0.19), (0.16, 0.14, 0.17),
        (-0.34, 0.12, 0.13), (0.4, 0.1, 0.12), (-0.22, 0.04, 0.13), (-0.45, 0.02, 0.08),
        (0.02, 0.01, 0.13), (0.3, 0, 0.1))
DRIFT = ((-0.08, 0.5, 0.42), (0.14, 0.3, 0.34), (-0.27, 0.16, 0.26), (0.34, 0.08, 0.2),
         (-0.02, 0.05, 0.28))


def bands(canvas: Canvas, tones: str, top: int, bottom: int, seed: int = 0) -> Picture:
    """A gradient as flat bands that interlock in long streaks."""
    comb = (canvas.y % 2 - 0.5) * 9 * canvas.noise(40, 3, seed)
    drift = (canvas.noise(50, 2, seed) - 0.5) * 9
    return ramp(tones, (canvas.y - top + comb + drift) / (bottom - top) * len(tones))


def puff(canvas: Canvas, x: float, y: float, size: float, random: np.random.Generator) -> Mask:
    """A ball with smaller balls round its edge."""
    shape = canvas.oval(x, y, size * 1.15, size * 0.85)
    for angle in np.arange(0, 6.2, 0.62) + random.random():
        shape |= canvas.oval(x + np.cos(angle) * size, y + np.sin(angle) * size * 0.7,
                             size * random.uniform(0.24, 0.42))
    return shape


def cloud(width: int, height: int, tones: str, seed: int) -> Picture:
    """Puffs on a flat base. Each shades the one behind it, so that all stay distinct."""
    random = np.random.default_rng(seed)
    canvas = Canvas(width * 3 // 2, height * 5 // 4 + 4)
    middle, base, flip = canvas.width // 2, canvas.height - 2, 1 - seed % 2 * 2

    for offset, rise, radius in HEAP if height > 50 else DRIFT:
        size = radius * height * random.uniform(1, 1.15) + 1
        shape = puff(canvas, middle + offset * width * flip, base - rise * height, size, random)
        shade = int(size * 0.28) + 1
        canvas.swap(move(shape, shade // 2, -shade // 2 - 1), table(f"{tones[2]}>{tones[1]}"))
        crown = move(shape, -2 * shade, -2 * shade - 1) & (rise > 0.06)
        canvas.put(shape, ramp(tones, 1 * move(shape, -shade, -shade) + crown))

    canvas.put(canvas.y >= base, ".")
    for _ in range(5):
        x, y = middle + random.uniform(-0.45, 0.45) * width, base - int(random.integers(0, 3))
        canvas.put(canvas.oval(x, y, width * random.uniform(0.1, 0.22), 1.5), tones[1])
    return despeckled(canvas.pixels)


def island(canvas: Canvas, x: int, shore: int, reach: int, height: int, tones: str) -> None:
    """A peak `reach` wide each way. Tones: rock in shade and light, then green likewise."""
    across = (canvas.x - x + (canvas.noise(30, 6, x) - 0.5) * 6) / reach
    profile = np.interp(across, (-1, -0.62, -0.45, -0.1, 0.3, 0.5, 0.72, 1.1),
                        (0, 0.45, 0.86, 1, 0.9, 0.55, 0.48, 0))
    rise = shore - canvas.y
    land = (rise > 0) & (rise < height * profile + canvas.noise(3, 50, x) * 4 - 3)

    lit = across + (canvas.noise(3, 12, x + 2) - 0.5) * 1.5 < 0
    green = below(land, 30) < canvas.noise(5, 4, x) * height * 0.3
    green |= (rise < canvas.noise(6, 4, x) * height * 0.3) | (canvas.noise(8, 3, x + 1) > 0.76)
    canvas.put(land, despeckled(ramp(tones, lit + 2 * green)))


def heavens(tones: str, top: int, horizon: int, seed: int = 0) -> Canvas:
    """A sky with HEADROOM above the view. Its bands run from row `top` of the view to `horizon`."""
    sky = Canvas(WIDE, HEADROOM + horizon + 2)
    sky.pixels = bands(sky, tones, HEADROOM + top, HEADROOM + horizon, seed)
    return sky


def sun(sky: Canvas, x: int, y: int, radii: tuple[int, ...], glare: str, disc: str = "8") -> None:
    """At x, y in the view. The first radius is its own; within each other, `glare` is swapped."""
    distance = sky.falloff(x, HEADROOM + y)
    for reach in radii[1:]:
        sky.swap(distance < reach, table(glare))
    sky.put(sky.oval(x, HEADROOM + y, radii[0]), disc)


def wrapped(canvas: Canvas, picture: Picture, x: int, y: int) -> None:
    """Stand a picture on a layer, so that what leaves one side comes in at the other."""
    for shift in (-canvas.width, 0, canvas.width):
        canvas.stand(picture, x + shift, y)


def streak(width: int, tones: str, seed: int) -> Picture:
    """A long, thin cloud lit from below. Tones: its top, its body and its underside."""
    random = np.random.default_rng(seed)
    sky = Canvas(width + 2, 26)
    for y in (8, 12, 15, 18):
        reach = width * random.uniform(0.2, 0.34) * (1.45 if y == 15 else 1)
        x = width / 2 + random.uniform(-1, 1) * (width / 2 - reach)
        along = 1 - ((sky.x - x) / reach) ** 2
        thick = along * (3 + width / 50) * (0.6 + sky.noise(14, 26, seed + y) * 0.7)
        wisp = (sky.y <= y + along * 1.5) & (sky.y > y - thick) & (along > 0)
        sky.put(wisp, ramp(tones, 1 + rim(wisp, 0, -2) - (sky.y < y - 3)))
    return sky.pixels


def streaks(tones: str, *places: tuple[int, int, int], above: int = 0) -> Picture:
    """A layer of those, starting `above` the view. Each place is x, y in the view, and width."""
    sky = Canvas(WIDE, above + VIEW_HEIGHT)
    for x, y, width in places:
        wrapped(sky, streak(width, tones, x), x, above + y)
    return sky.pixels


def ridge(canvas: Canvas, foot: int, height: int, size: int, seed: int) -> Mask:
    """Land under a rolling skyline that wraps, with a hill about every `size` pixels."""
    turn = canvas.x[0] * 2 * np.pi / canvas.width
    count = max(canvas.width // size, 1)
    phases = np.random.default_rng(seed).random(3) * 2 * np.pi
    roll = sum(np.sin(turn * waves + phase) * share for waves, phase, share in
               zip((count, count // 2 + 1, count * 2 + 1), phases, (0.26, 0.17, 0.07)))
    return np.asarray(canvas.y > foot - height * (0.5 + roll))


def billows(canvas: Canvas, level: int, size: int, tones: str, seed: int, hanging: bool) -> None:
    """A bank of cloud that wraps, filling all above `level` or all below it.

    Tones: its body, the roll of each billow, and its lit edge.
    """
    random = np.random.default_rng(seed)
    side = 1 if hanging else -1
    turn = canvas.x[0] * 2 * np.pi / canvas.width
    edge = level + size * (0.55 * np.sin(turn * 2 + seed) + 0.3 * np.sin(turn * 5 + seed * 2))
    bank = (canvas.y - edge) * side < 0
    canvas.put(bank, tones[0])
    scrap = Canvas(size * 6, size * 4)
    for depth in (0, 1.2):
        for x in random.permutation(np.arange(0, canvas.width, round(size * (1.7 + depth * 2)))):
            radius = size * random.uniform(0.65, 1.2)
            ball = puff(scrap, size * 3, size * 2, radius, random)
            ball |= puff(scrap, size * 3 + radius, size * 2 - side * 4, radius * 0.7, random)
            core = move(ball, size // 6, -side * (size // 3)) | ((scrap.y - size * 2) * side < -2)
            picture = np.where(ball, ramp(tones, ~core), CLEAR).astype(np.uint8)
            y = edge[x] - side * size * depth * random.uniform(0.8, 1.3)
            layer = canvas.blank()
            wrapped(layer, picture, int(x), int(y + size * 2))
            canvas.blit(layer.pixels)
            bank |= layer.solid()
    canvas.put(rim(bank, 0, -2 * side) & (canvas.noise(90, 60, seed) > 0.45), tones[2])


def bolt(x: int, top: int, bottom: int, tones: str, seed: int) -> Picture:
    """Forked lightning, on a layer of its own. Tones: its glow and its core."""
    sky = Canvas(WIDE, bottom)
    random = np.random.default_rng(seed)
    rows = np.linspace(top, bottom, 11)
    points = list(zip(x + np.cumsum(random.uniform(4, 15, 11) * (-1) ** np.arange(11)), rows))
    flash = sky.line(*points, width=2)
    for (fork_x, fork_y), side in ((points[2], -1), (points[5], 1)):
        flash |= sky.line(*((fork_x + side * dx, fork_y + dy)
                            for dx, dy in ((0, 0), (19, 12), (22, 28), (35, 39))))
    sky.put(grow(flash, 2), tones[0])
    sky.put(flash, tones[1])
    return sky.pixels


def far_palm(height: int, lean: int, tone: str) -> Picture:
    """A silhouette, rooted at the middle of its bottom edge."""
    size = height * 0.36 + 2
    tree = Canvas(2 * (round(size) + abs(lean) + 2), round(height + size))
    x, y = tree.width / 2 + lean, size
    root = (tree.width / 2, tree.height)
    shape = tree.line(*curve(root, (root[0], y + height / 2), (x, y)), width=1 + height // 30)
    for dx, dy in ((-1, 0.35), (-0.85, -0.2), (-0.3, -0.6), (0.45, -0.55), (0.95, -0.1),
                   (0.9, 0.5), (-0.55, 0.65)):
        tip = (x + dx * size, y + dy * size)
        over, under = ((x + dx * size * 0.6, y + (dy / 2 - sag) * size) for sag in (0.5, 0.15))
        shape |= tree.polygon(*curve((x, y), over, tip, 6), *curve(tip, under, (x, y), 6))
    tree.put(shape, tone)
    return tree.pixels


def funnel(canvas: Canvas, spine: list[Point], radii: tuple[float, ...], tones: str,
           time: float = 0) -> Mask:
    """A whirlwind, striped as it spins. Its spine runs downwards."""
    xs, ys = np.array(spine).T
    rows = canvas.y[:, :1]
    reach = np.interp(rows, np.linspace(ys[0], ys[-1], len(radii)), radii)
    reach = reach * (1 + 0.07 * np.sin(rows / 4.5 + time * 2 * np.pi))
    out = (canvas.x - np.interp(rows, ys, xs)) / reach
    shape = (abs(out) < 1) & (rows >= ys[0]) & (rows <= ys[-1])
    twist = (rows + out * 7 - np.sqrt((1 - out ** 2).clip(0)) * reach * 0.3) / 28.3 + time
    stripe = (twist % 1 < 0.3 - out * 0.15) * 1 + (twist * 2 % 1 < 0.14)
    canvas.put(shape, ramp(tones, (0.6 - out * 0.5) * (len(tones) - 2.2) + stripe))
    return np.asarray(shape)


def flying_streaks(tones: str, count: int, seed: int) -> Picture:
    """Spray or dust on the wind, for a layer that drifts fast."""
    air = Canvas(WIDE, VIEW_HEIGHT)
    random = np.random.default_rng(seed)
    for index in range(count):
        length = int(random.integers(14, 60))
        x, y = int(random.integers(WIDE - 80)), int(random.integers(110, 300))
        gust = air.box(x, y, length, 1) | air.box(x + length // 2, y - 1, length // 2 + 9, 1)
        air.put(gust, tones[index % len(tones)])
    return air.pixels

"""The kit for a portrait: shapes stacked from back to front, then typed features to suit a mood."""
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pixels.canvas import Canvas, Point
from pixels.grids import parse_grid, read_grids
from pixels.masks import Mask, grow, move, rim
from pixels.palette import CLEAR, Picture, ramp, table
from pixels.picture import solid

SIZE = 64
SPARE = 8
"""Shoulders run off the portrait's edge, so it is drawn larger and cropped."""

FEATURES = read_grids(Path(__file__).with_name("features.txt"))
SHADOW = table("STKE8DL>TJJD7CM")


@dataclass(frozen=True)
class Face:
    """`eyes` is open, half, wide, happy, shut or wink. The rest name typed features."""
    eyes: str = "open"
    brows: str = "level"
    mouth: str = "smile"
    mark: str = ""
    speaks: bool = False

    def frames(self) -> list["Face"]:
        """At rest, speaking, and blinking."""
        blink = self if self.eyes == "happy" else replace(self, eyes="shut")
        return [self, replace(self, speaks=True), blink]


def points(text: str) -> list[Point]:
    """From "x,y x,y"."""
    pairs = [pair.split(",") for pair in text.split()]
    return [(float(x), float(y)) for x, y in pairs]


def spline(text: str, closed: bool = True) -> list[Point]:
    """A Catmull-Rom curve through the points."""
    knots = np.array(points(text))
    knots = np.vstack([knots[-1:], knots, knots[:2]] if closed else [knots[:1], knots, knots[-1:]])
    t = np.linspace(0, 1, 8)[:, None]
    spans = [b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t ** 2
                  + (3 * b - a - 3 * c + d) * t ** 3) / 2
             for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:])]
    return [(x, y) for x, y in np.vstack(spans).round(3)]


def _closed(eye: Picture, ink: str, arch: int) -> Picture:
    """A lid's edge: arched up in delight (1), or sagging (-1)."""
    height, width = eye.shape
    lid = Canvas(width, height + 2)
    bend = abs(np.linspace(-1, 1, width)) ** 2 * (2.4 if arch > 0 else 1.2)
    row = (height // 2 - arch + arch * bend.astype(int))[None, :]
    lid.put((lid.y == row) | (lid.y == row + 1) & (arch > 0), ink)
    return lid.pixels


def _lowered(eye: Picture, ink: str, lid: str) -> Picture:
    rows = (len(eye) - 2) // 2
    result = eye.copy()
    result[:rows][solid(eye)[:rows]] = ord(lid)
    result[rows][solid(eye)[max(rows - 1, 0)] | solid(eye)[rows]] = ord(ink)
    if rows > 1:
        result[0] = CLEAR
    return result


class Sitting(Canvas):
    """One frame of a portrait. Tones are four letters: its line, shade, base and light."""

    def __init__(self, face: Face, skin: str = "BTSS") -> None:
        super().__init__(SIZE + SPARE, SIZE + SPARE)
        self.face = face
        self.skin = skin
        self.temple = (0, 0)

    def blob(self, text: str) -> Mask:
        return self.polygon(*spline(text))

    def cut(self, text: str) -> Mask:
        return self.polygon(*points(text))

    def part(self, shape: Mask | str, tones: str, shade: int = 3, cast: int = 0) -> Mask:
        """A lined and shaded shape; text is a blob. `cast` is how far its shadow falls on skin."""
        mask = self.blob(shape) if isinstance(shape, str) else shape
        if cast:
            self.swap(move(mask, 1, cast), SHADOW)
        self.put(grow(mask), tones[0])
        is_lit = ~move(mask, 2, 2) & move(mask, -shade - 3, -shade)
        is_shaded = ~move(mask, -shade, -(shade + 1) // 2)
        self.put(mask, ramp(tones, np.where(is_shaded, 1, 2 + is_lit)))
        return mask

    def ink(self, text: str, colour: str, width: int = 1) -> None:
        self.put(self.line(*points(text), width=width), colour)

    def typed(self, rows: str, x: int, y: int) -> None:
        """Rows of letters with spaces between, or the name of a feature."""
        self.blit(FEATURES[rows] if rows in FEATURES else parse_grid(rows.split()), x, y)

    def braid(self, hat: Mask) -> None:
        """Gold along a hat's upper edge."""
        self.put(rim(hat, 0, 2), ramp("xyz", 1 + (self.x < 28) - (self.x > 48)))

    def epaulette(self, x: int, y: int) -> None:
        fringe = self.part(self.box(x - 7, y + 2, 14, 6), "CDxx", 1)
        self.put(fringe & (self.x % 2 == 0), "y")
        self.part(self.oval(x, y, 7, 2), "Cxyz", 2)

    def eye(self, name: str, side: str, x: int, y: int, ink: str = "0") -> None:
        picture = FEATURES[f"{name}_{side}"]
        state = self.face.eyes
        if state == "wink":
            state = "happy" if side == "near" else "open"
        if state == "wide":
            y -= (len(FEATURES["wide_near"]) - len(picture)) // 2
            picture = FEATURES[f"wide_{side}"]
        elif state == "half":
            picture = _lowered(picture, ink, self.skin[1])
        elif state != "open":
            picture = _closed(picture, ink, 1 if state == "happy" else -1)
        self.blit(picture, x, y)

    def eyes(self, name: str, near: int, far: int, y: int, brow: str, ink: str = "0") -> None:
        """Both, by their left edges and their top, under brows of that colour."""
        for side, x in (("near", near), ("far", far)):
            self.eye(name, side, x, y, ink)
            lift = 5 if self.face.eyes == "wide" else 4
            self.blit(table(f"B>{brow}")[FEATURES[f"{self.face.brows}_{side}"]], x, y - lift)

    def mouth(self, x: int, y: int) -> None:
        picture = FEATURES[self.face.mouth + ("_open" if self.face.speaks else "")]
        self.blit(table(f"BT>{self.skin[:2]}")[picture], x - picture.shape[1] // 2, y)

    def mark(self, x: int, y: int) -> None:
        """Where a bead of sweat or the like goes."""
        self.temple = (x, y)

    def drench(self, drips: str) -> None:
        for x, y in points(drips):
            self.ink(f"{x + 1},{y - 3} {x + 1},{y}", "k")
            self.typed("drip", int(x), int(y))

    def finished(self) -> Picture:
        self.outline()
        if self.face.mark in FEATURES:
            self.typed(self.face.mark, *self.temple)
        return self.pixels[:SIZE, :SIZE]

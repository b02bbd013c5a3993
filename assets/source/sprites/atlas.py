"""Frames and clips, and their packing into one PNG with a JSON description."""
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pixels.canvas import Canvas
from pixels.palette import Picture
from pixels.picture import bounds, cropped, save, solid

SHEET_WIDTH = 512
GUTTER = 1
"""Clear pixels between frames, so that a scaled frame never samples its neighbour."""

Spot = tuple[int, int]
Pose = TypeVar("Pose")


@dataclass(frozen=True)
class Frame:
    picture: Picture
    pivot: Spot = (0, 0)

    def trimmed(self) -> "Frame":
        """Without its clear margins, and with the pivot on the same point of the drawing."""
        x, y, _, _ = bounds(solid(self.picture))
        return Frame(cropped(self.picture), (self.pivot[0] - x, self.pivot[1] - y))

    def moved(self, dx: int, dy: int) -> "Frame":
        return Frame(self.picture, (self.pivot[0] - dx, self.pivot[1] - dy))


@dataclass(frozen=True)
class Clip:
    frames: list[Frame]
    ticks: int
    loop: bool


Clips = dict[str, Clip]


def looping(ticks: int, frames: Iterable[Frame]) -> Clip:
    return Clip(list(frames), ticks, True)


def once(ticks: int, frames: Iterable[Frame]) -> Clip:
    return Clip(list(frames), ticks, False)


def posed(kind: str, draw: Callable[[Pose], Frame],
          states: dict[str, tuple[int, bool, list[Pose]]]) -> Clips:
    """A clip for each state, which gives its ticks a frame, whether it loops, and its poses."""
    return {f"{kind}/{state}": Clip([draw(pose) for pose in poses], ticks, loop)
            for state, (ticks, loop, poses) in states.items()}


def still(frame: Frame) -> Clip:
    return Clip([frame], 1, True)


def standing(picture: Picture) -> Frame:
    """Pivoted at the middle of its bottom edge."""
    return Frame(picture, (picture.shape[1] // 2, picture.shape[0]))


def centred(picture: Picture) -> Frame:
    return Frame(picture, (picture.shape[1] // 2, picture.shape[0] // 2))


def pack(pictures: list[Picture], path: Path) -> list[list[int]]:
    """Save the pictures on shelves, tallest first and twins once. Returns each one's x, y, w, h."""
    keys = [(picture.shape, picture.tobytes()) for picture in pictures]
    distinct = dict(zip(keys, pictures))
    places = {}
    x = y = bottom = GUTTER

    for key in sorted(distinct, reverse=True):
        height, width = key[0]
        if x + width + GUTTER > SHEET_WIDTH:
            x, y = GUTTER, bottom
        places[key] = [x, y, width, height]
        x += width + GUTTER
        bottom = max(bottom, y + height + GUTTER)

    sheet = Canvas(SHEET_WIDTH, bottom)
    for key, picture in distinct.items():
        sheet.blit(picture, places[key][0], places[key][1])
    save(sheet.pixels, path)
    return [places[key] for key in keys]


def write_json(path: Path, header: dict[str, object], name: str, rows: dict[str, object]) -> None:
    """Write the header's fields, then the object called `name` with one of its entries a line."""
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(row)}" for key, row in rows.items())
    path.write_text(f'{json.dumps(header)[:-1]}, "{name}": {{\n{lines}\n}}}}\n')


def write_atlas(clips: Clips, path: Path) -> None:
    """Write `path`, a PNG, and the JSON beside it."""
    boxes = iter(pack([frame.picture for clip in clips.values() for frame in clip.frames], path))
    rows: dict[str, object] = {
        name: {"ticks": clip.ticks, "loop": clip.loop,
               "frames": [[*next(boxes), *frame.pivot] for frame in clip.frames]}
        for name, clip in clips.items()
    }
    write_json(path.with_suffix(".json"), {"format": 1, "image": path.name}, "clips", rows)

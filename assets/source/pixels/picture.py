"""Operations on whole pictures. Each returns a new one and leaves its argument alone."""
from pathlib import Path

import numpy as np
from PIL import Image

from .masks import Mask, grow, move
from .palette import CLEAR, RGBA, Picture, codes


def solid(picture: Picture) -> Mask:
    return np.asarray(picture != CLEAR)


def has(picture: Picture, letters: str) -> Mask:
    return np.isin(picture, codes(letters))


def mirrored(picture: Picture) -> Picture:
    return picture[:, ::-1].copy()


def outlined(picture: Picture, ink: str = "0") -> Picture:
    """With a line round everything drawn, at the same size."""
    result = picture.copy()
    result[grow(solid(picture)) & ~solid(picture)] = ord(ink)
    return result


def inked(picture: Picture, ink: str = "0") -> Picture:
    """One pixel larger on each side, and outlined."""
    return outlined(np.pad(picture, 1, constant_values=CLEAR), ink)


def tidied(picture: Picture) -> Picture:
    """With each orphan pixel given its left neighbour's colour."""
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    alone = np.all([picture != move(picture, *side) for side in sides], axis=0)
    return np.where(alone, move(picture, 1, 0), picture)


def despeckled(picture: Picture) -> Picture:
    """After a majority vote over 3x3 pixels, which rounds off slivers and crumbs."""
    letters = np.unique(picture)
    around = np.array([move(picture, dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)])
    votes = [(around == letter).sum(axis=0) for letter in letters]
    return np.asarray(letters[np.argmax(votes, axis=0)])


def bounds(mask: Mask) -> tuple[int, int, int, int]:
    """The x, y, width and height of the smallest box round a shape that is not empty."""
    rows, columns = np.nonzero(mask)
    left, top = int(columns.min()), int(rows.min())
    return left, top, int(columns.max()) + 1 - left, int(rows.max()) + 1 - top


def cropped(picture: Picture) -> Picture:
    x, y, width, height = bounds(solid(picture))
    return picture[y:y + height, x:x + width].copy()


def to_image(picture: Picture) -> Image.Image:
    """The picture as RGBA. Raises ValueError if a letter is not in the palette."""
    strays = np.unique(picture[solid(picture) & (RGBA[picture, 3] == 0)])
    if strays.size:
        raise ValueError(f"not in the palette: {strays.tobytes()!r}")
    return Image.fromarray(RGBA[picture])


def save(picture: Picture, path: Path, scale: int = 1) -> None:
    """Write a PNG, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    to_image(picture.repeat(scale, axis=0).repeat(scale, axis=1)).save(path, optimize=True)


def save_indexed(picture: Picture, path: Path) -> None:
    """Likewise, with a palette, which makes a large picture less than half the size."""
    to_image(picture)
    letters = np.concatenate([[CLEAR], np.unique(picture[solid(picture)])])
    indices = np.zeros(len(RGBA), np.uint8)
    indices[letters] = np.arange(len(letters))
    image = Image.fromarray(indices[picture])
    image.putpalette(RGBA[letters, :3].tobytes())
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True, transparency=0)

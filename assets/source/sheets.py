#!/usr/bin/env python3
"""Remake the pictures of every prop and landmark that docs/scenery.md shows."""
from collections.abc import Iterable
from pathlib import Path

from pixels.canvas import Canvas
from pixels.palette import Picture, ramp, table
from pixels.picture import save_indexed
from sprites.fonts import LINE_HEIGHT, text_glyphs
from terrain import ISLANDS
from terrain.collection import Prop, framed
from terrain.island import Landmark
from terrain.pieces import CELL

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
SHEET_WIDTH = 1400
LAYERS = ("far", "middle", "near", "front")
GAP = 8
NUMBERED_EVERY = 4


def _write(canvas: Canvas, text: str, x: int, y: int) -> None:
    for letter in text:
        glyph = text_glyphs()[letter]
        canvas.blit(table("8>0")[glyph], x, y)
        x += glyph.shape[1] + 1


def _card(label: str, picture: Picture) -> Canvas:
    """The picture on squared paper, over its label."""
    height, width = picture.shape
    label_width = sum(text_glyphs()[letter].shape[1] + 1 for letter in label)
    card = Canvas(max(width, label_width), height + LINE_HEIGHT)
    card.put(card.box(0, 0, width, height), ramp("lv", (card.x // CELL + card.y // CELL) % 2))
    card.blit(picture)
    _write(card, label, 0, height)
    return card


def _outline_cell(card: Canvas, column: int, row: int) -> None:
    x, y = column * CELL, row * CELL
    card.put(card.box(x, y, CELL, CELL) & ~card.box(x + 1, y + 1, CELL - 2, CELL - 2), "t")


def _prop_card(prop: Prop) -> Picture:
    frames, column, row = framed(prop)
    rows, columns = (size // CELL for size in frames[0].shape)
    card = _card(f"{prop.name} {columns}×{rows}", frames[0])
    _outline_cell(card, column, row)
    return card.pixels


def _landmark_card(landmark: Landmark) -> Picture:
    pictures = [framed(prop)[0][0] for prop, _, _ in landmark.parts]
    whole = Canvas(pictures[0].shape[1], pictures[0].shape[0])
    for layer in LAYERS:
        for picture, (prop, column, row) in zip(pictures, landmark.parts):
            if prop.layer == layer:
                whole.blit(picture, column * CELL, row * CELL)
    card = _card(landmark.parts[0][0].name, whole.pixels)
    for column, row, length in landmark.floors:
        card.put(card.box(column * CELL, row * CELL, length * CELL, 2), "t")
    for column, row in landmark.rings:
        _outline_cell(card, column, row)
    for cell in range(0, max(whole.width, whole.height) // CELL, NUMBERED_EVERY):
        _write(card, str(cell), cell * CELL + 2, 2)
        _write(card, str(cell), 2, cell * CELL + 2 if cell * CELL < whole.height else card.height)
    return card.pixels


def _sheet(cards: Iterable[Picture]) -> Picture:
    """In rows, tallest first."""
    places = []
    x, y, bottom = GAP, GAP, 0
    for card in sorted(cards, key=lambda card: -len(card)):
        if x + card.shape[1] + GAP > SHEET_WIDTH:
            x, y = GAP, bottom
        places.append((card, x, y))
        x, bottom = x + card.shape[1] + GAP, max(bottom, y + len(card) + GAP)
    sheet = Canvas(SHEET_WIDTH, bottom, "7")
    for place in places:
        sheet.blit(*place)
    return sheet.pixels


def main() -> None:
    for island in ISLANDS:
        name = island.theme.name
        save_indexed(_sheet(map(_prop_card, island.props(island.theme))),
                     IMAGES / f"props-{name}.png")
        if island.landmarks:
            save_indexed(_sheet(_landmark_card(draw()) for draw in island.landmarks),
                         IMAGES / f"landmarks-{name}.png")


if __name__ == "__main__":
    main()

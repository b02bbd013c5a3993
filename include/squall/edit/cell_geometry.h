// Between cells and places in the level, and the lines and areas that cells make. Columns and rows
// are the map's own, so in an infinite map they may be negative.
#pragma once

#include "squall/formats/map.h"

typedef struct {
    int column, row;
} Cell;

enum {
    NO_LAYER = -1
};

// The cell of a layer that holds a point of the level, and the part of the level that cells cover.
// NO_LAYER has no offset.
Cell cell_at(const Map *map, int layer, Vec point);
Box cells_box(const Map *map, int layer, Rect cells);

// The smallest area that holds both cells.
Rect cells_between(Cell a, Cell b);
Rect cells_bounds(const Cell *cells, int count);

// Moves an area so that as little as possible hangs over the map's edges.
Rect cells_kept_inside(const Map *map, Rect area);

// Cell `step` of the straight line that takes cells_apart(from, to) steps.
int cells_apart(Cell from, Cell to);
Cell cell_along(Cell from, Cell to, int step);

// Changing tiles.
#pragma once

#include "squall/edit/cell_geometry.h"
#include "squall/edit/document.h"

// A material or a brush finds its own edges. Without one, `gid` is put down as it is, and 0 erases.
typedef struct {
    Material material;
    uint32_t gid;
    int brush; // 1 more than an index into document_brushes, which `gid` only stands for; or 0
} Ink;

static inline bool ink_is_terrain(Ink ink)
{
    return ink.material != MATERIAL_NONE || ink.brush != 0;
}

// One drag of a tool, and one step. Set the first group of fields, and call stroke_begin.
typedef struct {
    Document *document;
    int layer;
    Ink ink;
    bool smooths; // turns the single steps that it makes in the ground into slopes

    Cell *cells; // whose terrain it has changed
    int count, capacity;
} Stroke;

// Sets exactly one cell of a tile layer. Fails if there is no such cell or tile.
bool paint_cell(Document *document, int layer, Cell cell, uint32_t gid, Error *error);

// The ink that would paint what a cell holds.
Ink paint_pick(const Document *document, int layer, Cell cell);

// The area that a stroke with this ink covers, when it is given `area`.
Rect paint_reach(const Document *document, Ink ink, Rect area);

// Whatever lies outside the layer is left out, though an infinite map grows to hold it.
void stroke_begin(Stroke *stroke, const char *name);
void stroke_area(Stroke *stroke, Rect area);
void stroke_line(Stroke *stroke, Cell from, Cell to, int width);

// All the cells of the same material or tile that are joined to `start`. Water finds its level:
// it does not rise above `start`.
void stroke_fill(Stroke *stroke, Cell start);

// A ramp with ground beneath it; or, if the cells are the same, the slope that suits that one.
void stroke_ramp(Stroke *stroke, Cell from, Cell to);

// One of these ends every stroke.
bool stroke_end(Stroke *stroke, Error *error);
void stroke_cancel(Stroke *stroke);

// How a grid holds its shapes. Each cell has a byte of flags, which is all that empty and full
// cells need. A mixed cell also has a chain of patterns, one for each shape that crosses it.
// Patterns are relative to their cell, so all cells with the same contents share one chain.
#pragma once

#include <stddef.h>

#include "squall/physics/grid.h"

// Below these, bit N says that the cell is full of mark N.
enum {
    CELL_SOLID = 1 << MARK_SOLID,
    CELL_WATER = 1 << MARK_WATER,
    CELL_SOLID_EDGES = 1 << MARK_COUNT,
    CELL_LEDGES = CELL_SOLID_EDGES << 1,
    CELL_MIXED = CELL_LEDGES << 1, // has patterns of any mark
};

typedef enum {
    SIDE_TOP,
    SIDE_RIGHT,
    SIDE_BOTTOM,
    SIDE_LEFT,
    SIDE_COUNT,
    SIDE_NONE = SIDE_COUNT,
} Side;

typedef struct CellDetail {
    unsigned pattern : 24; // the first of its chain, or NO_PATTERN
    unsigned buried : 5;   // bit N: the solid edges along side N lie against the neighbour's solid
    unsigned surface : 3;  // of a cell that is full of solid
} CellDetail;

typedef enum {
    ROLE_AREA,  // part of a polygon's outline, running clockwise
    ROLE_LINE,  // part of a polyline
    ROLE_LEDGE, // what can be stood on of a one-way or a ladder, running left to right
} Role;

enum {
    NO_PATTERN = 0
};

// One shape's part in a cell.
typedef struct Pattern {
    Role role;
    Mark mark;
    Surface surface;
    bool corner_inside; // whether an area covers the cell's top left corner
    Fixed middle;       // a ladder's
    int first_edge, edge_count;
    int next;
} Pattern;

// Slanted edges are not cut at the cell's sides, since rounding the cuts would put kinks in them.
typedef struct PatternEdge {
    Segment segment;
    Side side; // of the cell, if it runs along one with the shape on the inside
} PatternEdge;

// Both ends are included.
typedef struct {
    int first_column, last_column;
    int first_row, last_row;
} CellRange;

// A point moved by a vanishing amount toward `lean`, and by far less again toward `tilt`. It lies
// on no edge, so every question about it has a plain answer.
typedef struct {
    Vec point, lean, tilt;
} Probe;

// The cells of the grid that a box overlaps.
static inline CellRange cell_range(const Grid *grid, Box box)
{
    return (CellRange){
        .first_column = int_max(box.x >> CELL_SHIFT, 0),
        .last_column = int_min((box_right(box) - 1) >> CELL_SHIFT, grid->columns - 1),
        .first_row = int_max(box.y >> CELL_SHIFT, 0),
        .last_row = int_min((box_bottom(box) - 1) >> CELL_SHIFT, grid->rows - 1),
    };
}

static inline bool cell_exists(const Grid *grid, int column, int row)
{
    return (unsigned)column < (unsigned)grid->columns && (unsigned)row < (unsigned)grid->rows;
}

static inline int cell_index(const Grid *grid, int column, int row)
{
    return row * grid->columns + column;
}

static inline Vec cell_origin(int column, int row)
{
    return (Vec){column * CELL_SIZE, row * CELL_SIZE};
}

static inline Box cell_box(int column, int row)
{
    return (Box){column * CELL_SIZE, row * CELL_SIZE, CELL_SIZE, CELL_SIZE};
}

static inline const Pattern *pattern_at(const Grid *grid, int index)
{
    return index == NO_PATTERN ? NULL : &grid->patterns[index];
}

static inline const Pattern *cell_first_pattern(const Grid *grid, int cell)
{
    return grid->flags[cell] & CELL_MIXED ? pattern_at(grid, grid->details[cell].pattern) : NULL;
}

static inline const Pattern *pattern_next(const Grid *grid, const Pattern *pattern)
{
    return pattern_at(grid, pattern->next);
}

// Goes through the edges of a cell that are not buried.
typedef struct {
    const Grid *grid;
    const Pattern *pattern; // that the last edge given belongs to
    int next_edge;
    unsigned buried;
    Vec origin;
} EdgeCursor;

static inline EdgeCursor cell_edges(const Grid *grid, int column, int row)
{
    int cell = cell_index(grid, column, row);
    return (EdgeCursor){grid, cell_first_pattern(grid, cell), 0, grid->details[cell].buried,
                        cell_origin(column, row)};
}

// Gives the next edge, placed in the level. Returns false after the last.
static inline bool cell_next_edge(EdgeCursor *cursor, Segment *segment)
{
    while (cursor->pattern) {
        if (cursor->next_edge == cursor->pattern->edge_count) {
            cursor->pattern = pattern_next(cursor->grid, cursor->pattern);
            cursor->next_edge = 0;
            continue;
        }
        const PatternEdge *edge =
            &cursor->grid->edges[cursor->pattern->first_edge + cursor->next_edge++];
        if (!(cursor->buried & 1U << edge->side)) {
            segment->from = vec_add(edge->segment.from, cursor->origin);
            segment->to = vec_add(edge->segment.to, cursor->origin);
            return true;
        }
    }
    return false;
}

// The step to the neighbouring cell on one side.
static inline Vec side_outward(Side side)
{
    return (Vec){(side == SIDE_RIGHT) - (side == SIDE_LEFT),
                 (side == SIDE_BOTTOM) - (side == SIDE_TOP)};
}

// One side of a box, running clockwise.
Segment box_side(Box box, Side side);

// Whether any of the segment is strictly inside the box.
bool segment_enters_box(Segment segment, Box box);

// The columns of the grid that a segment comes within `margin` of, between two heights.
// Only the columns of the result are set.
CellRange segment_columns(const Grid *grid, Segment segment, Fixed top, Fixed bottom, Fixed margin);

// Whether a probe, which must be in this cell, is inside a shape with this mark.
bool cell_contains(const Grid *grid, int column, int row, Probe probe, Mark mark);

// Whether a ladder's ledge is the top of the whole ladder, and not of one of its lower parts.
bool ledge_tops_ladder(const Grid *grid, Segment ledge);

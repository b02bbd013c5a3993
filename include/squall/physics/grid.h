// The level's fixed shapes, filed in 16 px cells. A finished grid never changes.
// Its left and right edges are walls of any height; above and below it is open.
#pragma once

#include "squall/base/error.h"
#include "squall/base/geometry.h"

enum {
    CELL_PIXELS = 16,
    CELL_SHIFT = 4 + FIXED_SHIFT,
    CELL_SIZE = 1 << CELL_SHIFT,
};

typedef enum {
    MARK_SOLID,
    MARK_ONEWAY, // holds up what comes from above
    MARK_LADDER, // its top end is a one-way too
    MARK_SPIKES,
    MARK_WATER,
    MARK_COUNT,
} Mark;

// What the ground is made of, which decides how loud it is.
typedef enum {
    SURFACE_STONE,
    SURFACE_SAND,
    SURFACE_GRASS,
    SURFACE_WOOD,
    SURFACE_COUNT,
} Surface;

typedef struct {
    Fixed width, height;
    int columns, rows;
    uint64_t hash; // of the shapes

    // Private to the physics layer.
    uint8_t *flags;
    struct CellDetail *details;
    struct Pattern *patterns;
    struct PatternEdge *edges;
} Grid;

// Building. Shapes may overlap, have either winding, be concave, and reach outside the grid.
typedef struct GridBuilder GridBuilder;

GridBuilder *grid_builder_create(Fixed width, Fixed height);
void grid_builder_add_box(GridBuilder *builder, Box box, Mark mark, Surface surface);
void grid_builder_add_polygon(GridBuilder *builder, const Vec *points, int count, Mark mark,
                              Surface surface);
void grid_builder_add_polyline(GridBuilder *builder, const Vec *points, int count, Mark mark,
                               Surface surface);

// Frees the builder, whatever happens. Fails if the shapes are too many to hold.
bool grid_builder_finish(GridBuilder *builder, Grid *grid, Error *error);

// A zeroed grid may be freed too.
void grid_free(Grid *grid);

// Whether the box overlaps a shape with this mark. The side walls count as solid. As with boxes,
// a point on a shape's top or left edge is inside it.
bool grid_overlaps(const Grid *grid, Box box, Mark mark);
bool grid_contains(const Grid *grid, Vec point, Mark mark);

// Whether the box is between the side walls, and no cell that it overlaps holds any shape at all.
// This is far quicker than the questions that it saves.
bool grid_is_bare(const Grid *grid, Box box);

// Whether the point is on top of a cell that is full of solid, with a bare cell over it.
bool grid_is_plain_floor(const Grid *grid, Vec point);

// Finds the nearest ladder that the box overlaps, and gives the x of its middle. A wide one has
// a middle in each cell.
bool grid_find_ladder(const Grid *grid, Box box, Fixed *middle);

// What a box that stands on the grid stands on.
Surface grid_surface_under(const Grid *grid, Box box);

typedef struct {
    Segment segment; // in the level; open air is on the side of (to.y - from.y, from.x - to.x)
    Mark mark;
} Edge;

// Gives the exposed edges in one cell, for drawing, and returns how many it wrote.
int grid_cell_edges(const Grid *grid, int column, int row, Edge *edges, int capacity);

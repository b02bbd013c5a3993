// What the parts of the grid's builder share.
#pragma once

#include "cell.h"

enum {
    MAX_CELL_EDGES = 1024,
    COORDINATE_LIMIT = 1 << 29, // shapes are cut off here, so that no product overflows
};

struct GridBuilder {
    Grid grid;
    const char *failure; // once set, nothing more is added
    int64_t work;        // in units of about the time that it takes to fill a cell

    int pattern_count, pattern_capacity;
    int edge_count, edge_capacity;
    int *slots; // a hash table of the patterns
    int slot_count;

    // Scratch space, kept from one shape to the next.
    Segment *outline;
    int outline_count, outline_capacity;
    uint64_t *visits;
    int visit_count, visit_capacity;
};

// Counts work about to be done. Returns false if the builder has failed, now or before.
bool builder_spend(GridBuilder *builder, int64_t work);

void builder_fill(GridBuilder *builder, int cell, Mark mark, Surface surface);

// Adds a shape's part in a cell: `pattern.edge_count` edges, relative to the cell.
void builder_add_pattern(GridBuilder *builder, int cell, Pattern pattern, const Segment *edges);

// Where in a cell a climber holds a ladder that runs from `left` to `right`, relative to the cell.
Fixed builder_ladder_middle(Mark mark, Fixed left, Fixed right);

// Marks the solid edges that lie against a neighbouring cell's solid.
void builder_bury_edges(GridBuilder *builder);

// The ground that the benchmarks run on: hills, slopes and steps under floating slabs and a lid.
// A quarter of it is solid, and holding right while jumping crosses it.
#pragma once

#include "squall/base/rng.h"
#include "squall/formats/sketch.h"
#include "squall/physics/mover.h"

enum {
    COURSE_COLUMNS = 1024,
    COURSE_ROWS = 128,
};

// The same every time for a size. Release it with sketch_destroy.
Sketch *course_create(const char *theme, int columns, int rows);

// The row of the air cell that lies on the hills.
int course_surface(const Sketch *course, int column);

// Release the grid with grid_free.
void course_build_grid(const Sketch *course, Grid *grid);

// The corners of the slope in a cell, which must hold one.
void course_slope_corners(const Sketch *course, int column, int row, Vec corners[3]);

// A box that walks, jumps whenever it may on one tick in WALKER_JUMP_PERIOD, and turns at walls.
typedef struct {
    Body body;
    int direction;
} CourseWalker;

enum {
    WALKER_TICKS = 600,
    WALKER_JUMP_PERIOD = 30,
    WALKER_SPEED = PIXELS_PER_SECOND(150),
    WALKER_JUMP_SPEED = PIXELS_PER_SECOND(300),
    WALKER_MAX_FALL = PIXELS_PER_SECOND(400),
    WALKER_GRAVITY = PIXELS_PER_SECOND_SQUARED(1000),
};

// Each the size of the hero, in a free place. Release them with free().
CourseWalker *course_place_walkers(const Grid *grid, int count);

// Lines of 1 to 20 cells in any direction, from free places. Release them with free().
Segment *course_place_rays(const Grid *grid, int count);

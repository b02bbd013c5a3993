#include "squall/bench/course.h"

#include <assert.h>

enum {
    SOLID_PERCENT = 25,
    HILL_PERCENT = 18, // of the height, on average
    HILL_SWING = 6,    // cells, either way
    HEADROOM = 7,      // cells between the hills and any slab
};

static bool is_solid(const Sketch *course, int column, int row)
{
    return sketch_at(course, column, row).terrain.material != MATERIAL_NONE;
}

static void raise_column(Sketch *course, int column, int height, Slope slope)
{
    int top = course->rows - height;
    sketch_fill(course, (Rect){column, top, 1, height}, MATERIAL_GROUND);
    sketch_put(course, column, top, (Terrain){MATERIAL_GROUND, slope});
}

// Each stretch of level ground is followed by a slope or a step.
static void raise_hills(Sketch *course, Rng *rng)
{
    int usual = course->rows * HILL_PERCENT / 100;
    int height = usual;
    for (int column = 0; column < course->columns;) {
        for (int left = rng_range(rng, 3, 9); left > 0; left--) {
            raise_column(course, column++, height, SLOPE_NONE);
        }
        int change = rng_range(rng, 1, 3);
        bool rises = rng_range(rng, -HILL_SWING, HILL_SWING) > height - usual;
        if (rng_chance(rng, 40)) {
            height += rises ? int_min(change, 2) : -int_min(change, 2);
            continue;
        }
        for (; change > 0; change--) {
            height += rises;
            raise_column(course, column++, height, rises ? SLOPE_RISE : SLOPE_FALL);
            height -= !rises;
        }
    }
}

static int count_solid(const Sketch *course, Rect area)
{
    int count = 0;
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            count += is_solid(course, column, row);
        }
    }
    return count;
}

static void float_slabs(Sketch *course, Rng *rng)
{
    int wanted = course->columns * course->rows * SOLID_PERCENT / 100 -
                 count_solid(course, (Rect){0, 0, course->columns, course->rows});
    while (wanted > 0) {
        Rect slab;
        slab.w = rng_range(rng, 3, 10);
        slab.h = rng_range(rng, 1, 3);
        slab.x = rng_range(rng, 0, course->columns - slab.w);
        slab.y = rng_range(rng, 1, course->rows - 1);

        int lowest = course_surface(course, slab.x) - HEADROOM;
        lowest = int_min(lowest, course_surface(course, slab.x + slab.w) - HEADROOM);
        if (slab.y + slab.h <= lowest) {
            wanted -= slab.w * slab.h - count_solid(course, slab);
            sketch_fill(course, slab, MATERIAL_GROUND);
        }
    }
}

Sketch *course_create(const char *theme, int columns, int rows)
{
    Rng rng = {1};
    Sketch *course = sketch_create(theme, columns, rows);
    sketch_fill(course, (Rect){0, 0, columns, 1}, MATERIAL_GROUND);
    raise_hills(course, &rng);
    float_slabs(course, &rng);
    return course;
}

int course_surface(const Sketch *course, int column)
{
    int row = course->rows - 1;
    while (is_solid(course, column, row)) {
        row--;
    }
    return row;
}

void course_slope_corners(const Sketch *course, int column, int row, Vec corners[3])
{
    bool rises = sketch_at(course, column, row).terrain.slope == SLOPE_RISE;
    corners[0] = (Vec){column * CELL_SIZE, (row + 1) * CELL_SIZE};
    corners[1] = (Vec){(column + 1) * CELL_SIZE, (row + 1) * CELL_SIZE};
    corners[2] = (Vec){(column + rises) * CELL_SIZE, row * CELL_SIZE};
}

void course_build_grid(const Sketch *course, Grid *grid)
{
    GridBuilder *builder =
        grid_builder_create(course->columns * CELL_SIZE, course->rows * CELL_SIZE);
    for (int row = 0; row < course->rows; row++) {
        for (int column = 0; column < course->columns; column++) {
            if (sketch_at(course, column, row).terrain.slope != SLOPE_NONE) {
                Vec corners[3];
                course_slope_corners(course, column, row, corners);
                grid_builder_add_polygon(builder, corners, 3, MARK_SOLID, SURFACE_STONE);
            } else if (is_solid(course, column, row)) {
                Box cell = {column * CELL_SIZE, row * CELL_SIZE, CELL_SIZE, CELL_SIZE};
                grid_builder_add_box(builder, cell, MARK_SOLID, SURFACE_STONE);
            }
        }
    }
    Error error;
    bool is_built = grid_builder_finish(builder, grid, &error);
    assert(is_built);
    (void)is_built;
}

static Box free_place(const Grid *grid, Rng *rng)
{
    Box box = {.w = PIXELS(12), .h = PIXELS(24)};
    do {
        box.x = rng_range(rng, 0, grid->width - box.w);
        box.y = rng_range(rng, 0, grid->height - box.h);
    } while (grid_overlaps(grid, box, MARK_SOLID));
    return box;
}

CourseWalker *course_place_walkers(const Grid *grid, int count)
{
    Rng rng = {2};
    CourseWalker *walkers = memory_allocate((size_t)count, sizeof *walkers);
    for (int i = 0; i < count; i++) {
        walkers[i].body.box = free_place(grid, &rng);
        walkers[i].direction = i % 2 ? 1 : -1;
    }
    return walkers;
}

Segment *course_place_rays(const Grid *grid, int count)
{
    Rng rng = {3};
    Segment *rays = memory_allocate((size_t)count, sizeof *rays);
    for (int i = 0; i < count; i++) {
        Vec from = box_centre(free_place(grid, &rng));
        int angle = rng_range(&rng, 0, 359);
        Fixed length = rng_range(&rng, CELL_SIZE, 20 * CELL_SIZE);
        rays[i] = (Segment){from, vec_add(from, vec_from_angle(angle, length))};
    }
    return rays;
}

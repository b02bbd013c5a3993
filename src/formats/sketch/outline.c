#include "outline.h"

#include <stdlib.h>
#include <string.h>

// A cell's cover has a bit for each of 4 by 4 points in it. They are placed, in 32nds of the cell,
// so that none lies on the edge of any slope.
enum {
    SIDE = 4,
    UNIT = 32,
    SPACING = UNIT / SIDE,
    FIRST_X = 3,
    FIRST_Y = 4,
    POINTS = SIDE * SIDE,
};

typedef unsigned Cover;

static bool slope_holds(Slope slope, int x, int y)
{
    const bool holds[SLOPE_COUNT] = {
        [SLOPE_NONE] = true,
        [SLOPE_RISE] = y > UNIT - x,
        [SLOPE_FALL] = y > x,
        [SLOPE_RISE_LOW] = 2 * y > 2 * UNIT - x,
        [SLOPE_RISE_HIGH] = 2 * y > UNIT - x,
        [SLOPE_FALL_HIGH] = 2 * y > x,
        [SLOPE_FALL_LOW] = 2 * y > UNIT + x,
        [SLOPE_CEILING_RISE] = y < UNIT - x,
        [SLOPE_CEILING_FALL] = y < x,
    };
    return holds[slope];
}

static Cover cover_of(Slope slope)
{
    Cover cover = 0;
    for (int i = 0; i < POINTS; i++) {
        cover |=
            (Cover)slope_holds(slope, FIRST_X + i % SIDE * SPACING, FIRST_Y + i / SIDE * SPACING)
            << i;
    }
    return cover;
}

static bool is_mostly_covered(Cover cover)
{
    int count = 0;
    for (; cover; cover &= cover - 1) {
        count++;
    }
    return 2 * count >= POINTS;
}

typedef struct {
    Sketch *sketch;
    Material material;
    Cover slopes[SLOPE_COUNT];
} Stencil;

static Terrain nearest_terrain(const Stencil *stencil, Cover cover, Material material)
{
    for (Slope slope = SLOPE_NONE; slope < SLOPE_COUNT; slope++) {
        if (stencil->slopes[slope] == cover) {
            return (Terrain){material, slope};
        }
    }
    return (Terrain){is_mostly_covered(cover) ? material : MATERIAL_NONE, SLOPE_NONE};
}

static void draw_cell(const Stencil *stencil, int column, int row, Cover cover)
{
    Material material = stencil->material;
    Terrain old = sketch_at(stencil->sketch, column, row).terrain;
    Cover solid = material_is_solid(old.material) ? stencil->slopes[old.slope] : 0;
    Terrain terrain = {material, SLOPE_NONE};
    bool changes = material_is_back_wall(material) ||
                   (is_mostly_covered(cover) && (!material || !old.material));
    if (material_is_solid(material)) {
        terrain = nearest_terrain(stencil, solid | cover, material);
        changes = terrain.material != MATERIAL_NONE;
    } else if (!material && solid) {
        terrain = nearest_terrain(stencil, solid & ~cover, old.material);
        changes = true;
    }
    if (changes) {
        sketch_put(stencil->sketch, column, row, terrain);
    }
}

// Marks, for one line of points across the sketch, the first point past each edge.
static void mark_crossings(bool *flips, int points, const Vec *corners, int count, int64_t y)
{
    memset(flips, 0, (size_t)points);
    for (int i = 0; i < count; i++) {
        Vec from = corners[i];
        Vec to = corners[(i + 1) % count];
        if (from.y > to.y) {
            to = from;
            from = corners[(i + 1) % count];
        }
        if ((int64_t)from.y * UNIT < y && y < (int64_t)to.y * UNIT) {
            int64_t rise = to.y - from.y;
            int64_t x =
                (int64_t)from.x * UNIT * rise + (y - (int64_t)from.y * UNIT) * (to.x - from.x);
            int64_t point = divide_up(x - FIRST_X * rise, SPACING * rise);
            if (point < points) {
                flips[point < 0 ? 0 : point] ^= true;
            }
        }
    }
}

void outline_draw(Sketch *sketch, const Vec *corners, int count, Material material)
{
    Stencil stencil = {.sketch = sketch, .material = material};
    for (Slope slope = SLOPE_NONE; slope < SLOPE_COUNT; slope++) {
        stencil.slopes[slope] = cover_of(slope);
    }
    int top = sketch->rows;
    int bottom = 0;
    for (int i = 0; i < count; i++) {
        top = int_min(top, corners[i].y);
        bottom = int_max(bottom, corners[i].y);
    }

    int points = sketch->columns * SIDE;
    bool *flips = memory_allocate((size_t)points, sizeof *flips);
    Cover *covers = memory_allocate((size_t)sketch->columns, sizeof *covers);
    for (int row = int_max(top, 0); row < int_min(bottom, sketch->rows); row++) {
        for (int line = 0; line < SIDE; line++) {
            mark_crossings(flips, points, corners, count, row * UNIT + FIRST_Y + line * SPACING);
            bool is_inside = false;
            for (int point = 0; point < points; point++) {
                is_inside ^= flips[point];
                covers[point / SIDE] |= (Cover)is_inside << (line * SIDE + point % SIDE);
            }
        }
        for (int column = 0; column < sketch->columns; column++) {
            if (covers[column]) {
                draw_cell(&stencil, column, row, covers[column]);
            }
            covers[column] = 0;
        }
    }
    free(covers);
    free(flips);
}

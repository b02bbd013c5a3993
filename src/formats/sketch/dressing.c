// Scatters props where they suit. Each roll depends only on the seed, the prop and the cell, so
// changing one part of a level leaves the scenery elsewhere as it was.
#include "scenery.h"
#include "squall/base/hash.h"

// In cells. Things on a back wall keep to bays and storeys, as they would on a building.
enum {
    BAY = 3,
    STOREY = 5,
    SILL = 2, // above the floor
};

static bool is_in(unsigned set, Material material)
{
    return (set >> material) & 1U;
}

static bool is_block_of(const Sketch *sketch, unsigned materials, int column, int row)
{
    Terrain terrain = sketch_at(sketch, column, row).terrain;
    return terrain_is_block(terrain) && is_in(materials, terrain.material);
}

static bool is_filled_with(const Sketch *sketch, Rect area, unsigned materials)
{
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            Terrain terrain = sketch_at(sketch, column, row).terrain;
            if (terrain.slope != SLOPE_NONE || !is_in(materials, terrain.material)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_empty(const Sketch *sketch, Rect area)
{
    return is_filled_with(sketch, area, 1U << MATERIAL_NONE);
}

// Whether the prop has room, and a floor (`down` is 1) or a ceiling (-1) for its whole footing.
static bool can_rest(const Sketch *sketch, const PropKind *prop, int column, int row, int down)
{
    for (int x = column - prop->footing; x <= column + prop->footing; x++) {
        if (!is_block_of(sketch, prop->on, x, row + down)) {
            return false;
        }
    }

    Rect area = prop_area(prop, column, row);
    Rect stem = {column - prop->footing, area.y, 2 * prop->footing + 1, area.h};
    Rect crown = {area.x, area.y, area.w, area.h / 2};
    if (prop->place == PLACE_CEILING) {
        stem.h += 2; // so that nothing hangs in the hero's face
    }
    return is_empty(sketch, stem) && (prop->plane != PLANE_FAR || is_empty(sketch, crown));
}

static bool is_at_sill(const Sketch *sketch, int column, int row)
{
    int height = 0;
    while (row + height + 1 < sketch->rows &&
           !material_is_solid(sketch_at(sketch, column, row + height + 1).terrain.material) &&
           sketch_at(sketch, column, row + height + 1).terrain.material != MATERIAL_LEDGE) {
        height++;
    }
    return height % STOREY == SILL;
}

static bool suits_place(const Sketch *sketch, const PropKind *prop, int column, int row)
{
    const unsigned rock = 1U << MATERIAL_GROUND | 1U << MATERIAL_SAND;
    const unsigned water = 1U << MATERIAL_WATER;
    Rect area = prop_area(prop, column, row);
    Rect with_cell_above = {column, area.y - 1, 1, area.h + 1};

    switch (prop->place) {
    case PLACE_FLOOR:
        return can_rest(sketch, prop, column, row, 1);
    case PLACE_CEILING:
        return can_rest(sketch, prop, column, row, -1);
    case PLACE_EAVES:
        return can_rest(sketch, prop, column, row, -1) &&
               is_empty(sketch, (Rect){column, row, 1, 3});
    case PLACE_WALL:
        return column % BAY == 1 && is_empty(sketch, area) && is_at_sill(sketch, column, row);
    case PLACE_BROW:
        return is_block_of(sketch, prop->on, column, row) && is_filled_with(sketch, area, rock) &&
               is_empty(sketch, (Rect){column, row - 1, 1, 1});
    case PLACE_BURIED:
        return is_filled_with(sketch, rect_grown(area, 2), rock);
    case PLACE_SEABED:
        return is_block_of(sketch, rock, column, row + 1) &&
               is_filled_with(sketch, (Rect){column, area.y, 1, area.h}, water);
    case PLACE_WATER:
        return is_filled_with(sketch, with_cell_above, water);
    default:
        return false;
    }
}

// Whether its cells are free, and have the right thing behind them.
static bool has_room(const SceneryPlan *scenery, const PropKind *prop, int column, int row)
{
    const Sketch *sketch = scenery->sketch;
    Rect area = prop_area(prop, column, row);
    if (prop->place == PLACE_WALL &&
        !is_in(prop->behind, sketch_at(sketch, column, area.y - 1).wall)) {
        return false;
    }

    area = rect_intersection(area, sketch_bounds(sketch));
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            SketchCell cell = sketch_at(sketch, x, y);
            bool in_footing = int_abs(x - column) <= prop->footing;
            bool taken = (scenery->taken[y * sketch->columns + x] >> prop->plane) & 1;
            if (!is_in(prop->behind, cell.wall) || (cell.bare && in_footing) ||
                (taken && (in_footing || prop->plane == PLANE_FAR))) {
                return false;
            }
        }
    }
    return true;
}

static bool is_rolled(const Sketch *sketch, const PropKind *prop, int column, int row)
{
    uint64_t hash = hash_add(hash_add(hash_add(sketch->seed, prop->tile), column), row);
    return (int64_t)(hash % 100000) < (int64_t)prop->chance * sketch->dressing;
}

void scenery_add_dressing(SceneryPlan *scenery)
{
    const Sketch *sketch = scenery->sketch;
    for (int i = 0; i < scenery->kit->prop_count; i++) {
        const PropKind *prop = &scenery->kit->props[i];
        for (int cell = 0; prop->chance > 0 && cell < sketch->columns * sketch->rows; cell++) {
            int column = cell % sketch->columns;
            int row = cell / sketch->columns;
            if (is_rolled(sketch, prop, column, row) && suits_place(sketch, prop, column, row) &&
                has_room(scenery, prop, column, row)) {
                scenery_place(scenery, prop, prop->plane, column, row);
            }
        }
    }
}

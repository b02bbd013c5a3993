#include "layers.h"

#include <stdio.h>
#include <stdlib.h>

#include "scenery.h"

typedef Terrain (*CellReader)(const Sketch *sketch, int column, int row);

static uint32_t *add_layer(SketchLayers *layers, const Sketch *sketch, const char *name, int sheet)
{
    layers->items =
        memory_grow(layers->items, &layers->capacity, layers->count + 1, sizeof(SketchLayer));
    SketchLayer *layer = &layers->items[layers->count++];
    if (sheet > 1) {
        snprintf(layer->name, sizeof layer->name, "%s %d", name, sheet);
    } else {
        snprintf(layer->name, sizeof layer->name, "%s", name);
    }
    layer->gids = memory_allocate((size_t)sketch->columns * (size_t)sketch->rows, sizeof(uint32_t));
    return layer->gids;
}

static uint32_t *add_tiled_layer(SketchLayers *layers, const Sketch *sketch, const SketchKit *kit,
                                 const char *name, CellReader read)
{
    AutotileLayer layer = {add_layer(layers, sketch, name, 1), sketch->columns, sketch->rows,
                           TERRAIN_FIRST_GID};
    for (int row = 0; row < sketch->rows; row++) {
        for (int column = 0; column < sketch->columns; column++) {
            autotile_put(kit->autotiler, layer, column, row, read(sketch, column, row));
        }
    }
    autotile_refresh(kit->autotiler, layer, sketch_bounds(sketch));
    return layer.gids;
}

static Terrain terrain_cell(const Sketch *sketch, int column, int row)
{
    return sketch_at(sketch, column, row).terrain;
}

// A back wall carries on behind the solids that it meets, so that no sky shows in the joint.
static Terrain wall_cell(const Sketch *sketch, int column, int row)
{
    SketchCell cell = sketch_at(sketch, column, row);
    Material wall = cell.wall;
    if (wall == MATERIAL_NONE && cell.terrain.slope != SLOPE_NONE) {
        int outward = slope_is_floor(cell.terrain.slope) ? -1 : 1;
        wall = sketch_at(sketch, column, row + outward).wall;
    } else if (material_is_solid(cell.terrain.material)) {
        static const int nearest_first[][2] = {{0, 1},  {0, -1}, {-1, 0},  {1, 0},
                                               {-1, 1}, {1, 1},  {-1, -1}, {1, -1}};
        for (int i = 0; wall == MATERIAL_NONE && i < COUNT_OF(nearest_first); i++) {
            wall = sketch_at(sketch, column + nearest_first[i][0], row + nearest_first[i][1]).wall;
        }
    }
    return (Terrain){wall, SLOPE_NONE};
}

// Whether water lies that way, beyond nothing but slopes.
static bool meets_water(const Sketch *sketch, int column, int row, int across)
{
    Terrain next = terrain_cell(sketch, column + across, row);
    if (next.slope != SLOPE_NONE) {
        next = terrain_cell(sketch, column + 2 * across, row);
    }
    return next.material == MATERIAL_WATER;
}

// Likewise water, which also fills the open corner of a slope.
static Terrain water_cell(const Sketch *sketch, int column, int row)
{
    Terrain terrain = terrain_cell(sketch, column, row);
    bool afloat = terrain.slope == SLOPE_NONE &&
                  terrain_cell(sketch, column, row + 1).material == MATERIAL_WATER;
    bool wet =
        material_is_solid(terrain.material) &&
        (meets_water(sketch, column, row, -1) || meets_water(sketch, column, row, 1) || afloat);
    return wet ? (Terrain){MATERIAL_WATER, SLOPE_NONE} : terrain;
}

// Neither turf nor paving lies under the sea.
static Terrain silted_cell(const Sketch *sketch, int column, int row)
{
    Terrain terrain = terrain_cell(sketch, column, row);
    Terrain over = terrain.slope == SLOPE_NONE ? terrain_cell(sketch, column, row - 1)
                                               : water_cell(sketch, column, row);
    if (terrain.material == MATERIAL_GROUND && over.material == MATERIAL_WATER) {
        terrain.material = MATERIAL_SAND;
    }
    return terrain;
}

// Drops the newest layer if it has no tiles.
static void drop_if_empty(SketchLayers *layers, const Sketch *sketch)
{
    uint32_t *gids = layers->items[layers->count - 1].gids;
    for (int i = 0; i < sketch->columns * sketch->rows; i++) {
        if (gids[i] != 0) {
            return;
        }
    }
    free(gids);
    layers->count--;
}

static void add_shallows(SketchLayers *layers, const Sketch *sketch, const SketchKit *kit)
{
    uint32_t *gids = add_tiled_layer(layers, sketch, kit, LAYER_SHALLOWS, water_cell);
    for (int i = 0; i < sketch->columns * sketch->rows; i++) {
        Terrain behind = water_cell(sketch, i % sketch->columns, i / sketch->columns);
        if (behind.material == sketch->cells[i].terrain.material) {
            gids[i] = 0;
        }
    }
    drop_if_empty(layers, sketch);
}

// Props that would share a cell go on further layers of the same plane.
static void add_plane(SketchLayers *layers, const SceneryPlan *scenery, PropPlane plane,
                      const char *name)
{
    int first = layers->count;
    for (int i = 0; i < scenery->count; i++) {
        const SceneryTile *prop = &scenery->tiles[i];
        if (prop->plane != plane) {
            continue;
        }
        uint32_t gid = layers->props_first_gid + (uint32_t)prop->tile;
        int layer = first;
        while (layer < layers->count && layers->items[layer].gids[prop->cell] != 0 &&
               layers->items[layer].gids[prop->cell] != gid) {
            layer++;
        }
        if (layer == layers->count) {
            add_layer(layers, scenery->sketch, name, layer - first + 1);
        }
        layers->items[layer].gids[prop->cell] = gid;
        layers->has_landmarks |=
            scenery->kit->landmarks_path && prop->tile >= scenery->kit->first_landmark;
    }
}

bool sketch_layers_build(SketchLayers *layers, const Sketch *sketch, const SketchKit *kit,
                         Error *error)
{
    int64_t roundings = divide_up(autotiler_tile_count(kit->autotiler), GID_ROUNDING);
    *layers = (SketchLayers){.props_first_gid = (uint32_t)(roundings * GID_ROUNDING) + 1};

    SceneryPlan scenery;
    bool ok = scenery_compose(&scenery, sketch, kit, error);
    if (ok) {
        add_tiled_layer(layers, sketch, kit, LAYER_BACK_WALL, wall_cell);
        add_plane(layers, &scenery, PLANE_FAR, LAYER_FAR);
        add_plane(layers, &scenery, PLANE_MIDDLE, LAYER_MIDDLE);
        add_plane(layers, &scenery, PLANE_NEAR, LAYER_NEAR);
        add_shallows(layers, sketch, kit);
        bool has_moss = kit->theme.landscape == LANDSCAPE_CAVERNS; // which does well under water
        add_tiled_layer(layers, sketch, kit, LAYER_TERRAIN, has_moss ? terrain_cell : silted_cell);
        layers->behind_actors = layers->count;
        add_plane(layers, &scenery, PLANE_FRONT, LAYER_FOREGROUND);
    }
    scenery_free(&scenery);
    return ok;
}

void sketch_layers_free(SketchLayers *layers)
{
    for (int i = 0; i < layers->count; i++) {
        free(layers->items[i].gids);
    }
    free(layers->items);
}

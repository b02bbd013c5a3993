// Picks the tile that suits a cell's material and neighbours, by the rules that a tileset carries
// (docs/art.md describes them). The editor's brush and the sketch writer both draw with this.
#pragma once

#include <stdint.h>

#include "squall/base/error.h"
#include "squall/base/rect.h"

struct cJSON;

// Every island's tileset has all of these, each in its own style.
typedef enum {
    MATERIAL_NONE,
    MATERIAL_GROUND, // rock under turf or moss; the fort's masonry
    MATERIAL_SAND,   // the same under sand, which is quiet
    MATERIAL_WOOD,   // solid planking, which is loud
    MATERIAL_ROOF,
    MATERIAL_LEDGE, // a one-way plank
    MATERIAL_LADDER,
    MATERIAL_RIGGING,
    MATERIAL_SPIKES,
    MATERIAL_WATER,
    MATERIAL_WALL,   // a back wall of stone, for a layer behind the terrain
    MATERIAL_BOARDS, // and one of wood
    MATERIAL_COUNT,
} Material;

// Read from left to right. Only solid materials have slopes.
typedef enum {
    SLOPE_NONE,
    SLOPE_RISE, // floors at 45 degrees
    SLOPE_FALL,
    SLOPE_RISE_LOW, // floors at one in two, in pairs
    SLOPE_RISE_HIGH,
    SLOPE_FALL_HIGH,
    SLOPE_FALL_LOW,
    SLOPE_CEILING_RISE, // ceilings at 45 degrees
    SLOPE_CEILING_FALL,
    SLOPE_COUNT,
} Slope;

// What fills a cell. Zeroed, it is air.
typedef struct {
    Material material;
    Slope slope;
} Terrain;

// A tile layer, borrowed. Beyond its edges each row and column is taken to go on as it ends.
typedef struct {
    uint32_t *gids; // row by row
    int columns, rows;
    uint32_t first_gid; // of the autotiler's tileset in this map
} AutotileLayer;

enum {
    AUTOTILE_REACH = 3 // cells: a change alters no tile further away than this
};

typedef struct Autotiler Autotiler;

const char *material_name(Material material);

// The material called `name`, or MATERIAL_NONE.
Material material_find(const char *name);

bool material_is_solid(Material material);
bool material_is_back_wall(Material material);
bool slope_is_floor(Slope slope);

// Whether it is solid and fills its cell.
bool terrain_is_block(Terrain terrain);

// From a JSON tileset's file, or from its parsed object (which is not kept). NULL, with the
// cause, if it has no rules or faulty ones.
Autotiler *autotiler_load(const char *path, Error *error);
Autotiler *autotiler_create(const struct cJSON *tileset, Error *error);

// NULL is allowed.
void autotiler_destroy(Autotiler *autotiler);

int autotiler_tile_count(const Autotiler *autotiler);

// The id, within the tileset, of a tile that can stand for this terrain on a button, or -1 if the
// tileset cannot draw it.
int autotiler_sample(const Autotiler *autotiler, Terrain terrain);

// What a cell holds. Flipped tiles and those of other tilesets count as air, and are changed only
// by painting over them.
Terrain autotile_read(const Autotiler *autotiler, AutotileLayer layer, int column, int row);

// The slope that suits a cell's neighbours: a floor or a ceiling, leaning on the solid side.
Slope autotile_suggest_slope(const Autotiler *autotiler, AutotileLayer layer, int column, int row);

// Sets one cell, or erases it. Fails if it is outside, or the tileset cannot draw the terrain.
bool autotile_put(const Autotiler *autotiler, AutotileLayer layer, int column, int row,
                  Terrain terrain);

// After putting: chooses the tiles of an area afresh, and of all within AUTOTILE_REACH of it.
void autotile_refresh(const Autotiler *autotiler, AutotileLayer layer, Rect area);

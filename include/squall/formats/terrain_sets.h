// The terrain sets, or Wang sets, that Tiled keeps in a tileset. A set has some terrains, numbered
// from 1, and says which of them each tile shows at its corners, its edges or both.
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "squall/base/error.h"
#include "squall/base/memory.h"

enum {
    WANG_POINTS = 8, // clockwise from the top edge, so the odd ones are corners
    WANG_TERRAIN_LIMIT = 254,
};

// A terrain at each point, or 0 for none.
typedef struct {
    uint8_t at[WANG_POINTS];
} WangId;

typedef struct {
    uint32_t id; // in its tileset, with a gid's flags if it is flipped
    WangId points;
    double weight; // its chance, against others that fit as well
    bool is_spare; // a flipped one, for when no other fits as well
} WangTile;

typedef struct {
    const char *name;
    uint32_t sample; // the id of a tile that can stand for it on a button
    bool is_used;    // by any tile
} WangTerrain;

typedef struct {
    const char *name;
    bool has_corners, has_edges;
    WangTerrain *terrains; // [0] is terrain 1
    int terrain_count;
    WangTile *tiles; // in order of id, and then with each flip that the tileset allows
    int plain_count, tile_count;
} WangSet;

typedef struct {
    WangSet *items;
    int count;
} WangSets;

// From a tileset's JSON, in any form that Tiled has written. Whatever is faulty is left out.
WangSets wang_sets_read(const cJSON *tileset, Arena *arena);
// What a tile shows once it is flipped as the flags of `id` say. Returns false if the set lacks it.
bool wang_set_find(const WangSet *set, uint32_t id, WangId *points);
// The way from a cell's middle to one of its points: -1, 0 or 1.
int wang_across(int point);
int wang_down(int point);

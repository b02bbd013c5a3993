// The terrains of all the terrain sets in a map's tilesets. Private to the edit layer.
#pragma once

#include "squall/edit/document.h"

// A zeroed BrushList is empty.
typedef struct {
    Arena arena;
    TerrainBrush *items;
    int count, capacity;
    uint64_t source; // a hash of the tilesets that it was read from
} BrushList;

// Reads them again if the tilesets of `map`, which was read from `tree`, have changed. The tileset
// `skipped` is known to have none.
void brush_list_update(BrushList *list, const Map *map, const cJSON *tree, int skipped);
void brush_list_free(BrushList *list);

// Whether a gid is a tile of the brush's set, and what it shows.
bool brush_set_holds(const TerrainBrush *brush, uint32_t gid, WangId *points);
// The brush for the terrain that a tile shows most of, or NULL.
const TerrainBrush *brush_list_find(const BrushList *list, uint32_t gid);

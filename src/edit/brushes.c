#include "brushes.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/formats/json.h"
#include "squall/formats/tiled_file.h"

static const cJSON *node_of(const cJSON *tree, const MapTileset *tileset)
{
    const cJSON *node = json_first(tree, "tilesets");
    while (node && json_number(node, "firstgid") != tileset->first_gid) {
        node = node->next;
    }
    return node;
}

// The picture may have fewer tiles than the set remembers.
static void drop_missing_tiles(WangSet *set, const Map *map, const MapTileset *tileset)
{
    int plain_count = set->plain_count;
    int tile_count = set->tile_count;
    set->plain_count = 0;
    set->tile_count = 0;
    for (int i = 0; i < tile_count; i++) {
        MapTile tile;
        uint32_t id = set->tiles[i].id & GID_TILE;
        if (id < tileset->id_count && map_tile(map, tileset->first_gid + id, &tile) &&
            &map->tilesets[tile.tileset] == tileset) {
            set->tiles[set->tile_count++] = set->tiles[i];
            set->plain_count += i < plain_count;
        }
    }
}

static void add_brushes(BrushList *list, const Map *map, const MapTileset *tileset,
                        const cJSON *json)
{
    WangSets sets = wang_sets_read(json, &list->arena);
    for (WangSet *set = sets.items; set < sets.items + sets.count; set++) {
        drop_missing_tiles(set, map, tileset);
        for (int i = 0; i < set->terrain_count; i++) {
            WangId points;
            if (set->terrains[i].is_used && wang_set_find(set, set->terrains[i].sample, &points)) {
                list->items =
                    memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
                list->items[list->count++] = (TerrainBrush){
                    set->terrains[i].name,  tileset->first_gid + set->terrains[i].sample,
                    set->has_edges ? 1 : 2, set,
                    tileset->first_gid,     i + 1};
            }
        }
    }
}

void brush_list_update(BrushList *list, const Map *map, const cJSON *tree, int skipped)
{
    uint64_t source = HASH_START;
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        uint64_t version =
            tileset->path[0] ? file_stamp(tileset->path) : (uintptr_t)node_of(tree, tileset);
        source = HASH_NUMBERS(source, tileset->first_gid, tileset->id_count, (int64_t)version);
    }
    if (source == list->source) {
        return;
    }
    brush_list_free(list);
    list->source = source;
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (i != skipped && !tileset->from_template) {
            Error has_none;
            cJSON *file = tileset->path[0] ? tiled_file_read(tileset->path, &has_none) : NULL;
            add_brushes(list, map, tileset, file ? file : node_of(tree, tileset));
            cJSON_Delete(file);
        }
    }
}

void brush_list_free(BrushList *list)
{
    arena_free(&list->arena);
    free(list->items);
    *list = (BrushList){0};
}

bool brush_set_holds(const TerrainBrush *brush, uint32_t gid, WangId *points)
{
    return (gid & GID_TILE) >= brush->first_gid &&
           wang_set_find(brush->set, gid - brush->first_gid, points);
}

const TerrainBrush *brush_list_find(const BrushList *list, uint32_t gid)
{
    const TerrainBrush *best = NULL;
    int most = 0;
    for (int i = 0; i < list->count; i++) {
        WangId points = {{0}};
        int count = 0;
        brush_set_holds(&list->items[i], gid, &points);
        for (int point = 0; point < WANG_POINTS; point++) {
            count += points.at[point] == list->items[i].terrain;
        }
        best = count > most ? &list->items[i] : best;
        most = int_max(most, count);
    }
    return best;
}

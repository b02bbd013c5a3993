#include "squall/edit/theme.h"

#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "document_state.h"
#include "dressing.h"
#include "patch.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/edit/properties.h"
#include "squall/edit/scenery.h"
#include "tilesets.h"
#include "tree.h"

static const char *const step_name = TR_NOOP("Change theme");

static const MapTileset *find_props(const Map *map, const Theme *theme)
{
    char name[ASSET_NAME_SIZE];
    asset_name(theme->parts[THEME_PROPS], name);
    for (int i = 0; i < map->tileset_count; i++) {
        if (strcmp(map->tilesets[i].name, name) == 0 && !map->tilesets[i].from_template) {
            return &map->tilesets[i];
        }
    }
    return NULL;
}

// The gid among `props` of the prop with the same name. Any other tile stays as it is.
static uint32_t counterpart(const Map *map, const MapTileset *props, uint32_t gid)
{
    MapTile tile;
    if (!map_tile(map, gid, &tile) || !prop_text(&tile, "name")[0] ||
        !scenery_is_props(&map->tilesets[tile.tileset])) {
        return gid;
    }
    for (int i = 0; i < props->tile_count; i++) {
        if (strcmp(prop_text(&props->tiles[i], "name"), prop_text(&tile, "name")) == 0) {
            return (gid & ~GID_TILE) | (props->first_gid + props->tiles[i].id);
        }
    }
    return gid;
}

static void note_use(const Map *map, uint32_t gid, bool *is_used)
{
    MapTile tile;
    if (map_tile(map, gid, &tile)) {
        is_used[tile.tileset] = true;
    }
}

// Automatic scenery goes, as it is about to be grown again.
static void exchange_cells(Document *document, const MapTileset *props, bool *is_used)
{
    const Map *map = document->map;
    for (int layer = 0; layer < map->layer_count; layer++) {
        const MapLayer *tiles = &map->layers[layer];
        Rect extent = tiles->extent;
        bool is_grown = tiles->named_background || tiles->named_foreground;
        for (int i = 0; tiles->cells && i < extent.w * extent.h; i++) {
            uint32_t old = tiles->cells[i];
            uint32_t gid = counterpart(map, props, old);
            gid = gid == old && is_grown && dressing_is_automatic(document, old) ? 0 : gid;
            if (gid != old) {
                cells_set(document, layer, extent.x + i % extent.w, extent.y + i / extent.w, gid);
            }
            note_use(map, gid, is_used);
        }
    }
}

static void exchange_objects(Document *document, const MapTileset *props, bool *is_used)
{
    const Map *map = document->map;
    for (int i = 0; i < document->index.count; i++) {
        const MapObject *object = document->index.items[i].source;
        cJSON *node = document->index.slots[i].node;
        uint32_t gid = counterpart(map, props, object->gid);
        MapTile old;
        MapTile new;
        if (gid != object->gid && map_tile(map, object->gid, &old) && map_tile(map, gid, &new)) {
            tree_set_number(document, node, "gid", gid);
            tree_set_number(document, node, "width", object->area.w * new.source.w / old.source.w);
            tree_set_number(document, node, "height", object->area.h * new.source.h / old.source.h);
        }
        note_use(map, gid, is_used);
    }
}

// A prop that the new island lacks stays as it is, and its tileset with it.
static bool exchange_props(Document *document, const Theme *theme, Error *error)
{
    if (!find_props(document->map, theme) &&
        tilesets_add_file(document, theme->parts[THEME_PROPS], error) == 0) {
        return false;
    }
    const Map *map = document->map;
    const MapTileset *props = find_props(map, theme);
    if (!props) {
        return error_set(error, "%s: a tileset of props must have its file's name as its own",
                         theme->parts[THEME_PROPS]);
    }
    bool *is_used = memory_allocate((size_t)map->tileset_count, sizeof(bool));
    exchange_cells(document, props, is_used);
    exchange_objects(document, props, is_used);
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (!is_used[i] && tileset != props && scenery_is_props(tileset)) {
            tree_remove(document, tilesets_slot_of(document, tileset));
        }
    }
    free(is_used);
    return true;
}

// The game's islands give every tile the same id, so between them only the tileset need change.
static bool has_same_ids(const Document *document, const Autotiler *other)
{
    TerrainSet own = document_terrain(document);
    TerrainSet theirs = {other, own.tileset, own.first_gid};
    uint32_t count = (uint32_t)autotiler_tile_count(other);
    bool is_same = autotiler_tile_count(own.autotiler) == autotiler_tile_count(other);
    for (uint32_t gid = own.first_gid; is_same && gid < own.first_gid + count; gid++) {
        Terrain before = terrain_of_gid(own, gid);
        Terrain after = terrain_of_gid(theirs, gid);
        is_same = before.material == after.material && before.slope == after.slope;
    }
    return is_same;
}

typedef struct {
    int layer;
    Cell cell;
    Terrain terrain;
} LiftedCell;

typedef struct {
    LiftedCell *items; // layer by layer
    int count, capacity;
} LiftedTerrain;

// Empties every cell that holds terrain, and notes what it was.
static bool lift_terrain(Document *document, const Autotiler *next, LiftedTerrain *lifted,
                         Error *error)
{
    const Map *map = document->map;
    TerrainSet own = document_terrain(document);
    for (int layer = 0; layer < map->layer_count; layer++) {
        Rect extent = map->layers[layer].extent;
        for (int i = 0; map->layers[layer].cells && i < extent.w * extent.h; i++) {
            uint32_t gid = map->layers[layer].cells[i];
            LiftedCell cell = {layer,
                               {extent.x + i % extent.w, extent.y + i / extent.w},
                               terrain_of_gid(own, gid)};
            MapTile tile;
            if (!map_tile(map, gid, &tile) || tile.tileset != own.tileset) {
                continue;
            }
            if (cell.terrain.material == MATERIAL_NONE ||
                autotiler_sample(next, cell.terrain) < 0) {
                return error_set(error,
                                 "That theme has no tile to match the one at column %d, row %d of "
                                 "the layer \"%s\"",
                                 cell.cell.column, cell.cell.row, map->layers[layer].name);
            }
            lifted->items =
                memory_grow(lifted->items, &lifted->capacity, lifted->count + 1, sizeof cell);
            lifted->items[lifted->count++] = cell;
            cells_set(document, layer, cell.cell.column, cell.cell.row, 0);
        }
    }
    return true;
}

static void lay_terrain(Document *document, const LiftedTerrain *lifted)
{
    for (int i = 0; i < lifted->count;) {
        int layer = lifted->items[i].layer;
        Rect extent = document->map->layers[layer].extent;
        Patch patch = patch_open(document, layer, extent);
        for (; i < lifted->count && lifted->items[i].layer == layer; i++) {
            patch_put(&patch, lifted->items[i].cell.column, lifted->items[i].cell.row,
                      lifted->items[i].terrain);
        }
        patch_retile(&patch, extent);
        patch_close(&patch);
    }
}

static bool exchange_terrain(Document *document, const char *tiles, const Autotiler *next,
                             Error *error)
{
    Slot old = tilesets_slot_of(document, &document->map->tilesets[document->terrain_tileset]);
    if (has_same_ids(document, next)) {
        tree_set(document, old.node, "source", cJSON_CreateString(tiles));
        return document_refresh(document, error);
    }
    LiftedTerrain lifted = {0};
    bool ok = lift_terrain(document, next, &lifted, error);
    if (ok) {
        tree_remove(document, old);
        ok = tilesets_add_file(document, tiles, error) != 0;
    }
    if (ok) {
        lay_terrain(document, &lifted);
    }
    free(lifted.items);
    return ok;
}

static bool holds_tileset(const Map *map, const char *path)
{
    for (int i = 0; i < map->tileset_count; i++) {
        if (file_stamp(map->tilesets[i].path) == file_stamp(path)) {
            return true;
        }
    }
    return false;
}

// Tiles that carry no rules cannot redraw anything, so they only join the palette.
static bool change_island(Document *document, const Theme *theme, Error *error)
{
    const char *tiles = theme->parts[THEME_TILES];
    Error has_no_rules;
    Autotiler *next = autotiler_load(tiles, &has_no_rules);
    if (!next) {
        return holds_tileset(document->map, tiles) ||
               tilesets_add_file(document, tiles, error) != 0;
    }
    bool has_props = scenery_tileset(document) && theme->parts[THEME_PROPS][0];
    bool ok = (!has_props || exchange_props(document, theme, error)) &&
              exchange_terrain(document, tiles, next, error) &&
              dressing_follow(document, document->map->extent, NULL, 0, error);
    autotiler_destroy(next);
    return ok;
}

static bool change(Document *document, const char *name, Error *error)
{
    Theme old;
    Theme theme;
    AssetSearch search = document_search(document);
    if (!theme_load(&theme, &search, name, error)) {
        return false;
    }
    const char *tiles = theme.parts[THEME_TILES];
    bool keeps_tiles = !scenery_theme(document, &old) || !tiles[0] ||
                       (strcmp(tiles, old.parts[THEME_TILES]) == 0 &&
                        strcmp(theme.parts[THEME_PROPS], old.parts[THEME_PROPS]) == 0);

    document_begin(document, step_name);
    bool ok =
        item_set(document, THE_LEVEL, level_properties().rows[LEVEL_THEME].name, name, error) &&
        (keeps_tiles || change_island(document, &theme, error));
    return document_finish(document, ok, error);
}

bool theme_change(Document *document, const char *name, Error *error)
{
    // Looking through the themes always starts again from the level as it was.
    bool is_browsing = document_undo_name(document) == step_name &&
                       document_is_modified(document) && document->depth == 0 && !document->is_held;
    if (is_browsing && !document_undo(document, error)) {
        return false;
    }
    if (change(document, name, error)) {
        return true;
    }
    Error keeps_the_first_cause;
    if (is_browsing) {
        document_redo(document, &keeps_the_first_cause);
    }
    return false;
}

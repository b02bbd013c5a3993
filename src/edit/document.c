// Opening a document, and keeping its map and items in step with its tree.
#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "map_compare.h"
#include "squall/base/hash.h"
#include "squall/base/text.h"
#include "squall/formats/tiled_file.h"

static void index_layers_in(Document *document, const cJSON *owner)
{
    for (cJSON *node = json_first(owner, "layers"); node; node = node->next) {
        if (strcmp(json_text(node, "type"), "group") == 0) {
            index_layers_in(document, node);
        } else if (document->layer_count < MAP_LAYER_LIMIT) {
            document->layers[document->layer_count++] = (Slot){json_member(owner, "layers"), node};
        }
    }
}

void document_index_layers(Document *document)
{
    document->layer_count = 0;
    index_layers_in(document, document->tree);
}

static bool has_tiling_rules(const MapTileset *tileset)
{
    return tileset->path[0] && !tileset->from_template && tileset->tile_count > 0 &&
           map_property(&tileset->tiles[0].properties, "fits");
}

static void find_terrain(Document *document)
{
    document->terrain_tileset = -1;
    for (int i = 0; i < document->map->tileset_count && document->terrain_tileset < 0; i++) {
        const MapTileset *tileset = &document->map->tilesets[i];
        if (!has_tiling_rules(tileset)) {
            continue;
        }
        if (strcmp(tileset->path, document->autotiler_path) != 0) {
            Error means_no_brush;
            autotiler_destroy(document->autotiler);
            document->autotiler = autotiler_load(tileset->path, &means_no_brush);
            text_copy(document->autotiler_path, FILE_PATH_SIZE, tileset->path);
        }
        document->terrain_tileset = document->autotiler ? i : -1;
    }
}

static bool read_map(Document *document, Error *error)
{
    cell_cache_flush(&document->cells);
    document->warnings.count = 0;
    document->warnings.omitted = 0;
    Map *map = map_from_json(document->tree, document->base, &document->warnings, error);
    if (!map) {
        return false;
    }
    map->home = document->path;
    if (document->watcher.map_replaced) {
        document->watcher.map_replaced(document->watcher.context, map,
                                       maps_look_alike(document->map, map));
    }
    map_destroy(document->map);
    document->map = map;
    document->is_stale = false;
    document_index_layers(document);
    item_index_build(&document->index, map, document->layers);
    document->objects_read += document->index.count;
    find_terrain(document);
    brush_list_update(&document->brushes, map, document->tree, document->terrain_tileset);
    return true;
}

static bool is_decoration(const Document *document, const cJSON *node)
{
    const Item *item = item_index_find_node(&document->index, node);
    return item && item->source->is_decoration;
}

bool document_refresh(Document *document, Error *error)
{
    bool is_repainted = false;
    for (int i = 0; i < document->changed_count && !document->is_stale; i++) {
        const cJSON *node = document->changed[i].slot.node;
        is_repainted |= is_decoration(document, node);
        document->is_stale =
            !item_index_update(&document->index, document->map, document->changed[i]);
        is_repainted |= is_decoration(document, node);
        document->objects_read++;

        const Item *item = item_index_find_node(&document->index, node);
        if (item && item->id >= json_number(document->tree, "nextobjectid")) {
            document->index.highest_id = int_max(document->index.highest_id, item->id);
        }
    }
    document->changed_count = 0;
    if (is_repainted && document->watcher.map_replaced) {
        document->watcher.map_replaced(document->watcher.context, document->map, false);
    }
    return !document->is_stale || read_map(document, error);
}

Document *document_create(cJSON *tree, const char *base, const char *assets, Error *error)
{
    Document *document = memory_allocate(1, sizeof *document);
    document->tree = tree;
    document->is_dressed = true;
    path_absolute(document->base, base);
    path_absolute(document->path, base);
    path_absolute(document->origin, base);
    path_absolute(document->assets, assets);
    if (!read_map(document, error)) {
        document_destroy(document);
        return NULL;
    }
    return document;
}

uint64_t document_hash_bytes(const char *bytes, size_t size)
{
    return hash_bytes(HASH_START, bytes, size) | 1;
}

uint64_t document_hash_file(const char *path)
{
    FileData data;
    Error ignored;
    if (!file_read(path, &data, &ignored)) {
        return 0;
    }
    uint64_t hash = document_hash_bytes(data.bytes, data.size);
    free(data.bytes);
    return hash;
}

Document *document_open(const char *path, const char *assets, Error *error)
{
    // Hashed first, so that a write between the two readings counts as a conflict.
    uint64_t hash = document_hash_file(path);
    cJSON *tree = tiled_file_read(path, error);
    if (!tree) {
        return NULL;
    }
    Document *document = document_create(tree, path, assets, error);
    if (document) {
        document->disk_hash = hash;
    }
    return document;
}

void document_destroy(Document *document)
{
    if (!document) {
        return;
    }
    cell_cache_free(&document->cells);
    undo_log_free(&document->history);
    cJSON_Delete(document->tree);
    map_destroy(document->map);
    autotiler_destroy(document->autotiler);
    brush_list_free(&document->brushes);
    sketch_kit_destroy(document->kit);
    free(document);
}

void document_watch(Document *document, DocumentWatcher watcher)
{
    document->watcher = watcher;
}

const Map *document_map(const Document *document)
{
    return document->map;
}

const Item *document_items(const Document *document, int *count)
{
    *count = document->index.count;
    return document->index.items;
}

const Item *document_item(const Document *document, int id)
{
    return item_index_find(&document->index, id);
}

Slot document_slot_of(const Document *document, const Item *item)
{
    return document->index.slots[item - document->index.items];
}

TileLayerNode document_tile_layer(const Document *document, int layer)
{
    return (TileLayerNode){document->tree, document->layers[layer].node, document->map->infinite};
}

AssetSearch document_search(const Document *document)
{
    return asset_search(map_home(document->map), document->assets);
}

TerrainSet document_terrain(const Document *document)
{
    int tileset = document->terrain_tileset;
    if (tileset < 0) {
        return (TerrainSet){.tileset = -1};
    }
    return (TerrainSet){document->autotiler, tileset, document->map->tilesets[tileset].first_gid};
}

const TerrainBrush *document_brushes(const Document *document, int *count)
{
    *count = document->brushes.count;
    return document->brushes.items;
}

const cJSON *document_tree(Document *document)
{
    cell_cache_flush(&document->cells);
    return document->tree;
}

long document_revision(const Document *document)
{
    return document->revision;
}

long document_objects_read(const Document *document)
{
    return document->objects_read;
}

// Opening a document, keeping its map and items in step with its tree, and its steps.
#include <assert.h>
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

static void index_layers(Document *document)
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
    index_layers(document);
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

static void exchange_cell(Document *document, UndoRecord *record)
{
    uint32_t *cell = cell_cache_find(&document->cells, document_tile_layer(document, record->layer),
                                     record->column, record->row);
    assert(cell);
    uint32_t gid = record->gid;
    record->gid = *cell;
    *cell = gid;

    if (document->is_stale ||
        !map_set_cell(document->map, record->layer, record->column, record->row, gid)) {
        document->is_stale = true;
    } else if (document->watcher.cell_changed) {
        document->watcher.cell_changed(document->watcher.context, record->layer, record->column,
                                       record->row);
    }
}

static bool note_object(Document *document, ChangedObject object)
{
    for (int i = 0; i < document->changed_count; i++) {
        if (document->changed[i].slot.node == object.slot.node) {
            return true;
        }
    }
    if (document->changed_count == MOST_CHANGED_OBJECTS) {
        return false;
    }
    document->changed[document->changed_count++] = object;
    return true;
}

// Notes the one object that a record changes. Returns false if it may change more of the map.
static bool note_change(Document *document, const UndoRecord *record)
{
    cJSON *node = record->present ? record->present : record->absent;
    if (record->parent == document->tree) {
        return strcmp(node->string, "nextobjectid") == 0;
    }
    const Item *item = item_index_find_node(&document->index, record->parent);
    if (item) {
        return strcmp(node->string, "id") != 0 &&
               note_object(document,
                           (ChangedObject){item->layer, document_slot_of(document, item)});
    }
    for (int layer = 0; layer < document->layer_count; layer++) {
        if (document->map->layers[layer].type == MAP_LAYER_OBJECTS &&
            json_member(document->layers[layer].node, "objects") == record->parent) {
            return note_object(document, (ChangedObject){layer, {record->parent, node}});
        }
    }
    return false;
}

// Applying a record turns it into its opposite.
static void exchange(Document *document, UndoRecord *record)
{
    if (!record->parent) {
        exchange_cell(document, record);
    } else if (!document->is_stale && note_change(document, record)) {
        record_swap_nodes(record);
    } else {
        cell_cache_flush(&document->cells);
        record_swap_nodes(record);
        index_layers(document);
        document->is_stale = true;
    }
    document->revision++;
}

static void exchange_all(Document *document, RecordSpan span, bool backwards)
{
    for (int i = 0; i < span.count; i++) {
        exchange(document, &span.records[backwards ? span.count - 1 - i : i]);
    }
}

void document_apply(Document *document, UndoRecord record)
{
    assert(document->depth > 0);
    exchange(document, &record);
    undo_log_add(&document->history, record);
}

void document_begin(Document *document, const char *name)
{
    if (document->depth++ == 0 && document->history.pending_count == 0) {
        document->history.pending_name = name;
    }
}

void document_take_back(Document *document)
{
    UndoLog *history = &document->history;
    exchange_all(document, (RecordSpan){history->pending, history->pending_count}, true);

    // This fails only if a tileset has gone from the disk, and the next step reports that.
    Error ignored;
    document_refresh(document, &ignored);
    undo_log_drop_pending(history);
}

bool document_cancel(Document *document)
{
    assert(document->depth > 0);
    document->depth--;
    document_take_back(document);
    return false;
}

bool document_end(Document *document, Error *error)
{
    assert(document->depth > 0);
    if (document->depth == 1 && !document_refresh(document, error)) {
        return document_cancel(document);
    }
    if (--document->depth == 0 && !document->is_held) {
        undo_log_keep_pending(&document->history, document->revision);
    }
    return true;
}

bool document_finish(Document *document, bool succeeded, Error *error)
{
    return succeeded ? document_end(document, error) : document_cancel(document);
}

void document_hold(Document *document)
{
    assert(document->depth == 0);
    document->is_held = true;
}

bool document_release(Document *document)
{
    bool is_changed = document->history.pending_count > 0;
    document->is_held = false;
    undo_log_keep_pending(&document->history, document->revision);
    return is_changed;
}

const char *document_undo_name(const Document *document)
{
    return undo_log_undo_name(&document->history);
}

const char *document_redo_name(const Document *document)
{
    return undo_log_redo_name(&document->history);
}

static void step(Document *document, bool backwards)
{
    UndoLog *history = &document->history;
    assert(document->depth == 0 && history->pending_count == 0);
    exchange_all(document, backwards ? undo_log_step_back(history) : undo_log_step_forward(history),
                 backwards);
}

// A step that leads to a map that cannot be read is not taken.
static bool try_step(Document *document, bool backwards, Error *error)
{
    step(document, backwards);
    if (!document_refresh(document, error)) {
        step(document, !backwards);
        return false;
    }
    return true;
}

bool document_undo(Document *document, Error *error)
{
    return document_undo_name(document) ? try_step(document, true, error)
                                        : error_set(error, "There is nothing to undo");
}

bool document_redo(Document *document, Error *error)
{
    return document_redo_name(document) ? try_step(document, false, error)
                                        : error_set(error, "There is nothing to redo");
}

bool document_is_modified(const Document *document)
{
    return undo_log_is_modified(&document->history);
}

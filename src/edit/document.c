// Opening a document, and keeping its map and items in step with its tree.
#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/text.h"
#include "squall/sim/actor.h"
#include "state.h"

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

static Box box_of_object(const Map *map, const MapLayer *layer, const MapObject *object)
{
    Box box = map_object_box(map, layer, object);
    if (object->kind == NO_KIND) {
        return box;
    }
    const ActorKind *kind = actor_kind(object->kind);
    bool takes_area = (kind->traits & TRAIT_SIZED) && box.w > 0 && box.h > 0;
    return takes_area ? box : box_on_feet(box_feet(box), PIXELS(kind->width), PIXELS(kind->height));
}

static void index_items_in(Document *document, int layer_index)
{
    const MapLayer *layer = &document->map->layers[layer_index];
    cJSON *list = json_member(document->layers[layer_index].node, "objects");
    cJSON **nodes = memory_allocate((size_t)cJSON_GetArraySize(list) + 1, sizeof(cJSON *));
    int count = 0;
    for (cJSON *node = list ? list->child : NULL; node; node = node->next) {
        nodes[count++] = node;
    }

    for (int i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        Box box = box_of_object(document->map, layer, object);
        document->item_slots[document->item_count] = (Slot){list, nodes[object->order]};
        document->items[document->item_count++] =
            (Item){object->id, object->kind, layer_index, box, object};
    }
    free(nodes);
}

static void index_items(Document *document)
{
    const Map *map = document->map;
    size_t total = 1;
    for (int layer = 0; layer < map->layer_count; layer++) {
        total += (size_t)map->layers[layer].object_count;
    }
    free(document->items);
    free(document->item_slots);
    document->items = memory_allocate(total, sizeof(Item));
    document->item_slots = memory_allocate(total, sizeof(Slot));
    document->item_count = 0;
    for (int layer = 0; layer < map->layer_count; layer++) {
        index_items_in(document, layer);
    }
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
    cells_flush(document);
    document->warnings.count = 0;
    Map *map = map_from_json(document->tree, document->base, &document->warnings, error);
    if (!map) {
        return false;
    }
    if (document->watcher.map_replaced) {
        document->watcher.map_replaced(document->watcher.context, map,
                                       maps_look_alike(document->map, map));
    }
    map_destroy(document->map);
    document->map = map;
    document->is_stale = false;
    document_index_layers(document);
    index_items(document);
    find_terrain(document);
    return true;
}

bool document_refresh(Document *document, Error *error)
{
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
    cJSON *tree = json_read_file(path, error);
    if (!tree) {
        // The loader knows better words for some files, such as a map saved as XML.
        map_destroy(map_load(path, NULL, error));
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
    cells_free(document);
    history_free(&document->history);
    cJSON_Delete(document->tree);
    map_destroy(document->map);
    autotiler_destroy(document->autotiler);
    sketch_kit_destroy(document->kit);
    free(document->items);
    free(document->item_slots);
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
    *count = document->item_count;
    return document->items;
}

const Item *document_item(const Document *document, int id)
{
    for (int i = 0; i < document->item_count; i++) {
        if (document->items[i].id == id) {
            return &document->items[i];
        }
    }
    return NULL;
}

Slot document_slot_of(const Document *document, const Item *item)
{
    return document->item_slots[item - document->items];
}

TerrainSet document_terrain(const Document *document)
{
    int tileset = document->terrain_tileset;
    if (tileset < 0) {
        return (TerrainSet){.tileset = -1};
    }
    return (TerrainSet){document->autotiler, tileset, document->map->tilesets[tileset].first_gid};
}

const cJSON *document_tree(Document *document)
{
    cells_flush(document);
    return document->tree;
}

long document_revision(const Document *document)
{
    return document->revision;
}

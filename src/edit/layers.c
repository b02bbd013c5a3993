#include "squall/edit/layers.h"
#include "squall/base/language.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/text.h"
#include "squall/edit/links.h"
#include "squall/formats/layer_data.h"
#include "tree.h"

enum {
    GROUND_MARKS = 1 << MARK_SOLID | 1 << MARK_ONEWAY
};

// How surely the hero stands on a tile layer, in the order of the loader's rules.
static int rate_as_ground(const MapLayer *layer)
{
    bool counts = layer->visible && !layer->named_background && !layer->named_foreground;
    unsigned marks = layer->marks | (counts ? layer->tile_marks : 0);
    if (marks & GROUND_MARKS) {
        return marks & (1U << MARK_SOLID) ? 5 : 4;
    }
    if (layer->visible && layer->named_ground) {
        return 3;
    }
    return counts && layer->has_shapes ? 2 : layer->visible;
}

int layer_topmost_solid(const Document *document)
{
    const Map *map = document->map;
    int best = -1;
    int best_rating = -1;
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        int rating = layer->type == MAP_LAYER_TILES ? rate_as_ground(layer) : -2;
        // Where nothing else tells, the fullest layer is the solid one.
        bool is_emptier =
            rating == 1 && best_rating == 1 && layer->filled_count < map->layers[best].filled_count;
        if (rating >= best_rating && !is_emptier) {
            best = i;
            best_rating = rating;
        }
    }
    return best;
}

int layer_find(const Document *document, const char *name, MapLayerType type)
{
    for (int i = 0; i < document->map->layer_count; i++) {
        const MapLayer *layer = &document->map->layers[i];
        if (layer->type == type && strcmp(layer->name, name) == 0) {
            return i;
        }
    }
    return -1;
}

int layer_for_material(const Document *document, Material material)
{
    const char *name = material_is_back_wall(material) ? LAYER_BACK_WALL : LAYER_TERRAIN;
    int layer = layer_find(document, name, MAP_LAYER_TILES);
    return layer >= 0 ? layer : layer_topmost_solid(document);
}

static void add_empty_cells(const Map *map, cJSON *node)
{
    cJSON_AddNumberToObject(node, "width", map->extent.w);
    cJSON_AddNumberToObject(node, "height", map->extent.h);
    if (map->infinite) {
        cJSON_AddArrayToObject(node, "chunks");
        return;
    }
    int count = map->extent.w * map->extent.h;
    uint32_t *cells = memory_allocate((size_t)count, sizeof(uint32_t));
    cJSON_AddItemToObject(node, "data", layer_data_encode(node, cells, count));
    free(cells);
}

static void insert_layer(Document *document, int behind, const char *name, MapLayerType type)
{
    int highest = 0;
    for (int i = 0; i < document->map->layer_count; i++) {
        highest = int_max(highest, document->map->layers[i].id);
    }
    cJSON *node = cJSON_CreateObject();
    cJSON_AddNumberToObject(
        node, "id", tree_take_id(document, "nextlayerid", int_min(highest, INT32_MAX - 1) + 1));
    cJSON_AddStringToObject(node, "name", name);
    cJSON_AddStringToObject(node, "type", type == MAP_LAYER_TILES ? "tilelayer" : "objectgroup");
    cJSON_AddNumberToObject(node, "x", 0);
    cJSON_AddNumberToObject(node, "y", 0);
    cJSON_AddNumberToObject(node, "opacity", 1);
    cJSON_AddTrueToObject(node, "visible");
    if (type == MAP_LAYER_TILES) {
        add_empty_cells(document->map, node);
    } else {
        cJSON_AddStringToObject(node, "draworder", "index");
        cJSON_AddArrayToObject(node, "objects");
    }

    Slot slot = behind >= 0 ? document->layers[behind]
                            : (Slot){tree_list(document, document->tree, "layers"), NULL};
    tree_insert(document, slot.list, slot.node, node);
}

bool layer_add(Document *document, int behind, const char *name, Error *error)
{
    document_begin(document, "Add layer");
    insert_layer(document, behind, name, MAP_LAYER_TILES);
    return document_end(document, error);
}

// Its place among the layers that a sketch writes, or -1.
static int rank_of(const char *name)
{
    static const char *const names[] = {
        LAYER_BACK_WALL, LAYER_FAR,     LAYER_MIDDLE, LAYER_NEAR,       LAYER_PROPS_BEHIND,
        LAYER_SHALLOWS,  LAYER_TERRAIN, LAYER_ACTORS, LAYER_FOREGROUND,
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_starts_with(name, names[i])) {
            return i;
        }
    }
    return -1;
}

int layer_require(Document *document, const char *name, MapLayerType type, Error *error)
{
    int layer = layer_find(document, name, type);
    if (layer >= 0) {
        return layer;
    }
    const Map *map = document->map;
    int rank = rank_of(name);
    int behind = 0;
    while (behind < map->layer_count && (rank < 0 || rank_of(map->layers[behind].name) <= rank)) {
        behind++;
    }
    insert_layer(document, behind - 1, name, type);
    return document_refresh(document, error) ? layer_find(document, name, type) : -1;
}

int layer_for_actors(Document *document, Error *error)
{
    for (int i = document->index.count - 1; i >= 0; i--) {
        const Item *item = &document->index.items[i];
        const MapLayer *layer = &document->map->layers[item->layer];
        if (item->kind != NO_KIND && layer->visible && layer->marks == 0) {
            return item->layer;
        }
    }
    return layer_require(document, LAYER_ACTORS, MAP_LAYER_OBJECTS, error);
}

bool layer_remove(Document *document, int layer, Error *error)
{
    const MapLayer *doomed = &document->map->layers[layer];
    int ids[MAP_OBJECT_LIMIT];
    for (int i = 0; i < doomed->object_count; i++) {
        ids[i] = doomed->objects[i].id;
    }
    document_begin(document, "Remove layer");
    links_clear(document, ids, doomed->object_count);
    tree_remove(document, document->layers[layer]);
    return document_end(document, error);
}

bool layer_rename(Document *document, int layer, const char *name, Error *error)
{
    document_begin(document, "Rename layer");
    tree_set(document, document->layers[layer].node, "name", cJSON_CreateString(name));
    return document_end(document, error);
}

bool layer_set_visible(Document *document, int layer, bool visible, Error *error)
{
    document_begin(document, visible ? TR_NOOP("Show layer") : TR_NOOP("Hide layer"));
    tree_set(document, document->layers[layer].node, "visible", cJSON_CreateBool(visible));
    return document_end(document, error);
}

int layer_move(Document *document, int layer, int direction, Error *error)
{
    Slot slot = document->layers[layer];
    cJSON *neighbour = direction > 0 ? slot.node->next : tree_node_before(slot.list, slot.node);
    if (!neighbour) {
        error_set(error, direction > 0 ? TR_NOOP("The layer is at the front already")
                                       : TR_NOOP("The layer is at the back already"));
        return -1;
    }
    cJSON *previous = direction > 0 ? neighbour : tree_node_before(slot.list, neighbour);

    // A node has one place in the history, so the one that moves is a copy.
    document_begin(document, "Move layer");
    cell_cache_flush(&document->cells);
    cJSON *copy = cJSON_Duplicate(slot.node, true);
    tree_remove(document, slot);
    tree_insert(document, slot.list, previous, copy);
    if (!document_end(document, error)) {
        return -1;
    }
    int index = 0;
    while (document->layers[index].node != copy) {
        index++;
    }
    return index;
}

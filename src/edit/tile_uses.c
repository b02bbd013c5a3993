#include "tile_uses.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/formats/json.h"

// Marks the shapes that are drawn here, which a maker's own never are.
static const char *const slope_names[TILE_USE_COUNT] = {[TILE_RISE] = "rise", [TILE_FALL] = "fall"};

static const Mark marks[TILE_USE_COUNT] = {
    [TILE_SOLID] = MARK_SOLID, [TILE_ONEWAY] = MARK_ONEWAY, [TILE_RISE] = MARK_SOLID,
    [TILE_FALL] = MARK_SOLID,  [TILE_LADDER] = MARK_LADDER, [TILE_SPIKES] = MARK_SPIKES,
    [TILE_WATER] = MARK_WATER,
};

TileUse tile_use_of(const MapTile *tile)
{
    const char *shape = tile->shape_count == 1 ? tile->shapes[0].name : "";
    for (int use = TILE_USE_COUNT - 1; use > TILE_SCENERY; use--) {
        if ((tile->marks & (1U << marks[use])) &&
            (!slope_names[use] || strcmp(shape, slope_names[use]) == 0)) {
            return (TileUse)use;
        }
    }
    return TILE_SCENERY;
}

static bool names_a_mark(const char *name)
{
    return map_marks_named(name) != 0 || text_equal_any_case(name, "slope");
}

// Before Tiled 1.2, properties were members of an object.
static void remove_marks(cJSON *properties)
{
    for (cJSON *item = properties ? properties->child : NULL, *next = NULL; item; item = next) {
        next = item->next;
        if (names_a_mark(item->string ? item->string : json_text(item, "name"))) {
            cJSON_Delete(cJSON_DetachItemViaPointer(properties, item));
        }
    }
}

static void add_mark(cJSON *node, Mark mark)
{
    cJSON *properties = json_member(node, "properties");
    if (cJSON_IsObject(properties)) {
        cJSON_AddTrueToObject(properties, map_mark_name(mark));
        return;
    }

    cJSON *property = cJSON_CreateObject();
    cJSON_AddStringToObject(property, "name", map_mark_name(mark));
    cJSON_AddStringToObject(property, "type", "bool");
    cJSON_AddTrueToObject(property, "value");
    cJSON_AddItemToArray(json_ensure_array(node, "properties"), property);
}

static cJSON *create_slope(TileUse use, Rect size)
{
    Phrase text = phrase_format(
        "{\"type\":\"objectgroup\",\"name\":\"\",\"x\":0,\"y\":0,\"opacity\":1,\"visible\":true,"
        "\"objects\":[{\"id\":1,\"name\":\"%s\",\"x\":0,\"y\":0,\"visible\":true,\"polygon\":["
        "{\"x\":0,\"y\":%d},{\"x\":%d,\"y\":0},{\"x\":%d,\"y\":%d}]}]}",
        slope_names[use], size.h, use == TILE_RISE ? size.w : 0, size.w, size.h);
    Error never;
    return json_parse(text.text, strlen(text.text), "a slope", &never);
}

static void write_use(cJSON *node, const MapTile *tile, TileUse use)
{
    static const char *const class_keys[] = {"type", "class"};
    for (int i = 0; i < COUNT_OF(class_keys); i++) {
        if (names_a_mark(json_text(node, class_keys[i]))) {
            cJSON_DeleteItemFromObjectCaseSensitive(node, class_keys[i]);
        }
    }
    remove_marks(json_member(node, "properties"));
    if (use != TILE_SCENERY) {
        add_mark(node, marks[use]);
    }
    if (slope_names[use]) {
        json_put(node, "objectgroup", create_slope(use, tile->source));
    } else if (slope_names[tile_use_of(tile)]) {
        cJSON_DeleteItemFromObjectCaseSensitive(node, "objectgroup");
    }
}

// Before Tiled 1.2, "tiles" was an object whose keys were the ids.
static cJSON *add_tile(cJSON *tiles, uint32_t id)
{
    cJSON *node = cJSON_CreateObject();
    if (cJSON_IsObject(tiles)) {
        cJSON_AddItemToObject(tiles, phrase_format("%u", id).text, node);
    } else {
        cJSON_AddNumberToObject(node, "id", id);
        cJSON_AddItemToArray(tiles, node);
    }
    return node;
}

void tile_uses_write(cJSON *tree, const Map *map, const TileUse *uses)
{
    uint32_t count = map->tilesets[0].id_count;
    if (!json_member(tree, "tiles")) {
        json_put(tree, "tiles", cJSON_CreateArray());
    }
    cJSON *tiles = json_member(tree, "tiles");
    cJSON **nodes = memory_allocate(count, sizeof(cJSON *));
    for (cJSON *node = tiles->child; node; node = node->next) {
        double id = json_number(node, "id");
        if ((!node->string || text_to_number(node->string, &id)) && id < count) {
            nodes[(uint32_t)id] = node;
        }
    }
    for (uint32_t id = 0; id < count; id++) {
        MapTile tile;
        if (map_tile(map, id + 1, &tile) && tile_use_of(&tile) != uses[id]) {
            write_use(nodes[id] ? nodes[id] : add_tile(tiles, id), &tile, uses[id]);
            remove_marks(
                json_member(json_member(tree, "tileproperties"), phrase_format("%u", id).text));
        }
    }
    free(nodes);
}

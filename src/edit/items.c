// Placing, moving and removing objects, and their properties.
#include "squall/edit/items.h"

#include <math.h>

#include "squall/base/text.h"
#include "state.h"

// Keeps the noise of scaling out of the file.
static double rounded(double length)
{
    const double parts = 1024;
    return round(length * parts) / parts;
}

static double map_length(const Map *map, Fixed length)
{
    return rounded(fixed_to_pixels(length) / map->scale);
}

MapPoint object_position(const Map *map, int layer, Vec point)
{
    MapPoint place = map_from_level(map, point);
    MapPoint offset = map->layers[layer].offset;
    return (MapPoint){rounded(place.x - offset.x), rounded(place.y - offset.y)};
}

cJSON *object_create(const Map *map, int layer, const char *class_name, Vec position, Vec size)
{
    MapPoint place = object_position(map, layer, position);
    cJSON *node = cJSON_CreateObject();
    cJSON_AddNumberToObject(node, "id", 0);
    cJSON_AddStringToObject(node, "name", "");
    cJSON_AddStringToObject(node, "type", class_name);
    cJSON_AddNumberToObject(node, "x", place.x);
    cJSON_AddNumberToObject(node, "y", place.y);
    cJSON_AddNumberToObject(node, "width", map_length(map, size.x));
    cJSON_AddNumberToObject(node, "height", map_length(map, size.y));
    cJSON_AddNumberToObject(node, "rotation", 0);
    cJSON_AddTrueToObject(node, "visible");
    return node;
}

void objects_fix_ids(Document *document)
{
    for (int i = 0; i < document->item_count; i++) {
        cJSON *node = document->item_slots[i].node;
        if (json_number(node, "id") == 0) {
            tree_set_number(document, node, "id", document->items[i].id);
        }
    }
}

int object_add(Document *document, int layer, cJSON *node)
{
    objects_fix_ids(document);
    int highest = 0;
    for (int i = 0; i < document->item_count; i++) {
        highest = int_max(highest, document->items[i].id);
    }
    int id = tree_take_id(document, "nextobjectid", int_min(highest, INT32_MAX - 1) + 1);
    node_put(node, "id", cJSON_CreateNumber(id));
    tree_append(document, tree_list(document, document->layers[layer].node, "objects"), node);
    return id;
}

static const Item *find_player(const Document *document)
{
    for (int i = 0; i < document->item_count && document->map->start_rule == START_PLAYER; i++) {
        if (document->items[i].kind == KIND_PLAYER) {
            return &document->items[i];
        }
    }
    return NULL;
}

static cJSON *create_actor(const Map *map, int layer, const ActorKind *kind, Box area)
{
    if (!(kind->traits & TRAIT_SIZED)) {
        cJSON *node = object_create(map, layer, kind->name, box_feet(area), (Vec){0, 0});
        cJSON_AddTrueToObject(node, "point");
        return node;
    }
    if (area.w <= 0 || area.h <= 0) {
        area = box_on_feet(box_feet(area), PIXELS(kind->width), PIXELS(kind->height));
    }
    return object_create(map, layer, kind->name, (Vec){area.x, area.y}, (Vec){area.w, area.h});
}

int item_place(Document *document, KindId kind, Box area, Error *error)
{
    const ActorKind *what = actor_kind(kind);
    if (what->traits & TRAIT_SPAWNED) {
        error_set(error, "A %s appears only in play, and cannot be placed", what->name);
        return 0;
    }
    const Item *player = kind == KIND_PLAYER ? find_player(document) : NULL;
    if (player) {
        int id = player->id;
        Vec by = vec_subtract(box_feet(area), box_feet(player->box));
        return items_move(document, &id, 1, by, error) ? id : 0;
    }

    document_begin(document, "Place");
    int layer = layer_for_actors(document, error);
    int id =
        layer < 0 ? 0 : object_add(document, layer, create_actor(document->map, layer, what, area));
    return history_finish(document, id != 0, error) ? id : 0;
}

bool ids_contain(const int *ids, int count, int id)
{
    for (int i = 0; i < count; i++) {
        if (ids[i] == id) {
            return true;
        }
    }
    return false;
}

// Calls `act` for each of the objects, and for the paths that only they follow.
static void with_paths(Document *document, const int *ids, int count, Vec by,
                       void (*act)(Document *, const Item *, Vec))
{
    for (int i = 0; i < count; i++) {
        const Item *item = document_item(document, ids[i]);
        const Item *path = link_path_of(document, ids[i]);
        if (item) {
            act(document, item, by);
        }
        if (path && !link_path_is_shared(document, path->id, ids, count)) {
            act(document, path, by);
        }
    }
}

// From where the map has it, so doing this twice in a step is the same as once.
static void shift(Document *document, const Item *item, Vec by)
{
    cJSON *node = document_slot_of(document, item).node;
    MapPoint from = item->source->position;
    tree_set_number(document, node, "x", from.x + map_length(document->map, by.x));
    tree_set_number(document, node, "y", from.y + map_length(document->map, by.y));
}

bool items_move(Document *document, const int *ids, int count, Vec by, Error *error)
{
    document_begin(document, "Move");
    bool ok = document_refresh(document, error);
    if (ok) {
        with_paths(document, ids, count, by, shift);
    }
    return history_finish(document, ok, error);
}

static void take_out(Document *document, const Item *item, Vec by)
{
    (void)by;
    tree_remove(document, document_slot_of(document, item));
}

bool items_delete(Document *document, const int *ids, int count, Error *error)
{
    document_begin(document, "Delete");
    bool ok = document_refresh(document, error);
    if (ok && count > 0) {
        objects_fix_ids(document);
        links_clear(document, ids, count);
        with_paths(document, ids, count, (Vec){0, 0}, take_out);
    }
    return history_finish(document, ok, error);
}

bool item_is_resizable(const Item *item)
{
    const MapObject *object = item->source;
    if (object->rotation != 0 || object->point_count > 0) {
        return false;
    }
    return item->kind != NO_KIND ? (actor_kind(item->kind)->traits & TRAIT_SIZED) != 0
                                 : object->shape != MAP_SHAPE_POINT;
}

bool item_resize(Document *document, int id, Box box, Error *error)
{
    const Item *item = document_item(document, id);
    if (!item || !item_is_resizable(item) || box.w <= 0 || box.h <= 0) {
        return error_set(error, "Object %d cannot take that size", id);
    }
    const Map *map = document->map;
    MapArea old = item->source->area;
    MapPoint size = {map_length(map, box.w), map_length(map, box.h)};
    MapPoint corner = object_position(map, item->layer, (Vec){box.x, box.y});
    cJSON *node = document_slot_of(document, item).node;

    // A tile object is placed by some other point than its top left.
    document_begin(document, "Resize");
    tree_set_number(document, node, "x", corner.x - (old.w > 0 ? old.x / old.w * size.x : 0));
    tree_set_number(document, node, "y", corner.y - (old.h > 0 ? old.y / old.h * size.y : 0));
    tree_set_number(document, node, "width", size.x);
    tree_set_number(document, node, "height", size.y);
    if (item->source->shape == MAP_SHAPE_POINT) {
        tree_set(document, node, "point", cJSON_CreateFalse());
    }
    return document_end(document, error);
}

bool item_flip(Document *document, int id, Error *error)
{
    const Fixed half_turn = 180 * FIXED_ONE;
    const Item *item = document_item(document, id);
    PropertyTable table = item_properties(document, id);
    if (property_find(table, "facing") >= 0) {
        bool faces_left = item_number(document, id, "facing", 0) == 0;
        return item_set(document, id, "facing", faces_left ? "right" : "left", error);
    }
    if (property_find(table, "angle") >= 0) {
        Fixed mirrored = (3 * half_turn - item_number(document, id, "angle", 0)) % (2 * half_turn);
        return item_set_number(document, id, "angle", (double)mirrored / FIXED_ONE, error);
    }
    if (!item || !item->source->is_decoration ||
        !json_member(document_slot_of(document, item).node, "gid")) {
        return error_set(error, "That has no left or right");
    }
    document_begin(document, "Flip");
    tree_set_number(document, document_slot_of(document, item).node, "gid",
                    item->source->gid ^ GID_FLIP_X);
    return document_end(document, error);
}

// A shower lies over much else, so it is taken only by its edge or its middle.
static bool is_hit(const Item *item, Vec point, Fixed reach)
{
    Box middle = box_around((Circle){box_centre(item->box), CELL_SIZE / 2 + reach});
    bool is_hollow = item->kind == KIND_RAIN && !box_contains(middle, point) &&
                     box_contains(box_grown(item->box, -2 * reach, -2 * reach), point);
    return !is_hollow && box_contains(box_grown(item->box, reach, reach), point);
}

const Item *item_at(const Document *document, Vec point, Fixed reach)
{
    const Item *best = NULL;
    double least = HUGE_VAL;
    for (int i = 0; i < document->item_count; i++) {
        const Item *item = &document->items[i];
        // A path is changed through the platform that follows it.
        if (!is_hit(item, point, reach) || !document->map->layers[item->layer].visible ||
            (item->source->point_count > 0 && item_link_count(document, item->id) > 0)) {
            continue;
        }
        double size = (double)item->box.w * item->box.h;
        if (size <= least) {
            best = item;
            least = size;
        }
    }
    return best;
}

PropertyTable item_properties(const Document *document, int id)
{
    if (id == THE_LEVEL) {
        return level_properties();
    }
    const Item *item = document_item(document, id);
    return item && item->kind != NO_KIND ? actor_kind(item->kind)->properties : (PropertyTable){0};
}

bool item_get(const Document *document, int id, int row, Value *value, Error *error)
{
    const Property *property = &item_properties(document, id).rows[row];
    const MapProperties *properties = id == THE_LEVEL
                                          ? &document->map->properties
                                          : &document_item(document, id)->source->properties;
    const cJSON *json = map_property(properties, property->name);
    *value = property_default(property);
    return !json || map_property_value(property, json, value, error);
}

int32_t item_number(const Document *document, int id, const char *name, int32_t fallback)
{
    int row = property_find(item_properties(document, id), name);
    Value value = {.number = fallback};
    Error listed_as_a_problem;
    if (row >= 0) {
        item_get(document, id, row, &value, &listed_as_a_problem);
    }
    return value.number;
}

bool item_set(Document *document, int id, const char *name, const char *text, Error *error)
{
    PropertyTable table = item_properties(document, id);
    int row = property_find(table, name);
    if (row < 0) {
        return error_set(error, "There is no property \"%s\" to set", name);
    }
    const Property *property = &table.rows[row];
    Value value = property_default(property);
    if (!property_parse(property, text, &value, error)) {
        return false;
    }

    cJSON *owner = id == THE_LEVEL ? document->tree
                                   : document_slot_of(document, document_item(document, id)).node;
    document_begin(document, "Change");
    tree_set_property(document, owner, property->name, map_property_type(property),
                      map_property_json(property, value));
    return document_end(document, error);
}

bool item_set_number(Document *document, int id, const char *name, double number, Error *error)
{
    char text[NUMBER_TEXT_SIZE];
    return item_set(document, id, name, text_from_number(text, number), error);
}

// What joins objects: links from switches, and the paths of platforms.
#include <string.h>

#include "squall/base/text.h"
#include "squall/edit/items.h"
#include "state.h"

static PropertyTable table_of(const Item *item)
{
    return item->kind != NO_KIND ? actor_kind(item->kind)->properties : (PropertyTable){0};
}

// The id in a row, or 0 if the row is no link or path.
static int link_in(const Item *item, int row)
{
    const Property *property = &table_of(item).rows[row];
    bool is_link = property->type == PROPERTY_LINK || property->type == PROPERTY_PATH;
    const cJSON *json = is_link ? map_property(&item->source->properties, property->name) : NULL;
    Value value = {0};
    Error listed_as_a_problem;
    if (json) {
        map_property_value(property, json, &value, &listed_as_a_problem);
    }
    return value.number;
}

static int row_linking(const Item *item, int id)
{
    for (int row = 0; row < table_of(item).count; row++) {
        if (link_in(item, row) == id) {
            return row;
        }
    }
    return -1;
}

static void set_link(Document *document, const Item *item, int row, int id)
{
    tree_set_property(document, document_slot_of(document, item).node,
                      table_of(item).rows[row].name, "object", cJSON_CreateNumber(id));
}

int item_link_count(const Document *document, int id)
{
    int count = 0;
    for (int i = 0; i < document->item_count; i++) {
        count += row_linking(&document->items[i], id) >= 0;
    }
    return count;
}

void links_clear(Document *document, const int *ids, int count)
{
    for (int i = 0; i < document->item_count; i++) {
        const Item *item = &document->items[i];
        for (int row = 0; row < table_of(item).count; row++) {
            int target = link_in(item, row);
            if (target != 0 && ids_contain(ids, count, target)) {
                set_link(document, item, row, 0);
            }
        }
    }
}

bool item_is_switch(const Item *item)
{
    for (int row = 0; row < table_of(item).count; row++) {
        if (table_of(item).rows[row].type == PROPERTY_LINK) {
            return true;
        }
    }
    return false;
}

static bool is_power_link(const Property *property)
{
    return text_starts_with(property->name, "target");
}

// Links that carry no power are named for what they take, as "first_gate" is.
static bool link_suits(const Property *property, const Item *target)
{
    if (property->type != PROPERTY_LINK || target->kind == NO_KIND) {
        return false;
    }
    if (is_power_link(property)) {
        return (actor_kind(target->kind)->traits & TRAIT_POWERED) != 0;
    }
    if (strcmp(property->name, "partner") == 0) {
        return target->kind == KIND_LIFT;
    }
    if (strcmp(property->name, "hanger") == 0) {
        return target->kind == KIND_LIFT || target->kind == KIND_PLATFORM;
    }
    return strstr(property->name, actor_kind(target->kind)->name) != NULL;
}

// A link that is named for the target comes before one that would take anything.
static int suitable_row(const Item *from, const Item *target, bool must_be_free)
{
    PropertyTable table = table_of(from);
    int found = -1;
    for (int row = table.count - 1; row >= 0 && from != target; row--) {
        bool is_worse =
            found >= 0 && is_power_link(&table.rows[row]) && !is_power_link(&table.rows[found]);
        if (link_suits(&table.rows[row], target) && !is_worse &&
            (!must_be_free || link_in(from, row) == 0)) {
            found = row;
        }
    }
    return found;
}

bool item_can_link(const Item *from, const Item *target)
{
    return suitable_row(from, target, false) >= 0;
}

// Platforms and exits work without switches unless they are told to need some.
static bool settle_needs(Document *document, const Item *target, int links, Error *error)
{
    int row = property_find(table_of(target), "needs");
    if (row < 0 || table_of(target).rows[row].minimum > 0) {
        return true;
    }
    int needs = item_number(document, target->id, "needs", 0);
    return item_set_number(document, target->id, "needs", int_min(int_max(needs, 1), links), error);
}

bool item_toggle_link(Document *document, int from, int target, Error *error)
{
    const Item *source = document_item(document, from);
    const Item *end = document_item(document, target);
    if (!source || !end) {
        return error_set(error, "There is no object %d", source ? target : from);
    }
    int linked = row_linking(source, target);
    int row = linked >= 0 ? linked : suitable_row(source, end, true);
    if (row < 0) {
        return error_set(error, item_can_link(source, end) ? "It has no link left to give"
                                                           : "Those two cannot be linked");
    }

    document_begin(document, linked >= 0 ? "Unlink" : "Link");
    objects_fix_ids(document);
    set_link(document, source, row, linked >= 0 ? 0 : target);
    int links = item_link_count(document, target) + (linked >= 0 ? -1 : 1);
    bool ok =
        !is_power_link(&table_of(source).rows[row]) || settle_needs(document, end, links, error);
    return history_finish(document, ok, error);
}

const Item *link_path_of(const Document *document, int id)
{
    int path_id = id == THE_LEVEL ? 0 : item_number(document, id, "path", 0);
    const Item *path = path_id != 0 ? document_item(document, path_id) : NULL;
    return path && path->source->point_count >= 2 ? path : NULL;
}

bool link_path_is_shared(const Document *document, int path, const int *ids, int count)
{
    for (int i = 0; i < document->item_count; i++) {
        const Item *item = &document->items[i];
        if (row_linking(item, path) >= 0 && !ids_contain(ids, count, item->id)) {
            return true;
        }
    }
    return false;
}

int item_track(const Document *document, int id, Vec corners[MAX_PATH_CORNERS])
{
    if (property_find(item_properties(document, id), "dx") < 0) {
        return 0;
    }
    const Item *path = link_path_of(document, id);
    if (!path) {
        corners[0] = (Vec){0, 0};
        corners[1] = (Vec){item_number(document, id, "dx", 0), item_number(document, id, "dy", 0)};
        return 2;
    }
    const MapObject *line = path->source;
    int count = int_min(line->point_count + (line->shape == MAP_SHAPE_POLYGON), MAX_PATH_CORNERS);
    Vec first = map_to_level(document->map, map_object_point(line, line->points[0]));
    for (int i = 0; i < count; i++) {
        MapPoint point = map_object_point(line, line->points[i % line->point_count]);
        corners[i] = vec_subtract(map_to_level(document->map, point), first);
    }
    return count;
}

static cJSON *create_points(const Map *map, const Vec *corners, int count)
{
    cJSON *points = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON *point = cJSON_CreateObject();
        cJSON_AddNumberToObject(point, "x", fixed_to_pixels(corners[i].x) / map->scale);
        cJSON_AddNumberToObject(point, "y", fixed_to_pixels(corners[i].y) / map->scale);
        cJSON_AddItemToArray(points, point);
    }
    return points;
}

static void reshape_path(Document *document, const Item *path, Vec start, cJSON *points)
{
    cJSON *node = document_slot_of(document, path).node;
    MapPoint place = object_position(document->map, path->layer, start);
    if (json_member(node, "polygon")) {
        tree_remove(document, (Slot){node, json_member(node, "polygon")});
    }
    tree_set_number(document, node, "x", place.x);
    tree_set_number(document, node, "y", place.y);
    tree_set_number(document, node, "rotation", 0);
    tree_set(document, node, "polyline", points);
}

bool item_set_track(Document *document, int id, const Vec *corners, int count, Error *error)
{
    const Item *item = document_item(document, id);
    const Item *path = link_path_of(document, id);
    int path_row = item ? property_find(table_of(item), "path") : -1;
    if (!item || count < 2 || count > (path_row < 0 ? 2 : MAX_PATH_CORNERS)) {
        return error_set(error, "Its track cannot have %d corners", count);
    }

    document_begin(document, "Change path");
    bool ok = true;
    if (path) {
        reshape_path(document, path, box_centre(item->box),
                     create_points(document->map, corners, count));
    } else if (count > 2) {
        cJSON *node =
            object_create(document->map, item->layer, "", box_centre(item->box), (Vec){0, 0});
        cJSON_AddItemToObject(node, "polyline", create_points(document->map, corners, count));
        set_link(document, item, path_row, object_add(document, item->layer, node));
    } else {
        ok = item_set_number(document, id, "dx", fixed_to_pixels(corners[1].x), error) &&
             item_set_number(document, id, "dy", fixed_to_pixels(corners[1].y), error);
    }
    return history_finish(document, ok, error);
}

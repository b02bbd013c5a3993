#include "squall/edit/items.h"

#include <math.h>

#include "document_state.h"
#include "objects.h"
#include "squall/edit/layers.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/edit/tracks.h"
#include "tree.h"

const Item *item_find_start(const Document *document)
{
    for (int i = 0; i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
        if (item->kind != NO_KIND && (actor_kind(item->kind)->hints & HINT_START)) {
            return item;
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
    if (!level_allows_kind(document, kind)) {
        error_set(
            error,
            "\"%s\" needs rules %d, and this level has rules %d; move it up in Level settings",
            what->name, RULES_NEWEST, document->map->rules->number);
        return 0;
    }
    const Item *player = (what->hints & HINT_START) && document->map->start_rule == START_PLAYER
                             ? item_find_start(document)
                             : NULL;
    if (player) {
        int id = player->id;
        Vec by = vec_subtract(box_feet(area), box_feet(player->box));
        return items_move(document, &id, 1, by, error) ? id : 0;
    }

    document_begin(document, "Place");
    int layer = layer_for_actors(document, error);
    int id =
        layer < 0 ? 0 : object_add(document, layer, create_actor(document->map, layer, what, area));
    return document_finish(document, id != 0, error) ? id : 0;
}

static bool is_followed_by_others(const Document *document, int path, const int *ids, int count)
{
    for (int i = 0; i < document->index.count; i++) {
        const Item *followed = track_path_of(document, document->index.items[i].id);
        if (followed && followed->id == path &&
            !ids_contain(ids, count, document->index.items[i].id)) {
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
        const Item *path = track_path_of(document, ids[i]);
        if (item) {
            act(document, item, by);
        }
        if (path && !is_followed_by_others(document, path->id, ids, count)) {
            act(document, path, by);
        }
    }
}

// From where the map has it, so doing this twice in a step is the same as once.
static void shift(Document *document, const Item *item, Vec by)
{
    cJSON *node = document_slot_of(document, item).node;
    MapPoint from = item->source->position;
    tree_set_number(document, node, "x", from.x + object_length(document->map, by.x));
    tree_set_number(document, node, "y", from.y + object_length(document->map, by.y));
}

bool items_move(Document *document, const int *ids, int count, Vec by, Error *error)
{
    document_begin(document, "Move");
    bool ok = document_refresh(document, error);
    if (ok) {
        with_paths(document, ids, count, by, shift);
    }
    return document_finish(document, ok, error);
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
    return document_finish(document, ok, error);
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
    MapPoint size = {object_length(map, box.w), object_length(map, box.h)};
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

bool item_can_flip(const Document *document, int id)
{
    const Item *item = document_item(document, id);
    return item_role(document, id, ROLE_FACING) || item_role(document, id, ROLE_AIM) ||
           (item && item->source->is_decoration &&
            json_member(document_slot_of(document, item).node, "gid"));
}

bool item_flip(Document *document, int id, Error *error)
{
    const Fixed half_turn = 180 * FIXED_ONE;
    const Item *item = document_item(document, id);
    const Property *facing = item_role(document, id, ROLE_FACING);
    const Property *aim = item_role(document, id, ROLE_AIM);
    if (facing) {
        char other_way[CHOICE_NAME_SIZE];
        property_choice(facing, !item_role_number(document, id, ROLE_FACING), other_way);
        return item_set(document, id, facing->name, other_way, error);
    }
    if (aim) {
        Fixed mirrored =
            (3 * half_turn - item_role_number(document, id, ROLE_AIM)) % (2 * half_turn);
        return item_set_number(document, id, aim->name, (double)mirrored / FIXED_ONE, error);
    }
    if (!item_can_flip(document, id)) {
        return error_set(error, "That has no left or right");
    }
    document_begin(document, "Flip");
    tree_set_number(document, document_slot_of(document, item).node, "gid",
                    item->source->gid ^ GID_FLIP_X);
    return document_end(document, error);
}

// A zone lies over much else, so it is taken only by its edge or its middle.
static bool is_hit(const Item *item, Vec point, Fixed reach)
{
    Box middle = box_around((Circle){box_centre(item->box), CELL_SIZE / 2 + reach});
    bool is_hollow = item_is_zone(item) && !box_contains(middle, point) &&
                     box_contains(box_grown(item->box, -2 * reach, -2 * reach), point);
    return !is_hollow && box_contains(box_grown(item->box, reach, reach), point);
}

const Item *item_at(const Document *document, Vec point, Fixed reach)
{
    const Item *best = NULL;
    double least = HUGE_VAL;
    for (int i = 0; i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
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

const Item *item_zone_around(const Document *document, Vec point)
{
    const Item *best = NULL;
    for (const Item *item = document->index.items;
         item < document->index.items + document->index.count; item++) {
        if (item_is_zone(item) && document->map->layers[item->layer].visible &&
            box_contains(item->box, point) &&
            (!best || (int64_t)item->box.w * item->box.h <= (int64_t)best->box.w * best->box.h)) {
            best = item;
        }
    }
    return best;
}

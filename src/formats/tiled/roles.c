// Decides what part each object and layer of a map plays.
#include <stdlib.h>

#include "conventions.h"
#include "reader.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/sim/actor.h"

// Numbers go to objects that have none in file order, after the highest that is taken.
static void number_objects(Map *map)
{
    int highest = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < map->layer_count; i++) {
            for (int j = 0; j < map->layers[i].object_count; j++) {
                MapObject *object = &map->layers[i].objects[j];
                highest = int_max(highest, object->id);
                if (pass == 1 && object->id == 0) {
                    object->id = ++highest;
                }
            }
        }
    }
}

static void warn_of_class(const Map *map, const MapObject *object, Warnings *warnings)
{
    const char *meant = actor_kind_suggest(object->class_name);
    meant = meant && rules_have(map->rules, meant, NULL) ? meant : mark_suggest(object->class_name);
    if (meant && object->marks == 0) {
        warnings_add(warnings, "%s: object %d: unknown class \"%s\"; did you mean \"%s\"?",
                     map->path, object->id, object->class_name, meant);
    }
}

static void warn_of_later_kind(const Map *map, const MapObject *object, const ActorKind *kind,
                               Warnings *warnings)
{
    if (!(kind->traits & TRAIT_SPAWNED)) {
        warnings_add(
            warnings,
            "%s: %s: \"%s\" does nothing under rules %d; set the map property \"rules\" to %d",
            map->path, phrase_format(tr("object %d"), object->id).text, kind->name,
            map->rules->number, RULES_NEWEST);
    }
}

static void cast_object(const Map *map, const MapLayer *layer, MapObject *object,
                        Warnings *warnings)
{
    int kind = actor_kind_find(object->class_name);
    if (kind == KIND_PLATFORM && (layer->marks & SOLID_BIT)) {
        object->marks = ONEWAY_BIT;
    } else if (kind < 0) {
        warn_of_class(map, object, warnings);
    } else if (!rules_have(map->rules, actor_kind(kind)->name, NULL)) {
        warn_of_later_kind(map, object, actor_kind(kind), warnings);
    } else if (actor_kind(kind)->traits & TRAIT_SPAWNED) {
        warnings_add(warnings, "%s: object %d: a %s appears only in play, and cannot be placed",
                     map->path, object->id, actor_kind(kind)->name);
    } else {
        object->kind = kind;
    }

    if (object->shape == MAP_SHAPE_TEXT && object->kind == NO_KIND && object->visible &&
        layer->visible) {
        warnings_add(warnings, "%s: layer \"%.60s\": text objects are not drawn; use a sign",
                     map->path, layer->name);
    }
}

// How surely an object marks the start; 0 if it does not. Each word outweighs all that follow
// it, so "player spawn" beats "enemy spawn".
static int rate_as_start(const MapObject *object, bool in_start_layer, StartRule *rule)
{
    static const char *const words[] = {"player", "hero", "start", "spawn"};

    if (object->kind != NO_KIND) {
        *rule = START_PLAYER;
        return object->kind == KIND_PLAYER ? INT32_MAX : 0;
    }
    if ((object->marks & GROUND_BITS) && object->gid == 0 && object_has_outline(object)) {
        return 0; // a "start ledge" is still a ledge
    }
    int rating = 0;
    for (int i = 0; i < COUNT_OF(words); i++) {
        bool has_word =
            name_contains(object->class_name, words[i]) || name_contains(object->name, words[i]);
        rating = 2 * rating + has_word;
    }
    *rule = rating > 0 ? START_NAMED : START_LAYER;
    return 2 * rating + in_start_layer;
}

static bool is_named_for_start(const MapLayer *layer)
{
    return name_has_only(layer->name, "player|hero|spawn|start");
}

// Leaves the kind KIND_PLAYER on one object at most.
static void choose_start(Map *map, Warnings *warnings)
{
    MapObject *best = NULL;
    int best_rating = 0;
    map->start_rule = START_OPEN_SPACE;
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        bool is_start_layer = is_named_for_start(layer);
        for (int j = 0; j < layer->object_count; j++) {
            MapObject *object = &layer->objects[j];
            StartRule rule = START_OPEN_SPACE;
            int rating = rate_as_start(object, is_start_layer, &rule);
            if (rating > best_rating) {
                best = object;
                best_rating = rating;
                map->start_rule = rule;
            } else if (best && object->kind == KIND_PLAYER) {
                warnings_add(warnings, "%s: object %d: a second player; object %d is the start",
                             map->path, object->id, best->id);
                object->kind = NO_KIND;
            }
        }
    }
    if (best) {
        best->kind = KIND_PLAYER;
    }
}

int tiled_compare_heights(const void *a, const void *b)
{
    const MapObject *first = a;
    const MapObject *second = b;
    if (first->position.y != second->position.y) {
        return first->position.y < second->position.y ? -1 : 1;
    }
    return int_sign((int64_t)first->order - second->order);
}

static bool is_decoration(const MapObject *object)
{
    return object->gid != 0 && object->visible && object->kind == NO_KIND;
}

// Returns whether the layer holds actors.
static bool arrange_objects(MapLayer *layer)
{
    bool has_actors = false;
    for (int i = 0; i < layer->object_count; i++) {
        MapObject *object = &layer->objects[i];
        object->is_decoration = is_decoration(object);
        has_actors |= object->kind != NO_KIND;
    }
    if (layer->draws_top_down && layer->object_count > 1) {
        qsort(layer->objects, (size_t)layer->object_count, sizeof(MapObject),
              tiled_compare_heights);
    }
    return has_actors;
}

// Whether any of the rules for solids could make the layer the ground.
static bool may_be_ground(const Map *map, int index)
{
    const MapLayer *layer = &map->layers[index];
    bool is_fullest = true;
    for (int i = 0; i < map->layer_count; i++) {
        is_fullest &= !map->layers[i].visible || map->layers[i].filled_count <= layer->filled_count;
    }
    return layer->type == MAP_LAYER_TILES &&
           (((layer->marks | layer->tile_marks | layer->hints | layer->tile_hints) & GROUND_BITS) ||
            layer->named_ground || layer->has_shapes || is_fullest);
}

// Maps made for other games often have their objects under everything, which would hide the hero
// behind the scenery that he walks in. Only ours have a theme.
static void order_around_actors(Map *map)
{
    int topmost_with_actors = -1;
    for (int i = 0; i < map->layer_count; i++) {
        topmost_with_actors = arrange_objects(&map->layers[i]) ? i : topmost_with_actors;
    }

    bool is_foreign = !map_property(&map->properties, "theme");
    int last_behind = topmost_with_actors < 0 ? map->layer_count : topmost_with_actors;
    for (int i = last_behind + 1; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        if (!layer->named_foreground &&
            (layer->named_background || (is_foreign && may_be_ground(map, i)))) {
            last_behind = i;
        }
    }
    for (int i = 0; i < map->layer_count; i++) {
        map->layers[i].in_front = map->layers[i].named_foreground || i > last_behind;
    }
}

void tiled_assign_roles(Map *map, Warnings *warnings)
{
    number_objects(map);
    for (int i = 0; i < map->layer_count; i++) {
        MapLayer *layer = &map->layers[i];
        for (int j = 0; j < layer->object_count; j++) {
            layer->objects[j].order = j;
            cast_object(map, layer, &layer->objects[j], warnings);
        }
    }
    choose_start(map, warnings);
    order_around_actors(map);
}

bool tiled_assign_role_alone(const Map *map, const MapLayer *layer, MapObject *object)
{
    Warnings warnings = {0};
    StartRule rule = START_OPEN_SPACE;
    cast_object(map, layer, object, &warnings);
    object->is_decoration = is_decoration(object);
    return warnings.count == 0 && rate_as_start(object, is_named_for_start(layer), &rule) == 0;
}

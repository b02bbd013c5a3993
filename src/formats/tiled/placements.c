#include "placements.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "conventions.h"
#include "squall/base/language.h"
#include "squall/formats/theme.h"

enum {
    NAMES_CHECKED_FOR_SLIPS = 32, // on one object
};

typedef struct {
    const MapObject *object;
    const MapLayer *layer;
} PlacementSource;

typedef struct {
    const Map *map;
    Level *level;
    Warnings *warnings;
    Error *error;
    PlacementSource *sources; // every object, in file order
    int source_count;
} Placer;

// Leaves out the items that are not yet linked to anything.
static bool read_list(Placer *placer, const Property *property, const cJSON *json, Value *value)
{
    int count = cJSON_GetArraySize(json);
    if (!placer->map->rules->target_lists) {
        return error_set(placer->error, "\"%s\" can be a list only if the map's \"rules\" are %d",
                         property->name, RULES_NEWEST);
    }
    if (count > MOST_TARGETS) {
        return error_set(placer->error, "\"%s\" is past the limit of %d objects", property->name,
                         MOST_TARGETS);
    }

    int32_t *ids = arena_allocate(&placer->level->arena, (size_t)count + 1, sizeof *ids);
    value->ids = ids;
    for (const cJSON *item = json->child; item; item = item->next) {
        if (!map_property_item(property, item, &ids[value->id_count], placer->error)) {
            return false;
        }
        value->id_count += ids[value->id_count] != 0;
    }
    return true;
}

static bool read_value(Placer *placer, const Property *property, const cJSON *json, Value *value)
{
    if (cJSON_IsString(json) && strlen(json->valuestring) > MAP_TEXT_LIMIT) {
        return error_set(placer->error, "\"%s\" is past the limit of %d bytes", property->name,
                         MAP_TEXT_LIMIT);
    }
    if (!map_property_value(property, json, value, placer->error)) {
        return false;
    }
    if (property->type == PROPERTY_TEXT) {
        value->text = arena_copy_text(&placer->level->arena, value->text);
    }
    return !cJSON_IsArray(json) || read_list(placer, property, json, value);
}

// What the map gives for a property of a kind, or of the level if `kind` is NULL. A property that
// its rules lack is not read at all, so whatever it holds, the level plays as it always did.
static const cJSON *find_value(Placer *placer, const MapProperties *properties, const char *kind,
                               const char *name, const char *place)
{
    const RuleSet *rules = placer->map->rules;
    const cJSON *json = map_property(properties, name);
    if (json && !rules_have(rules, kind, name)) {
        warnings_add(
            placer->warnings,
            "%s: %s: \"%s\" does nothing under rules %d; set the map property \"rules\" to %d",
            placer->map->path, place, name, rules->number, RULES_NEWEST);
        return NULL;
    }
    return json;
}

static void warn_of_slips(Placer *placer, const MapProperties *properties, PropertyTable table,
                          const char *place)
{
    int checked = 0;
    for (; properties; properties = properties->inherited) {
        for (int i = 0; i < properties->count && checked < NAMES_CHECKED_FOR_SLIPS;
             i++, checked++) {
            const char *name = properties->items[i].name;
            const char *meant =
                property_find(table, name) < 0 ? property_suggest(table, name) : NULL;
            if (meant) {
                warnings_add(placer->warnings,
                             "%s: %s: unknown property \"%s\"; did you mean \"%s\"?",
                             placer->map->path, place, name, meant);
            }
        }
    }
}

static Vec level_point(const Map *map, const MapLayer *layer, MapPoint point)
{
    return map_to_level(map, (MapPoint){point.x + layer->offset.x, point.y + layer->offset.y});
}

static const PlacementSource *find_source(const Placer *placer, int id)
{
    for (int i = 0; i < placer->source_count; i++) {
        if (placer->sources[i].object->id == id) {
            return &placer->sources[i];
        }
    }
    return NULL;
}

static bool resolve_path(Placer *placer, const Property *property, Value *value)
{
    const PlacementSource *source = find_source(placer, value->number);
    if (!source) {
        return error_set(placer->error, "\"%s\" refers to object %d, which does not exist",
                         property->name, value->number);
    }
    const MapObject *path = source->object;
    if (path->point_count < 2 || path->point_count > MAP_PATH_POINT_LIMIT) {
        return error_set(
            placer->error,
            "\"%s\" refers to object %d, which is not a polyline or polygon of 2 to %d "
            "points",
            property->name, value->number, MAP_PATH_POINT_LIMIT);
    }

    int count = path->point_count + (path->shape == MAP_SHAPE_POLYGON);
    Vec *points = arena_allocate(&placer->level->arena, (size_t)count, sizeof *points);
    for (int i = 0; i < count; i++) {
        MapPoint point = map_object_point(path, path->points[i % path->point_count]);
        points[i] = level_point(placer->map, source->layer, point);
    }
    value->points = points;
    value->point_count = count;
    return true;
}

static bool read_values(Placer *placer, const MapProperties *properties, const ActorKind *kind,
                        Value *values, const char *place)
{
    PropertyTable table = kind->properties;
    for (int i = 0; i < table.count; i++) {
        const Property *property = &table.rows[i];
        const cJSON *json = find_value(placer, properties, kind->name, property->name, place);
        if (json && !read_value(placer, property, json, &values[i])) {
            return error_locate(placer->error, "%s", place);
        }
        if (property->type == PROPERTY_PATH && values[i].number != 0 &&
            !resolve_path(placer, property, &values[i])) {
            return error_locate(placer->error, "%s", place);
        }
    }
    warn_of_slips(placer, properties, table, place);
    return true;
}

bool placements_name_first_theme(const Level *level)
{
    static const Property first_themes = CHOICE_PROPERTY("theme", "cove", "cove|fort|cave", NULL);
    Value unused;
    Error is_another;
    return property_parse(&first_themes, level->settings[LEVEL_THEME].text, &unused, &is_another);
}

static bool is_made_for_this_game(const Map *map, const Level *level)
{
    return placements_name_first_theme(level) ||
           (map->rules->themes_only_look && map_property(&map->properties, "rules") &&
            theme_is_island(level->settings[LEVEL_THEME].text));
}

bool placements_read_settings(const Map *map, Level *level, Warnings *warnings, Error *error)
{
    Placer placer = {.map = map, .level = level, .warnings = warnings, .error = error};
    PropertyTable table = level_properties();
    for (int i = 0; i < table.count; i++) {
        if (i == LEVEL_RULES) {
            continue; // the map was read by them
        }
        const cJSON *json =
            find_value(&placer, &map->properties, NULL, table.rows[i].name, tr("map properties"));
        Value value = level->settings[i];
        if (!json || read_value(&placer, &table.rows[i], json, &value)) {
            level->settings[i] = value;
        } else if (is_made_for_this_game(map, level)) {
            return error_locate(error, "map properties");
        } else {
            // Other games have a "music" or a "fog" too, with values of their own.
            warnings_add(warnings, "%s: map properties: %s; it is ignored", map->path, error->text);
        }
    }
    warn_of_slips(&placer, &map->properties, table, tr("map properties"));
    return true;
}

static bool place_actor(Placer *placer, PlacementSource source)
{
    const MapObject *object = source.object;
    const ActorKind *kind = actor_kind(object->kind);
    char place[64];
    snprintf(place, sizeof place, tr("object %d (%s)"), object->id, kind->name);
    if (find_source(placer, object->id)->object != object) {
        warnings_add(placer->warnings, "%s: %s: an earlier object has the same id",
                     placer->map->path, place);
    }

    Placement *placement = level_place(placer->level, object->kind, object->id,
                                       map_object_box(placer->map, source.layer, source.object));
    return read_values(placer, &object->properties, kind, placement->values, place);
}

int placements_count_objects(const Map *map)
{
    int count = 0;
    for (int i = 0; i < map->layer_count; i++) {
        count += map->layers[i].object_count;
    }
    return count;
}

bool placements_read_actors(const Map *map, Level *level, const MapObject **start,
                            Warnings *warnings, Error *error)
{
    Placer placer = {.map = map, .level = level, .warnings = warnings, .error = error};
    placer.source_count = placements_count_objects(map);
    placer.sources = memory_allocate((size_t)placer.source_count, sizeof(PlacementSource));
    PlacementSource *of_layer = placer.sources;
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        for (int j = 0; j < layer->object_count; j++) {
            of_layer[layer->objects[j].order] = (PlacementSource){&layer->objects[j], layer};
        }
        of_layer += layer->object_count;
    }

    *start = NULL;
    bool done = true;
    for (int i = 0; done && i < placer.source_count; i++) {
        PlacementSource source = placer.sources[i];
        if (source.object->kind == KIND_PLAYER) {
            *start = source.object;
            level->start = box_feet(map_object_box(map, source.layer, source.object));
        } else if (source.object->kind != NO_KIND) {
            done = place_actor(&placer, source);
        }
    }
    free(placer.sources);
    return done;
}

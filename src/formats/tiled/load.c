// Reads a map's own fields, and runs the other steps in order.
#include <stdlib.h>
#include <string.h>

#include "reader.h"
#include "squall/base/image_header.h"
#include "squall/sim/level.h"

static bool read_orientation(Reader *reader, const cJSON *tree)
{
    const char *orientation = "orthogonal";
    int order = 0;
    if (!json_get_text(tree, "orientation", &orientation, reader->error)) {
        return false;
    }
    if (strcmp(orientation, "orthogonal") != 0) {
        return error_set(reader->error,
                         "the map's orientation is \"%.40s\"; only orthogonal maps can be played",
                         orientation);
    }
    if (!tiled_read_choice(reader, tree, "renderorder", "right-down|right-up|left-down|left-up",
                           &order)) {
        return false;
    }
    reader->map->draws_upward = order % 2 == 1;
    reader->map->draws_leftward = order >= 2;
    return true;
}

static bool read_size(Reader *reader, const cJSON *tree)
{
    Map *map = reader->map;
    Error *error = reader->error;
    if (!json_get_bool(tree, "infinite", &map->infinite, error) ||
        !json_require(tree, "tilewidth", error) || !json_require(tree, "tileheight", error) ||
        !json_get_int(tree, "tilewidth", 1, IMAGE_SIDE_LIMIT, &map->tile_width, error) ||
        !json_get_int(tree, "tileheight", 1, IMAGE_SIDE_LIMIT, &map->tile_height, error)) {
        return false;
    }
    map->scale = (double)CELL_PIXELS / map->tile_width;

    // An infinite map's own size means nothing, unless it has no chunks.
    int least = map->infinite ? 0 : 1;
    return (map->infinite ||
            (json_require(tree, "width", error) && json_require(tree, "height", error))) &&
           json_get_int(tree, "width", least, INT32_MAX, &map->extent.w, error) &&
           json_get_int(tree, "height", least, INT32_MAX, &map->extent.h, error) &&
           (map->infinite || extent_check(map->extent, error));
}

static bool find_bounds(Map *map, Error *error)
{
    Rect chunks = {0};
    for (int i = 0; map->infinite && i < map->layer_count; i++) {
        chunks = rect_union(chunks, map->layers[i].extent);
    }
    if (chunks.w > 0 && chunks.h > 0) {
        map->extent = chunks;
    }
    map->extent.w = int_max(map->extent.w, 1);
    map->extent.h = int_max(map->extent.h, 1);
    if (!extent_check(map->extent, error)) {
        return false;
    }

    Rect extent = map->extent;
    map->bounds = (Rect){extent.x * map->tile_width, extent.y * map->tile_height,
                         extent.w * map->tile_width, extent.h * map->tile_height};
    if (map->bounds.h > MAP_SIDE_LIMIT * map->tile_width) {
        return error_set(error,
                         "%d rows of %dx%d px is past the limit of 4,096 square cells a side",
                         extent.h, map->tile_width, map->tile_height);
    }
    return true;
}

static bool read_properties(Reader *reader, const cJSON *tree)
{
    MapProperties *properties = &reader->map->properties;
    tiled_read_project(reader);
    if (!tiled_read_properties(reader, json_member(tree, "properties"), properties)) {
        return false;
    }
    tiled_inherit_class(reader, json_text(tree, "class"), properties);
    return true;
}

static bool read_map(Reader *reader, const cJSON *tree)
{
    Map *map = reader->map;
    Error *error = reader->error;
    const cJSON *tilesets = NULL;
    const cJSON *layers = NULL;
    return reader_check_kind(reader, tree, "map") && read_orientation(reader, tree) &&
           json_require(tree, "layers", error) && read_size(reader, tree) &&
           json_get_color(tree, "backgroundcolor", &map->background, reader->error) &&
           tiled_read_point(reader, tree, "parallaxoriginx", "parallaxoriginy",
                            &map->parallax_origin) &&
           read_properties(reader, tree) && json_get_array(tree, "tilesets", &tilesets, error) &&
           json_get_array(tree, "layers", &layers, error) &&
           tiled_read_tilesets(reader, tilesets) && tiled_read_layers(reader, layers) &&
           find_bounds(map, error);
}

// Other games' maps may have "rules" too, in words. A number that we do not know is never passed
// over, since it is most likely a level from a later release.
static bool choose_rules(Map *map, int chosen, Warnings *warnings, Error *error)
{
    const Property *property = &level_properties().rows[LEVEL_RULES];
    const cJSON *json = map_property(&map->properties, property->name);
    Value own = property_default(property);
    if (json && !map_property_value(property, json, &own, error)) {
        if (cJSON_IsNumber(json) || map_property(&map->properties, "theme")) {
            return error_locate(error, "map properties");
        }
        warnings_add(warnings, "%s: map properties: %s; it is ignored", map->path, error->text);
    }
    map->rules = rules_find(chosen == RULES_OF_LEVEL ? own.number : chosen);
    return map->rules || error_set(error, "this release has no rules %d", chosen);
}

// `tree` is NULL to read it from the file.
static Map *load(const cJSON *tree, const char *path, int rules, Warnings *warnings, Error *error)
{
    Map *map = memory_allocate(1, sizeof *map);
    Reader reader = {.map = map, .warnings = warnings, .error = error};
    map->path = reader_note_file(&reader, path);
    reader.file = map->path;

    cJSON *opened = tree ? NULL : reader_open(&reader, path, "map");
    tree = tree ? tree : opened;
    bool done = tree && read_map(&reader, tree) && choose_rules(map, rules, warnings, error);
    if (tree && !done) {
        reader_blame(&reader, tree);
        reader_locate_file(&reader, path);
    }
    cJSON_Delete(opened);
    free(reader.templates);
    if (!done) {
        map_destroy(map);
        return NULL;
    }
    tiled_assign_roles(map, warnings);
    return map;
}

Map *map_load(const char *path, Warnings *warnings, Error *error)
{
    return load(NULL, path, RULES_OF_LEVEL, warnings, error);
}

Map *map_load_under(const char *path, int rules, Warnings *warnings, Error *error)
{
    return load(NULL, path, rules, warnings, error);
}

Map *map_from_json(const cJSON *tree, const char *path, Warnings *warnings, Error *error)
{
    return load(tree, path, RULES_OF_LEVEL, warnings, error);
}

Map *map_from_json_under(const cJSON *tree, const char *path, int rules, Warnings *warnings,
                         Error *error)
{
    return load(tree, path, rules, warnings, error);
}

Map *map_of_tileset(cJSON *tileset, const char *path, Error *error)
{
    static const char empty[] =
        "{\"width\":1,\"height\":1,\"tilewidth\":16,\"tileheight\":16,\"layers\":[]}";
    cJSON *tree = json_parse(empty, sizeof empty - 1, path, error);
    json_put(tileset, "firstgid", cJSON_CreateNumber(1));
    cJSON_AddItemToArray(json_ensure_array(tree, "tilesets"), tileset);
    Map *map = map_from_json(tree, path, NULL, error);
    cJSON_Delete(tree);
    return map;
}

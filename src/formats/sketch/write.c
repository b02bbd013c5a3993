// A sketch as a Tiled map.
#include <stdlib.h>
#include <string.h>

#include "layers.h"
#include "squall/formats/layer_data.h"
#include "squall/formats/map.h"
#include "squall/formats/tileset_copy.h"

enum {
    MOST_PLAIN_CELLS = 16384 // a larger map's layers would take megabytes as text
};

static cJSON *append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_property(cJSON *list, const Property *property, const char *text)
{
    Value value = property_default(property);
    Error checked_when_set;
    property_parse(property, text, &value, &checked_when_set);

    cJSON *item = append_object(list);
    cJSON_AddStringToObject(item, "name", property->name);
    cJSON_AddStringToObject(item, "type", map_property_type(property));
    cJSON_AddItemToObject(item, "value", map_property_json(property, value));
}

static void add_properties(cJSON *owner, PropertyTable table, const char *const *values)
{
    for (int i = 0; i < table.count; i++) {
        if (values[i]) {
            add_property(json_ensure_array(owner, "properties"), &table.rows[i], values[i]);
        }
    }
}

static void add_targets(cJSON *owner, const SketchObject *object)
{
    cJSON *item = append_object(json_ensure_array(owner, "properties"));
    cJSON_AddStringToObject(item, "name",
                            actor_kind(object->kind)->properties.rows[object->target_row].name);
    cJSON_AddStringToObject(item, "type", "list");
    cJSON_AddItemToObject(item, "value", map_property_list(object->targets, object->target_count));
}

static void add_position(cJSON *item, Vec position)
{
    cJSON_AddNumberToObject(item, "x", fixed_to_pixels(position.x));
    cJSON_AddNumberToObject(item, "y", fixed_to_pixels(position.y));
}

static void add_object(cJSON *objects, const SketchObject *object)
{
    Vec origin = {object->area.x, object->area.y};
    cJSON *item = append_object(objects);
    cJSON_AddNumberToObject(item, "id", object->id);
    cJSON_AddStringToObject(item, "name", object->name ? object->name : "");
    cJSON_AddStringToObject(item, "type",
                            object->kind == NO_KIND ? "" : actor_kind(object->kind)->name);
    add_position(item, origin);
    cJSON_AddNumberToObject(item, "width", fixed_to_pixels(object->area.w));
    cJSON_AddNumberToObject(item, "height", fixed_to_pixels(object->area.h));
    cJSON_AddNumberToObject(item, "rotation", 0);
    cJSON_AddTrueToObject(item, "visible");

    if (object->kind == NO_KIND) {
        cJSON *points = cJSON_AddArrayToObject(item, object->closed ? "polygon" : "polyline");
        for (int i = 0; i < object->point_count; i++) {
            add_position(append_object(points), vec_subtract(object->points[i], origin));
        }
        return;
    }
    if (object->area.w == 0 && object->area.h == 0) {
        cJSON_AddTrueToObject(item, "point");
    }
    add_properties(item, actor_kind(object->kind)->properties, object->values);
    if (object->targets) {
        add_targets(item, object);
    }
}

static cJSON *add_layer(cJSON *layers, const char *name, const char *type)
{
    cJSON *layer = append_object(layers);
    cJSON_AddNumberToObject(layer, "id", cJSON_GetArraySize(layers));
    cJSON_AddStringToObject(layer, "name", name);
    cJSON_AddStringToObject(layer, "type", type);
    add_position(layer, (Vec){0, 0});
    cJSON_AddNumberToObject(layer, "opacity", 1);
    cJSON_AddTrueToObject(layer, "visible");
    return layer;
}

static void add_size(cJSON *item, const Sketch *sketch)
{
    cJSON_AddNumberToObject(item, "width", sketch->columns);
    cJSON_AddNumberToObject(item, "height", sketch->rows);
}

static void add_tile_layer(cJSON *layers, const Sketch *sketch, const SketchLayer *tiles)
{
    cJSON *layer = add_layer(layers, tiles->name, "tilelayer");
    add_size(layer, sketch);
    cJSON *data = cJSON_AddArrayToObject(layer, "data");
    for (int i = 0; i < sketch->columns * sketch->rows; i++) {
        cJSON_AddItemToArray(data, cJSON_CreateNumber(tiles->gids[i]));
    }
}

static void add_actor_layer(cJSON *layers, const Sketch *sketch)
{
    cJSON *layer = add_layer(layers, LAYER_ACTORS, "objectgroup");
    cJSON_AddStringToObject(layer, "draworder", "index");
    cJSON *objects = cJSON_AddArrayToObject(layer, "objects");
    for (int i = 0; i < sketch->object_count; i++) {
        add_object(objects, sketch->objects[i]);
    }
}

static void add_tileset(cJSON *tilesets, uint32_t first_gid, const char *source)
{
    cJSON *tileset = append_object(tilesets);
    cJSON_AddNumberToObject(tileset, "firstgid", first_gid);
    cJSON_AddStringToObject(tileset, "source", source);
}

static cJSON *create_map(const Sketch *sketch, const SketchKit *kit, const SketchLayers *layers)
{
    cJSON *map = cJSON_CreateObject();
    cJSON_AddStringToObject(map, "type", "map");
    cJSON_AddStringToObject(map, "version", "1.10");
    cJSON_AddStringToObject(map, "orientation", "orthogonal");
    cJSON_AddStringToObject(map, "renderorder", "right-down");
    cJSON_AddFalseToObject(map, "infinite");
    add_size(map, sketch);
    cJSON_AddNumberToObject(map, "tilewidth", SKETCH_CELL);
    cJSON_AddNumberToObject(map, "tileheight", SKETCH_CELL);
    cJSON_AddNumberToObject(map, "nextlayerid", layers->count + 2);
    cJSON_AddNumberToObject(map, "nextobjectid", sketch->next_id);
    add_properties(map, level_properties(), sketch->settings);

    cJSON *tilesets = cJSON_AddArrayToObject(map, "tilesets");
    add_tileset(tilesets, TERRAIN_FIRST_GID, kit->terrain_path);
    if (kit->props_path) {
        add_tileset(tilesets, layers->props_first_gid, kit->props_path);
    }
    if (layers->has_landmarks) {
        add_tileset(tilesets, layers->props_first_gid + (uint32_t)kit->first_landmark,
                    kit->landmarks_path);
    }

    cJSON *list = cJSON_AddArrayToObject(map, "layers");
    for (int i = 0; i < layers->count; i++) {
        add_tile_layer(list, sketch, &layers->items[i]);
        if (i + 1 == layers->behind_actors) {
            add_actor_layer(list, sketch);
        }
    }
    return map;
}

cJSON *sketch_to_json(const Sketch *sketch, const SketchKit *kit, Error *error)
{
    SketchLayers layers;
    bool built = sketch_layers_build(&layers, sketch, kit, error);
    cJSON *map = built ? create_map(sketch, kit, &layers) : NULL;
    sketch_layers_free(&layers);
    return map;
}

// Replaces the tilesets' absolute paths with ones that hold from where the level will be.
static bool settle_tilesets(cJSON *tree, const char *path, SketchTilesets tilesets, Error *error)
{
    if (tilesets == SKETCH_COPY_TILESETS) {
        Map *map = map_from_json(tree, path, NULL, error);
        bool copied = map && tileset_copy_for(tree, map, path, NULL, NULL, error);
        map_destroy(map);
        return copied;
    }
    char folder[FILE_PATH_SIZE];
    path_real_folder(folder, path);
    for (cJSON *item = json_first(tree, "tilesets"); item; item = item->next) {
        char source[FILE_PATH_SIZE];
        path_relative(source, folder, json_text(item, "source"));
        cJSON_SetValuestring(json_member(item, "source"), source);
    }
    return true;
}

bool sketch_write(const Sketch *sketch, const SketchKit *kit, const char *path,
                  SketchTilesets tilesets, Error *error)
{
    cJSON *map = sketch_to_json(sketch, kit, error);
    if (map && sketch->columns * sketch->rows > MOST_PLAIN_CELLS) {
        layer_data_compress_all(map);
    }
    bool ok = map && file_may_write(path, FILE_LEVEL, error) &&
              file_make_folders_for(path, error) && settle_tilesets(map, path, tilesets, error) &&
              json_write_file(path, FILE_LEVEL, map, error);
    cJSON_Delete(map);
    return ok;
}

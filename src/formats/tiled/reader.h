// The state of reading one map, and the steps that share it. A step that fails sets the error and
// returns false, and each caller on the way out puts its own place before the cause.
#pragma once

#include "squall/formats/map.h"
#include "xml.h"

// Besides the limits in map.h, these keep any set of files within seconds and within memory.
enum {
    REFERENCED_BYTES_LIMIT = FILE_SIZE_LIMIT, // of all tilesets and templates together
    TILESET_LIMIT = 1024,
    IMAGE_LIMIT = 8192,
    IMAGE_USE_LIMIT = 32768,    // each looks at the disk, even for an image that is known
    TEMPLATE_USE_LIMIT = 32768, // the same
    PROPERTY_LIMIT = 1024,      // on one thing
    DETAIL_LIMIT = 1024 * 1024, // described tiles, their shapes and all properties together
    IMAGE_SLOTS = 2 * IMAGE_LIMIT,
};

// The farthest from the origin that a file may put anything, in pixels.
#define COORDINATE_LIMIT 1e9

typedef struct {
    const char *path;
    bool is_shape;    // read for a collision shape, which has no use for a tile
    MapObject object; // as it is written, before anything is worked out from its tile
} Template;

typedef struct {
    Map *map;
    Warnings *warnings;
    Error *error;
    const char *file; // the one being read, to which references are relative
    XmlPlace fault;   // in that file, once a step has failed

    int layer_capacity, tileset_capacity, image_capacity, file_capacity;
    int16_t image_slots[IMAGE_SLOTS]; // a hash table of paths: each is an image's index plus 1
    Template *templates;
    int template_count, template_capacity;

    // What has been used of each limit.
    size_t referenced_bytes;
    int64_t cell_count;
    int object_count, detail_count, group_count, image_use_count, template_use_count;
} Reader;

// reader.c

// Reads a file into the tree of its JSON form. `kind` is "map", "tileset" or "template".
cJSON *reader_open(Reader *reader, const char *path, const char *kind);

// After a failure: notes where `json` is in an XML file, unless something inside it was blamed.
void reader_blame(Reader *reader, const cJSON *json);

// After a failure: puts the path before the error, with the blamed line and column. Returns false.
bool reader_locate_file(Reader *reader, const char *path);

// Fails if the tree says that it is another kind of file.
bool reader_check_kind(Reader *reader, const cJSON *tree, const char *kind);

// Adds a file to those that the map came from, and returns the map's copy of its path.
const char *reader_note_file(Reader *reader, const char *path);

bool reader_count_details(Reader *reader, int count);

// Puts `more` at the end of a chain of properties.
void reader_inherit(Reader *reader, MapProperties *properties, MapProperties more);

// Members, in the manner of json_get_text. Text is copied into the map.
bool tiled_read_text(Reader *reader, const cJSON *json, const char *key, const char **text);
bool tiled_read_class(Reader *reader, const cJSON *json, const char **class_name);
bool tiled_read_point(Reader *reader, const cJSON *json, const char *x_key, const char *y_key,
                      MapPoint *point);
// Like json_get_choice, but empty text is as good as none.
bool tiled_read_choice(Reader *reader, const cJSON *json, const char *key, const char *choices,
                       int *choice);
// `json` is the array or object of the properties themselves, or NULL.
bool tiled_read_properties(Reader *reader, const cJSON *json, MapProperties *properties);

// file.c: like tiled_file_read, but lists of cells stay text. It changes `data`.
cJSON *tiled_parse_packing_cells(FileData data, const char *path, Error *error);

// project.c: a project that cannot be read is only warned of.
void tiled_read_project(Reader *reader);
// Ends the chain of properties with the defaults of a class, if the project gives any.
void tiled_inherit_class(Reader *reader, const char *class_name, MapProperties *properties);

// images.c: the "image" of a tileset, tile or layer, as an index or MAP_NO_IMAGE.
bool tiled_read_image(Reader *reader, const cJSON *json, int *index);

// tilesets.c
bool tiled_read_tilesets(Reader *reader, const cJSON *list);
// Turns a gid of the template being read into one of the map, adding its tileset if need be.
bool tiled_read_template_tileset(Reader *reader, const cJSON *json, uint32_t *gid);

// tiles.c
bool tiled_read_tiles(Reader *reader, const cJSON *json, MapTileset *tileset);

// objects.c
bool tiled_read_object(Reader *reader, const cJSON *json, MapObject *object, MapLayer *layer);
bool tiled_read_objects(Reader *reader, const cJSON *json, MapLayer *layer);
bool tiled_read_tile_shapes(Reader *reader, const cJSON *group, MapTile *tile);

// layers.c
bool tiled_read_layers(Reader *reader, const cJSON *list);

// cells.c
// Fails for an id that is below all tilesets. Like Tiled, we pass over any other that names no
// tile.
bool tiled_check_stale_id(Reader *reader, uint32_t id);
bool tiled_read_cells(Reader *reader, const cJSON *json, MapLayer *layer);
bool extent_check(Rect extent, Error *error);

// roles.c: once all is read, finds the actors, the start, and the layers in front of them.
void tiled_assign_roles(Map *map, Warnings *warnings);
// The same for one object. Returns false if it calls for a warning, or might be the start.
bool tiled_assign_role_alone(const Map *map, const MapLayer *layer, MapObject *object);
// For qsort: the drawing order of objects in a layer that is drawn top down.
int tiled_compare_heights(const void *a, const void *b);

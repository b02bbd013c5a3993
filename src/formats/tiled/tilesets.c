// Reads tilesets, embedded or in files of their own.
#include <stdlib.h>
#include <string.h>

#include "reader.h"
#include "squall/base/image_header.h"

enum {
    // For a sheet that is missing, in a file too old to say how many tiles it has.
    UNKNOWN_TILE_COUNT = 1 << 16
};

static int tiles_across(const MapTileset *tileset, int length, int tile_length)
{
    return int_max(length - tileset->margin + tileset->spacing, 0) /
           (tile_length + tileset->spacing);
}

// Like Tiled, cuts up the image as it is now, whatever the file remembers of it.
static bool read_sheet(Reader *reader, const cJSON *json, MapTileset *tileset)
{
    Error *error = reader->error;
    int declared_count = 0;
    if (!json_require(json, "tilewidth", error) || !json_require(json, "tileheight", error) ||
        !json_get_int(json, "margin", 0, IMAGE_SIDE_LIMIT, &tileset->margin, error) ||
        !json_get_int(json, "spacing", 0, IMAGE_SIDE_LIMIT, &tileset->spacing, error) ||
        !json_get_int(json, "tilecount", 0, GID_TILE, &declared_count, error)) {
        return false;
    }

    const MapImage *image = &reader->map->images[tileset->image];
    int columns = tiles_across(tileset, image->width, tileset->tile_width);
    int rows = tiles_across(tileset, image->height, tileset->tile_height);
    int count = int_max(columns * rows, declared_count);
    tileset->columns = int_max(columns, 1);
    tileset->id_count = (uint32_t)(count == 0 && image->missing ? UNKNOWN_TILE_COUNT : count);
    if (!image->missing && declared_count > columns * rows) {
        warnings_add(
            reader->warnings,
            "%s: tileset \"%.60s\": image %s holds %d tiles, not %d; the rest are drawn as "
            "stand-ins",
            reader->file, tileset->name, image->path, columns * rows, declared_count);
    }
    return true;
}

static bool read_drawing_rules(Reader *reader, const cJSON *json, MapTileset *tileset)
{
    static const char alignments[] =
        "topleft|top|topright|left|center|right|bottomleft|bottom|bottomright|unspecified";
    enum {
        BOTTOM_LEFT = 6,
        UNSPECIFIED = 9
    };

    const cJSON *offset = NULL;
    int alignment = UNSPECIFIED;
    int render_size = 0;
    int fill_mode = 0;
    if (!json_get_object(json, "tileoffset", &offset, reader->error) ||
        !tiled_read_point(reader, offset, "x", "y", &tileset->offset) ||
        !tiled_read_choice(reader, json, "objectalignment", alignments, &alignment) ||
        !tiled_read_choice(reader, json, "tilerendersize", "tile|grid", &render_size) ||
        !tiled_read_choice(reader, json, "fillmode", "stretch|preserve-aspect-fit", &fill_mode)) {
        return false;
    }

    div_t place = div(alignment == UNSPECIFIED ? BOTTOM_LEFT : alignment, 3);
    tileset->anchor = (MapPoint){place.rem / 2.0, place.quot / 2.0};
    tileset->fits_grid = render_size != 0;
    tileset->keeps_aspect = fill_mode != 0;
    return true;
}

static bool read_body(Reader *reader, const cJSON *json, MapTileset *tileset)
{
    Error *error = reader->error;
    if (!tiled_read_text(reader, json, "name", &tileset->name) ||
        !tiled_read_image(reader, json, &tileset->image)) {
        return false;
    }

    // A collection's tile size is only that of its largest image, and 0 if it has none.
    bool is_sheet = tileset->image != MAP_NO_IMAGE;
    if (!json_get_int(json, "tilewidth", is_sheet, IMAGE_SIDE_LIMIT, &tileset->tile_width, error) ||
        !json_get_int(json, "tileheight", is_sheet, IMAGE_SIDE_LIMIT, &tileset->tile_height,
                      error)) {
        return false;
    }
    tileset->tile_width = int_max(tileset->tile_width, 1);
    tileset->tile_height = int_max(tileset->tile_height, 1);
    return (!is_sheet || read_sheet(reader, json, tileset)) &&
           read_drawing_rules(reader, json, tileset) && tiled_read_tiles(reader, json, tileset);
}

static bool read_external(Reader *reader, const char *path, MapTileset *tileset)
{
    const char *owner = reader->file;
    if (file_exists(path) && file_stamp(path) == file_stamp(owner)) {
        return error_set(reader->error, "the file refers to itself");
    }
    tileset->path = reader_note_file(reader, path);
    cJSON *tree = reader_open(reader, path, "tileset");
    if (!tree) {
        return false;
    }

    reader->file = tileset->path;
    bool done = reader_check_kind(reader, tree, "tileset");
    if (done && json_member(tree, "source")) {
        done = error_set(reader->error, "has a \"source\", but a tileset's own file may not refer "
                                        "to itself or to another");
    }
    done = done && read_body(reader, tree, tileset);
    reader->file = owner;
    if (!done) {
        reader_blame(reader, tree);
    }
    cJSON_Delete(tree);
    return done || reader_locate_file(reader, path);
}

// Keeps the tilesets in order of their first gids.
static bool add_tileset(Reader *reader, MapTileset tileset)
{
    Map *map = reader->map;
    if (map->tileset_count == TILESET_LIMIT) {
        return error_set(reader->error, "past the limit of %d tilesets", TILESET_LIMIT);
    }
    if (tileset.id_count > GID_TILE + 1 - tileset.first_gid) {
        return error_set(reader->error, "its tile ids run past the largest, %u", GID_TILE);
    }

    map->tilesets = memory_grow(map->tilesets, &reader->tileset_capacity, map->tileset_count + 1,
                                sizeof tileset);
    int index = map->tileset_count++;
    for (; index > 0 && map->tilesets[index - 1].first_gid > tileset.first_gid; index--) {
        map->tilesets[index] = map->tilesets[index - 1];
    }
    map->tilesets[index] = tileset;
    return true;
}

// Gives the path of the tileset's own file, or "" if it is embedded.
static bool read_reference(Reader *reader, const cJSON *json, uint32_t *first_gid,
                           char path[FILE_PATH_SIZE])
{
    Error *error = reader->error;
    const char *source = NULL;
    int first = 1;
    path[0] = '\0';
    if (!json_expect_object(json, error) || !json_require(json, "firstgid", error) ||
        !json_get_int(json, "firstgid", 1, GID_TILE, &first, error) ||
        !json_get_text(json, "source", &source, error)) {
        return false;
    }
    *first_gid = (uint32_t)first;
    return !source || path_resolve(path, reader->file, source) ||
           (path[0] ? error_set(error, "the file is missing: there is no %s", path)
                    : error_set(error, "the file is missing: there is no such path"));
}

static bool locate_tileset(Reader *reader, const cJSON *json, int number)
{
    reader_blame(reader, json);
    const char *name = cJSON_GetStringValue(json_member(json, "source"));
    name = name ? name : cJSON_GetStringValue(json_member(json, "name"));
    return name ? error_locate(reader->error, "tileset \"%s\"", name)
                : error_locate(reader->error, "tileset %d", number);
}

bool tiled_read_tilesets(Reader *reader, const cJSON *list)
{
    int number = 1;
    for (const cJSON *json = list ? list->child : NULL; json; json = json->next, number++) {
        MapTileset tileset = {.name = "", .path = ""};
        char path[FILE_PATH_SIZE];
        if (!read_reference(reader, json, &tileset.first_gid, path) ||
            !(path[0] ? read_external(reader, path, &tileset)
                      : read_body(reader, json, &tileset)) ||
            !add_tileset(reader, tileset)) {
            return locate_tileset(reader, json, number);
        }
    }
    return true;
}

// Returns the map's tileset from that file, after adding it if it has none; or NULL.
static const MapTileset *borrow_tileset(Reader *reader, const char *path)
{
    const Map *map = reader->map;
    MapTileset added = {.name = "", .first_gid = 1, .from_template = true};
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (strcmp(tileset->path, path) == 0) {
            return tileset;
        }
        added.first_gid = tileset->first_gid + (tileset->id_count > 0 ? tileset->id_count : 1);
    }
    bool done = read_external(reader, path, &added) && add_tileset(reader, added);
    return done ? &map->tilesets[map->tileset_count - 1] : NULL;
}

bool tiled_read_template_tileset(Reader *reader, const cJSON *json, uint32_t *gid)
{
    uint32_t first_gid = 0;
    char path[FILE_PATH_SIZE];
    const MapTileset *tileset = NULL;
    if (read_reference(reader, json, &first_gid, path) &&
        json_require(json, "source", reader->error)) {
        tileset = borrow_tileset(reader, path);
    }
    if (!tileset) {
        return locate_tileset(reader, json, 1);
    }

    uint32_t id = *gid & GID_TILE;
    if (id < first_gid) {
        return error_set(reader->error, "tile id %u is in no tileset", id);
    }
    // One past its tileset's end must not become a tile of the next.
    id = id - first_gid < tileset->id_count ? id - first_gid + tileset->first_gid : GID_TILE;
    *gid = (*gid & ~GID_TILE) | id;
    return true;
}

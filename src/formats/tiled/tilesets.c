// Reads tilesets, embedded or in files of their own.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "conventions.h"
#include "reader.h"
#include "squall/base/image_header.h"
#include "squall/base/text.h"

enum {
    // For a sheet that is missing, in a file too old to say how many tiles it has.
    UNKNOWN_TILE_COUNT = 1 << 16
};

// One thing that the file says about a tile. Old files say up to two, in different places.
typedef struct {
    uint32_t id;
    int order;
    const cJSON *tile;
    const cJSON *properties;
} Entry;

typedef struct {
    Entry *items;
    int count, capacity;
} Entries;

static bool read_entry_id(Reader *reader, const cJSON *list, const cJSON *item, uint32_t *id)
{
    Error *error = reader->error;
    double number = 0;
    if (cJSON_IsArray(list)) {
        int whole = 0;
        if (!json_expect_object(item, error) || !json_require(item, "id", error) ||
            !json_get_int(item, "id", 0, GID_TILE - 1, &whole, error)) {
            return false;
        }
        number = whole;
    } else if (!text_to_number(item->string, &number) || number != floor(number) || number < 0 ||
               number >= GID_TILE) {
        return error_set(error, "\"%.40s\" is not a tile's id", item->string);
    }
    *id = (uint32_t)number;
    return true;
}

// Since Tiled 1.2 "tiles" is an array. Before, it and "tileproperties" were objects keyed by id.
static bool gather_entries(Reader *reader, const cJSON *json, const char *key, Entries *entries)
{
    const cJSON *list = json_member(json, key);
    if (list && !cJSON_IsArray(list) && !cJSON_IsObject(list)) {
        return json_refuse(key, "an array or an object", list, reader->error);
    }

    bool holds_tiles = strcmp(key, "tiles") == 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        Entry entry = {
            .order = entries->count,
            .tile = holds_tiles ? item : NULL,
            .properties = holds_tiles ? json_member(item, "properties") : item,
        };
        if (!reader_count_details(reader, 1) || !read_entry_id(reader, list, item, &entry.id)) {
            return error_locate(reader->error, "\"%s\"", key);
        }
        entries->items =
            memory_grow(entries->items, &entries->capacity, entries->count + 1, sizeof entry);
        entries->items[entries->count++] = entry;
    }
    return true;
}

static int compare_entries(const void *a, const void *b)
{
    const Entry *first = a;
    const Entry *second = b;
    int by_id = int_sign((int64_t)first->id - second->id);
    return by_id != 0 ? by_id : first->order - second->order;
}

static bool read_frames(Reader *reader, const cJSON *list, MapTile *tile)
{
    Error *error = reader->error;
    int count = cJSON_GetArraySize(list);
    MapFrame *frames = arena_allocate(&reader->map->arena, (size_t)count, sizeof *frames);
    int index = 0;
    for (const cJSON *item = list->child; item; item = item->next, index++) {
        if (!json_expect_object(item, error) || !json_require(item, "tileid", error) ||
            !json_get_uint32(item, "tileid", &frames[index].tile, error) ||
            !json_get_int(item, "duration", 0, INT32_MAX, &frames[index].milliseconds, error)) {
            return error_locate(error, "animation frame %d", index + 1);
        }
    }
    tile->frames = frames;
    tile->frame_count = count;
    return true;
}

// A tile of an image collection: its own image, or a part of it.
static bool read_picture(Reader *reader, const cJSON *json, MapTile *tile)
{
    Error *error = reader->error;
    Rect part = {0};
    if (!tiled_read_image(reader, json, &tile->image) ||
        !json_get_int(json, "x", 0, IMAGE_SIDE_LIMIT, &part.x, error) ||
        !json_get_int(json, "y", 0, IMAGE_SIDE_LIMIT, &part.y, error) ||
        !json_get_int(json, "width", 0, IMAGE_SIDE_LIMIT, &part.w, error) ||
        !json_get_int(json, "height", 0, IMAGE_SIDE_LIMIT, &part.h, error)) {
        return false;
    }

    const MapImage *image = tile->image != MAP_NO_IMAGE ? &reader->map->images[tile->image] : NULL;
    if (part.w > 0 && part.h > 0) {
        tile->source = part;
    } else if (image && image->width > 0 && image->height > 0) {
        tile->source = (Rect){0, 0, image->width, image->height};
    }
    return true;
}

static bool read_entry(Reader *reader, const MapTileset *tileset, Entry entry, MapTile *tile)
{
    Error *error = reader->error;
    if (!tiled_read_properties(reader, entry.properties, &tile->properties)) {
        return false;
    }
    if (!entry.tile) {
        return true;
    }

    const cJSON *frames = NULL;
    const cJSON *shapes = NULL;
    return json_expect_object(entry.tile, error) &&
           tiled_read_class(reader, entry.tile, &tile->class_name) &&
           json_get_array(entry.tile, "animation", &frames, error) &&
           json_get_object(entry.tile, "objectgroup", &shapes, error) &&
           (!frames || read_frames(reader, frames, tile)) &&
           (!shapes || tiled_read_tile_shapes(reader, shapes, tile)) &&
           (tileset->image != MAP_NO_IMAGE || read_picture(reader, entry.tile, tile));
}

static bool says_slope(const MapTile *tile)
{
    const cJSON *slope = map_property(&tile->properties, "slope");
    const char *text = cJSON_GetStringValue(slope);
    return slope && !cJSON_IsFalse(slope) &&
           !(text && (text[0] == '\0' || text_equal_any_case(text, "false")));
}

static void mark_tile(Reader *reader, const MapTileset *tileset, MapTile *tile)
{
    tile->marks =
        marks_of(tile->class_name, &tile->properties) | (says_slope(tile) ? SOLID_BIT : 0);
    if (reader->warnings && reader->warnings->omitted > 0) {
        return;
    }

    const char *meant = tile->marks == 0 ? mark_suggest(tile->class_name) : NULL;
    if (meant) {
        warnings_add(reader->warnings,
                     "%s: tileset \"%s\": unknown tile class \"%s\"; did you mean \"%s\"?",
                     reader->file, tileset->name, tile->class_name, meant);
    }
    if (says_slope(tile) && tile->shape_count == 0) {
        warnings_add(reader->warnings,
                     "%s: tileset \"%s\": tiles with a \"slope\" property but no shape are solid "
                     "squares; draw each slope in Tiled's collision editor",
                     reader->file, tileset->name);
    }
}

static void finish_tile(Reader *reader, const MapTileset *tileset, MapTile *tile)
{
    Error cause;
    if (!surface_of(&tile->properties, &tile->surface, &cause)) {
        warnings_add(reader->warnings, "%s: tileset \"%.60s\": %s", reader->file, tileset->name,
                     cause.text);
    }
    mark_tile(reader, tileset, tile);
}

static bool read_entries(Reader *reader, Entries entries, MapTileset *tileset)
{
    if (entries.count > 1) {
        qsort(entries.items, (size_t)entries.count, sizeof(Entry), compare_entries);
    }
    MapTile *tiles = arena_allocate(&reader->map->arena, (size_t)entries.count, sizeof *tiles);
    int count = 0;
    for (int i = 0; i < entries.count; i++) {
        Entry entry = entries.items[i];
        if (count == 0 || tiles[count - 1].id != entry.id) {
            tiles[count++] = (MapTile){
                .id = entry.id,
                .image = MAP_NO_IMAGE,
                .source = {0, 0, tileset->tile_width, tileset->tile_height},
                .class_name = "",
                .surface = MAP_NO_SURFACE,
            };
        }
        if (!read_entry(reader, tileset, entry, &tiles[count - 1])) {
            return error_locate(reader->error, "tile %u", entry.id);
        }
    }

    for (int i = 0; i < count; i++) {
        finish_tile(reader, tileset, &tiles[i]);
    }
    tileset->tiles = tiles;
    tileset->tile_count = count;
    if (tileset->image == MAP_NO_IMAGE) {
        tileset->id_count = count > 0 ? tiles[count - 1].id + 1 : 0;
    }
    return true;
}

static bool check_frames(Reader *reader, const MapTileset *tileset)
{
    for (int i = 0; i < tileset->tile_count; i++) {
        const MapTile *tile = &tileset->tiles[i];
        for (int frame = 0; frame < tile->frame_count; frame++) {
            if (tile->frames[frame].tile >= tileset->id_count) {
                return error_set(reader->error,
                                 "tile %u: animation frame %d: tile id %u is not in the tileset",
                                 tile->id, frame + 1, tile->frames[frame].tile);
            }
        }
    }
    return true;
}

static bool read_tiles(Reader *reader, const cJSON *json, MapTileset *tileset)
{
    Entries entries = {0};
    bool done = gather_entries(reader, json, "tiles", &entries) &&
                gather_entries(reader, json, "tileproperties", &entries) &&
                read_entries(reader, entries, tileset) && check_frames(reader, tileset);
    free(entries.items);
    return done;
}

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
           read_drawing_rules(reader, json, tileset) && read_tiles(reader, json, tileset);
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
    cJSON_Delete(tree);
    return done || error_locate(reader->error, "%s", path);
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
           error_set(error, "the file is missing: there is no %s", path[0] ? path : "such path");
}

static bool locate_tileset(Reader *reader, const cJSON *json, int number)
{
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
    if (id < first_gid || id - first_gid >= tileset->id_count) {
        return error_set(reader->error, "tile id %u is in no tileset", id);
    }
    *gid = (*gid & ~GID_TILE) | (id - first_gid + tileset->first_gid);
    return true;
}

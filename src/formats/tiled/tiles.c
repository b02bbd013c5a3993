// Reads what a tileset says of single tiles: their classes, properties, frames and shapes.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hints.h"
#include "reader.h"
#include "squall/base/image_header.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

// One thing that the file says about a tile. Old files say up to two, in different places.
typedef struct {
    uint32_t id;
    int order;
    const cJSON *tile;
    const cJSON *properties;
} TileEntry;

typedef struct {
    TileEntry *items;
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
        return json_refuse(key, tr("an array or an object"), list, reader->error);
    }

    bool holds_tiles = strcmp(key, "tiles") == 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        TileEntry entry = {
            .order = entries->count,
            .tile = holds_tiles ? item : NULL,
            .properties = holds_tiles ? json_member(item, "properties") : item,
        };
        if (!reader_count_details(reader, 1) || !read_entry_id(reader, list, item, &entry.id)) {
            reader_blame(reader, item);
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
    const TileEntry *first = a;
    const TileEntry *second = b;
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
            reader_blame(reader, item);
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

static bool read_entry(Reader *reader, const MapTileset *tileset, TileEntry entry, MapTile *tile)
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
    tile->hints = hints_of("", tile->class_name, &tile->properties);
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

// A frame that names no tile shows the animated tile itself, so the others keep their timing.
static void mend_frames(Reader *reader, const MapTileset *tileset, MapTile *tile)
{
    MapFrame *mended = NULL;
    for (int i = 0; i < tile->frame_count; i++) {
        if (tile->frames[i].tile < tileset->id_count) {
            continue;
        }
        if (!mended) {
            warnings_add(reader->warnings,
                         "%s: tileset \"%.60s\": tile %u: animation frame %d: tile id %u is not in "
                         "the tileset; the tile itself is shown",
                         reader->file, tileset->name, tile->id, i + 1, tile->frames[i].tile);
            mended = arena_allocate(&reader->map->arena, (size_t)tile->frame_count, sizeof *mended);
            tile->frames = memcpy(mended, tile->frames, (size_t)tile->frame_count * sizeof *mended);
        }
        mended[i].tile = tile->id;
    }
}

static void finish_tile(Reader *reader, const MapTileset *tileset, MapTile *tile)
{
    tiled_inherit_class(reader, tile->class_name, &tile->properties);
    mend_frames(reader, tileset, tile);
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
        qsort(entries.items, (size_t)entries.count, sizeof(TileEntry), compare_entries);
    }
    MapTile *tiles = arena_allocate(&reader->map->arena, (size_t)entries.count, sizeof *tiles);
    int count = 0;
    for (int i = 0; i < entries.count; i++) {
        TileEntry entry = entries.items[i];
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
            reader_blame(reader, entry.tile);
            return error_locate(reader->error, "tile %u", entry.id);
        }
    }

    tileset->tiles = tiles;
    tileset->tile_count = count;
    if (tileset->image == MAP_NO_IMAGE) {
        tileset->id_count = count > 0 ? tiles[count - 1].id + 1 : 0;
    }
    for (int i = 0; i < count; i++) {
        finish_tile(reader, tileset, &tiles[i]);
    }
    return true;
}

bool tiled_read_tiles(Reader *reader, const cJSON *json, MapTileset *tileset)
{
    Entries entries = {0};
    bool done = gather_entries(reader, json, "tiles", &entries) &&
                gather_entries(reader, json, "tileproperties", &entries) &&
                read_entries(reader, entries, tileset);
    free(entries.items);
    return done;
}

#include "reader.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/base/property.h"
#include "squall/base/text.h"
#include "squall/sim/level.h"

const char *reader_note_file(Reader *reader, const char *path)
{
    Map *map = reader->map;
    map->files =
        memory_grow(map->files, &reader->file_capacity, map->file_count + 1, sizeof(MapFile));
    MapFile *file = &map->files[map->file_count++];
    *file = (MapFile){arena_copy_text(&map->arena, path), file_stamp(path)};
    return file->path;
}

static cJSON *parse_document(Reader *reader, FileData data, const char *path, const char *kind)
{
    bool is_map = strcmp(kind, "map") == 0;
    reader->referenced_bytes += is_map ? 0 : data.size;
    if (reader->referenced_bytes > REFERENCED_BYTES_LIMIT) {
        error_set(reader->error, "%s: past the limit of 32 MiB for all tilesets and templates",
                  path);
        return NULL;
    }
    return tiled_parse_packing_cells(data, path, reader->error);
}

cJSON *reader_open(Reader *reader, const char *path, const char *kind)
{
    FileData data;
    if (!file_read_text(path, &data, reader->error)) {
        return NULL;
    }
    cJSON *tree = parse_document(reader, data, path, kind);
    free(data.bytes);
    return tree;
}

void reader_blame(Reader *reader, const cJSON *json)
{
    if (reader->fault.line == 0) {
        reader->fault = xml_place(json);
    }
}

bool reader_locate_file(Reader *reader, const char *path)
{
    XmlPlace place = reader->fault;
    reader->fault = (XmlPlace){0};
    return place.line > 0 ? error_locate(reader->error, "%s:%d:%d", path, place.line, place.column)
                          : error_locate(reader->error, "%s", path);
}

bool reader_check_kind(Reader *reader, const cJSON *tree, const char *kind)
{
    if (!json_expect_object(tree, reader->error)) {
        return error_locate(reader->error, "not a Tiled %s", kind);
    }

    // Old files have no "type", but only a map has layers.
    const char *found = json_member(tree, "layers") ? "map" : kind;
    if (!json_get_text(tree, "type", &found, reader->error)) {
        return false;
    }
    return strcmp(found, kind) == 0 ||
           error_set(reader->error, "not a Tiled %s: its type is \"%.40s\"", kind, found);
}

bool reader_count_details(Reader *reader, int count)
{
    reader->detail_count += count;
    return reader->detail_count <= DETAIL_LIMIT ||
           error_set(reader->error, "past the limit of %d described tiles, shapes and properties",
                     DETAIL_LIMIT);
}

void reader_inherit(Reader *reader, MapProperties *properties, MapProperties more)
{
    MapProperties *copy = arena_allocate(&reader->map->arena, 1, sizeof *copy);
    if (properties->inherited) {
        *copy = *properties->inherited;
        reader_inherit(reader, copy, more);
    } else {
        *copy = more;
    }
    properties->inherited = copy;
}

bool tiled_read_text(Reader *reader, const cJSON *json, const char *key, const char **text)
{
    const char *found = NULL;
    bool valid = json_get_text(json, key, &found, reader->error);
    if (found) {
        *text = arena_copy_text(&reader->map->arena, found);
    }
    return valid;
}

// Spaces around a name cannot be seen in Tiled, so they must not change its meaning.
static const char *copy_trimmed(Arena *arena, const char *text)
{
    char *copy = arena_copy_text(arena, text + strspn(text, " \t"));
    for (char *end = copy + strlen(copy); end > copy && strchr(" \t", end[-1]); end--) {
        end[-1] = '\0';
    }
    return copy;
}

// Tiled 1.9 wrote "class"; the versions before and after write "type". An empty one says nothing.
bool tiled_read_class(Reader *reader, const cJSON *json, const char **class_name)
{
    const char *old_style = "";
    const char *new_style = "";
    if (!json_get_text(json, "type", &old_style, reader->error) ||
        !json_get_text(json, "class", &new_style, reader->error)) {
        return false;
    }
    if (old_style[0] || new_style[0]) {
        *class_name = copy_trimmed(&reader->map->arena, new_style[0] ? new_style : old_style);
    }
    return true;
}

bool tiled_read_point(Reader *reader, const cJSON *json, const char *x_key, const char *y_key,
                      MapPoint *point)
{
    const double limit = COORDINATE_LIMIT;
    return json_get_number(json, x_key, -limit, limit, &point->x, reader->error) &&
           json_get_number(json, y_key, -limit, limit, &point->y, reader->error);
}

bool tiled_read_choice(Reader *reader, const cJSON *json, const char *key, const char *choices,
                       int *choice)
{
    const char *text = "";
    return json_get_text(json, key, &text, reader->error) &&
           (!text[0] || json_get_choice(json, key, choices, choice, reader->error));
}

// A copy in the arena, which outlives the tree. A class means nothing to the game.
static cJSON *copy_single(Arena *arena, const cJSON *value)
{
    cJSON *copy = arena_allocate(arena, 1, sizeof *copy);
    copy->type = cJSON_Object;
    if (cJSON_IsString(value)) {
        copy->type = cJSON_String;
        copy->valuestring = arena_copy_text(arena, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        copy->type = cJSON_Number;
        copy->valuedouble = value->valuedouble;
    } else if (cJSON_IsBool(value)) {
        copy->type = cJSON_IsTrue(value) ? cJSON_True : cJSON_False;
    }
    return copy;
}

// Of a list it keeps the items' values, as far as one past the longest that the game takes.
static const cJSON *copy_value(Arena *arena, const cJSON *value)
{
    cJSON *copy = copy_single(arena, value);
    if (!cJSON_IsArray(value)) {
        return copy;
    }
    copy->type = cJSON_Array;
    cJSON **end = &copy->child;
    const cJSON *item = value->child;
    for (int count = 0; item && count <= MOST_TARGETS; item = item->next, count++) {
        *end = copy_single(arena, cJSON_IsObject(item) ? json_member(item, "value") : item);
        end = &(*end)->next;
    }
    return copy;
}

// Since Tiled 1.2 they are an array of names and values; before, the members of one object.
bool tiled_read_properties(Reader *reader, const cJSON *json, MapProperties *properties)
{
    Error *error = reader->error;
    if (!json) {
        return true;
    }
    if (!cJSON_IsArray(json) && !cJSON_IsObject(json)) {
        return json_refuse("properties", tr("an array or an object"), json, error);
    }
    int count = cJSON_GetArraySize(json);
    if (count > PROPERTY_LIMIT) {
        return error_set(error, "%d properties is past the limit of %d", count, PROPERTY_LIMIT);
    }
    if (!reader_count_details(reader, count)) {
        return false;
    }

    Arena *arena = &reader->map->arena;
    MapProperty *items = arena_allocate(arena, (size_t)count, sizeof *items);
    int index = 0;
    for (const cJSON *item = json->child; item; item = item->next, index++) {
        const char *name = item->string;
        if (cJSON_IsArray(json) &&
            !(json_expect_object(item, error) && json_require(item, "name", error) &&
              json_get_text(item, "name", &name, error))) {
            reader_blame(reader, item);
            return error_locate(error, "property %d", index + 1);
        }
        items[index].name = copy_trimmed(arena, name);
        items[index].value =
            copy_value(arena, cJSON_IsArray(json) ? json_member(item, "value") : item);
    }
    properties->items = items;
    properties->count = count;
    return true;
}

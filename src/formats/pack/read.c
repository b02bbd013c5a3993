// Makes a Pack of the tree of pack.json.
#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/formats/pack.h"

enum {
    SPOT_LIMIT = 16384, // px: the side of the largest image
    RAIN_LIMIT = 500,   // streaks
    GEMS_LIMIT = 1000000,
};

typedef struct {
    Pack *pack;
    Warnings *warnings;
    Error *error;
} PackReader;

// Paths may have been typed on Windows, or begin with "./".
static bool take_path(PackReader *reader, const char *text, const char **path)
{
    *path = pack_tidy_path(arena_copy_text(&reader->pack->arena, text));
    return pack_check_path(*path, reader->error) || error_locate(reader->error, "%.200s", text);
}

static bool get_text(PackReader *reader, const cJSON *object, const char *key, const char **text)
{
    *text = "";
    return json_get_text(object, key, text, reader->error);
}

static bool get_path(PackReader *reader, const cJSON *object, const char *key, const char **path)
{
    return get_text(reader, object, key, path) && (!(*path)[0] || take_path(reader, *path, path) ||
                                                   error_locate(reader->error, "\"%s\"", key));
}

static bool get_picture(PackReader *reader, const cJSON *object, const char *key, const char **path)
{
    Pack *pack = reader->pack;
    bool ok = get_path(reader, object, key, path);
    if (ok && (*path)[0]) {
        pack->pictures = memory_grow(pack->pictures, &pack->picture_capacity,
                                     pack->picture_count + 1, sizeof(cJSON *));
        pack->pictures[pack->picture_count++] = json_member(object, key);
    }
    return ok;
}

static bool read_format(const cJSON *tree, Error *error)
{
    int format = 0;
    if (!json_expect_object(tree, error) || !json_require(tree, "format", error) ||
        !json_get_int(tree, "format", 1, INT32_MAX, &format, error)) {
        return false;
    }
    return format <= PACK_FORMAT ||
           error_set(error,
                     "this pack has format %d, and needs a newer version of Squall: this one "
                     "reads up to format %d",
                     format, PACK_FORMAT);
}

static bool read_heading(PackReader *reader)
{
    Pack *pack = reader->pack;
    const cJSON *tree = pack->tree;
    if (!json_require(tree, "id", reader->error) || !get_text(reader, tree, "id", &pack->id)) {
        return false;
    }
    if (!pack_check_id(pack->id, reader->error)) {
        return error_locate(reader->error, "\"id\" cannot be \"%.100s\"", pack->id);
    }
    bool ok = get_text(reader, tree, "title", &pack->title) &&
              get_text(reader, tree, "author", &pack->author) &&
              get_text(reader, tree, "description", &pack->description) &&
              get_picture(reader, tree, "picture", &pack->picture);
    pack->title = ok && pack->title[0] ? pack->title : pack->id;
    return ok;
}

static bool has_level_ending(const char *file)
{
    const char *ending = path_ending(file);
    return text_equal_any_case(ending, ".tmj") || text_equal_any_case(ending, ".tmx") ||
           text_equal_any_case(ending, ".json");
}

static void name_level(Arena *arena, PackLevel *level)
{
    char *name = arena_copy_text(arena, level->file);
    if (has_level_ending(name)) {
        *strrchr(name, '.') = '\0';
    }
    char *key = arena_copy_text(arena, name);
    char *last = key + (path_name(key) - key);
    size_t number = strspn(last, "0123456789-_ ");
    if (last[number]) {
        memmove(last, last + number, strlen(last + number) + 1);
    }
    level->name = name;
    level->key = key;
}

static bool read_level(PackReader *reader, const cJSON *item)
{
    Pack *pack = reader->pack;
    PackLevel *level = &pack->levels[pack->level_count];
    *level = (PackLevel){.island = PACK_NONE};
    if (!cJSON_IsString(item)) {
        return json_refuse("levels", tr("a list of file names"), item, reader->error);
    }
    if (!take_path(reader, item->valuestring, &level->file)) {
        return error_locate(reader->error, "\"levels\"");
    }
    name_level(&pack->arena, level);
    for (int i = 0; i < pack->level_count; i++) {
        if (text_equal_any_case(pack->levels[i].name, level->name)) {
            return error_set(reader->error, "\"levels\": duplicate name: %s is there twice",
                             level->name);
        }
    }
    pack->level_count++;
    return true;
}

static void keep_keys_apart(Pack *pack)
{
    bool is_shared[PACK_LEVEL_LIMIT] = {false};
    for (int i = 0; i < pack->level_count; i++) {
        for (int j = 0; j < i; j++) {
            if (text_equal_any_case(pack->levels[i].key, pack->levels[j].key)) {
                is_shared[i] = is_shared[j] = true;
            }
        }
    }
    for (int i = 0; i < pack->level_count; i++) {
        pack->levels[i].key = is_shared[i] ? pack->levels[i].name : pack->levels[i].key;
    }
}

// Gives room for the items of a list, or NULL if there are too many.
static void *allocate_for(PackReader *reader, const cJSON *list, int limit, size_t item_size)
{
    int count = cJSON_GetArraySize(list);
    if (count > limit) {
        error_set(reader->error, "\"%.200s\" has %d items, and the limit is %d", list->string,
                  count, limit);
        return NULL;
    }
    return arena_allocate(&reader->pack->arena, (size_t)count + 1, item_size);
}

static bool read_levels(PackReader *reader)
{
    Pack *pack = reader->pack;
    const cJSON *list = NULL;
    if (!json_require(pack->tree, "levels", reader->error) ||
        !json_get_array(pack->tree, "levels", &list, reader->error)) {
        return false;
    }
    pack->levels = allocate_for(reader, list, PACK_LEVEL_LIMIT, sizeof(PackLevel));
    bool ok = pack->levels != NULL;
    for (const cJSON *item = list->child; ok && item; item = item->next) {
        ok = read_level(reader, item);
    }
    keep_keys_apart(pack);
    return ok;
}

// The hub may be given as one of the levels, or as a file of its own, with or without its ending.
static bool read_hub(PackReader *reader)
{
    Pack *pack = reader->pack;
    if (!get_path(reader, pack->tree, "hub", &pack->hub)) {
        return false;
    }
    int index = pack_find_level(pack, pack->hub);
    if (index != PACK_NONE) {
        pack->hub = pack->levels[index].file;
    } else if (pack->hub[0] && !has_level_ending(pack->hub)) {
        pack->hub = arena_copy_text(&pack->arena, phrase_format("%s.tmj", pack->hub).text);
    }
    return true;
}

// A level that has been taken out of the list leaves its name behind, which does no harm. What is
// said of it is read into `spare`.
static PackLevel *find_level(PackReader *reader, const char *place, const char *name,
                             PackLevel *spare)
{
    int index = pack_find_level(reader->pack, name);
    if (index == PACK_NONE) {
        warnings_add(reader->warnings, "%s: \"%s\" names \"%.200s\", which is not in \"levels\"",
                     PACK_FILE, place, name);
        return spare;
    }
    return &reader->pack->levels[index];
}

static bool is_coordinate(const cJSON *item)
{
    return cJSON_IsNumber(item) && item->valuedouble >= 0 && item->valuedouble <= SPOT_LIMIT;
}

static bool read_spot(PackReader *reader, const cJSON *spot, bool *has_spot, int *x, int *y)
{
    if (!cJSON_IsArray(spot) || cJSON_GetArraySize(spot) != 2 || !is_coordinate(spot->child) ||
        !is_coordinate(spot->child->next)) {
        return error_set(reader->error, "the spot of \"%.200s\" must be [x, y], each from 0 to %d",
                         spot->string, SPOT_LIMIT);
    }
    *has_spot = true;
    *x = spot->child->valueint;
    *y = spot->child->next->valueint;
    return true;
}

static bool read_chart(PackReader *reader)
{
    const cJSON *chart = NULL;
    const cJSON *spots = NULL;
    if (!json_get_object(reader->pack->tree, "chart", &chart, reader->error)) {
        return false;
    }
    bool ok = get_picture(reader, chart, "image", &reader->pack->chart_image) &&
              json_get_object(chart, "spots", &spots, reader->error);
    for (const cJSON *spot = spots ? spots->child : NULL; ok && spot; spot = spot->next) {
        PackLevel spare;
        PackLevel *level = find_level(reader, "chart", spot->string, &spare);
        ok = read_spot(reader, spot, &level->has_spot, &level->spot_x, &level->spot_y);
    }
    Pack *pack = reader->pack;
    const cJSON *hub = json_member(chart, "hub");
    ok = ok && (!hub || read_spot(reader, hub, &pack->has_hub_spot, &pack->hub_x, &pack->hub_y));
    return ok || error_locate(reader->error, "\"chart\"");
}

static bool read_island(PackReader *reader, const cJSON *island, int index)
{
    const cJSON *names = NULL;
    const cJSON *bonus = NULL;
    PackLevel spare;
    if (!json_expect_object(island, reader->error) ||
        !get_text(reader, island, "title", &reader->pack->islands[index].title) ||
        !json_get_array(island, "levels", &names, reader->error) ||
        !json_get_object(island, "bonus", &bonus, reader->error)) {
        return false;
    }
    for (const cJSON *name = names ? names->child : NULL; name; name = name->next) {
        if (!cJSON_IsString(name)) {
            return json_refuse("levels", tr("a list of names"), name, reader->error);
        }
        find_level(reader, "islands", name->valuestring, &spare)->island = index;
    }
    for (const cJSON *gems = bonus ? bonus->child : NULL; gems; gems = gems->next) {
        if (!cJSON_IsNumber(gems) || gems->valuedouble < 0 || gems->valuedouble > GEMS_LIMIT) {
            return json_refuse(gems->string, tr("a number of gems"), gems, reader->error);
        }
        PackLevel *level = find_level(reader, "islands", gems->string, &spare);
        level->island = index;
        level->is_bonus = true;
        level->gems_needed = gems->valueint;
    }
    return true;
}

static bool read_islands(PackReader *reader)
{
    Pack *pack = reader->pack;
    const cJSON *list = NULL;
    if (!json_get_array(pack->tree, "islands", &list, reader->error)) {
        return false;
    }
    pack->islands = allocate_for(reader, list, PACK_LEVEL_LIMIT, sizeof(PackIsland));
    bool ok = pack->islands != NULL;
    for (const cJSON *island = list ? list->child : NULL; ok && island; island = island->next) {
        int index = pack->island_count++;
        ok = read_island(reader, island, index) ||
             error_locate(reader->error, "island %d", index + 1);
    }
    return ok;
}

static bool read_pages(PackReader *reader, const cJSON *list, PackStory *story)
{
    if (!list) {
        return true;
    }
    if (!cJSON_IsArray(list)) {
        return json_refuse(list->string, tr("a list of pages"), list, reader->error);
    }
    PackPage *pages = allocate_for(reader, list, PACK_PAGE_LIMIT, sizeof(PackPage));
    *story = (PackStory){.pages = pages};
    for (const cJSON *item = list->child; pages && item; item = item->next) {
        PackPage *page = &pages[story->count++];
        if (!json_expect_object(item, reader->error) ||
            !get_picture(reader, item, "image", &page->image) ||
            !get_text(reader, item, "text", &page->text) ||
            !json_get_int(item, "rain", 0, RAIN_LIMIT, &page->rain, reader->error)) {
            return error_locate(reader->error, "\"%.200s\", page %d", list->string, story->count);
        }
    }
    return pages != NULL;
}

static bool read_level_stories(PackReader *reader, const cJSON *story, bool is_after)
{
    const cJSON *lists = NULL;
    bool ok = json_get_object(story, is_after ? "after" : "before", &lists, reader->error);
    for (const cJSON *list = lists ? lists->child : NULL; ok && list; list = list->next) {
        PackLevel spare;
        PackLevel *level = find_level(reader, "story", list->string, &spare);
        ok = read_pages(reader, list, is_after ? &level->after : &level->before) ||
             error_locate(reader->error, "\"%s\"", lists->string);
    }
    return ok;
}

static bool read_story(PackReader *reader)
{
    Pack *pack = reader->pack;
    const cJSON *story = NULL;
    if (!json_get_object(pack->tree, "story", &story, reader->error)) {
        return false;
    }
    return (read_pages(reader, json_member(story, "opening"), &pack->opening) &&
            read_pages(reader, json_member(story, "ending"), &pack->ending) &&
            read_level_stories(reader, story, false) && read_level_stories(reader, story, true)) ||
           error_locate(reader->error, "\"story\"");
}

static bool read_credits(PackReader *reader)
{
    Pack *pack = reader->pack;
    const cJSON *list = NULL;
    if (!json_get_array(pack->tree, "credits", &list, reader->error)) {
        return false;
    }
    pack->credits = allocate_for(reader, list, PACK_PAGE_LIMIT, sizeof(PackCredit));
    for (const cJSON *item = list ? list->child : NULL; pack->credits && item; item = item->next) {
        PackCredit *credit = &pack->credits[pack->credit_count++];
        if (!json_expect_object(item, reader->error) ||
            !get_text(reader, item, "name", &credit->name) ||
            !get_text(reader, item, "remark", &credit->remark) ||
            !get_text(reader, item, "clip", &credit->clip)) {
            return error_locate(reader->error, "\"credits\", line %d", pack->credit_count);
        }
    }
    return pack->credits != NULL;
}

Pack *pack_from_tree(cJSON *tree, const char *folder, Warnings *warnings, Error *error)
{
    Pack *pack = memory_allocate(1, sizeof *pack);
    pack->tree = tree;
    text_copy(pack->folder, sizeof pack->folder, folder);
    PackReader reader = {pack, warnings, error};
    if (!read_format(tree, error) || !read_heading(&reader) || !read_levels(&reader) ||
        !read_hub(&reader) || !read_chart(&reader) || !read_islands(&reader) ||
        !read_story(&reader) || !read_credits(&reader)) {
        pack_destroy(pack);
        return NULL;
    }
    return pack;
}

Pack *pack_read(const char *folder, Warnings *warnings, Error *error)
{
    char path[FILE_PATH_SIZE];
    char top[FILE_PATH_SIZE];
    path_join(path, folder, PACK_FILE);
    path_absolute(top, folder);
    DiskEntry entry;
    if (system_describe(path, &entry) == SYSTEM_OK && entry.size > MEBIBYTE) {
        error_set(error, "%s: it is too large: the limit is 1 MiB", path);
        return NULL;
    }
    cJSON *tree = json_read_file(path, error);
    Pack *pack = tree ? pack_from_tree(tree, top, warnings, error) : NULL;
    if (tree && !pack) {
        error_locate(error, "%s", path);
    }
    return pack;
}

void pack_destroy(Pack *pack)
{
    if (pack) {
        cJSON_Delete(pack->tree);
        free(pack->pictures);
        arena_free(&pack->arena);
        free(pack);
    }
}

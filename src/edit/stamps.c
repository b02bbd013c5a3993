#include "squall/edit/stamps.h"

#include <stdlib.h>
#include <string.h>

#include "clipping.h"
#include "document_state.h"
#include "squall/formats/json.h"
#include "squall/formats/references.h"
#include "squall/formats/tileset_copy.h"
#include "tree.h"

enum {
    STAMP_NAME_LIMIT = 100 // bytes
};

static cJSON *read_stamp(const char *path, Error *error)
{
    cJSON *tree = json_read_file(path, error);
    const char *name = NULL;
    const cJSON *clipping = NULL;
    int format = 0;
    if (!tree) {
        return NULL;
    }
    if (!json_require(tree, "format", error) ||
        !json_get_int(tree, "format", 1, INT32_MAX, &format, error) ||
        (format > STAMP_FORMAT && !error_set(error, "it is from a later version of the game")) ||
        !json_require(tree, "name", error) || !json_get_text(tree, "name", &name, error) ||
        !json_require(tree, "clipping", error) ||
        !json_get_object(tree, "clipping", &clipping, error)) {
        error_locate(error, "%s", path);
        cJSON_Delete(tree);
        return NULL;
    }
    return tree;
}

static bool write_stamp(const char *path, const cJSON *tree, Error *error)
{
    char *text = json_print_readable(tree, error);
    bool ok = text && file_write_copy(path, text, strlen(text), error);
    free(text);
    system_flush(path);
    return ok;
}

static int compare_stamps(const void *a, const void *b)
{
    return strcmp(((const KeptStamp *)a)->name, ((const KeptStamp *)b)->name);
}

StampList stamp_list_read(const char *folder, Warnings *warnings)
{
    StampList list = {0};
    Listing files = listing_read(folder);
    list.items = arena_allocate(&list.arena, (size_t)files.count + 1, sizeof(KeptStamp));
    for (int i = 0; i < files.count; i++) {
        if (!text_matches(files.names[i], "*.json")) {
            continue;
        }
        char path[FILE_PATH_SIZE];
        Error error;
        path_join(path, folder, files.names[i]);
        cJSON *tree = read_stamp(path, &error);
        if (tree) {
            list.items[list.count++] =
                (KeptStamp){arena_copy_text(&list.arena, json_text(tree, "name")),
                            arena_copy_text(&list.arena, path)};
        } else {
            warnings_add(warnings, "%s", error.text);
        }
        cJSON_Delete(tree);
    }
    listing_free(&files);
    qsort(list.items, (size_t)list.count, sizeof(KeptStamp), compare_stamps);
    return list;
}

const KeptStamp *stamp_list_find(const StampList *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (text_equal_any_case(list->items[i].name, name)) {
            return &list->items[i];
        }
    }
    return NULL;
}

void stamp_list_free(StampList *list)
{
    arena_free(&list->arena);
    *list = (StampList){0};
}

// For the stamp at `path`, which may have the name already.
static bool check_name(const char *path, const char *name, Error *error)
{
    if (!name[strspn(name, " ")] || strlen(name) > STAMP_NAME_LIMIT) {
        return error_set(error, "A stamp needs a name, of at most %d bytes", STAMP_NAME_LIMIT);
    }
    char folder[FILE_PATH_SIZE];
    path_folder(folder, path);
    StampList list = stamp_list_read(folder, NULL);
    const KeptStamp *other = stamp_list_find(&list, name);
    bool is_free = !other || strcmp(other->path, path) == 0;
    stamp_list_free(&list);
    return is_free || error_set(error, "There is a stamp called \"%s\" already", name);
}

static bool uses_tileset(const cJSON *clipping, const cJSON *tileset)
{
    uint32_t first = (uint32_t)json_number(tileset, "firstgid");
    uint32_t count = (uint32_t)json_number(tileset, CLIPPING_IDS);
    bool is_used = false;
    for (const cJSON *layer = json_first(clipping, "layers"); layer; layer = layer->next) {
        for (const cJSON *gid = json_first(layer, "data"); gid; gid = gid->next) {
            is_used |= ((uint32_t)gid->valuedouble & GID_TILE) - first < count;
        }
    }
    for (const cJSON *object = json_first(clipping, "objects"); object; object = object->next) {
        is_used |= ((uint32_t)json_number(object, "gid") & GID_TILE) - first < count;
    }
    return is_used;
}

// A stamp belongs to no level, so it keeps only the links among its own actors.
static cJSON *create_clipping(Document *document, Selection selection, Error *error)
{
    char *text = clipboard_copy(document, selection);
    cJSON *clipping = json_parse(text, strlen(text), "the selection", error);
    free(text);
    cJSON_DeleteItemFromObjectCaseSensitive(clipping, CLIPPING_LEVEL);
    cJSON_DeleteItemFromObjectCaseSensitive(clipping, CLIPPING_LINKS);
    for (cJSON *tileset = json_first(clipping, "tilesets"), *next = NULL; tileset; tileset = next) {
        next = tileset->next;
        if (!uses_tileset(clipping, tileset)) {
            cJSON_Delete(cJSON_DetachItemViaPointer(json_member(clipping, "tilesets"), tileset));
        }
    }
    return clipping;
}

bool stamp_save(const char *folder, const char *name, Document *document, Selection selection,
                char path[FILE_PATH_SIZE], Error *error)
{
    int number = 1;
    do {
        path_join(path, folder, phrase_format("stamp-%d.json", number++).text);
    } while (file_name_is_taken(path));
    if (selection.cells.w == 0 && selection.id_count == 0) {
        return error_set(error, "Select an area or some actors first");
    }
    cJSON *clipping = check_name(path, name, error) && file_make_folders(folder, error)
                          ? create_clipping(document, selection, error)
                          : NULL;
    if (!clipping) {
        return false;
    }
    cJSON *tree = cJSON_CreateObject();
    cJSON_AddNumberToObject(tree, "format", STAMP_FORMAT);
    cJSON_AddStringToObject(tree, "name", name);
    cJSON_AddItemToObject(tree, "clipping", clipping);
    bool ok = tileset_copy_for(clipping, document->map, path, NULL, NULL, error) &&
              write_stamp(path, tree, error);
    cJSON_Delete(tree);
    return ok;
}

char *stamp_load(const char *path, Error *error)
{
    cJSON *tree = read_stamp(path, error);
    char *text = NULL;
    if (tree) {
        references_make_absolute(json_member(tree, "clipping"), path);
        text = json_print(json_member(tree, "clipping"));
    }
    cJSON_Delete(tree);
    return text;
}

bool stamp_rename(const char *path, const char *name, Error *error)
{
    cJSON *tree = check_name(path, name, error) ? read_stamp(path, error) : NULL;
    if (!tree) {
        return false;
    }
    json_put(tree, "name", cJSON_CreateString(name));
    bool ok = write_stamp(path, tree, error);
    cJSON_Delete(tree);
    return ok;
}

bool stamp_delete(const char *path, Error *error)
{
    char picture[FILE_PATH_SIZE];
    SystemResult result = system_remove(path);
    if (result != SYSTEM_OK) {
        return error_set(error, "%s: %s", path, file_explain(result));
    }
    stamp_picture_path(picture, path);
    system_remove(picture);
    return true;
}

void stamp_picture_path(char picture[FILE_PATH_SIZE], const char *path)
{
    snprintf(picture, FILE_PATH_SIZE, "%.*s.png", (int)(path_ending(path) - path), path);
}

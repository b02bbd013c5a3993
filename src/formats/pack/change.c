// Each change is made to a copy of the tree, which takes the pack's place only if it reads.
#include <stdlib.h>

#include "squall/formats/pack.h"

static bool adopt(Pack *pack, cJSON *tree, Error *error)
{
    Pack *changed = pack_from_tree(tree, pack->folder, NULL, error);
    if (!changed) {
        return false;
    }
    Pack old = *pack;
    *pack = *changed;
    *changed = old;
    pack_destroy(changed);
    return true;
}

bool pack_set(Pack *pack, const char *key, cJSON *value, Error *error)
{
    cJSON *tree = cJSON_Duplicate(pack->tree, true);
    json_put(tree, key, value);
    return adopt(pack, tree, error);
}

bool pack_set_text(Pack *pack, const char *key, const char *text, Error *error)
{
    return pack_set(pack, key, cJSON_CreateString(text), error);
}

// `names` is a list of levels' names, or an object whose keys are. The level `renamed` keeps its
// place, and any other keeps its file.
static void follow_levels(const Pack *old, const Pack *changed, int renamed, cJSON *names)
{
    for (cJSON *item = names ? names->child : NULL; item; item = item->next) {
        char **name = cJSON_IsObject(names) ? &item->string : &item->valuestring;
        int index = pack_find_level(old, *name);
        if (index != PACK_NONE && index != renamed) {
            index = pack_find_level(changed, old->levels[index].file);
        }
        if (index != PACK_NONE && pack_find_level(changed, *name) != index) {
            free(*name);
            *name = memory_copy_text(changed->levels[index].key);
        }
    }
}

// For a tree with other levels, in which an old name may no longer find its level.
static bool adopt_levels(Pack *pack, cJSON *tree, int renamed, Error *error)
{
    Pack *changed = pack_from_tree(cJSON_Duplicate(tree, true), pack->folder, NULL, error);
    if (!changed) {
        cJSON_Delete(tree);
        return false;
    }
    follow_levels(pack, changed, renamed, json_member(json_member(tree, "chart"), "spots"));
    follow_levels(pack, changed, renamed, json_member(json_member(tree, "story"), "before"));
    follow_levels(pack, changed, renamed, json_member(json_member(tree, "story"), "after"));
    for (cJSON *island = json_first(tree, "islands"); island; island = island->next) {
        follow_levels(pack, changed, renamed, json_member(island, "levels"));
        follow_levels(pack, changed, renamed, json_member(island, "bonus"));
    }
    pack_destroy(changed);
    return adopt(pack, tree, error);
}

bool pack_set_levels(Pack *pack, const char *const *files, int count, Error *error)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(files[i]));
    }
    cJSON *tree = cJSON_Duplicate(pack->tree, true);
    json_put(tree, "levels", list);
    return adopt_levels(pack, tree, PACK_NONE, error);
}

bool pack_rename_level(Pack *pack, int index, const char *file, Error *error)
{
    cJSON *tree = cJSON_Duplicate(pack->tree, true);
    cJSON_ReplaceItemInArray(json_member(tree, "levels"), index, cJSON_CreateString(file));
    if (pack_find_level(pack, pack->hub) == index) {
        json_put(tree, "hub", cJSON_CreateString(file));
    }
    return adopt_levels(pack, tree, index, error);
}

Pack *pack_create(const char *folder, const char *title, const char *author)
{
    char id[PACK_ID_SIZE];
    char top[FILE_PATH_SIZE];
    cJSON *tree = cJSON_CreateObject();
    cJSON_AddNumberToObject(tree, "format", PACK_FORMAT);
    cJSON_AddStringToObject(tree, "id", pack_id_from(title, id));
    cJSON_AddStringToObject(tree, "title", title);
    cJSON_AddStringToObject(tree, "author", author);
    cJSON_AddArrayToObject(tree, "levels");
    path_absolute(top, folder);
    Error never;
    return pack_from_tree(tree, top, NULL, &never);
}

bool pack_write(const Pack *pack, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, pack->folder, PACK_FILE);
    return file_check_not_link(path, error) &&
           json_write_file(path, FILE_PROFILE, pack->tree, error);
}

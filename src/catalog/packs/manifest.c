#include "manifest.h"

#include <string.h>

#include "squall/base/text.h"
#include "squall/base/utf8.h"
#include "squall/catalog/folders.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"
#include "squall/formats/map.h"

static const char *text_property(const Map *map, const char *name, const char *otherwise)
{
    const char *text = cJSON_GetStringValue(map_property(&map->properties, name));
    return text && text[0] ? text : otherwise;
}

static bool open_level(Manifest *manifest, const char *path, Error *error)
{
    Map *map = map_load(path, NULL, error);
    if (!map) {
        return false;
    }
    char real[FILE_PATH_SIZE];
    char top[FILE_PATH_SIZE];
    path_follow_links(real, path);
    // The art that a level of a pack names may be at that pack's top.
    Error ignored;
    Pack *home = pack_find_top(real, top) ? pack_read(top, NULL, &ignored) : NULL;
    if (!home) {
        path_folder(top, real);
    }
    char name[LEVEL_NAME_SIZE];
    char shown[LEVEL_NAME_SIZE];
    utf8_printable(shown, sizeof shown, levels_name(real, name));
    manifest->pack =
        pack_create(top, shown, text_property(map, "author", home ? home->author : ""));
    manifest->is_one_level = true;
    listing_add(&manifest->levels, real);
    bool ok = pack_set_text(manifest->pack, "title", text_property(map, "title", shown), error);
    pack_destroy(home);
    map_destroy(map);
    return ok;
}

static bool open_plain_folder(Manifest *manifest, const char *folder, Warnings *notices,
                              Error *error)
{
    char title[LEVEL_NAME_SIZE];
    manifest->pack =
        pack_create(folder, utf8_printable(title, sizeof title, path_name(folder)), "");
    FolderList list = folder_list(NULL, folder);
    for (int i = 0; i < list.count; i++) {
        if (list.items[i].type == ENTRY_LEVEL) {
            listing_add(&manifest->levels, list.items[i].path);
        }
    }
    folder_list_free(&list);
    if (manifest->levels.count == 0 || manifest->levels.count > PACK_LEVEL_LIMIT) {
        return error_set(error, "%s: with no %s, it must hold from 1 to %d levels", folder,
                         PACK_FILE, PACK_LEVEL_LIMIT);
    }
    warnings_add(notices, "%s has no %s, so its levels are packed in the order of their names",
                 folder, PACK_FILE);
    return true;
}

static bool open_pack(Manifest *manifest, const char *folder, Warnings *notices, Error *error)
{
    Pack *pack = manifest->pack = pack_read(folder, notices, error);
    for (int i = 0; pack && i < pack->level_count; i++) {
        char path[FILE_PATH_SIZE];
        listing_add(&manifest->levels, pack_path(pack, pack->levels[i].file, path));
    }
    return pack && (pack->level_count > 0 ||
                    error_set(error, "%s/%s: \"levels\" is empty", folder, PACK_FILE));
}

bool manifest_open(Manifest *manifest, const char *source, Warnings *notices, Error *error)
{
    *manifest = (Manifest){0};
    char folder[FILE_PATH_SIZE];
    path_follow_links(folder, source);
    if (strcmp(path_name(source), PACK_FILE) == 0) {
        path_folder(folder, folder);
        return open_pack(manifest, folder, notices, error);
    }
    if (!file_is_folder(folder)) {
        return open_level(manifest, source, error);
    }
    return pack_is_in(folder) ? open_pack(manifest, folder, notices, error)
                              : open_plain_folder(manifest, folder, notices, error);
}

bool manifest_name_level(Manifest *manifest, int index, const char *file, Error *error)
{
    Pack *pack = manifest->pack;
    if (index < pack->level_count) {
        return strcmp(pack->levels[index].file, file) == 0 ||
               pack_rename_level(pack, index, file, error);
    }
    cJSON *files = cJSON_Duplicate(json_member(pack->tree, "levels"), true);
    cJSON_AddItemToArray(files, cJSON_CreateString(file));
    return pack_set(pack, "levels", files, error);
}

void manifest_close(Manifest *manifest)
{
    pack_destroy(manifest->pack);
    listing_free(&manifest->levels);
}

static bool take_picture(const Pack *pack, Cargo *cargo, cJSON *member, Error *error)
{
    char path[FILE_PATH_SIZE];
    if (packs_borrows_file(pack, cargo->assets, member->valuestring, path)) {
        return true;
    }
    const char *name = NULL;
    return cargo_take(cargo, path, CARGO_IMAGE, &name, error)
               ? cJSON_SetValuestring(member, name) != NULL
               : error_locate(error, "%s: \"%s\"", PACK_FILE, member->string);
}

static bool is_translation(const char *name)
{
    return text_equal_any_case(path_ending(name), ".po");
}

// Art that is passed on must often keep its licence with it.
static bool is_licence(const char *name)
{
    char folded[PACK_PATH_SIZE];
    pack_fold_case(name, folded);
    bool is_text = text_is_among(path_ending(folded), ".txt|.md") || !path_ending(folded)[0];
    folded[strcspn(folded, ".-_")] = '\0';
    return is_text && text_is_among(folded, "license|licence|copying|credits");
}

static bool take_texts(Cargo *cargo, const char *subfolder, bool (*is_wanted)(const char *name),
                       Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_join(folder, cargo->top, subfolder);
    Listing listing = listing_read(folder);
    bool ok = true;
    for (int i = 0; ok && i < listing.count; i++) {
        char path[FILE_PATH_SIZE];
        char real[FILE_PATH_SIZE];
        const char *name = NULL;
        path_join(path, folder, listing.names[i]);
        path_follow_links(real, path);
        // Any file could pass for text, so no link is followed out of the folder.
        if (listing.names[i][0] != '.' && is_wanted(listing.names[i]) && file_exists(path) &&
            path_is_inside(real, cargo->top)) {
            ok = cargo_take(cargo, path, CARGO_TEXT, &name, error);
        }
    }
    listing_free(&listing);
    return ok;
}

bool manifest_take_extras(Manifest *manifest, Cargo *cargo, Error *error)
{
    const Pack *pack = manifest->pack;
    bool ok = true;
    for (int i = 0; ok && i < pack->picture_count; i++) {
        ok = take_picture(pack, cargo, pack->pictures[i], error);
    }
    // A licence that merely lies beside a lone level may be about anything.
    bool has_own_files = !manifest->is_one_level || cargo->count > 1;
    return ok && take_texts(cargo, "translations", is_translation, error) &&
           (!has_own_files || take_texts(cargo, ".", is_licence, error));
}

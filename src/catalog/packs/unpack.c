// Unpacks a .squall file, and holds what is in it to the rules for a stranger's pack.
#include <stdlib.h>
#include <string.h>

#include "places.h"
#include "reach.h"
#include "squall/base/image_header.h"
#include "squall/base/text.h"
#include "squall/formats/archive.h"
#include "squall/formats/map_level.h"
#include "squall/formats/tiled_file.h"

typedef struct {
    const Paths *paths;
    const char *folder;
    Listing files;    // grows as the game's art is copied in
    const char *name; // of the one that is being read
} Inspection;

// Tiled knows nothing of the game's assets, so it needs a copy of each file that the pack names.
static bool copy_game_art(Inspection *inspection, const char *reference, Error *error)
{
    char name[FILE_PATH_SIZE];
    path_folder(name, inspection->name);
    path_join(name, name, reference);
    const char *asset = text_after(name, GAME_ART_FOLDER "/");
    if (!asset) {
        return true;
    }
    char from[FILE_PATH_SIZE];
    char to[FILE_PATH_SIZE];
    path_join(from, inspection->paths->assets, asset);
    path_join(to, inspection->folder, name);
    if (file_name_is_taken(to) || !file_exists(from)) {
        return true;
    }
    FileData data = {0};
    bool ok = file_read(from, &data, error) && file_make_folders_for(to, error) &&
              file_write_copy(to, data.bytes, data.size, error);
    free(data.bytes);
    listing_add(&inspection->files, name);
    return ok;
}

static bool inspect_path(void *context, cJSON *member, const char *key, Error *error)
{
    Inspection *inspection = context;
    if (reach_leaves_pack(inspection->name, member->valuestring)) {
        return error_set(error, "%s: \"%.60s\": the path \"%.200s\" leads outside the pack",
                         inspection->name, key, member->valuestring);
    }
    return !text_is_among(member->string, "source|image|template") ||
           copy_game_art(inspection, member->valuestring, error);
}

// What cannot be parsed here cannot be loaded either, so it leads nowhere.
static bool inspect_file(Inspection *inspection, Error *error)
{
    char path[FILE_PATH_SIZE];
    path_join(path, inspection->folder, inspection->name);
    FileKind kind = FILE_UNKNOWN;
    Error ignored;
    file_find_kind(path, &kind, &ignored);
    bool may_parse = kind != FILE_PNG && kind != FILE_OGG && kind != FILE_OTHER_IMAGE;
    cJSON *tree = may_parse ? tiled_file_read(path, &ignored) : NULL;
    bool ok = !tree || reach_visit(tree, inspect_path, inspection, error);
    cJSON_Delete(tree);
    return ok;
}

// Every file is read, whatever its name and whether or not pack.json leads to it.
static bool inspect_files(const Paths *paths, const char *folder, Error *error)
{
    Inspection inspection = {paths, folder, listing_read_tree(folder), NULL};
    bool ok = true;
    for (int i = 0; ok && i < inspection.files.count; i++) {
        inspection.name = inspection.files.names[i];
        ok = inspect_file(&inspection, error);
    }
    listing_free(&inspection.files);
    return ok;
}

static bool level_loads(const Pack *pack, const char *file, Error *error)
{
    char path[FILE_PATH_SIZE];
    if (!file_exists(pack_path(pack, file, path))) {
        return error_set(error, "%s: \"levels\": the file %s is missing", PACK_FILE, file);
    }
    Level *level = map_load_level(path, NULL, error);
    level_destroy(level);
    return level != NULL;
}

static bool levels_load(const Pack *pack, Error *error)
{
    bool ok = pack->level_count > 0 || error_set(error, "%s: \"levels\" is empty", PACK_FILE);
    for (int i = 0; ok && i < pack->level_count; i++) {
        ok = level_loads(pack, pack->levels[i].file, error);
    }
    return ok;
}

static bool find_own_file(const Paths *paths, const Pack *pack, const char *file,
                          char path[FILE_PATH_SIZE], Error *error)
{
    if (!file_exists(pack_path(pack, file, path))) {
        path_join(path, paths->assets, file);
    }
    return file_exists(path) || error_set(error, "%s: the file %s is missing", PACK_FILE, file);
}

static bool check_picture(const Paths *paths, const Pack *pack, const char *file, Error *error)
{
    char path[FILE_PATH_SIZE];
    ImageHeader header;
    return (find_own_file(paths, pack, file, path, error) &&
            ((image_header_read(path, &header, error) && image_header_check(&header, error)) ||
             error_locate(error, "%s: %s", PACK_FILE, file)));
}

bool packs_check_own_files(const Paths *paths, const Pack *pack, Error *error)
{
    char path[FILE_PATH_SIZE];
    bool ok = !pack->hub[0] || find_own_file(paths, pack, pack->hub, path, error);
    for (int i = 0; ok && i < pack->picture_count; i++) {
        ok = check_picture(paths, pack, pack->pictures[i]->valuestring, error);
    }
    return ok;
}

void packs_shorten_paths(Error *message, const char *folder)
{
    size_t length = strlen(folder);
    for (char *at = strstr(message->text, folder); at; at = strstr(at, folder)) {
        const char *rest = at + length + (at[length] == '/');
        memmove(at, rest, strlen(rest) + 1);
    }
}

Pack *packs_unpack(const Paths *paths, const char *archive, Warnings *warnings, Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_join(folder, paths->user, CACHE_FOLDER);
    if (!file_make_temporary_folder(folder, folder, error)) {
        error_locate(error, "%s: there is nowhere to unpack it", archive);
        return NULL;
    }
    path_follow_links(folder, folder);
    Pack *pack = NULL;
    if (archive_unpack(archive, folder, error)) {
        pack = pack_read(folder, warnings, error);
        if (pack && inspect_files(paths, folder, error) && levels_load(pack, error)) {
            return pack;
        }
        packs_shorten_paths(error, folder);
        error_locate(error, "%s", archive);
    }
    pack_destroy(pack);
    file_remove_tree(folder);
    return NULL;
}

void packs_discard(Pack *unpacked)
{
    if (unpacked) {
        file_remove_tree(unpacked->folder);
        pack_destroy(unpacked);
    }
}

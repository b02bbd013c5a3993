// Unpacks a .squall file, and holds what is in it to the rules for a stranger's pack.
#include <stdlib.h>
#include <string.h>

#include "contents.h"
#include "places.h"
#include "reach.h"
#include "squall/base/text.h"
#include "squall/formats/archive.h"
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

void packs_shorten_paths(Error *message, const char *folder)
{
    size_t length = strlen(folder);
    for (char *at = strstr(message->text, folder); at; at = strstr(at, folder)) {
        bool is_top = at[length] != '/';
        const char *rest = at + length + !is_top;
        if (is_top) {
            *at++ = '.';
        }
        memmove(at, rest, strlen(rest) + 1);
    }
}

static Pack *read_unpacked(const Paths *paths, const char *archive, const char *folder,
                           Warnings *warnings, Error *error)
{
    int first = warnings ? warnings->count : 0;
    Pack *pack = pack_read(folder, warnings, error);
    bool ok =
        pack && inspect_files(paths, folder, error) && contents_check(paths, pack, warnings, error);
    for (int i = first; warnings && i < warnings->count; i++) {
        packs_shorten_paths(&warnings->items[i], folder);
        error_locate(&warnings->items[i], "%s", archive);
    }
    if (ok) {
        return pack;
    }
    packs_shorten_paths(error, folder);
    error_locate(error, "%s", archive);
    pack_destroy(pack);
    return NULL;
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
    Pack *pack = archive_unpack(archive, folder, error)
                     ? read_unpacked(paths, archive, folder, warnings, error)
                     : NULL;
    if (!pack) {
        file_remove_tree(folder);
    }
    return pack;
}

void packs_discard(Pack *unpacked)
{
    if (unpacked) {
        file_remove_tree(unpacked->folder);
        pack_destroy(unpacked);
    }
}

#include "squall/catalog/game_art.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/fixed.h"
#include "squall/base/hash.h"
#include "squall/base/text.h"
#include "squall/formats/references.h"
#include "squall/formats/tiled_file.h"
#include "squall/formats/tileset_copy.h"

enum {
    TABLE_FORMAT = 1
};

static bool hash_file(const char *path, char text[HASH_TEXT_SIZE], Error *error)
{
    FileData data = {0};
    bool was_read = file_read(path, &data, error);
    hash_format(hash_bytes(HASH_START, data.bytes, data.size), text);
    free(data.bytes);
    return was_read;
}

static bool put_hash_for_path(void *context, const cJSON *reference, char path[FILE_PATH_SIZE],
                              Error *error)
{
    (void)context;
    (void)reference;
    return hash_file(path, path, error);
}

// The same for every copy of a tileset, wherever its images are and whatever they are called.
static bool take_fingerprint(const char *path, char fingerprint[HASH_TEXT_SIZE], Phrase *name)
{
    Error ignored;
    cJSON *tree = tiled_file_read(path, &ignored);
    bool ok = tree && references_rewrite(tree, path, put_hash_for_path, NULL, &ignored);
    if (ok) {
        char *text = json_print(tree);
        hash_format(hash_bytes(HASH_START, text, strlen(text)), fingerprint);
        *name = phrase_format("tilesets/%s.tsj", path_name(json_text(tree, "name")));
        free(text);
    }
    cJSON_Delete(tree);
    return ok;
}

static bool was_released(const char *assets, const char *name, const char *fingerprint)
{
    char root[FILE_PATH_SIZE];
    path_join(root, assets, "released");
    Listing versions = listing_read(root);
    bool was = false;
    for (int i = 0; i < versions.count && !was; i++) {
        char path[FILE_PATH_SIZE];
        Error ignored;
        path_join(path, root, versions.names[i]);
        path_join(path, path, GAME_ART_TABLE);
        cJSON *table = json_read_file(path, &ignored);
        was = strcmp(json_text(json_member(table, "fingerprints"), name), fingerprint) == 0;
        cJSON_Delete(table);
    }
    listing_free(&versions);
    return was;
}

// A copy has the name of its original, with or without a hash after the stem.
static bool may_be_copy_of(const char *copy, const char *original)
{
    size_t stem = strlen(original) - strlen(path_ending(original));
    if (strncmp(copy, original, stem) != 0) {
        return false;
    }
    const char *rest = copy + stem;
    bool has_hash = rest[0] == '-' && strspn(rest + 1, "0123456789abcdef") == HASH_TEXT_SIZE - 1;
    return strcmp(rest + (has_hash ? HASH_TEXT_SIZE : 0), original + stem) == 0;
}

static bool name_tileset(const char *assets, const char *path, char name[FILE_PATH_SIZE])
{
    char theirs[HASH_TEXT_SIZE];
    char ours[HASH_TEXT_SIZE];
    char original[FILE_PATH_SIZE];
    Phrase claimed;
    if (!take_fingerprint(path, theirs, &claimed)) {
        return false;
    }
    text_copy(name, FILE_PATH_SIZE, claimed.text);
    path_join(original, assets, name);
    return may_be_copy_of(path_name(path), path_name(name)) &&
           take_fingerprint(original, ours, &claimed) &&
           (strcmp(ours, theirs) == 0 || was_released(assets, name, theirs));
}

static bool name_image(const char *assets, const char *path, char name[FILE_PATH_SIZE])
{
    static const char *const folders[] = {"tilesets", "backdrops", "pictures", "sprites"};
    char theirs[HASH_TEXT_SIZE];
    Error ignored;
    bool is_readable = hash_file(path, theirs, &ignored);
    bool is_found = false;
    for (int i = 0; is_readable && !is_found && i < COUNT_OF(folders); i++) {
        char original[FILE_PATH_SIZE];
        path_join(original, assets, folders[i]);
        Listing files = listing_read_tree(original);
        for (int file = 0; !is_found && file < files.count; file++) {
            char ours[HASH_TEXT_SIZE];
            path_join(name, folders[i], files.names[file]);
            path_join(original, assets, name);
            is_found = may_be_copy_of(path_name(path), path_name(name)) &&
                       hash_file(original, ours, &ignored) && strcmp(ours, theirs) == 0;
        }
        listing_free(&files);
    }
    return is_found;
}

bool game_art_name(const char *assets, const char *path, char name[FILE_PATH_SIZE])
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, path);
    if (path_is_inside(real, assets)) {
        path_relative(name, assets, real);
        return true;
    }
    if (file_holds(path, FILE_TILESET)) {
        return name_tileset(assets, path, name);
    }
    // An image among the user's own files is theirs to repaint, so it stays one of theirs.
    bool is_copy =
        strstr(path, "/" TILESET_COPY_FOLDER "/") || strstr(path, "/" GAME_ART_FOLDER "/");
    return is_copy && file_holds(path, FILE_PNG) && name_image(assets, path, name);
}

cJSON *game_art_table(const char *assets)
{
    cJSON *table = cJSON_CreateObject();
    cJSON_AddNumberToObject(table, "format", TABLE_FORMAT);
    cJSON *fingerprints = cJSON_AddObjectToObject(table, "fingerprints");
    char folder[FILE_PATH_SIZE];
    path_join(folder, assets, "tilesets");
    Listing files = listing_read(folder);
    for (int i = 0; i < files.count; i++) {
        char path[FILE_PATH_SIZE];
        char fingerprint[HASH_TEXT_SIZE];
        Phrase name;
        path_join(path, folder, files.names[i]);
        if (file_holds(path, FILE_TILESET) && take_fingerprint(path, fingerprint, &name)) {
            cJSON_AddStringToObject(fingerprints, name.text, fingerprint);
        }
    }
    listing_free(&files);
    return table;
}

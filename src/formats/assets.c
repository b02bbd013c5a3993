#include "squall/formats/assets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/formats/pack.h"

enum {
    MOST_ENDINGS = 2,
    ROOT_COUNT = 3,
};

static const struct {
    const char *subfolder, *noun;
    const char *endings[MOST_ENDINGS + 1]; // in order of preference
} kinds[ASSET_KIND_COUNT] = {
    [ASSET_THEME] = {"themes", TR_NOOP("theme"), {".json"}},
    [ASSET_TILESET] = {"tilesets", TR_NOOP("tileset"), {".tsj"}},
    [ASSET_TEMPLATE] = {"templates", TR_NOOP("template"), {".tmj"}},
    [ASSET_BACKDROP] = {"backdrops", TR_NOOP("backdrop"), {".json"}},
    [ASSET_LIGHT] = {"lights", TR_NOOP("light"), {".json"}},
    [ASSET_SPRITE] = {"sprites", TR_NOOP("sprite"), {".json"}},
    [ASSET_CAST] = {"cast", TR_NOOP("character"), {".json", ".png"}},
    [ASSET_MUSIC] = {"music", TR_NOOP("tune"), {".json", ".ogg"}},
    [ASSET_AMBIENCE] = {"ambience", TR_NOOP("ambience"), {".json", ".ogg"}},
};

AssetSearch asset_search(const char *file, const char *assets)
{
    AssetSearch search = {0};
    path_follow_links(search.game, assets);
    if (file) {
        char real[FILE_PATH_SIZE];
        path_follow_links(real, file);
        path_folder(search.level, real);
        if (!pack_find_top(real, search.pack)) {
            search.pack[0] = '\0';
        }
    }
    return search;
}

AssetKind asset_kind_in(const char *subfolder)
{
    int kind = 0;
    while (kind < ASSET_KIND_COUNT - 1 && strcmp(kinds[kind].subfolder, subfolder) != 0) {
        kind++;
    }
    assert(strcmp(kinds[kind].subfolder, subfolder) == 0);
    return (AssetKind)kind;
}

const char *asset_subfolder(AssetKind kind)
{
    return kinds[kind].subfolder;
}

static const char *root_of(const AssetSearch *search, int index)
{
    const char *const roots[ROOT_COUNT] = {search->level, search->pack, search->game};
    return roots[index];
}

static bool has_ending_of(AssetKind kind, const char *file)
{
    for (const char *const *ending = kinds[kind].endings; *ending; ending++) {
        if (text_equal_any_case(path_ending(file), *ending)) {
            return true;
        }
    }
    return false;
}

bool asset_is_unnamed(const char *reference)
{
    return !reference[0] || text_equal_any_case(reference, "none") ||
           text_equal_any_case(reference, "auto");
}

static bool is_path(const char *reference)
{
    return strpbrk(reference, "/\\") != NULL;
}

// Whether `file` is there, as seen from `folder`, in whatever letter case.
static bool is_in_folder(const char *folder, const char *file, char path[FILE_PATH_SIZE])
{
    char neighbour[FILE_PATH_SIZE];
    path_join(neighbour, folder, "-");
    return folder[0] && path_resolve(path, neighbour, file) && file_exists(path);
}

static bool is_under_root(const char *root, AssetKind kind, const char *file,
                          char path[FILE_PATH_SIZE])
{
    return is_in_folder(root, phrase_format("%s/%s", kinds[kind].subfolder, file).text, path);
}

bool asset_is_the_games(const AssetSearch *search, const char *path)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, path);
    return path_is_inside(real, search->game);
}

// A level on its own may refer to any file, as its tilesets may.
static bool check_reach(const AssetSearch *search, const char *reference, char path[FILE_PATH_SIZE],
                        Error *error)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, path);
    if (!search->pack[0] || search->may_leave_pack || path_is_inside(real, search->pack) ||
        path_is_inside(real, search->game)) {
        return true;
    }
    path[0] = '\0';
    return error_set(error, "\"%.200s\" leads outside the pack", reference);
}

static bool find_by_path(const AssetSearch *search, const char *folder, const char *reference,
                         char path[FILE_PATH_SIZE], Error *error)
{
    path[0] = '\0';
    bool is_there = is_in_folder(folder, reference, path);
    // Reach is judged first, so that the answer tells nothing of what lies outside.
    if (path[0] && !check_reach(search, reference, path, error)) {
        return false;
    }
    if (!is_there) {
        path[0] = '\0';
        return error_set(error, "there is no file \"%.200s\" in %s", reference,
                         folder[0] ? folder : search->game);
    }
    return true;
}

static bool refuse_name(const AssetSearch *search, AssetKind kind, const char *name, Error *error)
{
    Listing known = asset_names(search, kind);
    Phrase advice = phrase_format(search->pack[0] ? tr("it belongs in %s/, at the top of the pack")
                                                  : tr("it belongs in %s/, beside the level"),
                                  kinds[kind].subfolder);
    for (int i = 0; i < known.count; i++) {
        if (text_is_near_miss(name, known.names[i])) {
            advice = phrase_format(tr("did you mean \"%s\"?"), known.names[i]);
        }
    }
    listing_free(&known);
    return error_set(error, "there is no %s called \"%.200s\"; %s", tr(kinds[kind].noun), name,
                     advice.text);
}

static bool find_by_name(const AssetSearch *search, AssetKind kind, const char *name,
                         char path[FILE_PATH_SIZE], Error *error)
{
    for (int root = 0; root < ROOT_COUNT && strlen(name) < ASSET_NAME_SIZE; root++) {
        for (const char *const *ending = kinds[kind].endings; *ending; ending++) {
            Phrase file = phrase_format("%s%s", name, *ending);
            if (is_under_root(root_of(search, root), kind, file.text, path)) {
                return check_reach(search, name, path, error);
            }
        }
    }
    path[0] = '\0';
    return refuse_name(search, kind, name, error);
}

static bool find(const AssetSearch *search, const char *folder, AssetKind kind,
                 const char *reference, char path[FILE_PATH_SIZE], Error *error)
{
    if (!is_path(reference) && !has_ending_of(kind, reference)) {
        return find_by_name(search, kind, reference, path, error);
    }
    if (!has_ending_of(kind, reference)) {
        path[0] = '\0';
        const char *const *endings = kinds[kind].endings;
        return endings[1] ? error_set(error, "the path \"%.200s\" must end with %s or %s",
                                      reference, endings[0], endings[1])
                          : error_set(error, "the path \"%.200s\" must end with %s", reference,
                                      endings[0]);
    }
    return find_by_path(search, folder, reference, path, error);
}

bool asset_find(const AssetSearch *search, AssetKind kind, const char *reference,
                char path[FILE_PATH_SIZE], Error *error)
{
    return find(search, search->level, kind, reference, path, error);
}

bool asset_find_from(const AssetSearch *search, const char *owner, AssetKind kind,
                     const char *reference, char path[FILE_PATH_SIZE], Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, owner);
    return find(search, folder, kind, reference, path, error);
}

bool asset_find_part(const AssetSearch *search, const char *owner, AssetKind kind, const char *file,
                     char path[FILE_PATH_SIZE], Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, owner);
    if (!is_path(file) && !is_in_folder(folder, file, path) &&
        is_under_root(search->game, kind, file, path)) {
        return true;
    }
    return find_by_path(search, folder, file, path, error);
}

const char *asset_name(const char *path, char name[ASSET_NAME_SIZE])
{
    size_t length = strlen(path_name(path)) - strlen(path_ending(path));
    text_copy(name, length < ASSET_NAME_SIZE ? length + 1 : ASSET_NAME_SIZE, path_name(path));
    return name;
}

static void insert_once(Listing *listing, const char *name)
{
    int place = listing->count;
    while (place > 0 && strcmp(listing->names[place - 1], name) > 0) {
        place--;
    }
    if (place > 0 && strcmp(listing->names[place - 1], name) == 0) {
        return;
    }
    listing->names =
        memory_grow(listing->names, &listing->capacity, listing->count + 1, sizeof(char *));
    memmove(&listing->names[place + 1], &listing->names[place],
            (size_t)(listing->count++ - place) * sizeof(char *));
    listing->names[place] = arena_copy_text(&listing->arena, name);
}

Listing asset_names(const AssetSearch *search, AssetKind kind)
{
    Listing names = {0};
    for (int root = 0; root < ROOT_COUNT; root++) {
        char folder[FILE_PATH_SIZE];
        path_join(folder, root_of(search, root), kinds[kind].subfolder);
        Listing files = root_of(search, root)[0] ? listing_read(folder) : (Listing){0};
        for (int i = 0; i < files.count; i++) {
            char name[ASSET_NAME_SIZE];
            if (files.names[i][0] != '.' && has_ending_of(kind, files.names[i])) {
                insert_once(&names, asset_name(files.names[i], name));
            }
        }
        listing_free(&files);
    }
    return names;
}

cJSON *asset_read_description(const char *path, Error *error)
{
    cJSON *description = json_read_file(path, error);
    if (!description) {
        return NULL;
    }
    int format = ASSET_FORMAT;
    bool is_sound = json_expect_object(description, error) &&
                    json_get_int(description, "format", 1, INT32_MAX, &format, error);
    if (is_sound && format > ASSET_FORMAT) {
        is_sound = error_set(error, "it has format %d, which needs a newer Squall", format);
    }
    if (!is_sound) {
        error_locate(error, "%s", path);
        cJSON_Delete(description);
        return NULL;
    }
    return description;
}

#include "squall/formats/level_assets.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/formats/character.h"
#include "squall/formats/theme.h"

enum {
    MOST_FILES = 4096,
    DEEPEST_REFERENCE = 16, // of descriptions that name one another
};

// The members by which one description names another.
static const struct {
    const char *key;
    AssetKind kind;
} references[] = {
    {"like", ASSET_THEME},        {"tiles", ASSET_TILESET},
    {"props", ASSET_TILESET},     {"landmarks", ASSET_TILESET},
    {"template", ASSET_TEMPLATE}, {"backdrop", ASSET_BACKDROP},
    {"light", ASSET_LIGHT},       {"music", ASSET_MUSIC},
    {"ambience", ASSET_AMBIENCE}, {"storm_ambience", ASSET_AMBIENCE},
    {"sprite", ASSET_SPRITE},
};

typedef struct {
    const AssetSearch *search;
    Listing *files;
    Error *error;
    int depth;
} Lister;

static bool add_asset(Lister *lister, AssetKind kind, const char *path);

// Every member of a character's portraits names an image too.
bool asset_member_is_part(const cJSON *owner, const char *key)
{
    return text_is_among(key, "image|file") ||
           (owner->string && strcmp(owner->string, "portraits") == 0);
}

bool asset_member_is_reference(const cJSON *owner, const char *key)
{
    for (int i = 0; i < COUNT_OF(references); i++) {
        if (strcmp(key, references[i].key) == 0) {
            return true;
        }
    }
    return asset_member_is_part(owner, key);
}

static bool is_listed(const Listing *files, const char *path)
{
    return listing_find(files, path) >= 0;
}

static bool add_file(Lister *lister, const char *path)
{
    Listing *files = lister->files;
    if (asset_is_the_games(lister->search, path) || is_listed(files, path)) {
        return true;
    }
    if (files->count >= MOST_FILES) {
        return error_set(lister->error, "there are over %d files of art and sound", MOST_FILES);
    }
    listing_add(files, path);
    return true;
}

static bool add_text_member(Lister *lister, AssetKind kind, const char *owner, const cJSON *node,
                            const cJSON *member)
{
    char path[FILE_PATH_SIZE];
    const char *text = member->valuestring;
    if (asset_member_is_part(node, member->string)) {
        return asset_find_part(lister->search, owner, kind, text, path, lister->error) &&
               add_file(lister, path);
    }
    for (int i = 0; i < COUNT_OF(references); i++) {
        if (strcmp(member->string, references[i].key) == 0 && !asset_is_unnamed(text)) {
            // A description is `like` another of its own kind.
            AssetKind named = strcmp(member->string, "like") == 0 ? kind : references[i].kind;
            return asset_find_from(lister->search, owner, named, text, path, lister->error) &&
                   add_asset(lister, named, path);
        }
    }
    return true;
}

static bool add_members(Lister *lister, AssetKind kind, const char *owner, const cJSON *node)
{
    for (const cJSON *member = node->child; member; member = member->next) {
        if (!cJSON_IsString(member) || !member->string) {
            if (!add_members(lister, kind, owner, member)) {
                return false;
            }
        } else if (!add_text_member(lister, kind, owner, node, member)) {
            return error_locate(lister->error, "\"%s\"", member->string);
        }
    }
    return true;
}

static Map *load_tiled_file(AssetKind kind, const char *path, Error *error)
{
    if (kind == ASSET_TEMPLATE) {
        return map_load(path, NULL, error);
    }
    cJSON *tileset = cJSON_CreateObject();
    cJSON_AddStringToObject(tileset, "source", path_name(path));
    char beside[FILE_PATH_SIZE];
    path_folder(beside, path);
    path_join(beside, beside, ".tmj");
    return map_of_tileset(tileset, beside, error);
}

static bool add_tiled_files(Lister *lister, AssetKind kind, const char *path)
{
    Map *map = load_tiled_file(kind, path, lister->error);
    bool is_sound = map != NULL;
    for (int i = 0; is_sound && i < map->file_count; i++) {
        if (strcmp(map->files[i].path, map->path) == 0) {
            continue;
        }
        char found[FILE_PATH_SIZE];
        char named[FILE_PATH_SIZE];
        path_absolute(named, map->files[i].path);
        is_sound = (asset_find_part(lister->search, path, kind, named, found, lister->error) &&
                    add_file(lister, found)) ||
                   error_locate(lister->error, "%s", path);
    }
    map_destroy(map);
    return is_sound;
}

static bool add_asset(Lister *lister, AssetKind kind, const char *path)
{
    bool is_tiled = kind == ASSET_TILESET || kind == ASSET_TEMPLATE;
    bool is_the_games = asset_is_the_games(lister->search, path);
    char light[FILE_PATH_SIZE];
    if (kind == ASSET_BACKDROP && !is_listed(lister->files, path) &&
        theme_light_of_backdrop(lister->search, path, light) &&
        !add_asset(lister, ASSET_LIGHT, light)) {
        return false;
    }
    // The game's own themes are read too, since a pack may replace what they name.
    if (is_listed(lister->files, path) || (is_the_games && kind != ASSET_THEME)) {
        return true;
    }
    if (lister->depth == DEEPEST_REFERENCE) {
        return error_set(lister->error, "%s: files name one another over %d deep", path,
                         DEEPEST_REFERENCE);
    }
    if (!add_file(lister, path)) {
        return false;
    }
    if (!text_equal_any_case(path_ending(path), ".json")) {
        return !is_tiled || add_tiled_files(lister, kind, path);
    }
    cJSON *description = asset_read_description(path, lister->error);
    lister->depth++;
    bool is_sound = description && (add_members(lister, kind, path, description) ||
                                    error_locate(lister->error, "%s", path));
    lister->depth--;
    cJSON_Delete(description);
    return is_sound;
}

static bool list_reference(const AssetSearch *search, AssetKind kind, const char *reference,
                           Listing *files, Error *error)
{
    char path[FILE_PATH_SIZE];
    Lister lister = {search, files, error, 0};
    return asset_is_unnamed(reference) ||
           (asset_find(search, kind, reference, path, error) && add_asset(&lister, kind, path));
}

static bool list_values(PropertyTable table, const Value *values, const AssetSearch *search,
                        Listing *files, Error *error)
{
    for (int i = 0; i < table.count; i++) {
        const Property *row = &table.rows[i];
        // A speaker need not be in the cast, so list_cast sees to those.
        if (row->found_in && asset_kind_in(row->found_in) != ASSET_CAST &&
            !list_reference(search, asset_kind_in(row->found_in), values[i].text, files, error)) {
            return error_locate(error, "\"%s\"", row->name);
        }
    }
    return true;
}

static bool list_cast(const Level *level, const AssetSearch *search, Listing *files, Error *error)
{
    Troupe *troupe = memory_allocate(1, sizeof *troupe);
    bool is_sound = troupe_read(troupe, level, search, "", NULL, error);
    for (int i = 0; is_sound && i < troupe->known.count; i++) {
        const char *who = troupe->known.names[i];
        is_sound =
            troupe_find(troupe, who) < 0 || list_reference(search, ASSET_CAST, who, files, error);
    }
    troupe_free(troupe);
    free(troupe);
    return is_sound;
}

bool level_assets_list(const Level *level, const AssetSearch *search, Listing *files, Error *error)
{
    if (!list_values(level_properties(), level->settings, search, files, error)) {
        return error_locate(error, "map properties");
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        if (!list_values(actor_kind(placement->kind)->properties, placement->values, search, files,
                         error)) {
            return error_locate(
                error, "%s",
                level_name_of(level, placement->maker >= 0 ? placement->maker : i).text);
        }
    }
    return list_cast(level, search, files, error);
}

static uint64_t hash_names(uint64_t hash, PropertyTable table, const Value *values)
{
    for (int i = 0; i < table.count; i++) {
        if (table.rows[i].found_in && values[i].text[0]) {
            hash = hash_bytes(hash_add(hash, i), values[i].text, strlen(values[i].text));
        }
    }
    return hash;
}

uint64_t level_assets_hash(const Level *level)
{
    uint64_t hash = hash_names(HASH_START, level_properties(), level->settings);
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        hash = hash_names(hash, actor_kind(placement->kind)->properties, placement->values);
    }
    return hash;
}

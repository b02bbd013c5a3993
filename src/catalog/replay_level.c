#include "squall/catalog/replay_level.h"

#include <string.h>

#include "packs/places.h"
#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/released_levels.h"
#include "squall/formats/map_level.h"

bool replay_is_path(const char *path)
{
    return text_equal_any_case(path_ending(path), ".replay");
}

static void link_level(Replay *replay, const Paths *paths, const char *level_path,
                       const char *replay_path)
{
    if (levels_is_shipped(paths, level_path)) {
        levels_name(level_path, replay->level);
        return;
    }
    if (places_name_level(paths, level_path, replay->level)) {
        return;
    }
    char folder[FILE_PATH_SIZE];
    char level[FILE_PATH_SIZE];
    path_real_folder(folder, replay_path);
    path_folder(level, level_path);
    path_follow_links(level, level);
    path_join(level, level, path_name(level_path));
    path_relative(replay->level, folder, level);
}

bool replay_save_linked(Replay *replay, const Paths *paths, const char *level_path,
                        const char *replay_path, Error *error)
{
    link_level(replay, paths, level_path, replay_path);
    return replay_save(replay, replay_path, error);
}

static bool find_named_level(const Replay *replay, const Paths *paths, const char *replay_path,
                             char level_path[FILE_PATH_SIZE], Error *error)
{
    if (path_resolve(level_path, replay_path, replay->level)) {
        return true;
    }
    bool is_path = system_root_length(replay->level) > 0 || strstr(replay->level, ".tmj") ||
                   strstr(replay->level, ".tmx");
    char named[FILE_PATH_SIZE];
    if (!is_path && !levels_resolve(paths, replay->level, named, error)) {
        return error_locate(error, "%s: its level", replay_path);
    }
    return (!is_path && file_exists(named) && text_copy(level_path, FILE_PATH_SIZE, named)) ||
           error_set(error, "%s: its level is missing: %s", replay_path,
                     is_path ? level_path : replay->level);
}

static Level *find_in_pack(const Replay *replay, const char *folder, char path[FILE_PATH_SIZE])
{
    char wanted[LEVEL_NAME_SIZE];
    Error ignored;
    Pack *pack = pack_read(folder, NULL, &ignored);
    Level *level = NULL;
    for (int i = 0; pack && !level && i < pack->level_count; i++) {
        char found[FILE_PATH_SIZE];
        if (strcmp(path_name(pack->levels[i].name), levels_name(replay->level, wanted)) == 0) {
            level = map_load_level_with_hash(pack_path(pack, pack->levels[i].file, found),
                                             replay_rules(replay), replay->level_hash);
        }
        if (level) {
            text_copy(path, FILE_PATH_SIZE, found);
        }
    }
    pack_destroy(pack);
    return level;
}

// The pack may have been played from its file, replaced, or added here under another name.
static Level *find_in_any_pack(const Replay *replay, const Paths *paths, char path[FILE_PATH_SIZE])
{
    Listing folders = places_list_all(paths);
    Level *level = NULL;
    for (int i = 0; !level && i < folders.count; i++) {
        level = find_in_pack(replay, folders.names[i], path);
    }
    listing_free(&folders);
    return level;
}

int replay_rules(const Replay *replay)
{
    return rules_find(replay->rules) ? replay->rules : RULES_OF_LEVEL;
}

Level *replay_load_level(const Replay *replay, const Paths *paths, const char *replay_path,
                         char level_path[FILE_PATH_SIZE], Warnings *warnings, Error *error)
{
    int rules = replay_rules(replay);
    Level *named = find_named_level(replay, paths, replay_path, level_path, error)
                       ? map_load_level_under(level_path, rules, warnings, error)
                       : NULL;
    if (named && named->hash == replay->level_hash) {
        return named;
    }
    char name[LEVEL_NAME_SIZE];
    Level *same = find_in_any_pack(replay, paths, level_path);
    same = same ? same
                : released_levels_find(paths, replay->level_hash, rules,
                                       levels_name(replay->level, name), level_path);
    if (!same) {
        return named;
    }
    level_destroy(named);
    if (warnings) {
        *warnings = (Warnings){0}; // they were about the other level
    }
    return same;
}

// squall check: loads levels as play would, and says what it found and what it assumed.
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"
#include "squall/editor/level_check.h"
#include "squall/formats/map_level.h"
#include "squall/game/hub.h"
#include "squall/view/compose.h"

static void print_actors(const Level *level)
{
    char list[PHRASE_SIZE] = "";
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (level->by_kind[kind].count > 0) {
            text_append(list, sizeof list, "%s%s %d", list[0] ? ", " : "", actor_kind(kind)->name,
                        level->by_kind[kind].count);
        }
    }
    terminal_print(stdout, "  actors: %s", list[0] ? list : "none");
}

static void print_report(const char *name, const Map *map, const Level *level,
                         const LevelRules *rules)
{
    terminal_print(stdout, "%s: ok", name);
    terminal_print(
        stdout, "  map:    %dx%d cells of %dx%d px%s; %d layer%s, %d tileset%s, %d image%s",
        map->extent.w, map->extent.h, map->tile_width, map->tile_height,
        map->infinite ? ", infinite" : "", map->layer_count, text_plural(map->layer_count),
        map->tileset_count, text_plural(map->tileset_count), map->image_count,
        text_plural(map->image_count));
    terminal_print(stdout, "  solid:  %s", rules->solid_text);
    terminal_print(stdout, "  start:  %s; feet at %d, %d", rules->start_text,
                   fixed_floor(level->start.x), fixed_floor(level->start.y));
    print_actors(level);
}

// Other games have a "music" or a "theme" too, so a map that names no rules only gets a warning.
static bool check_assets(const Invocation *invocation, const Map *map, const Level *level,
                         Warnings *warnings, Error *error)
{
    AssetSearch search = asset_search(map->path, invocation->paths.assets);
    if (level_check_assets(map, level, &search, warnings, error)) {
        return true;
    }
    if (map_property(&map->properties, "rules")) {
        return false;
    }
    warnings_add(warnings, "%s", error->text);
    return true;
}

// The files of a .squall are spoken of as if it were a folder, and not by where they were unpacked.
typedef struct {
    const char *archive; // NULL for files that are where they seem
    const char *folder;  // of the pack, or NULL for a level on its own
} Unpacking;

static Error retell(Unpacking unpacking, Error message)
{
    if (unpacking.archive) {
        packs_shorten_paths(&message, unpacking.folder);
        error_locate(&message, "%s", unpacking.archive);
    }
    return message;
}

static void warn_of_outside_files(const Paths *paths, const Map *map, const char *folder,
                                  Warnings *warnings)
{
    char top[FILE_PATH_SIZE];
    path_follow_links(top, folder);
    for (int i = 0; i < map->file_count; i++) {
        char real[FILE_PATH_SIZE];
        path_follow_links(real, map->files[i].path);
        if (!path_is_inside(real, top) && !path_is_inside(real, paths->assets) &&
            !file_holds(real, FILE_PROJECT)) {
            warnings_add(warnings,
                         "%s is outside the pack: 'squall pack' takes it in, but a zip made by "
                         "hand is refused",
                         real);
        }
    }
}

static Status check_level(const Invocation *invocation, const char *path, Unpacking unpacking)
{
    Warnings warnings = {0};
    Error error;
    LevelRules rules;
    Map *map =
        map_load_under(path, invocation->variables.values[VARIABLE_RULES], &warnings, &error);
    Level *level = map ? map_build_level(map, &rules, &warnings, &error) : NULL;
    if (level) {
        Composer *composer = composer_create(map);
        AssetSearch search = asset_search(map->path, invocation->paths.assets);
        level_check_further(composer, map, level, &search, &warnings);
        composer_destroy(composer);
    }
    if (level && unpacking.folder) {
        warn_of_outside_files(&invocation->paths, map, unpacking.folder, &warnings);
    }
    bool is_sound = level && check_assets(invocation, map, level, &warnings, &error);
    if (is_sound) {
        error_set(&error, "%s", map->path);
        print_report(retell(unpacking, error).text, map, level, &rules);
    }
    for (int i = 0; i < warnings.count; i++) {
        warnings.items[i] = retell(unpacking, warnings.items[i]);
    }
    command_warn(&warnings);
    error = retell(unpacking, error);

    Status status = is_sound ? STATUS_DONE : command_fail(&error);
    level_destroy(level);
    map_destroy(map);
    return status;
}

static int check_pack_levels(const Invocation *invocation, const Pack *pack, Unpacking unpacking)
{
    int faulty = 0;
    char path[FILE_PATH_SIZE];
    for (int i = 0; i < pack->level_count; i++) {
        if (check_level(invocation, pack_path(pack, pack->levels[i].file, path), unpacking) ==
            STATUS_DONE) {
            command_print_proof(pack, path, "proof");
        } else {
            faulty++;
        }
    }
    if (pack->hub[0] && pack_find_level(pack, pack->hub) == PACK_NONE &&
        file_exists(pack_path(pack, pack->hub, path))) {
        faulty += check_level(invocation, path, unpacking) != STATUS_DONE;
    }
    Error error;
    if (faulty == 0 && pack->hub[0] && !hub_check(&invocation->paths, pack->folder, &error)) {
        error = retell(unpacking, error);
        command_fail(&error);
        faulty++;
    }
    return faulty;
}

// `name` is a .squall file, or else what the user called the pack in `folder`.
static Status check_pack(const Invocation *invocation, const char *name, const char *folder)
{
    Warnings warnings = {0};
    Error error;
    Pack *pack = folder ? pack_read(folder, &warnings, &error)
                        : packs_unpack(&invocation->paths, name, &warnings, &error);
    command_warn(&warnings);
    if (!pack) {
        return command_fail(&error);
    }
    int faulty =
        check_pack_levels(invocation, pack, (Unpacking){folder ? NULL : name, pack->folder});
    bool is_sound = faulty == 0 ? packs_check_own_files(&invocation->paths, pack, &error)
                                : error_set(&error, "%d of its levels cannot be played", faulty);
    if (is_sound) {
        terminal_print(stdout, "%s: ok: the pack %s, \"%s\"%s%s; %d level%s", name, pack->id,
                       pack->title, pack->author[0] ? " by " : "", pack->author, pack->level_count,
                       text_plural(pack->level_count));
    } else {
        error_locate(&error, "%s", name);
    }
    (folder ? pack_destroy : packs_discard)(pack);
    return is_sound ? STATUS_DONE : command_fail(&error);
}

static Status check(const Invocation *invocation, const char *name)
{
    char path[FILE_PATH_SIZE];
    Error error;
    if (packs_is_archive(name) || pack_is_in(name)) {
        return check_pack(invocation, name, pack_is_in(name) ? name : NULL);
    }
    if (strcmp(path_name(name), PACK_FILE) == 0) {
        path_folder(path, name);
        return check_pack(invocation, name, path);
    }
    if (levels_resolve(&invocation->paths, name, path, &error)) {
        return check_level(invocation, path, (Unpacking){0});
    }
    return packs_find(&invocation->paths, name, path) ? check_pack(invocation, name, path)
                                                      : command_fail(&error);
}

static Status run(const Invocation *invocation)
{
    return command_run_each(invocation, check);
}

const Command check_command = {
    .name = "check",
    .operands = "LEVEL...",
    .help =
        "Load each level or pack and all that it refers to, and say what was found and assumed.",
    .run = run,
};

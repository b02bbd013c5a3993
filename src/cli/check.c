// squall check: loads levels as play would, and says what it found and what it assumed.
#include <stdio.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/editor/level_check.h"
#include "squall/formats/map_level.h"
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

static void print_report(const Map *map, const Level *level, const LevelRules *rules)
{
    terminal_print(stdout, "%s: ok", map->path);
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
    if (level_check_assets(map, level, &search, error)) {
        return true;
    }
    if (map_property(&map->properties, "rules")) {
        return false;
    }
    warnings_add(warnings, "%s", error->text);
    return true;
}

static Status check_level(const Invocation *invocation, const char *name)
{
    char path[FILE_PATH_SIZE];
    Warnings warnings = {0};
    Error error;
    LevelRules rules;
    Map *map =
        levels_resolve(&invocation->paths, name, path, &error)
            ? map_load_under(path, invocation->variables.values[VARIABLE_RULES], &warnings, &error)
            : NULL;
    Level *level = map ? map_build_level(map, &rules, &warnings, &error) : NULL;
    if (level) {
        Composer *composer = composer_create(map);
        level_check_further(composer, map, level, &warnings);
        composer_destroy(composer);
    }
    bool is_sound = level && check_assets(invocation, map, level, &warnings, &error);
    if (is_sound) {
        print_report(map, level, &rules);
    }
    command_warn(&warnings);

    Status status = is_sound ? STATUS_DONE : command_fail(&error);
    level_destroy(level);
    map_destroy(map);
    return status;
}

static Status run(const Invocation *invocation)
{
    Status status = STATUS_DONE;
    for (int i = 0; i < invocation->operand_count; i++) {
        if (check_level(invocation, invocation->operands[i]) != STATUS_DONE) {
            status = STATUS_FAILED;
        }
    }
    return status;
}

const Command check_command = {
    .name = "check",
    .operands = "LEVEL...",
    .help = "Load each level and all that it refers to, and say what was found and assumed.",
    .run = run,
};

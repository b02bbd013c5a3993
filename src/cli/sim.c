// squall sim: the real simulation, with no window.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "squall/base/files.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/replay_level.h"
#include "squall/formats/assets.h"
#include "squall/formats/script.h"
#include "squall/formats/trace.h"

enum {
    READ_SIZE = 4096
};

static bool read_stream(Script *script, FILE *stream, const char *name, Error *error)
{
    char *text = NULL;
    int size = 0;
    int capacity = 0;
    do {
        text = memory_grow(text, &capacity, size + READ_SIZE, 1);
        size += (int)fread(text + size, 1, READ_SIZE, stream);
    } while (!feof(stream) && !ferror(stream) && size <= FILE_SIZE_LIMIT);

    bool parsed = false;
    if (ferror(stream)) {
        error_set(error, "%s: %s", name, strerror(errno));
    } else if (size > FILE_SIZE_LIMIT) {
        error_set(error, "%s: longer than the limit of 32 MiB", name);
    } else {
        parsed = script_parse(script, text, (size_t)size, name, error);
    }
    free(text);
    return parsed;
}

// A script is often piped in, which the reader of level files would refuse.
static bool read_script(Script *script, const char *path, Error *error)
{
    if (strcmp(path, "-") == 0) {
        return read_stream(script, stdin, "stdin", error);
    }
    FILE *stream = NULL;
    if (file_exists(path) || system_open(path, true, &stream) != SYSTEM_OK) {
        return script_load(script, path, error);
    }
    bool parsed = read_stream(script, stream, path, error);
    fclose(stream);
    return parsed;
}

static Listing list_cast(const Invocation *invocation)
{
    char path[FILE_PATH_SIZE];
    Error error;
    bool is_found = levels_resolve(&invocation->paths, invocation->operands[0], path, &error);
    AssetSearch search = asset_search(is_found ? path : NULL, invocation->paths.assets);
    return asset_names(&search, ASSET_CAST);
}

// A mate is there from the start, unless the first of Join and Leave in his script is Join.
static bool starts_aboard(const Script *script)
{
    for (int i = 0; i < script->count; i++) {
        int32_t buttons = script->steps[i].input.buttons;
        if (buttons & (BUTTON_JOIN | BUTTON_LEAVE)) {
            return !(buttons & BUTTON_JOIN);
        }
    }
    return true;
}

// One for each hero.
typedef struct {
    Script scripts[MAX_HEROES];
    unsigned aboard;
    int ticks; // of the longest
} CrewScripts;

static bool read_scripts(const Invocation *invocation, CrewScripts *crew, Error *error)
{
    const char *input = option_text(invocation, "input");
    bool is_read = !input || read_script(&crew->scripts[0], input, error);
    crew->aboard = FIRST_HERO_ALONE;
    crew->ticks = crew->scripts[0].ticks;
    for (int i = 1; is_read && option_nth_text(invocation, "mate", i - 1); i++) {
        is_read = read_script(&crew->scripts[i], option_nth_text(invocation, "mate", i - 1), error);
        crew->aboard |= starts_aboard(&crew->scripts[i]) ? 1U << i : 0;
        crew->ticks = int_max(crew->ticks, crew->scripts[i].ticks);
    }
    return is_read;
}

static bool allows_mates(const Invocation *invocation, const Level *level, Error *error)
{
    return level->rules->crew || !option_given(invocation, "mate") ||
           error_set(error,
                     "%s: --mate needs rules %d, and this level is under rules %d, which are for "
                     "one hero; try --set rules=%d",
                     invocation->operands[0], RULES_NEWEST, level->rules->number, RULES_NEWEST);
}

static bool save_replay(const Invocation *invocation, Replay *replay, Error *error)
{
    const char *output = option_text(invocation, "output");
    char path[FILE_PATH_SIZE];
    return !output || (levels_resolve(&invocation->paths, invocation->operands[0], path, error) &&
                       replay_save_linked(replay, &invocation->paths, path, output, error));
}

// Records the run in `replay`, unless that is NULL.
static void simulate(const Invocation *invocation, const Level *level, const CrewScripts *crew,
                     int checkpoint, Replay *replay)
{
    int64_t ticks = option_whole(invocation, "ticks", crew->ticks);
    bool tracing = option_given(invocation, "trace");

    Listing cast = tracing ? list_cast(invocation) : (Listing){0};
    World *world = world_create();
    world_start(world, level, &invocation->variables, checkpoint);
    world_set_crew(world, level, crew->aboard);
    if (replay) {
        replay_begin(replay, level, world);
    }
    if (tracing) {
        trace_write_tick(stdout, world, level, &cast, NULL);
    }
    while (world->tick < ticks && !world->won) {
        Events events;
        Input inputs[MAX_HEROES];
        for (int i = 0; i < MAX_HEROES; i++) {
            inputs[i] = script_input_at(&crew->scripts[i], world->tick);
        }
        world_step_crew(world, level, inputs, &events);
        if (replay) {
            replay_record_tick(replay, level, inputs, world);
        }
        if (tracing) {
            trace_write_tick(stdout, world, level, &cast, &events);
        }
    }
    trace_write_summary(stdout, world, level);
    listing_free(&cast);
    free(world);
}

static Status run(const Invocation *invocation)
{
    Error error;
    if (option_nth_text(invocation, "mate", MAX_MATES)) {
        error_set(&error, "--mate may be given at most %d times", MAX_MATES);
        return command_misused(invocation, &error);
    }
    Level *level = command_load_level(invocation, invocation->operands[0]);
    if (!level) {
        return STATUS_FAILED;
    }
    CrewScripts crew = {0};
    Replay replay = {0};
    int checkpoint = FROM_START;
    bool ready = command_checkpoint(invocation, level, &checkpoint, &error) &&
                 allows_mates(invocation, level, &error) && read_scripts(invocation, &crew, &error);
    if (ready) {
        simulate(invocation, level, &crew, checkpoint,
                 option_given(invocation, "output") ? &replay : NULL);
        ready = save_replay(invocation, &replay, &error);
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        script_free(&crew.scripts[i]);
    }
    replay_free(&replay);
    level_destroy(level);
    return ready ? STATUS_DONE : command_fail(&error);
}

static const Option options[] = {
    {.name = "input", .value = "FILE", .help = "The input script to play; - for standard input"},
    {.name = "mate", .value = "FILE", .help = "Add a hero who follows this script; up to three"},
    {.name = "ticks",
     .value = "N",
     .help = "Stop after N ticks, rather than at the longest script's end",
     .type = OPTION_WHOLE,
     .maximum = SCRIPT_MAX_TICKS},
    {.name = "trace", .help = "Print one line of JSON for every tick"},
    {.name = "output", .letter = 'o', .value = "REPLAY", .help = "Save the run as a replay"},
    FROM_OPTION,
};

const Command sim_command = {
    .name = "sim",
    .operands = "LEVEL",
    .help = "Run the simulation with no window, and print how it ended.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};

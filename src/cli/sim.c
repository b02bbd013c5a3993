// squall sim: the real simulation, with no window.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "squall/base/files.h"
#include "squall/catalog/levels.h"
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

static void simulate(const Invocation *invocation, const Level *level, const Script *script,
                     int checkpoint)
{
    int64_t ticks = option_whole(invocation, "ticks", script->ticks);
    bool tracing = option_given(invocation, "trace");

    Listing cast = tracing ? list_cast(invocation) : (Listing){0};
    World *world = world_create();
    world_start(world, level, &invocation->variables, checkpoint);
    if (tracing) {
        trace_write_tick(stdout, world, level, &cast, NULL);
    }
    while (world->tick < ticks && !world->won) {
        Events events;
        world_step(world, level, script_input_at(script, world->tick), &events);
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
    Level *level = command_load_level(invocation, invocation->operands[0]);
    if (!level) {
        return STATUS_FAILED;
    }
    const char *input = option_text(invocation, "input");
    Script script = {0};
    int checkpoint = FROM_START;
    Error error;
    bool ready = command_checkpoint(invocation, level, &checkpoint, &error) &&
                 (!input || read_script(&script, input, &error));
    if (ready) {
        simulate(invocation, level, &script, checkpoint);
    }
    script_free(&script);
    level_destroy(level);
    return ready ? STATUS_DONE : command_fail(&error);
}

static const Option options[] = {
    {.name = "input", .value = "FILE", .help = "The input script to play; - for standard input"},
    {.name = "ticks",
     .value = "N",
     .help = "Stop after N ticks, rather than at the script's end",
     .type = OPTION_WHOLE,
     .maximum = SCRIPT_MAX_TICKS},
    {.name = "trace", .help = "Print one line of JSON for every tick"},
    FROM_OPTION,
};

const Command sim_command = {
    .name = "sim",
    .operands = "LEVEL",
    .help = "Run the simulation with no window, and print how it ended.",
    .options = {options, COUNT_OF(options)},
    .run = run,
};

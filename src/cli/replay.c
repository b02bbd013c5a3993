// squall replay: shows a recorded run, or checks it with no window.
#include <stdlib.h>

#include "squall/catalog/replay_level.h"
#include "squall/formats/trace.h"
#include "window.h"

static Status verify(const Invocation *invocation, const Replay *replay, const char *path)
{
    char level_path[FILE_PATH_SIZE];
    Error error;
    Warnings warnings = {0};
    Level *level =
        replay_load_level(replay, &invocation->paths, path, level_path, &warnings, &error);
    command_warn(&warnings);
    if (!level) {
        return command_fail(&error);
    }

    World *world = world_create();
    Verdict verdict = replay_verify(replay, level, world, &error);
    trace_write_summary(stdout, world, level);
    free(world);
    level_destroy(level);
    if (verdict == REPLAY_MATCHES) {
        return STATUS_DONE;
    }
    error_locate(&error, "%s", path);
    return command_fail(&error);
}

static Status run(const Invocation *invocation)
{
    const char *path = invocation->operands[0];
    if (!option_given(invocation, "verify")) {
        return window_run(invocation,
                          option_given(invocation, "race") ? SCREEN_PLAY : SCREEN_REPLAY,
                          (ScreenArguments){.path = path});
    }

    Replay replay = {0};
    Error error;
    Status status = replay_load(&replay, path, &error) ? verify(invocation, &replay, path)
                                                       : command_fail(&error);
    replay_free(&replay);
    return status;
}

static const Option options[] = {
    {.name = "verify", .help = "Play it with no window, and fail unless it ends as recorded"},
    {.name = "race", .help = "Play its level yourself, against its ghost"},
};

const Command replay_command = {
    .name = "replay",
    .operands = "REPLAY",
    .help = "Show a recorded run, race it, or verify it.",
    .options = {options, COUNT_OF(options)},
    .opens_window = true,
    .run = run,
};

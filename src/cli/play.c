// squall [LEVEL]: the game.
#include "squall/app/stack.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"
#include "window.h"

static Status run(const Invocation *invocation)
{
    if (invocation->operand_count == 0) {
        return window_run(invocation, SCREEN_TITLE, (ScreenArguments){0});
    }
    char path[FILE_PATH_SIZE];
    Error error;
    if (!levels_resolve(&invocation->paths, invocation->operands[0], path, &error)) {
        return system_is_from_launcher() ? window_fail(&error) : command_fail(&error);
    }

    // A pack's file resolves to its first level, but is played from its story, or where it was
    // left.
    const char *file = packs_is_archive(invocation->operands[0]) ? invocation->operands[0] : path;
    return window_run(invocation, screen_for_file(file), (ScreenArguments){.path = file});
}

const Command play_command = {
    .name = "play",
    .operands = "[LEVEL]",
    .help = "Play: from the title screen, or straight into LEVEL.",
    .opens_window = true,
    .run = run,
};

#include "../command.h"
#include "squall/platform/host.h"

static bool run(App *app, const Call *call, Error *error)
{
    (void)error;
    call->queue->repeats = !host_has_art_for(call->words[0]);
    if (!call->queue->repeats) {
        app_switch(app, SCREEN_REPLAY, (ScreenArguments){.path = call->words[0]});
    }
    return true;
}

const ConsoleCommand replay_console_command = {
    .name = "replay",
    .operands = "FILE",
    .help = "Shows a replay",
    .run = run,
    .complete = complete_files,
};

#include "../command.h"
#include "squall/catalog/levels.h"
#include "squall/platform/host.h"

static bool run(App *app, const Call *call, Error *error)
{
    char path[FILE_PATH_SIZE];
    if (!levels_resolve(&app->paths, call->words[0], path, error)) {
        return false;
    }
    if (!host_has_art_for(path)) {
        call->queue->repeats = true;
        return true;
    }
    const void *screen_before = app_top_screen(app)->state;
    app_switch(app, SCREEN_PLAY, (ScreenArguments){.path = path});
    if (!app_change_screens(app, error)) {
        return false;
    }
    // The editor may have stopped to ask about unsaved work.
    if (app_top_screen(app)->id == SCREEN_PLAY && app_top_screen(app)->state != screen_before) {
        messages_print(&app->messages, "Loaded %s", path);
    }
    return true;
}

const ConsoleCommand load_console_command = {
    .name = "load",
    .operands = "LEVEL",
    .help = "Plays a level, by name or path; if it is bad, the current one goes on",
    .run = run,
    .complete = complete_levels,
};

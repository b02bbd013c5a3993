#include "../command.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    return editor && editor_share(editor, call->words[0], &call->queue->repeats, error);
}

const ConsoleCommand share_console_command = {
    .name = "share",
    .operands = "[FILE]",
    .help = "In the editor: saves, and writes the level or its pack as one file",
    .run = run,
    .complete = complete_files,
};

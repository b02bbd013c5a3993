#include "../command.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    return editor && editor_change_pack(editor, call->words, error);
}

const ConsoleCommand pack_console_command = {
    .name = "pack",
    .operands = "[ACTION] [NAME] [VALUE]",
    .help = "In the editor: lists the level's pack, or makes or changes it",
    .run = run,
};

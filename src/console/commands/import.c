#include "../command.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    return editor && editor_import(editor, call->words[0], call->words[1], error);
}

static void complete(const App *app, Completions *completions)
{
    (void)app;
    for (int i = 0; editor_importable(i); i++) {
        completions_offer(completions, editor_importable(i));
    }
}

const ConsoleCommand import_console_command = {
    .name = "import",
    .operands = "WHAT FILE",
    .help = "In the editor: brings in a tileset, backdrop, tune, sprite or portrait",
    .run = run,
    .complete = complete,
};

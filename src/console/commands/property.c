#include "../command.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    int id = 0;
    return editor && call_whole(call, 0, 0, INT32_MAX, &id, error) &&
           editor_set(editor, id, call->words[1], call->words[2], error);
}

const ConsoleCommand property_console_command = {
    .name = "property",
    .operands = "ID NAME VALUE",
    .help = "In the editor: sets a property of an actor, or with 0 of the level",
    .run = run,
};

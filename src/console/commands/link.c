#include "../command.h"
#include "squall/edit/links.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    int from = 0;
    int to = 0;
    return editor && call_whole(call, 0, 1, INT32_MAX, &from, error) &&
           call_whole(call, 1, 1, INT32_MAX, &to, error) &&
           item_toggle_link(editor_document(editor), from, to, error);
}

const ConsoleCommand link_console_command = {
    .name = "link",
    .operands = "ID ID",
    .help = "In the editor: links a switch to what it works, or unlinks them",
    .run = run,
};

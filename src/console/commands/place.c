#include "../command.h"
#include "squall/edit/items.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    int kind = 0;
    Vec feet = {0};
    if (!editor || !call_kind(call, 0, &kind, error) || !call_place(call, 1, &feet, error)) {
        return false;
    }
    int id = item_place(editor_document(editor), kind, (Box){feet.x, feet.y, 0, 0}, error);
    if (id != 0) {
        messages_print(&app->messages, "Placed %s %d", actor_kind(kind)->name, id);
    }
    return id != 0;
}

const ConsoleCommand place_console_command = {
    .name = "place",
    .operands = "KIND X Y",
    .help = "In the editor: adds an actor with its feet at X, Y",
    .run = run,
    .complete = complete_kinds,
};

#include "squall/edit/paint.h"
#include "../command.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    Editor *editor = editor_find(app, error);
    Cell cell = {0};
    double gid = 0;
    if (!editor || !call_whole(call, 0, -FARTHEST_CELL, FARTHEST_CELL, &cell.column, error) ||
        !call_whole(call, 1, -FARTHEST_CELL, FARTHEST_CELL, &cell.row, error) ||
        !call_number(call, 2, 0, UINT32_MAX, &gid, error)) {
        return false;
    }
    if (gid != (uint32_t)gid) {
        return error_set(error, "a tile's id is a whole number, not %s", call->words[2]);
    }
    return paint_cell(editor_document(editor), editor_layer(editor), cell, (uint32_t)gid, error);
}

const ConsoleCommand paint_console_command = {
    .name = "paint",
    .operands = "COLUMN ROW GID",
    .help = "In the editor: sets one cell of the current layer; 0 empties it",
    .run = run,
};

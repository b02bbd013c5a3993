#include "../command.h"
#include "squall/editor/editor.h"

static bool run(App *app, const Call *call, Error *error)
{
    if (call->count == 4) {
        return error_set(error, "a size needs both COLUMNS and ROWS");
    }
    Editor *editor = editor_find(app, error);
    Rect area = {0};
    if (!editor || !call_whole(call, 1, -FARTHEST_CELL, FARTHEST_CELL, &area.x, error) ||
        !call_whole(call, 2, -FARTHEST_CELL, FARTHEST_CELL, &area.y, error) ||
        !call_whole(call, 3, 1, MAP_SIDE_LIMIT, &area.w, error) ||
        !call_whole(call, 4, 1, MAP_SIDE_LIMIT, &area.h, error)) {
        return false;
    }
    return area.w > 0 ? editor_keep_stamp(editor, call->words[0], area, error)
                      : editor_put_stamp(editor, call->words[0], (Cell){area.x, area.y}, error);
}

const ConsoleCommand stamp_console_command = {
    .name = "stamp",
    .operands = "NAME COLUMN ROW [COLUMNS ROWS]",
    .help = "In the editor: puts a stamp down; or, given a size, keeps one",
    .run = run,
};

#include "help.h"

#include "commands.h"
#include "dialog_box.h"

enum {
    HELP_WIDTH = 612, // px
    HELP_ROW = 14,    // px
    HELP_ROWS = 18,
};

static void run_help_row(const Ui *ui, Rect room, int index, const char *keys, const char *name)
{
    const int columns = 3;
    Rect row = {room.x + index / HELP_ROWS * (room.w / columns),
                room.y + index % HELP_ROWS * HELP_ROW, room.w / columns, HELP_ROW};
    ui_label(ui, ui_cut_left(&row, row.w * 2 / 5), keys, COLOR_FLAME, ALIGN_RIGHT);
    ui_cut_left(&row, UI_PADDING);
    ui_label(ui, row, name, COLOR_WHITE, ALIGN_LEFT);
}

bool help_run(Ui *ui, MenuAction action)
{
    static const char *const gestures[][2] = {
        {"Right button", "Erase, or delete"},
        {"Middle button", "Drag the view"},
        {"Space+drag", "Drag the view"},
        {"Arrows", "Move the view"},
        {"Wheel", "Zoom; Shift scrolls"},
        {"Shift+click", "Select more"},
        {"Shift+arrows", "Nudge the selection"},
        {"Alt+drag", "Move by pixels"},
        {"Esc", "Cancel, or leave"},
    };
    Rect room = dialog_box_board(ui, "Shortcuts", HELP_WIDTH, HELP_ROWS * HELP_ROW);
    int row = 0;
    for (; editor_command_at(row); row++) {
        char keys[SHORTCUT_SIZE];
        const EditorCommand *command = editor_command_at(row);
        run_help_row(ui, room, row, editor_command_shortcut(command, keys), command->name);
    }
    for (int i = 0; i < COUNT_OF(gestures); i++) {
        run_help_row(ui, room, row + i, gestures[i][0], gestures[i][1]);
    }
    return dialog_box_close(ui, room, action) || action == MENU_ACCEPT || ui->click != 0;
}

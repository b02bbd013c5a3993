#include "help.h"

#include "commands.h"
#include "dialog_box.h"
#include "squall/base/language.h"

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
        {TR_NOOP("Right button"), TR_NOOP("Erase, or delete")},
        {TR_NOOP("Middle button"), TR_NOOP("Drag the view")},
        {TR_NOOP("Space+drag"), TR_NOOP("Drag the view")},
        {TR_NOOP("Arrows"), TR_NOOP("Move the view")},
        {TR_NOOP("Wheel"), TR_NOOP("Zoom; Shift scrolls")},
        {TR_NOOP("Shift+click"), TR_NOOP("Select more")},
        {TR_NOOP("Shift+arrows"), TR_NOOP("Nudge the selection")},
        {TR_NOOP("Alt+drag"), TR_NOOP("Move by pixels")},
        {"Esc", TR_NOOP("Cancel, or leave")},
    };
    Rect room = dialog_box_board(ui, tr("Shortcuts"), HELP_WIDTH, HELP_ROWS * HELP_ROW);
    int row = 0;
    for (; editor_command_at(row); row++) {
        char keys[SHORTCUT_SIZE];
        const EditorCommand *command = editor_command_at(row);
        run_help_row(ui, room, row, editor_command_shortcut(command, keys), tr(command->name));
    }
    for (int i = 0; i < COUNT_OF(gestures); i++) {
        run_help_row(ui, room, row + i, tr(gestures[i][0]), tr(gestures[i][1]));
    }
    return dialog_box_close(ui, room, action) || action == MENU_ACCEPT || ui->click != 0;
}

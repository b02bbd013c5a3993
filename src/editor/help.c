#include "help.h"

#include "commands.h"
#include "dialog_box.h"
#include "squall/base/language.h"

enum {
    HELP_WIDTH = 612, // px
    HELP_ROW = 14,    // px
    HELP_ROWS = 18,
    HELP_COLUMNS = 3,
};

typedef struct {
    Phrase keys;
    const char *name;
} HelpLine;

// The commands come first. Past the last gesture, a line is blank.
static HelpLine line_at(int index)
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
    int commands = editor_command_count();
    if (index < commands) {
        char keys[SHORTCUT_SIZE];
        const EditorCommand *command = editor_command_at(index);
        return (HelpLine){phrase_format("%s", editor_command_shortcut(command, keys)),
                          tr(command->name)};
    }
    if (index - commands < COUNT_OF(gestures)) {
        const char *const *gesture = gestures[index - commands];
        return (HelpLine){phrase_format("%s", tr(gesture[0])), tr(gesture[1])};
    }
    return (HelpLine){.name = ""};
}

bool help_run(Ui *ui, MenuAction action)
{
    const Font *font = ui->app->art.text;
    int keys_widths[HELP_COLUMNS] = {0};
    int name_widths[HELP_COLUMNS] = {0};
    int spare = HELP_WIDTH;
    for (int column = 0; column < HELP_COLUMNS; column++) {
        for (int row = 0; row < HELP_ROWS; row++) {
            HelpLine line = line_at(column * HELP_ROWS + row);
            keys_widths[column] = int_max(keys_widths[column], font_width(font, line.keys.text));
            name_widths[column] = int_max(name_widths[column], font_width(font, line.name));
        }
        spare -= keys_widths[column] + UI_PADDING + name_widths[column];
    }

    Rect board = dialog_box_board(ui, tr("Shortcuts"), HELP_WIDTH, HELP_ROWS * HELP_ROW);
    Rect room = board;
    for (int column = 0; column < HELP_COLUMNS; column++) {
        ui_cut_left(&room, int_max(spare / (HELP_COLUMNS + 1), 0));
        Rect keys = ui_cut_left(&room, keys_widths[column]);
        ui_cut_left(&room, UI_PADDING);
        Rect names = ui_cut_left(&room, name_widths[column]);
        for (int row = 0; row < HELP_ROWS; row++) {
            HelpLine line = line_at(column * HELP_ROWS + row);
            ui_label(ui, ui_cut_top(&keys, HELP_ROW), line.keys.text, COLOR_FLAME, ALIGN_RIGHT);
            ui_label(ui, ui_cut_top(&names, HELP_ROW), line.name, COLOR_WHITE, ALIGN_LEFT);
        }
    }
    return dialog_box_close(ui, board, action) || action == MENU_ACCEPT || ui->click != 0;
}

#include "toolbar.h"

#include "commands.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

enum {
    GROUP_GAP = 4 // px
};

static Phrase describe_command(const Workspace *work, const EditorCommand *command)
{
    char keys[SHORTCUT_SIZE];
    const char *help = tr(command->detail ? command->detail(work->document) : command->help);
    return phrase_format("%s (%s)%s%s", tr(command->name), editor_command_shortcut(command, keys),
                         help ? ": " : "", help ? help : "");
}

static void draw_badge(const Workspace *work, Rect button)
{
    char count[NUMBER_TEXT_SIZE];
    text_from_number(count, work->preview.problems.count);
    int width = int_max(button.w / 2, font_width(work->app->art.text, count)) + 2;
    Rect badge = {button.x + button.w + 2 - width, button.y + button.h / 2, width,
                  button.h / 2 + 1};
    draw_rect(work->ui.canvas, badge, COLOR_CRIMSON);
    ui_label(&work->ui, badge, count, COLOR_WHITE, ALIGN_CENTRE);
}

static bool run_labelled(Ui *ui, Rect area, const EditorCommand *command, WidgetState state,
                         const char *tip)
{
    bool is_clicked = ui_button(ui, area, "", state, tip);
    ui_cut_left(&area, 1);
    Rect icon = ui_cut_left(&area, UI_BUTTON);
    if (ui->canvas) {
        widget_icon_in(ui->canvas, &ui->app->art, command->icon, icon, (Paint){0});
    }
    ui_label(ui, area, tr(command->name), COLOR_WHITE, ALIGN_LEFT);
    return is_clicked;
}

static bool is_plain_icon(const EditorCommand *command)
{
    return command->icon && command->look <= LOOK_COUNTED;
}

// The icons close up when long labels leave them less room.
static int icon_width(int room)
{
    int count = 0;
    for (int i = 0; editor_command_at(i); i++) {
        count += is_plain_icon(editor_command_at(i));
        room -= editor_command_at(i)->starts_group ? GROUP_GAP : 0;
    }
    return int_min(room / int_max(count, 1), UI_BUTTON);
}

// `side` is the width of one that is only an icon.
static void run_command(Editor *editor, const EditorCommand *command, Rect *room, int side)
{
    Workspace *work = &editor->work;
    Ui *ui = &work->ui;
    WidgetState state = command->state ? command->state(editor, command->argument) : WIDGET_NORMAL;
    Phrase tip = describe_command(work, command);
    ui_cut_left(room, command->starts_group ? GROUP_GAP : 0);

    bool is_clicked = false;
    if (command->look == LOOK_LABELLED) {
        int width = UI_BUTTON + font_width(work->app->art.text, tr(command->name)) + UI_PADDING;
        is_clicked = run_labelled(ui, ui_cut_right(room, width), command, state, tip.text);
        ui_cut_right(room, 2);
    } else if (command->look == LOOK_CROSS) {
        is_clicked = ui_button(ui, ui_cut_right(room, UI_BUTTON), "×", state, tip.text);
        ui_cut_right(room, 2);
    } else {
        Rect area =
            command->look == LOOK_CORNER ? ui_cut_bottom(room, side) : ui_cut_left(room, side);
        is_clicked = ui_icon_button(ui, area, command->icon, state, tip.text);
        if (ui->canvas && command->look == LOOK_COUNTED && work->preview.problems.count > 0) {
            draw_badge(work, area);
        }
    }
    if (is_clicked) {
        command->run(editor, command->argument);
    }
}

void toolbar_run(Editor *editor)
{
    Ui *ui = &editor->work.ui;

    Rect room = ui_panel(ui, PANEL_WOOD, (Rect){0, 0, ui->bounds.w, TOOLBAR_HEIGHT});
    room.y = (TOOLBAR_HEIGHT - UI_BUTTON) / 2;
    room.h = UI_BUTTON;
    int count = editor_command_count();
    for (int i = count - 1; i >= 0; i--) {
        if (editor_command_at(i)->look >= LOOK_LABELLED) {
            run_command(editor, editor_command_at(i), &room, UI_BUTTON);
        }
    }
    int side = icon_width(room.w);
    for (int i = 0; i < count; i++) {
        if (is_plain_icon(editor_command_at(i))) {
            run_command(editor, editor_command_at(i), &room, side);
        }
    }
}

void toolbar_run_corner(Editor *editor, Rect column)
{
    for (int i = 0; editor_command_at(i); i++) {
        if (editor_command_at(i)->look == LOOK_CORNER) {
            run_command(editor, editor_command_at(i), &column, column.w);
        }
    }
}

#include "dialog_box.h"

#include "squall/base/language.h"

enum {
    HEADING_HEIGHT = 18, // px
    CONFIRM_WIDTH = 170, // px
};

Rect dialog_box_board(Ui *ui, const char *heading, int width, int height)
{
    Rect area = {.w = width + 4 * UI_PADDING, .h = height + HEADING_HEIGHT + 4 * UI_PADDING};
    area = rect_moved(area, (ui->bounds.w - area.w) / 2, (ui->bounds.h - area.h) / 2);
    if (ui->canvas) {
        draw_rect(ui->canvas, ui->bounds, color_faded(COLOR_INK, 0.55F));
    }
    Rect room = rect_grown(ui_panel(ui, PANEL_WOOD, area), -UI_PADDING);
    ui_label(ui, rect_moved(ui_cut_top(&room, HEADING_HEIGHT), 0, -UI_PADDING / 2), heading,
             COLOR_GOLD, ALIGN_CENTRE);
    return room;
}

int dialog_box_answers(Ui *ui, Rect room, const char *const *labels, int *cursor, MenuAction action)
{
    int count = 1;
    while (labels[count]) {
        count++;
    }
    *cursor = int_clamp(*cursor + (action == MENU_RIGHT) - (action == MENU_LEFT), 0, count - 1);
    int answer = action == MENU_BACK ? count - 1 : action == MENU_ACCEPT ? *cursor : NO_ANSWER;
    Rect row = {room.x, room.y + room.h - UI_BUTTON, room.w + UI_PADDING, UI_BUTTON};
    for (int i = 0; i < count; i++) {
        Rect area = widget_row_place(&ui->app->art, row, labels, count, i);
        area.w -= UI_PADDING;
        if (ui_button(ui, area, labels[i], ui_chosen(i == *cursor), NULL)) {
            answer = i;
        }
    }
    return answer;
}

int dialog_box_confirm(Ui *ui, Rect *foot, const char *verb, MenuAction action)
{
    int cursor = 0;
    bool is_for_buttons = action == MENU_ACCEPT || action == MENU_BACK;
    return dialog_box_answers(ui, ui_cut_right(foot, CONFIRM_WIDTH), ANSWERS(verb, tr("Cancel")),
                              &cursor, is_for_buttons ? action : MENU_NONE);
}

int dialog_box_ask(Ui *ui, const char *heading, const char *question, const char *const *labels,
                   int *cursor, MenuAction action)
{
    int height = font_measure(ui->app->art.text, question, DIALOG_WIDTH).h;
    Rect room = dialog_box_board(ui, heading, DIALOG_WIDTH, height + 2 * UI_PADDING + UI_BUTTON);
    ui_paragraph(ui, &room, question, COLOR_WHITE);
    return dialog_box_answers(ui, room, labels, cursor, action);
}

bool dialog_box_close(Ui *ui, Rect room, MenuAction action)
{
    Rect corner = {room.x + room.w - UI_ROW, room.y - HEADING_HEIGHT - UI_PADDING / 2, UI_ROW + 1,
                   UI_ROW + 1};
    return ui_button(ui, corner, "×", WIDGET_NORMAL, tr("Close (Esc)")) || action == MENU_BACK;
}

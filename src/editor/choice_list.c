#include "choice_list.h"

#include <stdlib.h>
#include <string.h>

#include "dialog_box.h"

// In pixels.
enum {
    LIST_WIDTH = 400, // or more, as its text needs
    WIDEST_LIST = 600,
    LIST_HEIGHT = 234,
    NAME_WIDTH = 110, // likewise
    PLAIN_ROW = 18,
    PICTURE_ROW = 26,
};

typedef struct {
    Choice choice;
    Texture *texture;
} ListedChoice;

struct ListPopup {
    Arena arena;
    const char *heading, *current, *other_label;
    Asker asker, other;
    ListedChoice *items;
    int count, capacity;
    int row_height;
    const Font *font;
    int name_width, detail_width;
    int cursor, first;
};

static bool run_row(ListPopup *list, Ui *ui, int index, Rect row)
{
    const ListedChoice *item = &list->items[index];
    const char *detail = item->choice.detail;
    bool is_cut = font_width(ui->app->art.text, detail) > row.w - list->name_width - PICTURE_ROW;
    bool is_clicked = ui_cell(ui, row, index == list->cursor, is_cut ? detail : NULL);
    if (list->row_height == PICTURE_ROW) {
        Rect picture = ui_cut_left(&row, PICTURE_ROW);
        if (ui->canvas && item->texture) {
            Rect size = texture_bounds(item->texture);
            int side = int_min(size.w, size.h);
            canvas_copy(ui->canvas, item->texture, (Rect){0, 0, side, side},
                        quad_from_rect(rect_grown(picture, -1)), (Paint){0});
        }
        if (item->choice.kind) {
            ui_kind(ui, picture, actor_kind_find(item->choice.kind->name), (Paint){0});
        }
    }
    row = rect_padded(row, -UI_PADDING, 0);
    ui_label(ui, detail[0] ? ui_cut_left(&row, list->name_width) : row, item->choice.label,
             COLOR_WHITE, ALIGN_LEFT);
    ui_label(ui, row, detail, COLOR_PEARL, ALIGN_LEFT);
    return is_clicked;
}

static bool run(void *state, Ui *ui, MenuAction action)
{
    ListPopup *list = state;
    int rows = int_clamp(list->count, 1, LIST_HEIGHT / list->row_height);
    int foot = list->other_label ? UI_BUTTON + UI_PADDING : 0;
    int width = int_clamp(list->name_width + list->detail_width + PICTURE_ROW + 3 * UI_PADDING,
                          LIST_WIDTH, WIDEST_LIST);
    Rect board = dialog_box_board(ui, list->heading, width, rows * list->row_height + foot);
    Rect room = board;
    Rect button = ui_cut_bottom(&room, foot);
    ui_step_list(action, &list->cursor, &list->first, rows, list->count);

    int chosen = action == MENU_ACCEPT && list->count > 0 ? list->cursor : NO_ANSWER;
    int shown = ui_list(ui, &room, list->row_height, list->count, &list->first);
    for (int i = list->first; i < list->first + shown; i++) {
        chosen = run_row(list, ui, i, ui_cut_top(&room, list->row_height)) ? i : chosen;
    }
    if (chosen != NO_ANSWER) {
        return list->asker.take(list->asker.context, list->items[chosen].choice.name);
    }
    if (foot > 0 &&
        ui_button(ui, ui_cut_bottom(&button, UI_BUTTON), list->other_label, WIDGET_NORMAL, NULL)) {
        return list->other.take(list->other.context, list->other_label);
    }
    return dialog_box_close(ui, board, action);
}

static void release(void *state)
{
    ListPopup *list = state;
    for (int i = 0; i < list->count; i++) {
        texture_destroy(list->items[i].texture);
    }
    free(list->items);
    arena_free(&list->arena);
}

ListPopup *choice_list_open(Workspace *work, const char *heading, const char *current, Asker asker)
{
    static const PopupType type = {"list", sizeof(ListPopup), run, .release = release};
    ListPopup *list = popups_open(&work->popups, &work->ui, &type);
    list->heading = arena_copy_text(&list->arena, heading);
    list->current = arena_copy_text(&list->arena, current);
    list->asker = asker;
    list->row_height = PLAIN_ROW;
    list->font = work->app->art.text;
    list->name_width = NAME_WIDTH;
    return list;
}

void choice_list_add(ListPopup *list, Choice choice)
{
    Error shows_its_name_alone;
    Texture *texture = choice.picture ? texture_load(choice.picture, &shows_its_name_alone) : NULL;
    list->row_height = texture || choice.kind ? PICTURE_ROW : list->row_height;
    if (text_equal_any_case(choice.name, list->current)) {
        list->cursor = list->count;
        list->first = list->count - LIST_HEIGHT / PICTURE_ROW / 2;
    }
    choice.name = arena_copy_text(&list->arena, choice.name);
    choice.label = choice.label ? arena_copy_text(&list->arena, choice.label) : choice.name;
    choice.detail = arena_copy_text(&list->arena, choice.detail ? choice.detail : "");
    if (choice.detail[0]) {
        int name_width = font_width(list->font, choice.label) + 2 * UI_PADDING;
        list->name_width = int_clamp(name_width, list->name_width, LIST_WIDTH / 2);
        list->detail_width = int_max(list->detail_width, font_width(list->font, choice.detail));
    }
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count++] = (ListedChoice){choice, texture};
}

void choice_list_offer(ListPopup *list, const char *label, Asker asker)
{
    list->other_label = arena_copy_text(&list->arena, label);
    list->other = asker;
}

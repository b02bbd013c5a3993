#include "text_box.h"

#include <stdlib.h>
#include <string.h>

#include "dialog_box.h"
#include "squall/base/language.h"
#include "squall/platform/shortcut.h"
#include "text_area.h"

enum {
    BOX_WIDTH = 420, // px
    BOX_INSET = 4,   // px
    BOX_ROWS = 12,
};

typedef struct {
    Phrase heading, help;
    Asker asker;
    char *original;
    TextArea area;
    int first; // row in sight
} TextBox;

static bool give_text(TextBox *box)
{
    const char *text = box->area.now.text;
    return strcmp(text, box->original) == 0 || box->asker.take(box->asker.context, text);
}

static void show_caret(TextBox *box)
{
    int row = text_area_row_of(&box->area, box->area.now.caret);
    box->first = int_clamp(box->first, row - BOX_ROWS + 1, row);
}

static void draw_row(const TextArea *area, Canvas *canvas, int row, Rect place)
{
    TextRow span = area->rows[row];
    int from = int_min(area->now.caret, area->now.anchor);
    int to = int_max(area->now.caret, area->now.anchor);
    if (from < to && from <= span.end && to > span.start) {
        int left = text_area_x_of(area, row, from);
        int right = text_area_x_of(area, row, to) + (to > span.end ? BOX_INSET : 0);
        draw_rect(canvas, (Rect){place.x + left, place.y, right - left, place.h}, COLOR_COBALT);
    }
    Phrase words = phrase_format("%.*s", span.end - span.start, area->now.text + span.start);
    font_draw(canvas, area->font, words.text, place.x, place.y, (TextStyle){.color = COLOR_WHITE});
    // A line break means something, such as a new bubble, so it looks unlike a wrap.
    if (area->now.text[span.end] == '\n') {
        font_draw(canvas, area->font, "←", place.x + text_area_x_of(area, row, span.end) + 1,
                  place.y, (TextStyle){.color = COLOR_SLATE});
    }
    if (row == text_area_row_of(area, area->now.caret)) {
        int x = place.x + text_area_x_of(area, row, area->now.caret);
        draw_rect(canvas, (Rect){x, place.y, 1, place.h}, COLOR_GOLD);
    }
}

static void run_rows(TextBox *box, Ui *ui, Rect well)
{
    TextArea *area = &box->area;
    int height = font_line_height(area->font);
    ui_well(ui, well);
    Rect room = rect_grown(well, -BOX_INSET);
    int shown = ui_list(ui, &room, height, area->row_count, &box->first);

    int row = box->first + (int)divide_down(ui->y - room.y, height);
    int place = text_area_place_at(area, row, ui->x - room.x);
    if (ui_hit(ui, well, NULL)) {
        text_area_move(area, place, (SDL_GetModState() & KMOD_SHIFT) != 0);
        if (ui->is_double_click) {
            text_area_select_word(area);
        } else {
            ui->held = well;
        }
    } else if (ui_is_held(ui, well)) {
        text_area_move(area, place, true);
        show_caret(box);
    }
    for (int i = 0; ui->canvas && i < shown; i++) {
        draw_row(area, ui->canvas, box->first + i, ui_cut_top(&room, height));
    }
}

static bool run_box(void *state, Ui *ui, MenuAction action)
{
    (void)action; // its keys are typing
    TextBox *box = state;
    const Font *font = box->area.font;
    int well = BOX_ROWS * font_line_height(font) + 2 * BOX_INSET;
    int help = font_measure(font, box->help.text, BOX_WIDTH).h;
    Rect room = dialog_box_board(ui, box->heading.text, BOX_WIDTH,
                                 help + well + 2 * UI_PADDING + UI_BUTTON);
    ui_paragraph(ui, &room, box->help.text, COLOR_PEARL);
    run_rows(box, ui, ui_cut_top(&room, well));

    Rect foot = {room.x, room.y + room.h - UI_BUTTON, room.w, UI_BUTTON};
    Phrase size = phrase_format(tr("%zu of %d bytes"), strlen(box->area.now.text), box->area.limit);
    int answer = dialog_box_confirm(ui, &foot, tr("Done (Esc)"), MENU_NONE);
    ui_label(ui, foot, size.text, COLOR_MIST, ALIGN_LEFT);
    return answer == 0 ? give_text(box) : answer != NO_ANSWER;
}

static bool type_in_box(void *state, Ui *ui, const SDL_Event *event)
{
    TextBox *box = state;
    SDL_Keycode key = event->type == SDL_KEYDOWN ? shortcut_key(event->key.keysym) : SDLK_UNKNOWN;
    bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    if (key == SDLK_ESCAPE || (enters && shortcut_has_control(event->key.keysym))) {
        return give_text(box);
    }
    if (!text_area_handle(&box->area, event, BOX_ROWS)) {
        messages_notify(&ui->app->messages, "That would pass the limit of %d bytes",
                        box->area.limit);
        sounds_play_cue(&ui->app->sounds, CUE_MENU_DENY);
    }
    show_caret(box);
    return false;
}

static void interrupt_box(void *state)
{
    give_text(state);
}

static void release_box(void *state)
{
    TextBox *box = state;
    text_area_free(&box->area);
    free(box->original);
}

void text_box_open(Workspace *work, TextRequest request, int limit, Asker asker)
{
    static const PopupType type = {"text",      sizeof(TextBox), run_box,
                                   type_in_box, interrupt_box,   .release = release_box};
    const int width = BOX_WIDTH - 2 * BOX_INSET - UI_SCROLLBAR - UI_PADDING;
    TextBox *box = popups_open(&work->popups, &work->ui, &type);
    *box = (TextBox){phrase_format("%s", request.heading), phrase_format("%s", request.help), asker,
                     memory_copy_text(request.text),
                     .area = text_area_create(work->app->art.text, width, limit, request.text)};
    show_caret(box);
}

typedef struct {
    Phrase heading, help, text;
    const char *verb;
    Asker asker;
} LineBox;

static bool run_line(void *state, Ui *ui, MenuAction action)
{
    LineBox *box = state;
    int help = font_measure(ui->app->art.text, box->help.text, DIALOG_WIDTH).h;
    Rect room =
        dialog_box_board(ui, box->heading.text, DIALOG_WIDTH, help + 2 * (UI_BUTTON + UI_PADDING));
    ui_paragraph(ui, &room, box->help.text, COLOR_PEARL);
    Rect field = ui_cut_top(&room, UI_BUTTON);
    if (!ui_is_typing(ui)) {
        ui_focus(ui, field, box->text.text);
    }
    ui_field(ui, field, NULL, NULL);
    text_copy(box->text.text, sizeof box->text.text, ui->field.text + strspn(ui->field.text, " "));

    int answer = dialog_box_confirm(ui, &room, box->verb, action);
    if (answer == 0) {
        return box->text.text[0] && box->asker.take(box->asker.context, box->text.text);
    }
    return answer != NO_ANSWER;
}

void text_box_open_line(Workspace *work, TextRequest request, const char *verb, Asker asker)
{
    static const PopupType type = {"name", sizeof(LineBox), run_line, .is_one_field = true};
    LineBox *box = popups_open(&work->popups, &work->ui, &type);
    *box = (LineBox){phrase_format("%s", request.heading), phrase_format("%s", request.help),
                     phrase_format("%s", request.text), verb, asker};
}

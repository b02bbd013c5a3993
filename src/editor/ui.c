#include "ui.h"

#include <math.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/platform/host.h"
#include "squall/platform/shortcut.h"
#include "squall/view/actors.h"

enum {
    CHECKBOX_SIDE = 11,
    SHORTEST_THUMB = 12,
    WHEEL_ROWS = 2,
    NOTE_LINES = 4,
};

static const Nanoseconds tip_delay = MILLISECONDS(350);

static bool is_same(Rect a, Rect b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

void ui_begin(Ui *ui, Canvas *canvas, Point pointer)
{
    if ((int)pointer.x != ui->x || (int)pointer.y != ui->y) {
        ui->rested = ui->app->now;
    }
    ui->canvas = canvas;
    ui->bounds = canvas_bounds(display_canvas(ui->app->display));
    ui->x = (int)pointer.x;
    ui->y = (int)pointer.y;
    ui->is_covered = false;
    ui->saw_focus = false;
    ui->tip[0] = '\0';
}

void ui_end(Ui *ui)
{
    bool has_lost_field = ui->canvas && !ui->saw_focus;
    if (has_lost_field && ui_is_typing(ui) && !ui->is_fresh) {
        messages_notify(&ui->app->messages,
                        "The field moved away, so what was typed has not been entered");
    }
    if (ui->commits || has_lost_field) {
        ui->focus = (Rect){0};
    }
    if (ui->canvas && ui->tip[0] && ui->app->now - tip_delay >= ui->rested) {
        widget_tooltip(ui->canvas, &ui->app->art, ui->tip, ui->x, ui->y + UI_PADDING);
    }
    ui->commits = false;
    ui->click = 0;
    ui->wheel = 0;
}

bool ui_is_hot(const Ui *ui, Rect area)
{
    return !ui->is_blocked && rect_is_empty(ui->held) && rect_contains(area, ui->x, ui->y);
}

bool ui_is_held(const Ui *ui, Rect area)
{
    return is_same(area, ui->held);
}

void ui_offer_tip(Ui *ui, Rect area, const char *tip)
{
    if (ui_is_hot(ui, area)) {
        text_copy(ui->tip, sizeof ui->tip, tip);
    }
}

bool ui_hit(Ui *ui, Rect area, const char *tip)
{
    if (!ui_is_hot(ui, area)) {
        return false;
    }
    ui->is_covered = true;
    if (tip) {
        text_copy(ui->tip, sizeof ui->tip, tip);
    }
    if (ui->click != SDL_BUTTON_LEFT) {
        return false;
    }
    ui->click = 0;
    ui->rested = INT64_MAX; // whoever clicks has no more need of the tip
    sounds_play_cue(&ui->app->sounds, CUE_MENU_MOVE);
    return true;
}

Rect ui_panel(Ui *ui, PanelStyle style, Rect area)
{
    ui->is_covered = ui->is_covered || rect_contains(area, ui->x, ui->y);
    if (ui->canvas) {
        widget_panel(ui->canvas, &ui->app->art, style, area);
    }
    return rect_grown(area, -UI_PADDING);
}

Rect ui_cut_top(Rect *room, int height)
{
    Rect strip = {room->x, room->y, room->w, height};
    room->y += height;
    room->h -= height;
    return strip;
}

Rect ui_cut_bottom(Rect *room, int height)
{
    room->h -= height;
    return (Rect){room->x, room->y + room->h, room->w, height};
}

Rect ui_cut_left(Rect *room, int width)
{
    Rect strip = {room->x, room->y, width, room->h};
    room->x += width;
    room->w -= width;
    return strip;
}

Rect ui_cut_right(Rect *room, int width)
{
    room->w -= width;
    return (Rect){room->x + room->w, room->y, width, room->h};
}

void ui_label(const Ui *ui, Rect area, const char *text, Color color, Align align)
{
    if (ui->canvas) {
        const Font *font = ui->app->art.text;
        int x = area.x - text_aligned(0, area.w, align);
        font_draw(ui->canvas, font, text, x, area.y + (area.h - font_line_height(font)) / 2,
                  (TextStyle){color, align, .shadow = true, .limit = area.w});
    }
}

Rect ui_cut_label(const Ui *ui, Rect *row, const char *label, int least)
{
    return ui_cut_left(row, int_max(least, font_width(ui->app->art.text, label) + UI_PADDING / 2));
}

Rect ui_picture(const Ui *ui, Rect area, Texture *picture)
{
    if (!picture) {
        return area;
    }
    Rect size = texture_bounds(picture);
    float scale = fminf(1, fminf((float)area.w / (float)size.w, (float)area.h / (float)size.h));
    Rect place = {.w = int_max((int)((float)size.w * scale), 1),
                  .h = int_max((int)((float)size.h * scale), 1)};
    place = rect_moved(place, area.x + (area.w - place.w) / 2, area.y + (area.h - place.h) / 2);
    if (ui->canvas) {
        canvas_copy(ui->canvas, picture, size, quad_from_rect(place), (Paint){0});
    }
    return place;
}

void ui_paragraph(const Ui *ui, Rect *room, const char *text, Color color)
{
    const Font *font = ui->app->art.text;
    Rect area = ui_cut_top(room, font_measure(font, text, room->w).h + UI_PADDING / 2);
    if (ui->canvas) {
        font_draw(ui->canvas, font, text, area.x, area.y,
                  (TextStyle){.color = color, .shadow = true, .wrap = area.w});
    }
}

void ui_heading(const Ui *ui, Rect *room, const char *name)
{
    ui_label(ui, ui_cut_top(room, UI_ROW), phrase_capitalised(name).text, COLOR_GOLD, ALIGN_LEFT);
}

bool ui_button(Ui *ui, Rect area, const char *label, WidgetState state, const char *tip)
{
    if (ui->canvas) {
        bool is_lit = state == WIDGET_NORMAL && ui_is_hot(ui, area);
        widget_button(ui->canvas, &ui->app->art, area, label, is_lit ? WIDGET_HOT : state);
    }
    return ui_hit(ui, area, tip) && state != WIDGET_DISABLED;
}

bool ui_cell(Ui *ui, Rect area, bool is_chosen, const char *tip)
{
    if (ui->canvas && (is_chosen || ui_is_hot(ui, area))) {
        draw_rect(ui->canvas, rect_grown(area, -1), is_chosen ? COLOR_SEA : COLOR_TEAK);
        draw_frame(ui->canvas, quad_from_rect(area), is_chosen ? COLOR_GOLD : COLOR_PINE);
    }
    return ui_hit(ui, area, tip);
}

bool ui_icon_button(Ui *ui, Rect area, const char *icon, WidgetState state, const char *tip)
{
    bool is_clicked = ui_cell(ui, area, state == WIDGET_HOT, tip);
    if (ui->canvas) {
        widget_icon_in(ui->canvas, &ui->app->art, icon, area,
                       (Paint){.fade = state == WIDGET_DISABLED ? 0.65F : 0});
    }
    return is_clicked && state != WIDGET_DISABLED;
}

bool ui_checkbox(Ui *ui, Rect area, const char *label, bool is_checked, const char *tip)
{
    Rect words = area;
    Rect box = ui_cut_left(&words, CHECKBOX_SIDE + UI_PADDING / 2);
    if (ui->canvas) {
        box = (Rect){box.x, box.y + (box.h - CHECKBOX_SIDE) / 2, CHECKBOX_SIDE, CHECKBOX_SIDE};
        widget_checkbox(ui->canvas, &ui->app->art, box, is_checked, ui_chosen(ui_is_hot(ui, area)));
    }
    ui_label(ui, words, label, COLOR_PEARL, ALIGN_LEFT);
    return ui_hit(ui, area, tip);
}

bool ui_action(Ui *ui, Rect *room, const char *label, bool is_enabled, const char *tip)
{
    Rect area = ui_cut_top(room, UI_ACTION);
    area.h--;
    return ui_button(ui, area, label, is_enabled ? WIDGET_NORMAL : WIDGET_DISABLED, tip);
}

Rect ui_well(const Ui *ui, Rect area)
{
    if (ui->canvas) {
        widget_text_field(ui->canvas, &ui->app->art, area, "", -1);
    }
    return rect_grown(area, -2);
}

void ui_kind(const Ui *ui, Rect cell, KindId kind, Paint paint)
{
    if (!ui->canvas) {
        return;
    }
    const ActorKind *what = actor_kind(kind);
    int width = what->traits & TRAIT_SIZED ? int_min(what->width, cell.w - 4) : what->width;
    int height = what->traits & TRAIT_SIZED ? int_min(what->height, cell.w - 4) : what->height;
    Lens lens = {.zoom = int_max(width, height) > 2 * CELL_PIXELS ? 0.5F : 1};
    Point feet = lens_to_level(lens, point_at(cell.x + cell.w / 2, cell.y + cell.h / 2));
    feet.y += fminf((float)height, (float)(cell.w - 2) / lens.zoom) / 2;

    Rect outer = canvas_clip(ui->canvas, rect_grown(cell, -1));
    actor_draw_kind(ui->canvas, &ui->app->art, lens, kind,
                    box_on_feet(vec_from_point(feet), PIXELS(width), PIXELS(height)), paint);
    canvas_clip(ui->canvas, outer);
}

int ui_note_height(const Ui *ui)
{
    return NOTE_LINES * font_line_height(ui->app->art.text) + UI_PADDING / 2;
}

bool ui_note(Ui *ui, Rect *room, const char *text, Color color)
{
    Rect row = ui_cut_top(room, ui_note_height(ui));
    Rect words = rect_grown(row, -2);
    bool is_cut = font_measure(ui->app->art.text, text, words.w).h > row.h;
    bool is_clicked = ui_cell(ui, row, false, is_cut ? text : NULL);
    if (ui->canvas) {
        Rect outer = canvas_clip(ui->canvas, row);
        ui_paragraph(ui, &words, text, color);
        canvas_clip(ui->canvas, outer);
    }
    return is_clicked;
}

void ui_focus(Ui *ui, Rect area, const char *text)
{
    ui->focus = area;
    ui->saw_focus = true;
    ui->is_fresh = true;
    text_field_set(&ui->field, text);
}

// A field has one line, so a line break is shown as \n, and a backslash is doubled where it might
// be taken for the start of one. Returns false if that does not fit.
static bool escape(const char *text, char line[TEXT_FIELD_SIZE])
{
    size_t length = 0;
    for (; *text && length + 2 < TEXT_FIELD_SIZE; text++) {
        if (*text == '\n' || (*text == '\\' && text[1] && strchr("n\\\n", text[1]))) {
            line[length++] = '\\';
        }
        line[length++] = (char)(*text == '\n' ? 'n' : *text);
    }
    line[length] = '\0';
    return *text == '\0';
}

static const char *unescape(const char *line, char text[TEXT_FIELD_SIZE])
{
    size_t length = 0;
    for (; *line; line++) {
        bool is_escape = line[0] == '\\' && (line[1] == 'n' || line[1] == '\\');
        line += is_escape;
        text[length++] = (char)(is_escape && *line == 'n' ? '\n' : *line);
    }
    text[length] = '\0';
    return text;
}

static void refuse_text(Ui *ui)
{
    messages_notify(&ui->app->messages, "That is more than a field can hold");
    sounds_play_cue(&ui->app->sounds, CUE_MENU_DENY);
}

const char *ui_field(Ui *ui, Rect area, const char *text, const char *tip)
{
    char line[TEXT_FIELD_SIZE];
    bool has_focus = is_same(area, ui->focus);
    bool fits = escape(text ? text : "", line);
    ui->saw_focus = ui->saw_focus || has_focus;
    if (ui->canvas) {
        const Art *art = &ui->app->art;
        widget_text_field(ui->canvas, art, area, has_focus ? ui->field.text : line,
                          has_focus ? ui->field.caret : -1);
        if (has_focus && ui->is_fresh) {
            Rect marked = rect_grown(area, -2);
            marked.w = int_min(marked.w, font_width(art->text, ui->field.text) + 3);
            draw_rect(ui->canvas, marked, color_faded(COLOR_SKY, 0.4F));
        }
    }
    if (ui_hit(ui, area, has_focus ? NULL : tip) && text) {
        if (fits) {
            ui_focus(ui, area, line);
        } else {
            refuse_text(ui);
        }
    }
    return has_focus && ui->commits ? unescape(ui->field.text, ui->entered) : NULL;
}

bool ui_is_typing(const Ui *ui)
{
    return !rect_is_empty(ui->focus);
}

// Puts text at the caret, or in place of all that is selected, or else says that it cannot.
static void insert(Ui *ui, const char *line)
{
    size_t kept = ui->is_fresh ? 0 : strlen(ui->field.text);
    if (kept + strlen(line) >= TEXT_FIELD_SIZE) {
        refuse_text(ui);
        return;
    }
    if (ui->is_fresh) {
        text_field_set(&ui->field, "");
    }
    text_field_insert(&ui->field, line);
    ui->is_fresh = false;
}

// Every line is taken, whichever system's line breaks it has.
static void paste(Ui *ui)
{
    char *text = SDL_GetClipboardText();
    size_t length = 0;
    for (const char *at = text; *at; at++) {
        if (at[0] != '\r' || at[1] != '\n') {
            text[length++] = (char)(*at == '\r' ? '\n' : *at);
        }
    }
    text[length] = '\0';

    char line[TEXT_FIELD_SIZE];
    if (!escape(text, line)) {
        refuse_text(ui);
    } else if (length > 0) {
        insert(ui, line);
    }
    SDL_free(text);
}

void ui_type(Ui *ui, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        insert(ui, event->text.text);
        return;
    }
    SDL_Keycode key = shortcut_key(event->key.keysym);
    bool has_control = shortcut_has_control(event->key.keysym);
    if ((has_control && key == SDLK_v) ||
        (key == SDLK_INSERT && (event->key.keysym.mod & KMOD_SHIFT))) {
        paste(ui);
    } else if (has_control && key == SDLK_c) {
        host_copy_text(unescape(ui->field.text, ui->entered));
    } else if (has_control && key == SDLK_a) {
        ui->is_fresh = true;
    } else if (ui->is_fresh && (key == SDLK_BACKSPACE || key == SDLK_DELETE)) {
        insert(ui, "");
    } else if (text_field_handle(&ui->field, event)) {
        ui->is_fresh = false;
    }
}

bool ui_scrollbar(Ui *ui, Rect area, int *first, int shown, int total)
{
    if (total <= shown) {
        return false;
    }
    bool is_upright = area.h > area.w;
    int track = is_upright ? area.h : area.w;
    int length = int_min(int_max(track * shown / total, SHORTEST_THUMB), track - 1);
    if (ui_hit(ui, area, NULL)) {
        ui->held = area;
    }
    bool is_held = ui_is_held(ui, area);
    if (is_held) {
        int along = (is_upright ? ui->y - area.y : ui->x - area.x) - length / 2;
        *first = int_clamp(along * (total - shown) / (track - length), 0, total - shown);
    }
    if (ui->canvas) {
        int start = (track - length) * int_clamp(*first, 0, total - shown) / (total - shown);
        Rect thumb = is_upright ? (Rect){area.x, area.y + start, area.w, length}
                                : (Rect){area.x + start, area.y, length, area.h};
        draw_rect(ui->canvas, area, color_faded(COLOR_INK, 0.7F));
        draw_rect(ui->canvas, rect_grown(thumb, -1),
                  is_held || ui_is_hot(ui, area) ? COLOR_GOLD : COLOR_PINE);
    }
    return is_held;
}

int ui_list(Ui *ui, Rect *room, int row_height, int total, int *first)
{
    int shown = int_clamp(room->h / row_height, 0, total);
    if (ui_is_hot(ui, *room)) {
        *first -= ui->wheel * WHEEL_ROWS;
        ui->wheel = 0;
    }
    *first = int_clamp(*first, 0, total - shown);
    if (shown < total) {
        ui_scrollbar(ui, ui_cut_right(room, UI_SCROLLBAR), first, shown, total);
    }
    return shown;
}

void ui_step_list(MenuAction action, int *cursor, int *first, int shown, int total)
{
    int step = (action == MENU_DOWN) - (action == MENU_UP);
    *cursor = int_clamp(*cursor + step, 0, int_max(total - 1, 0));
    if (step != 0) {
        *first = int_clamp(*first, *cursor - shown + 1, *cursor);
    }
}

#include "squall/ui/menu.h"

#include <assert.h>

#include "squall/base/language.h"
#include "squall/platform/display.h"

// In px.
enum {
    GAP = 2,
    INSET = 9,
    CONTROL_WIDTH = 96, // of a slider, or a choice with its arrows
    READOUT_WIDTH = 32, // beside a slider
    CHECKBOX_SIDE = 12,
    SCROLLBAR_WIDTH = 4,
    BOARD_PADDING = 12,
    HEADING_HEIGHT = 32,
    FOOTER_HEIGHT = 19,
};

enum {
    MOST_IN_A_ROW = 12
};

static const char *label_of(const MenuItem *item)
{
    return item->is_verbatim ? item->label : tr(item->label);
}

static int pitch_of(const Menu *menu)
{
    return menu->pitch > 0 ? menu->pitch : MENU_PITCH;
}

static int shown_count(const Menu *menu)
{
    int room = int_max(menu->area.h / pitch_of(menu), 1);
    return menu->is_row ? menu->count : int_min(menu->count, room);
}

// The first item in sight, moved as little as will show the cursor.
static int first_shown(const Menu *menu)
{
    int shown = shown_count(menu);
    int first = int_min(int_max(menu->first, menu->cursor - shown + 1), menu->cursor);
    return int_clamp(first, 0, menu->count - shown);
}

static Rect place_in_row(const MenuKit *kit, const Menu *menu, int index)
{
    const char *labels[MOST_IN_A_ROW];
    assert(menu->count <= MOST_IN_A_ROW);
    for (int i = 0; i < menu->count; i++) {
        labels[i] = label_of(&menu->items[i]);
    }
    Rect row = menu->area;
    row.w += GAP;
    Rect place = widget_row_place(kit->art, row, labels, menu->count, index);
    place.w -= GAP;
    return place;
}

static Rect item_area(const MenuKit *kit, const Menu *menu, int index)
{
    if (menu->is_row) {
        return place_in_row(kit, menu, index);
    }
    Rect area = menu->area;
    int width = shown_count(menu) < menu->count ? area.w - SCROLLBAR_WIDTH - GAP : area.w;
    int top = area.y + (index - first_shown(menu)) * pitch_of(menu);
    return (Rect){area.x, top, width, pitch_of(menu) - GAP};
}

Rect menu_item_area(const MenuKit *kit, const Menu *menu, int index)
{
    int place = index - first_shown(menu);
    return place >= 0 && place < shown_count(menu) ? item_area(kit, menu, index) : (Rect){0};
}

static Rect control_area(const MenuKit *kit, const MenuItem *item, Rect area)
{
    int width = int_max(CONTROL_WIDTH, font_width(kit->art->text, item->value) + 2 * INSET);
    return (Rect){area.x + area.w - INSET - width, area.y, width, area.h};
}

static int item_at(const MenuKit *kit, const Menu *menu, Point point)
{
    int first = first_shown(menu);
    for (int i = first; i < first + shown_count(menu); i++) {
        if (rect_contains(rect_grown(item_area(kit, menu, i), GAP / 2), (int)point.x,
                          (int)point.y)) {
            return i;
        }
    }
    return NO_ITEM;
}

bool menu_is_pointed_at(const MenuKit *kit, const Menu *menu, const ScreenEvent *event)
{
    return (event_moves_pointer(event) || event_clicks(event, SDL_BUTTON_LEFT)) &&
           item_at(kit, menu, event->pointer) != NO_ITEM;
}

static void move_cursor(const MenuKit *kit, Menu *menu, int index)
{
    if (index != menu->cursor) {
        menu->cursor = index;
        sounds_play_cue(kit->sounds, CUE_MENU_MOVE);
    }
    menu->first = first_shown(menu);
}

static MenuChoice choose(const MenuKit *kit, const Menu *menu, int step)
{
    const MenuItem *item = &menu->items[menu->cursor];
    if (item->is_disabled) {
        sounds_play_cue(kit->sounds, CUE_MENU_DENY);
        return (MenuChoice){.item = NO_ITEM};
    }
    sounds_play_cue(kit->sounds, item->kind == ITEM_BUTTON ? CUE_MENU_ACCEPT : CUE_MENU_MOVE);
    return (MenuChoice){.item = menu->cursor, .step = step};
}

// How far across the cursor's control a point is: from 0 to 1 if it is over it.
static float across_control(const MenuKit *kit, const Menu *menu, Point point)
{
    Rect control =
        control_area(kit, &menu->items[menu->cursor], item_area(kit, menu, menu->cursor));
    return (point.x - (float)control.x) / (float)control.w;
}

static MenuChoice drag(const MenuKit *kit, const Menu *menu, Point pointer)
{
    return (MenuChoice){.item = menu->cursor,
                        .fraction = float_clamp(across_control(kit, menu, pointer), 0, 1)};
}

static MenuChoice click(const MenuKit *kit, Menu *menu, Point pointer)
{
    const MenuItem *item = &menu->items[menu->cursor];
    float across = across_control(kit, menu, pointer);
    if (item->kind == ITEM_SLIDER && !item->is_disabled) {
        menu->is_dragging = across >= -(float)INSET / CONTROL_WIDTH;
        return menu->is_dragging ? drag(kit, menu, pointer) : (MenuChoice){.item = NO_ITEM};
    }
    return choose(kit, menu, item->kind == ITEM_CHOICE && across >= 0 && across < 0.5F ? -1 : 1);
}

static MenuChoice handle_mouse(const MenuKit *kit, Menu *menu, const ScreenEvent *event)
{
    if (event->sdl->type == SDL_MOUSEWHEEL) {
        move_cursor(kit, menu, int_clamp(menu->cursor - event->sdl->wheel.y, 0, menu->count - 1));
    } else if (menu->is_dragging && event_moves_pointer(event)) {
        return drag(kit, menu, event->pointer);
    } else if (menu_is_pointed_at(kit, menu, event)) {
        move_cursor(kit, menu, item_at(kit, menu, event->pointer));
        if (event_clicks(event, SDL_BUTTON_LEFT)) {
            return click(kit, menu, event->pointer);
        }
    }
    return (MenuChoice){.item = NO_ITEM};
}

MenuChoice menu_handle(const MenuKit *kit, Menu *menu, const ScreenEvent *event)
{
    MenuAction action = event->gesture.menu;
    if (action == MENU_BACK || event_clicks(event, SDL_BUTTON_RIGHT)) {
        sounds_play_cue(kit->sounds, CUE_MENU_BACK);
        return (MenuChoice){.item = NO_ITEM, .goes_back = true};
    }
    if (menu->count == 0) {
        return (MenuChoice){.item = NO_ITEM};
    }
    if (menu->is_dragging && !event->holds_click) {
        menu->is_dragging = false;
        sounds_play_cue(kit->sounds, CUE_MENU_MOVE);
    }

    int across = (action == MENU_RIGHT) - (action == MENU_LEFT);
    int along = (action == MENU_DOWN) - (action == MENU_UP) + (menu->is_row ? across : 0);
    ItemKind kind = menu->items[menu->cursor].kind;
    if (along != 0) {
        menu->is_dragging = false;
        move_cursor(kit, menu, (menu->cursor + along + menu->count) % menu->count);
    } else if (across != 0 && kind != ITEM_BUTTON) {
        return choose(kit, menu, across);
    } else if (action == MENU_ACCEPT || action == MENU_START) {
        return choose(kit, menu, 1);
    }
    return handle_mouse(kit, menu, event);
}

static void draw_control(const MenuKit *kit, Canvas *canvas, const MenuItem *item, Rect area,
                         WidgetState state)
{
    const Art *art = kit->art;
    Rect control = control_area(kit, item, area);
    int right = control.x + control.w;
    int y = area.y + (area.h - font_line_height(art->text)) / 2;
    TextStyle style = {item->is_disabled ? COLOR_STEEL : COLOR_WHITE, ALIGN_RIGHT, .shadow = true};
    switch (item->kind) {
    case ITEM_TOGGLE: {
        Rect box = {right - CHECKBOX_SIDE, area.y + (area.h - CHECKBOX_SIDE) / 2, CHECKBOX_SIDE,
                    CHECKBOX_SIDE};
        widget_checkbox(canvas, art, box, item->fraction > 0, state);
        font_draw(canvas, art->text, item->fraction > 0 ? tr("On") : tr("Off"), box.x - INSET / 2,
                  y, style);
        break;
    }
    case ITEM_SLIDER:
        widget_slider(canvas, control, item->fraction, state);
        font_draw(canvas, art->text, item->value, control.x - INSET / 2, y, style);
        break;
    case ITEM_CHOICE:
        font_draw(canvas, art->text, "→", right, y, style);
        widget_label(canvas, art, "←", control.x, y, style.color);
        style.align = ALIGN_CENTRE;
        font_draw(canvas, art->text, item->value, control.x + control.w / 2, y, style);
        break;
    case ITEM_BUTTON:
        widget_prompt(canvas, art, item->value, kit->buttons, right, y, style);
        break;
    }
}

static void draw_item(const MenuKit *kit, const Menu *menu, Canvas *canvas, int index)
{
    const Art *art = kit->art;
    const MenuItem *item = &menu->items[index];
    Rect area = item_area(kit, menu, index);
    bool is_hot = index == menu->cursor && !menu->is_idle;
    WidgetState state = item->is_disabled ? WIDGET_DISABLED : is_hot ? WIDGET_HOT : WIDGET_NORMAL;
    const char *label = label_of(item);

    if (item->kind == ITEM_BUTTON && !item->value[0]) {
        widget_button(canvas, art, area, label, state);
    } else {
        widget_button(canvas, art, area, "", state);
        Color color = item->is_disabled ? COLOR_STEEL : is_hot ? COLOR_FLAME : COLOR_WHITE;
        TextStyle style = {color, .shadow = true,
                           .limit = area.w - 2 * INSET - CONTROL_WIDTH / 2 - READOUT_WIDTH};
        font_draw(canvas, art->text, label, area.x + INSET,
                  area.y + (area.h - font_line_height(art->text)) / 2, style);
        draw_control(kit, canvas, item, area, state);
    }
    // The cursor is a shape as well as a colour.
    if (is_hot) {
        draw_frame(canvas, quad_from_rect(rect_grown(area, 1)), COLOR_FLAME);
    }
}

void menu_draw(const MenuKit *kit, const Menu *menu, Canvas *canvas)
{
    int first = first_shown(menu);
    int shown = shown_count(menu);
    for (int i = first; i < first + shown; i++) {
        draw_item(kit, menu, canvas, i);
    }
    Rect bar = {menu->area.x + menu->area.w - SCROLLBAR_WIDTH, menu->area.y, SCROLLBAR_WIDTH,
                shown * pitch_of(menu) - GAP};
    widget_scrollbar(canvas, bar, first, shown, menu->count);
}

const char *menu_help(const Menu *menu)
{
    return menu->is_idle ? NULL : tr(menu->items[menu->cursor].help);
}

void menu_draw_shade(Canvas *canvas)
{
    draw_clear(canvas, color_faded(COLOR_INK, 0.55F));
}

Rect menu_draw_board(const MenuKit *kit, Canvas *canvas, const char *heading, int width, int height)
{
    const Art *art = kit->art;
    Rect bounds = canvas_bounds(canvas);
    Rect inside = {(bounds.w - width) / 2, (bounds.h - FOOTER_HEIGHT - height + HEADING_HEIGHT) / 2,
                   width, height};
    Rect board = rect_grown(inside, BOARD_PADDING);
    board.y -= BOARD_PADDING;
    board.h += BOARD_PADDING - GAP;
    draw_rect(canvas, rect_moved(board, 3, 4), color_faded(COLOR_INK, 0.4F));
    widget_panel(canvas, art, PANEL_WOOD, board);

    int text_width = int_min(font_width(art->title, heading), VIEW_WIDTH * 3 / 4);
    Rect plaque = {(bounds.w - text_width) / 2 - BOARD_PADDING, board.y - HEADING_HEIGHT / 2,
                   text_width + 2 * BOARD_PADDING, HEADING_HEIGHT};
    widget_panel(canvas, art, PANEL_BUTTON_HOT, plaque);
    font_draw(canvas, art->title, heading, bounds.w / 2,
              plaque.y + (plaque.h - font_line_height(art->title)) / 2,
              (TextStyle){.align = ALIGN_CENTRE, .limit = text_width});
    return inside;
}

void menu_draw_footer(const MenuKit *kit, Canvas *canvas, const char *help, const char *prompts)
{
    const Art *art = kit->art;
    Rect bounds = canvas_bounds(canvas);
    TextStyle keys = {.color = COLOR_MIST, .align = ALIGN_RIGHT};
    int room = bounds.w - widget_prompt(NULL, art, prompts, kit->buttons, 0, 0, keys).w - 3 * INSET;
    help = help ? help : "";
    int help_height = font_measure(art->text, help, room).h;
    int height = int_max(FOOTER_HEIGHT, help_height);
    Rect strip = {0, bounds.h - height, bounds.w, height};
    draw_rect(canvas, strip, color_faded(COLOR_INK, 0.85F));
    widget_prompt(canvas, art, prompts, kit->buttons, bounds.w - INSET,
                  strip.y + (height - font_line_height(art->text)) / 2, keys);
    font_draw(canvas, art->text, help, INSET, strip.y + (height - help_height) / 2,
              (TextStyle){.color = COLOR_PEARL, .wrap = room});
}

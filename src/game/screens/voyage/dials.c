#include "dials.h"

enum {
    ARROW_HEIGHT = 8 // px
};

static int place_value(int dial)
{
    int value = 1;
    for (int i = dial + 1; i < VOYAGE_DIGITS; i++) {
        value *= 10;
    }
    return value;
}

static Rect dial_area(const Dials *dials, int dial)
{
    return (Rect){dials->area.x + dial * DIAL_WIDTH, dials->area.y, DIAL_WIDTH, DIALS_HEIGHT};
}

static void turn(Dials *dials, int dial, int step)
{
    int digit = dials->number / place_value(dial) % 10;
    dials->number += ((digit + step + 10) % 10 - digit) * place_value(dial);
}

static void begin_turning(Dials *dials, int dial)
{
    dials->before = dials->is_turning ? dials->before : dials->number;
    dials->is_turning = true;
    dials->dial = dial;
}

// Digits come in from the right, as on a calculator.
static bool take_digit(Dials *dials, const ScreenEvent *event)
{
    for (int i = 0; i < 10; i++) {
        if (event_presses(event, (SDL_Scancode)(SDL_SCANCODE_1 + i)) ||
            event_presses(event, (SDL_Scancode)(SDL_SCANCODE_KP_1 + i))) {
            int kept = dials->is_turning ? dials->number % place_value(0) : 0;
            begin_turning(dials, VOYAGE_DIGITS - 1);
            dials->number = kept * 10 + (i + 1) % 10;
            return true;
        }
    }
    return false;
}

// A click on a dial's upper half turns it up, and on its lower half down.
static bool take_mouse(Dials *dials, const ScreenEvent *event)
{
    bool clicks = event_clicks(event, SDL_BUTTON_LEFT);
    int wheel = event->sdl->type == SDL_MOUSEWHEEL ? int_clamp(event->sdl->wheel.y, -1, 1) : 0;
    for (int dial = 0; (clicks || wheel) && dial < VOYAGE_DIGITS; dial++) {
        Rect area = dial_area(dials, dial);
        if (point_is_in(event->pointer, area)) {
            int half = (int)event->pointer.y < area.y + area.h / 2 ? 1 : -1;
            turn(dials, dial, clicks ? half : wheel);
            dials->is_turning = false;
            return true;
        }
    }
    return false;
}

static bool take_direction(Dials *dials, const ScreenEvent *event, bool has_focus)
{
    MenuAction action = event->gesture.menu;
    int across = (action == MENU_RIGHT) - (action == MENU_LEFT);
    int up = (action == MENU_UP) - (action == MENU_DOWN);
    if (!dials->is_turning) {
        if (has_focus && (across != 0 || action == MENU_ACCEPT || action == MENU_START)) {
            begin_turning(dials, across > 0 ? 0 : VOYAGE_DIGITS - 1);
        }
        return dials->is_turning;
    }
    if (event_presses(event, SDL_SCANCODE_BACKSPACE)) {
        dials->number /= 10;
        return true;
    }
    dials->dial = (dials->dial + across + VOYAGE_DIGITS) % VOYAGE_DIGITS;
    turn(dials, dials->dial, up);
    return across != 0 || up != 0;
}

bool dials_handle(Dials *dials, Sounds *sounds, const ScreenEvent *event, bool has_focus)
{
    if (take_mouse(dials, event) || take_digit(dials, event) ||
        take_direction(dials, event, has_focus)) {
        sounds_play_cue(sounds, CUE_MENU_MOVE);
        return true;
    }
    if (!dials->is_turning) {
        return false;
    }
    MenuAction action = event->gesture.menu;
    if (action != MENU_NONE || event_clicks(event, SDL_BUTTON_LEFT)) {
        dials->number = action == MENU_BACK ? dials->before : dials->number;
        dials->is_turning = false;
        sounds_play_cue(sounds, action == MENU_BACK ? CUE_MENU_BACK : CUE_MENU_ACCEPT);
    }
    return true;
}

void dials_draw(const Dials *dials, Canvas *canvas, const Art *art, bool has_focus)
{
    for (int dial = 0; dial < VOYAGE_DIGITS; dial++) {
        Rect area = dial_area(dials, dial);
        Rect face = rect_padded(area, -1, -ARROW_HEIGHT);
        bool is_turned = dials->is_turning && dials->dial == dial;
        bool is_hot = is_turned || (has_focus && !dials->is_turning);
        const char digit[] = {(char)('0' + dials->number / place_value(dial) % 10), '\0'};
        int middle = area.x + area.w / 2;
        widget_panel(canvas, art, is_hot ? PANEL_BUTTON_HOT : PANEL_SLATE, face);
        font_draw(canvas, art->title, digit, middle,
                  face.y + (face.h - font_line_height(art->title)) / 2,
                  (TextStyle){.align = ALIGN_CENTRE});

        Color color = is_turned ? COLOR_CRIMSON : COLOR_PINE;
        for (int half = 1; half <= ARROW_HEIGHT / 2; half++) {
            draw_rect(canvas, (Rect){middle - half, area.y + 1 + half, 2 * half, 1}, color);
            draw_rect(canvas, (Rect){middle - half, area.y + area.h - 2 - half, 2 * half, 1},
                      color);
        }
    }
}

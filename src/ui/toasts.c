#include "squall/ui/toasts.h"

#include <string.h>

#include "squall/base/text.h"
#include "squall/base/utf8.h"
#include "squall/view/widgets.h"

// In pixels.
enum {
    TEXT_WIDTH = 440,
    PADDING = 7,
    GAP = 3,
    BOTTOM_MARGIN = 46,
    ICON_WIDTH = 18,
};

static const Nanoseconds note_time = MILLISECONDS(1500);
static const Nanoseconds error_time = SECONDS(4);
static const Nanoseconds time_a_letter = MILLISECONDS(35);
static const Nanoseconds fade_time = MILLISECONDS(200);

static void remove_toast(Toasts *toasts, int index)
{
    toasts->count--;
    memmove(&toasts->items[index], &toasts->items[index + 1],
            (size_t)(toasts->count - index) * sizeof(Toast));
}

void toasts_add(Toasts *toasts, const char *text, bool is_error, Nanoseconds now)
{
    for (int i = toasts->count - 1; i >= 0; i--) {
        if (strcmp(toasts->items[i].text, text) == 0) {
            remove_toast(toasts, i);
        }
    }
    if (toasts->count == MAX_TOASTS) {
        remove_toast(toasts, 0);
    }
    toasts->has_new = true;
    Toast *toast = &toasts->items[toasts->count++];
    text_copy(toast->text, sizeof toast->text, text);
    toast->is_error = is_error;
    toast->ends =
        now + (is_error ? error_time : note_time) + time_a_letter * utf8_count(toast->text);
}

void toasts_clear_errors(Toasts *toasts)
{
    for (int i = toasts->count - 1; i >= 0; i--) {
        if (toasts->items[i].is_error) {
            remove_toast(toasts, i);
        }
    }
}

bool toasts_update(Toasts *toasts, Nanoseconds now)
{
    bool changing = toasts->has_new;
    toasts->has_new = false;
    for (int i = toasts->count - 1; i >= 0; i--) {
        changing = changing || toasts->items[i].ends - now < fade_time;
        if (toasts->items[i].ends <= now) {
            remove_toast(toasts, i);
        }
    }
    return changing;
}

// Returns its top. One that newer toasts have left no room for is not drawn.
static int draw_toast(const Toast *toast, Canvas *canvas, const Art *art, int bottom, float opacity)
{
    int indent = toast->is_error ? ICON_WIDTH : 0;
    Rect text = font_measure(art->text, toast->text, TEXT_WIDTH);
    Rect panel = {.w = indent + text.w + 2 * PADDING, .h = text.h + 2 * PADDING};
    panel.x = (canvas_bounds(canvas).w - panel.w) / 2;
    panel.y = bottom - panel.h;
    if (panel.y < 0) {
        return panel.y;
    }

    draw_rect(canvas, panel, color_faded(COLOR_INK, opacity * 0.92F));
    draw_frame(canvas, quad_from_rect(rect_grown(panel, -1)),
               color_faded(toast->is_error ? COLOR_RED : COLOR_BRASS, opacity));
    if (toast->is_error) {
        widget_icon_in(canvas, art, "ui/skull", (Rect){panel.x + GAP, panel.y, ICON_WIDTH, panel.h},
                       (Paint){.fade = 1 - opacity});
    }
    font_draw(canvas, art->text, toast->text, panel.x + PADDING + indent, panel.y + PADDING,
              (TextStyle){.color = color_faded(COLOR_WHITE, opacity), .wrap = TEXT_WIDTH});
    return panel.y;
}

void toasts_draw(const Toasts *toasts, Canvas *canvas, const Art *art, Nanoseconds now)
{
    int bottom = canvas_bounds(canvas).h - BOTTOM_MARGIN;
    for (int i = toasts->count - 1; i >= 0; i--) {
        Nanoseconds left = toasts->items[i].ends - now;
        float opacity = left < fade_time ? (float)left / (float)fade_time : 1;
        if (opacity > 0.05F) {
            bottom = draw_toast(&toasts->items[i], canvas, art, bottom, opacity) - GAP;
        }
    }
}

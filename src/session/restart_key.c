#include "squall/session/restart_key.h"

#include "squall/base/language.h"

// In ticks.
enum {
    SHOWN_AFTER = 8, // so that a tap shows nothing
    HOLD_TIME = 50,
};

// In pixels.
enum {
    PADDING = 8,
    BAR_HEIGHT = 6,
};

RestartRequest restart_key_tick(RestartKey *key, Controls *controls)
{
    bool is_pressed = controls_take_press(controls, ACTION_RESTART);
    bool goes_on = key->held_ticks > 0 && controls_holds(controls, ACTION_RESTART);
    if (is_pressed) {
        key->held_ticks = 1;
        return RESTART_CHECKPOINT;
    }
    key->held_ticks = goes_on ? key->held_ticks + 1 : 0;
    if (key->held_ticks < HOLD_TIME) {
        return RESTART_NOTHING;
    }
    key->held_ticks = 0;
    return RESTART_LEVEL;
}

void restart_key_draw(const RestartKey *key, Canvas *canvas, const Art *art, ButtonNames buttons)
{
    if (key->held_ticks <= SHOWN_AFTER) {
        return;
    }
    const char *text = tr("Keep holding {restart} to start over");
    Rect bounds = canvas_bounds(canvas);
    Rect words = widget_prompt(NULL, art, text, buttons, 0, 0, (TextStyle){0});
    Rect inside = {(bounds.w - words.w) / 2, bounds.h / 4, words.w,
                   words.h + PADDING / 2 + BAR_HEIGHT};
    widget_panel(canvas, art, PANEL_SLATE, rect_grown(inside, PADDING));
    widget_prompt(canvas, art, text, buttons, inside.x, inside.y,
                  (TextStyle){.color = COLOR_WHITE});
    widget_progress(canvas,
                    (Rect){inside.x, inside.y + inside.h - BAR_HEIGHT, inside.w, BAR_HEIGHT},
                    (float)(key->held_ticks - SHOWN_AFTER) / (HOLD_TIME - SHOWN_AFTER), COLOR_GOLD);
}

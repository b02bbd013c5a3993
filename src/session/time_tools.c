#include "squall/session/time_tools.h"

#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/platform/clock.h"

// In pixels.
enum {
    PADDING = 4,
    LINE_HEIGHT = 14,
};

enum {
    REWIND_DELAY = 10 // ticks for which its key is held before it repeats
};

static const Binding rewind_key = {BINDING_KEY, SDL_SCANCODE_F6};

void time_tools_shift_speed(TimeTools *tools, int direction)
{
    static const int speeds[] = {10, 25, 50, NORMAL_SPEED, 200, 400, 800};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        int speed = speeds[direction > 0 ? i : COUNT_OF(speeds) - 1 - i];
        if ((speed - tools->speed) * direction > 0) {
            tools->speed = speed;
            return;
        }
    }
}

bool time_tools_are_in_use(const TimeTools *tools)
{
    return tools->is_paused || tools->speed != NORMAL_SPEED;
}

TimeKey time_tools_handle_event(TimeTools *tools, const ScreenEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    if (event_presses(event, SDL_SCANCODE_F6)) {
        return TIME_KEY_STEP_BACK; // a tap may be over before the next tick
    }
    if (sdl->type == SDL_KEYDOWN && sdl->key.keysym.scancode == SDL_SCANCODE_F8) {
        return TIME_KEY_STEP_FORWARD;
    }
    if (event_presses(event, SDL_SCANCODE_F7)) {
        tools->is_paused = !tools->is_paused;
    } else if (event_presses(event, SDL_SCANCODE_F9)) {
        time_tools_shift_speed(tools, -1);
    } else if (event_presses(event, SDL_SCANCODE_F10)) {
        time_tools_shift_speed(tools, 1);
    } else {
        return TIME_KEY_NONE;
    }
    return TIME_KEY_HANDLED;
}

int time_tools_tick(TimeTools *tools, const Controls *controls)
{
    bool is_held = controls && controls_is_held(controls, rewind_key);
    tools->rewind_held = is_held ? tools->rewind_held + 1 : 0;
    return tools->rewind_held > REWIND_DELAY ? REWIND_PACE : 0;
}

void time_tools_draw(const TimeTools *tools, Canvas *canvas, const Art *art, int tick, bool is_held)
{
    const char *keys = tr("{F6} Rewind  {F7} Pause  {F8} Step  {F9} {F10} Speed");
    Rect text = widget_prompt(NULL, art, keys, (ButtonNames){0}, 0, 0, (TextStyle){0});
    Rect panel = {.w = text.w + 2 * PADDING, .h = 2 * LINE_HEIGHT + 2 * PADDING};
    panel.y = canvas_bounds(canvas).h - panel.h;
    draw_rect(canvas, panel, color_faded(COLOR_INK, 0.85F));

    char speed[NUMBER_TEXT_SIZE];
    const char *motion = tools->is_paused || is_held ? tr("Paused") : tr("Running");
    Phrase state =
        phrase_format(tr("%s • ×%s • tick %d"), tools->rewind_held > 0 ? tr("Rewinding") : motion,
                      text_from_number(speed, (double)tools->speed / NORMAL_SPEED), tick);
    widget_label(canvas, art, state.text, PADDING, panel.y + PADDING, COLOR_GOLD);
    widget_prompt(canvas, art, keys, (ButtonNames){0}, PADDING, panel.y + PADDING + LINE_HEIGHT,
                  (TextStyle){.color = COLOR_PEARL});
}

// Holds the level below it still.
#include "squall/app/session.h"

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    (void)state;
    MenuAction action = event->gesture.menu;
    Session *session = app_session(app);
    if (action == MENU_ACCEPT || action == MENU_BACK || action == MENU_START) {
        app_pop(app);
    } else if (event_presses(event, SDL_SCANCODE_R) && session) {
        session_restart(session);
        app_pop(app);
    } else if (event_presses(event, SDL_SCANCODE_Q)) {
        app_switch(app, SCREEN_TITLE, (ScreenArguments){0});
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)state;
    (void)blend;
    Rect bounds = canvas_bounds(canvas);
    TextStyle style = {.align = ALIGN_CENTRE};
    draw_rect(canvas, bounds, color_faded(COLOR_INK, 0.6F));
    font_draw(canvas, app->art.title, "Paused", bounds.w / 2, bounds.h / 3, style);
    widget_prompt(canvas, &app->art, "{Esc} Resume    {R} Restart    {Q} Leave",
                  app->view_options.buttons, bounds.w / 2, bounds.h / 2, style);
}

const Screen pause_screen = {
    .name = "pause",
    .is_overlay = true,
    .is_still = true,
    .event = handle_event,
    .draw = draw,
};

// The first screen.
#include "squall/app/app.h"
#include "squall/app/levels.h"

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    (void)state;
    (void)arguments;
    (void)error;
    sounds_enter_menus(&app->sounds);
    return true;
}

static void handle_event(App *app, void *state, const ScreenEvent *event)
{
    (void)state;
    if (event->gesture.menu == MENU_ACCEPT || event->gesture.menu == MENU_START) {
        LevelList levels = level_list_all(&app->paths);
        if (levels.count > 0) {
            app_switch(app, SCREEN_PLAY, (ScreenArguments){.path = levels.items[0].path});
        }
        level_list_free(&levels);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)state;
    (void)blend;
    Rect bounds = canvas_bounds(canvas);
    TextStyle style = {.align = ALIGN_CENTRE};
    vista_draw(app, canvas);
    font_draw(canvas, app->art.title, "Squall", bounds.w / 2, bounds.h / 3, style);
    widget_prompt(canvas, &app->art, "{Enter} Play", app->view_options.buttons, bounds.w / 2,
                  bounds.h / 2, style);
}

const Screen title_screen = {
    .name = "title",
    .is_still = true,
    .enter = enter,
    .event = handle_event,
    .draw = draw,
};

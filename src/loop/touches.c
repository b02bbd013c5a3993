#include "touches.h"

#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"

static int32_t offered(const App *app)
{
    const OpenScreen *top = app_top_screen(app);
    const Session *session = app_top_session(app);
    if (app->messages.is_log_open || top->id == SCREEN_TITLE || top->id == SCREEN_EDITOR) {
        return 0;
    }
    if (!session || !top->screen->hides_pointer) {
        return 1 << TOUCH_BACK;
    }
    const Level *level = session->level;
    int32_t lacking = (grapnel_is_allowed(level) ? 0 : BUTTON_HOOK) |
                      (bottle_is_allowed(level) ? 0 : BUTTON_THROW);
    return 1 << TOUCH_BACK | (((1 << ACTION_COUNT) - 1) & ~lacking);
}

void touches_lay_out(App *app)
{
    touch_lay_out(&app->controls.touch, canvas_bounds(display_canvas(app->display)), offered(app));
}

bool touches_claim(App *app, const SDL_Event *event)
{
    bool moves = event->type == SDL_MOUSEMOTION;
    if (!moves && event->type != SDL_MOUSEBUTTONDOWN) {
        return false;
    }
    Point pointer = display_to_view(app->display, moves ? event->motion.x : event->button.x,
                                    moves ? event->motion.y : event->button.y);
    return touch_claims_mouse(&app->controls.touch, event, pointer);
}

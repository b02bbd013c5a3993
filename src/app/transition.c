#include "squall/app/transition.h"

#include <math.h>

#include "squall/view/widgets.h"

static const Nanoseconds phase_time = MILLISECONDS(220);

// In px.
enum {
    STRIP_HEIGHT = 2,
    SWELL = 9,
    SURF_WIDTH = 34,
};

#define SLANT 0.3F

void transition_begin(Transition *transition, Destination place, Nanoseconds now)
{
    if (transition->phase != TRANSITION_COVERING) {
        *transition = (Transition){TRANSITION_COVERING, now, place};
    }
}

void transition_update(Transition *transition, ScreenStack *stack, Nanoseconds now)
{
    if (transition->phase == TRANSITION_NONE) {
        return;
    }
    bool is_over = now - transition->began >= phase_time;
    if (transition->phase == TRANSITION_COVERED) {
        // Timed from here, so that however long the screen took to open, the wave is seen to go.
        transition->phase = TRANSITION_UNCOVERING;
        transition->began = now;
    } else if (is_over && transition->phase == TRANSITION_COVERING) {
        transition->phase = TRANSITION_COVERED;
        stack_ask(stack, STACK_SWITCH, transition->place.screen,
                  (ScreenArguments){transition->place.path, transition->place.number});
    } else if (is_over) {
        transition->phase = TRANSITION_NONE;
    }
}

void transition_draw(const Transition *transition, Canvas *canvas, Nanoseconds now)
{
    if (transition->phase == TRANSITION_NONE) {
        return;
    }
    const struct {
        Color color;
        float depth; // px behind the wave's edge
    } bands[] = {{COLOR_FOAM, 0}, {COLOR_LAGOON, 4}, {COLOR_SEA, 14}, {COLOR_ABYSS, SURF_WIDTH}};

    Quad all = quad_from_rect(canvas_bounds(canvas));
    float progress = fminf((float)(now - transition->began) / (float)phase_time, 1);
    float margin = SURF_WIDTH + SWELL;
    float front = progress * (all.w + all.h * SLANT + 2 * margin) - margin;
    for (int i = 0; i < COUNT_OF(bands); i++) {
        Batch batch;
        batch_begin(&batch, canvas, bands[i].color, BLEND_OVER);
        for (int row = 0; row < (int)all.h; row += STRIP_HEIGHT) {
            float y = (float)row;
            float edge = roundf(front - y * SLANT + SWELL * sinf(y / 13 + progress * 5 + (float)i));
            float from = transition->phase == TRANSITION_UNCOVERING ? edge + bands[i].depth : 0;
            float to = transition->phase == TRANSITION_UNCOVERING ? all.w : edge - bands[i].depth;
            batch_quad(&batch, (Quad){from, y, fmaxf(to - from, 0), STRIP_HEIGHT});
        }
        batch_end(&batch);
    }
}

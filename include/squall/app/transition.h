// A wave that washes over one screen and draws back from the next.
#pragma once

#include "squall/app/stack.h"

typedef enum {
    TRANSITION_NONE,
    TRANSITION_COVERING, // events wait for the next screen
    TRANSITION_COVERED,
    TRANSITION_UNCOVERING,
} TransitionPhase;

// A zeroed Transition is at rest.
typedef struct {
    TransitionPhase phase;
    Nanoseconds began; // this phase
    ScreenId screen;
    int number;
    char path[FILE_PATH_SIZE];
} Transition;

// Like app_switch, but a moment later, under the wave.
void app_travel(App *app, ScreenId screen, ScreenArguments arguments);

// For the main loop, before it changes screens and after it draws them.
void transition_update(App *app);
void transition_draw(const App *app, Canvas *canvas);

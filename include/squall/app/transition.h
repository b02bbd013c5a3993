// A wave that washes over one screen and draws back from the next.
#pragma once

#include "squall/app/stack.h"
#include "squall/platform/clock.h"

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
    Destination place;
} Transition;

// Starts toward a screen, unless it is already on its way to one.
void transition_begin(Transition *transition, Destination place, Nanoseconds now);

// Call it once a frame. It asks the stack for the new screen when the old one is covered.
void transition_update(Transition *transition, ScreenStack *stack, Nanoseconds now);

void transition_draw(const Transition *transition, Canvas *canvas, Nanoseconds now);

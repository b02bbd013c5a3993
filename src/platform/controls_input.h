// What controls.c, which takes the events, asks of controls_input.c, which gives each tick its
// Input.
#pragma once

#include "squall/platform/controls.h"

enum {
    AXIS_PUSHED = 11000 // of 32767
};

// Its index among those that are held, or -1.
int controls_find_held(const Controls *controls, Binding binding, SDL_JoystickID pad);

// Keeps a press until a tick takes it. Returns the buttons that it holds, for anyone.
int32_t controls_latch(Controls *controls, Binding binding, SDL_JoystickID pad);

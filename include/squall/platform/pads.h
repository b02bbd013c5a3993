// The pads that are plugged in. SDL presents each as an Xbox pad by way of a mapping, which says
// which of the device's numbered buttons, hats and axes is which control.
#pragma once

#include <SDL.h>

#include "squall/platform/bindings.h"

enum {
    MAX_PADS = 8
};

// A zeroed Pads has none.
typedef struct {
    SDL_GameController *open[MAX_PADS]; // the one last used comes first
    int count;
} Pads;

void pads_close(Pads *pads);

// Opens the joystick at this place in SDL's list. One that has no mapping is given a guess, and its
// name is returned, which lasts while it is plugged in; otherwise NULL.
const char *pads_add(Pads *pads, int device_index);

// Returns whether it was one of these.
bool pads_remove(Pads *pads, SDL_JoystickID id);

// Call when mappings have been added, so that open pads take them up.
void pads_reopen(Pads *pads);

void pads_note_use(Pads *pads, SDL_JoystickID id);

// The one last used, or else last plugged in; NULL if there is none.
SDL_Joystick *pads_current(const Pads *pads);
PadStyle pads_style(const Pads *pads);

// Of a particular one.
PadStyle pads_style_of(const Pads *pads, SDL_JoystickID id);

// Puts the player's settings into effect, on the window, the sound, the controls and play.
#pragma once

#include "squall/app/app.h"

// All of them, once the window is open.
void preferences_apply(App *app);

// Each takes effect at once, and is kept in the profile.
void preferences_set(App *app, Setting setting, int value);
void preferences_set_language(App *app, const char *code);
void preferences_set_bindings(App *app, Layout layout, const Bindings *bindings);

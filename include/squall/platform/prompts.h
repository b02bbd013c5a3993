// What keys and buttons are called on the screen. Each text lasts until the next call.
#pragma once

#include "squall/platform/controls.h"

// For a sentence, by the keyboard's present layout: "Space", "Left click", "RT", "Cross".
const char *prompt_words(Binding binding, PadStyle style);

// Gives SDL's name for a key in the player's language, if it is a word such as "Space".
const char *prompt_translate_key(const char *name);

// The same, but a pad's four face buttons have the names that the widgets draw as pictures.
const char *prompt_picture(Binding binding, PadStyle style);

// What stands for a name in braces on a seat's device, or for NO_SEAT on the one last used; NULL
// to show the name as it is. It may be an action, as in "jump"; "accept", "back" or "pause"; an
// Xbox pad's button, as in "LB" or "pad_a"; or "=Left", which is the key of that name as against
// whatever goes left.
const char *prompt_for_name(const Controls *controls, int seat, const char *name);

// Plays the search's choices in the real simulation, and the waypoints' scripts that they come to.
#pragma once

#include "choices.h"

// Narrows a world to what could matter to the hero within one short choice.
void play_focus(const SearchSetup *setup, Focus *focus, World *world);

// Returns whether the run is still good. Every input passes through here, a waypoint's too, so this
// is where forbidden moves are taken out.
bool play_tick(const SearchSetup *setup, Position *position, Input input);

// What is pressed when a choice's buttons have been held for `held` ticks. Throw is let go after
// `tap_ticks`.
Input choice_input(const World *world, int32_t buttons, int held, int tap_ticks);

// `key` holds the position's key, before and after. Returns false if the hero died, was seen or
// made a move against the setup, or won too soon. A guess stops short where a task is done.
bool choice_play(const SearchSetup *setup, Position *position, Choice choice, uint64_t *key);

// Turns the seats into the heroes' inputs. The seats say who is playing, and the world is told to
// agree by Join and Leave, so it comes right by itself after a rewind or a reload.
#pragma once

#include "squall/platform/controls.h"
#include "squall/sim/world.h"

// Who is to be aboard a fresh run.
unsigned crew_input_begin(Controls *controls);

// Takes one tick's. Under rules that have no crews, everyone works the one hero. `pointer` is where
// the mouse is in the level, and `is_fresh` says that the heroes are starting afresh.
void crew_input_take(Controls *controls, const World *world, const Level *level, Vec pointer,
                     bool is_fresh, Input inputs[MAX_HEROES]);

// Four players who press anything, and come and go as they please.
#pragma once

#include "squall/base/rng.h"
#include "squall/sim/world.h"

// A sketch with pits, rings, rain, machines and watchers, in which a crew soon drifts apart.
extern const char random_crew_yard[];

// Changes some of the inputs of the last tick into those of the next.
void random_crew_press(Rng *rng, Input inputs[MAX_HEROES]);

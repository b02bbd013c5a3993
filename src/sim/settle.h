// Gives every body of a level a free place to start in. Private to the simulation.
#pragma once

#include "squall/sim/level.h"

// Moves the hero's start and each rider out of the terrain and of solid actors, and up from below
// the map, with a warning. Fails if the terrain has no room for one. The actors must have passed
// their checks, since they are started to see where they stand.
bool settle_bodies(Level *level, Warnings *warnings, Error *error);

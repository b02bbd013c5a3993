// A cannon's line of fire, for drawing.
#pragma once

#include "squall/sim/level.h"

// Writes where a ball from the cannon placed at `index` will be on each tick, from the muzzle to
// the first fixed wall, and returns how many points it wrote.
int cannon_arc(const Level *level, int index, Vec *points, int capacity);

// What the Admiral may do to a lantern.
#pragma once

#include "squall/sim/world.h"

// Puts a lantern out with no sound. Returns whether it was lit.
bool lantern_put_out(World *world, const Level *level, int index);

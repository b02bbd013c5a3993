// Rising water. The step and the view ask through the same code.
#pragma once

#include "squall/sim/world.h"

// The water of the flood placed at `index`. Its height is 0 while there is none.
Box flood_water(const World *world, const Level *level, int index);

// How far the point is under the surface of a flood; 0 if it is in none.
Fixed flood_depth_at(const World *world, const Level *level, Vec point);

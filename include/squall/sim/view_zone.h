// The rectangles that the camera frames. They do nothing in the simulation.
#pragma once

#include "squall/sim/world.h"

IndexList view_zones_in(const Level *level);

// Whether it has its power, or needs none.
bool view_zone_is_on(const World *world, const Level *level, int index);

// How a body moves along a leap or a climb. The survey tries each way with the very code that
// watchers later follow it with.
#pragma once

#include "squall/physics/space.h"
#include "squall/sim/navigation.h"

typedef struct {
    WayType type;
    Vec from, to; // feet
} Crossing;

int crossing_ticks(Crossing crossing);

// Moves the box as near as it can get to where it should be after `elapsed` ticks.
void crossing_advance(Crossing crossing, int elapsed, const Space *space, Box *box);

// Holds all that a box of this size touches on the way.
Box crossing_bounds(Crossing crossing, Box box);

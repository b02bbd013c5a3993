// Lays zones out along a route, in legs that run to and fro above one another.
#pragma once

#include "squall/base/rng.h"
#include "squall/formats/sketch.h"

enum {
    ROUTE_TEXT_SIZE = 320,
};

// Gives a whole level but for its title and par time, and its zones' names.
Sketch *route_lay_out(Rng *rng, const Theme *theme, int difficulty, char names[ROUTE_TEXT_SIZE]);

// A fight with a boss, as his reports tell it: what would weaken him next, where, and when.
#pragma once

#include "roster.h"

typedef struct {
    int boss;       // NO_ACTOR if no fight is on
    int steps_left; // to the end of it; a measure that every opening taken makes smaller
    bool needs_water;
    bool wants_cork_out;
} Fight;

// The fight that is on, of those that work something.
Fight fight_find(const Roster *roster, const World *world);

// A guess at the ticks until the hero takes the boss's present opening.
int fight_estimate(const World *world, const Level *level, int boss);

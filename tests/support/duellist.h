// A player with a person's reactions, who knows a boss's moves but cannot foresee which is next.
// He sees the world 15 ticks late, holds each set of buttons for 8 ticks or more, and carries out
// each plan up to 3 ticks later than he means to.
#pragma once

#include "squall/base/rng.h"
#include "squall/sim/world.h"

enum {
    DUELLIST_LAG = 15,
    DUELLIST_HORIZON = 80, // ticks that a plan covers
};

typedef struct {
    const Level *level;
    int boss;
    Vec well; // where he fills his bottle
    Rng rng;
    World *seen; // as it was DUELLIST_LAG ticks ago
    World *now;  // as he supposes it to be
    World *trial;
    int32_t pressed[DUELLIST_LAG]; // since then, from the oldest
    int pressed_count;
    int32_t plan[DUELLIST_HORIZON]; // from this tick on
} Duellist;

Duellist duellist_create(const World *world, const Level *level, int boss, Vec well, uint64_t seed);
void duellist_destroy(Duellist *duellist);

// His buttons for the next tick, which the caller must play.
int32_t duellist_choose(Duellist *duellist);

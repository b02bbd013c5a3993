// A quick guess at the next few ticks, for a search that tries many inputs and keeps few. Only what
// is in focus moves, so the cost follows one part of the level and not the whole. Play never uses
// it, and whatever a search keeps it plays again by world_step.
#pragma once

#include "squall/sim/world.h"

// Large: keep it off the stack. Its lists point into it.
typedef struct {
    IndexList solids, others, movers; // as the level's, less what is out of focus
    bool is_filed[MAX_PLACED];        // whether an actor is among `movers`
    int room[3][MAX_PLACED];
} Focus;

// Takes in the actors that overlap `area`, bosses and all spawned things. Removes the raindrops
// outside it from the world.
void focus_set(Focus *focus, World *world, const Level *level, Box area);

// Like world_step, with no events. A NULL focus takes in everything.
void world_step_in_focus(World *world, const Level *level, Input input, const Focus *focus);

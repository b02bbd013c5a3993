// Shells that fall from afar, and the blast that they share with other explosives. Private to the
// simulation.
#pragma once

#include "tick.h"

enum {
    BLAST_WIDTH = PIXELS(48),
    BLAST_HEIGHT = PIXELS(48),
};

static inline Box blast_box(Vec ground)
{
    return box_on_feet(ground, BLAST_WIDTH, BLAST_HEIGHT);
}

// Sets one off on the ground. It reaches whatever is in its box and not behind something solid.
void blast_make(Tick *tick, int index, Vec ground);

// Marks the first thing below `from`, and bursts a shell there `warning` ticks later. Over a pit it
// does nothing.
void shell_drop(Tick *tick, Vec from, int warning);

// Where the hero will be across the level after `ticks`, if he goes no faster than a run.
Fixed shell_lead(const World *world, const Hero *hero, int ticks);

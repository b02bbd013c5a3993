// What barrel.c and barrel_motion.c share: a barrel's states, properties and memory.
#pragma once

#include "../barrel.h"

enum {
    IDLE,
    OCCUPIED,
    POURING,
    WRECK,
};

enum {
    CAPACITY,
    START_FILL,
    WEIGHT,
    DRUM,
    FIXED,
    HANGER,
    RETURNS,
};

enum {
    FILL,
    LAST_X,
    LAST_Y,
    NEXT_DRUM, // by the world's clock
    DENTS,
    HUNG_WEIGHT, // what it has added to its hanger's weight
    SCRAPED,     // the distance since its last scrape was heard

    // The actor on which it was last found to stand. This only saves a search, so it lies past the
    // slots that rules 1 hashes.
    FOOTING = ACTOR_MEMORY - 1,
};

// Marks where it is, for barrel_motion to measure from.
void barrel_note_place(Actor *barrel);

// Whether barrel_move would leave it just as it is, as far as can be told without a search.
bool barrel_is_settled(const Tick *tick, const Actor *barrel);

// Finds where gravity and `across` would take it, and then goes there as a solid, with its load.
void barrel_move(Tick *tick, int index, Fixed across);

// Works out what the music should be told, from the world's reports and a tick's events. A mood
// outlasts its cause a little, so that layers do not flicker in and out.
#pragma once

#include "squall/base/tune.h"
#include "squall/sim/world.h"

// A zeroed one is calm.
typedef struct {
    int32_t chase, suspicion, sneak; // ticks for which each will last
    int32_t stealth;                 // ticks for which every hero has been sneaking or hiding
    int32_t spotted_rest;            // ticks until being seen is news again
    int stage, furthest_stage;       // of a boss's fight
} MoodTracker;

// Call once for every tick. Returns a bit for each Sting that is due.
unsigned mood_follow(MoodTracker *tracker, const World *world, const Level *level,
                     const Events *events);

// A chase drives out suspicion, and a chase or a fight drives out sneaking.
Mood mood_now(const MoodTracker *tracker);

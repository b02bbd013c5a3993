// Where it rains. The step and the view ask through the same code.
#pragma once

#include "squall/sim/scene.h"

// A rain actor, as it is now.
typedef struct {
    Box box;      // drops start along its top edge
    Vec velocity; // of each drop, per tick; y is above 0
    int32_t rate; // drops a second, times 256
    bool moves;
} Shower;

// Returns false for any other actor, and for a rain that is dry or switched off.
bool rain_shower(const World *world, const Level *level, int index, Shower *shower);

// Whether drops can reach the point: it is under a shower, and under no roof, one-way or barrel.
bool rain_is_over(const Scene *scene, Vec point);

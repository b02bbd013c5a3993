// Where it rains. The step and the view ask through the same code.
#pragma once

#include "squall/sim/scene.h"

// An actor's rain, as it is now.
struct Shower {
    Box box;      // drops start along its top edge
    Vec velocity; // of each drop, per tick; y is above 0
    int32_t rate; // drops a second, times 256
    bool moves;
    bool is_cloudless; // whatever it falls from is scenery
    bool is_bottled;   // it came out of a bottle, and cannot fill one
};

typedef enum {
    WETTING_NONE,
    WETTING_BOTTLED,
    WETTING_SKY,
} Wetting;

// Returns false for an actor that makes none, and for one that is dry or switched off.
bool rain_shower(const World *world, const Level *level, int index, Shower *shower);

// Whether drops can reach the point: it is under a shower, and under no roof, one-way or barrel.
bool rain_is_over(const Scene *scene, Vec point);
// Whether drops of this shower can reach the point.
bool shower_reaches(const Scene *scene, const Shower *shower, Vec point);

Wetting rain_at(const Scene *scene, Vec point);

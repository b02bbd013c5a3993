// Fog of war. What a hero has a line of sight to is lit, what he has seen stays dim, and the
// rest is dark. Sight soaks a little way into rock, so that walls have faces.
#pragma once

#include "ripples.h"

enum {
    // px. A watcher sees no farther than 224, so whoever can see the hero can be seen.
    FOG_REACH = 272
};

typedef struct Fog Fog;

// Borrows the level.
Fog *fog_create(const Level *level);

// NULL is allowed.
void fog_destroy(Fog *fog);

// Light fades in and out over a few ticks, unless `at_once`.
void fog_tick(Fog *fog, const Scene *scene, const Viewers *viewers, bool at_once);

// The `view` rectangle that a hero is in, where there is no fog; or an empty box.
Box fog_cleared(const Fog *fog);

// Works out the fog of a frame, and adds what it wholly hides to the canvas's cover. The lens must
// have no zoom.
void fog_cover(Fog *fog, const Drawing *drawing, const Clearing *clearings, int clearing_count);

// Draws what that worked out.
void fog_draw(Fog *fog, const Drawing *drawing);

// Cones, lanterns' glows and circles of tracking: all the places in which the hero would be seen.
#pragma once

#include "squall/sim/sight.h"
#include "squall/view/drawing.h"

enum {
    MOST_MERGED = 24 // cones, or circles, that are gathered in a frame; any more are drawn at once
};

typedef struct {
    int index;
    Cone cone;
    bool is_alert;
} ShownCone;

// Start one as `(LitAreas){.drawing = drawing}`, add the actors, and finish it.
typedef struct {
    const Drawing *drawing;
    ShownCone cones[MOST_MERGED];
    int cone_count;
    int trackers[MOST_MERGED];
    int tracker_count;
} LitAreas;

void lit_areas_add(LitAreas *areas, int index, bool is_alert);

// Under rules 2, cones that overlap are drawn as one shape, as are circles, so that a crowd's are
// no brighter than one watcher's.
void lit_areas_finish(LitAreas *areas);

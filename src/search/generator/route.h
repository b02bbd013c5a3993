// Lays a level out: follows an itinerary with a pen, and fits its legs together.
#pragma once

#include "draft.h"
#include "squall/search/generator.h"

typedef struct {
    const Theme *theme;
    const SketchKit *kit;
    int difficulty;
    IslandShape shape; // not SHAPE_ANY
    const char *gale;  // the backdrop that a theft brings, or ""
} RoutePlan;

// Returns a new sketch, and lists its set pieces in order, with commas between them.
Sketch *route_lay_out(Rng *rng, const RoutePlan *plan, char pieces[ROUTE_TEXT_SIZE]);

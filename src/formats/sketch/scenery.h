// The props of one level: those asked for by name, supports under ledges, and automatic dressing.
#pragma once

#include "kit.h"

// A prop as a tile: Tiled draws it up and to the right from its cell.
typedef struct {
    int tile;
    int cell; // an index into the map
    PropPlane plane;
} SceneryTile;

typedef struct {
    const Sketch *sketch;
    const SketchKit *kit;
    SceneryTile *tiles;
    int count, capacity;
    uint8_t *taken; // for each cell, a bit for each plane in which it is spoken for
} SceneryPlan;

// Call scenery_free whether or not it succeeds.
bool scenery_compose(SceneryPlan *scenery, const Sketch *sketch, const SketchKit *kit,
                     Error *error);
void scenery_free(SceneryPlan *scenery);

// Keeps later props off these cells. Bit N of `planes` stands for PropPlane N.
void scenery_reserve(SceneryPlan *scenery, Rect area, unsigned planes);

// The cells that a prop's picture covers when its anchor is at that cell.
Rect prop_area(const PropKind *prop, int column, int row);

// Returns false, adding nothing, if the tile's cell would be outside the map.
bool scenery_place(SceneryPlan *scenery, const PropKind *prop, PropPlane plane, int column,
                   int row);

void scenery_add_supports(SceneryPlan *scenery);
void scenery_add_dressing(SceneryPlan *scenery);

// Turns a map's tiles and shapes into the collision grid.
#pragma once

#include "squall/formats/map_level.h"

// What is solid besides that which is marked.
typedef struct {
    SolidRule rule;
    int layer;      // for SOLID_FULLEST_LAYER
    bool has_floor; // along the bottom edge, for a map that has no ground at all
} TerrainChoice;

// Whether the choice makes all of this layer's tiles solid.
bool map_terrain_takes_layer(const Map *map, TerrainChoice choice, int layer);

// Whether the choice could give any ground that marks alone do not; for SOLID_MARKS, any at all.
bool map_terrain_may_give_ground(const Map *map, TerrainChoice choice);

// The caller adds the file to the error.
bool map_terrain_build(const Map *map, TerrainChoice choice, Grid *grid, Error *error);

// A tileset's tiling rules, as the brush uses them.
#pragma once

#include "squall/formats/autotile.h"

typedef enum {
    SIDE_NORTH,
    SIDE_EAST,
    SIDE_SOUTH,
    SIDE_WEST,
    SIDE_COUNT,
} CellSide;

// The things about a cell that decide its tile.
enum {
    FACT_SHAPE,                          // a Slope
    FACT_ABOVE,                          // the Slope of the cell above
    FACT_DEPTH,                          // cells above that it joins, up to 2
    FACT_OPEN,                           // one for each side: whether it faces the air
    FACT_SHADE = FACT_OPEN + SIDE_COUNT, // one for each corner, clockwise from the top left
    FACT_COUNT = FACT_SHADE + 4,
};

typedef struct {
    int of[FACT_COUNT];
} Facts;

// Whether `neighbour` continues `material`, so that no edge is drawn between them.
bool rules_join(const Autotiler *autotiler, Material material, Material neighbour);

// Whether two different materials share tiles, as turf and sand share the rock beneath.
bool rules_are_kin(const Autotiler *autotiler, Material a, Material b);

// The tile id for a cell at this place in the material's pattern, or -1.
int rules_choose(const Autotiler *autotiler, Material material, const Facts *facts, int column,
                 int row);

// Air for any id that the rules do not cover.
Terrain rules_terrain(const Autotiler *autotiler, uint32_t tile);

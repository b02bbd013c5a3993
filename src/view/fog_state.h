// What fog.c and fog_draw.c share. Brightness is kept at nodes 8 px apart.
#pragma once

#include "fog.h"
#include "squall/view/draw.h"

enum {
    NODE_SPACING = 8, // px
    SOAK_NODES = 7,   // as far as light can spread from what is seen
    PATCH_RADIUS = FOG_REACH / NODE_SPACING + SOAK_NODES,
    PATCH_SIDE = 2 * PATCH_RADIUS + 1,

    BRIGHT = 255,
    REMEMBERED = 112,
    BAND_SHIFT = 5,
    BAND_COUNT = (BRIGHT + 1) >> BAND_SHIFT,
};

typedef enum {
    MATTER_UNASKED,
    MATTER_AIR,
    MATTER_ROCK,
} Matter;

// The nodes around a hero, which are the only ones that can be lit.
typedef struct {
    bool is_lit;     // anywhere
    int column, row; // of the first
    int16_t light[PATCH_SIDE][PATCH_SIDE];
} LightPatch;

struct Fog {
    const Grid *grid;
    int columns, rows;
    uint8_t *matter;              // of each node, row by row
    uint8_t *memory;              // the brightest that each has been, up to REMEMBERED
    LightPatch seen[MAX_HEROES];  // at each hero's last look
    LightPatch shown[MAX_HEROES]; // which eases toward that
    int ticks;
    Box zone; // that is clear, or was last
    int zone_light;
    bool is_in_zone;

    // Room for drawing.
    Rect sampled; // the nodes
    uint8_t *samples;
    int sample_capacity;
    int *changes;
    int change_capacity;
    Batch batches[BAND_COUNT];
};

// Nodes sit in the middles of their squares, so that none lies on the face of a wall.
static inline int node_position(int node)
{
    return node * NODE_SPACING + NODE_SPACING / 2;
}

static inline int node_holding(Fixed position)
{
    return (int)divide_down(position, PIXELS(NODE_SPACING));
}

// Outside the level, the nearest node stands in.
static inline int node_index(const Fog *fog, int column, int row)
{
    return int_clamp(row, 0, fog->rows - 1) * fog->columns + int_clamp(column, 0, fog->columns - 1);
}

// The part of a patch that lies in `nodes`, counted from the patch's own corner.
static inline Rect patch_part(const LightPatch *patch, Rect nodes)
{
    return rect_intersection(rect_moved(nodes, -patch->column, -patch->row),
                             (Rect){0, 0, PATCH_SIDE, PATCH_SIDE});
}

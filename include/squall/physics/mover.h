// Moves boxes through a space. A box that starts outside every solid ends outside every solid, at
// any speed: it is stopped at the nearest hit and never pushed out afterwards.
//
// Moves go x first, then y, in pieces of at most half a cell. That is also the tie rule: a box
// that meets a corner exactly corner to corner passes it in x, and then lands on it or bumps it.
// Slopes up to 45 degrees are ground, on which a box rests on its corner. Steeper ones are walls,
// down which a falling body slides. A box that flies level into a sloping ceiling ducks under it.
#pragma once

#include "squall/physics/space.h"

// Only 32-bit integers, since it is part of the world's hashed state.
typedef struct {
    Box box;
    Vec velocity;
    int32_t hit_x;    // -1 or 1 if it pressed on a wall to its left or right in the last move
    int32_t hit_y;    // -1 if it hit a ceiling, 1 if it is on the ground
    int32_t grounded; // 0 or 1
} Body;

typedef struct {
    bool through_oneways; // for dropping down, and for ladders
    Fixed corner_slide;   // a rising head that clips a corner by this much slides past it
} MoveOptions;

// One tick's move by the body's velocity; the caller applies gravity first. Follows slopes without
// losing speed in x, keeps a grounded body that is not rising on the ground over crests and down
// slopes, sets the flags, and zeroes the velocity along an axis that hit.
void body_move(Body *body, const Space *space, MoveOptions options);

// Does what body_move would, if the body is standing still and the terrain holds it up: no obstacle
// could then change the result, so none need be gathered. Otherwise returns false and does nothing.
bool body_stay_at_rest(Body *body, const Grid *grid);

// Slides a box along one axis as far as it can go, up to `distance`, and returns how far it went.
// mover_slide_x rides up slopes, so it may raise the box as well.
Fixed mover_slide_x(Box *box, const Space *space, Fixed distance);
Fixed mover_slide_y(Box *box, const Space *space, Fixed distance, bool through_oneways);

// Whether the box rests on something.
bool mover_is_supported(Box box, const Space *space, bool through_oneways);

// For debug drawing: makes the move on a copy of the body, writes the box of each cell that it
// looks at, and returns how many it wrote.
int mover_tested_cells(Body body, const Space *space, Box *cells, int capacity);

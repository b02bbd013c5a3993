// What a move or a ray can meet: the grid, and the movable solids that happen to be near.
#pragma once

#include "squall/physics/grid.h"

enum {
    NO_OBSTACLE = -1
};

typedef struct {
    Box box;
    int id; // the caller's name for it, reported in hits; not negative
    bool oneway;
} Obstacle;

// Borrows all that it points to.
typedef struct {
    const Grid *grid;
    const Obstacle *obstacles;
    int obstacle_count;
} Space;

// Whether the box overlaps anything solid. One-ways never count.
bool space_blocks(const Space *space, Box box);

// Moves the box to the nearest place inside the grid where nothing blocks it, preferring up.
// A box that is free already stays. Returns false, leaving it alone, if there is no such place
// within 128 cells.
bool space_find_room(const Space *space, Box *box);

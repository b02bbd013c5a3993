// A bare body of the hero's size in a terrain, for tests of the mover. Places and directions are
// given as the terrain is drawn; a mirrored walker flips them on the way in and out.
#pragma once

#include "squall/physics/mover.h"

enum {
    WALKER_WIDTH = PIXELS(12),
    WALKER_HEIGHT = PIXELS(24),
    WALKER_GRAVITY = FIXED_ONE / 4,
    WALKER_MAX_FALL = PIXELS(5),
    WALKER_RUN = PIXELS_PER_SECOND(150),
};

// One of the mirrorings and sub-pixel starts under which a test is repeated.
typedef struct {
    bool mirrored;
    Fixed nudge; // less than a pixel
} Variant;

// It points into itself, so it must not be copied.
typedef struct {
    const char *const *rows;
    bool mirrored;
    Grid grid;
    Obstacle obstacle;
    Space space;
    MoveOptions options;
    Body body; // as drawn
} Walker;

void for_each_variant(void (*test)(Variant));

// `corner` is the box's bottom left, to which the variant's nudge is added in x.
void walker_start(Walker *walker, const char *const *rows, Variant variant, Vec corner);
void walker_set_obstacle(Walker *walker, Box box, bool oneway);
void walker_free(Walker *walker);

// Each runs one tick, and fails the test if the body then overlaps a solid.
void walker_move(Walker *walker, Vec velocity);
void walker_walk(Walker *walker, Fixed speed); // under gravity

// Lets it fall until it is on the ground.
void walker_settle(Walker *walker);

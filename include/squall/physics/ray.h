// Lines and circles cast through a space: sight, rain and projectiles.
#pragma once

#include "squall/physics/space.h"
#include "squall/physics/sweep.h"

// Solids always stop a cast. These bits add to them.
typedef enum {
    CAST_SOLIDS = 0,
    CAST_ONEWAYS = 1 << 0, // one-ways met from above; the tops of ladders do not count
    CAST_WATER = 1 << 1,
} CastFlags;

typedef struct {
    int32_t time; // 0 to TIME_ONE
    Vec point;    // the ray's end, or the circle's centre, at that time
    Vec normal;   // of length FIXED_ONE
    int obstacle; // its id, or NO_OBSTACLE for the grid
    Mark mark;
} Hit;

// Whether nothing solid lies between two points; the same answer both ways. A line exactly
// between two diagonal solids is blocked; one that only grazes a solid, or ends on one, is not.
bool ray_is_clear(const Space *space, Vec from, Vec to);

// Each finds the first thing in the way, if there is one.
bool ray_cast(const Space *space, Vec from, Vec to, unsigned flags, Hit *hit);
bool circle_cast(const Space *space, Circle circle, Vec move, unsigned flags, Hit *hit);

// The point of ray_cast's hit, or `to` if there is none, for half the work.
Vec ray_end(const Space *space, Vec from, Vec to, unsigned flags);

// When a moving circle first overlaps water, and when it is next clear of it.
bool circle_cast_water(const Grid *grid, Circle circle, Vec move, Impact *impact);

// Exact times of impact between two shapes, one of which makes a straight move. When both move,
// pass the difference of their moves.
#pragma once

#include "squall/base/geometry.h"

enum {
    TIME_ONE = 1 << 16 // the end of a move; its start is 0
};

typedef struct {
    int32_t entry; // when they begin to overlap; 0 if they do at the start
    int32_t exit;  // when they cease to; TIME_ONE if they still do at the end
    Vec normal;    // out of the still shape at entry, of length FIXED_ONE
} Impact;

// Each returns whether the shapes overlap at any time in the move. Grazing is not overlapping.
bool sweep_circle_circle(Circle moving, Vec move, Circle still, Impact *impact);
bool sweep_circle_segment(Circle moving, Vec move, Segment still, Impact *impact);
bool sweep_circle_box(Circle moving, Vec move, Box still, Impact *impact);
bool sweep_box_box(Box moving, Vec move, Box still, Impact *impact);

// Where a point is at `time` in its move.
static inline Vec sweep_position(Vec start, Vec move, int32_t time)
{
    return vec_add(start, vec_scale(move, time, TIME_ONE));
}

// Normals, as sweeps and casts report them.
#pragma once

#include "squall/base/geometry.h"

// Of length FIXED_ONE. No direction at all gives straight up.
static inline Vec normal_from(Vec direction)
{
    Fixed size = int_max(int_abs(direction.x), int_abs(direction.y));
    if (size == 0) {
        return (Vec){0, -FIXED_ONE};
    }
    // A short vector's length would be too coarse to divide by.
    Vec enlarged = vec_scale(direction, 1 << 20, size);
    return vec_scale(enlarged, FIXED_ONE, vec_length(enlarged));
}

// Chooses between two things met at the same time, by a rule that a mirror does not change.
static inline bool normal_is_preferred(Vec normal, Vec other, Vec move)
{
    int64_t facing = vec_dot(normal, move);
    int64_t other_facing = vec_dot(other, move);
    if (facing != other_facing) {
        return facing < other_facing;
    }
    return int_abs(normal.y) > int_abs(other.y);
}

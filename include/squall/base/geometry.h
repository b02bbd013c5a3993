// Points and boxes in Fixed units. x runs right and y down; angles run clockwise from right.
#pragma once

#include <stdbool.h>

#include "squall/base/fixed.h"

typedef struct {
    Fixed x, y;
} Vec;

// x and y are the top left. Boxes that only touch do not overlap.
typedef struct {
    Fixed x, y, w, h;
} Box;

typedef struct {
    Vec from, to;
} Segment;

typedef struct {
    Vec centre;
    Fixed radius;
} Circle;

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_subtract(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t vec_dot(Vec a, Vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline int64_t vec_cross(Vec a, Vec b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

// `vector` times numerator / denominator, to nearest. The denominator must be positive.
static inline Vec vec_scale(Vec vector, int64_t numerator, int64_t denominator)
{
    return (Vec){(Fixed)divide_nearest(vector.x * numerator, denominator),
                 (Fixed)divide_nearest(vector.y * numerator, denominator)};
}

Fixed vec_length(Vec vector);
Vec vec_from_angle(int degrees, Fixed length);

// The nearest whole degree, 0 to 359; 0 for no vector.
int vec_angle(Vec vector);

static inline Fixed box_right(Box box)
{
    return box.x + box.w;
}

static inline Fixed box_bottom(Box box)
{
    return box.y + box.h;
}

static inline Vec box_centre(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h / 2};
}

// The middle of the bottom edge.
static inline Vec box_feet(Box box)
{
    return (Vec){box.x + box.w / 2, box.y + box.h};
}

static inline Box box_on_feet(Vec feet, Fixed width, Fixed height)
{
    return (Box){feet.x - width / 2, feet.y - height, width, height};
}

static inline Box box_around(Circle circle)
{
    return (Box){circle.centre.x - circle.radius, circle.centre.y - circle.radius,
                 2 * circle.radius, 2 * circle.radius};
}

static inline Box box_moved(Box box, Vec by)
{
    return (Box){box.x + by.x, box.y + by.y, box.w, box.h};
}

// Larger by `across` on the left and right, and by `down` on the top and bottom.
static inline Box box_grown(Box box, Fixed across, Fixed down)
{
    return (Box){box.x - across, box.y - down, box.w + 2 * across, box.h + 2 * down};
}

// The smallest box that holds all of a move.
static inline Box box_swept(Box box, Vec by)
{
    return (Box){box.x + int_min(by.x, 0), box.y + int_min(by.y, 0), box.w + int_abs(by.x),
                 box.h + int_abs(by.y)};
}

// The smallest box that holds both.
static inline Box box_joined(Box a, Box b)
{
    Vec corner = {int_min(a.x, b.x), int_min(a.y, b.y)};
    return (Box){corner.x, corner.y, int_max(box_right(a), box_right(b)) - corner.x,
                 int_max(box_bottom(a), box_bottom(b)) - corner.y};
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < box_right(b) && b.x < box_right(a) && a.y < box_bottom(b) && b.y < box_bottom(a);
}

// The top and left edges are inside; the others are not.
static inline bool box_contains(Box box, Vec point)
{
    return point.x >= box.x && point.x < box_right(box) && point.y >= box.y &&
           point.y < box_bottom(box);
}

// Places on the canvas, for things that move by less than a pixel. x and y are the top left.
#pragma once

#include <math.h>

#include "squall/base/rect.h"

typedef struct {
    float x, y, w, h;
} Quad;

typedef struct {
    float x, y;
} Point;

static inline float float_clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

static inline Quad quad_from_rect(Rect rect)
{
    return (Quad){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

static inline Point point_at(int x, int y)
{
    return (Point){(float)x, (float)y};
}

static inline Point point_moved(Point point, float across, float down)
{
    return (Point){point.x + across, point.y + down};
}

// The middle of its bottom edge.
static inline Point quad_feet(Quad quad)
{
    return (Point){quad.x + quad.w / 2, quad.y + quad.h};
}

// `from` when `blend` is 0, and `to` when it is 1.
static inline Point point_between(Point from, Point to, float blend)
{
    return point_moved(from, (to.x - from.x) * blend, (to.y - from.y) * blend);
}

static inline float point_distance(Point from, Point to)
{
    return hypotf(to.x - from.x, to.y - from.y);
}

static inline bool point_is_in(Point point, Rect rect)
{
    return rect_contains(rect, (int)point.x, (int)point.y);
}

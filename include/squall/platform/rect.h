// Rectangles for drawing. x and y are the top left.
#pragma once

#include <stdbool.h>

#include "squall/base/fixed.h"

// In whole pixels.
typedef struct {
    int x, y, w, h;
} Rect;

// For things that move by less than a pixel.
typedef struct {
    float x, y, w, h;
} Quad;

typedef struct {
    float x, y;
} Point;

static inline bool rect_is_empty(Rect rect)
{
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

// Larger by `margin` on every side; smaller, if that is negative.
static inline Rect rect_grown(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

static inline Rect rect_moved(Rect rect, int across, int down)
{
    return (Rect){rect.x + across, rect.y + down, rect.w, rect.h};
}

// Empty if they do not meet.
static inline Rect rect_intersection(Rect a, Rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (Rect){x, y, int_min(a.x + a.w, b.x + b.w) - x, int_min(a.y + a.h, b.y + b.h) - y};
}

// The smallest rectangle that holds both. An empty one adds nothing.
static inline Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

static inline Quad quad_from_rect(Rect rect)
{
    return (Quad){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
}

static inline Point point_at(int x, int y)
{
    return (Point){(float)x, (float)y};
}

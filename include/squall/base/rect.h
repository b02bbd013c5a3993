// Rectangles of whole pixels or cells. x and y are the top left.
#pragma once

#include <stdbool.h>

#include "squall/base/fixed.h"

typedef struct {
    int x, y, w, h;
} Rect;

static inline bool rect_is_empty(Rect rect)
{
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

// Larger by `across` on the left and right, and by `down` on the top and bottom.
static inline Rect rect_padded(Rect rect, int across, int down)
{
    return (Rect){rect.x - across, rect.y - down, rect.w + 2 * across, rect.h + 2 * down};
}

// Larger by `margin` on every side; smaller, if that is negative.
static inline Rect rect_grown(Rect rect, int margin)
{
    return rect_padded(rect, margin, margin);
}

static inline Rect rect_moved(Rect rect, int across, int down)
{
    return (Rect){rect.x + across, rect.y + down, rect.w, rect.h};
}

// All zeros if they do not meet.
static inline Rect rect_intersection(Rect a, Rect b)
{
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    Rect shared = {x, y, int_min(a.x + a.w, b.x + b.w) - x, int_min(a.y + a.h, b.y + b.h) - y};
    return rect_is_empty(shared) ? (Rect){0} : shared;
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

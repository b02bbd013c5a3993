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

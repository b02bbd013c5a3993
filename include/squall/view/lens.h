// Where the level lies on the canvas. Level pixels are the simulation's: 16 to a cell.
#pragma once

#include "squall/base/geometry.h"
#include "squall/platform/quad.h"

typedef struct {
    Point origin; // the level point at the canvas's top left
    float zoom;   // view pixels to a level pixel: 1 in play
} Lens;

static inline float pixels_from_fixed(Fixed value)
{
    return (float)value / FIXED_ONE;
}

static inline Point point_from_vec(Vec vector)
{
    return (Point){pixels_from_fixed(vector.x), pixels_from_fixed(vector.y)};
}

static inline Vec vec_from_point(Point point)
{
    return (Vec){(Fixed)(point.x * FIXED_ONE), (Fixed)(point.y * FIXED_ONE)};
}

// From the level to the canvas.
static inline Point lens_point(Lens lens, Point point)
{
    return (Point){(point.x - lens.origin.x) * lens.zoom, (point.y - lens.origin.y) * lens.zoom};
}

static inline Point lens_vec(Lens lens, Vec vector)
{
    return lens_point(lens, point_from_vec(vector));
}

static inline float lens_length(Lens lens, Fixed length)
{
    return pixels_from_fixed(length) * lens.zoom;
}

static inline Quad lens_box(Lens lens, Box box)
{
    Point corner = lens_vec(lens, (Vec){box.x, box.y});
    return (Quad){corner.x, corner.y, lens_length(lens, box.w), lens_length(lens, box.h)};
}

// From the canvas to the level.
static inline Point lens_to_level(Lens lens, Point point)
{
    return point_moved(lens.origin, point.x / lens.zoom, point.y / lens.zoom);
}

// The part of the level that shows in `area` of the canvas.
static inline Box lens_visible(Lens lens, Rect area)
{
    Vec from = vec_from_point(lens_to_level(lens, point_at(area.x, area.y)));
    Vec to = vec_from_point(lens_to_level(lens, point_at(area.x + area.w, area.y + area.h)));
    return (Box){from.x, from.y, to.x - from.x, to.y - from.y};
}

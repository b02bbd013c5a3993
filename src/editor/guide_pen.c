#include "guide_pen.h"

#include <math.h>

void guide_line(const Guides *guides, Vec from, Vec to, int dash, Color color)
{
    Point start = lens_vec(guides->lens, from);
    Point end = lens_vec(guides->lens, to);
    draw_dashed_line(guides->canvas, point_moved(start, 1, 1), point_moved(end, 1, 1), dash,
                     color_faded(COLOR_INK, 0.6F));
    draw_dashed_line(guides->canvas, start, end, dash, color);
}

void guide_box(const Guides *guides, Box box, Color color)
{
    Quad quad = lens_box(guides->lens, box);
    draw_frame(guides->canvas, (Quad){quad.x - 2, quad.y - 2, quad.w + 4, quad.h + 4},
               color_faded(COLOR_INK, 0.5F * (float)color.alpha / UINT8_MAX));
    draw_frame(guides->canvas, (Quad){quad.x - 1, quad.y - 1, quad.w + 2, quad.h + 2}, color);
}

Quad guide_square(Point middle, float radius)
{
    return (Quad){roundf(middle.x) - radius, roundf(middle.y) - radius, 2 * radius, 2 * radius};
}

void guide_dot(const Guides *guides, Vec place, float radius, Color color)
{
    Point at = lens_vec(guides->lens, place);
    draw_quad(guides->canvas, guide_square(at, radius + 1), COLOR_INK);
    draw_quad(guides->canvas, guide_square(at, radius), color);
}

#include "far_rain.h"

#include <math.h>

#include "particles.h"
#include "squall/view/draw.h"

#define DENSITY 2.2F  // streaks in each 1000 square px
#define PARALLAX 0.3F // px that the veil moves for each px that the view does
#define SLANT (-0.5F)
#define LENGTH 4.0F // px

// From 0 up to `size`.
static float wrapped(float value, float size)
{
    return value - floorf(value / size) * size;
}

void far_rain_draw(const Drawing *drawing, float ticks, float amount)
{
    Quad all = quad_from_rect(canvas_bounds(drawing->canvas));
    Point origin = drawing->lens.origin;
    Rng rng = {0}; // the same streaks in every frame
    Batch batch;
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_STEEL, 0.4F), BLEND_OVER);
    for (int i = 0; i < (int)(all.w * all.h / 1000 * DENSITY * amount); i++) {
        float fallen = ticks * random_between(&rng, 1.6F, 2.6F);
        float x = random_between(&rng, 0, all.w) + fallen * SLANT - origin.x * PARALLAX;
        float y = random_between(&rng, 0, all.h) + fallen - origin.y * PARALLAX;
        Point head = {wrapped(x, all.w), wrapped(y, all.h)};
        batch_line(&batch, point_moved(head, -LENGTH * SLANT, -LENGTH), head, 0);
    }
    batch_end(&batch);
}

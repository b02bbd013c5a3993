#include "veils.h"

#include <math.h>

#include "squall/view/palette.h"

#define LIGHTNING_GLARE 90.0F // of 255: how much brighter a flash makes everything
#define DARK_VEIL 0.3F        // the opacity of each ring of darkness

static void fill_outside(Canvas *canvas, Point centre, float radius, Color color)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    for (int row = 0; row < (int)all.h; row++) {
        float down = (float)row + 0.5F - centre.y;
        float half = roundf(sqrtf(fmaxf(radius * radius - down * down, 0)));
        batch_quad(&batch, (Quad){0, (float)row, centre.x - half, 1});
        batch_quad(&batch, (Quad){centre.x + half, (float)row, all.w - centre.x - half, 1});
    }
    batch_end(&batch);
}

void veil_iris(Canvas *canvas, Point centre, float openness)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    float radius = openness * openness *
                   hypotf(fmaxf(centre.x, all.w - centre.x), fmaxf(centre.y, all.h - centre.y));
    fill_outside(canvas, centre, radius, COLOR_INK);
}

void veil_darkness(Canvas *canvas, Point centre, float depth)
{
    static const float radii[] = {56, 88, 128}; // px
    for (int i = 0; i < COUNT_OF(radii); i++) {
        fill_outside(canvas, centre, radii[i], color_faded(COLOR_INK, depth * DARK_VEIL));
    }
}

// It multiplies rather than veils, so that colours keep their strength and outlines stay dark.
void veil_glare(Canvas *canvas, float lightning)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    uint8_t gain = (uint8_t)(lightning * LIGHTNING_GLARE);
    if (gain > 0) {
        canvas_fill(canvas, &all, 1, (Color){gain, gain, gain, UINT8_MAX}, BLEND_LIGHT);
    }
}

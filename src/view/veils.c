#include "veils.h"

#include <math.h>
#include <stdlib.h>

#include "squall/view/palette.h"

#define LIGHTNING_GLARE 90.0F // of 255: how much brighter a flash makes everything
#define DARK_VEIL 0.3F        // the opacity of each ring of darkness

typedef struct {
    float from, to;
} LitSpan;

static int compare_spans(const void *a, const void *b)
{
    float apart = ((const LitSpan *)a)->from - ((const LitSpan *)b)->from;
    return (apart > 0) - (apart < 0);
}

static void fill_outside(Canvas *canvas, const Point *centres, int count, float radius, Color color)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    for (int row = 0; row < (int)all.h; row++) {
        LitSpan spans[MOST_POOLS];
        for (int i = 0; i < count; i++) {
            float down = (float)row + 0.5F - centres[i].y;
            float half = roundf(sqrtf(fmaxf(radius * radius - down * down, 0)));
            spans[i] = (LitSpan){centres[i].x - half, centres[i].x + half};
        }
        qsort(spans, (size_t)count, sizeof spans[0], compare_spans);
        float x = 0;
        for (int i = 0; i < count; i++) {
            batch_quad(&batch, (Quad){x, (float)row, spans[i].from - x, 1});
            x = fmaxf(x, spans[i].to);
        }
        batch_quad(&batch, (Quad){x, (float)row, all.w - x, 1});
    }
    batch_end(&batch);
}

void veil_iris(Canvas *canvas, Point centre, float openness)
{
    Quad all = quad_from_rect(canvas_bounds(canvas));
    float radius = openness * openness *
                   hypotf(fmaxf(centre.x, all.w - centre.x), fmaxf(centre.y, all.h - centre.y));
    fill_outside(canvas, &centre, 1, radius, COLOR_INK);
}

void veil_darkness(Canvas *canvas, const Point *centres, int count, float depth)
{
    static const float radii[] = {56, 88, 128}; // px
    for (int i = 0; i < COUNT_OF(radii); i++) {
        fill_outside(canvas, centres, count, radii[i], color_faded(COLOR_INK, depth * DARK_VEIL));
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

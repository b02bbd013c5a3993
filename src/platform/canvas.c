#include "squall/platform/canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "backend.h"
#include "squall/base/memory.h"

enum {
    SOFTWARE_TEXTURE_LIMIT = 16384,
    FAR_AWAY = 1 << 24, // px: coordinates stop here, so that sums of them cannot overflow
    RECTS_AT_ONCE = 1024,
};

Canvas *canvas_create(Image *image)
{
    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    canvas->backend = &software_backend;
    canvas->image = image;
    canvas->texture_limit = SOFTWARE_TEXTURE_LIMIT;
    canvas_resize(canvas, image->width, image->height, 1);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas) {
        free(canvas->covers);
    }
    free(canvas);
}

void canvas_resize(Canvas *canvas, int width, int height, float density)
{
    canvas->bounds = (Rect){0, 0, width, height};
    canvas->density = density;
    canvas_clip(canvas, canvas->bounds);
}

Rect canvas_bounds(const Canvas *canvas)
{
    return canvas->bounds;
}

float canvas_density(const Canvas *canvas)
{
    return canvas->density;
}

int canvas_texture_limit(const Canvas *canvas)
{
    return canvas->texture_limit;
}

long canvas_draw_calls(const Canvas *canvas)
{
    return canvas->draw_calls;
}

// The nearest line between real pixels, from `low` to `high`.
static inline int real_coordinate(double density, double coordinate, int low, int high)
{
    // Shifted to be positive, so that truncating rounds the same way on both sides of zero.
    double shifted = coordinate * density + 0.5 + FAR_AWAY;
    shifted = shifted > low + FAR_AWAY ? shifted : low + FAR_AWAY;
    shifted = shifted < high + FAR_AWAY ? shifted : high + FAR_AWAY;
    return (int)shifted - FAR_AWAY;
}

// Each edge is rounded by itself, so rectangles that meet in the view meet on the screen.
static inline Rect real_rect_within(double density, Quad quad, Rect limit)
{
    int left = real_coordinate(density, quad.x, limit.x, limit.x + limit.w);
    int top = real_coordinate(density, quad.y, limit.y, limit.y + limit.h);
    int right = real_coordinate(density, (double)quad.x + quad.w, limit.x, limit.x + limit.w);
    int bottom = real_coordinate(density, (double)quad.y + quad.h, limit.y, limit.y + limit.h);
    return (Rect){left, top, right - left, bottom - top};
}

Rect canvas_real_rect(const Canvas *canvas, Quad quad)
{
    return real_rect_within(canvas->density, quad, rect_grown((Rect){0}, FAR_AWAY));
}

float canvas_snap(const Canvas *canvas, float coordinate)
{
    return (float)real_coordinate(canvas->density, coordinate, -FAR_AWAY, FAR_AWAY) /
           canvas->density;
}

Quad canvas_place_part(const Canvas *canvas, Point origin, Rect part, float scale)
{
    float left = canvas_snap(canvas, origin.x + (float)part.x * scale);
    float top = canvas_snap(canvas, origin.y + (float)part.y * scale);
    float right = canvas_snap(canvas, origin.x + (float)(part.x + part.w) * scale);
    float bottom = canvas_snap(canvas, origin.y + (float)(part.y + part.h) * scale);
    return (Quad){left, top, right - left, bottom - top};
}

Rect canvas_clip(Canvas *canvas, Rect clip)
{
    Rect previous = canvas->clip;
    canvas->clip = rect_intersection(clip, canvas->bounds);
    canvas->real_clip = canvas_real_rect(canvas, quad_from_rect(canvas->clip));
    if (canvas->backend->clip) {
        canvas->backend->clip(canvas);
    }
    return previous;
}

Rect canvas_narrow_clip(Canvas *canvas, Rect clip)
{
    return canvas_clip(canvas, rect_intersection(clip, canvas->clip));
}

void canvas_copy(Canvas *canvas, Texture *texture, Rect source, Quad target, Paint paint)
{
    Rect real = canvas_real_rect(canvas, target);
    if (rect_is_empty(source) || rect_is_empty(rect_intersection(real, canvas->real_clip)) ||
        paint.fade >= 1) {
        return;
    }
    assert(source.x >= 0 && source.x + source.w <= texture->image.width);
    assert(source.y >= 0 && source.y + source.h <= texture->image.height);

    // The backends get the whole effect as one colour to multiply by.
    if (paint.tint.alpha == 0) {
        paint.tint = (Color){UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    }
    if (paint.fade > 0) {
        paint.tint.alpha = (uint8_t)((float)paint.tint.alpha * (1 - paint.fade));
    }
    canvas->backend->copy(canvas, texture, source, real, paint);
    canvas->draw_calls++;
}

void canvas_fill(Canvas *canvas, const Quad *quads, int count, Color color, Blend blend)
{
    Rect rects[RECTS_AT_ONCE];
    double density = canvas->density;
    Rect clip = canvas->real_clip;
    int next = 0;
    while (next < count && color.alpha > 0) {
        int kept = 0;
        for (; next < count && kept < RECTS_AT_ONCE; next++) {
            rects[kept] = real_rect_within(density, quads[next], clip);
            kept += !rect_is_empty(rects[kept]);
        }
        if (kept > 0) {
            canvas->backend->fill(canvas, rects, kept, color, blend);
            canvas->draw_calls++;
        }
    }
}

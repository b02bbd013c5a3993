// Drawing with no GPU: filling here, and copying in software_copy.c.
#include "backend.h"
#include "blending.h"

enum {
    LOOK_AHEAD = 3 // rectangles, for which the canvas is asked into the cache
};

// Moves `x` on past any strips of a row that are covered, and returns where the next ones begin,
// or else `end`.
static inline int next_uncovered(uint64_t covered, int *x, int end)
{
    int strip = *x / STRIP_WIDTH;
    if (covered == 0 || strip >= COVER_STRIPS) {
        return end;
    }
    strip += __builtin_ctzll(~(covered >> strip));
    *x = int_clamp(strip * STRIP_WIDTH, *x, end);
    covered >>= strip;
    return covered == 0 ? end : int_min((strip + __builtin_ctzll(covered)) * STRIP_WIDTH, end);
}

SPECIALISED void fill_run(Color *to, Pixels above, int count, Mix *mix)
{
    const Color *end = to + count;
    for (; end - to >= 2 * PIXELS_AT_ONCE; to += 2 * PIXELS_AT_ONCE) {
        mix_four(to, above, above, mix);
        mix_four(to + PIXELS_AT_ONCE, above, above, mix);
    }
    if (end - to >= PIXELS_AT_ONCE) {
        mix_four(to, above, above, mix);
        to += PIXELS_AT_ONCE;
    }
    for (; to < end; to++) {
        mix_one(to, above, above, mix);
    }
}

SPECIALISED void fill_by(const Canvas *canvas, const Rect *rects, int count, Color color, Mix *mix)
{
    Image image = *canvas->image;
    Pixels above = repeat_pixel(color);
    for (int i = 0; i < count; i++) {
        Rect ahead = rects[int_min(i + LOOK_AHEAD, count - 1)];
        for (int x = ahead.x; x < ahead.x + ahead.w; x += STRIP_WIDTH) {
            __builtin_prefetch(image.pixels + ahead.y * image.width + x);
        }
        Rect rect = rects[i];
        Color *row = image.pixels + rect.y * image.width;
        if (rect.w == 1) { // as most are, in rings and rain
            for (int y = 0; y < rect.h; y++) {
                mix_one(row + y * image.width + rect.x, above, above, mix);
            }
            continue;
        }
        for (int y = rect.y; y < rect.y + rect.h; y++, row += image.width) {
            uint64_t covered = rect.w > STRIP_WIDTH ? canvas_covered(canvas, y) : 0;
            for (int x = rect.x; x < rect.x + rect.w;) {
                int stop = next_uncovered(covered, &x, rect.x + rect.w);
                fill_run(row + x, above, stop - x, mix);
                x = stop;
            }
        }
    }
}

static void fill(Canvas *canvas, const Rect *rects, int count, Color color, Blend blend)
{
    if (blend == BLEND_LIGHT) {
        fill_by(canvas, rects, count, color, mix_light);
    } else if (color.alpha == UINT8_MAX) {
        fill_by(canvas, rects, count, color, mix_replacing);
    } else {
        fill_by(canvas, rects, count, color, mix_over);
    }
}

const Backend software_backend = {.copy = software_copy, .fill = fill};

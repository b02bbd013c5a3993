// What will be hidden by things that are yet to be drawn. A GPU has no use for it.
#include "backend.h"
#include "squall/base/memory.h"

static bool keeps_covers(const Canvas *canvas)
{
    return canvas->backend == &software_backend;
}

static uint64_t *newest_cover(const Canvas *canvas)
{
    return canvas->covers + (canvas->cover_count - 1) * canvas->bounds.h;
}

void canvas_push_cover(Canvas *canvas)
{
    if (!keeps_covers(canvas)) {
        return;
    }
    int rows = canvas->bounds.h;
    canvas->covers = memory_grow(canvas->covers, &canvas->cover_capacity,
                                 ++canvas->cover_count * rows + 1, sizeof *canvas->covers);
    uint64_t *cover = newest_cover(canvas);
    for (int y = 0; y < rows; y++) {
        cover[y] = canvas->cover_count > 1 ? cover[y - rows] : 0;
    }
}

void canvas_push_cover_of(Canvas *canvas, const Canvas *other)
{
    canvas_push_cover(canvas);
    for (int y = 0; y < canvas->bounds.h && keeps_covers(canvas); y++) {
        newest_cover(canvas)[y] |= canvas_covered(other, y);
    }
}

void canvas_pop_cover(Canvas *canvas)
{
    canvas->cover_count -= keeps_covers(canvas);
}

// The columns of strips that lie wholly in `area`, and its rows, within the clip.
static Rect strips_within(const Canvas *canvas, Rect area)
{
    area = rect_intersection(area, canvas->real_clip);
    int first = (area.x + STRIP_WIDTH - 1) / STRIP_WIDTH;
    int end = int_min((area.x + area.w) / STRIP_WIDTH, COVER_STRIPS);
    return end > first ? (Rect){first, area.y, end - first, area.h} : (Rect){0};
}

void canvas_cover_quad(Canvas *canvas, Quad quad)
{
    if (!keeps_covers(canvas)) {
        return;
    }
    Rect strips = strips_within(canvas, canvas_real_rect(canvas, quad));
    for (int y = strips.y; y < strips.y + strips.h; y++) {
        newest_cover(canvas)[y] |= lowest_bits(strips.w) << strips.x;
    }
}

void canvas_cover_copy(Canvas *canvas, const Texture *texture, Rect source, Quad target)
{
    Rect real = canvas_real_rect(canvas, target);
    if (!keeps_covers(canvas) || real.w != source.w || real.h != source.h) {
        return;
    }
    Rect strips = strips_within(canvas, real);
    int left = source.x + strips.x * STRIP_WIDTH - real.x;
    bool straddles = left % STRIP_WIDTH != 0; // so that each of the canvas's lies on two of its own
    uint64_t *cover = newest_cover(canvas);
    for (int y = strips.y; y < strips.y + strips.h; y++) {
        uint64_t bits = texture_strips(texture, left / STRIP_WIDTH, source.y + y - real.y).opaque;
        cover[y] |= (bits & bits >> straddles & lowest_bits(strips.w)) << strips.x;
    }
}

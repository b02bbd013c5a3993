// What will be hidden by things that are yet to be drawn. A GPU has no use for it.
#include <string.h>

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
        newest_cover(canvas)[y] |= ((UINT64_C(1) << strips.w) - 1) << strips.x;
    }
}

// A bit for each of up to 64 strips that is opaque. Eight are tested at once.
static uint64_t opaque_bits(const uint8_t *strips, int count)
{
    _Static_assert(STRIP_OPAQUE == 1 && STRIP_TRANSLUCENT == 3, "a strip's kind has two bits");
    const uint64_t ones = 0x0101010101010101;
    const uint64_t gather = 0x0102040810204080; // brings the low bit of each byte into the top byte
    uint64_t bits = 0;
    int i = 0;
    for (; i + 8 <= count; i += 8) {
        uint64_t kinds;
        memcpy(&kinds, strips + i, sizeof kinds);
        kinds = SDL_SwapLE64(kinds);
        bits |= (kinds & ~(kinds >> 1) & ones) * gather >> 56 << i;
    }
    for (; i < count; i++) {
        bits |= (uint64_t)(strips[i] == STRIP_OPAQUE) << i;
    }
    return bits;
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
    for (int y = strips.y; y < strips.y + strips.h; y++) {
        const uint8_t *row = texture->strips + (source.y + y - real.y) * texture->strips_across;
        uint64_t bits = opaque_bits(row + left / STRIP_WIDTH, strips.w + straddles);
        newest_cover(canvas)[y] |= (straddles ? bits & bits >> 1 : bits) << strips.x;
    }
}

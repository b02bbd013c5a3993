// Drawing with no GPU. Nearly all art is opaque or clear, so a copy is mostly memcpy and skipping,
// where SDL's software renderer would blend every pixel.
#include <string.h>

#include "backend.h"

enum {
    STEP_SHIFT = 32 // of the fractions that walk a stretched texture
};

// a * b / 255, to nearest, plus `rest` / 255.
static inline uint8_t scale_byte(unsigned a, unsigned b, unsigned rest)
{
    uint16_t product = (uint16_t)(a * b + rest + 128);
    return (uint8_t)((uint16_t)(product + (product >> 8)) >> 8);
}

// Here and below, all four channels are treated alike so that the compiler can use vectors.
static inline Color blend_over(Color below, Color above)
{
    unsigned remainder = UINT8_MAX - above.alpha;
    return (Color){scale_byte(below.red, remainder, (unsigned)above.red * above.alpha),
                   scale_byte(below.green, remainder, (unsigned)above.green * above.alpha),
                   scale_byte(below.blue, remainder, (unsigned)above.blue * above.alpha),
                   scale_byte(below.alpha, remainder, UINT8_MAX * above.alpha)};
}

static inline void put_pixel(Color *to, Color pixel)
{
    if (pixel.alpha == UINT8_MAX) {
        *to = pixel;
    } else if (pixel.alpha != 0) {
        *to = blend_over(*to, pixel);
    }
}

static inline Color multiply(Color pixel, Color tint)
{
    return (Color){scale_byte(pixel.red, tint.red, 0), scale_byte(pixel.green, tint.green, 0),
                   scale_byte(pixel.blue, tint.blue, 0), scale_byte(pixel.alpha, tint.alpha, 0)};
}

static bool is_white(Color tint)
{
    return (tint.red & tint.green & tint.blue & tint.alpha) == UINT8_MAX;
}

// Four pixels, as whole pixels and as pairs of channels.
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Pairs __attribute__((vector_size(16)));

enum {
    PIXELS_AT_ONCE = sizeof(Pixels) / sizeof(Color),
    ALPHA_SHIFT = SDL_BYTEORDER == SDL_LIL_ENDIAN ? 24 : 0,
};

static inline Pixels load_pixels(const Color *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline Pixels alphas_of(Pixels pixels)
{
    return pixels >> ALPHA_SHIFT & UINT8_MAX;
}

static inline Pairs mix_channels(Pairs below, Pairs above, Pairs alpha)
{
    Pairs product = below * (UINT8_MAX - alpha) + above * alpha + 128;
    return (product + (product >> 8)) >> 8;
}

// Gives just what blend_over does.
static inline Pixels blend_pixels(Pixels below, Pixels above)
{
    Pairs alpha = (Pairs)(alphas_of(above) | alphas_of(above) << 16);
    Pairs under = (Pairs)below;
    Pairs over = (Pairs)(above | (uint32_t)UINT8_MAX << ALPHA_SHIFT);
    return (Pixels)(mix_channels(under & UINT8_MAX, over & UINT8_MAX, alpha) |
                    mix_channels(under >> 8, over >> 8, alpha) << 8);
}

static inline Pixels cut_out_pixels(Pixels below, Pixels above)
{
    Pixels is_clear = (Pixels)(alphas_of(above) == 0);
    return (below & is_clear) | (above & ~is_clear);
}

static inline void copy_over(Color *to, const Color *from, int count, Pixels (*mix)(Pixels, Pixels))
{
    int i = 0;
    for (; i + PIXELS_AT_ONCE <= count; i += PIXELS_AT_ONCE) {
        Pixels mixed = mix(load_pixels(to + i), load_pixels(from + i));
        memcpy(to + i, &mixed, sizeof mixed);
    }
    for (; i < count; i++) {
        put_pixel(to + i, from[i]);
    }
}

// Copies the texture's pixels from `x` up to `end` in row `y`, a run of like strips at a time.
static void copy_row(Color *to, const Texture *texture, int x, int end, int y)
{
    const Color *row = texture->image.pixels + y * texture->image.width;
    const uint8_t *strips = texture->strips + y * texture->strips_across;
    int last = (end - 1) / STRIP_WIDTH;
    int strip = x / STRIP_WIDTH;
    while (x < end) {
        uint8_t kind = strips[strip];
        while (strip <= last && strips[strip] == kind) {
            strip++;
        }
        int length = int_min(strip * STRIP_WIDTH, end) - x;
        if (kind == STRIP_OPAQUE) {
            memcpy(to, row + x, (size_t)length * sizeof *to);
        } else if (kind == STRIP_CUT_OUT) {
            copy_over(to, row + x, length, cut_out_pixels);
        } else if (kind == STRIP_TRANSLUCENT) {
            copy_over(to, row + x, length, blend_pixels);
        }
        to += length;
        x += length;
    }
}

// Each pixel of `shown`, which is part of `target`, takes the texel under its centre.
static void copy_painted(Image *image, const Image *from, Rect source, Rect target, Rect shown,
                         Paint paint)
{
    int64_t step_x = ((int64_t)source.w << STEP_SHIFT) / target.w;
    int64_t step_y = ((int64_t)source.h << STEP_SHIFT) / target.h;
    int first = shown.x - target.x;
    int64_t start = (paint.flipped ? target.w - 1 - first : first) * step_x + step_x / 2;
    int64_t stride = paint.flipped ? -step_x : step_x;
    bool tinted = !is_white(paint.tint);

    for (int y = shown.y; y < shown.y + shown.h; y++) {
        int source_y = source.y + (int)(((y - target.y) * step_y + step_y / 2) >> STEP_SHIFT);
        const Color *row = from->pixels + source_y * from->width + source.x;
        Color *to = image->pixels + y * image->width + shown.x;
        for (int i = 0; i < shown.w; i++) {
            Color pixel = row[(start + i * stride) >> STEP_SHIFT];
            if (pixel.alpha != 0) {
                put_pixel(to + i, tinted ? multiply(pixel, paint.tint) : pixel);
            }
        }
    }
}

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

static void copy(Canvas *canvas, Texture *texture, Rect source, Rect target, Paint paint)
{
    Image *image = canvas->image;
    Rect shown = rect_intersection(target, canvas->real_clip);
    if (paint.flipped || !is_white(paint.tint) || source.w != target.w || source.h != target.h) {
        copy_painted(image, &texture->image, source, target, shown, paint);
        return;
    }
    int shift = source.x - target.x;
    int end = shown.x + shown.w;
    for (int y = shown.y; y < shown.y + shown.h; y++) {
        uint64_t covered = canvas_covered(canvas, y);
        for (int x = shown.x; x < end;) {
            int stop = next_uncovered(covered, &x, end);
            copy_row(image->pixels + y * image->width + x, texture, x + shift, stop + shift,
                     source.y + y - target.y);
            x = stop;
        }
    }
}

static inline uint8_t brighten(uint8_t value, uint8_t gain)
{
    uint8_t more = scale_byte(value, gain, 0);
    uint8_t room = UINT8_MAX - value;
    return (uint8_t)(value + (more < room ? more : room));
}

static void fill_row(Color *to, int count, Color color, Blend blend)
{
    if (blend == BLEND_LIGHT) {
        for (int i = 0; i < count; i++) {
            to[i] = (Color){brighten(to[i].red, color.red), brighten(to[i].green, color.green),
                            brighten(to[i].blue, color.blue), brighten(to[i].alpha, color.alpha)};
        }
    } else if (color.alpha == UINT8_MAX) {
        uint32_t bytes;
        memcpy(&bytes, &color, sizeof bytes);
        for (int i = 0; i < count; i++) {
            memcpy(to + i, &bytes, sizeof bytes);
        }
    } else {
        Pixels above = load_pixels((const Color[PIXELS_AT_ONCE]){color, color, color, color});
        int i = 0;
        for (; i + PIXELS_AT_ONCE <= count; i += PIXELS_AT_ONCE) {
            Pixels mixed = blend_pixels(load_pixels(to + i), above);
            memcpy(to + i, &mixed, sizeof mixed);
        }
        for (; i < count; i++) {
            to[i] = blend_over(to[i], color);
        }
    }
}

static void fill(Canvas *canvas, const Rect *rects, int count, Color color, Blend blend)
{
    Image *image = canvas->image;
    for (int i = 0; i < count; i++) {
        Rect rect = rects[i];
        for (int y = rect.y; y < rect.y + rect.h; y++) {
            uint64_t covered = canvas_covered(canvas, y);
            for (int x = rect.x; x < rect.x + rect.w;) {
                int stop = next_uncovered(covered, &x, rect.x + rect.w);
                fill_row(image->pixels + y * image->width + x, stop - x, color, blend);
                x = stop;
            }
        }
    }
}

const Backend software_backend = {.copy = copy, .fill = fill};

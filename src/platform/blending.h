// Blending and tinting, four pixels at a time. All four channels are treated alike.
#pragma once

#include <SDL_endian.h>
#include <string.h>

#include "squall/base/color.h"

// For a loop that is to be made afresh for each way of mixing that it is given.
#define SPECIALISED __attribute__((always_inline)) static inline

// As whole pixels, and as pairs of channels.
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Pairs __attribute__((vector_size(16)));

enum {
    PIXELS_AT_ONCE = sizeof(Pixels) / sizeof(Color),
    ALPHA_SHIFT = SDL_BYTEORDER == SDL_LIL_ENDIAN ? 24 : 0,
};

// What becomes of pixels when others are laid on them. A tint multiplies those first.
typedef Pixels Mix(Pixels below, Pixels above, Pixels tint);

static inline Pixels load_pixels(const Color *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline uint32_t pixel_bytes(Color pixel)
{
    uint32_t bytes;
    memcpy(&bytes, &pixel, sizeof bytes);
    return bytes;
}

static inline Pixels repeat_pixel(Color pixel)
{
    return (Pixels){0} + pixel_bytes(pixel);
}

static inline Pixels alphas_of(Pixels pixels)
{
    return pixels >> ALPHA_SHIFT & UINT8_MAX;
}

static inline Pairs low_channels(Pixels pixels)
{
    return (Pairs)pixels & UINT8_MAX;
}

static inline Pairs high_channels(Pixels pixels)
{
    return (Pairs)pixels >> 8;
}

// Divides products of two channels by 255, to nearest, and makes pixels of them again.
static inline Pixels from_products(Pairs low, Pairs high)
{
    low += 128;
    high += 128;
    return (Pixels)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

static inline Pixels multiply(Pixels pixels, Pixels by)
{
    return from_products(low_channels(pixels) * low_channels(by),
                         high_channels(pixels) * high_channels(by));
}

static inline Pixels mix_replacing(Pixels below, Pixels above, Pixels tint)
{
    (void)below, (void)tint;
    return above;
}

// For pixels that are each either opaque or clear.
static inline Pixels mix_cut_out(Pixels below, Pixels above, Pixels tint)
{
    (void)tint;
    Pixels is_clear = (Pixels)(alphas_of(above) == 0);
    return (below & is_clear) | (above & ~is_clear);
}

static inline Pixels mix_over(Pixels below, Pixels above, Pixels tint)
{
    (void)tint;
    Pairs alpha = (Pairs)(alphas_of(above) | alphas_of(above) << 16);
    above |= (uint32_t)UINT8_MAX << ALPHA_SHIFT;
    return from_products(low_channels(below) * (UINT8_MAX - alpha) + low_channels(above) * alpha,
                         high_channels(below) * (UINT8_MAX - alpha) + high_channels(above) * alpha);
}

static inline Pixels mix_tinted_over(Pixels below, Pixels above, Pixels tint)
{
    return mix_over(below, multiply(above, tint), tint);
}

// Each channel gains itself times the one above, as far as it has room.
static inline Pixels mix_light(Pixels below, Pixels above, Pixels tint)
{
    typedef uint8_t Channels __attribute__((vector_size(sizeof(Pixels))));
    (void)tint;
    Channels sum = (Channels)below + (Channels)multiply(below, above);
    return (Pixels)(sum | (Channels)(sum < (Channels)below));
}

static inline void mix_four(Color *to, Pixels above, Pixels tint, Mix *mix)
{
    Pixels mixed = mix(load_pixels(to), above, tint);
    memcpy(to, &mixed, sizeof mixed);
}

static inline void mix_one(Color *to, Pixels above, Pixels tint, Mix *mix)
{
    uint32_t bytes = mix((Pixels){pixel_bytes(*to)}, above, tint)[0];
    memcpy(to, &bytes, sizeof bytes);
}

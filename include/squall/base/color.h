// Colours of eight bits a channel. Alpha is not multiplied into the others.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} Color;

// Reads #RRGGBB or #AARRGGBB, with or without the '#'. On failure `color` is unchanged.
bool color_parse(const char *text, Color *color);

static inline uint8_t channel_multiply(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

// As a tint is applied: white changes nothing.
static inline Color color_multiply(Color a, Color b)
{
    return (Color){channel_multiply(a.red, b.red), channel_multiply(a.green, b.green),
                   channel_multiply(a.blue, b.blue), channel_multiply(a.alpha, b.alpha)};
}

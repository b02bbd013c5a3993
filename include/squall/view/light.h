// The light that a level's tiles and scenery are seen in, as lights/NAME.json gives it. Actors keep
// their own colours, and so stand out in any light. docs/art.md describes the file.
#pragma once

#include "squall/platform/image.h"

enum {
    LIGHT_TONES = 256,
    LIGHT_WHOLE = 256, // stands for 1 in the fields below
};

typedef struct {
    // What a grey of each brightness becomes, at the level's bottom and at its top.
    Color low[LIGHT_TONES], high[LIGHT_TONES];
    int dull, vivid; // how much of its own hue a dull colour keeps, and a vivid one
    int glow;        // the strength of glowing props
} Light;

// Changes no colour, but lets props glow.
Light light_plain(void);

// A `path` of "" gives the plain light, as does a failure.
bool light_load(Light *light, const char *path, Error *error);

// `from` when `blend` is 0, and `to` when it is 1.
Light light_between(const Light *from, const Light *to, float blend);

// Grades a row of pixels in place. `height` is from 0 at the level's bottom to 1 at its top.
void light_grade(const Light *light, Color *pixels, int count, float height);

// From 0 to 255, as the eye judges it.
static inline int color_brightness(Color color)
{
    return (77 * color.red + 150 * color.green + 29 * color.blue) >> 8;
}

// `amount` is from 0 to LIGHT_WHOLE. The alpha is `from`'s.
static inline Color color_toward(Color from, Color to, int amount)
{
    return (Color){(uint8_t)(from.red + (to.red - from.red) * amount / LIGHT_WHOLE),
                   (uint8_t)(from.green + (to.green - from.green) * amount / LIGHT_WHOLE),
                   (uint8_t)(from.blue + (to.blue - from.blue) * amount / LIGHT_WHOLE), from.alpha};
}

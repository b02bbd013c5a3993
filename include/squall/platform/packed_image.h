// An image that is kept only to be read from. With few enough colours, as pixel art has, it takes
// a byte a pixel instead of four.
#pragma once

#include "squall/platform/image.h"

// A zeroed PackedImage is empty.
typedef struct {
    int width, height;
    Color *colors;    // the palette, or with no indices the pixels themselves
    uint8_t *indices; // or NULL
} PackedImage;

// Takes over the image's pixels.
PackedImage packed_image_from(Image image);

void packed_image_free(PackedImage *image);

static inline Color packed_image_pixel(const PackedImage *image, int x, int y)
{
    int at = y * image->width + x;
    return image->colors[image->indices ? image->indices[at] : at];
}

// Writes the pixels of `part`, which must lie within the image, row after row.
void packed_image_read(const PackedImage *image, Rect part, Color *pixels);

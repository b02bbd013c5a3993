// An image made ready for drawing. It keeps its pixels and goes to the GPU, if there is one, when
// it is next drawn, so it needs no window to be made and survives the loss of the device.
#pragma once

#include "squall/platform/image.h"
#include "squall/platform/quad.h"

typedef struct Texture Texture;

// Takes over the image's pixels.
Texture *texture_from_image(Image image);

// A clear texture, to be filled in through texture_image.
Texture *texture_create(int width, int height);

// One that can only be drawn, and so is kept packed. NULL on failure.
Texture *texture_load(const char *path, Error *error);

// NULL is allowed.
void texture_destroy(Texture *texture);

Rect texture_bounds(const Texture *texture);

// The pixels of one that was not loaded. After writing to them, say where with texture_touch.
Image *texture_image(Texture *texture);
void texture_touch(Texture *texture, Rect changed);

// A picture's size, from the start of its file, so that a vast one is refused before it is decoded.
#pragma once

#include <stdint.h>

#include "squall/base/error.h"

enum {
    IMAGE_SIDE_LIMIT = 16384,
    IMAGE_PIXEL_LIMIT = 64 * 1000 * 1000,
};

// Knows PNG, JPEG, GIF, BMP and WebP. Never waits on a pipe or a device. The caller adds the path
// to the error.
bool image_header_read(const char *path, int64_t *width, int64_t *height, Error *error);

// Fails, naming the limit, if a picture of this size is too large.
bool image_check_size(int64_t width, int64_t height, Error *error);

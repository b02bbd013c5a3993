// Pictures in memory and in files. None of this needs a window, or SDL to be started.
#pragma once

#include "squall/base/color.h"
#include "squall/base/error.h"
#include "squall/base/files.h"
#include "squall/base/parcel.h"
#include "squall/base/rect.h"

// Rows run from the top, with nothing between them. A zeroed Image is empty.
typedef struct {
    int width, height;
    Color *pixels; // as SDL_PIXELFORMAT_RGBA32
} Image;

// All clear.
Image image_create(int width, int height);

// Leaves it empty.
void image_free(Image *image);

// It may be empty. The caller frees the one that it takes.
void parcel_put_image(Parcel *parcel, const Image *image);
Image parcel_take_image(Parcel *parcel);

// Reads PNG, JPEG, GIF, BMP or WebP, whatever the file is called. A picture past the limits in
// base/image_header.h is refused before it is decoded. Errors begin with the path.
bool image_load(const char *path, Image *image, Error *error);

bool image_save_png(const Image *image, const char *path, Error *error);
// The same into memory, which the caller frees even after a failure.
bool image_encode_png(const Image *image, FileData *data, Error *error);

// Of the part of `area` that is in the picture. Clear pixels add nothing but their clearness.
Color image_average(const Image *image, Rect area);

// `top` over `bottom`, correct for any alpha of either.
Color pixel_over(Color top, Color bottom);

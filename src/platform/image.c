#include "squall/platform/image.h"

#include <SDL.h>
#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/image_header.h"
#include "squall/base/memory.h"

enum {
    OPAQUE = 255,
    PIXEL_BITS = 32,
};

Image image_create(int width, int height)
{
    return (Image){width, height, memory_allocate((size_t)width * (size_t)height, sizeof(Color))};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

// A surface that borrows the image's pixels.
static SDL_Surface *wrap(const Image *image)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height,
                                              PIXEL_BITS, image->width * (int)sizeof(Color),
                                              SDL_PIXELFORMAT_RGBA32);
}

// A plain copy converts any format, and leaves the pixels under a colour key clear.
static bool copy_surface(SDL_Surface *decoded, Image *image)
{
    *image = image_create(decoded->w, decoded->h);
    SDL_Surface *target = wrap(image);
    SDL_SetSurfaceBlendMode(decoded, SDL_BLENDMODE_NONE);
    bool copied = target && SDL_BlitSurface(decoded, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    if (!copied) {
        image_free(image);
    }
    return copied;
}

static bool decode(const char *path, Image *image, Error *error)
{
    int64_t width = 0;
    int64_t height = 0;
    if (!image_header_read(path, &width, &height, error) ||
        !image_check_size(width, height, error)) {
        return false;
    }

    SDL_Surface *decoded = IMG_Load_RW(SDL_RWFromFile(path, "rb"), true);
    bool done = decoded && copy_surface(decoded, image);
    if (!done) {
        error_set(error, "cannot be decoded: %s", SDL_GetError());
    }
    SDL_FreeSurface(decoded);
    return done;
}

bool image_load(const char *path, Image *image, Error *error)
{
    *image = (Image){0};
    return decode(path, image, error) || error_locate(error, "%s", path);
}

bool image_save_png(const Image *image, const char *path, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        return error_set(error, "%s: cannot write: %s", path, strerror(errno));
    }

    SDL_Surface *surface = wrap(image);
    bool encoded = surface && IMG_SavePNG_RW(surface, SDL_RWFromFP(file, SDL_FALSE), true) == 0;
    SDL_FreeSurface(surface);

    // SDL_image does not notice a full disk.
    bool written = !ferror(file);
    if (fclose(file) != 0 || !written) {
        return error_set(error, "%s: cannot write: %s", path, strerror(errno));
    }
    return encoded || error_set(error, "%s: cannot write: %s", path, SDL_GetError());
}

Color pixel_over(Color top, Color bottom)
{
    if (top.alpha == 0) {
        return bottom;
    }

    // Each one's share of the result, in 1/(255 * 255).
    unsigned above = top.alpha * (unsigned)OPAQUE;
    unsigned below = bottom.alpha * (unsigned)(OPAQUE - top.alpha);
    unsigned total = above + below;
    return (Color){
        (uint8_t)((top.red * above + bottom.red * below + total / 2) / total),
        (uint8_t)((top.green * above + bottom.green * below + total / 2) / total),
        (uint8_t)((top.blue * above + bottom.blue * below + total / 2) / total),
        (uint8_t)((total + OPAQUE / 2) / OPAQUE),
    };
}

// From the small canvas to the window's surface. Each row is widened once and then duplicated.
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "squall/base/memory.h"

enum {
    STEP_SHIFT = 16
};

static inline uint32_t to_xrgb(const Color *pixel)
{
    uint32_t bytes;
    memcpy(&bytes, pixel, sizeof bytes);
    bytes = SDL_SwapLE32(bytes);
    return (bytes & 0xff00ff00) | (bytes & 0xff) << 16 | (bytes >> 16 & 0xff);
}

// Inlined with a constant `scale`, this becomes a few vector shuffles.
static inline void widen_whole(uint32_t *restrict to, int width, const Color *restrict from,
                               int scale)
{
    int count = width / scale;
    for (int x = 0; x < count; x++) {
        uint32_t pixel = to_xrgb(from + x);
        for (int i = 0; i < scale; i++) {
            to[x * scale + i] = pixel;
        }
    }
    for (int x = count * scale; x < width; x++) {
        to[x] = to_xrgb(from + count);
    }
}

// `step` is view pixels to a window pixel, and is rounded down so that it never runs off the row.
static void widen(uint32_t *to, int width, const Color *from, float scale, int64_t step)
{
    if (scale == 1) {
        widen_whole(to, width, from, 1);
    } else if (scale == 2) {
        widen_whole(to, width, from, 2);
    } else if (scale == (float)(int)scale) {
        widen_whole(to, width, from, (int)scale);
    } else {
        for (int x = 0; x < width; x++) {
            to[x] = to_xrgb(from + ((x * step + step / 2) >> STEP_SHIFT));
        }
    }
}

void magnify_to_surface(const Image *view, float scale, SDL_Surface *surface)
{
    uint32_t format = surface->format->format;
    bool native = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    uint32_t *spare = native ? NULL : memory_allocate((size_t)surface->w, sizeof *spare);
    int64_t step = (int64_t)((1 << STEP_SHIFT) / (double)scale);
    int width = int_min(surface->w, (int)((float)view->width * scale + 0.5F));

    int last_row = -1;
    for (int y = 0; y < surface->h; y++) {
        uint8_t *to = (uint8_t *)surface->pixels + y * surface->pitch;
        int row = int_min((int)(((float)y + 0.5F) / scale), view->height - 1);
        const Color *from = view->pixels + row * view->width;
        if (row == last_row) {
            memcpy(to, to - surface->pitch, (size_t)surface->pitch);
        } else if (native) {
            widen((uint32_t *)(void *)to, width, from, scale, step);
        } else {
            widen(spare, width, from, scale, step);
            SDL_ConvertPixels(width, 1, SDL_PIXELFORMAT_RGB888, spare, width * (int)sizeof *spare,
                              format, to, surface->pitch);
        }
        last_row = row;
    }
    free(spare);
}

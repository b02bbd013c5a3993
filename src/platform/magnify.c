// From the small canvas to the window's surface. Each row is widened once and then duplicated.
#include <SDL_cpuinfo.h> // for SSE2's instructions, where there are any
#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "squall/base/memory.h"

enum {
    STEP_SHIFT = 16,
    CACHE_LINE = 64, // bytes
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

// Writes a whole line of the cache. An ordinary store would first read it from memory, which for a
// window's worth takes as long again.
static inline void write_line(uint8_t *to, const uint8_t *from)
{
#ifdef __SSE2__
    for (size_t i = 0; i < CACHE_LINE; i += sizeof(__m128i)) {
        _mm_stream_si128((void *)(to + i), _mm_loadu_si128((const void *)(from + i)));
    }
#else
    memcpy(to, from, CACHE_LINE);
#endif
}

// Until this, another processor may not see those lines.
static void finish_lines(void)
{
#ifdef __SSE2__
    _mm_sfence();
#endif
}

static int bytes_before_line(const uint8_t *at)
{
    return (int)(-(uintptr_t)at % CACHE_LINE);
}

// Copies `size` bytes into `count` rows. They are written side by side, as memory is quicker so.
static void repeat_row(uint8_t *first, int pitch, int count, const uint8_t *bytes, int size)
{
    int lines = int_max(size / CACHE_LINE - 1, 0); // that fit any row, however it is aligned
    for (int line = 0; line < lines; line++) {
        for (uint8_t *row = first; row < first + count * pitch; row += pitch) {
            int at = bytes_before_line(row) + line * CACHE_LINE;
            write_line(row + at, bytes + at);
        }
    }
    for (uint8_t *row = first; row < first + count * pitch; row += pitch) {
        int head = int_min(bytes_before_line(row), size);
        int tail = head + lines * CACHE_LINE;
        memcpy(row, bytes, (size_t)head);
        memcpy(row + tail, bytes + tail, (size_t)(size - tail));
    }
}

static int view_row(const Image *view, float scale, int y)
{
    return int_min((int)(((float)y + 0.5F) / scale), view->height - 1);
}

void magnify_to_surface(const Image *view, float scale, SDL_Surface *surface)
{
    uint32_t format = surface->format->format;
    bool is_native = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    int64_t step = (int64_t)((1 << STEP_SHIFT) / (double)scale);
    int width = int_min(surface->w, (int)((float)view->width * scale + 0.5F));
    int size = width * surface->format->BytesPerPixel;
    uint32_t *widened = memory_allocate(2 * (size_t)width, sizeof *widened);
    uint32_t *converted = is_native ? widened : widened + width;

    for (int y = 0, end = 0; y < surface->h; y = end) {
        int row = view_row(view, scale, y);
        while (end < surface->h && view_row(view, scale, end) == row) {
            end++;
        }
        widen(widened, width, view->pixels + row * view->width, scale, step);
        if (!is_native) {
            SDL_ConvertPixels(width, 1, SDL_PIXELFORMAT_RGB888, widened,
                              width * (int)sizeof *widened, format, converted, size);
        }
        repeat_row((uint8_t *)surface->pixels + y * surface->pitch, surface->pitch, end - y,
                   (const uint8_t *)converted, size);
    }
    finish_lines();
    free(widened);
}

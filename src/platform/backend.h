// The insides of canvases and textures, shared with the two backends that draw them.
#pragma once

#include <SDL.h>

#include "squall/platform/canvas.h"

enum {
    STRIP_WIDTH = 16,
    COVER_STRIPS = 63, // in a row of the canvas, from its left; the rest is never covered
};

// What a strip of STRIP_WIDTH pixels in one row of a texture holds.
typedef enum {
    STRIP_CLEAR,
    STRIP_OPAQUE,
    STRIP_CUT_OUT, // some pixels are opaque, and the rest clear
    STRIP_TRANSLUCENT,
} Strip;

struct Texture {
    Image image;
    uint8_t *strips; // a Strip each, row by row: the backends skip or copy whole runs
    int strips_across;

    SDL_Texture *uploaded;
    int generation; // of the device that it was uploaded to
    Rect touched;   // all that was ever written
    Rect stale;     // written since the last upload
};

// Rectangles here are in real pixels.
typedef struct {
    void (*clip)(Canvas *canvas);
    void (*copy)(Canvas *canvas, Texture *texture, Rect source, Rect target, Paint paint);
    void (*fill)(Canvas *canvas, const Rect *rects, int count, Color color, Blend blend);
} Backend;

struct Canvas {
    const Backend *backend;
    Rect bounds, clip; // in view pixels
    Rect real_clip;
    float density;
    int texture_limit;
    long draw_calls;

    // A stack of covers, each a word for each row, with a bit for each strip that it covers.
    uint64_t *covers;
    int cover_count, cover_capacity;

    Image *image;           // software
    SDL_Renderer *renderer; // GPU
    int generation;         // rises when the device is lost, and its textures with it
};

extern const Backend software_backend;
extern const Backend gpu_backend;

// Borrows the renderer.
Canvas *canvas_create_on_gpu(SDL_Renderer *renderer);

// Also lifts the clip.
void canvas_resize(Canvas *canvas, int width, int height, float density);

// The real pixels that a quad fills.
Rect canvas_real_rect(const Canvas *canvas, Quad quad);

// What is covered of a row just now.
static inline uint64_t canvas_covered(const Canvas *canvas, int y)
{
    return canvas->cover_count > 0
               ? canvas->covers[(canvas->cover_count - 1) * canvas->bounds.h + y]
               : 0;
}

// Magnifies `view` by `scale` into a surface of any format.
void magnify_to_surface(const Image *view, float scale, SDL_Surface *surface);

// Fills `small` with `view`, shrunk by a `scale` of less than 1.
void shrink_to_image(const Image *view, float scale, Image *small);

// Whether the renderer is only a CPU's imitation of a GPU, such as llvmpipe.
bool gpu_is_imitation(SDL_Renderer *renderer);

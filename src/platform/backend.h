// The insides of canvases and textures, shared with the two backends that draw them.
#pragma once

#include <SDL.h>

#include "squall/platform/canvas.h"
#include "squall/platform/packed_image.h"

enum {
    STRIP_WIDTH = 16,
    STRIPS_A_WORD = 64,
    COVER_STRIPS = 63, // in a row of the canvas, from its left; the rest is never covered
};

// What 64 strips side by side hold, with a bit for each, from the left. A strip is STRIP_WIDTH
// pixels of one row of a texture. One that has no bit is clear.
typedef struct {
    uint64_t opaque;
    uint64_t cut_out; // some pixels are opaque, and the rest clear
    uint64_t translucent;
} StripKinds;

static inline uint64_t filled_strips(StripKinds strips)
{
    return strips.opaque | strips.cut_out | strips.translucent;
}

struct Texture {
    Image image;        // has only a size, if it was loaded
    PackedImage pixels; // how they are read, whether they are the image's or its own
    StripKinds *strips; // row by row: the backends skip or copy whole strips
    int words_across;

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

void software_copy(Canvas *canvas, Texture *texture, Rect source, Rect target, Paint paint);

// Borrows the renderer.
Canvas *canvas_create_on_gpu(SDL_Renderer *renderer);

// Also lifts the clip.
void canvas_resize(Canvas *canvas, int width, int height, float density);

// The real pixels that a quad fills.
Rect canvas_real_rect(const Canvas *canvas, Quad quad);

// The strips of row `y` from the one numbered `first` on.
static inline StripKinds texture_strips(const Texture *texture, int first, int y)
{
    int word = first / STRIPS_A_WORD;
    int shift = first % STRIPS_A_WORD;
    const StripKinds *at = &texture->strips[y * texture->words_across + word];
    StripKinds strips = {at->opaque >> shift, at->cut_out >> shift, at->translucent >> shift};
    if (shift > 0 && word + 1 < texture->words_across) {
        strips.opaque |= at[1].opaque << (STRIPS_A_WORD - shift);
        strips.cut_out |= at[1].cut_out << (STRIPS_A_WORD - shift);
        strips.translucent |= at[1].translucent << (STRIPS_A_WORD - shift);
    }
    return strips;
}

// `count` is less than 64.
static inline uint64_t lowest_bits(int count)
{
    return (UINT64_C(1) << count) - 1;
}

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

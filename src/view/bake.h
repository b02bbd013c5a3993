// A large picture that is composed only where it is looked at, and again only where it changes.
// One that fits is a single texture. A larger one is cut into pages, of which it keeps only
// those near the view. Its own pixels are called texels here.
#pragma once

#include <stddef.h>

#include "squall/platform/canvas.h"

enum {
    BAKE_BYTE_LIMIT = 16 * 1024 * 1024, // of a single texture
};

typedef struct {
    // Draws over a clear `image`, whose top left is the texel (x, y).
    void (*compose)(void *context, int x, int y, int64_t now, Image *image);
    // The first time after `now` that `area` may look different, or INT64_MAX.
    int64_t (*next_change)(void *context, Rect area, int64_t now);
    void *context;
} BakeSource;

typedef struct Bake Bake;

Bake *bake_create(BakeSource source, Rect bounds, int texture_limit);

// NULL is allowed.
void bake_destroy(Bake *bake);

void bake_invalidate(Bake *bake, Rect area);

// For a slight change to all of it, which is then composed again over a few frames. Unless it
// `may_spread`, what is clear stays so.
void bake_outdate(Bake *bake, bool may_spread);

// Bakes what a frame will show. `corner` is where texel (0, 0) lies on the canvas, and `scale` the
// view pixels to a texel. Returns how many texels it had to compose.
long bake_prepare(Bake *bake, const Canvas *canvas, Point corner, float scale, int64_t now);

// Each is for the frame that was last prepared.
void bake_cover(const Bake *bake, Canvas *canvas);
void bake_draw(const Bake *bake, Canvas *canvas);

int bake_texture_count(const Bake *bake);
size_t bake_bytes(const Bake *bake);

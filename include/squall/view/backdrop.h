// The sky, the sea and whatever else lies behind a level, in layers that move with parallax.
#pragma once

#include "squall/formats/assets.h"
#include "squall/view/art.h"

enum {
    BACKDROP_LAYER_LIMIT = 12
};

typedef struct Backdrop Backdrop;

// A zeroed BackdropView looks from the level's bottom left, as a menu would.
typedef struct {
    float across;    // px that the camera is to the right of the level's left edge
    float height;    // px that it is above the level's bottom
    float ticks;     // for drift and animation
    float lightning; // from 0 to 1
    float scale;     // 0 stands for 1
    int shift;       // px by which every layer is moved to the right
    float span;      // px: the greatest `height` in this level
    // For a picture of a whole level, to whose height it is magnified in place of `scale`.
    bool is_whole;
} BackdropView;

// `path` is its description, as `search` found it. NULL on failure.
Backdrop *backdrop_load(const AssetSearch *search, const char *path, Error *error);

// NULL is allowed.
void backdrop_destroy(Backdrop *backdrop);

// Covers the whole canvas.
void backdrop_draw(const Backdrop *backdrop, Canvas *canvas, BackdropView view);

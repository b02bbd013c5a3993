// Something to draw on: a window's view, or an image. It has two operations, copying from a
// texture and filling rectangles, which give the same picture with a GPU and without one.
// Coordinates are view pixels. Edges are rounded to the nearest pixel that the canvas really has,
// which on a GPU is a pixel of the window.
#pragma once

#include "squall/platform/image.h"
#include "squall/platform/quad.h"
#include "squall/platform/texture.h"

typedef struct Canvas Canvas;

typedef enum {
    BLEND_OVER,  // covers what is there, by the colour's alpha
    BLEND_LIGHT, // brightens what is there: each channel gains itself times the colour's
} Blend;

// How a texture is copied. A zeroed Paint copies it as it is.
typedef struct {
    bool flipped; // left to right
    Color tint;   // multiplies the colours, unless its alpha is 0
    float fade;   // 0 for opaque, 1 for invisible
} Paint;

// A canvas that draws into `image`, which it borrows. It needs no window. Blending assumes that
// what lies beneath is opaque, so cover the image first.
Canvas *canvas_create(Image *image);

// NULL is allowed. Destroy the textures that were drawn on a canvas before the canvas.
void canvas_destroy(Canvas *canvas);

// The whole canvas, from (0, 0).
Rect canvas_bounds(const Canvas *canvas);

// Real pixels to a view pixel: 1 in software, the window's scale on a GPU.
float canvas_density(const Canvas *canvas);

// The nearest coordinate that lies between two real pixels.
float canvas_snap(const Canvas *canvas, float coordinate);

// Where `part` of a picture goes, when the picture's corner is at `origin` and it is magnified by
// `scale`. Parts that meet in the picture meet exactly on the canvas, at any density.
Quad canvas_place_part(const Canvas *canvas, Point origin, Rect part, float scale);

// The longest side that a texture may have.
int canvas_texture_limit(const Canvas *canvas);

// Confines drawing to `clip`, and returns the clip that it replaces so that it can be put back.
Rect canvas_clip(Canvas *canvas, Rect clip);
// The same, but within the present clip too.
Rect canvas_narrow_clip(Canvas *canvas, Rect clip);

// Stretches `source` over `target`, without smoothing.
void canvas_copy(Canvas *canvas, Texture *texture, Rect source, Quad target, Paint paint);

// Fills any number of rectangles in one draw call.
void canvas_fill(Canvas *canvas, const Quad *quads, int count, Color color, Blend blend);

// A cover is a promise that opaque things will be drawn later, so that software may leave out what
// they would hide. Push covers from the front to the back; each starts as a copy of the last. Then
// draw from the back to the front, and pop each just before drawing what it promised.
void canvas_push_cover(Canvas *canvas);
void canvas_pop_cover(Canvas *canvas);

// For a picture that is drawn aside, and will then be copied over all of `other`, which is its
// size.
void canvas_push_cover_of(Canvas *canvas, const Canvas *other);

// These add to the newest cover: an opaque fill, and what is opaque of a copy with no paint.
void canvas_cover_quad(Canvas *canvas, Quad quad);
void canvas_cover_copy(Canvas *canvas, const Texture *texture, Rect source, Quad target);

// Copies and fills since the canvas was made.
long canvas_draw_calls(const Canvas *canvas);

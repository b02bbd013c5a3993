// The sprite atlases, and the named clips of animation in them.
#pragma once

#include "squall/formats/assets.h"
#include "squall/platform/canvas.h"

enum {
    CLIP_NAME_SIZE = 96,
    MOST_COLOR_SWAPS = 16,
};

typedef struct {
    Rect source;
    int pivot_x, pivot_y; // from the frame's top left
} SpriteFrame;

typedef struct {
    const char *name;
    struct SpriteSheet *sheet;
    const SpriteFrame *frames;
    int frame_count;
    int ticks; // a frame
    bool loops;
} Clip;

typedef enum {
    SPRITE_PLAIN,
    SPRITE_SILHOUETTE, // all in the tint's colour
    SPRITE_OUTLINE,    // only its edge, in the tint's colour
} SpriteLook;

// A zeroed SpriteStyle draws the frame as it is.
typedef struct {
    Paint paint;
    SpriteLook look;
    float scale_x, scale_y; // about the pivot; 0 stands for 1
} SpriteStyle;

typedef struct Sprites Sprites;

// Loads every sheet in `folder`. NULL on failure.
Sprites *sprites_load(const char *folder, Error *error);

// Loads one atlas, which `search` found at `path`. NULL on failure.
Sprites *sprites_load_atlas(const AssetSearch *search, const char *path, Error *error);

// A copy of a kind's clips, which can be recoloured by itself. It must not outlive `sprites`.
Sprites *sprites_copy_kind(const Sprites *sprites, const char *kind);

// NULL is allowed.
void sprites_destroy(Sprites *sprites);

// The clip called `name`, or "<group>/<name>"; NULL if there is none. It lives as long as
// `sprites`.
const Clip *sprites_find(const Sprites *sprites, const char *name);
const Clip *sprites_find_in(const Sprites *sprites, const char *group, const char *name);

// All of them, in order of name.
const Clip *sprites_clips(const Sprites *sprites, int *count);

// The picture of each sheet in turn, and then NULL.
Texture *sprites_sheet(const Sprites *sprites, int index);

// In all its sheets.
int64_t sprites_pixels(const Sprites *sprites);

// Whether it is called "<kind>/...", or names no kind at all.
bool clip_suits(const Clip *clip, const char *kind);

Texture *clip_texture(const Clip *clip);

typedef struct {
    Color from, to;
} ColorSwap;

// Recolours the clips whose names begin with `prefix`, from the colours that they were loaded with.
// It undoes any earlier swap. `count` is at most MOST_COLOR_SWAPS.
void sprites_swap_colors(Sprites *sprites, const char *prefix, const ColorSwap *swaps, int count);

// A clip that does not loop holds its last frame.
const SpriteFrame *clip_frame(const Clip *clip, int age);

// In ticks, once through.
int clip_duration(const Clip *clip);

// Puts the pivot of the frame that shows `age` ticks in at `at`. A NULL clip draws nothing.
void clip_draw(Canvas *canvas, const Clip *clip, int age, Point at, SpriteStyle style);

// Repeats a clip's first frame over `area`, each copy `scale` times its size.
void clip_draw_tiled(Canvas *canvas, const Clip *clip, Quad area, float scale, Paint paint);

// Keeps the corners of a clip's first frame, `border` pixels each way, and repeats the rest.
void clip_draw_nine(Canvas *canvas, const Clip *clip, Quad area, int border, float scale,
                    Paint paint);

// The picture of a sprite atlas: kept packed, and made into textures only where it is drawn.
#pragma once

#include "squall/platform/packed_image.h"
#include "squall/view/sprites.h"

enum {
    LOOK_COUNT = SPRITE_OUTLINE + 1
};

// Colours that are swapped in some frames of a sheet.
typedef struct {
    ColorSwap swaps[MOST_COLOR_SWAPS];
    int swap_count;
    Rect *frames;
    int frame_count, frame_capacity;
} Dye;

// A level shows few of the frames, so each look is made a row at a time, when that is first drawn.
typedef struct {
    Texture *texture;
    bool *has_row;
} SheetLook;

typedef struct SpriteSheet {
    PackedImage source;
    bool borrows_source;
    Dye dye;
    SheetLook looks[LOOK_COUNT];
} SpriteSheet;

// Borrows the source.
SpriteSheet sheet_copy(const SpriteSheet *sheet);

void sheet_free(SpriteSheet *sheet);

Rect sheet_bounds(const SpriteSheet *sheet);

// The texture of a look, in which at least `area` is ready to draw.
Texture *sheet_look(SpriteSheet *sheet, SpriteLook look, Rect area);

// The plain look, all of it ready.
Texture *sheet_whole(SpriteSheet *sheet);

// Gives every frame its own colours back. The swaps apply to those that are dyed from then on.
void sheet_set_swaps(SpriteSheet *sheet, const ColorSwap *swaps, int count);
void sheet_dye_frame(SpriteSheet *sheet, Rect frame);

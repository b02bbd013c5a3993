// The level as the editor shows it: its picture, the world at its first tick, and the camera.
#pragma once

#include "squall/edit/problems.h"
#include "squall/formats/theme.h"
#include "squall/sim/world.h"
#include "squall/system/system.h"
#include "squall/view/actor_sprites.h"
#include "squall/view/backdrop.h"
#include "squall/view/rainfall.h"
#include "squall/view/scenery.h"

enum {
    PREVIEW_PICTURES = 509 // a prime, as tiles come in rows
};

typedef struct {
    uint32_t gid;
    int side;
    Texture *texture;
} TilePicture;

typedef struct {
    const Art *art;
    Document *document;
    Lens lens;
    Level *level; // NULL if none can be built
    Problems problems;
    World *world;
    long revision; // of the document, when those three were made
    long builds;   // how often they have been
    long awaited;  // the revision that is waiting to be built
    Nanoseconds due;

    long repaints; // how often its tiles may have changed their looks
    Scenery *scenery;
    Backdrop *backdrop;
    char backdrop_path[FILE_PATH_SIZE];
    Theme theme;
    ActorSprites *actor_sprites;
    uint64_t sound_names; // level_assets_hash, when all the art and sound was last found sound
    Rainfall *rainfall;
    int ticks;
    TilePicture pictures[PREVIEW_PICTURES];
} Preview;

// Borrows the art and the document.
void preview_open(Preview *preview, const Art *art, Document *document, Warnings *warnings);

// A zeroed Preview may be closed too.
void preview_close(Preview *preview);

// Before the document's old map is destroyed.
void preview_replace_map(Preview *preview, const Map *map, bool looks_alike);

// Builds the level and lists its problems again, if the document has changed.
void preview_refresh(Preview *preview);

// The same, but a large level waits for a pause in the editing, so that no edit pays for all of
// it. Until then its changed actors are drawn faintly. Call it in every frame.
void preview_update(Preview *preview, Nanoseconds now);

void preview_advance(Preview *preview, Rect viewport);
void preview_draw(Preview *preview, Canvas *canvas);

// The whole map, in the level.
Box preview_bounds(const Preview *preview);

// These keep some of the map in the viewport. `by` is in view pixels.
void preview_pan(Preview *preview, Rect viewport, Point by);
void preview_look_at(Preview *preview, Rect viewport, Vec place);
void preview_zoom(Preview *preview, Rect viewport, int steps, Point about);
void preview_fit(Preview *preview, Rect viewport);

// Draws a tile in `area`, as large as fits without stretching it.
void preview_draw_tile(Preview *preview, Canvas *canvas, uint32_t gid, Quad area, Paint paint);

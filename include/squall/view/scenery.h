// A map's layers on screen. Neighbouring layers that move together are baked into one texture, so
// an ordinary level takes one copy behind the actors and one in front of them.
#pragma once

#include "squall/formats/map.h"
#include "squall/platform/canvas.h"
#include "squall/view/lens.h"
#include "squall/view/light.h"

typedef struct Scenery Scenery;

typedef enum {
    SCENERY_BEHIND,
    SCENERY_IN_FRONT,
} SceneryPass;

typedef struct {
    int textures;      // that hold baked tiles
    size_t bytes;      // of those, and of the ones that hold only image layers
    long baked_pixels; // composed since it was made
} SceneryStats;

// Borrows the map. Images that cannot be read become stand-ins, with warnings, which may be NULL.
Scenery *scenery_create(const Map *map, Warnings *warnings);

// NULL is allowed. Destroy it before the canvas that it was drawn on.
void scenery_destroy(Scenery *scenery);

// Moves to another map, or takes note of changes to the same one's layers. Decoded images are kept,
// and only what is in sight is baked again. Call it before the old map is destroyed.
void scenery_set_map(Scenery *scenery, const Map *map);

// The same for a map whose layers draw the same picture, so that nothing is baked again.
void scenery_swap_map(Scenery *scenery, const Map *map);

// Has only the part that these cells of a tile layer can reach baked again.
void scenery_touch(Scenery *scenery, int layer, Rect cells);

// Copies the light, and bakes again if it is another. With NULL, as at first, nothing is graded and
// nothing glows.
void scenery_set_light(Scenery *scenery, const Light *light);

// For one step of a fade between lights. The picture follows over a few frames.
void scenery_shift_light(Scenery *scenery, const Light *light);

// Draws tile layers with one copy for each tile, to compare baking against.
void scenery_set_tile_by_tile(Scenery *scenery, bool tile_by_tile);

// Adds all of it to the canvas's cover. Both passes must then be drawn, with the same arguments.
void scenery_cover(Scenery *scenery, Canvas *canvas, Lens lens, int64_t milliseconds);

// At any zoom. `milliseconds` times the animated tiles.
void scenery_draw(Scenery *scenery, Canvas *canvas, Lens lens, SceneryPass pass,
                  int64_t milliseconds);

// Straight onto an image whose top left is (x, y) in the map's own pixels, with no parallax.
void scenery_render(Scenery *scenery, SceneryPass pass, int x, int y, Image *image);

// For pictures of single tiles. It lives as long as the scenery.
struct Composer *scenery_composer(Scenery *scenery);

SceneryStats scenery_stats(const Scenery *scenery);

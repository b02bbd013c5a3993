// Draws a tile layer the plain way, with one copy for each tile, to measure baking against.
#pragma once

#include "squall/platform/canvas.h"
#include "squall/view/compose.h"

typedef struct TileAtlas TileAtlas;

// Borrows both.
TileAtlas *tile_atlas_create(const Map *map, Composer *composer);

// NULL is allowed.
void tile_atlas_destroy(TileAtlas *atlas);

// `corner` is where the map's pixel (0, 0) lies on the canvas, and `scale` the view pixels to one
// of the map's.
void tile_atlas_draw_layer(TileAtlas *atlas, Canvas *canvas, int layer, int overhang, Point corner,
                           double scale, int64_t milliseconds);

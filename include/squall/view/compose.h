// Composes a map's layers into pixels on the CPU, as Tiled draws them. Blending on a renderer
// would apply alpha twice wherever the target is still clear.
#pragma once

#include "squall/formats/map.h"
#include "squall/platform/image.h"

// Holds the map's images, which it loads when they are first drawn, and their scaled and flipped
// tiles. For one thread at a time.
typedef struct Composer Composer;

// Output pixels = (map pixels - origin) * scale. Parallax is the caller's business.
typedef struct {
    MapPoint origin;
    double scale;
    bool decorations;     // whether object layers draw theirs
    int64_t milliseconds; // at which animated tiles are shown
    // If given, how far the layer's tiles reach beyond their cells, which spares looking at more.
    const int *overhang;
} ComposeOptions;

// The map's own pixels, or the simulation's; with decorations, and animations at their start.
ComposeOptions compose_in_map_pixels(void);
ComposeOptions compose_in_level_pixels(const Map *map);

// Borrows the map, whose cells may change between calls.
Composer *composer_create(const Map *map);

// NULL is allowed.
void composer_destroy(Composer *composer);

// Moves to another map, keeping the decoded images whose files have not changed. Call it before
// the old map is destroyed.
void composer_set_map(Composer *composer, const Map *map);

// Measures again how deeply the map piles its pictures, as composer_create does. Past the limit the
// topmost are left out, so that no map can make a frame slow; composer_load_images warns of that.
void composer_ration(Composer *composer);

// Decodes every image now. Returns false if any that is there could not be decoded, with a warning
// for each; like missing ones, those are drawn as stand-ins.
bool composer_load_images(Composer *composer, Warnings *warnings);

// The same for only those that some layer shows. A tileset may offer many more.
void composer_load_placed_images(Composer *composer, Warnings *warnings);

// For a map that has been read again: fails if an image that was saved in between cannot be
// decoded, as when it is only half written.
bool compose_check_saved_images(const Map *before, const Map *after, Error *error);

// The layer's cells from which any of the map's tiles could show in `area`.
Rect composer_cells_in(const Composer *composer, const MapLayer *layer, MapArea area);

// Draws one layer, even a hidden one, over what `target` holds. The target's top left is the
// output pixel (x, y). Regions that are composed apart meet with no seam.
void compose_layer(Composer *composer, int layer, ComposeOptions options, int x, int y,
                   Image *target);

// The same for every visible layer, back to front.
void compose_visible(Composer *composer, ComposeOptions options, int x, int y, Image *target);

// A new picture of one tile at any size, flipped as the gid says and not animated, for the caller
// to free. It has the tint and opacity of `layer`, unless that is NULL.
Image compose_tile(Composer *composer, uint32_t gid, const MapLayer *layer, int width, int height);

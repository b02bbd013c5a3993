// Where a layer's pixels can lie, and when they next change. Lengths are in the map's own pixels.
#pragma once

#include "squall/formats/map.h"
#include "squall/platform/quad.h"

// How far any tile in these cells can stick out of its cell.
int layer_overhang(const Map *map, const MapLayer *layer, Rect cells);

// All that the layer can draw on, or nothing if it is hidden or empty. A layer that repeats covers
// `endless` in that direction.
Rect layer_reach(const Map *map, const MapLayer *layer, int overhang, Rect endless);

// All that these cells can draw on.
Rect layer_cells_reach(const Map *map, const MapLayer *layer, Rect cells, int overhang);

// The cells that can draw on `area`.
Rect layer_cells_near(const Map *map, const MapLayer *layer, MapArea area, int overhang);

// The first time after `now` that the layer may look different in `area`, or INT64_MAX for never.
// `cells` holds all that can draw on it.
int64_t layer_next_change(const Map *map, const MapLayer *layer, MapArea area, Rect cells,
                          int64_t now);

// The whole pixels that hold `area`, once it is multiplied by `scale`.
Rect rect_around(MapArea area, double scale);

// The pools of coloured light round props whose tiles have the property `glow`. They are baked
// with the scenery, and mean nothing to the watch.
#pragma once

#include "squall/formats/map.h"
#include "squall/platform/quad.h"
#include "squall/view/light.h"

enum {
    GLOW_BANDS = 3
};

// Lengths are in the map's own pixels.
typedef struct {
    MapPoint centre;
    double radius;
    Color colors[GLOW_BANDS]; // from the middle outward
    int layer, column, row;   // of its tile; a decoration has only a layer
} Glow;

// A zeroed Glows is empty.
typedef struct {
    Glow *items;
    int count, capacity;
} Glows;

void glows_free(Glows *glows);

// Finds all of a map's, in place of any that it held.
void glows_find(Glows *glows, const Map *map);

// Looks again at some cells of a layer. Returns the area whose light has changed, if any.
Rect glows_update(Glows *glows, const Map *map, int layer, Rect cells);

// Where an image lies: its top left in the map's pixels, and its own pixels to one of those.
typedef struct {
    MapPoint corner;
    double scale;
    bool has_halos; // clear pixels get a faint wash too
} GlowSheet;

// Grades an image of scenery, and lays the glows on it.
void glows_light(const Glows *glows, const Light *light, const Map *map, GlowSheet sheet,
                 Image *image);

// A level's backdrop, light and weather, and the fading from one to the next as its sky changes.
#pragma once

#include "squall/formats/theme.h"
#include "squall/sim/world.h"
#include "squall/view/backdrop.h"
#include "squall/view/light.h"

typedef struct Sky Sky;

// Borrows the map and the level. What cannot be loaded is left out, with a warning; `warnings` may
// be NULL.
Sky *sky_create(const AssetSearch *search, const Map *map, const Level *level, Warnings *warnings);

// NULL is allowed.
void sky_destroy(Sky *sky);

// Follows the world, by a tick of fading unless `at_once`. Returns whether the light has changed.
bool sky_tick(Sky *sky, const World *world, bool at_once);

// That which it shows, or is fading to.
const Theme *sky_theme(const Sky *sky);

// NULL under rules that leave the scenery as it was painted.
const Light *sky_light(const Sky *sky);

// How much of its far rain there is, from 0 to 1.
float sky_rain(const Sky *sky);

// Covers the whole canvas.
void sky_draw(Sky *sky, Canvas *canvas, BackdropView view);

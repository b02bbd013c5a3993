// The art that every screen shares.
#pragma once

#include "squall/base/memory.h"
#include "squall/sim/hero.h"
#include "squall/view/font.h"
#include "squall/view/sprites.h"

typedef struct {
    Arena arena;
    const char *folder; // the assets
    Sprites *sprites;
    Sprites *crew[MAX_HEROES]; // the hero's clips, in each player's colours
    Font *text;
    Font *title; // gold, and about twice as tall
} Art;

// Needs no window. On failure nothing is left to free.
bool art_load(Art *art, const char *assets_folder, Error *error);

// A zeroed Art may be freed too.
void art_free(Art *art);

// Loads an image by its path under the assets, such as "pictures/logo.png". NULL on failure.
Texture *art_load_texture(const Art *art, const char *name, Error *error);

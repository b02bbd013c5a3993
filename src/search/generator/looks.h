// An island's name, sky, tune and furniture. None of them alters its play.
#pragma once

#include "squall/base/rng.h"
#include "squall/base/text.h"
#include "squall/formats/sketch.h"

typedef struct Suite Suite;

typedef struct {
    Phrase title;
    char backdrop[ASSET_NAME_SIZE], music[ASSET_NAME_SIZE]; // "" for the theme's own
    const char *weather;                                    // NULL for the theme's own
    char gale[ASSET_NAME_SIZE]; // the backdrop for when things go badly, or ""
    const Suite *suite;         // of furniture
    bool is_all_covered;        // so that is not only where there is a back wall
} Looks;

// Other backdrops and tunes are found by the names of the theme's own, as docs/generator.md says.
Looks looks_choose(Rng rng, const Theme *theme, const AssetSearch *search);

void looks_apply(const Looks *looks, Sketch *sketch);

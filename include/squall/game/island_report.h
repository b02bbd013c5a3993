// What the player is told of an island before choosing it.
#pragma once

#include "squall/platform/image.h"
#include "squall/search/generator.h"

// The most, in px.
enum {
    ISLAND_MAP_WIDTH = 132,
    ISLAND_MAP_HEIGHT = 62,
};

typedef struct {
    Phrase title;
    int coins, watchers, guns, pits;
    const char *peril; // the worst that there is, for tr(); or NULL
} IslandReport;

IslandReport island_report(const Generated *island);

// With the proof's way across it. The caller frees it.
Image island_report_map(const Generated *island);

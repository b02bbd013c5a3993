// What there is to put in a level: terrain, actors, props, single tiles and stamps.
#pragma once

#include "stamp_panel.h"

typedef struct {
    int tileset;          // that the Tiles tab shows
    int first[TAB_COUNT]; // row in sight
    StampPanel stamps;
} PalettePanel;

void palette_run(PalettePanel *palette, Workspace *work);

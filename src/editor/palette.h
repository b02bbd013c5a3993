// What there is to put in a level: terrain, actors, props, single tiles and stamps.
#pragma once

#include "stamp_panel.h"

typedef struct {
    int first[TAB_COUNT]; // row in sight
    bool shows_landmarks; // in place of the smaller props
    StampPanel stamps;
} PalettePanel;

void palette_run(PalettePanel *palette, Workspace *work);

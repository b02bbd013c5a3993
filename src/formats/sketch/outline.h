// Terrain drawn by its outline. Edges at a slope that the tiles have become slopes, and any others
// become steps.
#pragma once

#include "squall/formats/sketch.h"

// `corners` are corners of cells, counted in cells, and may lie outside the sketch. A solid is
// added to what is there and air is cut out of it; a back wall goes behind, and all else fills only
// air.
void outline_draw(Sketch *sketch, const Vec *corners, int count, Material material);

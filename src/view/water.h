// Water that shows what it does: ground shines wherever rain reaches it, and water deep enough to
// drown in is dark and has fins in it.
#pragma once

#include "squall/view/drawing.h"

// Each one's column is darkened, so that pale drops show, and the ground under it is wet.
void water_draw_showers(const Drawing *drawing);

// It goes over the map's own picture of the water.
void water_draw_deeps(const Drawing *drawing);

// `at` is on the surface, in level pixels.
void water_draw_fin(const Drawing *drawing, Point at, bool faces_left);

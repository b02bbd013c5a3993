// What F3 shows: the shapes, flags and beliefs that the simulation really works with.
#pragma once

#include "squall/view/drawing.h"

// The shapes go beneath any fog and darkness, and the figures above.
void debug_overlay_draw(const Drawing *drawing);
void debug_overlay_draw_readout(const Drawing *drawing);

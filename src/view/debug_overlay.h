// What F3 shows: the shapes, flags and beliefs that the simulation really works with.
#pragma once

#include "squall/view/drawing.h"

void debug_overlay_draw(const Drawing *drawing);

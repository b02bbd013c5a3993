// Floods and falling shells.
#pragma once

#include "figure.h"

// Its mark and its shadow on the ground, and the shell itself as it comes into view.
void paint_shell(const Figure *figure);

// The water, over everything that it covers.
void hazards_draw_floods(const Drawing *drawing);

// A glow and arrows along the bottom of the view, for a flood that is rising just below it.
void hazards_draw_warnings(const Drawing *drawing);

// The lines, frames and dots that guides are made of. Each has a shadow, so that it shows against
// sky and rock alike.
#pragma once

#include "workspace.h"

typedef struct {
    Workspace *work;
    Canvas *canvas;
    Lens lens;
    Rect clear; // of the viewport, where words will not be covered
} Guides;

enum {
    GUIDE_DASH = 2 // px
};

// `dash` is 0 for a whole line.
void guide_line(const Guides *guides, Vec from, Vec to, int dash, Color color);
void guide_box(const Guides *guides, Box box, Color color);
void guide_dot(const Guides *guides, Vec place, float radius, Color color);

// On the canvas's whole pixels.
Quad guide_square(Point middle, float radius);

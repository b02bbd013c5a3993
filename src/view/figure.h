// One actor, ready to be painted.
#pragma once

#include "squall/view/drawing.h"

typedef struct {
    Canvas *canvas;
    const Art *art;
    Lens lens;
    const char *kind;
    const char *clip; // without its kind
    int age;          // ticks in the clip
    int clock;
    int facing;
    Quad box;  // on the canvas
    Quad home; // where it was placed
    ActorReport report;
    const Grid *grid; // NULL if it is in no level
    Paint paint;
    const Clip *own_clip; // from the level's own atlas, in place of `clip`; or NULL
    bool lies_flat;       // that stands in for a defeat which the atlas has no picture of
} Figure;

typedef void Painter(const Figure *figure);

Point figure_feet(const Figure *figure);

// Draws "<kind>/<part>", facing the figure's way, with its pivot at `at`.
void figure_draw_part(const Figure *figure, const char *part, int age, Point at);

// The same in any style, with the figure's own clip.
void figure_draw(const Figure *figure, Point at, SpriteStyle style);

// The figure's own clip, on its feet.
void paint_clip(const Figure *figure);

// The same, for things that have no left or right.
void paint_upright(const Figure *figure);

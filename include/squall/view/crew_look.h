// What tells the heroes of a crew apart, and how the view treats them as one.
#pragma once

#include "squall/view/hero_look.h"

// That of his coat and his mark.
Color crew_color(int number);

// A shape of his own with his number in it, standing on `foot`.
void crew_draw_mark(Canvas *canvas, const Art *art, int number, Point foot);

// A mark over each hero. Where they would overlap, they stand side by side.
void crew_draw_marks(const Drawing *drawing);

// The gull that carries him, or that has just set him down.
void crew_draw_gull(const Drawing *drawing, const Hero *hero, const HeroLook *look);

// The first hero whom the frame follows; or, when all are down, the last to fall.
const Hero *crew_leader(const World *world);

// One hero for the camera to follow in place of them all: midway between them, and at their pace.
Hero crew_stand_in(const World *world);

// The hero's picture, and the squash and stretch that the simulation knows nothing of.
#pragma once

#include "squall/view/drawing.h"

// The hero of an earlier run.
typedef struct {
    Vec feet;
    int facing;
    int animation; // a HeroAnimation
    int animation_ticks;
} Ghost;

// A zeroed HeroLook is at rest.
typedef struct {
    float stretch; // taller and thinner by this fraction; negative when he is squashed
} HeroLook;

void hero_look_tick(HeroLook *look, const Events *events);

// While he cannot be hurt he blinks, or, if `steady`, turns pale.
void hero_draw(const Drawing *drawing, HeroLook look, bool steady);

// `previous` is the same ghost a tick earlier, or NULL.
void hero_draw_ghost(const Drawing *drawing, const Ghost *ghost, const Ghost *previous);

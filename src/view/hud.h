// Hearts, treasure, shots, the bottle, the noise meter, whether he has been seen, the timer and a
// boss's health. In a crew, what is each hero's own is on a panel of his, along the bottom.
#pragma once

#include "squall/view/drawing.h"

// A zeroed Hud is at rest.
typedef struct {
    float loudness;        // px of the hero's latest ring, dying away
    int coin_hop, gem_hop; // ticks left of each icon's jump
    int heart_hops[MAX_HEROES], bottle_hops[MAX_HEROES];
    int footer; // as in ViewOptions
    bool was_seen;
    int seen_notice; // ticks left of saying that he has been
} Hud;

// `events` may be NULL.
void hud_tick(Hud *hud, const World *world, const Events *events);

// `boss` is an actor's index, or NOBODY.
void hud_draw(const Hud *hud, const Drawing *drawing, int boss, bool with_timer);

// What the grapnel can catch. The step and the view ask through the same code, so the ring that
// glints is the ring that Hook catches.
#pragma once

#include "squall/sim/scene.h"

enum {
    ROPE_SHORTEST = PIXELS(24),
    ROPE_LONGEST = PIXELS(128),
};

// Whether the level's rules and its `grapnel` property give heroes one.
bool grapnel_is_allowed(const Level *level);

// The ring that this hero would catch if he pressed Hook now, or NOBODY. With no ring in reach it
// may be a mate's id, and wherever a ring is wanted that will do.
int grapnel_best_ring(const Scene *scene, const Hero *hero);

// Where a rope on this ring is fixed.
Vec grapnel_anchor(const World *world, const Level *level, int ring);

// Where the rope is tied to him: his middle, when he stands.
static inline Vec grapnel_grip(const Hero *hero)
{
    return vec_add(box_feet(hero->body.box), (Vec){0, -HERO_HEIGHT / 2});
}

// Whether a rope could run to this ring, or stay on it. Only the solid that a ring is fixed to is
// no obstacle; a mate can also lead the rope over the lip of his ledge.
bool grapnel_reaches(const Scene *scene, Vec grip, int ring);

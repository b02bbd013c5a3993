// Dust, sparks and splashes, made from the simulation's events.
#pragma once

#include "squall/base/rng.h"
#include "squall/view/drawing.h"

enum {
    MAX_PARTICLES = 512
};

typedef struct {
    const Clip *clip; // or NULL for a speck of `color`
    Color color;
    Point position, velocity; // level px, and px a tick
    float gravity, drag;
    int age, life; // ticks
    bool flipped;
} Particle;

// A zeroed Particles is empty. When it is full, new particles are dropped.
typedef struct {
    Particle items[MAX_PARTICLES];
    int count;
    Rng rng;
} Particles;

// Moves them on, and adds what the events near `view` call for. `events` may be NULL.
void particles_tick(Particles *particles, const Art *art, const World *world, const Events *events,
                    Box view);

void particles_draw(const Particles *particles, const Drawing *drawing);

// From `low` to `high`.
float random_between(Rng *rng, float low, float high);

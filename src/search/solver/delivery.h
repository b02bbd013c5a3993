// Taking one barrel to one place, by way of the rain if it is too light.
#pragma once

#include "guide.h"
#include "squall/sim/scene.h"

// The way for a barrel to go.
typedef struct {
    Vec end;
    Field *field;
} Haul;

typedef struct {
    int barrel;
    int weight; // what it must weigh, in drops
    Haul to_rain, to_end;
} Delivery;

// The barrel that is best for a plate, or NO_ACTOR: one that is near, free and can be made heavy.
int delivery_choose_barrel(Guide *guide, const World *world, int plate);

// Whether a barrel of this size, with its feet there, would catch rain.
bool barrel_is_rained_on(const Scene *scene, Box barrel, Vec feet);

Delivery delivery_plan(Guide *guide, const World *world, int barrel, Vec end, int weight);

// Whether there is rain for the barrel, that it can be taken to and brought back from.
bool delivery_finds_rain(const Delivery *delivery, const Guide *guide, const World *world);

// A guess at the ticks that it will still take. `approach` leads the hero to the barrel.
int delivery_estimate(const Delivery *delivery, Field *approach, const World *world);

// The same for moving a barrel this far and adding this many drops. It is 0 only if there is no
// work.
int delivery_rough_ticks(Fixed distance, int drops);

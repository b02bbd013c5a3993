// The parts of a tick that only a crew needs. Private to the simulation.
#pragma once

#include "../tick.h"
#include "squall/sim/crew.h"

// boarding.c: obeys Join and Leave in MAX_HEROES inputs.
void crew_board(Tick *tick, const Input *inputs);

// Where a hero begins, and returns once all are down.
Vec crew_starting_place(const World *world, const Level *level);

// Makes every hero who is aboard afresh, at `feet`. They are yet to be placed.
void crew_renew(World *world, const Level *level, Vec feet, bool is_respawn);

// springing.c: throws up whoever has come down on a mate's head with Jump held.
void crew_spring(Tick *tick);

// rescue.c: has gulls fetch the fallen and the left behind, carry them, and set them down.
void crew_rescue(Tick *tick);

// A gull takes him up, and holds him for at least `ticks`. Under stakes he stays down until
// there is a heart for him.
void crew_pick_up(Tick *tick, Hero *hero, int ticks);

// Sets down at `feet` all whom gulls carry, and the dying too if `with_dying`.
void crew_gather(Tick *tick, Vec feet, bool with_dying);

// frame.c: moves the frame after the heroes, or puts it round them `at_once`.
void crew_move_frame(World *world, const Level *level, bool at_once);

// As if he stood, so that a slide moves nothing.
static inline Vec crew_middle(const Hero *hero)
{
    return vec_add(box_feet(hero->body.box), (Vec){0, -HERO_HEIGHT / 2});
}

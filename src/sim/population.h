// Actors entering and leaving a world.
#pragma once

#include "squall/sim/world.h"

// Puts every placed actor back as the level has it, and removes all that were spawned.
void population_reset(World *world, const Level *level, bool is_respawn);

// Adds an actor of the kind's usual size. Returns its index, or NOBODY if the world is full.
int population_spawn(World *world, const Level *level, KindId kind, Vec feet);

// Removes spawned things that are gone, and the oldest if there are too many.
void population_sweep(World *world, const Level *level);

// The oldest spawned actor of a kind that is in play, or NULL.
const Actor *population_find_spawned(const World *world, const Level *level, KindId kind);

// The hero who is hiding in this actor, or NULL.
Hero *population_hero_in(World *world, int index);

// Brings an UNBORN actor into play.
void population_let_out(World *world, const Level *level, int index);

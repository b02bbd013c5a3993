// The parts of the hero's tick.
#pragma once

#include "../tick.h"

Hero hero_create(const Level *level, Vec feet);

// Stands the hero at `feet`, or at the nearest free place, with his flags already right.
void hero_place(World *world, const Level *level, Vec feet);

void hero_step(Tick *tick);

// -1, 0 or 1, from a pair of buttons.
static inline int input_axis(Input input, Button negative, Button positive)
{
    return ((input.buttons & (int32_t)positive) != 0) - ((input.buttons & (int32_t)negative) != 0);
}

static inline int32_t hero_variable(const Tick *tick, Variable variable)
{
    return tick->world->variables.values[variable];
}

// movement.c: running, falling and sliding down walls.
void hero_move(Tick *tick);

// jumping.c: takes a waiting jump if there is any way to. Returns whether he left by one.
bool hero_try_jump(Tick *tick, const Space *space);

// Whether there is a wall that he could kick off, on this side and within `reach`.
bool hero_has_wall(const Hero *hero, const Space *space, int side, Fixed reach);

// climbing.c
void hero_try_ladder(Tick *tick);
void hero_climb(Tick *tick);

// footfalls.c: the events and noise of a move that began as `before`.
void hero_make_footfalls(Tick *tick, const Body *before);

// contact.c: hazards and actors along the way from `before`; and the Use button.
void hero_touch_things(Tick *tick, Box before);
void hero_use(Tick *tick);

// barrels.c: pushes a barrel that he walks into, and sets his speed to match. With Down held he
// takes hold of one behind him instead: returns that, to be slid after him, or else NOBODY.
int hero_grip_barrel(Tick *tick, int direction);

// His whole tick while he hides.
void hero_wait_in_barrel(Tick *tick);

// weapons.c
void hero_use_weapons(Tick *tick);

// animation.c
void hero_animate(Hero *hero);

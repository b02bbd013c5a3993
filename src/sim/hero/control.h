// The parts of the hero's tick.
#pragma once

#include "../tick.h"

Hero hero_create(const Level *level, int number, Vec feet);

// A hero as he comes back from the dead, whether at a checkpoint or by gull.
Hero hero_return(const Level *level, const Hero *before, Vec feet);

// Stands the hero at `feet`, or at the nearest free place, with his flags already right.
void hero_place(const World *world, const Level *level, Hero *hero, Vec feet);

void hero_step(Tick *tick, Hero *hero);

static inline Input hero_input(const Tick *tick, const Hero *hero)
{
    return tick->inputs[hero->number];
}

// Whether any of these Button bits is held; and whether any went down in this tick.
static inline bool hero_holds(const Tick *tick, const Hero *hero, int32_t buttons)
{
    return (hero_input(tick, hero).buttons & buttons) != 0;
}

static inline bool hero_presses(const Tick *tick, const Hero *hero, int32_t buttons)
{
    return (tick->pressed[hero->number] & buttons) != 0;
}

// Where a stick or the mouse points, in degrees from 0 to 359.
static inline int input_angle(Input input)
{
    return (input.aim % 360 + 360) % 360;
}

// -1, 0 or 1, from a pair of buttons.
static inline int hero_axis(const Tick *tick, const Hero *hero, int32_t negative, int32_t positive)
{
    return hero_holds(tick, hero, positive) - hero_holds(tick, hero, negative);
}

static inline int32_t hero_variable(const Tick *tick, Variable variable)
{
    return tick->world->variables.values[variable];
}

// movement.c: his move for this tick, on foot, in the air, in a slide or on a rope.
void hero_move(Tick *tick, Hero *hero);

// jumping.c: takes a waiting jump if there is any way to. Returns whether he left by one.
bool hero_try_jump(Tick *tick, Hero *hero);

// Whether there is a wall that he could kick off, on this side and within `reach`.
bool hero_has_wall(const Hero *hero, const Space *space, int side, Fixed reach);

// sliding.c: begins or ends a slide, and stands him up again if there is room.
void hero_choose_slide(Tick *tick, Hero *hero);
void hero_try_standing(Tick *tick, Hero *hero);
bool hero_means_to_slide(const Tick *tick, const Hero *hero);

// A slide's speed before a move, and after one that took him `descent` lower.
void hero_steer_slide(Hero *hero, int direction);
void hero_slide_on_slope(const Tick *tick, Hero *hero, Fixed descent);

// Trades height for speed across by energy, so that no run of humps adds any.
Fixed hero_speed_after_descent(const Tick *tick, Fixed speed, Fixed descent);

// swinging.c: the Hook button; and Jump, which returns whether it kicked him off a rope.
void hero_use_grapnel(Tick *tick, Hero *hero);
bool hero_try_kick(Tick *tick, Hero *hero);

// Lets go of any rope, whatever he is holding down.
void hero_lose_rope(Tick *tick, Hero *hero);

// A move on a rope has three parts. Steering adds gravity and his pumping. Tightening reels, limits
// his velocity to what the rope allows, and returns its length. After he has moved, settling draws
// him within that length, or lets go.
void hero_steer_swing(const Tick *tick, Hero *hero, int direction);
Fixed hero_tighten_rope(const Tick *tick, Hero *hero);
void hero_settle_rope(Tick *tick, Hero *hero, Fixed length, const Body *before);

// throwing.c: wets him and fills his bottle; and the Throw button.
void hero_feel_rain(Tick *tick, Hero *hero);
void hero_use_bottle(Tick *tick, Hero *hero);

// climbing.c
void hero_try_ladder(Tick *tick, Hero *hero);
void hero_climb(Tick *tick, Hero *hero);

// footfalls.c: the noise of a jump, before it leaves the ground.
void hero_make_takeoff(Tick *tick, const Hero *hero);

// The events and noise of a move that began as `before`.
void hero_make_footfalls(Tick *tick, Hero *hero, const Body *before);

// contact.c: hazards and actors along the way from `before`; and the Use button.
void hero_touch_things(Tick *tick, Hero *hero, Box before);
void hero_use(Tick *tick, Hero *hero);

// barrels.c: pushes a barrel that he walks into, and sets his speed to match. With Down held he
// takes hold of one behind him instead: returns that, to be slid after him, or else NOBODY.
int hero_grip_barrel(Tick *tick, Hero *hero, int direction);

// His whole tick while he hides.
void hero_wait_in_barrel(Tick *tick, Hero *hero);

// weapons.c
void hero_use_weapons(Tick *tick, Hero *hero);

// animation.c
void hero_animate(Hero *hero);

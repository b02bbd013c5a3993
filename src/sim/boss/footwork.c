// How a boss moves about his arena, and aims.
#include "../projectile.h"
#include "duel.h"

enum {
    ALOFT = PIXELS(40),
    COMFORT = PIXELS(12),    // either side of the distance that he likes
    AIM_HEIGHT = PIXELS(19), // above a hero's feet, so that a slide passes under a level shot
};

static Fixed within_arena(const Actor *boss, Fixed x)
{
    return int_clamp(x, boss->memory[DUEL_LEFT], boss->memory[DUEL_RIGHT]);
}

void duel_put(Actor *boss, Vec feet)
{
    feet.x = within_arena(boss, feet.x);
    boss->body.velocity = vec_subtract(feet, duel_feet(boss));
    boss->body.box = box_moved(boss->body.box, boss->body.velocity);
    boss->body.grounded = feet.y == boss->home.y;
}

void duel_move_across(Actor *boss, Fixed distance)
{
    duel_put(boss, vec_add(duel_feet(boss), (Vec){distance, 0}));
}

void duel_head_for(Actor *boss, Fixed x, Fixed height)
{
    boss->memory[DUEL_TO_X] = within_arena(boss, x);
    boss->memory[DUEL_TO_Y] = boss->home.y - height;
}

void duel_travel(Actor *boss, int age, int ticks, Fixed lift)
{
    Vec from = {boss->memory[DUEL_FROM_X], boss->memory[DUEL_FROM_Y]};
    Vec feet = vec_add(from, vec_scale(vec_subtract(duel_goal(boss), from), age, ticks));
    feet.y -= 4 * lift * age * (ticks - age) / (ticks * ticks);
    duel_put(boss, feet);
}

static Vec hero_feet(const Tick *tick, int index)
{
    return box_feet(tick_nearest_hero(tick, index)->body.box);
}

Fixed duel_face_hero(Tick *tick, int index)
{
    Actor *boss = tick_actor(tick, index);
    Fixed across = hero_feet(tick, index).x - duel_feet(boss).x;
    boss->facing = int_abs(across) > HERO_WIDTH / 4 ? int_sign(across) : boss->facing;
    return int_abs(across);
}

void duel_turn_to_hero(Tick *tick, int index)
{
    duel_face_hero(tick, index);
}

void duel_head_for_hero(Tick *tick, int index)
{
    duel_face_hero(tick, index);
    duel_head_for(tick_actor(tick, index), box_centre(tick_nearest_hero(tick, index)->body.box).x,
                  0);
}

bool duel_hero_is_aloft(const Tick *tick, int index)
{
    const Hero *hero = tick_nearest_hero(tick, index);
    bool is_held = hero->body.grounded || hero_is_roped(hero) || hero->mode == HERO_CLIMBING ||
                   hero->wall_sliding;
    return is_held && tick_actor(tick, index)->home.y - box_bottom(hero->body.box) > ALOFT;
}

Fixed duel_step_toward(const Duel *duel, Tick *tick, int index, Fixed distance)
{
    Fixed excess = duel_face_hero(tick, index) - distance;
    Fixed pace = duel_value(duel, tick, index, DUEL_SPEED).number / TICKS_PER_SECOND;
    return int_abs(excess) <= COMFORT ? 0
                                      : int_sign(excess) * tick_actor(tick, index)->facing * pace;
}

Fixed duel_place_clear_of_hero(const Tick *tick, int index, Fixed distance)
{
    const int32_t *memory = tick_actor(tick, index)->memory;
    Fixed x = hero_feet(tick, index).x;
    return x + (x - memory[DUEL_LEFT] > memory[DUEL_RIGHT] - x ? -distance : distance);
}

Box duel_box_at(const Actor *boss, Fixed x, Fixed reach, Fixed low, Fixed high)
{
    return (Box){x - reach, boss->home.y - high, 2 * reach, high - low};
}

Box duel_lane(const Actor *boss, Fixed reach, Fixed low, Fixed high)
{
    return box_joined(duel_box_at(boss, duel_feet(boss).x, reach, low, high),
                      duel_box_at(boss, duel_goal(boss).x, reach, low, high));
}

void duel_aim(Tick *tick, int index)
{
    int32_t *memory = tick_actor(tick, index)->memory;
    duel_face_hero(tick, index);
    memory[DUEL_TO_X] = hero_feet(tick, index).x;
    memory[DUEL_TO_Y] = hero_feet(tick, index).y - AIM_HEIGHT;
}

Vec duel_muzzle(const Duel *duel, const Actor *boss)
{
    return vec_add(duel_feet(boss), (Vec){0, -duel->muzzle_height});
}

int duel_angle(const Duel *duel, const Actor *boss)
{
    return vec_angle(vec_subtract(duel_goal(boss), duel_muzzle(duel, boss)));
}

void duel_fire(const Duel *duel, Tick *tick, int index, KindId kind, int speed)
{
    const Actor *boss = tick_actor(tick, index);
    Launch launch = {duel_muzzle(duel, boss), DEGREES(duel_angle(duel, boss)), PIXELS(speed), 0};
    projectile_fire(tick, kind, launch, index);
}

// His move in each tick: running, falling and sliding down walls, or else a slide or a swing.
#include "control.h"

#include "../barrel.h"

enum {
    TICKS_TO_FULL_SPEED = 6,
    TICKS_TO_FULL_SPEED_IN_AIR = 8,
    SNEAK_PERCENT = 40,
    WADE_PERCENT = 70,
    CRAWL_PERCENT = 40,

    APEX_SPEED = PIXELS_PER_SECOND(40), // slower than this, a held jump has half gravity
    RELEASED_GRAVITY_PERCENT = 250,
    WALL_SLIDE_SPEED = PIXELS_PER_SECOND(70),
    WALL_BRAKING = PIXELS_PER_SECOND_SQUARED(2400),
    CORNER_SLIDE = PIXELS(4),
};

static int pace_percent(const Hero *hero)
{
    if (hero_is_low(hero) && hero->body.grounded) {
        return CRAWL_PERCENT;
    }
    return hero->sneaking ? SNEAK_PERCENT : hero->wading ? WADE_PERCENT : 100;
}

// Lets the speed of a slide or a swing fade slowly, unless he steers against it or could do better.
static bool coast(Hero *hero, int direction, Fixed pace)
{
    Fixed own = hero->body.velocity.x - hero->drift;
    if (direction * own < 0) {
        hero->flung = int_abs(own) > pace;
        return false;
    }
    if (direction != 0 && int_abs(own) <= pace) {
        return false;
    }
    hero->body.velocity.x = int_approach(own, direction * pace, FLING_FADE) + hero->drift;
    return true;
}

static void steer(Tick *tick, Hero *hero, int direction)
{
    Body *body = &hero->body;
    if (hero->steering_lock > 0) {
        return;
    }
    if (direction != 0 && hero->swinging == 0 && hero->shooting == 0) {
        hero->facing = direction;
    }

    Fixed run_speed = variables_speed(&tick->world->variables, VARIABLE_RUN_SPEED);
    Fixed pace = run_speed * pace_percent(hero) / 100;
    if (hero->flung && !body->grounded && coast(hero, direction, pace)) {
        return;
    }
    int ticks = body->grounded ? TICKS_TO_FULL_SPEED : TICKS_TO_FULL_SPEED_IN_AIR;

    // A hero thrown faster than he can run must still be able to stop.
    Fixed scale = int_max(run_speed, int_abs(body->velocity.x - hero->drift));
    Fixed grip = (Fixed)divide_up(scale, ticks);

    if (direction * hero->drift < 0) {
        hero->drift = int_approach(hero->drift, 0, grip);
    }
    Fixed goal = direction * pace + hero->drift;
    body->velocity.x = int_approach(body->velocity.x, goal, grip);
}

static void fall(Tick *tick, Hero *hero)
{
    const Variables *variables = &tick->world->variables;
    Fixed *speed = &hero->body.velocity.y;

    if (hero->jump == JUMP_HELD && !hero_holds(tick, hero, BUTTON_JUMP)) {
        hero->jump = JUMP_RELEASED;
    }

    Fixed gravity = variables_gravity(variables);
    Fixed limit = variables_speed(variables, VARIABLE_MAX_FALL);
    if (hero->flung) {
        limit = int_max(limit, *speed);
    }
    if (hero->wall_sliding) {
        limit = int_min(limit, int_max(WALL_SLIDE_SPEED, *speed - WALL_BRAKING));
    } else if (hero->jump == JUMP_HELD && int_abs(*speed) < APEX_SPEED) {
        gravity = (gravity + 1) / 2;
    } else if (hero->jump == JUMP_RELEASED && *speed < 0) {
        gravity = gravity * RELEASED_GRAVITY_PERCENT / 100;
    }
    *speed = int_min(*speed + gravity, limit);
}

static void react_to_hits(Hero *hero, bool was_grounded)
{
    Body *body = &hero->body;
    hero->flung = (hero->flung || hero->sliding) && !body->grounded && body->hit_x == 0;
    hero->left_ring = hero->left_ring && !body->grounded;
    if (body->hit_x != 0) {
        hero->drift = 0;
        hero->steering_lock = hero->stunned;
    }
    if (body->hit_y != 0) {
        hero->jump = JUMP_NONE;
        hero->air_jump_spent = false;
    }
    if (body->grounded && !was_grounded) {
        // On a platform he is carried again, and would otherwise have its speed twice.
        body->velocity.x -= hero->drift;
        hero->drift = 0;
        hero->steering_lock = hero->stunned;
        hero->late_kick = 0;
    }
}

static void measure_fall(Hero *hero, const Body *before)
{
    Fixed descent = box_bottom(hero->body.box) - box_bottom(before->box);
    bool is_held = before->grounded || hero_is_roped(hero);
    hero->fallen = is_held || descent < 0 ? 0 : hero->fallen + descent;
}

// The mover takes a body up a slope for nothing, which is right only when legs are doing the work.
static void pay_for_ramp(const Tick *tick, Body *body, const Body *before)
{
    Fixed descent = box_bottom(body->box) - box_bottom(before->box);
    Fixed unpaid = int_min(before->velocity.y, 0) - descent;
    if (unpaid > 0) {
        body->velocity.x = hero_speed_after_descent(tick, body->velocity.x, -unpaid);
    }
}

static void move_body(Tick *tick, Hero *hero)
{
    Body *body = &hero->body;
    Fixed rope = hero_is_roped(hero) ? hero_tighten_rope(tick, hero) : 0;
    Body before = *body;

    Surroundings surroundings;
    const Space *space = scene_space(&tick->scene, body_reach(body), NOBODY, &surroundings);
    body_move(body, space, (MoveOptions){.corner_slide = rope > 0 ? 0 : CORNER_SLIDE});
    if (rope > 0 && !before.grounded) {
        pay_for_ramp(tick, body, &before);
    }
    if (rope > 0) {
        hero_settle_rope(tick, hero, rope, &before);
    }
    if (hero->sliding && body->grounded) {
        hero_slide_on_slope(tick, hero, box_bottom(body->box) - box_bottom(before.box));
    }

    hero->wall_sliding = hero->wall_sliding && !body->grounded;
    react_to_hits(hero, before.grounded);
    measure_fall(hero, &before);
    hero_make_footfalls(tick, hero, &before);
}

static bool leans_on_wall(const Tick *tick, const Hero *hero, int direction)
{
    Surroundings surroundings;
    const Space *space = scene_space(&tick->scene, body_reach(&hero->body), NOBODY, &surroundings);
    return hero_has_wall(hero, space, direction, 1);
}

void hero_move(Tick *tick, Hero *hero)
{
    Body *body = &hero->body;
    int direction = hero_axis(tick, hero, BUTTON_LEFT, BUTTON_RIGHT);
    hero->sneaking = hero_holds(tick, hero, BUTTON_SNEAK);
    bool is_hanging = hero_is_roped(hero) && !body->grounded;
    if (hero->sliding) {
        hero_steer_slide(hero, direction);
    } else if (!is_hanging) {
        steer(tick, hero, direction);
    }

    int pulled = hero_grip_barrel(tick, hero, hero_is_low(hero) ? 0 : direction);
    if (hero->mode == HERO_DEAD) {
        return; // crushed by what he set moving
    }

    hero->wall_sliding = !body->grounded && !is_hanging && body->velocity.y >= 0 &&
                         direction != 0 && hero->stunned == 0 &&
                         leans_on_wall(tick, hero, direction);
    if (!hero_try_jump(tick, hero)) {
        if (is_hanging) {
            hero_steer_swing(tick, hero, direction);
        } else {
            fall(tick, hero);
        }
    }

    Fixed start = body->box.x;
    move_body(tick, hero);
    if (pulled != NOBODY) {
        barrel_slide(tick, pulled, hero, body->box.x - start);
    }
}

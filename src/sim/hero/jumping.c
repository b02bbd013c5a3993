// Every way to leave by the jump button, and the slack that each of them gives.
#include "control.h"

enum {
    COYOTE_TICKS = 6, // a jump still works this long after leaving a ledge or a wall
    BUFFER_TICKS = 6, // and a press waits this long for somewhere to jump from
    LADDER_LOCK_TICKS = 12,

    // A kick carries him out far enough that one wall alone cannot be climbed.
    WALL_REACH = PIXELS(3),
    WALL_KICK_SPEED = PIXELS_PER_SECOND(170),
    WALL_JUMP_PERCENT = 94,
    WALL_LOCK_TICKS = 12,

    // This near the ground, a press is kept for the landing and not spent on a wall or the air.
    NEARLY_LANDED = PIXELS(6),
    DROP_SPEED = PIXELS_PER_SECOND(60),
};

bool hero_has_wall(const Hero *hero, const Space *space, int side, Fixed reach)
{
    // Only his middle counts, so that a slope under his feet or over his head is no wall.
    Box middle = box_grown(hero->body.box, 0, -hero->body.box.h / 4);
    Box probe = box_moved(middle, (Vec){side * reach, 0});
    bool is_map_edge = probe.x < 0 || box_right(probe) > space->grid->width;
    return !is_map_edge && space_blocks(space, probe);
}

static void leap(Tick *tick, Hero *hero, int percent, bool is_from_air)
{
    bool spent = hero->air_jump_spent;
    hero_launch(hero,
                variables_speed(&tick->world->variables, VARIABLE_JUMP_SPEED) * percent / 100);
    hero->jump = JUMP_HELD;
    hero->jump_buffer = 0;
    hero->air_jump_spent = spent || is_from_air;
    tick_emit(tick, EVENT_JUMP, hero_id(hero), box_feet(hero->body.box), is_from_air);
}

static void jump_from_ground(Tick *tick, Hero *hero)
{
    if (hero->mode == HERO_CLIMBING) {
        hero->ladder_lock = LADDER_LOCK_TICKS;
    }
    hero_make_takeoff(tick, hero);
    leap(tick, hero, 100, false);
    hero->drift = hero->momentum.x;
    hero->body.velocity.x += hero->momentum.x;
    hero->body.velocity.y += int_min(hero->momentum.y, 0);
}

static void jump_from_wall(Tick *tick, Hero *hero, int side)
{
    Box box = hero->body.box;
    leap(tick, hero, WALL_JUMP_PERCENT, false);
    hero->body.velocity.x = -side * WALL_KICK_SPEED;
    hero->drift = 0;
    hero->flung = false;
    hero->facing = -side;
    hero->steering_lock = WALL_LOCK_TICKS;
    tick_emit(tick, EVENT_WALL_JUMP, hero_id(hero),
              vec_add(box_centre(box), (Vec){side * box.w / 2, 0}), side);
}

static bool try_dropping(Tick *tick, Hero *hero, const Space *space)
{
    Body *body = &hero->body;
    bool is_on_oneway = body->grounded && !mover_is_supported(body->box, space, true);
    if (!hero_holds(tick, hero, BUTTON_DOWN) || !(is_on_oneway || hero->mode == HERO_CLIMBING)) {
        return false;
    }

    // Once his feet are below a one-way's top, it no longer holds him.
    mover_slide_y(&body->box, space, FIXED_ONE, true);
    hero_launch(hero, -DROP_SPEED - int_max(hero->momentum.y, 0));
    hero->jump_buffer = 0;
    hero->ladder_lock = LADDER_LOCK_TICKS;
    return true;
}

static int find_wall(const Hero *hero, const Space *space)
{
    if (hero_has_wall(hero, space, hero->facing, WALL_REACH)) {
        return hero->facing;
    }
    if (hero_has_wall(hero, space, -hero->facing, WALL_REACH)) {
        return -hero->facing;
    }
    return hero->wall_coyote > 0 ? hero->wall_side : 0;
}

static bool try_jump_in_air(Tick *tick, Hero *hero, const Space *space)
{
    Box below = hero->body.box;
    if (hero->body.velocity.y > 0 &&
        mover_slide_y(&below, space, NEARLY_LANDED, false) < NEARLY_LANDED) {
        return false;
    }

    int side = find_wall(hero, space);
    if (side != 0) {
        jump_from_wall(tick, hero, side);
        return true;
    }

    bool is_allowed =
        hero_variable(tick, VARIABLE_AIRJUMP) || tick->level->settings[LEVEL_AIRJUMP].number;
    if ((is_allowed && !hero->air_jump_spent) || hero_variable(tick, VARIABLE_GOD)) {
        leap(tick, hero, 100, true);
        return true;
    }
    return false;
}

bool hero_try_jump(Tick *tick, Hero *hero)
{
    // Timers run down at the start of a tick, so each is set one higher than it is meant to last.
    if (hero_presses(tick, hero, BUTTON_JUMP)) {
        hero->jump_buffer = BUFFER_TICKS + 1;
    }
    if (hero->body.grounded || hero->mode == HERO_CLIMBING) {
        hero->coyote = COYOTE_TICKS + 1;
        hero->wall_coyote = 0;
        hero->momentum = hero->carried;
    } else if (hero->wall_sliding) {
        hero->wall_coyote = COYOTE_TICKS + 1;
        hero->wall_side = hero_axis(tick, hero, BUTTON_LEFT, BUTTON_RIGHT);
    }

    if (hero->jump_buffer == 0 || hero->stunned > 0) {
        return false;
    }
    Surroundings surroundings;
    const Space *space = scene_space(&tick->scene, body_reach(&hero->body), NOBODY, &surroundings);
    if (!hero->sliding && try_dropping(tick, hero, space)) {
        return true;
    }
    if (hero->coyote > 0) {
        jump_from_ground(tick, hero);
        return true;
    }
    return hero_try_kick(tick, hero) || try_jump_in_air(tick, hero, space);
}

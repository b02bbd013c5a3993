// Ladders and rigging.
#include "control.h"

enum {
    CLIMB_SPEED = PIXELS_PER_SECOND(90),
    SIDEWAYS_SPEED = PIXELS_PER_SECOND(70),
    CENTRING_SPEED = PIXELS_PER_SECOND(120),
    RUNG_SPACING = PIXELS(14),
};

// Whether a ladder goes on below his feet, so that a one-way there should let him down.
static bool find_ladder_below(const Grid *grid, Box box, Fixed *middle)
{
    return grid_find_ladder(grid, (Box){box.x, box_bottom(box) + CLIMB_SPEED, box.w, 1}, middle);
}

void hero_try_ladder(Tick *tick, Hero *hero)
{
    const Grid *grid = &tick->level->grid;
    int direction = hero_axis(tick, hero, BUTTON_UP, BUTTON_DOWN);
    if (direction == 0 || hero->mode != HERO_FREE || hero->ladder_lock > 0 || hero->stunned > 0 ||
        hero_is_roped(hero) || hero_means_to_slide(tick, hero)) {
        return;
    }

    Fixed middle = 0;
    if (direction < 0 ? grid_find_ladder(grid, hero->body.box, &middle)
                      : find_ladder_below(grid, hero->body.box, &middle)) {
        hero_launch(hero, 0);
        hero->mode = HERO_CLIMBING;
        hero->drift = 0;
        hero->flung = false;
        hero->steering_lock = 0;
    }
}

static Vec climbing_velocity(const Tick *tick, const Hero *hero, Fixed middle)
{
    int across = hero_axis(tick, hero, BUTTON_LEFT, BUTTON_RIGHT);
    int down = hero_axis(tick, hero, BUTTON_UP, BUTTON_DOWN);
    Vec velocity = {across * SIDEWAYS_SPEED, down * CLIMB_SPEED};

    // Lining him up lets him into a shaft that is only one cell wide.
    if (across == 0 && down != 0) {
        Fixed off_centre = middle - box_centre(hero->body.box).x;
        velocity.x = int_clamp(off_centre, -CENTRING_SPEED, CENTRING_SPEED);
    }
    return velocity;
}

// Having climbed past the top rung, he is set down on it.
static void step_off(Hero *hero, const Space *space)
{
    Body *body = &hero->body;
    Box lowered = body->box;
    mover_slide_y(&lowered, space, CLIMB_SPEED, false);
    if (mover_is_supported(lowered, space, false)) {
        body->box = lowered;
        body->grounded = true;
        body->hit_y = 1;
    }
    body->velocity.y = int_max(body->velocity.y, 0) * !body->grounded;
    hero->mode = HERO_FREE;
}

static void count_rungs(Tick *tick, Hero *hero, Box before)
{
    Box box = hero->body.box;
    hero->stride += int_max(int_abs(box.x - before.x), int_abs(box.y - before.y));
    if (hero->stride >= RUNG_SPACING) {
        hero->stride = 0;
        tick_emit(tick, EVENT_CLIMB, hero_id(hero), box_centre(box), 0);
    }
}

void hero_climb(Tick *tick, Hero *hero)
{
    Body *body = &hero->body;
    const Grid *grid = &tick->level->grid;

    Fixed middle = box_centre(body->box).x;
    grid_find_ladder(grid, body->box, &middle);
    bool goes_on_below = find_ladder_below(grid, body->box, &middle);
    body->velocity = climbing_velocity(tick, hero, middle);
    int across = hero_axis(tick, hero, BUTTON_LEFT, BUTTON_RIGHT);
    hero->facing = across != 0 ? across : hero->facing;

    bool jumps = hero_try_jump(tick, hero);
    Surroundings surroundings;
    const Space *space = scene_space(&tick->scene, body_reach(body), NOBODY, &surroundings);
    if (jumps) {
        body_move(body, space, (MoveOptions){0});
        return;
    }

    Box before = body->box;
    bool is_rising = body->velocity.y < 0;
    body_move(body, space, (MoveOptions){.through_oneways = goes_on_below});
    count_rungs(tick, hero, before);

    // A ladder's mouth can hold him up while he is still lining up with it.
    bool is_entering = goes_on_below && hero_holds(tick, hero, BUTTON_DOWN) && across == 0;
    if (!is_entering &&
        ((body->grounded && !is_rising) || !grid_overlaps(grid, body->box, MARK_LADDER))) {
        step_off(hero, space);
    }
}

// Pushing and pulling barrels, and hiding in them.
#include "control.h"

#include "../barrel.h"

enum {
    GRIP_REACH = PIXELS(3), // for pulling; he pushes only what he touches
    HOP_SPEED = PIXELS_PER_SECOND(200),
};

static int find_loose_barrel(const Tick *tick, int side, Fixed reach)
{
    Box box = tick->world->hero.body.box;
    Box hands = {side > 0 ? box_right(box) : box.x - reach, box.y, reach, box.h};
    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, hands, TRAIT_SOLID, near);

    // Of a stack he takes the lowest, which carries the rest.
    int lowest = NOBODY;
    for (int i = 0; i < count; i++) {
        if (barrel_is_loose(tick, near[i]) &&
            (lowest == NOBODY ||
             tick_actor(tick, near[i])->body.box.y > tick_actor(tick, lowest)->body.box.y)) {
            lowest = near[i];
        }
    }
    return lowest;
}

static void push(Tick *tick, int direction)
{
    Hero *hero = &tick->world->hero;
    int barrel = find_loose_barrel(tick, direction, 1);
    if (barrel == NOBODY) {
        return;
    }

    Fixed moved = barrel_slide(tick, barrel, direction * barrel_haul_speed(tick, barrel));
    hero->pushing = direction;
    if (moved != 0) {
        hero->body.velocity.x = moved;
    }
}

int hero_grip_barrel(Tick *tick, int direction)
{
    Hero *hero = &tick->world->hero;
    bool is_pressing = hero->body.hit_x == direction || hero->pushing == direction;

    hero->pushing = 0;
    if (direction == 0 || !hero->body.grounded || hero->stunned > 0) {
        return NOBODY;
    }
    if (is_pressing) {
        push(tick, direction);
    }
    if (hero->pushing != 0 || !(tick->input.buttons & BUTTON_DOWN)) {
        return NOBODY;
    }

    int barrel = find_loose_barrel(tick, -direction, GRIP_REACH);
    if (barrel != NOBODY) {
        hero->pushing = -direction;
        hero->facing = -direction;
        hero->body.velocity.x = direction * barrel_haul_speed(tick, barrel);
    }
    return barrel;
}

void hero_hide(Tick *tick, int barrel)
{
    Hero *hero = &tick->world->hero;
    Vec feet = box_feet(tick_actor(tick, barrel)->body.box);

    // He looks back the way that he came, which is also the way that he will step out.
    hero->facing = box_centre(hero->body.box).x < feet.x ? -1 : 1;
    hero->mode = HERO_HIDING;
    hero->hiding_place = barrel;
    hero->body = (Body){.box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT)};
    hero->pushing = 0;
    hero->swinging = 0;
    hero->jump_buffer = 0;
    tick_emit(tick, EVENT_HIDE, HERO, feet, 1);
}

void hero_emerge(Tick *tick, Box box)
{
    Hero *hero = &tick->world->hero;
    Surroundings surroundings;
    const Space *space = scene_space(&tick->scene, box_grown(box, 1, 1), NOBODY, &surroundings);

    hero->mode = HERO_FREE;
    hero->body = (Body){.box = box, .grounded = mover_is_supported(box, space, false)};
    hero->body.hit_y = hero->body.grounded;
    hero->last_bottom = box_bottom(box);
    hero->hiding_place = 0;
    tick_emit(tick, EVENT_HIDE, HERO, box_feet(box), 0);
}

// `side` is -1 or 1, or 0 for the top. Returns whether there was room.
static bool come_out(Tick *tick, Box barrel, int side)
{
    Vec feet = box_feet(barrel);
    feet.x += side * (barrel.w - barrel.w / 2 + HERO_WIDTH / 2);
    feet.y -= side == 0 ? barrel.h : 0;

    Surroundings surroundings;
    Box box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT);
    if (space_blocks(scene_space(&tick->scene, box, NOBODY, &surroundings), box)) {
        return false;
    }
    hero_emerge(tick, box);
    return true;
}

void hero_wait_in_barrel(Tick *tick)
{
    Hero *hero = &tick->world->hero;
    Box barrel = tick_actor(tick, hero->hiding_place)->body.box;
    int direction = input_axis(tick->input, BUTTON_LEFT, BUTTON_RIGHT);

    hero->body.box = box_on_feet(box_feet(barrel), HERO_WIDTH, HERO_HEIGHT);
    hero->facing = direction != 0 ? direction : hero->facing;

    if ((tick->pressed & BUTTON_JUMP) && come_out(tick, barrel, 0)) {
        hero_launch(tick, HOP_SPEED);
    } else if (tick->pressed & (BUTTON_USE | BUTTON_JUMP)) {
        const int ways[] = {hero->facing, -hero->facing, 0};
        for (int i = 0; i < COUNT_OF(ways) && hero->mode == HERO_HIDING; i++) {
            come_out(tick, barrel, ways[i]);
        }
    }
}

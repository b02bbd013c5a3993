// The hero's life: arriving, one tick after another, being hurt, and dying.
#include "control.h"

#include "squall/sim/bottle.h"
#include "squall/sim/crew.h"
#include "squall/sim/stakes.h"

enum {
    DYING_TICKS = 30,
    STUNNED_TICKS = 14,
    INVULNERABLE_TICKS = 90,
    KNOCK_BACK_SPEED = PIXELS_PER_SECOND(110),
    KNOCK_UP_SPEED = PIXELS_PER_SECOND(170),
};

Hero hero_create(const Level *level, int number, Vec feet)
{
    bool has_rain = level->settings[LEVEL_BOTTLE].number == STARTS_WITH_FULL_BOTTLE;
    return (Hero){
        .body.box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT),
        .number = number,
        .footing = feet,
        .facing = level->settings[LEVEL_FACING].number ? -1 : 1,
        .hearts = int_max(level_hearts(level) - level->settings[LEVEL_EMPTY_HEARTS].number, 1),
        .shots = level->settings[LEVEL_SHOTS].number,
        .bottle = has_rain ? BOTTLE_FULL : 0,
    };
}

Hero hero_return(const Level *level, const Hero *before, Vec feet)
{
    Hero hero = hero_create(level, before->number, feet);
    hero.idle = before->idle;
    hero.hearts = level_hearts(level);
    if (level_has_stakes(level)) {
        hero.hearts = before->hearts;
        hero.shots = before->shots;
        hero.mode = hero.hearts > 0 ? HERO_FREE : HERO_DEAD;
    }
    return hero;
}

void hero_place(const World *world, const Level *level, Hero *hero, Vec feet)
{
    Body *body = &hero->body;
    body->box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT);

    Scene scene;
    scene_init(&scene, world, level);
    scene_find_room(&scene, NOBODY, &body->box);

    Surroundings surroundings;
    const Space *space = scene_space(&scene, body_reach(body), NOBODY, &surroundings);
    body->grounded = mover_is_supported(body->box, space, false);
    body->hit_y = body->grounded;
    hero->last_bottom = box_bottom(body->box);
    hero->wading = grid_overlaps(&level->grid, body->box, MARK_WATER);
    hero->animation = body->grounded ? ANIMATION_IDLE : ANIMATION_FALL;
}

static void count_down(Hero *hero)
{
    int32_t *const timers[] = {
        &hero->coyote,      &hero->wall_coyote,  &hero->jump_buffer, &hero->steering_lock,
        &hero->ladder_lock, &hero->landing,      &hero->swinging,    &hero->shooting,
        &hero->stunned,     &hero->invulnerable, &hero->dying,       &hero->wet,
        &hero->haste,       &hero->slide_grace,  &hero->ring_lock,   &hero->late_kick,
    };
    for (int i = 0; i < COUNT_OF(timers); i++) {
        *timers[i] -= *timers[i] > 0;
    }
}

static void act(Tick *tick, Hero *hero)
{
    hero->last_bottom = box_bottom(hero->body.box);
    hero_feel_rain(tick, hero);
    hero_use_grapnel(tick, hero);
    hero_try_ladder(tick, hero);
    hero_choose_slide(tick, hero);

    Box before = hero->body.box;
    if (hero->mode == HERO_CLIMBING) {
        hero_climb(tick, hero);
    } else {
        hero_move(tick, hero);
    }

    hero_touch_things(tick, hero, before);
    if (hero_is_exposed(hero) && hero->stunned == 0) {
        hero_use_bottle(tick, hero);
    }
    if (hero_is_exposed(hero) && hero->stunned == 0 && !hero_is_low(hero)) {
        hero_use_weapons(tick, hero);
        hero_use(tick, hero);
    }
}

// He comes to rest and celebrates, whatever is pressed.
static void celebrate(Tick *tick, Hero *hero)
{
    tick->inputs[hero->number] = (Input){0};
    tick->pressed[hero->number] = 0;
    hero->jump_buffer = 0;
    if (hero->body.box.y <= tick->level->grid.height) {
        hero->sliding = false;
        hero_try_standing(tick, hero);
        hero_move(tick, hero);
    }
}

void hero_step(Tick *tick, Hero *hero)
{
    count_down(hero);
    if (hero_is_exposed(hero)) {
        act(tick, hero);
    } else if (hero->mode == HERO_HIDING) {
        hero_wait_in_barrel(tick, hero);
    } else if (hero->mode == HERO_WON) {
        celebrate(tick, hero);
    }
    if (hero->mode != HERO_FREE) {
        hero_lose_rope(tick, hero);
    }
    hero_animate(hero);
}

bool hero_is_invincible(const World *world)
{
    return world->variables.values[VARIABLE_INVINCIBLE] || world->variables.values[VARIABLE_GOD];
}

bool hero_hurt(Tick *tick, Hero *hero, int direction)
{
    if (!hero_is_exposed(hero) || hero->invulnerable > 0 || hero_is_invincible(tick->world)) {
        return false;
    }

    hero->hearts--;
    tick->world->progress.wounds++;
    tick_emit(tick, EVENT_HURT, hero_id(hero), box_centre(hero->body.box), hero->hearts);
    if (hero->hearts == 0) {
        hero_kill(tick, hero, DEATH_WOUNDS);
        return true;
    }

    hero_lose_rope(tick, hero);
    hero_launch(hero, KNOCK_UP_SPEED);
    hero->flung = false;
    hero->throw_held = 0;
    hero->body.velocity.x = direction * KNOCK_BACK_SPEED;
    hero->stunned = STUNNED_TICKS;
    hero->steering_lock = STUNNED_TICKS;
    hero->invulnerable = INVULNERABLE_TICKS;
    hero->swinging = 0;
    return true;
}

bool heroes_hurt_in(Tick *tick, Box box)
{
    bool has_hurt = false;
    for (int i = 0; i < tick->world->hero_count; i++) {
        Hero *hero = &tick->world->heroes[i];
        if (box_overlaps(box, hero->body.box)) {
            has_hurt |=
                hero_hurt(tick, hero, box_centre(hero->body.box).x < box_centre(box).x ? -1 : 1);
        }
    }
    return has_hurt;
}

void hero_kill(Tick *tick, Hero *hero, DeathCause cause)
{
    if (!hero_is_in_play(hero) || hero->mode == HERO_WON) {
        return;
    }

    hero_lose_rope(tick, hero);
    hero->mode = HERO_DEAD;
    hero->sliding = false;
    hero->throw_held = 0;
    hero->dying = DYING_TICKS;
    tick->world->progress.wounds += hero->hearts > 0;
    hero->hearts = level_has_stakes(tick->level) ? int_max(hero->hearts - 1, 0) : 0;
    hero->swinging = 0;
    hero->invulnerable = 0;
    hero->body.velocity = (Vec){0, 0};
    tick->world->progress.deaths++;
    tick->world->progress.defeats += crew_is_down(tick->world);
    tick_emit(tick, EVENT_DEATH, hero_id(hero), box_centre(hero->body.box), (int32_t)cause);
}

void hero_launch(Hero *hero, Fixed speed)
{
    hero->mode = HERO_FREE;
    hero->body.velocity.y = -speed;
    hero->body.grounded = false;
    hero->body.hit_y = 0;
    hero->jump = JUMP_NONE;
    hero->coyote = 0;
    hero->wall_coyote = 0;
    hero->wall_sliding = false;
    hero->air_jump_spent = false;
    hero->flung = hero->flung || hero->sliding;
    hero->sliding = false;
    hero->late_kick = 0;
    hero->fallen = 0;
}

void hero_launch_to(const Tick *tick, Hero *hero, Fixed y)
{
    Fixed rise = int_max(box_bottom(hero->body.box) - y, 0);
    Fixed gravity = variables_gravity(&tick->world->variables);
    hero_launch(hero, (Fixed)int_sqrt(2 * (uint64_t)gravity * (uint64_t)rise) + gravity / 2);
}

// The cutlass and the pistol.
#include "control.h"

#include "../projectile.h"
#include "squall/physics/ray.h"

enum {
    SWING_TICKS = 16,
    FIRST_ACTIVE_TICK = 3,
    LAST_ACTIVE_TICK = 8,
    BLADE_REACH = PIXELS(22), // from his middle
    BLADE_RISE = PIXELS(4),   // above his head

    SHOOT_TICKS = 12,
    MUZZLE_HEIGHT = PIXELS(14),
    SHOT_SPEED = 720, // px/s
    SHOT_NOISE = PIXELS(192),
};

bool hero_blade(const Hero *hero, Box *blade)
{
    int age = SWING_TICKS - hero->swinging;
    if (hero->swinging == 0 || age < FIRST_ACTIVE_TICK || age > LAST_ACTIVE_TICK) {
        return false;
    }

    Box box = hero->body.box;
    Fixed middle = box_centre(box).x;
    *blade = (Box){hero->facing > 0 ? middle : middle - BLADE_REACH, box.y - BLADE_RISE,
                   BLADE_REACH, box.h + BLADE_RISE};
    return true;
}

Vec hero_muzzle(const Hero *hero)
{
    return vec_add(box_feet(hero->body.box), (Vec){0, -MUZZLE_HEIGHT});
}

static void land_blade(Tick *tick, const Hero *hero, int index, Vec wound)
{
    const ActorKind *kind = actor_kind(tick_actor(tick, index)->kind);
    Blow blow = {BLOW_CUTLASS, hero_id(hero), .direction = hero->facing};
    if (kind->parry && kind->parry(tick, index, blow)) {
        tick_emit(tick, EVENT_PARRY, index, wound, hero->facing);
    } else {
        tick_emit(tick, EVENT_HIT, index, wound, hero->facing);
        tick_strike(tick, index, blow);
    }
}

static bool is_past_hitting(const Tick *tick, int index)
{
    return actor_is_down(tick_actor(tick, index)) ||
           actor_describe(tick->world, tick->level, index).is_spent;
}

// A swing strikes all that it first meets in the same tick, and nothing after that.
static void cut(Tick *tick, Hero *hero, Box blade)
{
    Vec hilt = box_centre(hero->body.box);
    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, blade, TRAIT_TARGET, near);

    for (int i = 0; i < count; i++) {
        if (tick->level->rules->blades_pass_the_down && is_past_hitting(tick, near[i])) {
            continue;
        }
        Box target = tick_actor(tick, near[i])->body.box;
        Vec wound = {int_clamp(hilt.x, target.x + 1, box_right(target) - 1),
                     int_clamp(hilt.y, target.y + 1, box_bottom(target) - 1)};
        Surroundings surroundings;
        if (ray_is_clear(scene_space(&tick->scene, blade, near[i], &surroundings), hilt, wound)) {
            hero->swing_has_struck = true;
            land_blade(tick, hero, near[i], wound);
        }
    }
}

static int choose_aim(const Tick *tick, const Hero *hero)
{
    Input input = hero_input(tick, hero);
    if (input.aimed) {
        return input_angle(input);
    }

    Vec keys = {hero_axis(tick, hero, BUTTON_LEFT, BUTTON_RIGHT),
                hero_axis(tick, hero, BUTTON_UP, BUTTON_DOWN)};
    if (keys.x == 0 && keys.y == 0) {
        keys.x = hero->facing;
    }
    return vec_angle(keys);
}

static void fire(Tick *tick, Hero *hero)
{
    Vec muzzle = hero_muzzle(hero);
    if (!hero_variable(tick, VARIABLE_GOD)) {
        if (hero->shots == 0) {
            tick_emit(tick, EVENT_MISFIRE, hero_id(hero), muzzle, 0);
            return;
        }
        hero->shots--;
    }

    hero->aim = choose_aim(tick, hero);
    hero->shooting = SHOOT_TICKS;
    int side = int_sign(int_cosine(hero->aim));
    hero->facing = side != 0 ? side : hero->facing;

    Launch launch = {muzzle, DEGREES(hero->aim), PIXELS(SHOT_SPEED), 0};
    projectile_fire(tick, KIND_SHOT, launch, hero_id(hero));
    noise_make(tick, muzzle, SHOT_NOISE, hero_id(hero));
}

void hero_use_weapons(Tick *tick, Hero *hero)
{
    bool is_ready = hero->swinging == 0 && hero->shooting == 0;

    if (is_ready && hero_presses(tick, hero, BUTTON_ATTACK) &&
        tick->level->settings[LEVEL_CUTLASS].number) {
        hero->swinging = SWING_TICKS;
        hero->swing_has_struck = false;
        tick_emit(tick, EVENT_SWING, hero_id(hero), box_centre(hero->body.box), hero->facing);
    } else if (is_ready && hero_presses(tick, hero, BUTTON_FIRE)) {
        fire(tick, hero);
    }

    Box blade;
    if (!hero->swing_has_struck && hero_blade(hero, &blade)) {
        cut(tick, hero, blade);
    }
}

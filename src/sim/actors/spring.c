#include "../tick.h"
#include "squall/base/language.h"

enum {
    HEIGHT
};

enum {
    IDLE,
    BOUNCE
};

enum {
    BOUNCE_TICKS = 18,
    LEAST_HEADROOM = PIXELS(12),
};

static const Property properties[] = {
    [HEIGHT] = NUMBER_PROPERTY("height", 104, 16, 1024, "px", "How high it throws the hero."),
};

// He has come down on its top, or stands in it. On a slope his feet may be a little below its base.
static bool is_underfoot(const Hero *hero, Box spring)
{
    return hero->last_bottom <= spring.y ||
           (hero->body.grounded && box_bottom(hero->body.box) <= box_bottom(spring) + spring.h);
}

static bool has_headroom(const Tick *tick, const Hero *hero)
{
    Surroundings surroundings;
    Box above = box_swept(hero->body.box, (Vec){0, -LEAST_HEADROOM});
    return !space_blocks(scene_space(&tick->scene, above, NOBODY, &surroundings), above);
}

static void touch(Tick *tick, int index, Hero *hero)
{
    Actor *spring = tick_actor(tick, index);
    if (hero->body.velocity.y < 0 && spring->state == BOUNCE) {
        return;
    }
    const RuleSet *rules = tick->level->rules;
    if ((rules->springs_need_feet && !is_underfoot(hero, spring->body.box)) ||
        (rules->cramped_things_rest && !has_headroom(tick, hero))) {
        return;
    }

    // The height is measured from the spring's base, wherever on it he happened to land.
    Fixed base = int_max(box_bottom(spring->body.box), box_bottom(hero->body.box));
    hero_launch_to(tick, hero, base - tick_values(tick, index)[HEIGHT].number);

    actor_enter_afresh(tick->world, spring, BOUNCE);
    tick_emit(tick, EVENT_SPRING, index, box_feet(spring->body.box), 0);
}

static void step(Tick *tick, int index)
{
    Actor *spring = tick_actor(tick, index);
    if (world_state_age(tick->world, spring) >= BOUNCE_TICKS) {
        actor_enter(tick->world, spring, IDLE);
    }
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    facts->launch_height = level->placements[index].values[HEIGHT].number;
}

const ActorKind spring_kind = {
    .name = "spring",
    .help = TR_NOOP("Throws the hero high into the air."),
    .width = 16,
    .height = 8,
    .traits = TRAIT_FIXTURE,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "bounce"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_UPRIGHT},
    .step = step,
    .touch = touch,
    .facts = give_facts,
};

// Taut canvas. Unlike a spring it is as wide as it is drawn, and can be passed from below.
#include "../hero/control.h"
#include "squall/base/language.h"

enum {
    IDLE,
    BOUNCE,
};

enum {
    HEIGHT
};

enum {
    BOUNCE_TICKS = 18,
    SOFT_PERCENT = 50, // of its height, without Jump
};

static const Property properties[] = {
    [HEIGHT] =
        NUMBER_PROPERTY("height", 96, 32, 320, "px",
                        "How high it throws a hero who holds Jump. Without, it is half that."),
};

static void touch(Tick *tick, int index, Hero *hero)
{
    Actor *awning = tick_actor(tick, index);
    Box box = awning->body.box;
    if (hero->mode != HERO_FREE || hero->last_bottom > box.y ||
        hero_holds(tick, hero, BUTTON_SNEAK)) {
        return;
    }

    Fixed height = tick_values(tick, index)[HEIGHT].number;
    height = hero_holds(tick, hero, BUTTON_JUMP) ? height : height * SOFT_PERCENT / 100;
    hero_launch_to(tick, hero, box.y - height);
    actor_enter_afresh(tick->world, awning, BOUNCE);
    tick_emit(tick, EVENT_SPRING, index, (Vec){box_feet(hero->body.box).x, box.y}, 0);
}

static void step(Tick *tick, int index)
{
    Actor *awning = tick_actor(tick, index);
    if (world_state_age(tick->world, awning) >= BOUNCE_TICKS) {
        actor_enter(tick->world, awning, IDLE);
    }
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    const Placement *placement = &level->placements[index];
    facts->launch_height = placement->values[HEIGHT].number + placement->box.h;
}

static const Reaction reactions[] = {
    {EVENT_SPRING, .sound = "barrel_drum"},
};

const ActorKind awning_kind = {
    .name = "awning",
    .help =
        TR_NOOP("Bounces a hero who comes down on it, silently and with all his speed. Sneak drops "
                "through."),
    .width = 48,
    .height = 8,
    .traits = TRAIT_SIZED | TRAIT_FIXTURE,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "bounce"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_AWNING, .reactions = REACTIONS(reactions)},
    .step = step,
    .touch = touch,
    .facts = give_facts,
};

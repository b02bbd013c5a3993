#include "../crew/crew.h"
#include "../switches.h"
#include "../tick.h"

#include "squall/base/language.h"
#include "squall/physics/ray.h"
#include "squall/sim/stakes.h"
#include "squall/sim/wiring.h"

enum {
    IDLE,
    RAISING,
    ACTIVE
};

enum {
    RAISING_TICKS = 30
};

enum {
    REACH,
    TARGET,
};

static const Property properties[] = {
    [REACH] =
        NUMBER_PROPERTY("reach", 40, 0, 1024, "px",
                        "How far above it a hero may pass, in plain line, and still reach it."),
    [TARGET] = TARGET_PROPERTY("What it powers while it is where he would return."),
};

static void start(World *world, const Level *level, int index)
{
    (void)level;
    if (world->progress.checkpoint == index) {
        world->actors[index].state = ACTIVE;
    }
}

static bool is_reached(const Tick *tick, const Hero *hero, int index)
{
    Box flag = tick_actor(tick, index)->body.box;
    Vec headroom = {0, -tick_values(tick, index)[REACH].number};
    Box hero_box = hero->body.box;
    if (!hero_is_exposed(hero) || !box_overlaps(box_swept(flag, headroom), hero_box)) {
        return false;
    }
    Space terrain = {&tick->level->grid, NULL, 0};
    return ray_is_clear(&terrain, box_centre(flag), box_centre(hero_box));
}

// The way back to such a switch may be shut by now.
static void keep_switches(World *world, const Level *level)
{
    for (int index = 0; index < level->placement_count; index++) {
        if (wiring_is_on(world, index) && actor_facts(level, index).latches) {
            world->actors[index].stays_on = true;
        }
    }
}

static void refill(World *world, const Level *level)
{
    for (Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        hero->hearts = level_hearts(level);
        hero->shots = int_max(hero->shots, level->settings[LEVEL_SHOTS].number);
    }
}

static void touch(Tick *tick, int index, Hero *hero)
{
    (void)hero;
    World *world = tick->world;
    Actor *flag = tick_actor(tick, index);
    bool is_new = world->progress.checkpoint != index;
    if (world_has_crew(world)) {
        crew_gather(tick, box_feet(flag->body.box), is_new);
    }
    if (!is_new) {
        return;
    }

    world->progress.checkpoint = index;
    if (tick->level->rules->checkpoints_keep_switches) {
        keep_switches(world, tick->level);
    }
    if (!level_has_stakes(tick->level)) {
        refill(world, tick->level);
    }
    actor_enter(world, flag, RAISING);
    tick_emit(tick, EVENT_CHECKPOINT, index, box_centre(flag->body.box), 0);
}

static void step(Tick *tick, int index)
{
    World *world = tick->world;
    Actor *flag = tick_actor(tick, index);
    if (world->progress.checkpoint != index) {
        actor_enter(world, flag, IDLE);
        for (int i = 0; i < world->hero_count; i++) {
            if (is_reached(tick, &world->heroes[i], index)) {
                touch(tick, index, &world->heroes[i]);
            }
        }
    } else if (world_state_age(world, flag) >= RAISING_TICKS) {
        actor_enter(world, flag, ACTIVE);
    }
}

static bool is_on(World *world, const Level *level, int index)
{
    (void)level;
    return world->progress.checkpoint == index;
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    (void)level;
    (void)index;
    facts->resists_hero = true; // so that no route is planned to it, past the gate that it opens
}

const ActorKind checkpoint_kind = {
    .name = "checkpoint",
    .help = TR_NOOP("Restores hearts and shots, and is where the hero returns after a death."),
    .width = 16,
    .height = 32,
    .traits = TRAIT_CHECKPOINT | TRAIT_FIXTURE | TRAIT_PLACED,
    .symbol = 'C',
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "raising", "active"),
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_UPRIGHT},
    .start = start,
    .step = step,
    .signal = is_on,
    .touch = touch,
    .facts = give_facts,
};

#include "../tick.h"
#include "squall/base/language.h"

enum {
    CRUMBLE_NOISE = PIXELS(64),
    PHASE_TICKS = 16,
};

enum {
    IDLE,
    CRACKED,
    FALLEN,
};

enum {
    DELAY,
    RETURNS,
};

static const Property properties[] = {
    [DELAY] = INT_PROPERTY("delay", 30, 1, 3600, "ticks", "How long it holds once stepped on."),
    [RETURNS] =
        INT_PROPERTY("returns", 150, 0, 36000, "ticks", "How long it is gone; 0: for good."),
};

static void start(World *world, const Level *level, int index)
{
    (void)level;
    world->actors[index].solidity = SOLIDITY_ONEWAY;
}

static bool bears_hero(const World *world, Box plank)
{
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_exposed(&world->heroes[i]) && body_rests_on(&world->heroes[i].body, plank)) {
            return true;
        }
    }
    return false;
}

static void crumble(Tick *tick, int index)
{
    Actor *plank = tick_actor(tick, index);
    actor_enter(tick->world, plank, FALLEN);
    plank->solidity = SOLIDITY_NONE;
    tick_emit(tick, EVENT_CRUMBLE, index, box_centre(plank->body.box), 0);
}

// It is no target, so only a blast comes here.
static void strike(Tick *tick, int index, Blow blow)
{
    if (blow.type == BLOW_CANNONBALL && tick_actor(tick, index)->state != FALLEN) {
        crumble(tick, index);
    }
}

static void step(Tick *tick, int index)
{
    Actor *plank = tick_actor(tick, index);
    Vec centre = box_centre(plank->body.box);

    if (plank->state == IDLE) {
        if (bears_hero(tick->world, plank->body.box)) {
            actor_enter(tick->world, plank, CRACKED);
            tick_emit(tick, EVENT_CRACK, index, centre, 0);
        }
        return;
    }

    const Value *values = tick_values(tick, index);
    int age = world_state_age(tick->world, plank);

    if (plank->state == CRACKED && age >= values[DELAY].number) {
        crumble(tick, index);
        noise_make(tick, centre, CRUMBLE_NOISE, hero_id(tick_nearest_hero(tick, index)));
    } else if (plank->state == FALLEN && age == values[RETURNS].number) {
        // Being a one-way, it can come back wherever the hero is.
        actor_enter(tick->world, plank, IDLE);
        plank->solidity = SOLIDITY_ONEWAY;
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *plank = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;

    if (plank->state != IDLE) {
        report->ticks_in_all = values[plank->state == CRACKED ? DELAY : RETURNS].number;
        report->ticks_left = int_max(report->ticks_in_all - world_state_age(world, plank), 0);
        report->phase = (uint32_t)(report->ticks_left / PHASE_TICKS);
    }
}

const ActorKind plank_kind = {
    .name = "plank",
    .help = TR_NOOP("A rotten one-way that crumbles under the hero, and comes back."),
    .width = 32,
    .height = 8,
    .traits = TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_SOLID,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "cracked", "fallen"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_PLANK},
    .start = start,
    .step = step,
    .strike = strike,
    .describe = describe,
};

#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    SWING_TICKS = 12, // it ignores blows for this long, so that one stroke throws it once
    LEVER_NOISE = PIXELS(40),
    PHASE_TICKS = 30,
};

enum {
    OFF,
    ON,
};

enum {
    TIMER = SWITCH_PROPERTY_COUNT,
    ONCE,
};

enum {
    SWINGING, // ticks left
    TIME_LEFT,
};

static const Property properties[] = {
    SWITCH_PROPERTIES,
    [TIMER] = INT_PROPERTY("timer", 0, 0, 36000, "ticks", "It springs back after this; 0: never."),
    [ONCE] = BOOL_PROPERTY("once", false, "It cannot be pulled back off."),
};

static void throw_lever(Tick *tick, int index, bool on)
{
    Actor *lever = tick_actor(tick, index);

    if (lever->state != (on ? ON : OFF)) {
        actor_enter(tick->world, lever, on ? ON : OFF);
        switch_send(tick->world, tick->level, index, on);
    }
    lever->memory[TIME_LEFT] = on ? tick_values(tick, index)[TIMER].number : 0;
    tick_emit(tick, EVENT_LEVER, index, box_centre(lever->body.box), on);
}

static bool is_stuck(const Actor *lever, const Value *values)
{
    return lever->state == ON && values[ONCE].number;
}

// `puller` is the hero whose noise it makes.
static void pull(Tick *tick, int index, int puller)
{
    Actor *lever = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (is_stuck(lever, values)) {
        return;
    }

    // Pulling a timed lever again winds it up again.
    throw_lever(tick, index, lever->state == OFF || values[TIMER].number > 0);
    lever->memory[SWINGING] = SWING_TICKS;
    noise_make(tick, box_centre(lever->body.box), LEVER_NOISE, puller);
}

static void use(Tick *tick, int index, Hero *hero)
{
    pull(tick, index, hero_id(hero));
}

static void strike(Tick *tick, int index, Blow blow)
{
    bool hard = blow.type == BLOW_CUTLASS || blow.type == BLOW_SHOT || blow.type == BLOW_CANNONBALL;
    if (hard && tick_actor(tick, index)->memory[SWINGING] == 0) {
        pull(tick, index, hero_id(tick_nearest_hero(tick, index)));
    }
}

static void step(Tick *tick, int index)
{
    int32_t *memory = tick_actor(tick, index)->memory;
    memory[SWINGING] = int_max(memory[SWINGING] - 1, 0);

    if (memory[TIME_LEFT] == 1) {
        throw_lever(tick, index, false);
    } else if (memory[TIME_LEFT] > 1) {
        memory[TIME_LEFT]--;
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Value *values = world_placement(world, level, index)->values;
    report->usable = !is_stuck(&world->actors[index], values);
    report->is_spent = !report->usable;
    report->ticks_left = world->actors[index].memory[TIME_LEFT];
    report->ticks_in_all = values[TIMER].number;
    report->phase = (uint32_t)(report->ticks_left / PHASE_TICKS);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    const Value *values = level->placements[index].values;
    facts->latches = values[ONCE].number && values[TIMER].number == 0;
}

const ActorKind lever_kind = {
    .name = "lever",
    .help = TR_NOOP("A switch that Use, the cutlass or a shot throws."),
    .width = 12,
    .height = 16,
    .traits = TRAIT_FIXTURE | TRAIT_TARGET,
    .hints = HINT_NEEDS_TARGET,
    .properties = PROPERTIES(properties),
    .states = STATES("off", "on"),
    .on_state = ON,
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_SWITCH, .link = LINK_ROPE},
    .start = switch_start,
    .step = step,
    .use = use,
    .strike = strike,
    .describe = describe,
    .facts = give_facts,
};

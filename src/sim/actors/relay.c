// Passes power on: later, for longer, the other way round, or only once several switches agree.
#include <string.h>

#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    OFF,
    ON,
};

enum {
    TARGET = POWERED_PROPERTY_COUNT,
    DELAY,
    HOLD,
    ONCE,
};

enum {
    WAS_TRIGGERED, // in the last tick
    DELAYED,       // what that was `delay` ticks ago
    HELD_UNTIL,    // a time on the clock
    PENDING_COUNT,
    PENDING, // the clock at which each change that is on its way will arrive, soonest first
    MOST_PENDING = ACTOR_MEMORY - PENDING,
};

enum {
    PHASE_TICKS = 15
};

static const Property properties[] = {
    POWERED_PROPERTIES("It is on while this many are on."),
    [TARGET] = TARGET_PROPERTY("What it powers while it is on."),
    [DELAY] =
        INT_PROPERTY("delay", 0, 0, 216000, "ticks", "How long each change takes to pass through."),
    [HOLD] = INT_PROPERTY("hold", 0, 0, 216000, "ticks", "How long it stays on afterwards."),
    [ONCE] = BOOL_PROPERTY("once", false, "It never goes off again."),
    LINK_STYLE_PROPERTY,
};

// Changes alternate, so with no room for another, the newest two cancel out.
static void send_change(int32_t *memory, int32_t arrival)
{
    if (memory[PENDING_COUNT] == MOST_PENDING) {
        memory[PENDING_COUNT]--;
    } else {
        memory[PENDING + memory[PENDING_COUNT]++] = arrival;
    }
}

static void receive_change(int32_t *memory)
{
    memory[DELAYED] = !memory[DELAYED];
    memory[PENDING_COUNT]--;
    memmove(&memory[PENDING], &memory[PENDING + 1], (size_t)memory[PENDING_COUNT] * sizeof *memory);
}

static bool is_on(World *world, const Level *level, int index)
{
    Actor *relay = &world->actors[index];
    const Value *values = level->placements[index].values;
    int32_t *memory = relay->memory;
    if (switch_is_triggered(relay, values) != memory[WAS_TRIGGERED]) {
        memory[WAS_TRIGGERED] = !memory[WAS_TRIGGERED];
        send_change(memory, world->clock + values[DELAY].number);
    }
    if (memory[PENDING_COUNT] > 0 && memory[PENDING] <= world->clock) {
        receive_change(memory);
        memory[HELD_UNTIL] = world->clock + values[HOLD].number;
    }

    bool on = memory[DELAYED] || world->clock < memory[HELD_UNTIL] ||
              (relay->state == ON && values[ONCE].number);
    actor_enter(world, relay, on ? ON : OFF);
    return on;
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const int32_t *memory = world->actors[index].memory;
    const Value *values = level->placements[index].values;
    if (memory[PENDING_COUNT] > 0) {
        report->ticks_left = memory[PENDING] - world->clock;
        report->ticks_in_all = values[DELAY].number;
    } else if (!memory[DELAYED] && !values[ONCE].number) {
        report->ticks_left = int_max(memory[HELD_UNTIL] - world->clock, 0);
        report->ticks_in_all = values[HOLD].number;
    }
    report->phase = (uint32_t)divide_up(report->ticks_left, PHASE_TICKS);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    facts->latches = level->placements[index].values[ONCE].number;
    facts->resists_hero = true;
}

const ActorKind relay_kind = {
    .name = "relay",
    .help = TR_NOOP(
        "An unseen switch that other switches work: it joins, inverts, delays or keeps them."),
    .width = 12,
    .height = 12,
    .traits = TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_POWERED | TRAIT_PLACED | TRAIT_WIRE,
    .hints = HINT_AIRBORNE | HINT_NEEDS_TARGET | HINT_NEEDS_SWITCH,
    .properties = PROPERTIES(properties),
    .states = STATES("off", "on"),
    .on_state = ON,
    .look = {.style = STYLE_ICON},
    .start = switch_start,
    .signal = is_on,
    .describe = describe,
    .facts = give_facts,
};

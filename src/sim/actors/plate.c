#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    PHASE_TICKS = 30
};

enum {
    UP,
    DOWN,
};

enum {
    WEIGHT = SWITCH_PROPERTY_COUNT,
    HOLD,
    ONCE,
};

enum {
    LOAD,
    TIME_LEFT,
};

static const Property properties[] = {
    SWITCH_PROPERTIES,
    [WEIGHT] = INT_PROPERTY("weight", 20, 1, 100000, "drops",
                            "What presses it. The hero weighs 20, and an empty barrel 10."),
    [HOLD] = INT_PROPERTY("hold", 0, 0, 36000, "ticks", "How long it stays down once let go."),
    [ONCE] = BOOL_PROPERTY("once", false, "It never comes back up."),
};

static void step(Tick *tick, int index)
{
    Actor *plate = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    int32_t *memory = plate->memory;

    // It is set into the floor, so what stands on the floor there stands on it.
    Box box = plate->body.box;
    memory[LOAD] = scene_weight_on(&tick->scene, box_moved(box, (Vec){0, box.h}));

    bool down = memory[LOAD] >= values[WEIGHT].number;
    if (down) {
        memory[TIME_LEFT] = values[HOLD].number;
    } else if (plate->state == DOWN && values[ONCE].number) {
        down = true;
    } else if (memory[TIME_LEFT] > 0) {
        memory[TIME_LEFT]--;
        down = true;
    }

    if (down != (plate->state == DOWN)) {
        actor_enter(tick->world, plate, down ? DOWN : UP);
        switch_send(tick->world, tick->level, index, down);
        tick_emit(tick, EVENT_PLATE, index, box_feet(box), down);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *plate = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;

    report->load = plate->memory[LOAD];
    report->load_needed = values[WEIGHT].number;
    report->ticks_left = plate->memory[TIME_LEFT];
    report->ticks_in_all = values[HOLD].number;
    report->phase = (uint32_t)(report->ticks_left / PHASE_TICKS);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    const Value *values = level->placements[index].values;
    facts->load_needed = values[WEIGHT].number;
    facts->latches = values[ONCE].number;
    facts->outlasts_load = facts->latches || values[HOLD].number > 0;
}

const ActorKind plate_kind = {
    .name = "plate",
    .help = TR_NOOP("A switch that is on while enough weight stands on it."),
    .width = 24,
    .height = 4,
    .traits = TRAIT_FIXTURE,
    .hints = HINT_NEEDS_TARGET,
    .properties = PROPERTIES(properties),
    .states = STATES("up", "down"),
    .on_state = DOWN,
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_SWITCH, .link = LINK_CHAIN},
    .start = switch_start,
    .step = step,
    .describe = describe,
    .facts = give_facts,
};

// Lets its brood out, one at a time. src/sim/brood.h says where they wait.
#include "../enemy.h"
#include "../population.h"
#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    IDLE,
    DONE,
};

enum {
    TARGET = POWERED_PROPERTY_COUNT,
    KIND,
    COUNT,
    PERIOD,
};

enum {
    LET_OUT,   // how many of its brood
    NEXT_TIME, // the clock at which another may follow
};

enum {
    PHASE_TICKS = 15
};

static const Property properties[] = {
    POWERED_PROPERTIES("It lets them out while this many are on."),
    [TARGET] = TARGET_PROPERTY("What it powers once all that it lets out are down."),
    [KIND] = TEXT_PROPERTY("kind", "crab", "What it lets out: an enemy, a barrel or a pickup.",
                           .role = ROLE_KIND),
    [COUNT] = INT_PROPERTY("count", 1, 1, 256, "", "How many, in all.", .role = ROLE_COUNT),
    [PERIOD] = INT_PROPERTY("period", 60, 0, 36000, "ticks", "The time from each to the next."),
    CHOICE_PROPERTY("facing", "left", "left|right", "The way that they face.", .role = ROLE_FACING),
    NUMBER_PROPERTY("patrol", -1, -1, 4096, "px", "How far they go each way; -1: as usual.",
                    .role = ROLE_PATROL),
    NUMBER_PROPERTY("speed", -1, -1, 240, "px/s", "How fast they patrol; -1: as usual."),
    INT_PROPERTY("health", 0, 0, 99, "", "The blows that defeat each; 0: as usual."),
    TEXT_PROPERTY("sprite", "", "An atlas to draw them from, in place of their kind's.",
                  .found_in = "sprites"),
    TINT_PROPERTY,
    LINK_STYLE_PROPERTY,
};

static bool has_room_for(const Tick *tick, int child)
{
    const Placement *placement = &tick->level->placements[child];
    if (!kind_has(placement->kind, TRAIT_RIDER)) {
        return true;
    }
    Surroundings surroundings;
    Box box = placement->box;
    return !space_blocks(scene_space(&tick->scene, box, NOBODY, &surroundings), box) &&
           !(kind_has(placement->kind, TRAIT_SOLID) && scene_is_occupied(&tick->scene, box));
}

static void step(Tick *tick, int index)
{
    World *world = tick->world;
    Actor *spawner = tick_actor(tick, index);
    const Placement *placement = &tick->level->placements[index];
    int32_t *memory = spawner->memory;
    if (memory[LET_OUT] == placement->brood.count || world->clock < memory[NEXT_TIME] ||
        !switch_is_triggered(spawner, placement->values)) {
        return;
    }

    // Treasure that was taken before a death does not come again.
    int child = placement->brood.items[memory[LET_OUT]];
    if (tick_actor(tick, child)->gone != UNBORN) {
        memory[LET_OUT]++;
    } else if (has_room_for(tick, child)) {
        population_let_out(world, tick->level, child);
        tick_emit(tick, EVENT_SPAWN, child, box_centre(tick_actor(tick, child)->body.box), 0);
        memory[LET_OUT]++;
        memory[NEXT_TIME] = world->clock + placement->values[PERIOD].number;
    }
}

// An ambush that was beaten before the last checkpoint stays beaten.
static void start(World *world, const Level *level, int index)
{
    Actor *spawner = &world->actors[index];
    switch_start(world, level, index);
    spawner->memory[LET_OUT] = spawner->stays_on ? level->placements[index].brood.count : 0;
}

static bool is_on(World *world, const Level *level, int index)
{
    Actor *spawner = &world->actors[index];
    IndexList brood = level->placements[index].brood;
    bool are_all_down = spawner->memory[LET_OUT] == brood.count;
    for (int i = 0; i < brood.count && are_all_down; i++) {
        const Actor *child = &world->actors[brood.items[i]];
        are_all_down = child->gone || actor_is_down(child);
    }
    if (are_all_down) {
        actor_enter(world, spawner, DONE);
    }
    return spawner->state == DONE;
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const int32_t *memory = world->actors[index].memory;
    const Placement *placement = &level->placements[index];
    if (memory[LET_OUT] < placement->brood.count) {
        report->ticks_left = int_max(memory[NEXT_TIME] - world->clock, 0);
        report->ticks_in_all = placement->values[PERIOD].number;
    }
    report->phase = (uint32_t)(divide_up(report->ticks_left, PHASE_TICKS) * 257 + memory[LET_OUT]);
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    (void)level;
    (void)index;
    facts->latches = true;
    facts->resists_hero = true;
}

const ActorKind spawner_kind = {
    .name = "spawner",
    .help = TR_NOOP(
        "Lets out enemies while it has power, and is a switch that is on once all are down."),
    .width = 16,
    .height = 24,
    .traits = TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_POWERED | TRAIT_PLACED,
    .hints = HINT_NEEDS_SWITCH,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "done"),
    .on_state = DONE,
    .look = {.style = STYLE_ICON},
    .start = start,
    .step = step,
    .signal = is_on,
    .describe = describe,
    .facts = give_facts,
};

#include "planner.h"

#include <stdlib.h>

#include "fight.h"
#include "squall/sim/wiring.h"
#include "water.h"

enum {
    LOBBING_TICKS = 400, // what a lob is thought to cost, with the filling of the bottle
    MAX_FAILURES = 2,    // after this many, a machine's barrels are fetched one by one
};

void planner_init(Planner *planner, const SearchSetup *setup)
{
    const TravelMap *map = setup->map;
    *planner = (Planner){.setup = setup};
    planner->failures = memory_allocate((size_t)map->level->placement_count, sizeof(int));
    guide_init(&planner->guide, map);
}

void planner_free(Planner *planner)
{
    guide_free(&planner->guide);
    arena_free(&planner->arrangements);
    free(planner->failures);
}

bool planner_is_walled_in(Planner *planner, const World *world, int actor)
{
    guide_read_machines(&planner->guide, world);
    Field *field = guide_to_actor(&planner->guide, world, actor);
    return field_reach(field, played_feet(world)).ticks == UNREACHABLE;
}

typedef struct {
    int index; // or NO_ACTOR
    int ticks;
    SubgoalType way; // to work it
} NearestSwitch;

// A switch that only other switches can work.
static bool is_relay(const World *world, int index)
{
    const ActorKind *kind = actor_kind(world->actors[index].kind);
    return (kind->traits & TRAIT_POWERED) && !kind->use && !kind->strike;
}

// He might jump to it, but would not come back.
static bool is_over_a_drop(const TravelMap *map, Box box)
{
    const Lattice *lattice = &map->lattice;
    return lattice->spots && lattice_ground_below(lattice, lattice_spot_at(lattice, box_feet(box)),
                                                  lattice->rows) == NO_SPOT;
}

static NearestSwitch approach_switch(Planner *planner, const World *world, int index)
{
    Guide *guide = &planner->guide;
    const ActorFacts *facts = &guide->roster->entries[index].facts;
    if (facts->resists_hero) {
        bool is_timed = actor_describe(world, guide->map->level, index).ticks_left > 0;
        return (NearestSwitch){index, is_timed ? 0 : UNREACHABLE, SUBGOAL_OUTWAIT};
    }

    int ticks = field_reach(guide_to_actor(guide, world, index), played_feet(world)).ticks;
    NearestSwitch by_hand = {index, ticks, SUBGOAL_REACH};
    bool has_hands = ~planner->setup->without & (MOVE_USE | MOVE_ATTACK);
    bool is_handy = has_hands && ticks != UNREACHABLE &&
                    !is_over_a_drop(guide->map, world->actors[index].body.box);
    if (!facts->yields_to_rain || !wiring_is_on(world, index) ||
        !(guide->map->moves & MOVE_THROW) || (is_handy && ticks < LOBBING_TICKS)) {
        return by_hand;
    }
    int lob = field_reach(guide_to_vantage(guide, world, index), played_feet(world)).ticks;
    bool is_better = lob != UNREACHABLE && (!is_handy || lob + LOBBING_TICKS < ticks);
    return is_better ? (NearestSwitch){index, lob + LOBBING_TICKS, SUBGOAL_WATER} : by_hand;
}

// One who is out comes before one who is still to come.
static NearestSwitch approach_brood(Planner *planner, const World *world, IndexList brood)
{
    NearestSwitch best = {.index = NO_ACTOR, .ticks = UNREACHABLE};
    for (int i = 0; i < brood.count; i++) {
        int index = brood.items[i];
        const Actor *actor = &world->actors[index];
        bool is_due =
            actor->gone == UNBORN ? best.index == NO_ACTOR : !actor->gone && !actor_is_down(actor);
        NearestSwitch found = is_due ? approach_switch(planner, world, index) : best;
        if (found.ticks != UNREACHABLE && (best.index == NO_ACTOR || found.ticks < best.ticks)) {
            best = found;
        }
    }
    return best;
}

// Of the switches that would bring the machine closer to changing.
// NOLINTNEXTLINE(misc-no-recursion): each relay is entered once
static NearestSwitch find_switch(Planner *planner, const World *world, int machine, bool *is_tried)
{
    const Guide *guide = &planner->guide;
    const Level *level = guide->map->level;
    bool wants_power = !wiring_has_power(world, level, machine);
    NearestSwitch best = {.index = NO_ACTOR, .ticks = INT32_MAX};
    for (int i = 0; i < guide->roster->switches.count; i++) {
        int index = guide->roster->switches.items[i];
        if (wiring_is_on(world, index) == wants_power || is_tried[index] ||
            !wiring_links(level, index, machine)) {
            continue;
        }

        // A relay whose own switches are as they should be has only its delay or its brood left.
        NearestSwitch found;
        IndexList brood = level->placements[index].brood;
        if (is_relay(world, index) && wiring_is_triggered(world, level, index) != wants_power) {
            is_tried[index] = true;
            found = find_switch(planner, world, index, is_tried);
        } else if (brood.count > 0) {
            found = approach_brood(planner, world, brood);
        } else {
            found = approach_switch(planner, world, index);
        }
        if (found.ticks != UNREACHABLE && found.ticks < best.ticks) {
            best = found;
        }
    }
    return best;
}

static const Arrangement *arrange_barrels(Planner *planner, const World *world,
                                          RoomQuestion question)
{
    if (planner->failures[question.machine] == MAX_FAILURES) {
        return NULL;
    }
    Room *room = memory_allocate(1, sizeof(Room));
    const Arrangement *arrangement = NULL;
    if (room_survey(room, &planner->guide, world, question)) {
        arrangement = arrangement_find(room, &planner->arrangements);
        planner->failures[question.machine] += !arrangement;
    }
    free(room);
    return arrangement && arrangement->step_count > 0 ? arrangement : NULL;
}

static void aim_at_step(Guide *guide, Subgoal *subgoal, const World *world, int number)
{
    ArrangementStep step = subgoal->arrangement->steps[number];
    subgoal->type = SUBGOAL_DELIVER;
    subgoal->step = number;
    subgoal->actor = subgoal->arrangement->actors[step.barrel];
    subgoal->delivery = delivery_plan(guide, world, subgoal->actor, step.end, step.weight);
}

// One barrel for one plate. Where no rain can be got to, it is put on the plate and then watered.
static void aim_at_barrel(Guide *guide, Subgoal *subgoal, const World *world, int barrel)
{
    const Actor *actor = &world->actors[barrel];
    Box plate = world->actors[subgoal->switch_index].body.box;
    int weight = guide->roster->entries[subgoal->switch_index].facts.load_needed;
    subgoal->type = SUBGOAL_DELIVER;
    subgoal->actor = barrel;
    subgoal->delivery = delivery_plan(guide, world, barrel, box_feet(plate), weight);
    if (!(guide->map->moves & MOVE_THROW) || actor->weight >= weight ||
        delivery_finds_rain(&subgoal->delivery, guide, world)) {
        return;
    }
    subgoal->delivery.weight = 0;
    if (box_overlaps(actor->body.box, plate)) {
        subgoal->type = SUBGOAL_WATER;
        subgoal->step = actor->weight / LOAD_DROPS;
    }
}

static void aim_at_switch(Planner *planner, Subgoal *subgoal, const World *world, int machine,
                          NearestSwitch found)
{
    Guide *guide = &planner->guide;
    int index = found.index;
    const ActorFacts *facts = &guide->roster->entries[index].facts;
    RoomQuestion question = {subgoal->actor, machine, index, planner->setup->swaps_weights};
    subgoal->type = found.way;
    subgoal->actor = index;
    subgoal->switch_index = index;
    subgoal->was_on = wiring_is_on(world, index);
    subgoal->arrangement = NULL;
    subgoal->step = 0;
    if (facts->load_needed == 0 || !plate_wants_barrel(facts, question.swaps_weights)) {
        return;
    }

    subgoal->arrangement = arrange_barrels(planner, world, question);
    if (subgoal->arrangement) {
        aim_at_step(guide, subgoal, world, 0);
        return;
    }
    int barrel = subgoal->was_on ? NO_ACTOR : delivery_choose_barrel(guide, world, index);
    if (barrel != NO_ACTOR) {
        aim_at_barrel(guide, subgoal, world, barrel);
    }
}

static Field *field_for(Guide *guide, const Subgoal *subgoal, const World *world)
{
    if (subgoal->type == SUBGOAL_FILL_BOTTLE) {
        return guide_to_rain(guide);
    }
    return subgoal->type == SUBGOAL_WATER ? guide_to_vantage(guide, world, subgoal->actor)
                                          : guide_to_actor(guide, world, subgoal->actor);
}

// Finds the way to where the work is done, and returns the first machine in it, or NO_ACTOR.
static int find_way(Guide *guide, Subgoal *subgoal, const World *world)
{
    Field *field = field_for(guide, subgoal, world);
    Distance distance = field_reach(field, played_feet(world));
    subgoal->field = field;
    subgoal->reasons[subgoal->reason_count++] = (Reason){field, distance};
    return distance.blocker;
}

// A machine that the task itself needs switched, or NO_ACTOR.
static int awaited_machine(const Roster *roster, const World *world, const Task *task)
{
    int machine = NO_ACTOR;
    if (task->type == TASK_WAIT && task->waypoint->state != 0) {
        machine = task->waypoint->watched; // which leaves its first state only when triggered
    } else if (task->type == TASK_EXIT && roster->exits.count == 1) {
        machine = task->actor;
    }
    return machine == NO_ACTOR || wiring_is_triggered(world, roster->level, machine) ? NO_ACTOR
                                                                                     : machine;
}

static int loads_held(const Roster *roster, const World *world)
{
    int loads = 0;
    for (int i = 0; i < roster->vessels.count; i++) {
        loads += world->actors[roster->vessels.items[i]].weight / LOAD_DROPS;
    }
    return loads;
}

static Subgoal join_fight(Guide *guide, Fight fight)
{
    Subgoal subgoal = {.type = SUBGOAL_FIGHT,
                       .actor = fight.boss,
                       .switch_index = fight.boss,
                       .step = fight.steps_left,
                       .is_in_fight = true};
    if (fight.needs_water && (guide->map->moves & MOVE_THROW)) {
        subgoal.type = SUBGOAL_FILL_BOTTLE;
        subgoal.field = guide_to_rain(guide);
    }
    return subgoal;
}

Subgoal planner_choose(Planner *planner, const World *world, const Task *task)
{
    Guide *guide = &planner->guide;
    guide_read_machines(guide, world);
    Fight fight = fight_find(guide->roster, world);
    if (fight.boss != NO_ACTOR) {
        return join_fight(guide, fight);
    }
    bool *is_tried = memory_allocate((size_t)guide->map->level->placement_count, sizeof(bool));

    Subgoal subgoal = {.actor = task->actor, .switch_index = NO_ACTOR};
    // One who waits for a switch keeps the field that its machine bars.
    while (subgoal.type != SUBGOAL_OUTWAIT) {
        int machine = find_way(guide, &subgoal, world);
        if (subgoal.reason_count == MAX_REASONS) {
            break;
        }
        bool needs_water =
            machine >= FIRST_BOTTLE_NEED || (machine == NO_ACTOR && subgoal.type == SUBGOAL_WATER);
        if (needs_water) {
            if (subgoal.type == SUBGOAL_FILL_BOTTLE || water_is_carried(world, guide->map->level)) {
                break;
            }
            subgoal.type = SUBGOAL_FILL_BOTTLE;
            subgoal.step = machine != NO_ACTOR ? machine : loads_held(guide->roster, world);
            subgoal.arrangement = NULL;
            continue;
        }

        if (machine == NO_ACTOR && subgoal_is_task(&subgoal)) {
            machine = awaited_machine(guide->roster, world, task);
        }
        NearestSwitch next = {.index = NO_ACTOR};
        if (machine != NO_ACTOR) {
            next = find_switch(planner, world, machine, is_tried);
        }
        if (next.index == NO_ACTOR) {
            break;
        }
        is_tried[next.index] = true;
        aim_at_switch(planner, &subgoal, world, machine, next);
    }
    free(is_tried);
    return subgoal;
}

bool planner_take_next_step(Planner *planner, Subgoal *subgoal, const World *world)
{
    if (subgoal->step + 1 == subgoal->arrangement->step_count) {
        return false;
    }
    guide_read_machines(&planner->guide, world);
    aim_at_step(&planner->guide, subgoal, world, subgoal->step + 1);
    subgoal->reason_count = 0;
    return find_way(&planner->guide, subgoal, world) == NO_ACTOR;
}

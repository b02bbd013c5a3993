#include "milestones.h"

#include <stdlib.h>

#include "fight.h"
#include "plan.h"
#include "squall/base/hash.h"
#include "squall/sim/bottle.h"
#include "squall/sim/wiring.h"
#include "water.h"

enum {
    HAUL_STEP = PIXELS(8),
    HAUL_SLACK = PIXELS(1),
    HAUL_REACH = PIXELS(16),
    THINNING = 3,
};

// What was last noted of a placed actor.
typedef struct {
    bool is_on;
    Fixed x;
    int32_t weight;
    int steps_left;
} Noted;

typedef struct {
    Milestones *milestones;
    const Roster *roster;
    World *world;
    Noted *noted;
} MilestoneLister;

static void add(MilestoneLister *lister, MilestoneType type, int actor, int32_t value)
{
    Milestones *list = lister->milestones;
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(Milestone));
    list->items[list->count++] = (Milestone){type, actor, value, lister->world->tick};
}

// Relays follow from other switches, and a switch that he cannot work goes off by itself.
static void note_switch(MilestoneLister *lister, int index)
{
    const RosterEntry *entry = &lister->roster->entries[index];
    const ActorKind *kind = actor_kind(lister->world->actors[index].kind);
    bool is_on = wiring_is_on(lister->world, index);
    bool is_his_doing =
        is_on ? !(entry->traits & TRAIT_POWERED) || kind->strike : kind->use != NULL;
    if (is_on != lister->noted[index].is_on && is_his_doing && !entry->facts.resists_hero) {
        add(lister, MILESTONE_SWITCH, index, is_on);
    }
    lister->noted[index].is_on = is_on;
}

// A barrel that gained weight between two hauls was left to fill.
static void note_barrel(MilestoneLister *lister, int index)
{
    const Actor *barrel = &lister->world->actors[index];
    const Hero *hero = played_hero(lister->world);
    Noted *noted = &lister->noted[index];
    Box box = barrel->body.box;
    bool is_at_hand = box_overlaps(box_grown(box, HAUL_REACH, 0), hero->body.box);
    if (box.x == noted->x || (hero->pushing != 0 && int_abs(box.x - noted->x) < HAUL_STEP)) {
        return;
    }
    if (is_at_hand && lister->roster->entries[index].facts.is_loose) {
        if (barrel->weight > noted->weight + 2) {
            add(lister, MILESTONE_WEIGHT, index, barrel->weight - 2);
        }
        add(lister, box.x > noted->x ? MILESTONE_RIGHT : MILESTONE_LEFT, index, box.x);
        noted->weight = barrel->weight;
    }
    noted->x = box.x;
}

static void note_tick(MilestoneLister *lister)
{
    const Roster *roster = lister->roster;
    for (int i = 0; i < roster->vessels.count; i++) {
        note_barrel(lister, roster->vessels.items[i]);
    }
    for (int i = 0; i < roster->switches.count; i++) {
        note_switch(lister, roster->switches.items[i]);
    }
    Fight fight = fight_find(roster, lister->world);
    if (fight.boss != NO_ACTOR && fight.steps_left < lister->noted[fight.boss].steps_left) {
        lister->noted[fight.boss].steps_left = fight.steps_left;
        add(lister, MILESTONE_FIGHT, fight.boss, fight.steps_left);
    }
}

// Water that he never throws is only what happened to fall on him.
static void drop_idle_filling(Milestones *milestones, int ticks)
{
    int last = milestones->count - 1;
    while (last >= 0 && milestones->items[last].type != MILESTONE_BOTTLE) {
        last--;
    }
    if (last >= 0 && milestones->conditions[ticks].has_water) {
        for (milestones->count--; last < milestones->count; last++) {
            milestones->items[last] = milestones->items[last + 1];
        }
    }
    for (; ticks >= 0 && milestones->conditions[ticks].has_water; ticks--) {
        milestones->conditions[ticks].has_water = false;
    }
}

void milestones_list(Milestones *milestones, const Roster *roster, const Replay *route, int visit)
{
    const Level *level = roster->level;
    Condition *conditions = memory_allocate((size_t)route->inputs.ticks + 1, sizeof(Condition));
    *milestones = (Milestones){.conditions = conditions};
    World *world = world_create();
    MilestoneLister lister = {milestones, roster, world,
                              memory_allocate((size_t)level->placement_count + 1, sizeof(Noted))};
    replay_start(route, level, world);
    for (int index = 0; index < level->placement_count; index++) {
        const Actor *actor = &world->actors[index];
        lister.noted[index] =
            (Noted){wiring_is_on(world, index), actor->body.box.x, actor->weight, INT32_MAX};
    }

    const Hero *hero = played_hero(world);
    conditions[0].has_water = bottle_is_full(hero);
    for (int hearts = hero->hearts; replay_step(route, level, world, NULL); hearts = hero->hearts) {
        Condition before = conditions[world->tick - 1];
        conditions[world->tick] = (Condition){
            (uint8_t)int_min(before.wounds + (hero->hearts < hearts), UINT8_MAX),
            bottle_is_full(hero), hero->body.grounded && water_cloud_ticks(world, level) == 0};
        if (bottle_is_full(hero) && !before.has_water) {
            add(&lister, MILESTONE_BOTTLE, NO_ACTOR, 0);
        }
        note_tick(&lister);
        if (visit != NO_VISIT && visit_is_made(world, visit)) {
            add(&lister, MILESTONE_VISIT, visit, 0);
            visit = NO_VISIT;
        }
    }
    drop_idle_filling(milestones, route->inputs.ticks);
    free(lister.noted);
    free(world);
}

void milestones_free(Milestones *milestones)
{
    free(milestones->items);
    free(milestones->conditions);
    *milestones = (Milestones){0};
}

void milestones_thin(Milestones *milestones, uint64_t seed)
{
    int kept = 0;
    for (int i = 0; i < milestones->count; i++) {
        Milestone milestone = milestones->items[i];
        if (milestone.type == MILESTONE_VISIT || milestone.type == MILESTONE_FIGHT ||
            HASH_NUMBERS(seed, milestone.actor, milestone.type == MILESTONE_WEIGHT) % THINNING !=
                0) {
            milestones->items[kept++] = milestone;
        }
    }
    milestones->count = kept;
}

bool milestone_is_met(const Milestone *milestone, const Roster *roster, const World *world)
{
    int index = milestone->actor;
    switch (milestone->type) {
    case MILESTONE_SWITCH:
        return wiring_is_on(world, index) == (milestone->value != 0);
    case MILESTONE_RIGHT:
        return world->actors[index].body.box.x >= milestone->value - HAUL_SLACK;
    case MILESTONE_LEFT:
        return world->actors[index].body.box.x <= milestone->value + HAUL_SLACK;
    case MILESTONE_WEIGHT:
        return world->actors[index].weight >= milestone->value;
    case MILESTONE_BOTTLE:
        return bottle_is_full(played_hero(world));
    case MILESTONE_FIGHT: {
        Fight fight = fight_find(roster, world);
        return fight.boss == index && fight.steps_left <= milestone->value;
    }
    case MILESTONE_VISIT:
        return visit_is_made(world, index);
    }
    return false;
}

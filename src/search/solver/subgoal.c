#include "subgoal.h"

#include "fight.h"
#include "squall/base/hash.h"
#include "squall/sim/bottle.h"
#include "squall/sim/wiring.h"
#include "water.h"

enum {
    BLOW_TICKS = 30,   // to land one
    WAIT_DISCOUNT = 4, // ticks of waiting that count as one of the estimate
};

static uint64_t hash_water(uint64_t hash, const Roster *roster, const World *world)
{
    for (int i = 0; i < roster->plates.count; i++) {
        hash = hash_add(hash, divide_up(roster_barrel_load(roster, world, roster->plates.items[i]),
                                        LOAD_DROPS));
    }
    return hash_add(hash, water_is_carried(world, roster->level));
}

uint64_t subgoal_signature(const TravelMap *map, const World *world, const Task *task)
{
    const Roster *roster = map->roster;
    const Level *level = roster->level;
    Fight fight = fight_find(roster, world);
    if (fight.boss != NO_ACTOR) {
        return HASH_NUMBERS(HASH_START, fight.boss, fight.steps_left, fight.needs_water);
    }
    uint64_t hash = hash_place(HASH_START, world->actors[task->actor].body.box);
    for (int i = 0; i < level->solids.count; i++) {
        int index = level->solids.items[i];
        const Actor *actor = &world->actors[index];
        unsigned traits = roster->entries[index].traits;
        if (actor->power != 0 || (traits & TRAIT_BARRIER)) {
            bool is_shut = (traits & TRAIT_BARRIER) && barrier_is_shut(world, level, index);
            hash = hash_add(hash_add(hash, i), 2 * actor->power + is_shut);
        } else if ((traits & TRAIT_VESSEL) && roster->plates.count > 0) {
            hash = hash_place(hash, actor->body.box);
        }
    }
    for (int i = 0; i < roster->switches.count; i++) {
        hash = hash_add(hash, wiring_is_on(world, roster->switches.items[i]));
    }
    return map->moves & MOVE_THROW ? hash_water(hash, roster, world) : hash;
}

bool subgoal_equal(const Subgoal *a, const Subgoal *b)
{
    bool is_same_work = a->actor == b->actor && a->switch_index == b->switch_index &&
                        a->arrangement == b->arrangement;
    return a->type == b->type && a->step == b->step &&
           (is_same_work || a->type == SUBGOAL_FILL_BOTTLE);
}

bool subgoal_is_met(const Subgoal *subgoal, const World *world)
{
    if (subgoal->arrangement) {
        return arrangement_step_is_done(subgoal->arrangement, subgoal->step, world);
    }
    if (subgoal->switch_index != NO_ACTOR &&
        wiring_is_on(world, subgoal->switch_index) != subgoal->was_on) {
        return true;
    }

    const Actor *actor = &world->actors[subgoal->actor];
    switch (subgoal->type) {
    case SUBGOAL_DELIVER:
        return subgoal->delivery.weight == 0 &&
               box_overlaps(actor->body.box, world->actors[subgoal->switch_index].body.box);
    case SUBGOAL_WATER:
        return actor->weight / LOAD_DROPS > subgoal->step;
    case SUBGOAL_FILL_BOTTLE:
        return bottle_is_full(played_hero(world));
    default:
        return false;
    }
}

bool subgoal_retraces_steps(const Subgoal *subgoal)
{
    return subgoal->arrangement || subgoal->type == SUBGOAL_WATER ||
           subgoal->type == SUBGOAL_FILL_BOTTLE;
}

ChoiceHints subgoal_hints(const Subgoal *subgoal)
{
    if (subgoal->is_in_fight) {
        return (ChoiceHints){.bottle_need = NO_ACTOR,
                             .lob_target = NO_ACTOR,
                             .timed_switch = NO_ACTOR,
                             .is_in_fight = true};
    }
    int blocker = subgoal->reasons[subgoal->reason_count - 1].distance.blocker;
    return (ChoiceHints){
        .bottle_need = blocker >= FIRST_BOTTLE_NEED ? blocker : NO_ACTOR,
        .lob_target = subgoal->type == SUBGOAL_WATER ? subgoal->actor : NO_ACTOR,
        .timed_switch = subgoal->type == SUBGOAL_OUTWAIT ? subgoal->actor : NO_ACTOR,
    };
}

uint64_t subgoal_new_side(const Subgoal *subgoal, const World *world)
{
    for (int i = 0; i < subgoal->reason_count; i++) {
        Distance then = subgoal->reasons[i].distance;
        Distance now = field_distance(subgoal->reasons[i].field, played_feet(world));
        if (now.ticks != UNREACHABLE && now.blocker != then.blocker &&
            int_abs(now.ticks - then.ticks) > SWITCH_TICKS / 2) {
            return hash_add(hash_add(HASH_START, i), now.blocker) | 1;
        }
    }
    return 0;
}

// A timer may be kept wound by those who are after him, so it helps to lose them or to beat them.
static int estimate_wait(const World *world, const Level *level, int timed_switch)
{
    int ticks = actor_describe(world, level, timed_switch).ticks_left / WAIT_DISCOUNT;
    for (int i = 0; i < level->movers.count; i++) {
        int index = level->movers.items[i];
        if (actor_kind(world->actors[index].kind)->traits & TRAIT_WATCHER) {
            ticks += BLOW_TICKS * actor_describe(world, level, index).health;
        }
    }
    return ticks;
}

// Once he is at the place.
static int estimate_work(const Subgoal *subgoal, const World *world, const Level *level)
{
    switch (subgoal->type) {
    case SUBGOAL_FILL_BOTTLE:
        return BOTTLE_FULL - played_hero(world)->bottle;
    case SUBGOAL_OUTWAIT:
        return estimate_wait(world, level, subgoal->actor);
    default: // the switch may be an enemy to beat
        return subgoal->actor == subgoal->switch_index
                   ? BLOW_TICKS * actor_describe(world, level, subgoal->actor).health
                   : 0;
    }
}

int subgoal_estimate(const Subgoal *subgoal, const World *world, const Level *level)
{
    if (subgoal->type == SUBGOAL_FIGHT) {
        return fight_estimate(world, level, subgoal->actor);
    }
    if (subgoal->type != SUBGOAL_DELIVER) {
        const Hero *hero = played_hero(world);
        int wet_ticks = hero->sliding ? hero->wet + water_cloud_ticks(world, level) : 0;
        return field_estimate(subgoal->field, hero, wet_ticks) +
               estimate_work(subgoal, world, level);
    }
    return delivery_estimate(&subgoal->delivery, subgoal->field, world) +
           (subgoal->arrangement ? arrangement_disorder(subgoal->arrangement, subgoal->step, world)
                                 : 0);
}

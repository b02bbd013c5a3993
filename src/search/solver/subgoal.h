// A piece of work that brings a task nearer, such as pulling the lever of a gate that is in the
// way.
#pragma once

#include "arrangement.h"
#include "choices.h"
#include "delivery.h"
#include "plan.h"

enum {
    LOAD_DROPS = 10, // a barrel's weight is counted in loads, of which a bottle gives more than one
    MAX_REASONS = 12, // switches behind gates behind switches
};

// What was in the way of one goal, from where the hero then stood.
typedef struct {
    Field *field;
    Distance distance;
} Reason;

typedef enum {
    SUBGOAL_REACH,       // go to the actor
    SUBGOAL_DELIVER,     // the actor is a barrel, to be taken somewhere
    SUBGOAL_WATER,       // throw the bottle onto the actor
    SUBGOAL_FILL_BOTTLE, // stand in the rain, for the sake of the actor
    SUBGOAL_OUTWAIT,     // the actor is a switch that will change by itself
    SUBGOAL_FIGHT,       // the actor is a boss, whose present opening is to be taken
} SubgoalType;

typedef struct {
    SubgoalType type;
    int actor;
    Field *field; // leads to where the work is done

    int switch_index; // the switch that it is to work, or NO_ACTOR if it is the task itself
    bool was_on;      // how that switch stands until then

    Delivery delivery;
    const Arrangement *arrangement; // if the delivery is one step of several; otherwise NULL

    // Tells apart the times that the same work is done: an arrangement's step, a watered barrel's
    // weight in loads, or the need that the bottle is filled for.
    int step;

    bool is_in_fight; // and then `step` is the fight's steps_left

    Reason reasons[MAX_REASONS]; // from the task down to this subgoal
    int reason_count;
} Subgoal;

// Worlds with the same signature can share a subgoal.
uint64_t subgoal_signature(const TravelMap *map, const World *world, const Task *task);

// Whether they are the same work, though perhaps in different surroundings.
bool subgoal_equal(const Subgoal *a, const Subgoal *b);

// Whether its switch has been worked, or its step done.
bool subgoal_is_met(const Subgoal *subgoal, const World *world);

// Whether it may take him over old ground in what seems the same state. The things that differ,
// such as a barrel that he has moved or filled, are too far off to be in the key.
bool subgoal_retraces_steps(const Subgoal *subgoal);

ChoiceHints subgoal_hints(const Subgoal *subgoal);

// 0 while the subgoal's reasons hold. If the hero is on another side of a machine than when it was
// chosen, a number for that side.
uint64_t subgoal_new_side(const Subgoal *subgoal, const World *world);

// A guess at the ticks that it will still take.
int subgoal_estimate(const Subgoal *subgoal, const World *world, const Level *level);

static inline bool subgoal_is_task(const Subgoal *subgoal)
{
    return subgoal->type == SUBGOAL_REACH && subgoal->switch_index == NO_ACTOR;
}

// What a known route gets done besides travelling. A search that follows its track must do the
// same things in the same order, or it would only be first at a gate that is still shut.
#pragma once

#include "roster.h"
#include "squall/search/solver.h"

typedef enum {
    MILESTONE_SWITCH, // is on, if `value` is 1, or else off
    MILESTONE_RIGHT,  // a barrel has been hauled this far
    MILESTONE_LEFT,
    MILESTONE_WEIGHT, // a barrel weighs this much
    MILESTONE_BOTTLE, // is full
    MILESTONE_FIGHT,  // a boss has no more than this many steps left
    MILESTONE_VISIT,
} MilestoneType;

typedef struct {
    MilestoneType type;
    int actor;
    int32_t value;
    int tick; // when the route reached it
} Milestone;

// How the route's hero was in one tick.
typedef struct {
    uint8_t wounds; // so far
    bool has_water;
    bool is_settled; // on the ground, and not in the middle of a trick with the bottle
} Condition;

// A zeroed one has none, and allows no wound.
typedef struct {
    Milestone *items;
    int count, capacity;
    Condition *conditions; // for each tick from 0
} Milestones;

// Plays the route. `visit` is as in SolverOptions.
void milestones_list(Milestones *milestones, const Roster *roster, const Replay *route, int visit);
void milestones_free(Milestones *milestones);

// Leaves out those of about one actor in three, whom the seed picks: the route may not need them.
void milestones_thin(Milestones *milestones, uint64_t seed);

bool milestone_is_met(const Milestone *milestone, const Roster *roster, const World *world);

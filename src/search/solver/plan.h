// The things to do on the way to the exit, in order: waypoints, and the actor to visit.
#pragma once

#include "field.h"
#include "squall/search/solver.h"

typedef enum {
    TASK_WAYPOINT, // arrive, and run its `do`
    TASK_WAIT,     // for its `until`
    TASK_VISIT,
    TASK_EXIT,
} TaskType;

typedef struct {
    int actor;
    Script script;
    int watched; // the actor that `until` names, or NO_ACTOR
    int state;
    int order;
    bool leads_to_visit;
} Waypoint;

typedef struct {
    Waypoint *items; // in the order that they are visited
    int count;
} Waypoints;

typedef struct {
    TaskType type;
    int actor;                // where it is done
    const Waypoint *waypoint; // borrowed; NULL for a visit and the exit
} Task;

// The last task is always the exit.
typedef struct {
    Task *tasks;
    int count;
} Plan;

// Leaves out those that are kept for other goals. Call waypoints_free whether or not it succeeds.
bool waypoints_read(Waypoints *waypoints, const Level *level, SolverOptions options, Error *error);
void waypoints_free(Waypoints *waypoints);

// A checkpoint joins the waypoints' route, and a visit is fitted into it, on the leg where that
// makes the least detour. `variant` 1 takes the second best leg, and so on; with neither, it passes
// over the first waypoint, and so on. Returns false, making nothing, if there are not that many.
// Release `tasks` with free().
bool plan_make(Plan *plan, const TravelMap *map, Waypoints waypoints, SolverOptions options,
               int variant);

// Whether the hero is touching the actor, or has collected it.
bool visit_is_made(const World *world, int index);

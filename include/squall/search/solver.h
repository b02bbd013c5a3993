// Finds inputs that win a level, by searching the real simulation. A route never dies, and avoids
// damage where it easily can. Failure means "not found", never "impossible".
//
//     Solver *solver = solver_create(level, solver_defaults(), &error);
//     while (solver_run(solver, SOLVER_FRAME_NODES) == SOLVER_SEARCHING) { draw a frame }
//     solver_route(solver, &replay);
//     solver_destroy(solver);
//
// With no time limit, the result depends only on the level and the options: not on the machine,
// nor on `threads`, nor on how the work is sliced. docs/solver.md explains the method.
#pragma once

#include "squall/formats/replay.h"
#include "squall/sim/moves.h"

enum {
    NO_VISIT = -1,
    SOLVER_MEMORY_MIB = 512,
    SOLVER_FRAME_NODES = 50, // a few milliseconds' work in an ordinary level
};

typedef struct {
    int checkpoint;      // an actor's index, or FROM_START
    int visit;           // the index of an actor to touch on the way, or NO_VISIT
    bool unseen;         // nobody may get a good look at the hero
    bool seeks_nearest;  // a goal that is walled in is not refused, but got as near as can be
    unsigned without;    // the Move bits that the route may not use
    Variables variables; // the rules to play by
    int64_t max_nodes;   // 0 for no limit
    double max_seconds;  // spent inside solver_run; 0 for no limit
    int max_memory_mib;  // a search that fills it is dropped, and another begun
    int threads;         // that may share the work; 0 or 1 keeps it on the caller's

    // NULL, or borrowed inputs that lead from the level's start to a respawn at `checkpoint`, with
    // whatever that keeps. The search sets out from there, and the route begins with them.
    const Script *opening;

    // NULL, or a borrowed route from the same start that won before the level was edited. The
    // solver first tries to mend it, which needs its poses and is far quicker than a search.
    const Replay *former;
} SolverOptions;

typedef enum {
    SOLVER_SEARCHING,
    SOLVER_SOLVED, // and the route has been played again from the start, as a check
    SOLVER_OUT_OF_NODES,
    SOLVER_OUT_OF_TIME,
    SOLVER_EXHAUSTED, // every search that it knows has been tried
} SolverStatus;

typedef struct {
    SolverStatus status;
    int64_t nodes;
    double seconds;
    size_t peak_bytes;
    int percent;     // a guess at how much of the way the best route covers
    Vec furthest;    // the hero's feet at the end of that route
    int ticks;       // its length
    int wounds;      // hearts lost on it
    int goal;        // the index of the waypoint, exit or actor that it was making for
    bool is_mending; // it is still working from the former route, or has won by it
} SolverProgress;

typedef struct Solver Solver;

// From the start to the exit, by the default rules, with no limit but SOLVER_MEMORY_MIB.
SolverOptions solver_defaults(void);

// Fails as solver_create would if a waypoint makes no sense.
bool solver_check_waypoints(const Level *level, Error *error);

// Borrows the level. Returns NULL if it has no exit or a waypoint makes no sense; the error names
// the object, and the caller adds the file.
Solver *solver_create(const Level *level, SolverOptions options, Error *error);

// NULL is allowed.
void solver_destroy(Solver *solver);

// Works for about `nodes` more nodes.
SolverStatus solver_run(Solver *solver, int nodes);

SolverProgress solver_progress(const Solver *solver);

// Records the winning route, or else the best so far. The caller fills in `replay->level`.
void solver_route(const Solver *solver, Replay *replay);

// Says why it stopped and how far it got, in a sentence.
void solver_explain(const Solver *solver, Error *error);

// All of the above in one call. Returns whether it won; either way `replay` holds any route found.
bool solver_solve(const Level *level, SolverOptions options, Replay *replay, Error *error);

// Whether a replay proves what the options ask: it verifies, starts there by those rules, and wins
// with no death and no change from outside, touching the actor, unseen and without the forbidden
// moves if that is asked.
bool solver_accepts(const Level *level, SolverOptions options, const Replay *replay, Error *why);

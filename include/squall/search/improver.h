// Shortens a winning route, for as long as it is given.
//
//     Improver *improver = improver_create(level, options, &proof, &error);
//     while (improver_run(improver, SOLVER_FRAME_NODES)) { tell of its progress }
//     save(improver_route(improver));
//     improver_destroy(improver);
//
// Every route that it keeps meets the options, and loses no more hearts than the one before. With
// no time limit, the result depends only on the level, the route and the options.
#pragma once

#include "squall/search/solver.h"

typedef struct {
    int64_t nodes;
    double seconds;
    int passes; // over the whole route, that it has finished
    int ticks;  // of the best route
} ImproverProgress;

typedef struct Improver Improver;

// Borrows the level, and copies the route. Returns NULL unless solver_accepts the route.
Improver *improver_create(const Level *level, SolverOptions options, const Replay *route,
                          Error *error);

// NULL is allowed.
void improver_destroy(Improver *improver);

// Works for about `nodes` more nodes. Returns false once it has reached a limit of the options.
bool improver_run(Improver *improver, int nodes);

ImproverProgress improver_progress(const Improver *improver);

// The best so far, which lasts until the next run. Its `level` is empty.
const Replay *improver_route(const Improver *improver);

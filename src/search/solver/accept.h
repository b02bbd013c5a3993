// Judges a proof. It shares nothing with the search but the meaning of a visit.
#pragma once

#include "squall/search/solver.h"

// The checkpoint at which a route begins, with its opening, or FROM_START.
int route_origin(const SolverOptions *options);

// Plays a whole route from there into `replay`, and returns whether solver_accepts would take that.
bool route_record(const Level *level, SolverOptions options, const Script *route, Replay *replay);

// Mends a route that won before the level was edited. It plays the old inputs for as long as the
// hero keeps to the old path. Where he leaves it, it goes back a little, and sends a beam along the
// path until a runner is found from whom the old inputs work again.
#pragma once

#include "search.h"

typedef struct Mender Mender;

// Borrows what the setup points to, and the route, which must have poses. It uses no plan.
Mender *mender_create(SearchSetup setup, const Replay *former, const World *start);

// NULL is allowed.
void mender_destroy(Mender *mender);

// Does about one node's work.
SearchStatus mender_step(Mender *mender);

// Fills in what `progress` says of the route so far, all but its goal.
void mender_describe(const Mender *mender, SolverProgress *progress);

// That route's inputs, which change with each step.
const Script *mender_route(const Mender *mender);

// Small levels and budgets for tests of the solver.
#pragma once

#include "squall/search/solver.h"
#include "support/stage.h"

enum {
    NODE_BUDGET = 8000,
    FLOOR = 96,
};

#define BOTH_WAYS for (int mirrored = 0; mirrored < 2; mirrored++)

// 480 px long. Its ceiling is at y 16, so a gate from there to the floor cannot be jumped.
Stage *solving_hall(bool mirrored);

// Its object id is 2.
Stage *solving_gated_hall(bool mirrored, const char *properties);

Stage *solving_cliff(bool mirrored);

SolverOptions solving_options(void);

// Solves the stage and plays the route on it, which leaves its counts of events to be checked.
void solving_win_with(Stage *stage, SolverOptions options);

// Wins unhurt, with at least one such event on the way, and destroys the stage.
void solving_win_by(Stage *stage, EventType event);

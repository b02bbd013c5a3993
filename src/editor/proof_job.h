// The solver at work beside the editor. It works in bursts, on a thread of its own, and between
// them its results may be read. With no thread to be had, a burst is part of a frame.
#pragma once

#include <stdatomic.h>

#include "squall/search/solver.h"

typedef struct {
    Level *level;
    Replay former;
    Solver *solver;
    SystemThread *thread;
    Nanoseconds burst_end;
    atomic_bool is_working, is_called_off;

    SolverProgress progress;
    Replay route;       // the best, when it was last traced
    double traced_when; // in the solver's seconds
} ProofJob;

// Takes over the level, and the route to be mended, which may be empty. It does so even if it
// fails, as solver_create may.
ProofJob *proof_job_create(Level *level, Replay former, SolverOptions options, Error *error);

// Waits for any burst to be called off. NULL is allowed.
void proof_job_destroy(ProofJob *job);

// Only while it is not working.
void proof_job_go_on(ProofJob *job);

// The solver at work beside the editor. It works in bursts, and tells how far it has got after
// each.
#pragma once

#include "squall/platform/worker.h"
#include "squall/search/solver.h"
#include "workspace.h"

typedef struct {
    Worker *worker;
    bool has_former;
    bool is_called_off;
    bool is_writing;

    // As of the last burst.
    SolverProgress progress;
    Replay route;      // the best, when it was last traced
    Error explanation; // once it has given up
} ProofJob;

// Begins the first burst, on the level as it is now. `former` is a route to be mended, or empty.
ProofJob *proof_job_start(Workspace *work, const Replay *former, SolverOptions options);

// NULL is allowed.
void proof_job_destroy(ProofJob *job);

// Takes in the results of a burst, if that has ended. It fails as solver_create or writing may.
WorkerStatus proof_job_collect(ProofJob *job, Error *error);

// Ends the burst early. The job is then of no more use.
void proof_job_call_off(ProofJob *job);

// After a burst: begins another, or writes the winning route beside the level's file.
void proof_job_go_on(ProofJob *job);
void proof_job_write(ProofJob *job, const char *level_path);

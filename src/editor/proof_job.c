#include "proof_job.h"

#include <stdlib.h>

enum {
    SLICE_NODES = SOLVER_FRAME_NODES / 5
};

static const Nanoseconds threaded_burst = MILLISECONDS(100);
static const Nanoseconds framed_burst = MILLISECONDS(8); // which leaves the rest for editing
static const double tracing_seconds = 0.5;               // apart: tracing plays the whole route

ProofJob *proof_job_create(Level *level, Replay former, SolverOptions options, Error *error)
{
    ProofJob *job = memory_allocate(1, sizeof(ProofJob));
    job->level = level;
    job->former = former;
    options.former = &job->former;
    job->solver = solver_create(level, options, error);
    if (!job->solver) {
        proof_job_destroy(job);
        return NULL;
    }
    return job;
}

void proof_job_destroy(ProofJob *job)
{
    if (job) {
        job->is_called_off = true;
        system_thread_join(job->thread);
        solver_destroy(job->solver);
        level_destroy(job->level);
        replay_free(&job->former);
        replay_free(&job->route);
        free(job);
    }
}

static void burst(void *context)
{
    ProofJob *job = context;
    while (solver_run(job->solver, SLICE_NODES) == SOLVER_SEARCHING && !job->is_called_off &&
           system_now() < job->burst_end) {
    }
    job->progress = solver_progress(job->solver);
    bool is_due = job->progress.status != SOLVER_SEARCHING ||
                  job->progress.seconds >= job->traced_when + tracing_seconds;
    if (is_due && !job->is_called_off) {
        solver_route(job->solver, &job->route);
        job->traced_when = job->progress.seconds;
    }
    job->is_working = false;
}

void proof_job_go_on(ProofJob *job)
{
    system_thread_join(job->thread);
    job->is_working = true;
    job->burst_end = system_now() + threaded_burst;
    job->thread = system_thread_start(burst, job);
    if (!job->thread) {
        job->burst_end = system_now() + framed_burst;
        burst(job);
    }
}

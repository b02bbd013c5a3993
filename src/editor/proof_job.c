#include "proof_job.h"

#include <stdlib.h>

#include "squall/formats/parcels.h"

enum {
    SLICE_NODES = SOLVER_FRAME_NODES / 5
};

static const Nanoseconds burst_time = MILLISECONDS(100);
static const double tracing_seconds = 0.5; // apart: tracing plays the whole route

typedef enum {
    PROVER_BEGIN,
    PROVER_GO_ON,
    PROVER_WRITE,
} ProverTask;

// The worker's side.
typedef struct {
    Level *level;
    Replay former, route;
    Solver *solver;
    double traced_when; // in the solver's seconds
} Prover;

static bool begin(Prover *prover, Parcel *question, Error *error)
{
    SolverOptions options;
    PARCEL_TAKE(question, options);
    parcel_take_replay(question, &prover->former);
    options.former = &prover->former;
    options.seeks_nearest = true;
    prover->level = parcel_take_level(question, error);
    prover->solver = prover->level ? solver_create(prover->level, options, error) : NULL;
    return prover->solver != NULL;
}

static void burst(Prover *prover, Errand *errand)
{
    Nanoseconds end = system_now() + burst_time;
    while (solver_run(prover->solver, SLICE_NODES) == SOLVER_SEARCHING &&
           !errand_is_called_off(errand) && system_now() < end) {
    }
    SolverProgress progress = solver_progress(prover->solver);
    bool is_over = progress.status != SOLVER_SEARCHING;
    if ((is_over || progress.seconds >= prover->traced_when + tracing_seconds) &&
        !errand_is_called_off(errand)) {
        solver_route(prover->solver, &prover->route);
        prover->traced_when = progress.seconds;
    }
    Error explanation = {""};
    if (is_over && progress.status != SOLVER_SOLVED) {
        solver_explain(prover->solver, &explanation);
    }
    PARCEL_PUT(&errand->answer, progress);
    PARCEL_PUT(&errand->answer, explanation);
    parcel_put_replay(&errand->answer, &prover->route);
}

static bool work_on(Errand *errand, Error *error)
{
    Prover *prover = errand->state;
    ProverTask task;
    PARCEL_TAKE(&errand->question, task);
    if (task == PROVER_WRITE) {
        return wins_write_proof(prover->level, parcel_take_text(&errand->question), &prover->route,
                                error);
    }
    if (task == PROVER_BEGIN && !begin(prover, &errand->question, error)) {
        return false;
    }
    burst(prover, errand);
    return true;
}

static void release(void *state)
{
    Prover *prover = state;
    solver_destroy(prover->solver);
    level_destroy(prover->level);
    replay_free(&prover->former);
    replay_free(&prover->route);
}

static Parcel question_for(ProverTask task)
{
    Parcel question = {0};
    PARCEL_PUT(&question, task);
    return question;
}

ProofJob *proof_job_start(Workspace *work, const Replay *former, SolverOptions options)
{
    static const WorkerType type = {sizeof(Prover), work_on, release};
    ProofJob *job = memory_allocate(1, sizeof *job);
    job->worker = worker_create(&type, &work->app->paths);
    job->has_former = former->inputs.ticks > 0;
    Parcel question = question_for(PROVER_BEGIN);
    PARCEL_PUT(&question, options);
    parcel_put_replay(&question, former);
    workspace_put_level(work, &question);
    worker_ask(job->worker, question);
    return job;
}

void proof_job_destroy(ProofJob *job)
{
    if (job) {
        worker_destroy(job->worker);
        replay_free(&job->route);
        free(job);
    }
}

WorkerStatus proof_job_collect(ProofJob *job, Error *error)
{
    Parcel answer = {0};
    WorkerStatus status = worker_collect(job->worker, &answer, error);
    if (status == WORKER_ANSWERED && !job->is_writing) {
        PARCEL_TAKE(&answer, job->progress);
        PARCEL_TAKE(&answer, job->explanation);
        parcel_take_replay(&answer, &job->route);
    }
    parcel_free(&answer);
    return status;
}

void proof_job_call_off(ProofJob *job)
{
    job->is_called_off = true;
    worker_call_off(job->worker);
}

void proof_job_go_on(ProofJob *job)
{
    worker_ask(job->worker, question_for(PROVER_GO_ON));
}

void proof_job_write(ProofJob *job, const char *level_path)
{
    Parcel question = question_for(PROVER_WRITE);
    parcel_put_text(&question, level_path);
    job->is_writing = true;
    worker_ask(job->worker, question);
}

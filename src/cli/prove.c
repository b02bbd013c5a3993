// squall prove: every proof that a campaign level needs, and the Captain's run.
#include <stdatomic.h>
#include <stdlib.h>

#include "solve_job.h"
#include "squall/base/terminal.h"
#include "squall/catalog/level_proof.h"
#include "squall/search/proofs.h"

enum {
    MOST_SEARCHES = 4 // at once, since each may fill its memory
};

// The proofs of one level, which threads share.
typedef struct {
    const SolveJob *job;
    const char *folder;
    Proof *proofs;
    atomic_bool is_proved;
} ProofBatch;

static bool may_write(const char *path, Error *error)
{
    return file_check_not_link(path, error) && solve_job_check_output(path, error);
}

// Leaves the route in `route`. If it `mends`, it works from whatever is at `path` already.
static bool remake(const SolveJob *job, SolverOptions options, const char *path, bool mends,
                   Replay *route, Error *error)
{
    Replay former = {0};
    options.former = mends && replay_load(&former, path, error) ? &former : NULL;
    bool is_made = solve_job_search(job, options, path, route, error);
    replay_free(&former);
    return is_made;
}

static bool make_proof(const SolveJob *job, const Proof *proof, const char *path, Error *error)
{
    bool keeps = option_given(job->invocation, "keep");
    if (keeps && proof_holds(proof, job->level, path, error)) {
        terminal_print(stderr, "%s: still holds", path);
        return true;
    }
    Replay route = {0};
    bool is_made =
        may_write(path, error) && remake(job, proof->options, path, keeps, &route, error);
    replay_free(&route);
    return is_made;
}

static bool find_captain(const SolveJob *job, const char *path, Replay *run, Error *error)
{
    if (replay_load(run, path, error) && level_proof_accepts(job->level, run, error)) {
        terminal_print(stderr, "%s: still holds", path);
        return true;
    }
    SolverOptions options = solver_defaults();
    solve_job_limit(job, &options);
    return file_exists(path) ? remake(job, options, path, true, run, error)
                             : level_proof_find(job->level, job->path, run, error);
}

// It is made only when asked for, and never afresh while it holds: it may have had hours of work,
// or be someone's own.
static bool make_captain(const SolveJob *job, const char *path, Error *error)
{
    SolverOptions options = solver_defaults();
    solve_job_limit(job, &options);
    options.max_nodes = 0;
    options.max_seconds = option_number(job->invocation, "captain", 0);
    if (options.max_seconds <= 0 && !file_exists(path)) {
        return true;
    }
    Replay run = {0};
    bool is_made = may_write(path, error) && find_captain(job, path, &run, error) &&
                   (options.max_seconds <= 0 || solve_job_improve(job, options, path, &run, error));
    replay_free(&run);
    return is_made;
}

static bool report_failure(const char *path, Error *error)
{
    error_locate(error, "%s", path_name(path));
    command_fail(error);
    return false;
}

static void prove_one(void *context, int item, int worker)
{
    (void)worker;
    ProofBatch *batch = context;
    char path[FILE_PATH_SIZE];
    Error error;
    proof_path(path, &batch->proofs[item], batch->job->path, batch->folder);
    if (!make_proof(batch->job, &batch->proofs[item], path, &error)) {
        batch->is_proved = report_failure(path, &error);
    }
}

static bool prove_level(const SolveJob *job)
{
    int count = 0;
    ProofBatch batch = {job, option_text(job->invocation, "folder"),
                        proofs_list(job->level, &count), true};
    int searches = int_clamp(count, 1, int_min(solve_job_threads(job), MOST_SEARCHES));
    for (int i = 0; i < count; i++) {
        solve_job_limit(job, &batch.proofs[i].options);
        batch.proofs[i].options.threads /= searches;
    }
    parallel_for(count, searches, prove_one, &batch);
    if (batch.folder) {
        proofs_remove_stale(batch.proofs, count, job->path, batch.folder);
    }
    free(batch.proofs);

    char path[FILE_PATH_SIZE];
    Error error;
    level_proof_captain_path(job->path, path);
    return batch.is_proved && (make_captain(job, path, &error) || report_failure(path, &error));
}

static Status prove_named(const Invocation *invocation, const char *name)
{
    SolveJob job;
    bool is_proved = solve_job_load(&job, invocation, name) && prove_level(&job);
    level_destroy(job.level);
    return is_proved ? STATUS_DONE : STATUS_FAILED;
}

static Status run_prove(const Invocation *invocation)
{
    const char *folder = option_text(invocation, "folder");
    Error error;
    if (folder && !file_make_folders(folder, &error)) {
        return command_fail(&error);
    }
    return command_run_each(invocation, prove_named);
}

static const Option prove_options[] = {
    {.name = "folder",
     .value = "DIR",
     .help = "Where all but NAME.replay go, if not beside the level"},
    {.name = "keep", .help = "Leave alone each proof that still holds, and mend the rest"},
    {.name = "captain",
     .value = "N",
     .help = "Spend N seconds on making the Captain's run, or on making it faster",
     .type = OPTION_NUMBER,
     .maximum = 1000000},
    LIMIT_OPTIONS,
};

const Command prove_command = {
    .name = "prove",
    .operands = "LEVEL...",
    .help = "Solve from the start, from each checkpoint, by way of each gem, and never seen.",
    .options = {prove_options, COUNT_OF(prove_options)},
    .run = run_prove,
};

#include "proof.h"

#include "squall/edit/storage.h"

enum {
    ASKED_SECONDS = 120,
    QUIET_NODES = 30000, // a few seconds' work
};

// Mending is cheap enough to follow every edit. A search from nothing waits this long after one.
static const Nanoseconds calm_time = SECONDS(1);

void proof_stop(ProofSearch *proof)
{
    proof_job_destroy(proof->job);
    trail_clear(&proof->route);
    *proof = (ProofSearch){.waits_to_be_asked = proof->waits_to_be_asked};
}

void proof_toggle(ProofSearch *proof, Workspace *work)
{
    bool was_searching = proof_is_asked_for(proof);
    proof_stop(proof);
    proof->version = workspace_version(work);
    proof->has_begun = proof->is_asked = true;
    if (was_searching || !workspace_check_level(work)) {
        return;
    }
    SolverOptions options = solver_defaults();
    options.max_seconds = ASKED_SECONDS;
    options.threads = system_processor_count() - 1;
    proof->job = proof_job_start(work, &(Replay){0}, options);
    trail_clear(&work->trail);
}

// The solver plays one hero, so it is no judge of a level that needs more.
static bool can_judge(const Preview *preview)
{
    const Level *level = preview->level;
    return level && preview->problems.error_count == 0 && level->settings[LEVEL_CREW].number == 1 &&
           level->by_kind[actor_kind_with_hint(HINT_GOAL)].count > 0;
}

bool proof_is_coming(const ProofSearch *proof, const Workspace *work)
{
    return (!proof->has_begun || proof->version != workspace_version(work)) &&
           !proof->waits_to_be_asked && can_judge(&work->preview) && !workspace_is_proved(work);
}

static bool is_time_to_begin(const ProofSearch *proof, const Workspace *work)
{
    return work->preview.revision == document_revision(work->document) &&
           (work->wins.count > 0 || work->app->now - proof->edited_when >= calm_time);
}

static void begin_quietly(ProofSearch *proof, Workspace *work)
{
    proof->has_begun = true;
    SolverOptions options = solver_defaults();
    options.max_nodes = QUIET_NODES;
    proof->job = proof_job_start(work, wins_newest(&work->wins), options);
}

static void announce(Workspace *work, const ProofJob *job)
{
    if (job->progress.status == SOLVER_SOLVED) {
        messages_notify(&work->app->messages, "Proved: it can be won in %.1f s, by the green route",
                        (double)job->progress.ticks / TICKS_PER_SECOND);
        sounds_play_cue(&work->app->sounds, CUE_MEDAL);
        return;
    }
    Error error;
    error_set(&error, "No way to win was found. The red route shows how far the search got");
    workspace_check(work, false, &error);
    messages_print(&work->app->messages, "%s", job->explanation.text);
    preview_look_at(&work->preview, workspace_viewport(work), job->progress.furthest);
}

// Returns whether the job has that to write. Only looking at a level writes nothing beside it.
static bool keep_win(ProofSearch *proof, Workspace *work)
{
    wins_take(&work->wins, &proof->job->route);
    bool writes = storage_is_saved(work->document) &&
                  (proof->is_asked || document_revision(work->document) != work->opened_revision);
    if (writes) {
        proof_job_write(proof->job, storage_path(work->document));
    }
    return writes;
}

// Returns whether the job goes on.
static bool read_burst(ProofSearch *proof, Workspace *work)
{
    const ProofJob *job = proof->job;
    bool is_over = job->progress.status != SOLVER_SEARCHING;
    bool has_failed_to_mend =
        job->has_former && job->progress.nodes > 0 && !job->progress.is_mending;
    proof->percent = job->progress.percent;
    proof->is_won = job->progress.status == SOLVER_SOLVED;
    proof->has_end = !proof->is_won && (is_over || has_failed_to_mend ||
                                        (proof->is_asked && job->progress.nodes > 0));
    proof->end = job->progress.furthest;
    if (proof->is_asked) {
        trail_set(&proof->route, &job->route);
    }
    if (!is_over) {
        proof_job_go_on(proof->job);
        return true;
    }
    if (proof->is_asked) {
        announce(work, job);
    }
    return proof->is_won && keep_win(proof, work);
}

// A quiet search fails quietly: what keeps it from beginning is in the list of problems already,
// and a failure to write comes up again on saving.
static void read_job(ProofSearch *proof, Workspace *work, WorkerStatus status, const Error *error)
{
    if (status == WORKER_FAILED && proof->is_asked) {
        workspace_check(work, false, error);
    }
    if (status == WORKER_FAILED || proof->job->is_writing || !read_burst(proof, work)) {
        proof_job_destroy(proof->job);
        proof->job = NULL;
    }
}

void proof_update(ProofSearch *proof, Workspace *work, bool is_dragging)
{
    wins_recall(&work->wins, work->preview.level);
    bool is_outdated =
        proof->version != workspace_version(work) ||
        (!proof->is_asked && proof->has_begun && !proof->is_won && workspace_is_proved(work));
    Error error;
    WorkerStatus status = proof->job ? proof_job_collect(proof->job, &error) : WORKER_IDLE;
    if (proof->job) {
        app_wake(work->app);
    }
    // One node can take long in a large level, so an edit does not wait for the burst to end.
    if (status == WORKER_BUSY) {
        if (is_outdated) {
            proof_job_call_off(proof->job);
        }
        return;
    }
    if (is_outdated || (proof->job && proof->job->is_called_off)) {
        proof_stop(proof);
        proof->version = workspace_version(work);
        proof->edited_when = work->app->now;
    } else if (proof->job) {
        read_job(proof, work, status, &error);
    }
    if (!is_dragging && proof_is_coming(proof, work) && is_time_to_begin(proof, work)) {
        begin_quietly(proof, work);
    }
}

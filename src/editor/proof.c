#include "proof.h"

enum {
    ASKED_SECONDS = 120,
    QUIET_NODES = 30000, // a few seconds' work
};

// Mending is cheap enough to follow every edit. A search from nothing waits for this much calm.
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
    Level *level = was_searching ? NULL : workspace_build_level(work);
    if (!level) {
        return;
    }
    SolverOptions options = solver_defaults();
    options.max_seconds = ASKED_SECONDS;
    options.threads = system_processor_count() - 1;
    Error error;
    proof->job = proof_job_create(level, (Replay){0}, options, &error);
    trail_clear(&work->trail);
    workspace_check(work, proof->job != NULL, &error);
}

// The solver plays one hero, so it is no judge of a level that needs more.
static bool wants_quiet_search(const ProofSearch *proof, const Workspace *work)
{
    const Preview *preview = &work->preview;
    return !proof->has_begun && !proof->waits_to_be_asked &&
           preview->revision == document_revision(work->document) && preview->level &&
           preview->problems.error_count == 0 && preview->level->settings[LEVEL_CREW].number == 1 &&
           !workspace_is_proved(work) &&
           (work->wins.count > 0 || work->app->now - work->last_event >= calm_time);
}

// Whatever keeps it from beginning is in the list of problems already.
static void begin_quietly(ProofSearch *proof, Workspace *work)
{
    proof->has_begun = true;
    SolverOptions options = solver_defaults();
    options.max_nodes = QUIET_NODES;
    Error listed;
    Level *level = workspace_build_level(work);
    proof->job =
        level ? proof_job_create(level, wins_copy_newest(&work->wins), options, &listed) : NULL;
}

static void announce(Workspace *work, const ProofJob *job)
{
    Error error;
    if (job->progress.status == SOLVER_SOLVED) {
        workspace_check(work, workspace_keep_win(work, &job->route, &error), &error);
        messages_notify(&work->app->messages, "Proved: it can be won in %.1f s, by the green route",
                        (double)job->progress.ticks / TICKS_PER_SECOND);
        sounds_play_cue(&work->app->sounds, CUE_MEDAL);
        return;
    }
    error_set(&error, "No way to win was found. The red route shows how far the search got");
    workspace_check(work, false, &error);
    solver_explain(job->solver, &error);
    messages_print(&work->app->messages, "%s", error.text);
    preview_look_at(&work->preview, workspace_viewport(work), job->progress.furthest);
}

// Only looking at a level writes nothing beside it. Any failure to write comes up again on saving.
static void keep_quietly(Workspace *work, const ProofJob *job)
{
    Error later;
    if (wins_add(&work->wins, job->level, &job->route, &later) &&
        document_revision(work->document) != work->opened_revision) {
        wins_store_if_saved(&work->wins, work->document, job->level, &later);
    }
}

static void read_job(ProofSearch *proof, Workspace *work)
{
    const ProofJob *job = proof->job;
    bool is_over = job->progress.status != SOLVER_SEARCHING;
    bool has_failed_to_mend =
        job->former.inputs.ticks > 0 && job->progress.nodes > 0 && !job->progress.is_mending;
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
        return;
    }

    if (proof->is_asked) {
        announce(work, job);
    } else if (proof->is_won) {
        keep_quietly(work, job);
    }
    proof_job_destroy(proof->job);
    proof->job = NULL;
}

void proof_update(ProofSearch *proof, Workspace *work, bool is_idle)
{
    bool is_outdated =
        proof->version != workspace_version(work) ||
        (!proof->is_asked && proof->has_begun && !proof->is_won && workspace_is_proved(work));
    if (proof->job) {
        app_wake(work->app);
    }
    // One node can take long in a large level, so an edit does not wait for the burst to end.
    if (proof->job && proof->job->is_working) {
        proof->job->is_called_off = proof->job->is_called_off || is_outdated;
        return;
    }
    if (is_outdated || (proof->job && proof->job->is_called_off)) {
        proof_stop(proof);
        proof->version = workspace_version(work);
    }
    if (is_idle && wants_quiet_search(proof, work)) {
        begin_quietly(proof, work);
    }
    if (proof->job) {
        read_job(proof, work);
    }
}

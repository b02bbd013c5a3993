#include "proof.h"

enum {
    PROOF_SECONDS = 120,
    SLICE_NODES = SOLVER_FRAME_NODES / 5,
    ROUTE_FRAMES = 30, // between drawings of the best route so far
};

// Of each frame, which leaves the rest for editing.
static const Nanoseconds proof_slice = MILLISECONDS(10);

void proof_stop(ProofSearch *proof)
{
    solver_destroy(proof->solver);
    level_destroy(proof->level);
    trail_clear(&proof->route);
    *proof = (ProofSearch){0};
}

void proof_toggle(ProofSearch *proof, Workspace *work)
{
    bool was_searching = proof->solver != NULL;
    proof_stop(proof);
    proof->level = was_searching ? NULL : workspace_build_level(work);
    if (!proof->level) {
        return;
    }
    proof->version = workspace_version(work);
    SolverOptions options = solver_defaults();
    options.max_seconds = PROOF_SECONDS;
    Error error;
    proof->solver = solver_create(proof->level, options, &error);
    trail_clear(&work->trail);
    workspace_check(work, proof->solver != NULL, &error);
}

static void announce(Workspace *work, Solver *solver, SolverProgress progress)
{
    if (progress.status == SOLVER_SOLVED) {
        messages_notify(&work->app->messages, "Proved: it can be won in %.1f s, by the green route",
                        (double)progress.ticks / TICKS_PER_SECOND);
        sounds_play_cue(&work->app->sounds, CUE_MEDAL);
        return;
    }
    Error error;
    error_set(&error, "No way to win was found. The red route shows how far the search got");
    workspace_check(work, false, &error);
    solver_explain(solver, &error);
    messages_print(&work->app->messages, "%s", error.text);
    preview_look_at(&work->preview, workspace_viewport(work), progress.furthest);
}

void proof_update(ProofSearch *proof, Workspace *work)
{
    if (proof->version != workspace_version(work)) {
        proof_stop(proof);
    }
    if (!proof->solver) {
        return;
    }
    Nanoseconds deadline = system_now() + proof_slice;
    while (solver_run(proof->solver, SLICE_NODES) == SOLVER_SEARCHING && system_now() < deadline) {
    }
    SolverProgress progress = solver_progress(proof->solver);
    bool is_over = progress.status != SOLVER_SEARCHING;
    proof->percent = progress.percent;
    if (is_over || work->app->frame % ROUTE_FRAMES == 0) {
        Replay route = {0};
        solver_route(proof->solver, &route);
        trail_set(&proof->route, &route);
        Error error;
        workspace_check(
            work, progress.status != SOLVER_SOLVED || workspace_keep_win(work, &route, &error),
            &error);
        replay_free(&route);
    }
    if (is_over) {
        announce(work, proof->solver, progress);
        proof->is_won = progress.status == SOLVER_SOLVED;
        solver_destroy(proof->solver);
        proof->solver = NULL;
    }
    app_wake(work->app);
}

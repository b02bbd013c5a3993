#include "solve_job.h"

#include "squall/base/terminal.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/replay_level.h"
#include "squall/search/improver.h"

enum {
    DEFAULT_SECONDS = 60,
    REPORT_SECONDS = 2,
    MIB = 1024 * 1024,
};

bool solve_job_load(SolveJob *job, const Invocation *invocation, const char *name)
{
    Error error;
    *job = (SolveJob){.invocation = invocation, .level = command_load_level(invocation, name)};
    return job->level && levels_resolve(&invocation->paths, name, job->path, &error);
}

static SolverProgress run_with_progress(Solver *solver, const Level *level)
{
    double next_report = REPORT_SECONDS;
    while (solver_run(solver, SOLVER_FRAME_NODES) == SOLVER_SEARCHING) {
        SolverProgress progress = solver_progress(solver);
        if (progress.seconds >= next_report) {
            const Placement *goal = &level->placements[progress.goal];
            terminal_print(
                stderr,
                "%3.0f s: %lld nodes, %d%% of the way, at x %d, y %d, making for object %d (%s)",
                progress.seconds, (long long)progress.nodes, progress.percent,
                fixed_floor(progress.furthest.x), fixed_floor(progress.furthest.y), goal->id,
                actor_kind(goal->kind)->name);
            next_report = progress.seconds + REPORT_SECONDS;
        }
    }
    return solver_progress(solver);
}

bool solve_job_save(const SolveJob *job, Replay *replay, const char *path, Error *error)
{
    return replay_save_linked(replay, &job->invocation->paths, job->path, path, error);
}

int solve_job_threads(const SolveJob *job)
{
    return (int)option_whole(job->invocation, "threads", system_processor_count());
}

// A limit of nodes is for results that do not depend on the machine, so it lifts the default.
void solve_job_limit(const SolveJob *job, SolverOptions *options)
{
    options->threads = solve_job_threads(job);
    options->max_nodes = option_whole(job->invocation, "nodes", 0);
    options->max_seconds =
        option_number(job->invocation, "seconds", options->max_nodes > 0 ? 0 : DEFAULT_SECONDS);
}

bool solve_job_search(const SolveJob *job, SolverOptions options, const char *output, Replay *route,
                      Error *error)
{
    Solver *solver = solver_create(job->level, options, error);
    if (!solver) {
        return error_locate(error, "%s", job->path);
    }
    SolverProgress progress = run_with_progress(solver, job->level);
    solver_route(solver, route);
    solver_explain(solver, error);
    solver_destroy(solver);

    if (progress.status != SOLVER_SOLVED) {
        return error_locate(error, "%s", job->path);
    }
    if (!solve_job_save(job, route, output, error)) {
        return false;
    }
    terminal_print(stderr,
                   "%s: wins in %.1f s with %d hearts lost; %s in %.2f s, %lld nodes, %zu MiB",
                   output, (double)progress.ticks / TICKS_PER_SECOND, progress.wounds,
                   progress.is_mending ? "mended" : "found", progress.seconds,
                   (long long)progress.nodes, progress.peak_bytes / MIB + 1);
    return true;
}

bool solve_job_improve(const SolveJob *job, SolverOptions options, const char *output,
                       Replay *route, Error *error)
{
    Improver *improver = improver_create(job->level, options, route, error);
    if (!improver) {
        return error_locate(error, "%s", job->path);
    }
    int first_ticks = route->inputs.ticks;
    int saved_ticks = INT32_MAX;
    bool is_saved = true;
    for (bool goes_on = true; goes_on && is_saved;) {
        goes_on = improver_run(improver, SOLVER_FRAME_NODES);
        ImproverProgress progress = improver_progress(improver);
        if (progress.ticks < saved_ticks) {
            saved_ticks = progress.ticks;
            replay_copy(route, improver_route(improver));
            is_saved = solve_job_save(job, route, output, error);
            terminal_print(stderr, "%3.0f s: %lld nodes, wins in %.2f s", progress.seconds,
                           (long long)progress.nodes, (double)saved_ticks / TICKS_PER_SECOND);
        }
    }
    if (is_saved) {
        terminal_print(stderr, "%s: wins in %.2f s, from %.2f s, after %d passes", output,
                       (double)saved_ticks / TICKS_PER_SECOND,
                       (double)first_ticks / TICKS_PER_SECOND, improver_progress(improver).passes);
    }
    improver_destroy(improver);
    return is_saved;
}

bool solve_job_check_output(const char *output, Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, output);
    if (!file_is_folder(folder)) {
        return error_set(error, "%s: there is no folder %s", output, folder);
    }
    return file_may_write(output, FILE_REPLAY, error);
}

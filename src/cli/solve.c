// squall solve and squall prove: the solver, with progress on stderr.
#include <stdlib.h>

#include "command.h"
#include "squall/base/terminal.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/replay_level.h"
#include "squall/formats/trace.h"
#include "squall/search/proofs.h"

enum {
    DEFAULT_SECONDS = 60,
    REPORT_SECONDS = 2,
    MIB = 1024 * 1024,
};

typedef struct {
    const Invocation *invocation;
    char path[FILE_PATH_SIZE];
    Level *level;
} SolveJob;

static bool job_load(SolveJob *job, const Invocation *invocation, const char *name)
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

static bool save(const SolveJob *job, Replay *replay, const char *path, Error *error)
{
    replay_link_level(replay, &job->invocation->paths, job->path, path);
    return replay_save(replay, path, error);
}

// Leaves the best route in `replay`, and writes it to `output` if it wins.
static bool solve(const SolveJob *job, SolverOptions options, const char *output, Replay *replay,
                  Error *error)
{
    options.max_seconds = option_number(job->invocation, "seconds", DEFAULT_SECONDS);
    Solver *solver = solver_create(job->level, options, error);
    if (!solver) {
        return error_locate(error, "%s", job->path);
    }
    SolverProgress progress = run_with_progress(solver, job->level);
    solver_route(solver, replay);
    solver_explain(solver, error);
    solver_destroy(solver);

    if (progress.status != SOLVER_SOLVED) {
        return error_locate(error, "%s", job->path);
    }
    if (!save(job, replay, output, error)) {
        return false;
    }
    terminal_print(stderr,
                   "%s: wins in %.1f s with %d hearts lost; found in %.2f s, %lld nodes, %zu MiB",
                   output, (double)progress.ticks / TICKS_PER_SECOND, progress.wounds,
                   progress.seconds, (long long)progress.nodes, progress.peak_bytes / MIB + 1);
    return true;
}

static bool read_options(const SolveJob *job, SolverOptions *options, Error *error)
{
    const Invocation *invocation = job->invocation;
    options->variables = invocation->variables;
    options->unseen = option_given(invocation, "unseen");
    options->max_memory_mib = (int)option_whole(invocation, "memory", SOLVER_MEMORY_MIB);
    if (option_given(invocation, "visit")) {
        int id = (int)option_whole(invocation, "visit", 0);
        options->visit = level_find(job->level, id);
        if (options->visit < 0) {
            return error_set(error, "%s: object %d: there is no actor with this id", job->path, id);
        }
    }
    return command_checkpoint(invocation, job->level, &options->checkpoint, error);
}

// Found out before the search, and not after it.
static bool check_output(const char *output, Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, output);
    if (!file_is_folder(folder)) {
        return error_set(error, "%s: there is no folder %s", output, folder);
    }
    return file_may_write(output, FILE_REPLAY, error);
}

static void print_summary(const Replay *replay, const Level *level)
{
    World *world = world_create();
    replay_start(replay, level, world);
    replay_seek(replay, level, world, replay->inputs.ticks);
    trace_write_summary(stdout, world, level);
    free(world);
}

static Status run_solve(const Invocation *invocation)
{
    SolverOptions options = solver_defaults();
    Error error;
    const char *without = option_text(invocation, "without");
    if (without && !moves_parse(without, &options.without, &error)) {
        error_locate(&error, "--without");
        return command_misused(invocation, &error);
    }

    SolveJob job;
    if (!job_load(&job, invocation, invocation->operands[0])) {
        level_destroy(job.level);
        return STATUS_FAILED;
    }

    const char *output = option_text(invocation, "output");
    const char *partial = option_text(invocation, "partial");
    Replay replay = {0};
    Status status = STATUS_DONE;
    if (read_options(&job, &options, &error) && check_output(output, &error) &&
        (!partial || check_output(partial, &error)) &&
        solve(&job, options, output, &replay, &error)) {
        print_summary(&replay, job.level);
    } else {
        status = command_fail(&error);
        if (partial && replay.paths[0].count > 0 && !save(&job, &replay, partial, &error)) {
            command_fail(&error);
        }
    }
    replay_free(&replay);
    level_destroy(job.level);
    return status;
}

static bool prove_level(const SolveJob *job)
{
    const Invocation *invocation = job->invocation;
    const char *folder = option_text(invocation, "folder");
    int count = 0;
    Proof *proofs = proofs_list(job->level, &count);
    Replay replay = {0};
    bool is_proved = true;
    for (int i = 0; i < count; i++) {
        char path[FILE_PATH_SIZE];
        Error error;
        proof_path(path, &proofs[i], job->path, folder);
        if (option_given(invocation, "keep") && proof_holds(&proofs[i], job->level, path, &error)) {
            terminal_print(stderr, "%s: still holds", path);
        } else if (!file_check_not_link(path, &error) || !check_output(path, &error) ||
                   !solve(job, proofs[i].options, path, &replay, &error)) {
            error_locate(&error, "%s", path_name(path));
            command_fail(&error);
            is_proved = false;
        }
    }
    if (folder) {
        proofs_remove_stale(proofs, count, job->path, folder);
    }
    replay_free(&replay);
    free(proofs);
    return is_proved;
}

static Status run_prove(const Invocation *invocation)
{
    const char *folder = option_text(invocation, "folder");
    Error error;
    if (folder && !file_make_folders(folder, &error)) {
        return command_fail(&error);
    }

    Status status = STATUS_DONE;
    for (int i = 0; i < invocation->operand_count; i++) {
        SolveJob job;
        if (!job_load(&job, invocation, invocation->operands[i]) || !prove_level(&job)) {
            status = STATUS_FAILED;
        }
        level_destroy(job.level);
    }
    return status;
}

#define SECONDS_OPTION                                                                       \
    {                                                                                        \
        .name = "seconds", .value = "N",                                                     \
        .help = "Give up a search after N seconds (60); 0 for never", .type = OPTION_NUMBER, \
        .maximum = 1000000                                                                   \
    }

static const Option solve_options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "REPLAY",
     .help = "Where to write the proof",
     .required = true},
    SECONDS_OPTION,
    FROM_OPTION,
    {.name = "visit",
     .value = "ID",
     .help = "Touch the actor with this object id on the way",
     .type = OPTION_WHOLE,
     .maximum = INT32_MAX},
    {.name = "unseen", .help = "Let nobody get a good look at the hero"},
    {.name = "without",
     .value = "MOVES",
     .help = "Use none of these: slide,hook,throw,sneak,attack,fire,use"},
    {.name = "memory",
     .value = "MIB",
     .help = "The most that a search may hold (512)",
     .type = OPTION_WHOLE,
     .minimum = 16,
     .maximum = 16384},
    {.name = "partial", .value = "REPLAY", .help = "On failure, write the best route here"},
};

static const Option prove_options[] = {
    {.name = "folder",
     .value = "DIR",
     .help = "Where all but NAME.replay go, if not beside the level"},
    {.name = "keep", .help = "Leave alone each proof that still holds"},
    SECONDS_OPTION,
};

const Command solve_command = {
    .name = "solve",
    .operands = "LEVEL",
    .help = "Search for a way to the exit with no deaths, and write it as a replay.",
    .options = {solve_options, COUNT_OF(solve_options)},
    .run = run_solve,
};

const Command prove_command = {
    .name = "prove",
    .operands = "LEVEL...",
    .help = "Solve from the start, from each checkpoint, by way of each gem, and never seen.",
    .options = {prove_options, COUNT_OF(prove_options)},
    .run = run_prove,
};

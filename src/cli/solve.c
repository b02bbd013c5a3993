// squall solve: one route, found, mended or improved.
#include <stdlib.h>

#include "solve_job.h"
#include "squall/catalog/level_proof.h"
#include "squall/formats/trace.h"

// Leaves `former` empty if there is none.
static bool load_former(const SolveJob *job, Replay *former, Error *error)
{
    const char *given = option_text(job->invocation, "route");
    if (given) {
        return replay_load(former, given, error);
    }
    Error why;
    if (option_given(job->invocation, "improve") &&
        !level_proof_find(job->level, job->path, former, &why)) {
        replay_free(former);
    }
    return true;
}

static bool find_route(const SolveJob *job, SolverOptions options, const char *output,
                       Replay *route, Error *error)
{
    Replay former = {0};
    if (!load_former(job, &former, error)) {
        return false;
    }
    Error why;
    bool improves = option_given(job->invocation, "improve");
    replay_from_script(route, job->level, &options.variables, options.checkpoint, &former.inputs);
    options.former = &former;
    bool is_found = (improves && solver_accepts(job->level, options, route, &why)) ||
                    solve_job_search(job, options, output, route, error);
    options.former = NULL;
    replay_free(&former);
    return is_found && (!improves || solve_job_improve(job, options, output, route, error));
}

static bool read_options(const SolveJob *job, SolverOptions *options, Error *error)
{
    const Invocation *invocation = job->invocation;
    options->variables = invocation->variables;
    solve_job_limit(job, options);
    options->seeks_nearest = option_given(invocation, "partial");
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
    if (!solve_job_load(&job, invocation, invocation->operands[0])) {
        level_destroy(job.level);
        return STATUS_FAILED;
    }

    const char *output = option_text(invocation, "output");
    const char *partial = option_text(invocation, "partial");
    Replay replay = {0};
    Status status = STATUS_DONE;
    if (read_options(&job, &options, &error) && solve_job_check_output(output, &error) &&
        (!partial || solve_job_check_output(partial, &error)) &&
        find_route(&job, options, output, &replay, &error)) {
        print_summary(&replay, job.level);
    } else {
        status = command_fail(&error);
        if (partial && replay.paths[0].count > 0 &&
            !solve_job_save(&job, &replay, partial, &error)) {
            command_fail(&error);
        }
    }
    replay_free(&replay);
    level_destroy(job.level);
    return status;
}

static const Option solve_options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "REPLAY",
     .help = "Where to write the proof",
     .required = true},
    LIMIT_OPTIONS,
    {.name = "improve", .help = "Go on shortening the route until the limit"},
    {.name = "route", .value = "REPLAY", .help = "Start from this route, and mend it if need be"},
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

const Command solve_command = {
    .name = "solve",
    .operands = "LEVEL",
    .help = "Search for a way to the exit with no deaths, and write it as a replay.",
    .options = {solve_options, COUNT_OF(solve_options)},
    .run = run_solve,
};

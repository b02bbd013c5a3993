#include "accept.h"

#include <stdlib.h>
#include <string.h>

#include "plan.h"

static bool makes_visit(const Level *level, const Replay *replay, World *world, int index)
{
    replay_start(replay, level, world);
    while (!visit_is_made(world, index)) {
        if (!replay_step(replay, level, world, NULL)) {
            return false;
        }
    }
    return true;
}

// `world` is at the replay's end.
static bool judge_play(const Level *level, SolverOptions options, const Replay *replay,
                       World *world, Error *why)
{
    if (!world->won) {
        return error_set(why, "it does not reach the exit");
    }
    if (world->progress.crew > level->settings[LEVEL_CREW].number) {
        return error_set(why, "it has more heroes than the level's \"crew\" says that it needs");
    }
    if (world->progress.deaths > 0) {
        return error_set(why, "the hero dies");
    }
    if (options.unseen && world->progress.seen) {
        return error_set(why, "the hero is seen");
    }
    unsigned forbidden = options.without & (unsigned)world->progress.moves;
    if (forbidden) {
        return error_set(why, "it uses a forbidden move: %s", moves_format(forbidden).text);
    }
    return options.visit == NO_VISIT || makes_visit(level, replay, world, options.visit) ||
           error_set(why, "the hero never touches object %d", level->placements[options.visit].id);
}

int route_origin(const SolverOptions *options)
{
    return options->opening ? FROM_START : options->checkpoint;
}

bool route_record(const Level *level, SolverOptions options, const Script *route, Replay *replay)
{
    World *world = world_create();
    Error why;
    world_start(world, level, &options.variables, route_origin(&options));
    replay_record_script(replay, level, world, route);
    bool holds = judge_play(level, options, replay, world, &why);
    free(world);
    return holds;
}

bool solver_accepts(const Level *level, SolverOptions options, const Replay *replay, Error *why)
{
    int origin = route_origin(&options);
    if (replay->checkpoint_id !=
        (origin == FROM_START ? FROM_START : level->placements[origin].id)) {
        return error_set(why, "it starts from the wrong place");
    }
    if (replay->change_count > 0 ||
        memcmp(&replay->variables, &options.variables, sizeof(Variables)) != 0) {
        return error_set(why, "it plays by other rules, or makes changes from the console");
    }
    World *world = world_create();
    bool holds = replay_verify(replay, level, world, why) == REPLAY_MATCHES &&
                 judge_play(level, options, replay, world, why);
    free(world);
    return holds;
}

// The work that against_baseline compares. It is built against today's libraries and against those
// of the first release, so it uses only what both have.
//
//   released_work ticks LEVEL...   prints the ticks in their proofs, and the seconds to play them
//   released_work solve LEVEL...   prints the ticks in the routes found, and the seconds that took
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

#ifndef BASELINE
#include "squall/system/system.h"
#endif

enum {
    ROUNDS = 5
};

static double seconds_by(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Adds the least processor time of several rounds. The proof must end on the hash that it holds.
static bool time_ticks(const Level *level, const char *path, Replay *proof, double *seconds,
                       Error *error)
{
    char proof_path[4096];
    snprintf(proof_path, sizeof proof_path, "%.*s.replay", (int)(strlen(path) - strlen(".tmj")),
             path);
    World *world = world_create();
    bool holds = replay_load(proof, proof_path, error) &&
                 replay_verify(proof, level, world, error) == REPLAY_MATCHES;
    double least = 0;
    for (int round = 0; holds && round < ROUNDS; round++) {
        replay_start(proof, level, world);
        double began = seconds_by(CLOCK_PROCESS_CPUTIME_ID);
        replay_seek(proof, level, world, proof->inputs.ticks);
        double spent = seconds_by(CLOCK_PROCESS_CPUTIME_ID) - began;
        least = round == 0 || spent < least ? spent : least;
    }
    *seconds += least;
    free(world);
    return holds;
}

// Adds the wall time.
static bool time_solving(const Level *level, Replay *route, double *seconds, Error *error)
{
    SolverOptions options = solver_defaults();
#ifndef BASELINE
    options.threads = system_processor_count();
#endif
    double began = seconds_by(CLOCK_MONOTONIC);
    bool is_solved = solver_solve(level, options, route, error);
    *seconds += seconds_by(CLOCK_MONOTONIC) - began;
    return is_solved;
}

int main(int count, char **arguments)
{
    long ticks = 0;
    double seconds = 0;
    for (int i = 2; i < count; i++) {
        Error error;
        Replay replay = {0};
        Level *level = map_load_level(arguments[i], NULL, &error);
        bool is_done = level && (strcmp(arguments[1], "solve") == 0
                                     ? time_solving(level, &replay, &seconds, &error)
                                     : time_ticks(level, arguments[i], &replay, &seconds, &error));
        ticks += replay.inputs.ticks;
        replay_free(&replay);
        level_destroy(level);
        if (!is_done) {
            fprintf(stderr, "%s: %s\n", arguments[i], error.text);
            return EXIT_FAILURE;
        }
    }
    printf("%ld %.4f\n", ticks, seconds);
    return EXIT_SUCCESS;
}

// What squall solve and squall prove share: the solver and the improver, with progress on stderr.
#pragma once

#include "command.h"
#include "squall/base/parallel.h"
#include "squall/search/solver.h"

typedef struct {
    const Invocation *invocation;
    char path[FILE_PATH_SIZE];
    Level *level;
} SolveJob;

// The rows that solve_job_limit reads.
// clang-format off
#define LIMIT_OPTIONS                                                                              \
    {.name = "seconds", .value = "N", .help = "Stop a search after N seconds (60); 0 for never",   \
     .type = OPTION_NUMBER, .maximum = 1000000},                                                   \
    {.name = "nodes", .value = "N",                                                                \
     .help = "Stop a search after N nodes, which gives the same result on any machine",            \
     .type = OPTION_WHOLE, .minimum = 1, .maximum = INT32_MAX},                                    \
    {.name = "threads", .value = "N", .help = "Search on N threads (one for each core)",           \
     .type = OPTION_WHOLE, .minimum = 1, .maximum = MAX_THREADS}
// clang-format on

// On failure prints why. Destroy `level` either way.
bool solve_job_load(SolveJob *job, const Invocation *invocation, const char *name);

int solve_job_threads(const SolveJob *job);
void solve_job_limit(const SolveJob *job, SolverOptions *options);

// So that it is found out before the search, and not after it.
bool solve_job_check_output(const char *output, Error *error);

bool solve_job_save(const SolveJob *job, Replay *replay, const char *path, Error *error);

// Leaves the best route in `route`, and writes it to `output` if it wins.
bool solve_job_search(const SolveJob *job, SolverOptions options, const char *output, Replay *route,
                      Error *error);

// Writes each better route as it is found, so that stopping the program loses nothing.
bool solve_job_improve(const SolveJob *job, SolverOptions options, const char *output,
                       Replay *route, Error *error);

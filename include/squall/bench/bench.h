// Benchmarks of the game's own code. docs/performance.md gives the figures and the method.
#pragma once

#include "squall/bench/course.h"
#include "squall/platform/clock.h"
#include "squall/platform/display.h"
#include "squall/platform/paths.h"

// Figures are printed as they come: as a table, or as the members of one JSON object.
typedef struct {
    bool as_json;
    int count;
} BenchReport;

void bench_report(BenchReport *report, double value, const char *unit, const char *name_format, ...)
    PRINTF_LIKE(4, 5);
void bench_report_end(const BenchReport *report);

// Each short measurement is made in several rounds, and the least time counts. Two that are
// compared also take turns, since the pace of a shared machine changes from second to second.
enum {
    BENCH_ROUNDS = 5,
    BENCH_TURNS = 4,
};

static inline double bench_milliseconds(Nanoseconds duration)
{
    return (double)duration / (double)MILLISECONDS(1);
}

// From the shortest up.
void bench_sort(Nanoseconds *durations, int count);

static inline Nanoseconds bench_least(Nanoseconds best, Nanoseconds began)
{
    Nanoseconds spent = system_processor_time() - began;
    return best == 0 || spent < best ? spent : best;
}

// Nanoseconds for one body's tick, and for one ray.
double bench_body_step(const Grid *grid, int bodies);
double bench_sight_ray(const Grid *grid, const Segment *rays, int count, int *blocked);

// Baked tiles against one copy for each tile, on the given display.
bool bench_baking(BenchReport *report, const Paths *paths, Display *display, Error *error);

// The groups that `squall bench` runs.
bool bench_physics(BenchReport *report, const Paths *paths, Error *error);
bool bench_crowds(BenchReport *report, const Paths *paths, Error *error);
bool bench_campaign(BenchReport *report, const Paths *paths, Error *error);
bool bench_mending(BenchReport *report, const Paths *paths, Error *error);
bool bench_rewind(BenchReport *report, const Paths *paths, Error *error);
bool bench_audits(BenchReport *report, const Paths *paths, Error *error);
bool bench_drawing(BenchReport *report, const Paths *paths, Error *error);
bool bench_crews(BenchReport *report, const Paths *paths, Error *error); // drawn, in every level
bool bench_generator(BenchReport *report, const Paths *paths, Error *error);
bool bench_seeds(BenchReport *report, const Paths *paths, Error *error); // 1,000 of them

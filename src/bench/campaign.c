// The first release's campaign: how long each takes to solve, and what a tick costs in the busiest.
#include <stdlib.h>

#include "squall/bench/bench.h"
#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

enum {
    SNAPSHOTS = 10000
};

typedef struct {
    const char *level;
    double tick, snapshot; // ns
    size_t snapshot_bytes;
} Costs;

// Ticks are timed along the whole route, and snapshots at its middle.
static Costs time_route(const Level *level, const Replay *route)
{
    World *world = world_create();
    World *copy = world_create();
    Nanoseconds playing = 0;
    Nanoseconds copying = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        replay_start(route, level, world);
        Nanoseconds began = system_processor_time();
        replay_seek(route, level, world, route->inputs.ticks);
        playing = bench_least(playing, began);

        replay_seek(route, level, world, route->inputs.ticks / 2);
        began = system_processor_time();
        for (int i = 0; i < SNAPSHOTS; i++) {
            world_copy(copy, world);
        }
        copying = bench_least(copying, began);
    }
    Costs costs = {.tick = (double)playing / int_max(route->inputs.ticks, 1),
                   .snapshot = (double)copying / SNAPSHOTS,
                   .snapshot_bytes = world_packed_size(copy)};
    free(copy);
    free(world);
    return costs;
}

static bool time_level(BenchReport *report, LevelEntry entry, Costs *busiest, Error *error)
{
    Level *level = map_load_level(entry.path, NULL, error);
    if (!level) {
        return false;
    }
    Replay route = {0};
    Nanoseconds began = system_processor_time();
    bool is_solved = solver_solve(level, solver_defaults(), &route, error);
    if (is_solved) {
        bench_report(report, bench_milliseconds(system_processor_time() - began), "ms", "solve %s",
                     entry.name);
        Costs costs = time_route(level, &route);
        costs.level = entry.name;
        *busiest = costs.tick > busiest->tick ? costs : *busiest;
    }
    replay_free(&route);
    level_destroy(level);
    return is_solved || error_locate(error, "%s", entry.path);
}

bool bench_campaign(BenchReport *report, const Paths *paths, Error *error)
{
    LevelList levels = {0};
    char folder[FILE_PATH_SIZE];
    path_join(folder, paths->assets, "released/1.0");
    level_list_add_folder(&levels, folder);
    Costs busiest = {0};
    bool is_done = true;
    for (int i = 0; is_done && i < levels.count; i++) {
        const char *name = levels.items[i].name;
        bool is_a_mode = levels_without_number(name) == name;
        is_done = is_a_mode || time_level(report, levels.items[i], &busiest, error);
    }
    if (is_done && busiest.level) {
        bench_report(report, (double)SECONDS(1) / busiest.tick, "ticks/s",
                     "whole world, busiest level (%s)", busiest.level);
        bench_report(report, busiest.snapshot, "ns", "snapshot there");
        bench_report(report, (double)busiest.snapshot_bytes, "bytes", "snapshot size there");
    }
    level_list_free(&levels);
    return is_done;
}

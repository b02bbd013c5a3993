// Going back a few ticks and playing them again, as play over a network would in every frame.
#include <stdlib.h>

#include "bench_level.h"

enum {
    REWOUND_TICKS = 8
};

// Leaves the world that many ticks further on.
static Nanoseconds time_rewind(BenchLevel *bench, World *snapshot)
{
    world_copy(snapshot, bench->world);
    Nanoseconds best = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        Nanoseconds began = system_processor_time();
        world_copy(bench->world, snapshot);
        for (int tick = 0; tick < REWOUND_TICKS; tick++) {
            bench_level_step(bench, NULL);
        }
        best = bench_least(best, began);
    }
    return best;
}

bool bench_rewind(BenchReport *report, const Paths *paths, Error *error)
{
    BenchLevel bench;
    bool is_open = bench_level_open_busiest(&bench, paths, error);
    if (is_open) {
        World *snapshot = world_create();
        Nanoseconds total = 0;
        Nanoseconds worst = 0;
        int count = 0;
        for (; bench.world->tick < bench.proof.inputs.ticks; count++) {
            Nanoseconds spent = time_rewind(&bench, snapshot);
            total += spent;
            worst = spent > worst ? spent : worst;
        }
        free(snapshot);
        bench_report(report, bench_milliseconds(total) / count, "ms",
                     "rewind, four heroes, mean (%s)", path_name(bench.map->path));
        bench_report(report, bench_milliseconds(worst), "ms", "rewind, four heroes, worst");
    }
    bench_level_close(&bench);
    return is_open;
}

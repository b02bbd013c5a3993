// Going back a few ticks and playing them again, as play over a network would in every frame.
#include <stdlib.h>

#include "bench_level.h"
#include "squall/base/text.h"
#include "squall/catalog/levels.h"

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

// The worst of the levels, by each measure.
typedef struct {
    Nanoseconds mean, worst;
    char busiest[LEVEL_NAME_SIZE];
} Rewinds;

static void time_level(BenchLevel *bench, const char *name, void *context)
{
    Rewinds *rewinds = context;
    World *snapshot = world_create();
    Nanoseconds total = 0;
    int count = 0;
    do {
        Nanoseconds spent = time_rewind(bench, snapshot);
        total += spent;
        count++;
        rewinds->worst = spent > rewinds->worst ? spent : rewinds->worst;
    } while (bench->world->tick < bench->proof.inputs.ticks);
    free(snapshot);
    if (total / count > rewinds->mean) {
        rewinds->mean = total / count;
        text_copy(rewinds->busiest, sizeof rewinds->busiest, name);
    }
}

bool bench_rewind(BenchReport *report, const Paths *paths, Error *error)
{
    Rewinds rewinds = {0};
    if (!bench_level_each_crew(paths, time_level, &rewinds, error)) {
        return false;
    }
    bench_report(report, bench_milliseconds(rewinds.mean), "ms", "rewind, four heroes, mean (%s)",
                 rewinds.busiest);
    bench_report(report, bench_milliseconds(rewinds.worst), "ms", "rewind, four heroes, worst");
    return true;
}

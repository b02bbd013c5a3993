// How long levels take to generate, and how their difficulty tells.
#include "squall/search/generator.h"

#include <stdlib.h>

#include "squall/bench/bench.h"

enum {
    FEW_SEEDS = 25,
    MANY_SEEDS = 1000,
};

// In ticks.
enum {
    LAPSE_INTERVAL = 30,
    LAPSE_LENGTH = 15,
    LAPSE_AFTERMATH = 60,
};

typedef struct {
    int levels, ticks, costly_lapses, swingers;
} GeneratorTotals;

// Whether the proof's player is hurt or killed if he is a quarter of a second late from here on.
static bool is_lapse_costly(const Generated *made, World *world)
{
    int start = world->tick;
    for (int i = 0; i < LAPSE_LENGTH + LAPSE_AFTERMATH; i++) {
        int hearts = world->heroes[0].hearts;
        Input input = script_input_at(&made->proof->inputs, start + int_max(i - LAPSE_LENGTH, 0));
        world_step(world, made->level, input, NULL);
        if (world->heroes[0].hearts < hearts || world->heroes[0].mode == HERO_DEAD) {
            return true;
        }
    }
    return false;
}

static void add_to_tally(GeneratorTotals *tally, const Generated *made)
{
    World *world = world_create();
    World *lapsed = world_create();
    bool swings = false;
    replay_start(made->proof, made->level, world);
    while (replay_step(made->proof, made->level, world, NULL)) {
        swings |= hero_is_roped(&world->heroes[0]);
        if (world->tick % LAPSE_INTERVAL == 0) {
            world_copy(lapsed, world);
            tally->costly_lapses += is_lapse_costly(made, lapsed);
        }
    }
    tally->levels++;
    tally->swingers += swings;
    tally->ticks += made->proof->inputs.ticks;
    free(world);
    free(lapsed);
}

static bool generate_seeds(BenchReport *report, const Paths *paths, int count, Error *error)
{
    Nanoseconds times[MANY_SEEDS];
    GeneratorTotals tallies[DIFFICULTY_HARDEST] = {0};
    int dropped = 0;
    for (int i = 0; i < count; i++) {
        Recipe recipe = {.seed = (uint64_t)i + 1,
                         .difficulty = DIFFICULTY_EASIEST + i % DIFFICULTY_HARDEST};
        Nanoseconds began = system_processor_time();
        Generator *generator = generator_create(paths->assets, recipe, error);
        if (!generator || !generator_finish(generator, error)) {
            generator_destroy(generator);
            return false;
        }
        times[i] = system_processor_time() - began;
        dropped += generator_result(generator)->attempts - 1;
        add_to_tally(&tallies[i % DIFFICULTY_HARDEST], generator_result(generator));
        generator_destroy(generator);
    }

    int swingers = 0;
    for (int i = 0; i < DIFFICULTY_HARDEST; i++) {
        swingers += tallies[i].swingers;
    }
    bench_sort(times, count);
    bench_report(report, count, "levels", "generated and proved");
    bench_report(report, dropped, "levels", "dropped unproved");
    bench_report(report, swingers, "levels", "proved with a swing");
    bench_report(report, bench_milliseconds(times[count / 2]), "ms", "generating a level, median");
    bench_report(report, bench_milliseconds(times[count - 1]), "ms", "generating a level, worst");
    for (int i = 0; i < DIFFICULTY_HARDEST; i++) {
        double levels = tallies[i].levels;
        bench_report(report, tallies[i].ticks / levels / TICKS_PER_SECOND, "s",
                     "proof, difficulty %d", DIFFICULTY_EASIEST + i);
        bench_report(report, tallies[i].costly_lapses / levels, "a level",
                     "costly lapses, difficulty %d", DIFFICULTY_EASIEST + i);
    }
    return true;
}

bool bench_generator(BenchReport *report, const Paths *paths, Error *error)
{
    return generate_seeds(report, paths, FEW_SEEDS, error);
}

bool bench_seeds(BenchReport *report, const Paths *paths, Error *error)
{
    return generate_seeds(report, paths, MANY_SEEDS, error);
}

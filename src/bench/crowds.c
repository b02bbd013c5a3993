// How a tick's cost grows with the number of actors, of barrels in one place and of raindrops.
#include <math.h>

#include "bench_level.h"

enum {
    TICKS = 600,
    BARRELS_STACKED = 20,
};

static void add_actors(Sketch *course, int scale)
{
    static const KindId kinds[] = {KIND_GUARD, KIND_CRAB, KIND_GULL, KIND_COIN, KIND_BARREL};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        bench_level_place_row(course, kinds[i], 20 * scale);
    }
}

// One stack, about as high as it is wide, on the highest ground under it.
static void add_barrels(Sketch *course, int scale)
{
    const ActorKind *kind = actor_kind(KIND_BARREL);
    int count = BARRELS_STACKED * scale;
    int across = (int)sqrt(count) + 1;
    int first = course->columns / 2;
    int floor = course_surface(course, first);
    for (int column = first; column <= first + across * kind->width / CELL_PIXELS; column++) {
        floor = int_min(floor, course_surface(course, column));
    }
    for (int i = 0; i < count; i++) {
        Box box = {first * CELL_SIZE + PIXELS(i % across * kind->width),
                   floor * CELL_SIZE - PIXELS((i / across + 1) * kind->height), PIXELS(kind->width),
                   PIXELS(kind->height)};
        sketch_add_actor(course, KIND_BARREL, box);
    }
}

static void add_rain(Sketch *course, int scale)
{
    enum {
        SHOWERS = 16,
        BARRELS = 64,
    };
    bench_level_place_row(course, KIND_BARREL, BARRELS);
    int columns = course->columns / SHOWERS;
    for (int column = 0; column < course->columns; column += columns) {
        int row = course_surface(course, column) - 20;
        Box cloud = {column * CELL_SIZE, row * CELL_SIZE, columns * CELL_SIZE, CELL_SIZE};
        sketch_set_number(course, sketch_add_actor(course, KIND_RAIN, cloud), "rate", 20 * scale);
    }
}

// Lowers `microseconds` if a tick takes less.
static bool time_tick(const Paths *paths, void (*cast)(Sketch *, int), int scale,
                      double *microseconds, Error *error)
{
    Sketch *course = course_create("fort", COURSE_COLUMNS, COURSE_ROWS);
    cast(course, scale);
    BenchLevel bench;
    bool is_open = bench_level_open(&bench, course, paths, error);
    Nanoseconds best = 0;
    for (int round = 0; is_open && round < BENCH_ROUNDS; round++) {
        Nanoseconds began = system_processor_time();
        for (int tick = 0; tick < TICKS; tick++) {
            bench_level_step(&bench, NULL);
        }
        best = bench_least(best, began);
    }
    bench_level_close(&bench);
    *microseconds = fmin(*microseconds, (double)best / TICKS / 1000);
    return is_open;
}

bool bench_crowds(BenchReport *report, const Paths *paths, Error *error)
{
    static const struct {
        const char *few, *many;
        void (*cast)(Sketch *course, int scale);
    } crowds[] = {
        {"100 actors", "1,000 actors", add_actors},
        {"20 barrels in one stack", "200 barrels in one stack", add_barrels},
        {"320 drops a second", "3,200 drops a second", add_rain},
    };
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        double few = INFINITY;
        double many = INFINITY;
        for (int turn = 0; turn < BENCH_TURNS; turn++) {
            if (!time_tick(paths, crowds[i].cast, 1, &few, error) ||
                !time_tick(paths, crowds[i].cast, 10, &many, error)) {
                return false;
            }
        }
        bench_report(report, few, "us", "tick, %s", crowds[i].few);
        bench_report(report, many / few, "x", "tick, %s against that", crowds[i].many);
    }
    return true;
}

// Whole frames with no GPU, in a 1280x720 window that nobody sees.
#include <SDL.h>
#include <stdlib.h>

#include "bench_level.h"
#include "squall/view/level_view.h"

enum {
    FRAMES = 1000
};

typedef struct {
    BenchReport *report;
    const Paths *paths;
    Display *display;
    Art art;
} DrawingBench;

// In milliseconds.
typedef struct {
    double load; // from the map's text to its first frame
    double mean_frame, slow_frame, slowest_frame;
} Timings;

static void play_frame(DrawingBench *setup, BenchLevel *bench, LevelView *view)
{
    Events events;
    bench_level_step(bench, &events);
    level_view_tick(view, bench->world, &events);
    level_view_draw(view, display_begin(setup->display), (Moment){.world = bench->world});
    display_present(setup->display);
}

static LevelView *time_loading(DrawingBench *setup, BenchLevel *bench, Timings *timings,
                               Error *error)
{
    LevelView *view = NULL;
    Nanoseconds best = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        level_view_destroy(view);
        Nanoseconds began = system_processor_time();
        if (!bench_level_load(bench, error)) {
            return NULL;
        }
        view = level_view_create(&setup->art, bench->map, bench->level, NULL);
        level_view_reset(view, bench->world);
        play_frame(setup, bench, view);
        best = bench_least(best, began);
    }
    timings->load = bench_milliseconds(best);
    return view;
}

static void time_playing(DrawingBench *setup, BenchLevel *bench, LevelView *view, int count,
                         Timings *timings)
{
    Nanoseconds *frames = memory_allocate((size_t)count, sizeof(Nanoseconds));
    Nanoseconds total = 0;
    for (int i = 0; i < count; i++) {
        Nanoseconds began = system_processor_time();
        play_frame(setup, bench, view);
        frames[i] = system_processor_time() - began;
        total += frames[i];
    }
    bench_sort(frames, count);
    timings->mean_frame = bench_milliseconds(total) / count;
    timings->slow_frame = bench_milliseconds(frames[count * 99 / 100]);
    timings->slowest_frame = bench_milliseconds(frames[count - 1]);
    free(frames);
}

static bool time_course(DrawingBench *setup, Sketch *course, Timings *timings, Error *error)
{
    BenchLevel bench;
    LevelView *view = bench_level_open(&bench, course, setup->paths, error)
                          ? time_loading(setup, &bench, timings, error)
                          : NULL;
    bool is_loaded = view != NULL;
    if (is_loaded) {
        time_playing(setup, &bench, view, FRAMES, timings);
    }
    level_view_destroy(view);
    bench_level_close(&bench);
    return is_loaded;
}

static bool compare_sizes(DrawingBench *setup, Error *error)
{
    Timings small = {.load = INFINITY, .mean_frame = INFINITY};
    Timings large = small;
    for (int turn = 0; turn < 2 * BENCH_TURNS; turn++) {
        Timings *best = turn % 2 == 0 ? &small : &large;
        Timings timings;
        if (!time_course(setup, course_create("cove", best == &small ? 200 : 2000, 60), &timings,
                         error)) {
            return false;
        }
        best->load = fmin(best->load, timings.load);
        best->mean_frame = fmin(best->mean_frame, timings.mean_frame);
    }
    bench_report(setup->report, small.load, "ms", "load, 200x60 cells");
    bench_report(setup->report, large.load / small.load, "x", "load, 2000x60 cells against that");
    bench_report(setup->report, small.mean_frame, "ms", "frame, 200x60 cells");
    bench_report(setup->report, large.mean_frame / small.mean_frame, "x",
                 "frame, 2000x60 cells against that");
    return true;
}

// A storm in fog, with a guard every eight cells, on a map so large that it is baked in pages.
static Sketch *heaviest_scene(void)
{
    enum {
        SHOWER_COLUMNS = 32
    };
    Sketch *course = course_create("fort", COURSE_COLUMNS, COURSE_ROWS);
    sketch_set_text(course, NULL, "weather", "storm");
    sketch_set_text(course, NULL, "fog", "true");
    bench_level_place_row(course, KIND_GUARD, COURSE_COLUMNS / 8);
    for (int column = 0; column < COURSE_COLUMNS; column += SHOWER_COLUMNS) {
        int row = course_surface(course, column) - 16;
        Box cloud = {column * CELL_SIZE, row * CELL_SIZE, SHOWER_COLUMNS * CELL_SIZE, CELL_SIZE};
        sketch_set_number(course, sketch_add_actor(course, KIND_RAIN, cloud), "rate", 60);
    }
    return course;
}

static bool time_heaviest_scene(DrawingBench *setup, Error *error)
{
    Timings timings;
    if (!time_course(setup, heaviest_scene(), &timings, error)) {
        return false;
    }
    bench_report(setup->report, timings.mean_frame, "ms", "heaviest scene, mean frame");
    bench_report(setup->report, timings.slow_frame, "ms", "heaviest scene, 99th percentile");
    bench_report(setup->report, timings.slowest_frame, "ms", "heaviest scene, slowest frame");
    return true;
}

static void time_crew(BenchLevel *bench, const char *name, void *context)
{
    DrawingBench *setup = context;
    Timings timings;
    LevelView *view = level_view_create(&setup->art, bench->map, bench->level, NULL);
    level_view_reset(view, bench->world);
    play_frame(setup, bench, view);
    time_playing(setup, bench, view, bench->proof.inputs.ticks, &timings);
    level_view_destroy(view);
    bench_report(setup->report, timings.mean_frame, "ms", "four heroes, mean frame (%s)", name);
    bench_report(setup->report, timings.slow_frame, "ms", "four heroes, 99th percentile (%s)",
                 name);
}

// Close it even if this fails.
static bool open_window(DrawingBench *setup, Error *error)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    DisplayOptions options = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE};
    setup->display = display_open(options, error);
    return setup->display && art_load(&setup->art, setup->paths->assets, error);
}

static void close_window(DrawingBench *setup)
{
    art_free(&setup->art);
    display_close(setup->display);
}

bool bench_drawing(BenchReport *report, const Paths *paths, Error *error)
{
    DrawingBench setup = {.report = report, .paths = paths};
    bool is_done = open_window(&setup, error) &&
                   bench_baking(report, paths, setup.display, error) &&
                   compare_sizes(&setup, error) && time_heaviest_scene(&setup, error);
    close_window(&setup);
    return is_done;
}

bool bench_crews(BenchReport *report, const Paths *paths, Error *error)
{
    DrawingBench setup = {.report = report, .paths = paths};
    bool is_done =
        open_window(&setup, error) && bench_level_each_crew(paths, time_crew, &setup, error);
    close_window(&setup);
    return is_done;
}

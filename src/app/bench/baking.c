// Baked tiles against one copy for each tile: along a course, and through a level of each island.
#include <stdio.h>

#include "squall/formats/replay.h"
#include "squall/view/draw.h"
#include "squall/view/scenery.h"
#include "venue.h"

enum {
    FRAMES = 480,
    ROUNDS = 2,
    PAN = 3,             // px a frame, along the course
    COMPARED_EVERY = 40, // frames
};

typedef struct {
    const char *name;
    const Map *map;
    Point corners[FRAMES]; // the view's top left
} Tour;

static const Color sky = {90, 160, 220, 255};

// With no scenery, this is the cost that any frame has.
static void draw_view(Display *display, Scenery *scenery, Point corner)
{
    Canvas *canvas = display_begin(display);
    draw_clear(canvas, sky);
    if (scenery) {
        scenery_draw(scenery, canvas, (Lens){corner, 1}, SCENERY_BEHIND, 0);
        scenery_draw(scenery, canvas, (Lens){corner, 1}, SCENERY_IN_FRONT, 0);
    }
}

static double time_frame(Display *display, Scenery *scenery, const Tour *tour)
{
    Nanoseconds best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Nanoseconds began = bench_clock();
        for (int frame = 0; frame < FRAMES; frame++) {
            draw_view(display, scenery, tour->corners[frame]);
            display_present(display);
        }
        best = bench_least(best, began);
    }
    return bench_milliseconds(best) / FRAMES;
}

// In the channel where two colours differ most.
static int difference(Color a, Color b)
{
    return int_max(int_abs(a.red - b.red),
                   int_max(int_abs(a.green - b.green), int_abs(a.blue - b.blue)));
}

static bool find_difference(Display *display, Scenery *scenery, const Tour *tour, int *largest,
                            Error *error)
{
    bool is_captured = true;
    for (int frame = 0; is_captured && frame < FRAMES; frame += COMPARED_EVERY) {
        Image pictures[2] = {{0}};
        for (int way = 0; is_captured && way < 2; way++) {
            scenery_set_tile_by_tile(scenery, way == 1);
            draw_view(display, scenery, tour->corners[frame]);
            is_captured = display_capture(display, &pictures[way], error);
            display_present(display);
        }
        for (int i = 0; is_captured && i < pictures[0].width * pictures[0].height; i++) {
            *largest = int_max(*largest, difference(pictures[0].pixels[i], pictures[1].pixels[i]));
        }
        image_free(&pictures[0]);
        image_free(&pictures[1]);
    }
    return is_captured;
}

static bool compare(BenchReport *report, Display *display, const Tour *tour, Error *error)
{
    Scenery *scenery = scenery_create(tour->map, NULL);
    double blank = time_frame(display, NULL, tour);
    double baked = time_frame(display, scenery, tour) - blank;
    scenery_set_tile_by_tile(scenery, true);
    double tiled = time_frame(display, scenery, tour) - blank;

    int largest = 0;
    bool is_done = find_difference(display, scenery, tour, &largest, error);
    if (is_done) {
        const char *renderer = display_uses_gpu(display) ? "OpenGL" : "software";
        bench_report(report, tiled / baked, "x", "tile by tile against baked, %s, %s", renderer,
                     tour->name);
        bench_report(report, largest, "of 255", "largest difference in a pixel, %s, %s", renderer,
                     tour->name);
    }
    scenery_destroy(scenery);
    return is_done;
}

static bool tour_course(BenchReport *report, const Paths *paths, Display *display, Error *error)
{
    Venue venue;
    bool is_done = venue_open(&venue, course_create(THEME_COVE, 200, 60), paths, error);
    if (is_done) {
        Tour tour = {.name = "course", .map = venue.map};
        for (int frame = 0; frame < FRAMES; frame++) {
            int top = fixed_floor(venue.level->grid.height) - VIEW_HEIGHT;
            tour.corners[frame] = point_at(frame * PAN, top);
        }
        is_done = compare(report, display, &tour, error);
    }
    venue_close(&venue);
    return is_done;
}

// The view follows the start of the level's proof, a tick to a frame.
static bool tour_level(BenchReport *report, const Paths *paths, Display *display, const char *name,
                       Error *error)
{
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.tmj", paths->levels, name);
    Map *map = map_load(path, NULL, error);
    snprintf(path, sizeof path, "%s/%s.replay", paths->levels, name);
    Replay proof = {0};
    bool is_done = map && replay_load(&proof, path, error);
    if (is_done) {
        Tour tour = {.name = name, .map = map};
        for (int frame = 0; frame < FRAMES; frame++) {
            Pose pose = {0};
            replay_pose_at(&proof, frame, &pose);
            tour.corners[frame] = point_at(fixed_floor(pose.feet.x) - VIEW_WIDTH / 2,
                                           fixed_floor(pose.feet.y) - VIEW_HEIGHT / 2);
        }
        is_done = compare(report, display, &tour, error);
    }
    replay_free(&proof);
    map_destroy(map);
    return is_done;
}

bool bench_baking(BenchReport *report, const Paths *paths, Display *display, Error *error)
{
    static const char *const levels[] = {"01-castaway", "05-night-watch", "09-pea-soup"};
    bool is_done = tour_course(report, paths, display, error);
    for (int i = 0; is_done && i < COUNT_OF(levels); i++) {
        is_done = tour_level(report, paths, display, levels[i], error);
    }
    return is_done;
}

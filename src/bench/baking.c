// Baked tiles against one copy for each tile: along a course, and through a level of each island.
#include <stdio.h>

#include "bench_level.h"
#include "squall/formats/replay.h"
#include "squall/view/draw.h"
#include "squall/view/scenery.h"

enum {
    FRAMES = 480,
    TURN_FRAMES = 10,
    ROUNDS = 3,
    PAN = 3,             // px a frame, along the course
    COMPARED_EVERY = 40, // frames
};

enum {
    BAKED,
    TILE_BY_TILE,
    BLANK, // no scenery: the cost that any frame has
    WAY_COUNT,
};

typedef struct {
    const char *name;
    const Map *map;
    Point corners[FRAMES]; // the view's top left
} CameraPath;

static const Color sky = {90, 160, 220, 255};

static void draw_view(Display *display, Scenery *scenery, Point corner)
{
    Canvas *canvas = display_begin(display);
    draw_clear(canvas, sky);
    if (scenery) {
        scenery_draw(scenery, canvas, (Lens){corner, 1}, SCENERY_BEHIND, 0);
        scenery_draw(scenery, canvas, (Lens){corner, 1}, SCENERY_IN_FRONT, 0);
    }
}

// The ways take turns, a few frames at a time, so that a change in the machine's pace hits them
// alike.
static void time_ways(Display *display, Scenery *const ways[WAY_COUNT],
                      const CameraPath *camera_path, Nanoseconds totals[WAY_COUNT])
{
    Nanoseconds best[FRAMES / TURN_FRAMES][WAY_COUNT] = {{0}};
    for (int round = 0; round < ROUNDS; round++) {
        for (int turn = 0; turn < COUNT_OF(best); turn++) {
            for (int way = 0; way < WAY_COUNT; way++) {
                Nanoseconds began = system_processor_time();
                for (int i = 0; i < TURN_FRAMES; i++) {
                    draw_view(display, ways[way], camera_path->corners[turn * TURN_FRAMES + i]);
                    display_present(display);
                }
                best[turn][way] = bench_least(best[turn][way], began);
                totals[way] += round == ROUNDS - 1 ? best[turn][way] : 0;
            }
        }
    }
}

// In the channel where two colours differ most.
static int difference(Color a, Color b)
{
    return int_max(int_abs(a.red - b.red),
                   int_max(int_abs(a.green - b.green), int_abs(a.blue - b.blue)));
}

static bool find_difference(Display *display, Scenery *const ways[WAY_COUNT],
                            const CameraPath *camera_path, int *largest, Error *error)
{
    bool is_captured = true;
    for (int frame = 0; is_captured && frame < FRAMES; frame += COMPARED_EVERY) {
        Image pictures[2] = {{0}};
        for (int way = BAKED; is_captured && way <= TILE_BY_TILE; way++) {
            draw_view(display, ways[way], camera_path->corners[frame]);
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

static bool compare(BenchReport *report, Display *display, const CameraPath *camera_path,
                    Error *error)
{
    Scenery *const ways[WAY_COUNT] = {scenery_create(camera_path->map, NULL),
                                      scenery_create(camera_path->map, NULL), NULL};
    scenery_set_tile_by_tile(ways[TILE_BY_TILE], true);
    Nanoseconds totals[WAY_COUNT] = {0};
    time_ways(display, ways, camera_path, totals);
    double baked = (double)(totals[BAKED] - totals[BLANK]);
    double tiled = (double)(totals[TILE_BY_TILE] - totals[BLANK]);

    int largest = 0;
    bool is_done = find_difference(display, ways, camera_path, &largest, error);
    if (is_done) {
        const char *renderer = display_uses_gpu(display) ? "OpenGL" : "software";
        bench_report(report, tiled / baked, "x", "tile by tile against baked, %s, %s", renderer,
                     camera_path->name);
        bench_report(report, largest, "of 255", "largest difference in a pixel, %s, %s", renderer,
                     camera_path->name);
    }
    scenery_destroy(ways[BAKED]);
    scenery_destroy(ways[TILE_BY_TILE]);
    return is_done;
}

static bool path_over_course(BenchReport *report, const Paths *paths, Display *display,
                             Error *error)
{
    BenchLevel bench;
    bool is_done = bench_level_open(&bench, course_create("cove", 200, 60), paths, error);
    if (is_done) {
        CameraPath camera_path = {.name = "course", .map = bench.map};
        for (int frame = 0; frame < FRAMES; frame++) {
            int top = fixed_floor(bench.level->grid.height) - VIEW_HEIGHT;
            camera_path.corners[frame] = point_at(frame * PAN, top);
        }
        is_done = compare(report, display, &camera_path, error);
    }
    bench_level_close(&bench);
    return is_done;
}

// The view follows the start of a released level's proof, a tick to a frame.
static bool path_over_level(BenchReport *report, const Paths *paths, Display *display,
                            const char *name, Error *error)
{
    char path[FILE_PATH_SIZE];
    snprintf(path, sizeof path, "%s/released/1.0/%s.tmj", paths->assets, name);
    Map *map = map_load(path, NULL, error);
    snprintf(path, sizeof path, "%s/released/1.0/%s.replay", paths->assets, name);
    Replay proof = {0};
    bool is_done = map && replay_load(&proof, path, error);
    if (is_done) {
        CameraPath camera_path = {.name = name, .map = map};
        for (int frame = 0; frame < FRAMES; frame++) {
            Pose pose = {0};
            replay_pose_at(&proof, frame, &pose);
            camera_path.corners[frame] = point_at(fixed_floor(pose.feet.x) - VIEW_WIDTH / 2,
                                                  fixed_floor(pose.feet.y) - VIEW_HEIGHT / 2);
        }
        is_done = compare(report, display, &camera_path, error);
    }
    replay_free(&proof);
    map_destroy(map);
    return is_done;
}

bool bench_baking(BenchReport *report, const Paths *paths, Display *display, Error *error)
{
    static const char *const levels[] = {"01-castaway", "05-night-watch", "09-pea-soup"};
    bool is_done = path_over_course(report, paths, display, error);
    for (int i = 0; is_done && i < COUNT_OF(levels); i++) {
        is_done = path_over_level(report, paths, display, levels[i], error);
    }
    return is_done;
}

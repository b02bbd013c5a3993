// Baked tiles against one copy for each tile, over the same pan along a course.
#include <string.h>

#include "squall/view/draw.h"
#include "squall/view/scenery.h"
#include "venue.h"

enum {
    FRAMES = 120,
    PAN = 8,             // px a frame
    COMPARED_EVERY = 10, // frames
};

static const Color sky = {90, 160, 220, 255};

// With no scenery, this is the cost that any frame has.
static void draw_view(Display *display, Scenery *scenery, const Level *level, int frame)
{
    Canvas *canvas = display_begin(display);
    draw_clear(canvas, sky);
    if (scenery) {
        int top = fixed_floor(level->grid.height) - VIEW_HEIGHT;
        Lens lens = {point_at(frame * PAN, top), 1};
        scenery_draw(scenery, canvas, lens, SCENERY_BEHIND, 0);
        scenery_draw(scenery, canvas, lens, SCENERY_IN_FRONT, 0);
    }
}

static double time_frame(Display *display, Scenery *scenery, const Level *level)
{
    Nanoseconds best = 0;
    for (int round = 0; round < BENCH_ROUNDS; round++) {
        Nanoseconds began = bench_clock();
        for (int frame = 0; frame < FRAMES; frame++) {
            draw_view(display, scenery, level, frame);
            display_present(display);
        }
        best = bench_least(best, began);
    }
    return bench_milliseconds(best) / FRAMES;
}

static bool count_differences(Display *display, Scenery *scenery, const Level *level, int *count,
                              Error *error)
{
    bool is_captured = true;
    for (int frame = 0; is_captured && frame < FRAMES; frame += COMPARED_EVERY) {
        Image pictures[2] = {{0}};
        for (int way = 0; is_captured && way < 2; way++) {
            scenery_set_tile_by_tile(scenery, way == 1);
            draw_view(display, scenery, level, frame);
            is_captured = display_capture(display, &pictures[way], error);
            display_present(display);
        }
        for (int i = 0; is_captured && i < pictures[0].width * pictures[0].height; i++) {
            *count += memcmp(&pictures[0].pixels[i], &pictures[1].pixels[i], sizeof(Color)) != 0;
        }
        image_free(&pictures[0]);
        image_free(&pictures[1]);
    }
    return is_captured;
}

bool bench_baking(BenchReport *report, const Paths *paths, Display *display, Error *error)
{
    Venue venue;
    if (!venue_open(&venue, course_create(THEME_COVE, 200, 60), paths, error)) {
        venue_close(&venue);
        return false;
    }
    const char *renderer = display_uses_gpu(display) ? "OpenGL" : "software";
    Scenery *scenery = scenery_create(venue.map, NULL);
    double blank = time_frame(display, NULL, venue.level);
    double baked = time_frame(display, scenery, venue.level) - blank;
    scenery_set_tile_by_tile(scenery, true);
    double tiled = time_frame(display, scenery, venue.level) - blank;

    int differences = 0;
    bool is_done = count_differences(display, scenery, venue.level, &differences, error);
    if (is_done) {
        bench_report(report, baked * 1000, "us", "baked tiles, %s", renderer);
        bench_report(report, tiled / baked, "x", "one copy a tile against that, %s", renderer);
        bench_report(report, differences, "pixels", "difference between them, %s", renderer);
    }
    scenery_destroy(scenery);
    venue_close(&venue);
    return is_done;
}

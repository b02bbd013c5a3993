// What is drawn is what detects: cones, rings, rain and the fog of war, checked on pixels.
#include <math.h>

#include "squall/platform/display.h"
#include "squall/sim/sight.h"
#include "squall/view/rainfall.h"
#include "squall/view/senses.h"
#include "support/studio.h"

static const Color black = {0, 0, 0, 255};
static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

// Positions are in half pixels.
static bool watches(const Scene *scene, Cone cone, int x, int y)
{
    Vec point = {x * FIXED_ONE / 2, y * FIXED_ONE / 2};
    return cone_contains(cone, point) && sight_is_clear(scene, cone.eye, point, NOBODY);
}

// Whether the middle of a pixel, or a point within a pixel of that, is as `watched` says.
static bool agrees(const Scene *scene, Cone cone, int x, int y, bool watched)
{
    bool found = watches(scene, cone, 2 * x + 1, 2 * y + 1) == watched;
    for (int i = 0; i < 5 * 5 && !found; i++) {
        found = watches(scene, cone, 2 * x - 1 + i % 5, 2 * y - 1 + i / 5) == watched;
    }
    return found;
}

TEST(a_cone_covers_the_pixels_that_its_watcher_sees)
{
    Studio *studio = studio_open("map\n"
                                 "........................................\n"
                                 "........................................\n"
                                 "........................................\n"
                                 "........................................\n"
                                 "..........##.............===............\n"
                                 "...........................#............\n"
                                 "........................................\n"
                                 "@...../#\\....b....l..r.........//##.....\n"
                                 "########################..##############\n"
                                 "########################..##############\n"
                                 "end\n"
                                 "key l guard patrol=0 sight=224\n"
                                 "key r guard patrol=0 sight=200 facing=right\n"
                                 "key b barrel\n");
    studio_run(studio, 0, 2);
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    draw_clear(studio->canvas, black);
    senses_draw_light(&drawing);

    Cone cones[2];
    for (int i = 0; i < 2; i++) {
        assert_true(sight_cone(&scene, studio->level->by_kind[KIND_GUARD].items[i], &cones[i]));
    }
    int between = fixed_floor(cones[0].eye.x + cones[1].eye.x) / 2;
    int lit_count = 0;
    for (int y = 0; y < 10 * CELL_PIXELS; y++) {
        for (int x = 1; x < VIEW_WIDTH - 1; x++) {
            Cone cone = cones[(x < between) != (cones[0].facing < 0)];
            bool lit = !pixels_equal(pixel_at(&studio->image, x, y), black);
            if (!agrees(&scene, cone, x, y, lit)) {
                fail_msg("pixel %d,%d is %s", x, y, lit ? "lit but unseen" : "seen but dark");
            }
            lit_count += lit;
        }
    }
    assert_true(lit_count > 10000);
    studio_close(studio);
}

TEST(a_guard_in_a_fight_shows_all_that_he_tracks_and_all_that_his_blow_covers)
{
    Studio *studio = studio_open("rules 2\nmap\n"
                                 "....................\n"
                                 "....................\n"
                                 "....................\n"
                                 "....................\n"
                                 "....................\n"
                                 "...........##.......\n"
                                 "....................\n"
                                 "........@.g.........\n"
                                 "####################\n"
                                 "end\nkey g guard patrol=0\n");
    int guard = studio->level->by_kind[KIND_GUARD].items[0];
    ActorReport report = {0};
    for (int tick = 0; report.threat.w == 0; tick++) {
        assert_true(tick < 5 * TICKS_PER_SECOND);
        studio_run(studio, 0, 1);
        report = actor_describe(studio->world, studio->level, guard);
    }
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    draw_clear(studio->canvas, black);
    senses_draw_light(&drawing);

    int hidden = 0;
    for (int degrees = -75; degrees < 0; degrees += 5) {
        for (int reach = 10; reach < 110; reach += 8) {
            Vec point = vec_add(report.eye, vec_from_angle(degrees, PIXELS(reach)));
            bool is_near = PIXELS(reach) < report.tracking;
            bool is_seen = is_near && sight_is_clear(&scene, report.eye, point, NOBODY);
            Rect around = {fixed_floor(point.x) - 1, fixed_floor(point.y) - 1, 3, 3};
            int dark = count_color(&studio->image, around, black);
            if (is_seen ? dark == 9 : dark == 0 && !box_contains(report.threat, point)) {
                fail_msg("%d px away at %d degrees is drawn wrongly", reach, degrees);
            }
            hidden += is_near && !is_seen;
        }
    }
    assert_true(hidden > 10);

    Quad threat = lens_box(drawing.lens, report.threat);
    Rect covered = {(int)lroundf(threat.x), (int)lroundf(threat.y), (int)threat.w, (int)threat.h};
    assert_true(pixels_equal(pixel_at(&studio->image, covered.x, covered.y), COLOR_FLAME));
    assert_true(
        pixels_equal(pixel_at(&studio->image, covered.x + covered.w - 1, covered.y + covered.h - 1),
                     COLOR_FLAME));
    studio_close(studio);
}

TEST(a_ring_is_drawn_at_the_radius_that_is_heard)
{
    Studio *studio = studio_open("theme cave\n"
                                 "dressing 0\n"
                                 "map\n"
                                 "........................................\n"
                                 "g...................@...................\n"
                                 "########################################\n"
                                 "end\n"
                                 "key g guard patrol=0\n");
    studio_run(studio, BUTTON_FIRE, 1);
    studio_run(studio, 0, 20);
    const Noise *ring = &studio->world->noises[0];
    assert_true(ring->alarms && ring->radius > PIXELS(64));
    Image with = studio_snapshot(studio);
    Noise heard = *ring;
    studio->world->noise_count = 0;
    studio_draw(studio);

    Point centre = lens_vec(level_view_lens(studio->view), heard.origin);
    float farthest = 0;
    for (int y = 0; y < VIEW_HEIGHT; y++) {
        for (int x = 0; x < VIEW_WIDTH; x++) {
            if (!pixels_equal(pixel_at(&with, x, y), pixel_at(&studio->image, x, y))) {
                farthest =
                    fmaxf(farthest, hypotf((float)x + 0.5F - centre.x, (float)y + 0.5F - centre.y));
            }
        }
    }
    assert_true(fabsf(farthest - pixels_from_fixed(heard.radius)) <= 1);
    image_free(&with);
    studio_close(studio);
}

TEST(the_storm_blows_over_once_the_cistern_has_burst)
{
    Studio *studio = studio_open("theme fort\nmap\n"
                                 "............\n"
                                 "............\n"
                                 "@....W.....c\n"
                                 "############\n"
                                 "end\nkey W cistern\nkey c cannon period=100\n");
    studio_run(studio, 0, 200);
    assert_true(level_view_is_stormy(studio->view, studio->world));
    studio_run(studio, 0, 60);
    assert_false(level_view_is_stormy(studio->view, studio->world));
    studio_close(studio);
}

TEST(rain_stops_at_a_roof)
{
    Studio *studio = studio_open("theme fort\n"
                                 "map\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "..............********========\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "@.............................\n"
                                 "##############################\n"
                                 "end\n"
                                 "actor rain 2,1 26x2 rate=200\n");
    const Rect open = {32, 84, 160, 40};
    const Rect sheltered = {232, 84, 220, 40};
    const Rect buried = {0, 130, 480, 14};
    Rainfall *rainfall = rainfall_create();
    rainfall_set_storm(rainfall, true, true);
    draw_clear(studio->canvas, black);
    for (int tick = 0; tick < 90; tick++) {
        studio_run(studio, 0, 1);
        Scene scene;
        Drawing drawing = studio_drawing(studio, &scene);
        rainfall_tick(rainfall, &scene, lens_visible(drawing.lens, whole_view));
        rainfall_draw(rainfall, &drawing);
    }
    assert_true(count_color(&studio->image, open, black) < open.w * open.h / 2);
    assert_int_equal(count_color(&studio->image, sheltered, black), sheltered.w * sheltered.h);
    assert_int_equal(count_color(&studio->image, buried, black), buried.w * buried.h);
    rainfall_destroy(rainfall);
    studio_close(studio);
}

// The hero can drop from the upper gallery to the lower, but never reach or see the guard's cell.
#define GALLERIES                                \
    "theme cave\n"                               \
    "dressing 0\n"                               \
    "map\n"                                      \
    "########################################\n" \
    "#..............#########################\n" \
    "#..............#########################\n" \
    "#...@..........#########################\n" \
    "############...#########################\n" \
    "############...#########################\n" \
    "############...#########################\n" \
    "############...############...........##\n" \
    "############...############...........##\n" \
    "############...############.....g.....##\n" \
    "############...#########################\n" \
    "#..............#########################\n" \
    "#..............#########################\n" \
    "########################################\n" \
    "end\n"                                      \
    "key g guard patrol=0\n"

// `area` is in level pixels.
static Rect on_canvas(const Studio *studio, Rect area)
{
    Point corner = lens_point(level_view_lens(studio->view), point_at(area.x, area.y));
    return (Rect){(int)corner.x, (int)corner.y, area.w, area.h};
}

typedef enum {
    LIT,
    DIM,
    DARK,
} Light;

static Light light_in(Studio *foggy, Studio *clear, Rect area)
{
    studio_draw(foggy);
    studio_draw(clear);
    area = on_canvas(foggy, area);
    if (count_differences(&foggy->image, &clear->image, area) == 0) {
        return LIT;
    }
    return count_color(&foggy->image, area, COLOR_INK) == area.w * area.h ? DARK : DIM;
}

TEST(nothing_that_is_left_out_under_fog_or_rock_shows)
{
    Studio *studio = studio_open("fog true\n" GALLERIES);
    draw_clear(studio->canvas, (Color){255, 0, 255, 255});
    Image first = studio_snapshot(studio);
    draw_clear(studio->canvas, (Color){0, 255, 0, 255});
    studio_draw(studio);
    assert_int_equal(count_differences(&first, &studio->image, canvas_bounds(studio->canvas)), 0);
    image_free(&first);
    studio_close(studio);
}

TEST(fog_leaves_places_lit_remembered_or_unknown)
{
    const Rect upper = {24, 24, 16, 32};
    const Rect lower = {40, 180, 16, 20};
    const Rect cell = {436, 116, 24, 24};
    Studio *foggy = studio_open("fog true\n" GALLERIES);
    Studio *clear = studio_open(GALLERIES);
    assert_int_equal(light_in(foggy, clear, upper), LIT);
    assert_int_equal(light_in(foggy, clear, lower), DARK);

    for (int i = 0; i < 2; i++) {
        studio_run(i == 0 ? foggy : clear, BUTTON_RIGHT, 100);
        studio_run(i == 0 ? foggy : clear, BUTTON_LEFT, 30);
        studio_run(i == 0 ? foggy : clear, 0, 60);
    }
    assert_int_equal(light_in(foggy, clear, upper), DIM);
    assert_int_equal(light_in(foggy, clear, lower), LIT);
    assert_int_equal(light_in(foggy, clear, cell), DARK);
    studio_close(foggy);
    studio_close(clear);
}

TEST(an_unseen_guard_shows_only_by_his_rings)
{
    const Rect guard = {514, 140, 12, 16};
    Studio *studio = studio_open("fog true\n" GALLERIES);
    int shown = 0;
    int hidden = 0;
    for (int step = 0; step < 24; step++) {
        studio_run(studio, 0, 8);
        studio_draw(studio);
        bool is_dark =
            count_color(&studio->image, on_canvas(studio, guard), COLOR_INK) == guard.w * guard.h;
        assert_false(is_dark && studio->world->noise_count > 0);
        shown += !is_dark;
        hidden += is_dark;
    }
    assert_true(shown > 0 && hidden > 0);
    studio_close(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cone_covers_the_pixels_that_its_watcher_sees),
        cmocka_unit_test(a_guard_in_a_fight_shows_all_that_he_tracks_and_all_that_his_blow_covers),
        cmocka_unit_test(a_ring_is_drawn_at_the_radius_that_is_heard),
        cmocka_unit_test(the_storm_blows_over_once_the_cistern_has_burst),
        cmocka_unit_test(rain_stops_at_a_roof),
        cmocka_unit_test(nothing_that_is_left_out_under_fog_or_rock_shows),
        cmocka_unit_test(fog_leaves_places_lit_remembered_or_unknown),
        cmocka_unit_test(an_unseen_guard_shows_only_by_his_rings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

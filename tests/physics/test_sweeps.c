// Times of impact, against a reference that takes small steps in floating point.
#include <math.h>

#include "squall/base/rng.h"
#include "squall/physics/ray.h"
#include "support/check.h"
#include "support/terrain.h"
#include "support/walker.h"

enum {
    STEPS = 512,
    STEP_TIME = TIME_ONE / STEPS,
};

typedef enum {
    CIRCLE_CIRCLE,
    CIRCLE_SEGMENT,
    CIRCLE_BOX,
    BOX_BOX,
    PAIRING_COUNT,
} Pairing;

// Each pairing uses one moving shape and one still one.
typedef struct {
    Pairing pairing;
    Circle circle;
    Box box;
    Vec move;
    Circle still_circle;
    Segment still_segment;
    Box still_box;
} Case;

static bool sweep(const Case *c, Impact *impact)
{
    switch (c->pairing) {
    case CIRCLE_CIRCLE:
        return sweep_circle_circle(c->circle, c->move, c->still_circle, impact);
    case CIRCLE_SEGMENT:
        return sweep_circle_segment(c->circle, c->move, c->still_segment, impact);
    case CIRCLE_BOX:
        return sweep_circle_box(c->circle, c->move, c->still_box, impact);
    default:
        return sweep_box_box(c->box, c->move, c->still_box, impact);
    }
}

static double distance_to_segment(double x, double y, Segment segment)
{
    Vec along = vec_subtract(segment.to, segment.from);
    x -= segment.from.x;
    y -= segment.from.y;
    double share = (x * along.x + y * along.y) / fmax((double)vec_dot(along, along), 1);
    share = fmin(fmax(share, 0), 1);
    return hypot(x - share * along.x, y - share * along.y);
}

// How far apart the shapes are at a time; below zero if they overlap.
static double gap_at(const Case *c, int32_t time)
{
    double shift_x = (double)c->move.x * time / TIME_ONE;
    double shift_y = (double)c->move.y * time / TIME_ONE;
    double x = c->circle.centre.x + shift_x;
    double y = c->circle.centre.y + shift_y;
    Box box = c->still_box;
    switch (c->pairing) {
    case CIRCLE_CIRCLE:
        return hypot(x - c->still_circle.centre.x, y - c->still_circle.centre.y) -
               c->circle.radius - c->still_circle.radius;
    case CIRCLE_SEGMENT:
        return distance_to_segment(x, y, c->still_segment) - c->circle.radius;
    case CIRCLE_BOX:
        return hypot(x - fmin(fmax(x, box.x), box_right(box)),
                     y - fmin(fmax(y, box.y), box_bottom(box))) -
               c->circle.radius;
    default:
        x = c->box.x + shift_x;
        y = c->box.y + shift_y;
        return fmax(fmax(box.x - x - c->box.w, x - box_right(box)),
                    fmax(box.y - y - c->box.h, y - box_bottom(box)));
    }
}

static void check_against_steps(const Case *c, bool found, Impact impact)
{
    const double noise = 1e-6;
    for (int32_t time = 0; time <= TIME_ONE; time += STEP_TIME) {
        double gap = gap_at(c, time);
        if (gap < -noise) {
            assert_true(found);
            assert_between(time, impact.entry, impact.exit);
        } else if (found && gap > noise) {
            assert_true(time <= impact.entry + 1 || time >= impact.exit - 1);
        }
    }
    if (found) {
        double one_step = (double)vec_length(c->move) / TIME_ONE + noise;
        assert_true(gap_at(c, impact.entry) < 2 * one_step);
        assert_between(vec_length(impact.normal), FIXED_ONE - 2, FIXED_ONE + 1);
        assert_true(impact.entry == 0 || vec_dot(impact.normal, c->move) < vec_length(c->move) * 4);
    }
}

static Vec random_vec(Rng *rng, Fixed low, Fixed high, Fixed unit)
{
    Fixed x = rng_range(rng, low / unit, high / unit) * unit;
    Fixed y = rng_range(rng, low / unit, high / unit) * unit;
    return (Vec){x, y};
}

TEST(sweeps_agree_with_small_steps)
{
    Rng rng = {6};
    int hits = 0;
    for (int i = 0; i < 4000; i++) {
        Fixed unit = rng_chance(&rng, 50) ? PIXELS(4) : 1;
        Vec start = random_vec(&rng, -PIXELS(32), PIXELS(32), unit);
        Vec size = random_vec(&rng, PIXELS(4), PIXELS(12), unit);
        Vec still = random_vec(&rng, -PIXELS(12), PIXELS(12), unit);
        Vec extent = random_vec(&rng, PIXELS(4), PIXELS(24), unit);
        Vec move = random_vec(&rng, -PIXELS(64), PIXELS(64), unit);
        Case c = {(Pairing)(i % PAIRING_COUNT),
                  {start, size.x},
                  {start.x, start.y, size.x, size.y},
                  move,
                  {still, extent.x},
                  {still, extent},
                  {still.x, still.y, extent.x, extent.y}};
        Impact impact = {0};
        bool found = sweep(&c, &impact);
        check_against_steps(&c, found, impact);
        hits += found;
    }
    assert_between(hits, 800, 3200);
}

// Fault 7: no motion on an axis, motion along an edge, and equal velocities.
TEST(degenerate_sweeps_give_no_false_hits)
{
    const Fixed size = PIXELS(4);
    for (Pairing pairing = 0; pairing < PAIRING_COUNT; pairing++) {
        Case c = {pairing,           {{0, -size}, size},      {-size, -size, size, size}, {0, 0},
                  {{0, size}, size}, {{-size, 0}, {size, 0}}, {-size, 0, 2 * size, size}};
        static const Vec harmless[] = {{0, 0}, {PIXELS(50), 0}, {-PIXELS(50), 0}, {0, -1}};
        Impact impact;
        for (int i = 0; i < COUNT_OF(harmless); i++) {
            c.move = harmless[i];
            assert_false(sweep(&c, &impact));
        }

        c.move = (Vec){0, 1};
        assert_true(sweep(&c, &impact));
        assert_int_equal(impact.entry, 0);
        assert_true(vec_equal(impact.normal, (Vec){0, -FIXED_ONE}));

        c.move = (Vec){0, 0};
        c.circle.centre.y++;
        c.box.y++;
        assert_true(sweep(&c, &impact));
        assert_int_equal(impact.entry, 0);
        assert_int_equal(impact.exit, TIME_ONE);
    }
}

static void fire_fans(Variant variant)
{
    static const char *const rows[] = {"           ", "", "", "", "     |", "     |", "", "", NULL};
    const Segment wall = {{PIXELS(88), PIXELS(64)}, {PIXELS(88), PIXELS(96)}};
    const Fixed radius = PIXELS(2);
    const Vec starts[] = {
        {PIXELS(66) + variant.nudge, PIXELS(80)},
        {PIXELS(88) - variant.nudge, PIXELS(50)},
        {PIXELS(88) - radius, PIXELS(70) + variant.nudge}, // touching
    };
    Grid grid;
    terrain_build(&grid, rows, variant.mirrored);
    Space space = {&grid, NULL, 0};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        for (int degrees = 0; degrees < 360; degrees += 6) {
            Case c = {CIRCLE_SEGMENT, .circle = {starts[i], radius},
                      .move = vec_from_angle(degrees, PIXELS(60)), .still_segment = wall};
            Impact impact = {0};
            bool found = sweep(&c, &impact);
            check_against_steps(&c, found, impact);

            int side = variant.mirrored ? -1 : 1;
            Circle shot = {{wall.from.x + side * (starts[i].x - wall.from.x), starts[i].y}, radius};
            Hit hit;
            assert_int_equal(circle_cast(&space, shot, (Vec){side * c.move.x, c.move.y}, 0, &hit),
                             found);
            if (found) {
                assert_int_equal(hit.time, impact.entry);
                assert_int_equal(side * hit.normal.x, impact.normal.x);
                assert_int_equal(hit.normal.y, impact.normal.y);
            }
        }
    }
    grid_free(&grid);
}

// Fault 6: fans of shots at a thin wall, at its ends, and from a touching start.
TEST(shots_at_a_thin_wall_mirror)
{
    for_each_variant(fire_fans);
}

TEST(casts_meet_oneways_from_above_and_water_on_request)
{
    static const char *const rows[] = {"", "-H", "", "~~", "~~", "", "##", NULL};
    Grid grid;
    terrain_build(&grid, rows, false);
    Space space = {&grid, NULL, 0};
    const Vec down = {0, PIXELS(128)};
    for (Fixed radius = 0; radius <= PIXELS(2); radius += PIXELS(2)) {
        Circle circle = {{PIXELS(8), 0}, radius};
        Hit hit;
        assert_true(circle_cast(&space, circle, down, CAST_ONEWAYS, &hit));
        assert_int_equal(hit.mark, MARK_ONEWAY);
        assert_int_equal(hit.point.y, PIXELS(16) - radius);
        assert_true(circle_cast(&space, circle, down, CAST_WATER, &hit));
        assert_int_equal(hit.point.y, PIXELS(48) - radius);

        circle.centre.x = PIXELS(24);
        assert_true(circle_cast(&space, circle, down, CAST_ONEWAYS, &hit));
        assert_int_equal(hit.point.y, PIXELS(96) - radius);
        circle.centre = (Vec){PIXELS(8), PIXELS(40)};
        assert_false(circle_cast(&space, circle, (Vec){0, -PIXELS(40)}, CAST_ONEWAYS, &hit));
    }

    Impact wet;
    assert_true(circle_cast_water(&grid, (Circle){{PIXELS(8), 0}, PIXELS(2)}, down, &wet));
    assert_int_equal(wet.entry, TIME_ONE * 46 / 128);
    assert_int_equal(wet.exit, TIME_ONE * 82 / 128);
    grid_free(&grid);
}

// Fault 26: a sight line exactly between two diagonal tiles.
TEST(sight_is_stopped_by_seams_but_not_by_grazes)
{
    static const char *const rows[] = {"      ", "  #   ", " #    ", "      ", "######", NULL};
    Grid grid;
    terrain_build(&grid, rows, false);
    Obstacle gate = {{PIXELS(80), 0, PIXELS(4), PIXELS(32)}, 7, false};
    Space space = {&grid, &gate, 1};
    static const struct {
        Vec from, to; // px
        bool clear;
    } lines[] = {
        {{20, 20}, {44, 44}, false}, {{0, 32}, {64, 32}, false}, {{32, 0}, {32, 60}, false},
        {{0, 64}, {96, 64}, true},   {{40, 8}, {56, 24}, true},  {{70, 10}, {60, 64}, true},
        {{16, 70}, {16, 78}, false}, {{70, 8}, {90, 8}, false},  {{70, 32}, {90, 32}, true},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Vec from = vec_scale(lines[i].from, FIXED_ONE, 1);
        Vec to = vec_scale(lines[i].to, FIXED_ONE, 1);
        assert_int_equal(ray_is_clear(&space, from, to), lines[i].clear);
        assert_int_equal(ray_is_clear(&space, to, from), lines[i].clear);
    }

    Hit hit;
    assert_true(ray_cast(&space, (Vec){PIXELS(70), 1}, (Vec){PIXELS(90), 1}, 0, &hit));
    assert_int_equal(hit.obstacle, gate.id);
    assert_int_equal(hit.time, TIME_ONE / 2);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweeps_agree_with_small_steps),
        cmocka_unit_test(degenerate_sweeps_give_no_false_hits),
        cmocka_unit_test(shots_at_a_thin_wall_mirror),
        cmocka_unit_test(casts_meet_oneways_from_above_and_water_on_request),
        cmocka_unit_test(sight_is_stopped_by_seams_but_not_by_grazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Rain, and what catches or stops it, through the real simulation.
#include "support/watch.h"

#include <stdlib.h>

#include "squall/base/rng.h"
#include "squall/sim/rain.h"

static const char *const *const YARD = ROWS("                    ", //
                                            "                    ", //
                                            "                    ", //
                                            "                    ", //
                                            "                    ", //
                                            "                    ", //
                                            "                    ", //
                                            "@                   ", //
                                            "####################");

static const char *const *const ROOFS = ROWS("####                ", //
                                             "                    ", //
                                             "      ##  --  HH    ", //
                                             "                    ", //
                                             "                    ", //
                                             "                    ", //
                                             "                    ", //
                                             "@                   ", //
                                             "####################");

enum {
    FLOOR = 128
};

static int add_barrel(Stage *stage, int x, int height)
{
    return stage_add_box(stage, "barrel", x, FLOOR - height, 16, height, "capacity=9999");
}

static int drops_born(const Stage *stage)
{
    return stage->world->drop_count + stage->counts[EVENT_DRIP] + stage->counts[EVENT_CATCH];
}

static bool is_under_rain(const Stage *stage, int x, int y)
{
    Scene scene;
    scene_init(&scene, stage->world, stage->level);
    return rain_is_over(&scene, (Vec){PIXELS(x), PIXELS(y)});
}

TEST(drops_are_born_at_exactly_the_rate)
{
    const char *rains[] = {"rate=0", "rate=0.5", "rate=7", "", "rate=333 wind=-900 fall=3840"};
    const int expected[] = {0, 3, 42, 120, 1998};

    for (int i = 0; i < COUNT_OF(rains); i++) {
        Stage *stage = stage_create(YARD, false);
        stage_add_box(stage, "rain", 40, 0, 200, 16, rains[i]);
        stage_run(stage, "360");
        assert_int_equal(drops_born(stage), expected[i]);
        stage_destroy(stage);
    }
}

TEST(barrels_of_mixed_heights_each_catch_their_even_share)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 48, 0, 160, 16, "rate=200 fall=3840");
    int barrels[] = {add_barrel(stage, 48, 16), add_barrel(stage, 64, 96),
                     add_barrel(stage, 120, 24), add_barrel(stage, 192, 48)};
    int outside = add_barrel(stage, 208, 16);

    stage_run(stage, "300");
    for (int i = 0; i < COUNT_OF(barrels); i++) {
        assert_between(stage_report(stage, barrels[i]).fill, 98, 102);
    }
    assert_int_equal(stage_report(stage, outside).fill, 0);
    stage_destroy(stage);
}

TEST(rain_against_the_side_of_a_tall_barrel_splashes_off)
{
    const char *rains[] = {"wind=240", "wind=3840 fall=3840"};
    for (int i = 0; i < 4; i++) {
        Stage *stage = stage_create(YARD, i % 2);
        stage_add_box(stage, "rain", 60, 0, 24, 16, rains[i / 2]);
        int tall = add_barrel(stage, 150, 96);
        int in_its_lee = add_barrel(stage, 176, 16);

        stage_run(stage, "200");
        assert_int_equal(stage_report(stage, tall).fill, 0);
        assert_int_equal(stage_report(stage, in_its_lee).fill, 0);
        assert_true(stage->counts[EVENT_DRIP] > 50);
        stage_destroy(stage);
    }
}

MIRRORED_TEST(wind_carries_drops_to_a_barrel_that_is_not_below_them)
{
    Stage *stage = stage_create(YARD, mirrored);
    stage_add_box(stage, "rain", 60, 0, 8, 16, "wind=120");
    int below = add_barrel(stage, 56, 16);
    int downwind = add_barrel(stage, 112, 16);

    stage_run(stage, "200");
    assert_int_equal(stage_report(stage, below).fill, 0);
    assert_int_equal(stage_report(stage, downwind).fill,
                     drops_born(stage) - stage->world->drop_count);
    assert_true(stage_report(stage, downwind).fill > 50);
    stage_destroy(stage);
}

TEST(roofs_one_ways_and_platforms_stop_rain_but_ladders_do_not)
{
    Stage *stage = stage_create(ROOFS, false);
    stage_add_box(stage, "rain", 0, 16, 320, 16, "rate=100");
    stage_add_box(stage, "platform", 270, 60, 32, 2, "oneway=true");
    const int places[] = {32, 104, 168, 232, 278};
    const bool wet[] = {true, false, false, true, false};
    int barrels[COUNT_OF(places)];
    for (int i = 0; i < COUNT_OF(places); i++) {
        barrels[i] = add_barrel(stage, places[i], 24);
    }

    stage_run(stage, "120");
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_int_equal(stage_report(stage, barrels[i]).fill > 0, wet[i]);
        assert_int_equal(is_under_rain(stage, places[i] + 8, FLOOR - 24), wet[i]);
        assert_false(is_under_rain(stage, places[i] + 8, FLOOR));
    }
    stage_destroy(stage);
}

TEST(a_barrel_going_up_and_down_faster_than_the_rain_misses_no_drop)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 102, 0, 12, 16, "rate=60 fall=120");
    int barrel = stage_add_box(stage, "barrel", 100, 96, 16, 16, "capacity=9999");
    stage_add_box(stage, "platform", 90, 112, 40, 8, "dy=-70 speed=900");

    stage_run(stage, "300");
    assert_int_equal(stage->counts[EVENT_DRIP], 0);
    assert_int_equal(stage_report(stage, barrel).fill, 300 - stage->world->drop_count);
    stage_destroy(stage);
}

TEST(a_barrel_carried_sideways_into_drops_catches_none_of_them)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 150, 70, 40, 16, "rate=200");
    int barrel = stage_add_box(stage, "barrel", 60, 64, 16, 48, "");
    stage_add_box(stage, "platform", 50, 112, 40, 8, "dx=200 speed=300");

    stage_run(stage, "200");
    assert_int_equal(stage_report(stage, barrel).fill, 0);
    stage_destroy(stage);
}

TEST(smashing_the_upper_barrel_lets_the_rain_reach_the_lower)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 102, 0, 12, 16, "");
    int upper = stage_add_box(stage, "barrel", 100, 32, 16, 24, "fixed=true returns=0");
    int lower = add_barrel(stage, 100, 16);
    stage_add(stage, "cannon", 200, 52, "offset=60 period=9999");

    assert_true(stage_until(stage, 0, EVENT_SMASH, 200) > 0);
    assert_true(stage->latest[EVENT_SMASH].value > 20);
    assert_int_equal(stage_report(stage, lower).fill, 0);

    stage_run(stage, "200");
    assert_int_equal(stage_report(stage, upper).fill, 0);
    assert_true(stage_report(stage, lower).fill > 50);
    stage_destroy(stage);
}

TEST(a_barrel_drums_until_it_is_full_and_is_then_quiet_and_heavy)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 102, 0, 12, 16, "");
    int barrel = stage_add(stage, "barrel", 108, FLOOR, "");

    assert_true(stage_until(stage, 0, EVENT_FULL, 200) > 0);
    assert_int_equal(stage->counts[EVENT_NOISE], 3);
    assert_int_equal(stage->latest[EVENT_NOISE].value, PIXELS(112));

    stage_run(stage, "200");
    assert_int_equal(stage->counts[EVENT_NOISE], 3);
    assert_int_equal(stage_report(stage, barrel).fill, 40);
    assert_int_equal(stage_actor(stage, barrel)->weight, 50);
    stage_destroy(stage);
}

static Fixed footstep_radius(const char *rain, const char *cover)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 0, 0, 200, 16, rain);
    if (cover) {
        stage_add_box(stage, "barrel", 16, 32, 64, 24, cover);
    }

    assert_true(stage_until(stage, BUTTON_RIGHT, EVENT_NOISE, 60) > 0);
    Fixed radius = stage->latest[EVENT_NOISE].value;
    stage_destroy(stage);
    return radius;
}

TEST(rain_halves_rings_unless_a_barrel_or_the_wind_takes_it_away)
{
    Fixed dry = footstep_radius("rate=0", NULL);
    assert_int_equal(footstep_radius("", NULL), dry / 2);
    assert_int_equal(footstep_radius("", "fixed=true drum=0"), dry);
    assert_int_equal(footstep_radius("wind=240", NULL), dry);
    assert_int_equal(footstep_radius("invert=true", NULL), dry);
}

TEST(a_moving_shower_takes_its_cover_along_and_rests_at_each_end)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 40, 0, 40, 16, "dx=120 speed=120 pause=30");

    const int centres[] = {120, 180, 180, 120, 60, 60, 120};
    for (int i = 0; i < COUNT_OF(centres); i++) {
        stage_run(stage, "30");
        assert_true(is_under_rain(stage, centres[i] + 19, FLOOR));
        assert_false(is_under_rain(stage, centres[i] + 21, FLOOR));
        assert_false(is_under_rain(stage, centres[i] - 21, FLOOR));
    }
    stage_destroy(stage);
}

TEST(a_seeded_shower_wanders_within_its_way_and_its_speed)
{
    Stage *stage = stage_create(YARD, false);
    int first = stage_add_box(stage, "rain", 40, 0, 40, 16, "dx=120 speed=120 seed=1");
    int twin = stage_add_box(stage, "rain", 40, 0, 40, 16, "dx=120 speed=120 seed=1");
    int other = stage_add_box(stage, "rain", 40, 0, 40, 16, "dx=120 speed=120 seed=2");

    Fixed last = PIXELS(40);
    int ticks_apart = 0;
    int ticks_resting = 0;
    for (int i = 0; i < 600; i++) {
        stage_run(stage, "1");
        const Actor *actors = stage->world->actors;
        Fixed x = actors[first].body.box.x;
        assert_between(x, PIXELS(40), PIXELS(160));
        assert_between(x - last, -PIXELS(2), PIXELS(2));
        assert_int_equal(x, actors[twin].body.box.x);
        ticks_apart += x != actors[other].body.box.x;
        ticks_resting += x == last;
        last = x;
    }
    assert_between(ticks_apart, 400, 600);
    assert_between(ticks_resting, 100, 550);
    stage_destroy(stage);
}

TEST(a_lever_stops_the_rain)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 100, 0, 40, 16, "");
    stage_add(stage, "lever", 16, FLOOR, "target=1");

    stage_run(stage, "60\n1 use\n120");
    assert_int_equal(drops_born(stage), 20);
    assert_int_equal(stage->world->drop_count, 0);
    stage_destroy(stage);
}

TEST(the_heaviest_slowest_rain_stays_within_its_bound)
{
    Stage *stage = stage_create(YARD, false);
    stage_add_box(stage, "rain", 0, -60000, 320, 16, "rate=10000 fall=1");
    stage_add_box(stage, "rain", 0, -60000, 320, 16, "fall=1 wind=3840");
    stage_run(stage, "40");
    assert_between(stage->world->drop_count, MAX_DROPS - 4, MAX_DROPS);
    stage_destroy(stage);
}

static Stage *random_storm(Rng *rng)
{
    Stage *stage = stage_create(YARD, false);
    for (int i = 0; i < 4; i++) {
        add_barrel(stage, 40 + 70 * i + rng_range(rng, 0, 30), rng_range(rng, 8, 24));
        Phrase track = phrase_format("dx=%d dy=%d speed=%d oneway=%d", rng_range(rng, -30, 30),
                                     rng_range(rng, -20, 20), rng_range(rng, 0, 900), i % 2);
        stage_add_box(stage, "platform", 50 + 70 * i, rng_range(rng, 30, 60), 20, 8, track.text);
    }
    for (int i = 0; i < 2; i++) {
        Phrase rain = phrase_format("rate=400 fall=%d wind=%d", rng_range(rng, 60, 1500),
                                    rng_range(rng, -600, 600));
        stage_add_box(stage, "rain", 0, 0, 320, 16, rain.text);
    }
    stage_start(stage);
    return stage;
}

// Drops far from every solid are not tested. If one of them is thought fast enough, all are.
TEST(passing_over_distant_drops_changes_nothing)
{
    Rng rng = {1};
    World *thorough = world_create();
    for (int round = 0; round < 20; round++) {
        Stage *stage = random_storm(&rng);
        world_copy(thorough, stage->world);
        for (int tick = 0; tick < 100; tick++) {
            thorough->fastest_drop = (Vec){PIXELS(4096), PIXELS(4096)};
            world_step(thorough, stage->level, (Input){0}, NULL);
            world_step(stage->world, stage->level, (Input){0}, NULL);
            assert_int_equal(world_hash(thorough, stage->level),
                             world_hash(stage->world, stage->level));
        }
        stage_destroy(stage);
    }
    free(thorough);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drops_are_born_at_exactly_the_rate),
        cmocka_unit_test(barrels_of_mixed_heights_each_catch_their_even_share),
        cmocka_unit_test(rain_against_the_side_of_a_tall_barrel_splashes_off),
        cmocka_unit_test(wind_carries_drops_to_a_barrel_that_is_not_below_them),
        cmocka_unit_test(roofs_one_ways_and_platforms_stop_rain_but_ladders_do_not),
        cmocka_unit_test(a_barrel_going_up_and_down_faster_than_the_rain_misses_no_drop),
        cmocka_unit_test(a_barrel_carried_sideways_into_drops_catches_none_of_them),
        cmocka_unit_test(smashing_the_upper_barrel_lets_the_rain_reach_the_lower),
        cmocka_unit_test(a_barrel_drums_until_it_is_full_and_is_then_quiet_and_heavy),
        cmocka_unit_test(rain_halves_rings_unless_a_barrel_or_the_wind_takes_it_away),
        cmocka_unit_test(a_moving_shower_takes_its_cover_along_and_rests_at_each_end),
        cmocka_unit_test(a_seeded_shower_wanders_within_its_way_and_its_speed),
        cmocka_unit_test(a_lever_stops_the_rain),
        cmocka_unit_test(the_heaviest_slowest_rain_stays_within_its_bound),
        cmocka_unit_test(passing_over_distant_drops_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Bodies that a level places where they cannot be.
#include "support/stage.h"

static const char *const *const YARD = ROWS("                    ", //
                                            "                    ", //
                                            "                    ", //
                                            "                    ", //
                                            " @                  ", //
                                            "####################");

enum {
    FLOOR = 80
};

static void expect_one_warning(Stage *stage, const char *words)
{
    Warnings warnings = {0};
    Error error;
    assert_true(stage_try_start(stage, &warnings, &error));
    assert_int_equal(warnings.count, 1);
    assert_contains(warnings.items[0].text, words);
}

static void riders_sunk_in_a_platform_are_lifted_onto_it_and_ride(void **state)
{
    (void)state;
    const char *const kinds[] = {"barrel", "guard", "crab"};
    for (int variant = 0; variant < 2 * COUNT_OF(kinds); variant++) {
        Stage *stage = stage_create(YARD, variant % 2);
        int rider = stage_add(stage, kinds[variant / 2], 200, 43, "");
        int platform = stage_add_box(stage, "platform", 136, 40, 128, 8, "dy=-10 speed=10");
        expect_one_warning(stage, "starts inside a solid, and was moved");

        stage_run(stage, "30");
        assert_int_equal(stage_feet(stage, rider).y, stage_actor(stage, platform)->body.box.y);
        stage_destroy(stage);
    }
}

static void of_two_barrels_that_overlap_the_later_gives_way(void **state)
{
    (void)state;
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Stage *stage = stage_create(YARD, mirrored);
        int first = stage_add(stage, "barrel", 200, FLOOR, "");
        int second = stage_add(stage, "barrel", 210, FLOOR, "");
        expect_one_warning(stage, "object 2 (barrel)");
        assert_int_equal(stage_feet(stage, first).x, PIXELS(200));
        assert_int_equal(stage_feet(stage, second).x, PIXELS(216));
        stage_destroy(stage);
    }
}

static void a_start_in_a_barrel_moves_the_hero_and_says_so(void **state)
{
    (void)state;
    Stage *stage = stage_create(YARD, false);
    int barrel = stage_add(stage, "barrel", 20, FLOOR, "");
    expect_one_warning(stage, "the hero starts inside a solid");
    assert_int_equal(stage_feet(stage, barrel).x, PIXELS(20));
    assert_int_equal(stage_feet(stage, HERO).x, PIXELS(34));
    stage_destroy(stage);
}

static void a_platform_is_in_the_way_where_it_starts_and_not_where_it_is_drawn(void **state)
{
    (void)state;
    Stage *stage = stage_create(YARD, false);
    int clear = stage_add(stage, "barrel", 116, FLOOR, "");
    stage_add(stage, "barrel", 216, FLOOR, "");
    stage_add_box(stage, "platform", 100, 64, 32, 8, "dx=100 phase=50");
    expect_one_warning(stage, "object 2 (barrel)");
    assert_true(vec_equal(stage_feet(stage, clear), (Vec){PIXELS(116), PIXELS(FLOOR)}));
    stage_destroy(stage);
}

static void a_level_loads_though_its_actors_leave_no_room(void **state)
{
    (void)state;
    Stage *stage = stage_create(YARD, false);
    stage->level->start.y = 0;
    stage_add(stage, "barrel", 200, FLOOR, "");
    stage_add_box(stage, "platform", 0, 0, 320, FLOOR, "");
    expect_one_warning(stage, "object 1 (barrel) starts inside a solid, and other actors leave it");
    stage_destroy(stage);
}

static void a_start_below_the_map_is_not_an_endless_death(void **state)
{
    (void)state;
    Stage *stage = stage_create(YARD, false);
    stage->level->start.y = PIXELS(900);
    expect_one_warning(stage, "the hero starts below the map");
    stage_run(stage, "60");
    assert_int_equal(stage_feet(stage, HERO).y, PIXELS(FLOOR));
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    stage_destroy(stage);
}

static void a_guard_patrols_a_beat_as_long_as_the_map(void **state)
{
    (void)state;
    Stage *stage = stage_create(YARD, false);
    int guard = stage_add(stage, "guard", 200, FLOOR, "patrol=5000 facing=right sight=0");
    stage_run(stage, "220");
    assert_between(stage_feet(stage, guard).x, PIXELS(310), PIXELS(314));
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(riders_sunk_in_a_platform_are_lifted_onto_it_and_ride),
        cmocka_unit_test(of_two_barrels_that_overlap_the_later_gives_way),
        cmocka_unit_test(a_start_in_a_barrel_moves_the_hero_and_says_so),
        cmocka_unit_test(a_platform_is_in_the_way_where_it_starts_and_not_where_it_is_drawn),
        cmocka_unit_test(a_level_loads_though_its_actors_leave_no_room),
        cmocka_unit_test(a_start_below_the_map_is_not_an_endless_death),
        cmocka_unit_test(a_guard_patrols_a_beat_as_long_as_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

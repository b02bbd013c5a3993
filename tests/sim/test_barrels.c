// What the hero can do with a barrel, through the real simulation.
#include "support/watch.h"

static const char *const *const CELLAR = ROWS("            ", //
                                              "            ", //
                                              "            ", //
                                              "  @       # ", //
                                              "############");

enum {
    FLOOR = 64,
    WALL = 160,
};

MIRRORED_TEST(walking_into_a_barrel_pushes_it_steadily_up_to_a_wall)
{
    Stage *stage = stage_create(CELLAR, mirrored);
    int barrel = stage_add(stage, "barrel", 60, FLOOR, "");
    stage_run(stage, "12 right");

    Fixed last = stage_feet(stage, barrel).x;
    for (int tick = 0; tick < 40; tick++) {
        stage_tick(stage, BUTTON_RIGHT);
        Fixed x = stage_feet(stage, barrel).x;
        assert_int_equal(x - last, PIXELS_PER_SECOND(66));
        assert_int_equal(x - stage_feet(stage, HERO).x, PIXELS(14));
        assert_int_equal(stage->hero->animation, ANIMATION_PUSH);
        last = x;
    }

    stage_run(stage, "90 right");
    assert_int_equal(stage_feet(stage, barrel).x, PIXELS(WALL - 8));
    assert_int_equal(stage->hero->body.hit_x, stage->side);
    stage_destroy(stage);
}

static Fixed distance_pushed(const char *properties)
{
    Stage *stage = stage_create(CELLAR, false);
    int barrel = stage_add(stage, "barrel", 60, FLOOR, properties);
    stage_run(stage, "60 right");

    Fixed distance = stage_feet(stage, barrel).x - PIXELS(60);
    stage_destroy(stage);
    return distance;
}

TEST(a_full_barrel_is_slower_to_push_and_a_fixed_one_stays)
{
    assert_between(distance_pushed("fill=40"), PIXELS(30), distance_pushed("") * 2 / 3);
    assert_int_equal(distance_pushed("fixed=true"), 0);
}

TEST(a_barrel_is_pulled_out_of_a_corner_only_with_down_held)
{
    for (int variant = 0; variant < 4; variant++) {
        bool pulls = variant / 2;
        Stage *stage = stage_create(CELLAR, variant % 2);
        int barrel = stage_add(stage, "barrel", WALL - 8, FLOOR, "");

        stage_run(stage, "60 right");
        stage_run(stage, pulls ? "60 left down" : "60 left");
        assert_int_equal(stage_feet(stage, barrel).x,
                         PIXELS(WALL - 8) - pulls * 60 * PIXELS_PER_SECOND(66));
        stage_destroy(stage);
    }
}

MIRRORED_TEST(a_barrel_goes_over_a_hill_both_ways_with_another_on_top)
{
    Stage *stage = stage_create(ROWS("                ", //
                                     "                ", //
                                     "                ", //
                                     "@   /##34       ", //
                                     "################"),
                                mirrored);
    int lower = stage_add(stage, "barrel", 30, FLOOR, "");
    int upper = stage_add(stage, "barrel", 30, FLOOR - 24, "");

    stage_run(stage, "170 right");
    assert_true(stage_feet(stage, lower).x > PIXELS(190));
    stage_run(stage, "155 left down");
    assert_true(stage_feet(stage, lower).x < PIXELS(56));
    assert_int_equal(stage_feet(stage, upper).x, stage_feet(stage, lower).x);
    assert_int_equal(stage_feet(stage, upper).y, PIXELS(FLOOR - 24));
    stage_destroy(stage);
}

TEST(a_barrel_that_drops_on_the_hero_rests_on_his_head)
{
    Stage *stage = stage_create(CELLAR, false);
    int barrel = stage_add(stage, "barrel", 40, 0, "");

    stage_run(stage, "60");
    assert_int_equal(stage_feet(stage, barrel).y, PIXELS(FLOOR - 24));
    stage_run(stage, "40 right");
    assert_int_equal(stage_feet(stage, barrel).y, PIXELS(FLOOR));
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    stage_destroy(stage);
}

MIRRORED_TEST(pushing_the_foot_of_a_leaning_stack_off_a_ledge_crushes_nobody)
{
    Stage *stage = stage_create(ROWS("          ", //
                                     "          ", //
                                     "          ", //
                                     "@         ", //
                                     "#####     ", //
                                     "##########"),
                                mirrored);
    int lower = stage_add(stage, "barrel", 60, FLOOR, "");
    int upper = stage_add(stage, "barrel", 48, FLOOR - 24, "");

    stage_run(stage, "48 right");
    assert_true(stage_feet(stage, lower).y > PIXELS(FLOOR));
    assert_int_equal(stage_feet(stage, upper).y, PIXELS(FLOOR - 24));
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    stage_destroy(stage);
}

TEST(a_barrel_lost_in_a_pit_or_in_water_comes_home)
{
    const char *const *const levels[] = {
        ROWS("          ", " @        ", "#####   ##"),
        ROWS("          ", " @        ", "#####~~~##", "#####~~~##", "##########"),
    };

    for (int i = 0; i < COUNT_OF(levels); i++) {
        Stage *stage = stage_create(levels[i], false);
        int barrel = stage_add(stage, "barrel", 50, 32, "fill=5");
        stage_start(stage);
        for (int tick = 0; tick < 100 && stage_feet(stage, barrel).y == PIXELS(32); tick++) {
            stage_tick(stage, BUTTON_RIGHT);
        }

        stage_run(stage, "25 left\n20");
        assert_string_equal(stage_state(stage, barrel), "wreck");
        assert_true(stage_until(stage, 0, EVENT_RETURN, 200) > 0);
        assert_true(vec_equal(stage_feet(stage, barrel), (Vec){PIXELS(50), PIXELS(32)}));
        assert_int_equal(stage_report(stage, barrel).fill, 5);
        stage_destroy(stage);
    }
}

TEST(three_cuts_smash_a_barrel_and_it_waits_for_its_place_to_be_free)
{
    Stage *stage = stage_create(CELLAR, false);
    int barrel = stage_add(stage, "barrel", 60, FLOOR, "");

    stage_run(stage, "1 attack\n20\n1 attack\n20");
    assert_string_equal(stage_state(stage, barrel), "idle");
    stage_run(stage, "1 attack\n20\n8 right\n300");
    assert_string_equal(stage_state(stage, barrel), "wreck");
    stage_run(stage, "20 right");
    assert_string_equal(stage_state(stage, barrel), "idle");
    stage_destroy(stage);
}

TEST(a_settled_stack_comes_down_when_its_foot_is_smashed)
{
    Stage *stage = stage_create(CELLAR, false);
    stage_add(stage, "barrel", 60, FLOOR, "returns=0");
    int top = stage_add(stage, "barrel", 60, FLOOR - 24, "");

    stage_run(stage, "60\n1 attack\n20\n1 attack\n20");
    assert_int_equal(stage_feet(stage, top).y, PIXELS(FLOOR - 24));
    stage_run(stage, "1 attack\n60");
    assert_int_equal(stage_feet(stage, top).y, PIXELS(FLOOR));
    stage_destroy(stage);
}

MIRRORED_TEST(the_hero_hides_in_an_empty_barrel_safe_from_a_crab)
{
    Stage *stage = stage_create(CELLAR, mirrored);
    int barrel = stage_add(stage, "barrel", 56, FLOOR, "");
    stage_add(stage, "crab", 16, FLOOR, "facing=right");

    stage_run(stage, "1 use\n90 right");
    assert_int_equal(stage->hero->mode, HERO_HIDING);
    assert_string_equal(stage_state(stage, barrel), "occupied");
    assert_int_equal(stage->hero->hearts, HERO_HEARTS);

    stage_run(stage, "1 use\n1");
    assert_true(vec_equal(stage_feet(stage, HERO), (Vec){PIXELS(70), PIXELS(FLOOR)}));
    assert_string_equal(stage_state(stage, barrel), "idle");
    assert_int_equal(stage->counts[EVENT_NOISE], 0);

    stage_run(stage, "1 use\n5\n1 jump\n40");
    assert_true(vec_equal(stage_feet(stage, HERO), (Vec){PIXELS(56), PIXELS(FLOOR - 24)}));
    stage_destroy(stage);
}

TEST(a_hiding_hero_rides_with_his_barrel_until_it_is_smashed)
{
    Stage *stage = stage_create(CELLAR, false);
    int barrel = stage_add(stage, "barrel", 56, FLOOR - 8, "");
    stage_add_box(stage, "platform", 48, FLOOR - 8, 32, 8, "dx=60 speed=30");
    stage_add(stage, "cannon", 180, FLOOR - 14, "offset=50");

    stage_run(stage, "1 use\n50");
    assert_true(vec_equal(stage_feet(stage, HERO), stage_feet(stage, barrel)));
    assert_true(stage_until(stage, 0, EVENT_SMASH, 60) > 0);
    assert_int_equal(stage->hero->mode, HERO_FREE);
    assert_int_equal(stage->hero->hearts, HERO_HEARTS);
    stage_destroy(stage);
}

static int fill_after_tipping(bool mirrored, int x, int top, const char *properties)
{
    Stage *stage = stage_create(ROWS("          ", //
                                     "          ", //
                                     " @        ", //
                                     "###       ", //
                                     "###       ", //
                                     "###       ", //
                                     "##########"),
                                mirrored);
    int tipped = stage_add(stage, "barrel", 40, 48, "fill=33");
    int other = stage_add_box(stage, "barrel", x, top, 16, 96 - top, properties);

    stage_run(stage, "1 use\n60");
    assert_int_equal(stage->hero->mode, HERO_FREE);
    assert_int_equal(stage_report(stage, tipped).fill, 0);

    int fill = stage_report(stage, other).fill;
    stage_destroy(stage);
    return fill;
}

MIRRORED_TEST(tipped_water_fills_a_barrel_beside_or_below_but_not_a_taller_or_farther_one)
{
    assert_int_equal(fill_after_tipping(mirrored, 48, 24, ""), 33);
    assert_int_equal(fill_after_tipping(mirrored, 52, 72, ""), 33);
    assert_int_equal(fill_after_tipping(mirrored, 48, 72, "fill=20"), 40);
    assert_int_equal(fill_after_tipping(mirrored, 48, 8, ""), 0);
    assert_int_equal(fill_after_tipping(mirrored, 72, 72, ""), 0);
}

MIRRORED_TEST(tipped_water_douses_a_lantern_only_on_the_side_that_it_pours_to)
{
    Stage *stage = stage_create(CELLAR, mirrored);
    int behind = stage_add(stage, "lantern", 16, FLOOR, "");
    int ahead = stage_add(stage, "lantern", 84, FLOOR, "");
    stage_add(stage, "barrel", 56, FLOOR, "fill=40");

    stage_run(stage, "1 use\n30");
    assert_string_equal(stage_state(stage, behind), "lit");
    assert_string_equal(stage_state(stage, ahead), "out");
    stage_destroy(stage);
}

MIRRORED_TEST(a_drumming_barrel_draws_a_guard_and_a_full_one_does_not)
{
    for (int full = 0; full < 2; full++) {
        Stage *stage = stage_create(CELLAR, mirrored);
        int guard = stage_add(stage, "guard", 140, FLOOR, "facing=right patrol=0");
        stage_add(stage, "barrel", 64, FLOOR, full ? "fill=40" : "");
        stage_add_box(stage, "rain", 48, 0, 32, 16, "");

        stage_run(stage, "150");
        assert_int_equal(stage_feet(stage, guard).x < PIXELS(120), !full);
        stage_destroy(stage);
    }
}

TEST(a_barrel_that_cannot_work_is_refused_with_the_cause)
{
    const char *properties[] = {"fill=41", "hanger=2"};
    const char *causes[] = {"object 1 (barrel): \"fill\" is 41", "object 2 (coin), which is no"};

    for (int i = 0; i < COUNT_OF(causes); i++) {
        Error error;
        Stage *stage = stage_create(CELLAR, false);
        stage_add(stage, "barrel", 80, FLOOR, properties[i]);
        stage_add(stage, "coin", 100, FLOOR, "");
        assert_false(stage_try_start(stage, NULL, &error));
        assert_contains(error.text, causes[i]);
        stage_destroy(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_into_a_barrel_pushes_it_steadily_up_to_a_wall),
        cmocka_unit_test(a_full_barrel_is_slower_to_push_and_a_fixed_one_stays),
        cmocka_unit_test(a_barrel_is_pulled_out_of_a_corner_only_with_down_held),
        cmocka_unit_test(a_barrel_goes_over_a_hill_both_ways_with_another_on_top),
        cmocka_unit_test(a_barrel_that_drops_on_the_hero_rests_on_his_head),
        cmocka_unit_test(pushing_the_foot_of_a_leaning_stack_off_a_ledge_crushes_nobody),
        cmocka_unit_test(a_barrel_lost_in_a_pit_or_in_water_comes_home),
        cmocka_unit_test(three_cuts_smash_a_barrel_and_it_waits_for_its_place_to_be_free),
        cmocka_unit_test(a_settled_stack_comes_down_when_its_foot_is_smashed),
        cmocka_unit_test(the_hero_hides_in_an_empty_barrel_safe_from_a_crab),
        cmocka_unit_test(a_hiding_hero_rides_with_his_barrel_until_it_is_smashed),
        cmocka_unit_test(
            tipped_water_fills_a_barrel_beside_or_below_but_not_a_taller_or_farther_one),
        cmocka_unit_test(tipped_water_douses_a_lantern_only_on_the_side_that_it_pours_to),
        cmocka_unit_test(a_drumming_barrel_draws_a_guard_and_a_full_one_does_not),
        cmocka_unit_test(a_barrel_that_cannot_work_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

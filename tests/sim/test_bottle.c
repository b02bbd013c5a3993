// Filling, uncorking and lobbing the bottle, and what its clouds do.
#include "squall/sim/bottle.h"
#include "squall/sim/rain.h"
#include "support/stage.h"

enum {
    FLOOR = 10 * 16 // px
};

static Stage *yard(StartingBottle bottle, bool mirrored)
{
    Stage *stage =
        stage_create_under(2,
                           ROWS("", "", "", "", "", "", "", "                    ----------",
                                "                                  ######", "  @",
                                "############################################################"),
                           mirrored);
    stage->level->settings[LEVEL_BOTTLE].number = (int32_t)bottle;
    return stage;
}

static int count_of(const Stage *stage, KindId kind)
{
    int count = 0;
    for (int index = 0; index < stage->world->actor_count; index++) {
        count += stage_actor(stage, index)->kind == kind;
    }
    return count;
}

static int ticks_until_no_cloud(Stage *stage, int buttons)
{
    int ticks = 0;
    for (; count_of(stage, KIND_CLOUD) > 0; ticks++) {
        stage_tick(stage, buttons);
    }
    return ticks;
}

TEST(a_second_in_the_rain_fills_it_unless_the_level_gives_none)
{
    for (int has_bottle = 0; has_bottle < 2; has_bottle++) {
        Stage *stage = yard(has_bottle ? STARTS_WITH_EMPTY_BOTTLE : STARTS_WITHOUT_BOTTLE, false);
        stage_add_box(stage, "rain", 0, 0, 96, 16, "");
        assert_int_equal(stage_until(stage, 0, EVENT_BOTTLED, 200), has_bottle ? 60 : -1);
        stage_run(stage, "1 throw\n100");
        assert_int_equal(stage->counts[EVENT_UNCORK], has_bottle);
        assert_int_equal(bottle_is_full(stage->hero), has_bottle);
        stage_destroy(stage);
    }
}

TEST(an_empty_bottle_does_nothing_and_a_respawn_gives_back_what_the_level_says)
{
    Stage *stage = yard(STARTS_WITH_FULL_BOTTLE, false);
    stage_run(stage, "1 throw\n1\n20 throw\n1");
    assert_int_equal(stage->counts[EVENT_EMPTY], 1);
    assert_int_equal(count_of(stage, KIND_CLOUD) + count_of(stage, KIND_BOTTLE), 1);
    stage_run(stage, "1 restart");
    assert_true(bottle_is_full(stage->hero));
    assert_int_equal(count_of(stage, KIND_CLOUD), 0);
    stage_destroy(stage);
}

TEST(a_warp_neither_spills_nor_fills_it)
{
    for (int is_full = 0; is_full < 2; is_full++) {
        Stage *stage = yard(is_full ? STARTS_WITH_EMPTY_BOTTLE : STARTS_WITH_FULL_BOTTLE, false);
        stage_start(stage);
        stage->hero->bottle = is_full ? BOTTLE_FULL : 0;
        Change warp = {.type = CHANGE_WARP, .place = stage->level->start};
        assert_true(world_change(stage->world, stage->level, warp, &(Error){0}));
        assert_int_equal(bottle_is_full(stage->hero), is_full);
        stage_destroy(stage);
    }
}

TEST(throw_acts_on_release_and_lobs_if_held_for_over_8_ticks)
{
    for (int held = 8; held <= 9; held++) {
        Stage *stage = yard(STARTS_WITH_FULL_BOTTLE, false);
        assert_int_equal(stage_until(stage, BUTTON_THROW, EVENT_UNCORK, held), -1);
        assert_true(bottle_is_full(stage->hero));
        stage_tick(stage, 0);
        assert_int_equal(count_of(stage, KIND_CLOUD), held == 8);
        assert_int_equal(count_of(stage, KIND_BOTTLE), held == 9);
        assert_int_equal(stage->hero->bottle, 0);
        stage_destroy(stage);
    }
}

TEST(an_uncorked_cloud_follows_him_under_any_roof_for_3_seconds_and_never_refills_it)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Stage *stage = yard(STARTS_WITH_FULL_BOTTLE, mirrored);
        stage_run(stage, "10 right\n1 right throw\n1 right");
        int noises = stage->counts[EVENT_NOISE];
        assert_int_equal(ticks_until_no_cloud(stage, BUTTON_RIGHT | BUTTON_DOWN), 180);
        assert_true(stage_feet(stage, HERO).x > PIXELS(42 * 16));
        assert_int_equal(stage->side * stage->hero->body.velocity.x, PIXELS_PER_SECOND(240));
        assert_int_equal(stage->counts[EVENT_NOISE], noises);
        assert_int_equal(stage->hero->bottle, 0);
        stage_destroy(stage);
    }
}

TEST(a_lob_follows_the_arc_that_is_shown_by_the_last_aim_or_else_ahead)
{
    const struct {
        const char *script;
        int angle;
    } lobs[] = {
        {"12 throw", 315},
        {"1 left\n12 throw", 225},
        {"12 throw up", 288},
        {"6 throw aim=250\n3 throw aim=340\n3 throw", 340},
    };
    for (int i = 0; i < COUNT_OF(lobs); i++) {
        Stage *stage = yard(STARTS_WITH_FULL_BOTTLE, false);
        stage_run(stage, lobs[i].script);
        assert_int_equal(stage->hero->throw_angle, lobs[i].angle);

        Scene scene;
        BottleArc arc;
        scene_init(&scene, stage->world, stage->level);
        bottle_arc(&scene, stage->hero, lobs[i].angle, &arc);
        assert_true(arc.bursts);
        assert_int_equal(stage_until(stage, 0, EVENT_SHATTER, 200), arc.count);
        assert_true(vec_equal(stage->latest[EVENT_SHATTER].position, arc.points[arc.count - 1]));
        assert_true(vec_equal(stage->latest[EVENT_NOISE].position, arc.points[arc.count - 1]));
        stage_destroy(stage);
    }
}

TEST(a_lobbed_cloud_is_64_px_of_real_rain_for_6_seconds)
{
    Stage *stage = yard(STARTS_WITH_FULL_BOTTLE, false);
    stage_run(stage, "12 throw");
    stage_until(stage, 0, EVENT_SHATTER, 200);

    Scene scene;
    scene_init(&scene, stage->world, stage->level);
    Fixed x = stage->latest[EVENT_SHATTER].position.x;
    for (int across = -40; across < 40; across++) {
        Vec point = {x + PIXELS(across), PIXELS(FLOOR)};
        assert_int_equal(rain_is_over(&scene, point), across >= -32 && across < 32);
    }
    assert_int_equal(ticks_until_no_cloud(stage, 0), 360);
    stage_destroy(stage);
}

TEST(a_barrel_anywhere_under_it_gets_20_drops)
{
    for (int x = 185; x <= 225; x++) {
        Stage *stage = yard(STARTS_WITH_FULL_BOTTLE, x % 2);
        int barrel = stage_add(stage, "barrel", x, FLOOR, "");
        stage_run(stage, "1 right\n12 throw\n480");
        assert_int_equal(actor_describe(stage->world, stage->level, barrel).fill, 20);
        stage_destroy(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_in_the_rain_fills_it_unless_the_level_gives_none),
        cmocka_unit_test(an_empty_bottle_does_nothing_and_a_respawn_gives_back_what_the_level_says),
        cmocka_unit_test(a_warp_neither_spills_nor_fills_it),
        cmocka_unit_test(throw_acts_on_release_and_lobs_if_held_for_over_8_ticks),
        cmocka_unit_test(
            an_uncorked_cloud_follows_him_under_any_roof_for_3_seconds_and_never_refills_it),
        cmocka_unit_test(a_lob_follows_the_arc_that_is_shown_by_the_last_aim_or_else_ahead),
        cmocka_unit_test(a_lobbed_cloud_is_64_px_of_real_rain_for_6_seconds),
        cmocka_unit_test(a_barrel_anywhere_under_it_gets_20_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

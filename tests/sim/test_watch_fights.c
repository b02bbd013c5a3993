// Blows between the hero and watchers.
#include <string.h>

#include "support/watch.h"

enum {
    FLOOR = 64
};

// The hero's feet are at x = 104.
static Stage *yard(bool mirrored)
{
    return stage_create(ROWS("", "", "", "      @", "##############################"), mirrored);
}

static int until_clip(Stage *stage, int index, const char *clip)
{
    for (int ticks = 1; ticks <= 300; ticks++) {
        stage_tick(stage, 0);
        const char *playing = stage_report(stage, index).clip;
        if (playing != NULL && strcmp(playing, clip) == 0) {
            return ticks;
        }
    }
    fail_msg("the clip \"%s\" never played", clip);
    return -1;
}

MIRRORED_TEST(a_guard_winds_up_and_then_strikes_at_arms_length)
{
    Stage *stage = yard(mirrored);
    int guard = stage_add(stage, "guard", 200, FLOOR, "patrol=0");
    until_clip(stage, guard, "attack");
    assert_string_equal(stage_state(stage, guard), "chase");
    assert_between(stage_feet(stage, guard).x, PIXELS(104 + 12), PIXELS(104 + 28));
    assert_int_equal(stage_until(stage, 0, EVENT_HURT, 60), 14);
    assert_int_equal(stage->hero->hearts, HERO_HEARTS - 1);
    stage_destroy(stage);
}

MIRRORED_TEST(stepping_back_from_the_wind_up_avoids_the_blow)
{
    Stage *stage = yard(mirrored);
    until_clip(stage, stage_add(stage, "guard", 200, FLOOR, "patrol=0"), "attack");
    stage_run(stage, "6\n24 left");
    assert_int_equal(stage->counts[EVENT_SWING], 1);
    assert_int_equal(stage->counts[EVENT_HURT], 0);
    stage_destroy(stage);
}

MIRRORED_TEST(a_cutlass_from_behind_is_a_quiet_knock_out)
{
    Stage *stage = yard(mirrored);
    int guard = stage_add(stage, "guard", 126, FLOOR, "patrol=0 facing=right");
    int neighbour = stage_add(stage, "guard", 170, FLOOR, "patrol=0 facing=right");
    stage_run(stage, "1 right\n120 attack");
    assert_string_equal(stage_state(stage, guard), "down");
    assert_int_equal(stage_report(stage, guard).sight, 0);
    assert_string_equal(stage_state(stage, neighbour), "idle");
    assert_int_equal(stage->counts[EVENT_NOISE], 0);
    assert_false(stage->world->progress.seen);

    stage_run(stage, "1 restart");
    assert_string_equal(stage_state(stage, guard), "idle");
    stage_destroy(stage);
}

MIRRORED_TEST(a_cutlass_from_the_front_is_a_noisy_fight)
{
    Stage *stage = yard(mirrored);
    int guard = stage_add(stage, "guard", 126, FLOOR, "patrol=0");
    int neighbour = stage_add(stage, "guard", 230, FLOOR, "patrol=0 facing=right");
    stage_run(stage, "1 right\n8 attack");
    assert_string_equal(stage_state(stage, guard), "chase");
    assert_true(stage->world->progress.seen);
    assert_between(stage_until_state(stage, 0, neighbour, "suspicious", 40), 1, 40);

    stage_set(stage, "invincible", "1");
    for (int swing = 0; swing < 8 && stage_report(stage, guard).health > 0; swing++) {
        stage_run(stage, "20\n10 attack");
    }
    assert_string_equal(stage_state(stage, guard), "down");
    assert_int_equal(stage->counts[EVENT_HIT], 3);
    stage_destroy(stage);
}

MIRRORED_TEST(a_hound_crouches_and_then_pounces_under_a_jump)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        Stage *stage = yard(mirrored);
        until_clip(stage, stage_add(stage, "hound", 158, FLOOR, "patrol=0"), "attack");
        stage_run(stage, "12");
        assert_int_equal(stage->counts[EVENT_HURT], 0);
        stage_run(stage, jumps ? "30 jump" : "30");
        assert_int_equal(stage->counts[EVENT_HURT], !jumps);
        stage_destroy(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_winds_up_and_then_strikes_at_arms_length),
        cmocka_unit_test(stepping_back_from_the_wind_up_avoids_the_blow),
        cmocka_unit_test(a_cutlass_from_behind_is_a_quiet_knock_out),
        cmocka_unit_test(a_cutlass_from_the_front_is_a_noisy_fight),
        cmocka_unit_test(a_hound_crouches_and_then_pounces_under_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

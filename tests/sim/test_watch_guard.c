// A guard who fights hard: each careless way past him costs a heart, and each careful one is free.
#include "support/watch.h"

enum {
    POST = 400,
    CLEAR = -80, // a hero this far beyond him has got past
    PATIENCE = 400,
    SLACK = 8, // ticks, that every careful way must leave
};

static const char *const postures[] = {"patrol=0", "patrol=200"};

// The guard is actor 0.
static Stage *facing_guard(int distance, const char *properties, bool mirrored)
{
    Stage *stage = stage_yard(POST - distance, mirrored);
    stage_add(stage, "guard", POST, YARD_FLOOR, properties);
    stage_start(stage);
    return stage;
}

static bool is_settled(const Stage *stage)
{
    return stage->counts[EVENT_HURT] > 0 || stage_distance(stage, 0) < CLEAR ||
           stage->world->tick > PATIENCE || actor_is_down(stage_actor(stage, 0));
}

// Runs at him, and from `distance` px on holds Jump for `held` ticks in every `period`.
static bool is_hurt_jumping(Stage *stage, int distance, int held, int period)
{
    while (!is_settled(stage) && stage_distance(stage, 0) > distance) {
        stage_tick(stage, BUTTON_RIGHT);
    }
    for (int tick = 0; !is_settled(stage); tick++) {
        stage_tick(stage, BUTTON_RIGHT | (tick % period < held ? BUTTON_JUMP : 0));
    }
    bool is_hurt = stage->counts[EVENT_HURT] > 0;
    stage_destroy(stage);
    return is_hurt;
}

MIRRORED_TEST(holding_right_is_stopped_and_struck_whichever_way_he_faces)
{
    const char *const guards[] = {"patrol=0", "patrol=0 facing=right", "", "facing=right",
                                  "dozing=true"};
    for (int i = 0; i < COUNT_OF(guards); i++) {
        for (int distance = 120; distance < 390; distance += 11) {
            Stage *stage = facing_guard(distance, guards[i], mirrored);
            while (!is_settled(stage)) {
                stage_tick(stage, BUTTON_RIGHT);
            }
            if (stage->counts[EVENT_HURT] == 0 || stage_distance(stage, 0) < 0) {
                fail_msg("passed a guard (%s) from %d px", guards[i], distance);
            }
            stage_destroy(stage);
        }
    }
}

MIRRORED_TEST(no_jump_from_any_distance_clears_him)
{
    const struct {
        int held, period;
    } jumps[] = {{3, PATIENCE}, {10, PATIENCE}, {40, PATIENCE}, {4, 8}, {20, 22}, {41, 42}};
    for (int i = 0; i < COUNT_OF(postures) * COUNT_OF(jumps); i++) {
        const char *posture = postures[i % COUNT_OF(postures)];
        int held = jumps[i / COUNT_OF(postures)].held;
        int period = jumps[i / COUNT_OF(postures)].period;
        for (int distance = 10; distance < 220; distance += 5) {
            if (!is_hurt_jumping(facing_guard(240, posture, mirrored), distance, held, period)) {
                fail_msg("cleared (%s) from %d px, %d in %d", posture, distance, held, period);
            }
        }
    }
}

MIRRORED_TEST(nor_does_a_running_jump_from_behind)
{
    for (int distance = 10; distance < 160; distance += 3) {
        Stage *stage = facing_guard(240, "patrol=0 facing=right", mirrored);
        if (!is_hurt_jumping(stage, distance, 40, PATIENCE)) {
            fail_msg("cleared him from %d px", distance);
        }
    }
}

MIRRORED_TEST(nor_does_a_jump_from_a_standing_start_under_his_nose)
{
    for (int distance = 20; distance < 140; distance += 4) {
        if (!is_hurt_jumping(facing_guard(distance, "patrol=0", mirrored), distance, 40,
                             PATIENCE)) {
            fail_msg("cleared him from %d px", distance);
        }
    }
}

MIRRORED_TEST(nor_does_a_jump_at_any_moment_of_his_charge)
{
    for (int wait = 0; wait < 100; wait += 2) {
        for (int distance = 30; distance <= 150; distance += 60) {
            Stage *stage = facing_guard(140, "patrol=0", mirrored);
            assert_true(stage_until_state(stage, 0, 0, "chase", 60) > 0);
            for (int tick = 0; tick < wait; tick++) {
                stage_tick(stage, 0);
            }
            if (!is_hurt_jumping(stage, distance, 40, PATIENCE)) {
                fail_msg("cleared him after %d ticks, from %d px", wait, distance);
            }
        }
    }
}

MIRRORED_TEST(he_tracks_a_hero_overhead_and_reaches_32_px_above_his_head)
{
    for (int height = 48; height <= 64; height += 16) {
        Stage *stage = stage_yard(POST - 60, mirrored);
        stage_add(stage, "guard", POST, YARD_FLOOR, "patrol=0");
        stage_add_box(stage, "platform", POST - 32, YARD_FLOOR - height, 64, 4, "oneway=true");
        assert_true(stage_until_state(stage, 0, 0, "chase", 60) > 0);
        stage_warp(stage, POST + 8, YARD_FLOOR - height);
        stage_run(stage, "90");
        assert_string_equal(stage_state(stage, 0), "chase");
        assert_int_equal(stage_report(stage, 0).tracking, PIXELS(96));
        assert_int_equal(stage->counts[EVENT_HURT], height < 24 + 32);

        stage_warp(stage, POST - 300, YARD_FLOOR);
        stage_run(stage, "90");
        assert_string_equal(stage_state(stage, 0), "search");
        assert_int_equal(stage_report(stage, 0).tracking, 0);
        stage_destroy(stage);
    }
}

MIRRORED_TEST(his_blow_hits_exactly_what_its_report_showed)
{
    for (int x = -40; x <= 40; x += 4) {
        for (int height = 0; height <= 64; height += 8) {
            Stage *stage = facing_guard(100, "patrol=0", mirrored);
            stage_until_clip(stage, 0, 0, "wind_up");
            stage_run(stage, "9 left");
            stage_until_clip(stage, 0, 0, "strike");
            Box threat = stage_report(stage, 0).threat;
            stage_warp(stage, fixed_floor(stage_feet(stage, 0).x) + x, YARD_FLOOR - height);
            stage_tick(stage, 0);
            assert_int_equal(stage->counts[EVENT_HURT],
                             box_overlaps(threat, stage->hero->body.box));
            stage_destroy(stage);
        }
    }
}

// Steps back, `late` ticks after he winds up, and waits for the blow to fall.
static void bait(Stage *stage, int late)
{
    stage_until_clip(stage, 0, 0, "wind_up");
    for (int tick = 0; tick < late; tick++) {
        stage_tick(stage, 0);
    }
    stage_run(stage, "9 left");
    stage_until_clip(stage, 0, 0, "open");
}

MIRRORED_TEST(baiting_the_swing_and_then_jumping_gets_past)
{
    for (int late = 0; late <= SLACK + 2; late++) {
        Stage *stage = facing_guard(120, "patrol=0", mirrored);
        bait(stage, late);
        for (int tick = 0; tick < late; tick++) {
            stage_tick(stage, 0);
        }
        stage_run(stage, "40 right jump\n120 right");
        assert_int_equal(stage->counts[EVENT_HURT], 0);
        assert_true(stage_distance(stage, 0) < CLEAR);
        stage_destroy(stage);
    }
}

MIRRORED_TEST(mashing_at_any_rhythm_is_parried_and_punished)
{
    const int holds[] = {0, BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_SNEAK};
    for (int period = 2; period <= 40; period++) {
        for (int i = 0; i < COUNT_OF(holds) * 2; i++) {
            Stage *stage = facing_guard(i % 2 ? 24 : 120 + period % 7, "patrol=0", mirrored);
            stage_tick(stage, BUTTON_RIGHT | BUTTON_SNEAK);
            for (int tick = 0; !is_settled(stage); tick++) {
                stage_tick(stage, holds[i / 2] | (tick % period == 0 ? BUTTON_ATTACK : 0));
            }
            assert_int_equal(stage->counts[EVENT_HURT], 1);
            assert_int_equal(stage->counts[EVENT_HIT], 0);
            assert_int_equal(stage_report(stage, 0).health, 3);
            // One who comes at him may be struck before his blade is near enough to parry.
            assert_true(stage->counts[EVENT_PARRY] > 0 || period > 8 || holds[i / 2] != 0);
            stage_destroy(stage);
        }
    }
}

MIRRORED_TEST(he_is_open_just_after_his_own_swing)
{
    Stage *stage = facing_guard(120, "patrol=0", mirrored);
    for (int round = 0; round < 3; round++) {
        bait(stage, SLACK);
        assert_true(stage_report(stage, 0).is_open);
        stage_run(stage, "8\n10 right\n8 attack");
    }
    assert_string_equal(stage_state(stage, 0), "down");
    assert_int_equal(stage->counts[EVENT_HURT], 0);
    assert_int_equal(stage->counts[EVENT_PARRY], 0);
    assert_int_equal(stage->world->progress.alerts, 1);
    assert_int_equal(stage->world->progress.knockouts, 1);
    stage_destroy(stage);
}

// Comes up behind him, and cuts as soon as the blade will reach.
static void cut_from_behind(Stage *stage, int buttons)
{
    while (!is_settled(stage) && stage_distance(stage, 0) > (buttons & BUTTON_SNEAK ? 26 : 36)) {
        stage_tick(stage, buttons);
    }
    for (int tick = 0; tick < 10; tick++) {
        stage_tick(stage, buttons | BUTTON_ATTACK);
    }
}

MIRRORED_TEST(running_up_behind_him_on_dry_ground_is_heard_first)
{
    for (int distance = 200; distance < 240; distance++) {
        Stage *stage = facing_guard(distance, "patrol=0 facing=right", mirrored);
        cut_from_behind(stage, BUTTON_RIGHT);
        assert_int_equal(stage->counts[EVENT_PARRY], 1);
        assert_string_equal(stage_state(stage, 0), "chase");
        stage_destroy(stage);
    }
}

MIRRORED_TEST(sneaking_up_or_coming_with_the_rain_is_not)
{
    for (int distance = 200; distance < 240; distance++) {
        Stage *stage = stage_yard(POST - distance, mirrored);
        stage_add(stage, "guard", POST, YARD_FLOOR, "patrol=0 facing=right");
        bool has_rain = distance % 4 != 0;
        if (has_rain) {
            stage_add_box(stage, "rain", 100, 0, 400, 16, "");
        }
        stage_start(stage);
        cut_from_behind(stage, BUTTON_RIGHT | (has_rain ? 0 : BUTTON_SNEAK));
        assert_string_equal(stage_state(stage, 0), "down");
        assert_int_equal(stage->world->progress.alerts, 0);
        assert_false(stage->world->progress.seen);
        stage_destroy(stage);
    }
}

MIRRORED_TEST(a_dozing_sentry_is_blind_until_a_noise_wakes_him)
{
    Stage *stage = facing_guard(60, "dozing=true", mirrored);
    stage_run(stage, "120\n150 right sneak");
    assert_string_equal(stage_state(stage, 0), "dozing");
    assert_int_equal(stage_report(stage, 0).sight, 0);
    assert_true(stage_distance(stage, 0) < CLEAR);

    stage_warp(stage, 900, YARD_FLOOR);
    stage_noise(stage, POST - 50, YARD_FLOOR, 80);
    assert_between(stage_until_state(stage, 0, 0, "suspicious", 30), 1, 30);
    assert_int_equal(stage_report(stage, 0).sight, PIXELS(144));
    assert_between(stage_until_state(stage, 0, 0, "dozing", 600), 200, 600);
    stage_destroy(stage);
}

MIRRORED_TEST(he_sees_and_strikes_any_hero_and_not_only_the_nearest)
{
    Stage *stage = facing_guard(120, "patrol=0", mirrored);
    stage_set_crew(stage, 2);
    stage->hero->body.box.x += stage->side * PIXELS(150);
    assert_between(stage_until_state(stage, 0, 0, "suspicious", 5), 1, 5);
    assert_int_equal(stage_target(stage, 0).x, PIXELS(POST - 120));

    stage->hero->body.box.x += stage->side * PIXELS(270);
    assert_true(stage_until(stage, 0, EVENT_HURT, 200) > 0);
    assert_int_equal(stage->world->heroes[0].hearts, HERO_HEARTS);
    assert_int_equal(stage->world->heroes[1].hearts, HERO_HEARTS - 1);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_right_is_stopped_and_struck_whichever_way_he_faces),
        cmocka_unit_test(no_jump_from_any_distance_clears_him),
        cmocka_unit_test(nor_does_a_running_jump_from_behind),
        cmocka_unit_test(nor_does_a_jump_from_a_standing_start_under_his_nose),
        cmocka_unit_test(nor_does_a_jump_at_any_moment_of_his_charge),
        cmocka_unit_test(he_tracks_a_hero_overhead_and_reaches_32_px_above_his_head),
        cmocka_unit_test(his_blow_hits_exactly_what_its_report_showed),
        cmocka_unit_test(baiting_the_swing_and_then_jumping_gets_past),
        cmocka_unit_test(mashing_at_any_rhythm_is_parried_and_punished),
        cmocka_unit_test(he_is_open_just_after_his_own_swing),
        cmocka_unit_test(running_up_behind_him_on_dry_ground_is_heard_first),
        cmocka_unit_test(sneaking_up_or_coming_with_the_rain_is_not),
        cmocka_unit_test(a_dozing_sentry_is_blind_until_a_noise_wakes_him),
        cmocka_unit_test(he_sees_and_strikes_any_hero_and_not_only_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

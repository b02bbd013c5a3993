// The three phases of the fight with Admiral Drought, on a bare deck.
#include "support/watch.h"

enum {
    DECK = 160,
    CISTERN_X = 640,
    STERN_X = 1264,
    BELL_X = STERN_X - 16,
};

// Actors' indices; their object ids are 1 more.
enum {
    ADMIRAL,
    FIRST_LANTERN,
    SECOND_LANTERN,
    FIRST_GATE,
    SECOND_FLAG,
    CISTERN,
    SECOND_GATE,
    THIRD_FLAG,
    BELL,
    LEVER,
    EXIT,
    RAIN,
};

static Stage *flagship(int checkpoint)
{
    Stage *stage = stage_create(
        ROWS("", "", "", "", "", "", "                                     ------", "",
             "                                                                               #",
             "@                                                                              #",
             "################################################################################"),
        false);
    stage_add(stage, "admiral", 300, DECK,
              "target=11 cistern=6 bell=9 first_gate=4 second_gate=7 second_checkpoint=5 "
              "third_checkpoint=8");
    stage_add(stage, "lantern", 40, DECK - 8, "target=1");
    stage_add(stage, "lantern", 380, DECK - 8, "target=1");
    stage_add_box(stage, "gate", 432, 0, 16, DECK, "speed=400");
    stage_add(stage, "checkpoint", 470, DECK, "");
    stage_add(stage, "cistern", CISTERN_X, 96, "target=12");
    stage_add_box(stage, "gate", 832, 0, 16, DECK, "speed=400");
    stage_add(stage, "checkpoint", 880, DECK, "");
    stage_add(stage, "bell", BELL_X, 40, "jammed=true");
    stage_add(stage, "lever", 890, DECK, "target=9");
    stage_add(stage, "exit", 1000, DECK, "needs=1");
    stage_add_box(stage, "rain", 0, 0, 16, 16, "");
    stage_start(stage);
    world_start(stage->world, stage->level, NULL, checkpoint);
    return stage;
}

static void await(Stage *stage, int index, const char *state, int limit)
{
    if (stage_until_state(stage, 0, index, state, limit) < 0) {
        fail_msg("actor %d is %s, and never became %s", index, stage_state(stage, index), state);
    }
}

TEST(he_waits_for_the_hero_and_then_shoots_what_he_sees_after_a_warning)
{
    Stage *stage = flagship(FROM_START);
    stage_run(stage, "200");
    assert_string_equal(stage_state(stage, ADMIRAL), "idle");

    stage_warp(stage, 160, DECK);
    await(stage, ADMIRAL, "aim", 120);
    assert_int_equal(stage_target(stage, ADMIRAL).x, PIXELS(160));
    assert_int_equal(stage_until(stage, 0, EVENT_FIRE, 90), 50);
    assert_between(stage_until(stage, 0, EVENT_HURT, 60), 1, 60);
    stage_destroy(stage);
}

TEST(behind_him_the_hero_is_seen_only_by_lamplight)
{
    for (int is_lit = 0; is_lit <= 1; is_lit++) {
        Stage *stage = flagship(FROM_START);
        stage_warp(stage, 160, DECK);
        await(stage, ADMIRAL, "walk", 60);
        stage_warp(stage, is_lit ? 370 : 324, DECK);
        stage_run(stage, "90");
        assert_int_equal(stage->counts[EVENT_AIM], is_lit);
        stage_destroy(stage);
    }
}

TEST(blades_and_shots_do_not_hurt_him)
{
    Stage *stage = flagship(FROM_START);
    stage_warp(stage, 272, DECK);
    stage_run(stage, "20 attack\n10 fire");
    assert_int_equal(stage->counts[EVENT_HIT], 1);
    assert_int_equal(stage_report(stage, ADMIRAL).health, 3);
    assert_string_equal(stage_state(stage, ADMIRAL), "laugh");
    stage_destroy(stage);
}

TEST(the_last_lantern_ends_the_first_phase_and_earns_its_checkpoint)
{
    Stage *stage = flagship(FROM_START);
    stage_warp(stage, 34, DECK);
    stage_run(stage, "1\n1 use\n60");
    assert_string_equal(stage_state(stage, FIRST_GATE), "closed");
    assert_int_equal(stage->world->progress.checkpoint, FROM_START);

    stage_warp(stage, 374, DECK);
    stage_run(stage, "1 use\n240");
    assert_string_equal(stage_state(stage, FIRST_GATE), "open");
    assert_int_equal(stage->world->progress.checkpoint, SECOND_FLAG);
    assert_int_equal(stage_feet(stage, ADMIRAL).x, PIXELS(CISTERN_X + 128));
    assert_int_equal(stage_report(stage, ADMIRAL).health, 2);
    stage_destroy(stage);
}

TEST(slipping_past_a_gate_earns_no_checkpoint)
{
    Stage *stage = flagship(FROM_START);
    stage_warp(stage, 860, DECK);
    stage_run(stage, "20 right");
    assert_int_equal(stage->world->progress.checkpoint, FROM_START);
    stage_destroy(stage);
}

TEST(walking_back_to_an_earlier_flag_undoes_no_phase)
{
    Stage *stage = flagship(THIRD_FLAG);
    stage_warp(stage, 450, DECK);
    stage_run(stage, "20 right");
    assert_int_equal(stage->world->progress.checkpoint, THIRD_FLAG);
    stage_destroy(stage);
}

TEST(each_checkpoint_starts_its_own_phase)
{
    static const int flags[] = {FROM_START, SECOND_FLAG, THIRD_FLAG};
    for (int phase = 0; phase < COUNT_OF(flags); phase++) {
        Stage *stage = flagship(flags[phase]);
        stage_run(stage, "30\n1 restart\n30");
        assert_int_equal(stage_report(stage, ADMIRAL).health, 3 - phase);
        assert_string_equal(stage_state(stage, FIRST_LANTERN), phase < 1 ? "lit" : "out");
        assert_string_equal(stage_state(stage, FIRST_GATE), phase < 1 ? "closed" : "open");
        assert_string_equal(stage_state(stage, CISTERN), phase < 2 ? "whole" : "burst");
        assert_string_equal(stage_state(stage, RAIN), phase < 2 ? "falling" : "stopped");
        assert_string_equal(stage_state(stage, SECOND_GATE), phase < 2 ? "closed" : "open");
        assert_int_equal(stage_actor(stage, ADMIRAL)->power, phase < 1 ? 2 : 0);
        assert_int_equal(stage->counts[EVENT_DOUSE] + stage->counts[EVENT_BURST], 0);
        stage_destroy(stage);
    }
}

TEST(in_the_dark_he_fires_at_running_feet_and_not_at_sneaking_ones)
{
    for (int sneaks = 0; sneaks <= 1; sneaks++) {
        Stage *stage = flagship(SECOND_FLAG);
        stage_warp(stage, 600, DECK);
        await(stage, ADMIRAL, "listen", 90);
        stage_run(stage, sneaks ? "120 right sneak" : "30 right\n60");
        assert_int_equal(stage->counts[EVENT_FIRE], !sneaks);
        assert_string_equal(stage_state(stage, CISTERN), "whole");
        stage_destroy(stage);
    }
}

TEST(three_noises_by_the_cistern_make_him_burst_it_and_stop_the_rain)
{
    static const char *const damage[] = {"cracked", "leaking", "burst"};
    Stage *stage = flagship(SECOND_FLAG);
    stage_set(stage, "invincible", "1");
    for (int i = 0; i < COUNT_OF(damage); i++) {
        assert_string_equal(stage_state(stage, RAIN), "falling");
        stage_warp(stage, 600, DECK);
        await(stage, ADMIRAL, "listen", 200);
        assert_int_equal(stage_feet(stage, ADMIRAL).x, PIXELS(CISTERN_X + (i % 2 ? -128 : 128)));
        stage_noise(stage, CISTERN_X, 96, 32);
        await(stage, CISTERN, damage[i], 120);
        stage_run(stage, "2");
    }
    assert_string_equal(stage_state(stage, RAIN), "stopped");
    assert_int_equal(stage->world->progress.checkpoint, THIRD_FLAG);
    stage_destroy(stage);
}

TEST(behind_the_cistern_is_safe_only_until_it_has_cracked)
{
    Stage *stage = flagship(SECOND_FLAG);
    for (int cracks = 0; cracks <= 1; cracks++) {
        int shelter = CISTERN_X + (cracks == 0 ? -46 : 46);
        stage_warp(stage, shelter, 96);
        await(stage, ADMIRAL, "listen", 200);
        stage_noise(stage, shelter, 96, 64);
        stage_run(stage, "170");
        assert_int_equal(stage_report(stage, CISTERN).health, 2 - cracks);
        assert_int_equal(stage->counts[EVENT_HURT], cracks);
    }
    stage_destroy(stage);
}

TEST(a_hero_who_stays_beside_the_cistern_is_hit_by_its_splinters)
{
    Stage *stage = flagship(SECOND_FLAG);
    stage_warp(stage, CISTERN_X - 20, 96);
    await(stage, ADMIRAL, "listen", 200);
    stage_run(stage, "1 jump");
    await(stage, CISTERN, "cracked", 150);
    assert_int_equal(stage->counts[EVENT_HURT], 1);
    stage_destroy(stage);
}

TEST(the_heros_pistol_only_makes_the_cistern_clang)
{
    Stage *stage = flagship(SECOND_FLAG);
    stage_warp(stage, CISTERN_X, DECK);
    stage_run(stage, "1 fire aim=270\n20");
    assert_int_equal(stage->counts[EVENT_IMPACT], 1);
    assert_string_equal(stage_state(stage, CISTERN), "whole");
    stage_destroy(stage);
}

// Stands at `x` until he charges, and jumps as he comes.
static void bait_a_charge(Stage *stage, int x)
{
    stage_warp(stage, x, DECK);
    await(stage, ADMIRAL, "wind_up", 300);
    assert_int_equal(stage_until_state(stage, 0, ADMIRAL, "charge", 60), 40);
    while (PIXELS(x) - stage_feet(stage, ADMIRAL).x > PIXELS(64)) {
        stage_tick(stage, 0);
    }
    stage_run(stage, "40 jump left");
    assert_int_equal(stage->counts[EVENT_HURT], 0);
}

TEST(a_crash_below_a_fast_bell_only_stuns_him_and_the_exit_stays_shut)
{
    Stage *stage = flagship(THIRD_FLAG);
    bait_a_charge(stage, STERN_X - 24);
    assert_string_equal(stage_state(stage, ADMIRAL), "stunned");
    stage_warp(stage, 1000, DECK);
    await(stage, ADMIRAL, "walk", 120);
    assert_string_equal(stage_state(stage, BELL), "hanging");
    assert_false(stage->world->won);
    stage_destroy(stage);
}

TEST(a_loose_bell_waits_for_a_crash_and_then_ends_the_fight)
{
    Stage *stage = flagship(THIRD_FLAG);
    stage_run(stage, "1 use\n30");
    assert_string_equal(stage_state(stage, BELL), "loose");
    bait_a_charge(stage, STERN_X - 24);
    stage_warp(stage, BELL_X, DECK);
    await(stage, BELL, "fallen", 60);
    assert_int_equal(stage->counts[EVENT_HURT], 0);
    assert_string_equal(stage_state(stage, ADMIRAL), "down");
    assert_int_equal(stage->counts[EVENT_DEFEAT], 1);

    stage_warp(stage, 1000, DECK);
    stage_run(stage, "1");
    assert_true(stage->world->won);
    stage_destroy(stage);
}

TEST(a_plain_bell_falls_on_a_guard_as_soon_as_it_is_powered)
{
    Stage *stage = stage_create(ROWS("", "", "", "", "@", "############"), false);
    stage_add(stage, "bell", 120, 28, "");
    stage_add(stage, "lever", 16, 80, "target=1");
    int guard = stage_add(stage, "guard", 120, 80, "patrol=0 facing=right");
    stage_run(stage, "60");
    assert_string_equal(stage_state(stage, guard), "idle");
    stage_run(stage, "1 use\n40");
    assert_string_equal(stage_state(stage, guard), "down");
    stage_destroy(stage);
}

TEST(a_link_to_the_wrong_kind_is_refused_by_name)
{
    Stage *stage = stage_create(ROWS("", "", "@", "########"), false);
    stage_add(stage, "admiral", 80, 48, "bell=2");
    stage_add(stage, "coin", 40, 48, "");
    Error error;
    assert_false(stage_try_start(stage, NULL, &error));
    assert_contains(error.text, "object 1 (admiral): \"bell\" links to object 2 (coin)");
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_waits_for_the_hero_and_then_shoots_what_he_sees_after_a_warning),
        cmocka_unit_test(behind_him_the_hero_is_seen_only_by_lamplight),
        cmocka_unit_test(blades_and_shots_do_not_hurt_him),
        cmocka_unit_test(the_last_lantern_ends_the_first_phase_and_earns_its_checkpoint),
        cmocka_unit_test(slipping_past_a_gate_earns_no_checkpoint),
        cmocka_unit_test(walking_back_to_an_earlier_flag_undoes_no_phase),
        cmocka_unit_test(each_checkpoint_starts_its_own_phase),
        cmocka_unit_test(in_the_dark_he_fires_at_running_feet_and_not_at_sneaking_ones),
        cmocka_unit_test(three_noises_by_the_cistern_make_him_burst_it_and_stop_the_rain),
        cmocka_unit_test(behind_the_cistern_is_safe_only_until_it_has_cracked),
        cmocka_unit_test(a_hero_who_stays_beside_the_cistern_is_hit_by_its_splinters),
        cmocka_unit_test(the_heros_pistol_only_makes_the_cistern_clang),
        cmocka_unit_test(a_crash_below_a_fast_bell_only_stuns_him_and_the_exit_stays_shut),
        cmocka_unit_test(a_loose_bell_waits_for_a_crash_and_then_ends_the_fight),
        cmocka_unit_test(a_plain_bell_falls_on_a_guard_as_soon_as_it_is_powered),
        cmocka_unit_test(a_link_to_the_wrong_kind_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

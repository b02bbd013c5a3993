// Triggers, relays and prizes, and the order in which power passes between switches.
#include "squall/sim/wiring.h"
#include "support/watch.h"

enum {
    START = 100,
    INSIDE = 300,
    GATE_X = 900,
};

// Actor 0, whose id is 1, is a gate, and actor 1 is a trigger round INSIDE.
static Stage *wired(const char *trigger, bool mirrored)
{
    Stage *stage = stage_yard(START, mirrored);
    stage_add(stage, "gate", GATE_X, YARD_FLOOR, "");
    stage_add_box(stage, "trigger", INSIDE - 16, YARD_FLOOR - 64, 32, 64, trigger);
    return stage;
}

static int add_relay(Stage *stage, const char *properties)
{
    return stage_add(stage, "relay", 40, 40, properties);
}

static int gate_power(const Stage *stage)
{
    return stage_actor(stage, 0)->power;
}

static void visit(Stage *stage, int ticks)
{
    stage_warp(stage, INSIDE, YARD_FLOOR);
    for (int i = 0; i < ticks; i++) {
        stage_tick(stage, 0);
    }
    stage_warp(stage, START, YARD_FLOOR);
}

// How long the gate's power stays as it is.
static int ticks_to_change(Stage *stage)
{
    int before = gate_power(stage);
    for (int ticks = 1; ticks < 1000; ticks++) {
        stage_tick(stage, 0);
        if (gate_power(stage) != before) {
            return ticks;
        }
    }
    return -1;
}

MIRRORED_TEST(a_trigger_is_on_while_a_hero_is_inside)
{
    Stage *stage = wired("target=1", mirrored);
    stage_run(stage, "30");
    assert_int_equal(gate_power(stage), 0);
    visit(stage, 20);
    assert_int_equal(gate_power(stage), 1);
    assert_string_equal(stage_state(stage, 1), "on");
    assert_int_equal(ticks_to_change(stage), 1);
    stage_destroy(stage);
}

TEST(a_trigger_that_fires_once_is_undone_by_a_death_unless_a_checkpoint_follows)
{
    for (int saved = 0; saved < 2; saved++) {
        Stage *stage = wired("target=1 once=true", false);
        stage_add(stage, "checkpoint", saved ? 400 : 800, YARD_FLOOR, "");
        stage_run(stage, "150 right");
        assert_int_equal(gate_power(stage), 1);
        stage_run(stage, "1 restart\n5");
        assert_int_equal(gate_power(stage), saved);
        stage_destroy(stage);
    }
}

TEST(a_checkpoint_is_reached_from_as_far_above_as_it_says)
{
    for (int tall = 0; tall < 2; tall++) {
        Stage *stage = stage_yard(START, false);
        stage_add(stage, "checkpoint", INSIDE, YARD_FLOOR, tall ? "reach=100" : "");
        stage_warp(stage, INSIDE, YARD_FLOOR - 120);
        stage_run(stage, "2");
        assert_int_equal(stage->counts[EVENT_CHECKPOINT], tall);
        stage_destroy(stage);
    }
}

TEST(a_run_that_starts_at_a_checkpoint_finds_its_targets_powered)
{
    Stage *stage = wired("", false);
    int flag = stage_add(stage, "checkpoint", 600, YARD_FLOOR, "target=1");
    stage_run(stage, "5");
    assert_int_equal(gate_power(stage), 0);
    world_start(stage->world, stage->level, NULL, flag);
    assert_string_equal(stage_state(stage, 0), "open");
    stage_destroy(stage);
}

TEST(a_relay_delays_both_ends_of_a_pulse_that_is_shorter_than_its_delay)
{
    Stage *stage = wired("target=3", false);
    add_relay(stage, "target=1 delay=90");
    stage_start(stage);
    visit(stage, 10);
    assert_int_equal(ticks_to_change(stage), 81);
    assert_int_equal(ticks_to_change(stage), 10);
    assert_int_equal(ticks_to_change(stage), -1);
    stage_destroy(stage);
}

TEST(a_relay_with_more_pulses_on_the_way_than_it_can_hold_still_ends_as_its_switch_does)
{
    Stage *stage = wired("target=3", false);
    add_relay(stage, "target=1 delay=500");
    stage_start(stage);
    for (int pulse = 0; pulse < 40; pulse++) {
        visit(stage, 2);
        stage_run(stage, "2");
    }
    assert_int_equal(ticks_to_change(stage), 341);
    stage_run(stage, "600");
    assert_int_equal(gate_power(stage), 0);
    visit(stage, 600);
    assert_int_equal(gate_power(stage), 1);
    stage_destroy(stage);
}

TEST(a_relay_holds_or_keeps_what_it_was_given)
{
    Stage *stage = wired("target=3", false);
    add_relay(stage, "target=1 hold=45");
    stage_start(stage);
    visit(stage, 3);
    assert_int_equal(ticks_to_change(stage), 46);
    stage_destroy(stage);

    stage = wired("target=3", false);
    add_relay(stage, "target=1 once=true");
    stage_start(stage);
    visit(stage, 3);
    assert_int_equal(gate_power(stage), 1);
    assert_int_equal(ticks_to_change(stage), -1);
    stage_destroy(stage);
}

TEST(a_relay_waits_for_as_many_switches_as_it_needs)
{
    Stage *stage = wired("target=3 once=true", false);
    add_relay(stage, "target=1 needs=2");
    stage_add(stage, "prize", 500, YARD_FLOOR, "target=3");
    stage_run(stage, "120 right");
    assert_true(wiring_is_on(stage->world, 1));
    assert_int_equal(gate_power(stage), 0);
    assert_true(stage_until(stage, BUTTON_RIGHT, EVENT_PRIZE, 200) > 0);
    assert_int_equal(gate_power(stage), 1);
    stage_run(stage, "60 left\n60 right");
    assert_int_equal(stage->counts[EVENT_PRIZE], 1);
    stage_destroy(stage);
}

// The map has them from the gate's end, so acting in its order would trip the first for good.
TEST(power_runs_down_a_chain_in_one_tick_whatever_the_order_of_the_map)
{
    Stage *stage = wired("target=5", false);
    add_relay(stage, "target=1 once=true");
    add_relay(stage, "target=3 invert=true");
    add_relay(stage, "target=4 invert=true");
    stage_run(stage, "10");
    assert_int_equal(gate_power(stage), 0);
    visit(stage, 1);
    assert_int_equal(gate_power(stage), 1);
    stage_destroy(stage);
}

TEST(a_gate_behind_an_inverted_relay_starts_open)
{
    Stage *stage = wired("target=3", false);
    add_relay(stage, "target=1 invert=true");
    stage_start(stage);
    assert_string_equal(stage_state(stage, 0), "open");
    stage_destroy(stage);
}

TEST(a_loop_of_relays_keeps_time)
{
    Stage *stage = wired("", false);
    add_relay(stage, "target=4 invert=true delay=29");
    add_relay(stage, "target=3");
    add_relay(stage, "target=5 invert=true");
    stage_start(stage);
    int changes = 0;
    for (int tick = 0; tick < 300; tick++) {
        bool was_on = wiring_is_on(stage->world, 3);
        stage_tick(stage, 0);
        changes += wiring_is_on(stage->world, 3) != was_on;
    }
    assert_int_equal(changes, 10);
    stage_destroy(stage);
}

TEST(an_exit_shows_that_it_is_locked_until_its_prize_is_taken)
{
    Stage *stage = stage_yard(START, false);
    stage_add(stage, "exit", 200, YARD_FLOOR, "needs=1");
    stage_add(stage, "prize", 300, YARD_FLOOR, "target=1");
    stage_run(stage, "60 right");
    assert_string_equal(stage_report(stage, 0).clip, "locked");
    stage_run(stage, "40 right");
    assert_null(stage_report(stage, 0).clip);
    assert_true(stage_until(stage, BUTTON_LEFT, EVENT_WIN, 200) > 0);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_is_on_while_a_hero_is_inside),
        cmocka_unit_test(
            a_trigger_that_fires_once_is_undone_by_a_death_unless_a_checkpoint_follows),
        cmocka_unit_test(a_checkpoint_is_reached_from_as_far_above_as_it_says),
        cmocka_unit_test(a_run_that_starts_at_a_checkpoint_finds_its_targets_powered),
        cmocka_unit_test(a_relay_delays_both_ends_of_a_pulse_that_is_shorter_than_its_delay),
        cmocka_unit_test(
            a_relay_with_more_pulses_on_the_way_than_it_can_hold_still_ends_as_its_switch_does),
        cmocka_unit_test(a_relay_holds_or_keeps_what_it_was_given),
        cmocka_unit_test(a_relay_waits_for_as_many_switches_as_it_needs),
        cmocka_unit_test(power_runs_down_a_chain_in_one_tick_whatever_the_order_of_the_map),
        cmocka_unit_test(a_gate_behind_an_inverted_relay_starts_open),
        cmocka_unit_test(a_loop_of_relays_keeps_time),
        cmocka_unit_test(an_exit_shows_that_it_is_locked_until_its_prize_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

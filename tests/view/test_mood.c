// What the music is told, as the real simulation runs.
#include "support/watch.h"

#include "squall/view/mood.h"

typedef struct {
    Stage *stage;
    MoodTracker tracker;
    int stings[STING_COUNT];
} Listener;

// Returns the mood at the end.
static Mood hear(Listener *listener, int buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Stage *stage = listener->stage;
        stage_tick(stage, buttons);
        unsigned due = mood_follow(&listener->tracker, stage->world, stage->level, &stage->events);
        for (int sting = 0; sting < STING_COUNT; sting++) {
            listener->stings[sting] += (int)(due >> sting & 1);
        }
    }
    return mood_now(&listener->tracker);
}

// Returns the ticks that it took.
static int await_mood(Listener *listener, int buttons, Mood mood)
{
    for (int ticks = 1; ticks < 60 * TICKS_PER_SECOND; ticks++) {
        if (hear(listener, buttons, 1) == mood) {
            return ticks;
        }
    }
    fail_msg("the mood never became %#x", mood);
    return 0;
}

TEST(sneaking_thins_the_music_but_a_tap_or_a_pause_changes_nothing)
{
    Listener listener = {.stage = stage_yard(100, false)};
    assert_int_equal(hear(&listener, BUTTON_SNEAK, 20), 0);
    assert_int_equal(hear(&listener, 0, 1), 0);
    assert_int_equal(await_mood(&listener, BUTTON_SNEAK, MOOD_SNEAK), 30);
    assert_int_equal(hear(&listener, 0, 50), MOOD_SNEAK);
    assert_int_equal(hear(&listener, BUTTON_SNEAK, 15), MOOD_SNEAK);
    assert_int_equal(await_mood(&listener, 0, 0), 60);

    stage_set_crew(listener.stage, 2);
    assert_int_equal(hear(&listener, BUTTON_SNEAK, 60), 0);
    stage_destroy(listener.stage);
}

TEST(a_noise_brings_suspicion_only_if_the_watcher_is_near)
{
    for (int x = 400; x <= 1000; x += 600) {
        Listener listener = {.stage = stage_yard(100, false)};
        int guard = stage_add(listener.stage, "guard", x, YARD_FLOOR, "patrol=0 facing=right");
        assert_int_equal(hear(&listener, 0, 10), 0);
        stage_noise(listener.stage, x + 60, YARD_FLOOR - 8, 120);
        assert_int_equal(hear(&listener, 0, 40), x == 400 ? MOOD_SUSPICION : 0);
        assert_int_equal(stage_report(listener.stage, guard).emote, EMOTE_QUESTION);
        await_mood(&listener, 0, 0);
        assert_int_equal(listener.stings[STING_SPOTTED], 0);
        stage_destroy(listener.stage);
    }
}

TEST(being_seen_is_one_sting_and_a_chase_which_an_alarm_keeps_up)
{
    Listener listener = {.stage = stage_yard(1000, false)};
    Stage *stage = listener.stage;
    int guard = stage_add(stage, "guard", 1100, YARD_FLOOR, "patrol=0");
    stage_add(stage, "guard", 1130, YARD_FLOOR, "patrol=0");
    int alarm = stage_add(stage, "alarm", 1200, YARD_FLOOR, "calm=1500");
    await_mood(&listener, BUTTON_SNEAK, MOOD_CHASE);
    assert_int_equal(hear(&listener, BUTTON_SNEAK, 40), MOOD_CHASE);
    stage_warp(stage, 20, YARD_FLOOR);

    assert_int_equal(hear(&listener, 0, 1200), MOOD_CHASE);
    assert_string_equal(stage_state(stage, alarm), "ringing");
    assert_int_not_equal(stage_report(stage, guard).emote, EMOTE_ALERT);
    await_mood(&listener, 0, 0);
    assert_string_equal(stage_state(stage, alarm), "quiet");
    assert_int_equal(listener.stings[STING_SPOTTED], 1);
    stage_destroy(stage);
}

TEST(a_boss_brings_his_stage_and_no_chase)
{
    Listener listener = {.stage =
                             stage_create(ROWS("", "", "@", "########################"), false)};
    stage_add(listener.stage, "admiral", 120, 48, "");
    await_mood(&listener, 0, mood_up_to_stage(1));
    while (listener.stage->counts[EVENT_AIM] == 0 && listener.stage->world->tick < 900) {
        assert_int_equal(hear(&listener, BUTTON_SNEAK, 1), mood_up_to_stage(1));
    }
    assert_int_equal(hear(&listener, BUTTON_SNEAK, 10), mood_up_to_stage(1));
    assert_int_equal(listener.stings[STING_STAGE], 1);
    assert_int_equal(listener.stings[STING_SPOTTED], 0);
    stage_destroy(listener.stage);
}

TEST(a_win_is_a_sting_and_ends_a_chase_at_once)
{
    Listener listener = {.stage = stage_yard(300, false)};
    stage_add(listener.stage, "guard", 420, YARD_FLOOR, "patrol=0");
    stage_add(listener.stage, "exit", 270, YARD_FLOOR, "");
    await_mood(&listener, 0, MOOD_CHASE);
    assert_between(await_mood(&listener, BUTTON_LEFT, 0), 1, 40);
    assert_int_equal(listener.stings[STING_WIN], 1);
    stage_destroy(listener.stage);
}

TEST(taking_a_prize_is_a_sting)
{
    Listener listener = {.stage = stage_yard(300, false)};
    stage_add(listener.stage, "prize", 340, YARD_FLOOR, "");
    hear(&listener, BUTTON_RIGHT, 60);
    assert_int_equal(listener.stings[STING_PRIZE], 1);
    assert_int_equal(listener.stings[STING_WIN], 0);
    stage_destroy(listener.stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sneaking_thins_the_music_but_a_tap_or_a_pause_changes_nothing),
        cmocka_unit_test(a_noise_brings_suspicion_only_if_the_watcher_is_near),
        cmocka_unit_test(being_seen_is_one_sting_and_a_chase_which_an_alarm_keeps_up),
        cmocka_unit_test(a_boss_brings_his_stage_and_no_chase),
        cmocka_unit_test(a_win_is_a_sting_and_ends_a_chase_at_once),
        cmocka_unit_test(taking_a_prize_is_a_sting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

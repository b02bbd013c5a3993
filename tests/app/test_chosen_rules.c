// The variable `rules`, which tries a level under rules that are not its own.
#include "support/playing.h"

static int rules_in_play(const App *app)
{
    assert_non_null(app_session(app));
    return app_session(app)->level->rules->number;
}

SCRATCH_TEST(setting_the_rules_reloads_the_level_and_holds_for_the_next)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    assert_int_equal(rules_in_play(app), 1);
    rig_execute(app, "warp 60 100; set rules 2; step");
    assert_int_equal(rules_in_play(app), 2);
    assert_int_equal(app_session(app)->world->heroes[0].body.box.x, PIXELS(60));
    rig_execute(app, "reload");
    assert_int_equal(rules_in_play(app), 2);
    rig_execute(app, "load " ROOM_LEVEL);
    assert_int_equal(rules_in_play(app), 2);
    rig_execute(app, "set rules 0; wait 1; status");
    assert_int_equal(rules_in_play(app), 1);
    rig_close(app);
}

static Record win(App *app)
{
    Session *session = app_session(app);
    session_begin(session, FROM_START);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, 20 * TICKS_PER_SECOND);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_string_equal(rig_screen_name(app), "results");
    return playing_best(app);
}

SCRATCH_TEST(a_win_under_other_rules_sets_no_record)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    rig_execute(app, "set rules 2; load " ROOM_LEVEL);
    assert_int_equal(win(app).ticks, 0);
    assert_false(scratch_exists(scratch, USER_FOLDER "/ghosts"));
    rig_execute(app, "set rules 0; load " ROOM_LEVEL);
    assert_true(win(app).ticks > 0);
    rig_close(app);
}

SCRATCH_TEST(a_replay_plays_under_the_rules_that_it_was_recorded_with)
{
    const char *room = ROOM_LEVEL;
    const char *commands =
        "step 30; record two.replay; set rules 0; step 30; record one.replay; quit";
    Outcome recording = run_squall(scratch, room, "--set", "rules=2", "--exec", commands);
    assert_int_equal(recording.status, 0);
    assert_int_equal(run_squall(scratch, "replay", "two.replay", "--verify").status, 0);
    assert_int_equal(
        run_squall(scratch, "replay", "one.replay", "--verify", "--set", "rules=2").status, 0);

    App *app = rig_open(scratch, SCREEN_REPLAY, scratch_path(scratch, "two.replay"));
    assert_int_equal(rules_in_play(app), 2);
    assert_int_equal(app_session(app)->run.mode, RUN_WATCHED);
    rig_execute(app, scratch_format(scratch, "set rules 2; replay %s; step 5",
                                    scratch_path(scratch, "one.replay")));
    assert_int_equal(rules_in_play(app), 1);
    assert_int_equal(app_session(app)->run.mode, RUN_WATCHED);
    rig_close(app);
}

SCRATCH_TEST(the_editors_play_test_and_rain_dance_follow_the_variable)
{
    App *app = rig_open(scratch, SCREEN_EDITOR, ROOM_LEVEL);
    rig_execute(app, "set rules 2");
    rig_tap(app, SDL_SCANCODE_F4);
    assert_int_equal(rules_in_play(app), 2);
    rig_execute(app, "set rules 1");
    app_switch(app, SCREEN_RAIN_DANCE, (ScreenArguments){0});
    rig_settle(app);
    assert_int_equal(rules_in_play(app), 1);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(setting_the_rules_reloads_the_level_and_holds_for_the_next),
        scratch_unit_test(a_win_under_other_rules_sets_no_record),
        scratch_unit_test(a_replay_plays_under_the_rules_that_it_was_recorded_with),
        scratch_unit_test(the_editors_play_test_and_rain_dance_follow_the_variable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The whole campaign through the real screens, played by the shipped replays.
#include <stdio.h>
#include <string.h>

#include "squall/app/preferences.h"
#include "support/playing.h"

// Plays the open level by its replay, up to the results. Returns the replay's length.
static int win(Scratch *scratch, App *app)
{
    Session *session = app_session(app);
    Replay proof = {0};
    Error error;
    if (!replay_load(&proof,
                     scratch_format(scratch, "%s/%s.replay", app->paths.levels, session->name),
                     &error)) {
        fail_msg("%s", error.text);
    }
    session_begin(session, FROM_START);
    session->pilot = &proof.inputs;
    rig_unseen_ticks(app, MOST_TICKS);
    session->pilot = NULL;
    assert_string_equal(rig_screen_name(app), "results");
    rig_unseen_ticks(app, TICKS_PER_SECOND);

    int ticks = proof.inputs.ticks;
    replay_free(&proof);
    return ticks;
}

static App *restart(Scratch *scratch, App *app)
{
    rig_close(app);
    app = rig_open(scratch, SCREEN_TITLE, NULL);
    playing_press(app, SDL_SCANCODE_RETURN, "chart");
    return app;
}

// Skips story pages, and leaves the harbour by its pause menu.
static void go_on_to(App *app, const char *screen)
{
    for (int presses = 0; strcmp(rig_screen_name(app), screen) != 0; presses++) {
        assert_in_range(presses, 0, 4);
        rig_ticks(app, TICKS_PER_SECOND / 2); // for a scene to open or close
        bool is_paused = app_top_screen(app)->id == SCREEN_PAUSE;
        rig_tap(app, is_paused ? SDL_SCANCODE_UP : SDL_SCANCODE_ESCAPE);
        if (is_paused) {
            rig_tap(app, SDL_SCANCODE_RETURN);
        }
        rig_settle(app);
    }
}

SCRATCH_TEST(a_new_save_reaches_the_credits_across_a_restart)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    Error error;
    Pack *pack = pack_read(app->paths.levels, NULL, &error);
    playing_press(app, SDL_SCANCODE_RETURN, "opening");
    rig_unseen_ticks(app, MOST_TICKS); // its pages turn by themselves

    int won = 0;
    for (int i = 0; i < pack->level_count; i++) {
        if (pack->levels[i].is_bonus) {
            continue;
        }
        if (won > 0) {
            go_on_to(app, "chart");
            app = won == 2 ? restart(scratch, app) : app;
            rig_tap(app, SDL_SCANCODE_RIGHT); // the level after the next is locked
            playing_press(app, SDL_SCANCODE_RETURN,
                          pack->levels[i].before.count ? "story" : "play");
        }
        go_on_to(app, "play");
        assert_string_equal(app_session(app)->name, pack->levels[i].name);
        int ticks = win(scratch, app);
        assert_int_equal(playing_best(app).ticks, ticks);
        won++;
    }
    go_on_to(app, "ending");
    playing_press(app, SDL_SCANCODE_ESCAPE, "credits");
    playing_press(app, SDL_SCANCODE_RETURN, "hub");

    app = restart(scratch, app);
    Campaign campaign = playing_campaign(app, "");
    assert_int_equal(campaign_tally(&campaign, PACK_NONE).levels_done, won);
    assert_int_equal(app->profile.notices.count, 0);
    campaign_close(&campaign);
    pack_destroy(pack);
    rig_close(app);
}

static void try_again(App *app)
{
    rig_tap(app, SDL_SCANCODE_RIGHT);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    rig_frames(app, 1);
}

SCRATCH_TEST(medals_are_earned_and_the_fastest_run_returns_as_a_ghost)
{
    App *app = rig_open(scratch, SCREEN_PLAY,
                        playing_write_dash(scratch, "dash.tmj", ".@..G...X...................g."));
    Session *session = app_session(app);
    assert_null(session->presenter.ghost);
    Record slow = playing_dash(app, 4 * TICKS_PER_SECOND);
    assert_true(slow.medals[MEDAL_GEMS] && slow.medals[MEDAL_UNSEEN]);
    assert_false(slow.medals[MEDAL_TIME]);

    try_again(app);
    assert_int_equal(session->presenter.ghost->inputs.ticks, slow.ticks);
    Record fast = playing_dash(app, 0);
    assert_true(fast.medals[MEDAL_TIME]);

    try_again(app);
    assert_int_equal(playing_dash(app, TICKS_PER_SECOND).ticks, fast.ticks);
    try_again(app);
    assert_int_equal(session->presenter.ghost->inputs.ticks, fast.ticks);

    preferences_set(app, SETTING_GHOST, 0);
    rig_frames(app, 1);
    assert_null(session->presenter.ghost);
    rig_close(app);
}

SCRATCH_TEST(a_gem_left_behind_or_a_guards_look_forfeits_its_medal)
{
    App *app = rig_open(scratch, SCREEN_PLAY,
                        playing_write_dash(scratch, "dash.tmj", "g....@......X.....G..........."));
    Record record = playing_dash(app, TICKS_PER_SECOND);
    assert_true(record.is_done);
    assert_false(record.medals[MEDAL_GEMS] || record.medals[MEDAL_UNSEEN]);
    rig_close(app);
}

SCRATCH_TEST(a_run_helped_by_the_console_sets_no_record_but_an_assisted_one_does)
{
    App *app = rig_open(scratch, SCREEN_PLAY,
                        playing_write_dash(scratch, "dash.tmj", ".@..G...X....................."));
    rig_execute(app, "set run_speed 400");
    Record helped = playing_dash(app, 0);
    assert_true(helped.is_done);
    assert_false(helped.medals[MEDAL_GEMS]);
    assert_int_equal(helped.ticks, 0);

    app->play_options.variables = variables_default();
    preferences_set(app, SETTING_INVINCIBLE, 1);
    try_again(app);
    assert_true(playing_dash(app, 0).medals[MEDAL_GEMS]);
    rig_close(app);
}

SCRATCH_TEST(an_unwritable_folder_is_reported_and_progress_saved_once_it_is_mended)
{
    const char *obstacle = scratch_write(scratch, USER_FOLDER, "a file where the folder should be");
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    playing_press(app, SDL_SCANCODE_RETURN, "opening");
    assert_true(app->profile.is_unsaved);
    assert_contains(app->messages.toasts.items[0].text, "progress cannot be saved");

    assert_int_equal(remove(obstacle), 0);
    rig_close(restart(scratch, app));
}

SCRATCH_TEST(a_run_from_a_checkpoint_sets_no_record_and_leaves_no_ghost)
{
    App *app = rig_open(scratch, SCREEN_PLAY,
                        playing_write_dash(scratch, "dash.tmj", ".@..C.G.X....................."));
    Session *session = app_session(app);
    session_begin(session, session->level->by_kind[KIND_CHECKPOINT].items[0]);
    Record late = playing_dash(app, 0);
    assert_true(late.is_done);
    assert_int_equal(late.ticks, 0);
    assert_false(late.medals[MEDAL_GEMS] || late.medals[MEDAL_TIME]);
    assert_false(scratch_exists(scratch, USER_FOLDER "/ghosts"));

    try_again(app);
    assert_true(playing_dash(app, 0).ticks > 0);
    rig_close(app);
}

SCRATCH_TEST(the_medal_for_gems_takes_every_one_of_them)
{
    App *app = rig_open(scratch, SCREEN_PLAY,
                        playing_write_dash(scratch, "dash.tmj", ".@..G...X.....G..............."));
    Record record = playing_dash(app, 0);
    assert_int_equal(record.gems, 1);
    assert_false(record.medals[MEDAL_GEMS]);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_new_save_reaches_the_credits_across_a_restart),
        scratch_unit_test(medals_are_earned_and_the_fastest_run_returns_as_a_ghost),
        scratch_unit_test(a_gem_left_behind_or_a_guards_look_forfeits_its_medal),
        scratch_unit_test(a_run_helped_by_the_console_sets_no_record_but_an_assisted_one_does),
        scratch_unit_test(an_unwritable_folder_is_reported_and_progress_saved_once_it_is_mended),
        scratch_unit_test(a_run_from_a_checkpoint_sets_no_record_and_leaves_no_ghost),
        scratch_unit_test(the_medal_for_gems_takes_every_one_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

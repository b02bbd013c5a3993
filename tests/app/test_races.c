// Racing a ghost, the Captain and a row of levels, through the real screens.
#include "../../src/game/screens/play.h"
#include "squall/catalog/level_proof.h"
#include "squall/formats/map_level.h"
#include "squall/game/previews.h"
#include "support/packs.h"
#include "support/playing.h"

#define DASH_ROW ".@....C.......C.......X.."

static const Play *play_of(const App *app)
{
    const Play *play = app_screen_state(app, SCREEN_PLAY);
    assert_non_null(play);
    return play;
}

// Saves a run that waits, and then goes right. Returns its length.
static int write_run_from(const char *level_path, const char *path, int delay, bool is_from_flag)
{
    Error error;
    Level *level = map_load_level(level_path, NULL, &error);
    Script script = {0};
    script_append(&script, (Input){0}, delay);
    script_append(&script, (Input){.buttons = BUTTON_RIGHT}, 10 * TICKS_PER_SECOND);
    Replay run = {0};
    int start = is_from_flag ? level->by_kind[KIND_CHECKPOINT].items[0] : FROM_START;
    replay_from_script(&run, level, NULL, start, &script);
    text_copy(run.level, sizeof run.level, path_name(level_path));
    replay_drop_paths(&run); // as in a pack
    assert_true(run.won && replay_save(&run, path, &error));
    int ticks = run.inputs.ticks;
    replay_free(&run);
    script_free(&script);
    level_destroy(level);
    return ticks;
}

static int write_run(const char *level_path, const char *path, int delay)
{
    return write_run_from(level_path, path, delay, false);
}

static void run_to_checkpoint(App *app, int count)
{
    rig_key(SDL_SCANCODE_RIGHT, true);
    for (int ticks = 0; play_of(app)->rival.ours.count < count; ticks++) {
        assert_in_range(ticks, 0, 5 * TICKS_PER_SECOND);
        rig_ticks(app, 1);
    }
    rig_key(SDL_SCANCODE_RIGHT, false);
}

static int shown_gap(const App *app)
{
    int gap = 0;
    assert_true(rival_gap(&play_of(app)->rival, app_session(app)->world, &gap));
    return gap;
}

SCRATCH_TEST(any_replay_is_raced_from_the_viewer_with_a_gap_at_each_checkpoint)
{
    const char *level = playing_write_dash(scratch, "dash.tmj", DASH_ROW);
    const char *friend = scratch_path(scratch, "friend.replay");
    write_run(level, friend, 30);
    App *app = rig_open(scratch, SCREEN_REPLAY, friend);
    playing_press(app, SDL_SCANCODE_R, "play");
    rig_frames(app, 1);
    Session *session = app_session(app);
    assert_in_range(session->presenter.ghost->paths[0].count, 100, 300);

    session_begin(session, FROM_START);
    rig_ticks(app, 10);
    run_to_checkpoint(app, 1);
    assert_int_equal(shown_gap(app), -20);
    rig_ticks(app, 4 * TICKS_PER_SECOND);
    assert_false(rival_gap(&play_of(app)->rival, session->world, &(int){0}));
    run_to_checkpoint(app, 2);
    assert_in_range(shown_gap(app), 3 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND);

    session_begin(session, FROM_START);
    rig_ticks(app, 45);
    run_to_checkpoint(app, 1);
    assert_int_equal(shown_gap(app), 15);
    rig_close(app);
}

SCRATCH_TEST(a_race_against_a_run_from_a_checkpoint_starts_over_from_there)
{
    const char *friend = scratch_path(scratch, "friend.replay");
    write_run_from(playing_write_dash(scratch, "dash.tmj", DASH_ROW), friend, 30, true);
    App *app = rig_open(scratch, SCREEN_PLAY, friend);
    const World *world = app_session(app)->world;
    Fixed flag = world->heroes[0].body.box.x;
    rig_ticks(app, 10);
    assert_false(rival_gap(&play_of(app)->rival, world, &(int){0})); // neither has got anywhere

    playing_press(app, SDL_SCANCODE_ESCAPE, "pause");
    rig_tap(app, SDL_SCANCODE_DOWN);
    rig_tap(app, SDL_SCANCODE_DOWN);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    assert_in_range(world->tick, 0, 9);
    assert_int_equal(world->heroes[0].body.box.x, flag);
    rig_ticks(app, 10);
    int delay = world->tick;
    run_to_checkpoint(app, 1);
    assert_int_equal(shown_gap(app), delay - 30);
    rig_close(app);
}

SCRATCH_TEST(the_captains_medal_is_a_fifth_behind_his_run_and_goes_with_it)
{
    const char *level = playing_write_dash(scratch, "dash.tmj", DASH_ROW);
    char path[FILE_PATH_SIZE];
    int ticks = write_run(level, level_proof_captain_path(level, path), 3 * TICKS_PER_SECOND);
    App *app = rig_open(scratch, SCREEN_PLAY, level);
    int time = records_prizes(app_session(app)->level, level).captain;
    assert_int_equal(time % TICKS_PER_SECOND, 0);
    assert_in_range(time, ticks * 6 / 5, ticks * 6 / 5 + TICKS_PER_SECOND - 1);

    int spare = time - (ticks - 3 * TICKS_PER_SECOND);
    for (int delay = spare + 1; delay >= spare; delay--) {
        app_switch(app, SCREEN_PLAY, (ScreenArguments){.path = level});
        rig_settle(app);
        session_begin(app_session(app), FROM_START);
        Record best = playing_dash(app, delay);
        assert_int_equal(best.ticks, time + delay - spare);
        assert_int_equal(best.medals[MEDAL_CAPTAIN], delay == spare);
    }

    playing_write_dash(scratch, "dash.tmj", ".@.......X..");
    app_switch(app, SCREEN_PLAY, (ScreenArguments){.path = level});
    rig_settle(app);
    assert_false(records_prizes(app_session(app)->level, level).medals[MEDAL_CAPTAIN]);
    rig_close(app);
}

SCRATCH_TEST(a_pack_carries_the_captains_run)
{
    const char *level = maps_write_text(scratch, "walk.tmj", WALK_LEVEL(150, ""));
    write_run(level, scratch_path(scratch, "walk.captain.replay"), 5);
    packs_expect_done(run_squall(scratch, "pack", level, "-o", "walk.squall"));
    assert_contains(packs_list_zip(scratch, "walk.squall"), "walk.captain.replay");
    packs_expect_done(run_squall(scratch, "check", "walk.squall"));
}

// The first island of the stand-in campaign, with all of it open.
static App *open_race(Scratch *scratch)
{
    App *app = playing_open_stand_in(scratch);
    Campaign campaign = playing_campaign(app, "");
    profile_record(&app->profile, campaign_keys(&campaign, 4, 0).level.text,
                   (Record){.is_open = true});
    campaign_close(&campaign);
    app_switch(app, SCREEN_CHART, (ScreenArguments){0});
    rig_settle(app);
    rig_tap(app, SDL_SCANCODE_DOWN);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    playing_press(app, SDL_SCANCODE_RETURN, "race");
    return app;
}

// Start waits for the levels to be read, on another thread.
static const Race *start(App *app)
{
    for (int tries = 0; app_top_screen(app)->id == SCREEN_RACE; tries++) {
        assert_in_range(tries, 0, 10000);
        SDL_Delay(1);
        rig_tap(app, SDL_SCANCODE_RETURN);
    }
    return play_of(app)->race;
}

// Returns the level's own time.
static int win_level(App *app, const Race *race, int delay)
{
    int won = race->won;
    rig_unseen_ticks(app, delay);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    while (race->won == won) {
        assert_in_range(app_session(app)->world->tick, 0, MOST_TICKS);
        rig_unseen_ticks(app, 1);
    }
    rig_key(SDL_SCANCODE_RIGHT, false);
    int ticks = app_session(app)->world->tick;
    rig_unseen_ticks(app, MOST_TICKS); // up to the change of screen
    return ticks;
}

static int finish(App *app, const Race *race, int delay)
{
    int ticks = 0;
    while (!race_is_over(race)) {
        ticks += win_level(app, race, delay);
    }
    assert_string_equal(rig_screen_name(app), "race");
    return ticks;
}

SCRATCH_TEST(a_race_keeps_the_splits_of_its_fastest_run)
{
    App *app = open_race(scratch);
    const Race *race = start(app);
    assert_int_equal(race->count, 5);
    int first = finish(app, race, 20);
    assert_int_equal(race_clock(race), first);
    assert_false(race_gap(race, 0, &(int){0}));
    int first_split = race->splits[0];

    // Sooner at the first split, but later at the last.
    start(app);
    win_level(app, race, 0);
    finish(app, race, 60);
    int gap = 0;
    assert_true(race_gap(race, 0, &gap) && gap < 0);
    assert_true(race_gap(race, 4, &gap) && gap > 0);

    start(app);
    assert_int_equal(race->best[0], first_split);
    int third = finish(app, race, 0);
    rig_close(app);

    app = open_race(scratch);
    assert_int_equal(start(app)->best[4], third);
    rig_close(app);
}

SCRATCH_TEST(starting_over_stops_the_clock_only_in_the_first_level)
{
    App *app = open_race(scratch);
    const Race *race = start(app);
    int counted = 0;
    for (int level = 0; level < 2; level++) {
        rig_unseen_ticks(app, 100);
        counted += level > 0 ? app_session(app)->world->tick : 0;
        session_begin(app_session(app), FROM_START);
        counted += win_level(app, race, 0);
    }
    assert_int_equal(race->splits[1], counted);
    rig_close(app);
}

SCRATCH_TEST(a_race_in_which_the_console_was_used_sets_no_record)
{
    App *app = open_race(scratch);
    const Race *race = start(app);
    win_level(app, race, 0);
    rig_execute(app, "spawn coin");
    finish(app, race, 0);
    assert_int_equal(start(app)->best[4], 0);
    rig_close(app);
}

SCRATCH_TEST(a_scene_does_not_stop_a_race)
{
    scratch_write(scratch, "talk.txt",
                  "rules 2\nroom 60x12\nland ground 0,10 60,10\nactor player 8,9\nactor exit 56,9\n"
                  "actor talker 9,9 who=tolly near=40 scene=true\n> First words.\n");
    scratch_write(scratch, "reef/talk.tmj", "");
    packs_expect_done(run_squall(scratch, "sketch", "talk.txt", "-o", "reef/talk.tmj"));
    scratch_write(scratch, "reef/pack.json",
                  "{\"format\": 1, \"id\": \"reef\", \"levels\": [\"talk.tmj\"]}");
    App *app = rig_open(scratch, SCREEN_RACE, scratch_path(scratch, "reef"));
    const Race *race = start(app);
    int before = race_clock(race);
    rig_unseen_ticks(app, 30);
    assert_int_not_equal(dialogue_talker(level_view_dialogue(app_session(app)->presenter.view)),
                         NOBODY);
    assert_int_equal(race_clock(race), before + 30);
    rig_close(app);
}

SCRATCH_TEST(the_list_of_replays_gives_titles_and_times)
{
    const char *level = playing_write_dash(scratch, "dash.tmj", DASH_ROW);
    const char *path = scratch_path(scratch, "friend.replay");
    int ticks = write_run(level, path, 0);
    Paths paths = packs_paths(scratch);
    Previews *previews = previews_create(&paths, PREVIEW_FACTS);
    while (!previews_find(previews, path)) {
        previews_update(previews);
        SDL_Delay(1);
    }
    const FilePreview *run = previews_find(previews, path);
    assert_string_equal(run->title.text, "dash");
    assert_true(run->is_won);
    assert_int_equal(run->ticks, ticks);
    previews_destroy(previews);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(any_replay_is_raced_from_the_viewer_with_a_gap_at_each_checkpoint),
        scratch_unit_test(a_race_against_a_run_from_a_checkpoint_starts_over_from_there),
        scratch_unit_test(the_captains_medal_is_a_fifth_behind_his_run_and_goes_with_it),
        scratch_unit_test(a_pack_carries_the_captains_run),
        scratch_unit_test(a_race_keeps_the_splits_of_its_fastest_run),
        scratch_unit_test(starting_over_stops_the_clock_only_in_the_first_level),
        scratch_unit_test(a_race_in_which_the_console_was_used_sets_no_record),
        scratch_unit_test(a_scene_does_not_stop_a_race),
        scratch_unit_test(the_list_of_replays_gives_titles_and_times),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Crews in the window: joining, leaving, devices and records.
#include "../../src/game/screens/play.h"
#include "squall/game/race.h"
#include "squall/game/rain_dance.h"
#include "squall/sim/crew.h"
#include "support/playing.h"

static const char *write_level(Scratch *scratch, const char *name, int rules)
{
    const char *sketch =
        scratch_format(scratch,
                       "rules %d\npar 60\nroom 60x12\nland ground 0,10 60,10\n"
                       "actor player 8,9\nactor checkpoint 12,9\nactor exit 56,9\n",
                       rules);
    scratch_write(scratch, "level.txt", sketch);
    scratch_write(scratch, name, "");
    assert_int_equal(run_squall(scratch, "sketch", "level.txt", "-o", name, "--standalone").status,
                     0);
    return scratch_path(scratch, name);
}

static App *open_level(Scratch *scratch, int rules)
{
    return rig_open(scratch, SCREEN_PLAY, write_level(scratch, "beach.tmj", rules));
}

static const World *world_of(const App *app)
{
    return app_session(app)->world;
}

static void hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool is_down)
{
    SDL_JoystickSetVirtualButton(pad, (int)button, is_down);
}

// The first is shown to be the first player's.
static void plug_pads(App *app, SDL_Joystick **pads, int count)
{
    for (int i = 0; i < count; i++) {
        pads[i] = rig_plug_pad();
    }
    rig_frames(app, 2);
    rig_work_pad(app, pads[0], "u");
}

static void close_with(App *app, SDL_Joystick **pads, int count)
{
    for (int i = 0; i < count; i++) {
        rig_unplug_pad(pads[i]);
    }
    rig_close(app);
}

// What each hero holds while a key is down, a hero to each 16 bits.
static uint64_t held_by_key(App *app, SDL_Scancode key)
{
    rig_key(key, true);
    rig_frames(app, 3);
    uint64_t held = 0;
    for (int i = 0; i < world_of(app)->hero_count; i++) {
        held |= (uint64_t)world_of(app)->buttons[i] << 16 * i;
    }
    rig_key(key, false);
    rig_frames(app, 3);
    return held;
}

static void run_right_to_the_exit(App *app)
{
    rig_key(SDL_SCANCODE_D, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, MOST_TICKS);
    rig_key(SDL_SCANCODE_D, false);
    rig_frames(app, 1);
    rig_settle(app);
}

SCRATCH_TEST(four_pads_play_a_level_with_one_joining_and_one_unplugged_midway)
{
    App *app = open_level(scratch, 2);
    SDL_Joystick *pads[MAX_SEATS];
    plug_pads(app, pads, MAX_SEATS);
    rig_work_pad(app, pads[1], "S");
    rig_work_pad(app, pads[2], "S");
    rig_ticks(app, 2 * TICKS_PER_SECOND);
    const World *world = world_of(app);
    assert_int_equal(crew_aboard(world), 0x7);

    hold(pads[0], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    hold(pads[1], SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    hold(pads[2], SDL_CONTROLLER_BUTTON_A, true);
    hold(pads[3], SDL_CONTROLLER_BUTTON_DPAD_LEFT, true); // which is nobody's yet
    rig_ticks(app, 10);
    assert_true(world->heroes[0].body.velocity.x > 0 && world->heroes[1].body.velocity.x < 0);
    assert_true(world->heroes[2].body.velocity.x == 0 && world->heroes[2].body.velocity.y < 0);
    for (int i = 0; i < MAX_SEATS; i++) {
        hold(pads[i], SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
        hold(pads[i], SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    }
    rig_ticks(app, TICKS_PER_SECOND);

    rig_work_pad(app, pads[3], "S");
    rig_ticks(app, 2);
    assert_int_equal(world->heroes[3].mode, HERO_CARRIED);
    rig_ticks(app, 90);
    assert_true(world->heroes[3].mode == HERO_FREE && world->heroes[3].body.velocity.x > 0);
    assert_int_equal(number_after(rig_execute(app, "status"), "crew"), 4);

    rig_unplug_pad(pads[1]);
    rig_frames(app, 3);
    assert_string_equal(rig_screen_name(app), "pause");
    assert_int_equal(crew_aboard(world), ALL_HEROES);
    rig_work_pad(app, pads[2], "S");
    rig_ticks(app, 2);
    assert_int_equal(crew_aboard(world), 0xd);
    rig_unseen_ticks(app, MOST_TICKS);
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), "results");
    assert_int_equal(world->progress.deaths, 0);

    Session *session = app_session(app);
    RecordKeys solo = records_loose_keys(session->map->path, session->level->hash);
    RecordKeys four = records_crew_keys(solo, session->level, 4);
    char ghost[FILE_PATH_SIZE];
    assert_true(records_best(&app->profile.save, &solo).is_done);
    assert_int_equal(records_best(&app->profile.save, &solo).ticks, 0);
    assert_int_equal(records_best(&app->profile.save, &four).ticks,
                     session->run.replay.inputs.ticks);
    assert_true(records_find_ghost(&app->profile.save, &four, &app->paths, ghost));
    assert_int_equal(run_squall(scratch, "replay", ghost, "--verify").status, 0);
    pads[1] = pads[3];
    close_with(app, pads, 3);
}

SCRATCH_TEST(a_lost_pad_is_replaced_by_the_next_and_a_spare_one_is_not_missed)
{
    App *app = open_level(scratch, 2);
    SDL_Joystick *pads[3];
    plug_pads(app, pads, 3);
    rig_work_pad(app, pads[1], "AS"); // trying a button first does not take over the first hero
    rig_unplug_pad(pads[2]);
    rig_frames(app, 3);
    assert_string_equal(rig_screen_name(app), "play");

    rig_unplug_pad(pads[1]);
    rig_frames(app, 3);
    pads[1] = rig_plug_pad();
    rig_frames(app, 2);
    rig_work_pad(app, pads[0], "S");
    hold(pads[1], SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    rig_frames(app, 3);
    assert_int_equal(crew_aboard(world_of(app)), 0x3);
    assert_int_equal(world_of(app)->buttons[0], 0);
    assert_int_equal(world_of(app)->buttons[1], BUTTON_LEFT);
    close_with(app, pads, 2);
}

SCRATCH_TEST(the_first_player_drops_out_and_the_last_becomes_the_first_in_a_fresh_run)
{
    App *app = open_level(scratch, 2);
    SDL_Joystick *pads[2];
    plug_pads(app, pads, 2);
    rig_work_pad(app, pads[1], "S");
    rig_work_pad(app, pads[0], "SuuA");
    rig_frames(app, 2);
    assert_string_equal(rig_screen_name(app), "play");
    assert_int_equal(crew_aboard(world_of(app)), 0x2);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_LEFT), BUTTON_LEFT << 16);

    session_begin(app_session(app), FROM_START);
    assert_false(world_has_crew(world_of(app)));
    assert_int_equal(held_by_key(app, SDL_SCANCODE_LEFT), BUTTON_LEFT);
    close_with(app, pads, 2);
}

SCRATCH_TEST(two_share_the_keyboard_beside_a_pad_and_a_rewind_loses_nobody)
{
    App *app = open_level(scratch, 2);
    SDL_Joystick *pad = NULL;
    plug_pads(app, &pad, 1);
    rig_ticks(app, 30);
    rig_tap(app, SDL_SCANCODE_F1);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_LEFT), BUTTON_LEFT << 16);
    rig_tap(app, SDL_SCANCODE_F1);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_A), BUTTON_LEFT << 16);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_LEFT), (uint64_t)BUTTON_LEFT << 32);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_K), (uint64_t)BUTTON_JUMP << 32);
    static const char *const jumps[] = {"pad_a", "Space", "K"};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        ButtonNames names = app->view_options.crew_buttons[i];
        assert_string_equal(names.name(names.context, "jump"), jumps[i]);
    }

    session_seek(app_session(app), 10);
    assert_false(world_has_crew(world_of(app)));
    rig_frames(app, 2);
    assert_int_equal(crew_aboard(world_of(app)), 0x7);

    rig_tap(app, SDL_SCANCODE_F1);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_LEFT), BUTTON_LEFT << 16);
    assert_int_equal(crew_aboard(world_of(app)), 0x3);
    close_with(app, &pad, 1);
}

SCRATCH_TEST(under_rules_1_start_pauses_and_a_crew_steers_the_one_hero)
{
    App *app = open_level(scratch, 1);
    SDL_Joystick *pads[2];
    plug_pads(app, pads, 2);
    rig_work_pad(app, pads[1], "S");
    assert_string_equal(rig_screen_name(app), "pause");
    rig_work_pad(app, pads[0], "uuAABB"); // Crew, and a keyboard player
    assert_int_equal(seats_count(&app->controls.seats), 2);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_LEFT), BUTTON_LEFT);
    assert_false(world_has_crew(world_of(app)));
    close_with(app, pads, 2);
}

SCRATCH_TEST(each_player_has_his_own_bindings_which_are_saved)
{
    const char *level = write_level(scratch, "beach.tmj", 2);
    App *app = rig_open(scratch, SCREEN_CREW, NULL);
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_RETURN, // a second player, on the right half
        SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, // his buttons
        SDL_SCANCODE_RETURN, SDL_SCANCODE_A,                         // which is the left half's
        SDL_SCANCODE_H};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(app, keys[i]);
    }
    assert_contains(rig_last_line(app), "The other half of the keyboard has A");
    rig_close(app);

    app = rig_open(scratch, SCREEN_PLAY, level);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_H), 0);
    rig_tap(app, SDL_SCANCODE_F1);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_H), BUTTON_LEFT << 16);
    assert_int_equal(held_by_key(app, SDL_SCANCODE_A), BUTTON_LEFT);
    rig_close(app);

    scratch_write(scratch, USER_FOLDER "/settings.json",
                  "{\"format\": 1, \"pad_2\": {\"jump\": \"pad:leftshoulder key:4\"}}");
    app = rig_open(scratch, SCREEN_PLAY, level);
    assert_contains(rig_last_line(app), "pad_2: \"jump\" cannot be \"key:4\"");
    SDL_Joystick *pads[2];
    plug_pads(app, pads, 2);
    rig_work_pad(app, pads[1], "S");
    hold(pads[0], SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    hold(pads[1], SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    rig_frames(app, 3);
    assert_int_equal(world_of(app)->buttons[0], 0);
    assert_int_equal(world_of(app)->buttons[1], BUTTON_JUMP);
    close_with(app, pads, 2);
}

SCRATCH_TEST(a_crew_races_its_own_ghosts_and_one_hero_his)
{
    App *app = open_level(scratch, 2);
    Session *session = app_session(app);
    rig_tap(app, SDL_SCANCODE_F1);
    run_right_to_the_exit(app);
    session_begin(session, FROM_START);
    app_pop(app);
    rig_frames(app, 3);
    assert_non_null(session->presenter.ghost);
    assert_int_equal(session->presenter.ghost->crew, 2);

    rig_tap(app, SDL_SCANCODE_F1);
    session_begin(session, FROM_START);
    rig_frames(app, 3);
    assert_null(session->presenter.ghost);
    rig_close(app);
}

SCRATCH_TEST(par_is_won_only_by_the_crew_that_the_level_is_for)
{
    for (int crew = 2; crew >= 1; crew--) {
        App *app = open_level(scratch, 2);
        if (crew == 2) {
            rig_tap(app, SDL_SCANCODE_F1);
        }
        run_right_to_the_exit(app);
        assert_true(playing_best(app).is_done);
        assert_int_equal(playing_best(app).medals[MEDAL_TIME], crew == 1);
        rig_close(app);
    }
}

SCRATCH_TEST(joining_does_not_time_the_last_checkpoint_again)
{
    App *app = open_level(scratch, 2);
    const Play *play = app_screen_state(app, SCREEN_PLAY);
    rig_key(SDL_SCANCODE_D, true);
    rig_ticks(app, TICKS_PER_SECOND);
    rig_key(SDL_SCANCODE_D, false);
    int tick = play->rival.ours.items[0].tick;
    assert_between(tick, 1, TICKS_PER_SECOND);
    rig_tap(app, SDL_SCANCODE_F1);
    rig_ticks(app, 5);
    assert_int_equal(play->rival.ours.items[0].tick, tick);
    rig_close(app);
}

SCRATCH_TEST(a_race_keeps_splits_for_each_size_of_crew)
{
    write_level(scratch, "reef/beach.tmj", 2);
    scratch_write(scratch, "reef/pack.json",
                  "{\"format\": 1, \"id\": \"reef\", \"levels\": [\"beach.tmj\"]}");
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    Campaign campaign = playing_campaign(app, scratch_path(scratch, "reef"));
    static const struct {
        int crew, ticks, best;
    } races[] = {{1, 500, 0}, {2, 300, 0}, {1, 600, 500}, {2, 400, 300}, {3, 700, 0}};
    for (int i = 0; i < COUNT_OF(races); i++) {
        Race race;
        race_plan(&race, &campaign, PACK_NONE);
        race_begin(&race, &campaign, &(uint64_t){1});
        race_note_crew(&race, &app->profile.save, races[i].crew);
        race_note_crew(&race, &app->profile.save, 1); // leaving before the end changes nothing
        race_follow(&race, races[i].ticks);
        race_win_level(&race, &app->profile, true);
        assert_int_equal(race.best[0], races[i].best);
    }
    campaign_close(&campaign);
    rig_close(app);
}

SCRATCH_TEST(a_crew_dances_for_a_score_of_its_own)
{
    App *app = rig_open(scratch, SCREEN_RAIN_DANCE, NULL);
    rig_tap(app, SDL_SCANCODE_F1);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_int_equal(crew_size(world_of(app)), 2);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, 2 * DANCE_TICKS);
    assert_true(dance_is_over(world_of(app)) && dance_score(world_of(app)) > 0);
    Phrase key = rain_dance_key(0, 0);
    assert_int_equal(save_find(&app->profile.save, key.text).score, 0);
    assert_int_equal(save_find(&app->profile.save, records_crew_key(key, 2).text).score,
                     dance_score(world_of(app)));
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(four_pads_play_a_level_with_one_joining_and_one_unplugged_midway),
        scratch_unit_test(a_lost_pad_is_replaced_by_the_next_and_a_spare_one_is_not_missed),
        scratch_unit_test(the_first_player_drops_out_and_the_last_becomes_the_first_in_a_fresh_run),
        scratch_unit_test(two_share_the_keyboard_beside_a_pad_and_a_rewind_loses_nobody),
        scratch_unit_test(under_rules_1_start_pauses_and_a_crew_steers_the_one_hero),
        scratch_unit_test(each_player_has_his_own_bindings_which_are_saved),
        scratch_unit_test(a_crew_races_its_own_ghosts_and_one_hero_his),
        scratch_unit_test(par_is_won_only_by_the_crew_that_the_level_is_for),
        scratch_unit_test(joining_does_not_time_the_last_checkpoint_again),
        scratch_unit_test(a_race_keeps_splits_for_each_size_of_crew),
        scratch_unit_test(a_crew_dances_for_a_score_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

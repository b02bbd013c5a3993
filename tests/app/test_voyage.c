// Voyage, through its real screens.
#include "squall/catalog/replay_level.h"
#include "squall/catalog/saved_runs.h"
#include "squall/game/voyage.h"
#include "squall/game/voyage_files.h"
#include "support/playing.h"

#define RELEASED SOURCE_DIR "/tests/campaign/user-1.0/"
#define SAMPLE SOURCE_DIR "/tests/formats/saves/voyage-1.json"

// In a 640x360 window.
enum {
    FIRST_DIAL_X = 413,
    DIAL_TOP_Y = 230,
    DIAL_BOTTOM_Y = 256,
    SAFE_CARD_X = 160,
    CARD_Y = 250,
};

// Frames go on being drawn while the island is charted.
static Session *await_play(App *app)
{
    for (int frames = 0; !app_session(app); frames++) {
        assert_between(frames, 0, 6000);
        SDL_Delay(20);
        rig_ticks(app, 5);
    }
    rig_settle(app);
    return app_session(app);
}

static Replay proof_of(Scratch *scratch, const Session *session)
{
    Error error;
    Replay proof = {0};
    assert_true(
        replay_load(&proof, scratch_format(scratch, "%s.replay", session->map->path), &error));
    return proof;
}

static void fly(App *app, const Script *pilot, int ticks)
{
    Session *session = app_session(app);
    session->pilot = pilot;
    rig_unseen_ticks(app, ticks);
    session->pilot = NULL;
}

static void leave_takings(App *app)
{
    assert_string_equal(rig_screen_name(app), "takings");
    rig_unseen_ticks(app, 3 * TICKS_PER_SECOND);
    rig_frames(app, 1);
    playing_press(app, SDL_SCANCODE_RETURN, "voyage");
}

SCRATCH_TEST(keys_mouse_and_pad_choose_a_number_trade_and_give_up)
{
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    const VoyageLog *log = &app->profile.voyage;
    SDL_Joystick *pad = rig_plug_pad();
    rig_tap(app, SDL_SCANCODE_4);
    rig_tap(app, SDL_SCANCODE_KP_0);
    rig_tap(app, SDL_SCANCODE_7);
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_click(app, FIRST_DIAL_X, DIAL_BOTTOM_Y);
    rig_click(app, FIRST_DIAL_X, DIAL_BOTTOM_Y);
    rig_click(app, FIRST_DIAL_X, DIAL_TOP_Y);
    rig_work_pad(app, pad, "uAuuldAA");
    assert_int_equal(log->number, 90000032);
    assert_int_equal(log->stage, VOYAGE_AT_SEA);

    rig_work_pad(app, pad, "dAdAdA");
    assert_string_equal(rig_screen_name(app), "trader");
    assert_int_equal(log->supplies.max_hearts, 5); // it was too dear
    assert_int_equal(log->supplies.shots, 6);
    assert_contains(scratch_read(scratch, USER_FOLDER "/voyage.json"), "\"shots\": 6");

    rig_work_pad(app, pad, "BrAlrA");
    assert_int_equal(log->stage, VOYAGE_AT_SEA);
    rig_work_pad(app, pad, "A");
    assert_int_equal(log->stage, VOYAGE_LOST);
    rig_work_pad(app, pad, "AA");
    assert_true(log->stage == VOYAGE_AT_SEA && log->number == 90000032);
    rig_unplug_pad(pad);
    rig_close(app);
}

SCRATCH_TEST(an_island_is_taken_up_where_it_was_left_and_what_is_left_is_carried_on)
{
    scratch_copy(scratch, SAMPLE, USER_FOLDER "/voyage.json");
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_click(app, SAFE_CARD_X, CARD_Y);
    Session *session = await_play(app);
    assert_int_equal(session->world->heroes[0].hearts, 1);
    assert_int_equal(session->world->heroes[0].shots, 0);
    Replay proof = proof_of(scratch, session);
    session_begin(session, FROM_START);
    fly(app, &proof.inputs, proof.inputs.ticks / 2);
    uint64_t hash = world_hash(session->world, session->level);
    Error error;
    assert_false(session_reload(session, &error));
    rig_close(app);

    app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    session = await_play(app);
    assert_string_equal(rig_screen_name(app), "pause");
    assert_true(world_hash(session->world, session->level) == hash);
    session->pilot = &proof.inputs;
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    fly(app, &proof.inputs, 2 * proof.inputs.ticks);
    assert_true(session->run.replay.hash == proof.hash);
    replay_free(&proof);

    const VoyageLog *log = &app->profile.voyage;
    const char *run = scratch_path(scratch, "run.replay");
    assert_true(session_save_run(session, run, &error));
    assert_int_equal(run_squall(scratch, "replay", run, "--verify").status, 0);
    assert_true(log->stage == VOYAGE_AT_SEA && log->won == 2 && !log->is_unfair);
    assert_between(log->supplies.doubloons - session->world->progress.coins, 42, 42 + 25);
    assert_true(session->world->progress.coins > 0 && log->legs[1].points >= 2 * 300);
    leave_takings(app);
    rig_close(app);
}

// Without his grapnel, he falls at the first ring.
SCRATCH_TEST(the_last_heart_ends_it_with_the_points_that_were_won)
{
    scratch_copy(scratch, SAMPLE, USER_FOLDER "/voyage.json");
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    Session *session = await_play(app);
    Replay proof = proof_of(scratch, session);
    Script clumsy = {0};
    for (int tick = 0; tick < proof.inputs.ticks; tick++) {
        Input input = script_input_at(&proof.inputs, tick);
        input.buttons &= ~BUTTON_HOOK;
        script_append(&clumsy, input, 1);
    }
    session_begin(session, FROM_START);
    fly(app, &clumsy, 2 * clumsy.ticks);
    script_free(&clumsy);
    replay_free(&proof);
    assert_int_equal(session->world->heroes[0].mode, HERO_DEAD);
    leave_takings(app);
    rig_close(app);
    assert_true(file_is_folder(scratch_path(scratch, USER_FOLDER "/replays")));

    app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    assert_int_equal(app->profile.voyage.stage, VOYAGE_LOST);
    assert_int_equal(save_find(&app->profile.save, "voyages/00000007").score, 1250);
    assert_int_equal(save_find(&app->profile.save, "voyages/best").score, 1250);
    rig_close(app);
}

SCRATCH_TEST(a_mate_lands_with_the_same_hearts_and_the_score_is_the_crews)
{
    scratch_copy(scratch, SAMPLE, USER_FOLDER "/voyage.json");
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    Session *session = await_play(app);
    rig_tap(app, SDL_SCANCODE_F1);
    rig_ticks(app, 2 * TICKS_PER_SECOND);
    const Hero *mate = &session->world->heroes[1];
    assert_int_equal(session->world->hero_count, 2);
    assert_true(mate->mode == HERO_FREE && mate->hearts == 1 && mate->shots == 0);

    playing_press(app, SDL_SCANCODE_ESCAPE, "pause");
    rig_tap(app, SDL_SCANCODE_UP);
    playing_press(app, SDL_SCANCODE_RETURN, "voyage");
    const SDL_Scancode give_up[] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN,
                                    SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(give_up); i++) {
        rig_tap(app, give_up[i]);
    }
    assert_int_equal(save_find(&app->profile.save, "voyages/00000007-crew2").score, 1250);
    assert_int_equal(save_find(&app->profile.save, "voyages/00000007").score, 0);
    rig_close(app);
}

SCRATCH_TEST(an_island_in_hand_cannot_be_scouted_in_the_editor_or_from_a_replay)
{
    scratch_copy(scratch, SAMPLE, USER_FOLDER "/voyage.json");
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    await_play(app);
    rig_ticks(app, 10);
    playing_press(app, SDL_SCANCODE_F4, "play");
    assert_contains(rig_last_line(app), "cannot be opened in the editor");
    rig_close(app);
    assert_true(file_exists(scratch_path(scratch, USER_FOLDER "/voyages/ashore.replay")));
    assert_false(file_is_folder(scratch_path(scratch, USER_FOLDER "/replays")));
}

// A copy of an island and of its proof, as if it were the one of another voyage.
static const char *copy_island(Scratch *scratch, const char *from, int number)
{
    const char *name = scratch_format(scratch, USER_FOLDER "/voyages/voyage-%08d-%s", number,
                                      path_name(from) + strlen("voyage-00000000-"));
    scratch_copy(scratch, from, name);
    scratch_copy(scratch, scratch_format(scratch, "%s.replay", from),
                 scratch_format(scratch, "%s.replay", name));
    return scratch_path(scratch, name);
}

SCRATCH_TEST(old_islands_are_removed_unless_they_were_released_or_edited_or_a_replay_needs_them)
{
    const char *released = USER_FOLDER "/voyages/voyage-00000042-1.tmj";
    scratch_copy(scratch, RELEASED "levels/mine.tmj", released);
    scratch_copy(scratch, SAMPLE, USER_FOLDER "/voyage.json");
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    Session *session = await_play(app);
    const char *island = session->map->path;
    const char *spare = copy_island(scratch, island, 1);
    const char *replayed = copy_island(scratch, island, 2);
    const char *treasured = copy_island(scratch, island, 3);
    const char *touched_up = copy_island(scratch, island, 4);
    const char *rebuilt = copy_island(scratch, island, 5);

    Error error;
    Replay run = proof_of(scratch, session);
    const char *renamed = scratch_path(scratch, USER_FOLDER "/replays/my best.replay");
    assert_true(saved_runs_add(&app->paths, &run, replayed, &error) &&
                replay_save_linked(&run, &app->paths, treasured, renamed, &error));
    replay_free(&run);
    SDL_Delay(20); // for the disk's clock to move on
    scratch_copy(scratch, island,
                 scratch_format(scratch, USER_FOLDER "/voyages/%s", path_name(touched_up)));
    const char *name = scratch_format(scratch, USER_FOLDER "/voyages/%s", path_name(rebuilt));
    scratch_copy(scratch, RELEASED "levels/mine.tmj", name);
    scratch_copy(scratch, renamed, scratch_format(scratch, "%s.replay", name));

    voyage_files_prune(&app->paths, island, 6);
    assert_true(file_exists(spare));
    voyage_files_prune(&app->paths, island, 0);
    assert_false(file_exists(spare) || file_exists(scratch_format(scratch, "%s.replay", spare)));
    const char *const kept[] = {island,     replayed, treasured,
                                touched_up, rebuilt,  scratch_path(scratch, released)};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        assert_true(file_exists(kept[i]));
    }
    rig_close(app);
}

SCRATCH_TEST(a_released_island_opens_with_its_record_and_its_ghost)
{
    scratch_copy(scratch, RELEASED "levels/mine.tmj", USER_FOLDER "/voyages/voyage-00000042-1.tmj");
    scratch_copy(scratch, RELEASED "levels/tiles.png", USER_FOLDER "/voyages/tiles.png");
    scratch_copy(scratch, RELEASED "ghosts/mine-0a91d6b1b68d22ba.replay",
                 USER_FOLDER "/ghosts/voyage-00000042-1-0a91d6b1b68d22ba.replay");
    scratch_write(scratch, USER_FOLDER "/save.json",
                  "{\"format\": 1, \"records\": {\"voyage-00000042-1-0a91d6b1b68d22ba\": "
                  "{\"done\": true, \"ticks\": 321}}}");
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    rig_tap(app, SDL_SCANCODE_LEFT);
    rig_tap(app, SDL_SCANCODE_LEFT);
    playing_press(app, SDL_SCANCODE_RETURN, "old_islands");
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    rig_frames(app, 1);
    assert_int_equal(playing_best(app).ticks, 321);
    assert_non_null(app_session(app)->presenter.ghost);
    playing_press(app, SDL_SCANCODE_ESCAPE, "pause");
    rig_tap(app, SDL_SCANCODE_UP);
    playing_press(app, SDL_SCANCODE_RETURN, "old_islands");
    playing_press(app, SDL_SCANCODE_ESCAPE, "voyage");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(keys_mouse_and_pad_choose_a_number_trade_and_give_up),
        scratch_unit_test(an_island_is_taken_up_where_it_was_left_and_what_is_left_is_carried_on),
        scratch_unit_test(the_last_heart_ends_it_with_the_points_that_were_won),
        scratch_unit_test(a_mate_lands_with_the_same_hearts_and_the_score_is_the_crews),
        scratch_unit_test(an_island_in_hand_cannot_be_scouted_in_the_editor_or_from_a_replay),
        scratch_unit_test(
            old_islands_are_removed_unless_they_were_released_or_edited_or_a_replay_needs_them),
        scratch_unit_test(a_released_island_opens_with_its_record_and_its_ghost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

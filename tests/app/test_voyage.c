// Voyage, through its real screens.
#include "squall/game/voyage.h"
#include "support/rig.h"

// In a 640x360 window.
enum {
    FIRST_DIAL_X = 250,
    DIAL_TOP_Y = 84,
    DIAL_BOTTOM_Y = 110,
};

// Frames go on being drawn while the island is charted.
static Session *await_play(App *app)
{
    for (int frames = 0; !app_session(app); frames++) {
        assert_between(frames, 0, 3000);
        SDL_Delay(20);
        rig_frames(app, 1);
    }
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), "play");
    return app_session(app);
}

static void win(Scratch *scratch, App *app, Session *session)
{
    Error error;
    Replay proof = {0};
    assert_true(
        replay_load(&proof, scratch_format(scratch, "%s.replay", session->map->path), &error));
    session_begin(session, FROM_START);
    session->pilot = &proof.inputs;
    rig_unseen_ticks(app, 2 * proof.inputs.ticks);
    session->pilot = NULL;
    replay_free(&proof);
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), "results");
    rig_unseen_ticks(app, TICKS_PER_SECOND);
}

SCRATCH_TEST(a_number_from_keys_mouse_and_pad_leads_from_island_to_island)
{
    App *app = rig_open(scratch, SCREEN_VOYAGE, NULL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_tap(app, SDL_SCANCODE_4);
    rig_tap(app, SDL_SCANCODE_KP_0);
    rig_tap(app, SDL_SCANCODE_7);
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_click(app, FIRST_DIAL_X, DIAL_BOTTOM_Y);
    rig_click(app, FIRST_DIAL_X, DIAL_BOTTOM_Y);
    rig_click(app, FIRST_DIAL_X, DIAL_TOP_Y);
    rig_work_pad(app, pad, "uuAuuldAA");
    rig_unplug_pad(pad);
    rig_frames(app, 1);

    Session *session = await_play(app);
    assert_string_equal(session->name, "voyage-90000032-1");
    win(scratch, app, session);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), "voyage");
    rig_close(app);

    // Progress outlasts the program, and the island's file.
    const char *first = scratch_write(scratch, USER_FOLDER "/voyages/voyage-90000032-1.tmj", "{");
    app = rig_open(scratch, SCREEN_VOYAGE, first);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_string_equal(await_play(app)->name, "voyage-90000032-2");
    rig_close(app);
}

TEST(islands_rise_in_difficulty_and_change_theme)
{
    for (int i = 1; i < VOYAGE_ISLANDS; i++) {
        Recipe before = voyage_recipe(VOYAGE_NUMBERS - 1, i - 1);
        Recipe recipe = voyage_recipe(VOYAGE_NUMBERS - 1, i);
        assert_int_equal(recipe.difficulty, before.difficulty + 1);
        assert_string_not_equal(recipe.theme, before.theme);
        assert_int_equal(recipe.seed, 999999991 + i);
    }
    assert_between(voyage_today(), 20000101, VOYAGE_NUMBERS - 1);
    assert_int_equal(voyage_number_of("a/voyage-00000042-3.tmj", 7), 42);
    assert_int_equal(voyage_number_of("voyage-99999999999999999999-1.tmj", 7), 7);
    assert_int_equal(voyage_number_of("", 7), 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_number_from_keys_mouse_and_pad_leads_from_island_to_island),
        cmocka_unit_test(islands_rise_in_difficulty_and_change_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The replay viewer.
#include <string.h>

#include "squall/formats/map_level.h"
#include "support/rig.h"

enum {
    TRACK_Y = VIEW_HEIGHT - 30
};

// Five seconds of waiting and then the way to the exit, beside a copy of the room.
static Replay record(Scratch *scratch)
{
    static const char steps[] = "300\n300 right";
    scratch_copy(scratch, SOURCE_DIR "/tests/app/room/tiles.png", "tiles.png");
    Error error;
    Level *level = map_load_level(scratch_copy(scratch, ROOM_LEVEL, "room.tmj"), NULL, &error);
    Script script = {0};
    assert_true(script_parse(&script, steps, strlen(steps), "steps", &error));

    Replay replay = {.level = "room.tmj"};
    replay_from_script(&replay, level, NULL, FROM_START, &script);
    assert_true(replay.won && replay_save(&replay, scratch_path(scratch, "run.replay"), &error));
    script_free(&script);
    level_destroy(level);
    return replay;
}

static App *open_viewer(Scratch *scratch)
{
    return rig_open(scratch, SCREEN_REPLAY, scratch_path(scratch, "run.replay"));
}

static int tick_after(App *app, SDL_Scancode key)
{
    rig_tap(app, key);
    return app_session(app)->world->tick;
}

SCRATCH_TEST(keys_pause_seek_step_and_change_the_speed)
{
    Replay replay = record(scratch);
    App *app = open_viewer(scratch);
    assert_int_equal(tick_after(app, SDL_SCANCODE_UP), 4);
    assert_int_equal(tick_after(app, SDL_SCANCODE_SPACE), 4);
    assert_int_equal(tick_after(app, SDL_SCANCODE_RIGHT), 124);
    assert_int_equal(tick_after(app, SDL_SCANCODE_COMMA), 123);
    assert_int_equal(tick_after(app, SDL_SCANCODE_LEFT), 3);
    assert_int_equal(tick_after(app, SDL_SCANCODE_PERIOD), 4);
    assert_int_equal(tick_after(app, SDL_SCANCODE_END), replay.inputs.ticks);
    assert_int_equal(world_hash(app_session(app)->world, app_session(app)->level), replay.hash);
    assert_int_equal(tick_after(app, SDL_SCANCODE_SPACE), 4); // again, from the start

    // Nothing that the watcher does reaches the replay.
    assert_contains(rig_execute(app, "set gravity 1; warp 50 50"), "cannot be changed");
    rig_execute(app, "rewind 9; speed 16");
    rig_ticks(app, 40);
    assert_int_equal(world_hash(app_session(app)->world, app_session(app)->level), replay.hash);

    rig_tap(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen_name(app), "title");
    rig_close(app);
    assert_false(scratch_exists(scratch, USER_FOLDER "/replays"));
    replay_free(&replay);
}

static void use_mouse(App *app, SDL_EventType type, int x)
{
    SDL_Event button = {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = TRACK_Y}};
    SDL_Event motion = {.motion = {.type = type, .x = x, .y = TRACK_Y, .xrel = 1}};
    SDL_PushEvent(type == SDL_MOUSEMOTION ? &motion : &button);
    rig_frames(app, 1);
}

static void press_pad(App *app, SDL_Joystick *pad, int button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        rig_frames(app, 1);
    }
}

SCRATCH_TEST(the_mouse_drags_the_timeline_and_a_pad_steers_it)
{
    Replay replay = record(scratch);
    App *app = open_viewer(scratch);
    const World *world = app_session(app)->world;
    use_mouse(app, SDL_MOUSEBUTTONDOWN, 203);
    assert_between(world->tick, replay.inputs.ticks * 2 / 5, replay.inputs.ticks * 3 / 5);
    use_mouse(app, SDL_MOUSEMOTION, VIEW_WIDTH);
    assert_true(world->won);
    use_mouse(app, SDL_MOUSEMOTION, 0);
    assert_int_equal(world->tick, 0);
    use_mouse(app, SDL_MOUSEBUTTONUP, 0);
    assert_int_equal(world->tick, 1);

    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 1);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_A);
    int paused_at = world->tick;
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press_pad(app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(world->tick, paused_at + 121);
    rig_unplug_pad(pad);
    rig_close(app);
    replay_free(&replay);
}

SCRATCH_TEST(after_the_level_has_changed_the_ghost_keeps_to_its_path)
{
    Replay replay = record(scratch);
    char *map = scratch_read(scratch, "room.tmj");
    char *exit_x = strstr(map, "312");
    assert_non_null(exit_x);
    exit_x[0] = '1'; // the same inputs would now end the level early
    scratch_write(scratch, "room.tmj", map);

    App *app = open_viewer(scratch);
    Session *session = app_session(app);
    assert_int_equal(session->run.mode, RUN_GHOST_ONLY);
    assert_contains(app->messages.lines[0].text, "run.replay: the level has changed");
    session_seek(session, 290);
    while (session->world->tick < replay.inputs.ticks) {
        session_step(session, 1);
        assert_true(vec_equal(box_feet(run_hero_box(&session->run)),
                              replay.paths[0].poses[session->world->tick].feet));
    }
    assert_true(
        vec_equal(box_feet(session->world->heroes[0].body.box), replay.paths[0].poses[0].feet));
    rig_frames(app, 1);
    assert_false(session->world->won);
    rig_close(app);
    replay_free(&replay);
}

SCRATCH_TEST(a_damaged_replay_is_refused_and_play_goes_on)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    const char *path = scratch_write(scratch, "cut.replay", "{\"format\": 1,");
    assert_contains(rig_execute(app, scratch_format(scratch, "replay %s", path)), "cut.replay:1:");
    assert_string_equal(rig_screen_name(app), "play");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(keys_pause_seek_step_and_change_the_speed),
        scratch_unit_test(the_mouse_drags_the_timeline_and_a_pad_steers_it),
        scratch_unit_test(after_the_level_has_changed_the_ghost_keeps_to_its_path),
        scratch_unit_test(a_damaged_replay_is_refused_and_play_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

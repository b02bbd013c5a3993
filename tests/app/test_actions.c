// Hook, Throw and Restart, the toggles, and settings from before there were any of them.
#include "squall/app/preferences.h"
#include "support/rig.h"
#include "support/studio.h"

#define SAVES SOURCE_DIR "/tests/formats/saves/"
#define SETTINGS USER_FOLDER "/settings.json"

static void send_key(Controls *controls, SDL_Scancode key, bool down)
{
    SDL_Event event = {
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}};
    controls_handle(controls, &event);
}

static void send_tap(Controls *controls, SDL_Scancode key)
{
    send_key(controls, key, true);
    send_key(controls, key, false);
}

// The buttons on the last of some ticks.
static int take(Controls *controls, HeroSupport support, int ticks)
{
    Input input = {0};
    for (int i = 0; i < ticks; i++) {
        input = controls_take(controls, 0, 0, support);
    }
    return input.buttons;
}

TEST(a_throw_is_aimed_while_it_is_held_and_as_it_is_let_go)
{
    Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
    send_key(&controls, SDL_SCANCODE_F, true);
    assert_false(controls_take(&controls, 0, 300, SUPPORT_GROUND).aimed);

    controls_handle(&controls, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 1}});
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        Input held = controls_take(&controls, 0, 300, SUPPORT_GROUND);
        assert_true(held.buttons == BUTTON_THROW && held.aimed && held.aim == 300);
    }
    send_key(&controls, SDL_SCANCODE_F, false);
    Input released = controls_take(&controls, 0, 310, SUPPORT_GROUND);
    assert_true(released.buttons == 0 && released.aimed && released.aim == 310);
    assert_false(controls_take(&controls, 0, 310, SUPPORT_GROUND).aimed);
}

TEST(a_hook_that_is_held_through_a_pause_keeps_its_ring)
{
    Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
    send_key(&controls, SDL_SCANCODE_V, true);
    take(&controls, SUPPORT_ROPE, 1);
    controls_forget_presses(&controls);
    assert_int_equal(take(&controls, SUPPORT_ROPE, 1), BUTTON_HOOK);
}

TEST(a_hook_that_is_let_go_in_a_pause_keeps_its_ring_until_the_player_acts)
{
    for (int jumps = 0; jumps < 2; jumps++) {
        Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
        send_key(&controls, SDL_SCANCODE_V, true);
        take(&controls, SUPPORT_ROPE, 1);
        controls_forget_presses(&controls);
        send_key(&controls, SDL_SCANCODE_V, false);
        controls_forget_presses(&controls);
        assert_int_equal(take(&controls, SUPPORT_ROPE, 60), BUTTON_HOOK);

        if (!jumps) {
            send_tap(&controls, SDL_SCANCODE_V);
        }
        assert_int_equal(take(&controls, jumps ? SUPPORT_AIR : SUPPORT_ROPE, 2), 0);
    }
}

TEST(a_throw_that_is_let_go_in_a_pause_waits_for_another_press)
{
    enum {
        IN_THE_MENU,
        BY_LOSING_FOCUS,
        AND_PRESSED_TO_GO_BACK, // as on a pad, where B does both
        WAYS
    };
    for (int way = 0; way < WAYS; way++) {
        Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
        send_key(&controls, SDL_SCANCODE_F, true);
        take(&controls, SUPPORT_GROUND, 20);
        if (way == BY_LOSING_FOCUS) {
            controls_handle(&controls,
                            &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                    .event = SDL_WINDOWEVENT_FOCUS_LOST}});
        }
        controls_forget_presses(&controls);
        send_key(&controls, SDL_SCANCODE_F, false);
        send_key(&controls, SDL_SCANCODE_F, way == AND_PRESSED_TO_GO_BACK);
        controls_forget_presses(&controls);
        assert_int_equal(take(&controls, SUPPORT_GROUND, 1), BUTTON_THROW);
        send_key(&controls, SDL_SCANCODE_F, false);
        assert_int_equal(take(&controls, SUPPORT_GROUND, 60), BUTTON_THROW);

        send_tap(&controls, SDL_SCANCODE_F);
        assert_int_equal(take(&controls, SUPPORT_GROUND, 1), BUTTON_THROW);
        assert_int_equal(take(&controls, SUPPORT_GROUND, 1), 0);
    }
}

TEST(a_throw_that_is_held_through_a_pause_goes_when_it_is_let_go)
{
    Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
    send_key(&controls, SDL_SCANCODE_F, true);
    take(&controls, SUPPORT_GROUND, 20);
    controls_forget_presses(&controls);
    assert_int_equal(take(&controls, SUPPORT_GROUND, 1), BUTTON_THROW);
    send_key(&controls, SDL_SCANCODE_F, false);
    assert_int_equal(take(&controls, SUPPORT_GROUND, 1), 0);
}

SCRATCH_TEST(going_back_from_a_menu_neither_throws_nor_hooks_nor_restarts)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 2);
    for (int way = 0; way < 3; way++) {
        rig_tap(app, SDL_SCANCODE_ESCAPE);
        if (way == 0) {
            SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
        } else if (way == 1) {
            SDL_PushEvent(
                &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
        } else {
            rig_key(SDL_SCANCODE_BACKSPACE, true);
        }
        int paused_at = app_session(app)->world->tick;
        rig_ticks(app, 90);
        assert_true(app_session(app)->world->tick > paused_at + 60);
    }
    const Replay *replay = &app_session(app)->run.replay;
    for (int tick = 0; tick < replay->inputs.ticks; tick++) {
        assert_int_equal(script_input_at(&replay->inputs, tick).buttons, 0);
    }
    rig_unplug_pad(pad);
    rig_close(app);
}

TEST(a_toggled_hook_lasts_from_ring_to_ring_and_ends_when_it_is_of_no_use)
{
    // Each letter is a third of a second on the Ground, in the Air, on a Rope or Dead, after any
    // press (+) or pause (|). Under it is whether Hook is then held.
    static const char *const stories[][2] = {
        {"+ARARAGA", " 1111100"}, // a chain, and a landing
        {"+AR+RA", " 11 00"},     // a second press lets go
        {"+A+AR", " 1 11"},       // but not before he has caught
        {"+GGAR", " 1111"},       // pressed before the jump
        {"+GGGGA", " 11000"},     // and no jump came
        {"+ARDG", " 1100"},       // a death
        {"+AR|RA|A", " 11 11 0"}, // a pause drops it unless he is hanging
    };
    for (int i = 0; i < COUNT_OF(stories); i++) {
        Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}, .toggled = BUTTON_HOOK};
        char held[16] = "";
        for (int at = 0; stories[i][0][at]; at++) {
            char letter = stories[i][0][at];
            held[at] = ' ';
            if (letter == '+') {
                send_tap(&controls, SDL_SCANCODE_V);
            } else if (letter == '|') {
                controls_forget_presses(&controls);
            } else {
                static const char footings[] = "GARD";
                HeroSupport support = (HeroSupport)(SDL_strchr(footings, letter) - footings);
                held[at] = take(&controls, support, 21) == BUTTON_HOOK ? '1' : '0';
            }
        }
        assert_string_equal(held, stories[i][1]);
    }
}

// Taps a key, plays on, and returns the ring that he then hangs from, or NOBODY.
static int ring_after(Session *session, SDL_Scancode key, int ticks)
{
    send_tap(session->controls, key);
    for (int i = 0; i < ticks; i++) {
        session_tick(session);
    }
    const Hero *hero = &session->world->heroes[0];
    return hero_is_roped(hero) ? hero->ring : NOBODY;
}

SCRATCH_TEST(one_press_of_a_toggled_hook_swings_him_from_one_ring_to_the_next)
{
    Studio *studio = studio_open("rules 2\nmap\n"
                                 "......O........O..............\n"
                                 "..............................\n"
                                 "..............................\n"
                                 "..............................\n"
                                 ".@............................\n"
                                 "###...........................\n"
                                 "###...........................\n"
                                 "###...........................\n"
                                 "###...........................\n"
                                 "###...........................\n"
                                 "##############################\n"
                                 "end\n");
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    preferences_set(app, SETTING_TOGGLE_HOOK, true);
    Session *session = session_create(app_session_host(app), studio->map, studio->level);
    session_tick(session);
    send_key(&app->controls, SDL_SCANCODE_RIGHT, true);
    int first = ring_after(session, SDL_SCANCODE_V, 55);
    int second = ring_after(session, SDL_SCANCODE_SPACE, 40);
    assert_true(first != NOBODY && second != NOBODY && second != first);
    assert_int_equal(ring_after(session, SDL_SCANCODE_V, 2), NOBODY);
    session_destroy(session);
    rig_close(app);
    studio_close(studio);
}

SCRATCH_TEST(a_toggled_sneak_is_kept_in_the_settings_and_outlasts_a_pause_but_not_a_restart)
{
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    preferences_set(app, SETTING_TOGGLE_SNEAK, true);
    rig_close(app);

    static const struct {
        SDL_Scancode key;
        int then_held;
    } steps[] = {
        {SDL_SCANCODE_LSHIFT, BUTTON_SNEAK}, {SDL_SCANCODE_ESCAPE, BUTTON_SNEAK},
        {SDL_SCANCODE_ESCAPE, BUTTON_SNEAK}, {SDL_SCANCODE_LSHIFT, 0},
        {SDL_SCANCODE_LSHIFT, BUTTON_SNEAK}, {SDL_SCANCODE_BACKSPACE, 0},
    };
    app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_frames(app, 2);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        rig_tap(app, steps[i].key);
        rig_frames(app, 3);
        assert_int_equal(app_session(app)->world->buttons[0], steps[i].then_held);
    }
    rig_close(app);
}

SCRATCH_TEST(backspace_goes_to_the_checkpoint_and_when_held_to_the_start_once)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    const World *world = app_session(app)->world;
    Fixed start = world->heroes[0].body.box.x;
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_ticks(app, 15);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_true(world->heroes[0].body.box.x > start);
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    rig_ticks(app, 100);
    assert_int_equal(world->heroes[0].body.box.x, start);
    assert_true(world->tick > 115);

    rig_key(SDL_SCANCODE_BACKSPACE, true);
    rig_ticks(app, 40);
    assert_true(world->tick > 155);
    rig_ticks(app, 130);
    assert_between(world->tick, 115, 125);
    rig_close(app);
}

SCRATCH_TEST(backspace_does_nothing_in_a_round_of_rain_dance)
{
    App *app = rig_open(scratch, SCREEN_RAIN_DANCE, NULL);
    rig_ticks(app, 60);
    rig_tap(app, SDL_SCANCODE_RETURN);
    rig_key(SDL_SCANCODE_BACKSPACE, true);
    rig_ticks(app, 80);
    assert_between(app_session(app)->world->clock, 80, 85);
    rig_close(app);
}

static void assert_key(const App *app, SDL_Scancode key, Action action)
{
    assert_int_equal(
        bindings_find(&app->controls.layouts[LAYOUT_USUAL], (Binding){BINDING_KEY, (int)key}),
        action);
}

// The first release wrote this file, with Jump on F, Cutlass on Backspace and Use on a right click.
SCRATCH_TEST(released_settings_keep_their_keys_and_gain_the_rest_and_clashes_are_told_once)
{
    scratch_copy(scratch, SAVES "settings-1-rebound.json", SETTINGS);
    for (int run = 0; run < 2; run++) {
        App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
        assert_key(app, SDL_SCANCODE_F, ACTION_JUMP);
        assert_key(app, SDL_SCANCODE_BACKSPACE, ACTION_ATTACK);
        assert_key(app, SDL_SCANCODE_B, ACTION_THROW);
        assert_key(app, SDL_SCANCODE_V, ACTION_HOOK);
        assert_key(app, SDL_SCANCODE_G, ACTION_RESTART);
        const Warnings *notices = &app->profile.notices;
        assert_int_equal(notices->count, run == 0 ? 3 : 0);
        if (run == 0) {
            assert_contains(notices->items[1].text, "\"jump\" has F, so \"throw\" is on B");
        }
        rig_close(app);
    }
    const char *saved = scratch_read(scratch, SETTINGS);
    assert_contains(saved, "\"key:9 key:29 pad:a\"");
    assert_contains(saved, "\"key:5 mouse:2 pad:b\"");
}

// Fault 61.
SCRATCH_TEST(settings_that_bind_one_action_change_only_that_and_a_slip_is_named)
{
    scratch_write(scratch, SETTINGS,
                  "{\"format\": 1, \"bindings\": {\"jump\": \"key:20\", \"jmup\": \"key:4\"}}");
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    Bindings expected = bindings_default(LAYOUT_USUAL);
    expected.slots[ACTION_JUMP][DEVICE_KEYBOARD][0].code = SDL_SCANCODE_Q;
    expected.slots[ACTION_JUMP][DEVICE_KEYBOARD][1] = (Binding){0};
    assert_memory_equal(&app->controls.layouts[LAYOUT_USUAL], &expected, sizeof expected);
    assert_int_equal(app->profile.notices.count, 1);
    assert_contains(app->profile.notices.items[0].text, "no action called \"jmup\"");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_throw_is_aimed_while_it_is_held_and_as_it_is_let_go),
        cmocka_unit_test(a_hook_that_is_held_through_a_pause_keeps_its_ring),
        cmocka_unit_test(a_hook_that_is_let_go_in_a_pause_keeps_its_ring_until_the_player_acts),
        cmocka_unit_test(a_throw_that_is_let_go_in_a_pause_waits_for_another_press),
        cmocka_unit_test(a_throw_that_is_held_through_a_pause_goes_when_it_is_let_go),
        scratch_unit_test(going_back_from_a_menu_neither_throws_nor_hooks_nor_restarts),
        cmocka_unit_test(a_toggled_hook_lasts_from_ring_to_ring_and_ends_when_it_is_of_no_use),
        scratch_unit_test(one_press_of_a_toggled_hook_swings_him_from_one_ring_to_the_next),
        scratch_unit_test(
            a_toggled_sneak_is_kept_in_the_settings_and_outlasts_a_pause_but_not_a_restart),
        scratch_unit_test(backspace_goes_to_the_checkpoint_and_when_held_to_the_start_once),
        scratch_unit_test(backspace_does_nothing_in_a_round_of_rain_dance),
        scratch_unit_test(
            released_settings_keep_their_keys_and_gain_the_rest_and_clashes_are_told_once),
        scratch_unit_test(settings_that_bind_one_action_change_only_that_and_a_slip_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

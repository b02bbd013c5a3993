// Keys, the mouse and pads, through SDL's events and the real main loop.
#include "support/rig.h"

static const Nanoseconds tick_time = SECONDS(1) / TICKS_PER_SECOND + 1;

static const Hero *hero_of(const App *app)
{
    return &app_session(app)->world->heroes[0];
}

// Feeds the controls a tap, and counts the presses that the simulation would find in ten ticks.
static int count_presses(Controls *controls, int taps)
{
    for (int i = 0; i < 2 * taps; i++) {
        SDL_Event event = {.key = {.type = i % 2 == 0 ? SDL_KEYDOWN : SDL_KEYUP,
                                   .keysym = {.scancode = SDL_SCANCODE_SPACE}}};
        controls_handle(controls, &event);
    }
    int presses = 0;
    bool was_held = false;
    for (int tick = 0; tick < 10; tick++) {
        bool is_held = (controls_take(controls, 0, 0, SUPPORT_GROUND).buttons & BUTTON_JUMP) != 0;
        presses += is_held && !was_held;
        was_held = is_held;
    }
    return presses;
}

TEST(two_taps_between_ticks_are_two_presses)
{
    Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
    assert_int_equal(count_presses(&controls, 1), 1);
    assert_int_equal(count_presses(&controls, 2), 2);
    assert_int_equal(count_presses(&controls, 0), 0);
}

// Fault 20: a tap that is over before any tick has run.
SCRATCH_TEST(a_tap_is_one_jump_however_many_ticks_its_frame_runs)
{
    static const int ticks_in_frame[] = {0, 1, 3};
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    Session *session = app_session(app);
    for (int i = 0; i < COUNT_OF(ticks_in_frame); i++) {
        session_begin(session, FROM_START);
        pacer_start(&rig_loop(app)->pacer, app->now);
        rig_key(SDL_SCANCODE_SPACE, true);
        rig_key(SDL_SCANCODE_SPACE, false);
        loop_frame(rig_loop(app), app->now + tick_time * ticks_in_frame[i] + MILLISECONDS(2));
        assert_int_equal(session->world->tick, ticks_in_frame[i]);

        int jumps = !hero_of(app)->body.grounded;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            bool was_grounded = hero_of(app)->body.grounded;
            session_tick(session);
            jumps += was_grounded && !hero_of(app)->body.grounded;
        }
        assert_int_equal(jumps, 1);
    }
    rig_close(app);
}

// Fault 21: the key comes up in another window.
SCRATCH_TEST(losing_focus_pauses_and_releases_everything)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 3);
    assert_int_equal(app_session(app)->world->buttons[0], BUTTON_RIGHT);

    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_frames(app, 2);
    int tick = app_session(app)->world->tick;
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_frames(app, 3);
    assert_string_equal(rig_screen_name(app), "pause");
    assert_int_equal(app_session(app)->world->tick, tick);

    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_frames(app, 2);
    assert_true(app_session(app)->world->tick > tick);
    assert_int_equal(app_session(app)->world->buttons[0], 0);
    rig_close(app);
}

SCRATCH_TEST(the_key_that_resumes_does_not_also_jump)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_frames(app, 4);
    assert_string_equal(rig_screen_name(app), "play");
    assert_true(hero_of(app)->body.grounded);
    rig_close(app);
}

static void set_button(App *app, SDL_Joystick *pad, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(pad, button, down);
    rig_frames(app, 3);
}

static void assert_pad_runs_left(App *app, SDL_Joystick *pad)
{
    rig_frames(app, 2);
    if (app_top_screen(app)->id == SCREEN_PAUSE) {
        set_button(app, pad, SDL_CONTROLLER_BUTTON_START, true);
        set_button(app, pad, SDL_CONTROLLER_BUTTON_START, false);
    }
    assert_int_equal(app_session(app)->world->buttons[0], 0);
    set_button(app, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    assert_int_equal(app_session(app)->world->buttons[0], BUTTON_LEFT);
}

// Fault 22: pads come and go, and SDL renumbers those that stay.
SCRATCH_TEST(each_new_pad_works_and_losing_one_pauses)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    for (int i = 0; i < 3; i++) {
        SDL_Joystick *pad = rig_plug_pad();
        assert_pad_runs_left(app, pad);
        rig_unplug_pad(pad);
        rig_frames(app, 2);
        assert_string_equal(rig_screen_name(app), "pause");
    }

    SDL_Joystick *first = rig_plug_pad();
    SDL_Joystick *second = rig_plug_pad();
    assert_pad_runs_left(app, first);
    rig_unplug_pad(first);
    assert_pad_runs_left(app, second);
    rig_unplug_pad(second);
    rig_close(app);
}

SCRATCH_TEST(the_right_stick_aims_and_the_trigger_fires)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 2);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 6000); // a worn stick's drift
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    rig_frames(app, 2);
    assert_int_equal(hero_of(app)->aim, 225);
    assert_int_equal(app_session(app)->world->buttons[0], BUTTON_FIRE);
    assert_int_equal(app->controls.device, DEVICE_PAD);
    rig_unplug_pad(pad);
    rig_close(app);
}

SCRATCH_TEST(a_click_fires_toward_the_mouse)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    Point muzzle =
        lens_vec(level_view_lens(app_session(app)->presenter.view), hero_muzzle(hero_of(app)));
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = (int)muzzle.x + 80,
                                  .y = (int)muzzle.y - 80}};
    SDL_PushEvent(&click);
    rig_frames(app, 2);
    assert_between(hero_of(app)->aim, 314, 316);
    rig_close(app);
}

TEST(a_direction_held_on_a_pad_repeats_in_menus)
{
    Controls controls = {.layouts = {bindings_default(LAYOUT_USUAL)}};
    SDL_Event event = {.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                 .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                 .value = 30000}};
    assert_int_equal(controls_handle(&controls, &event).menu, MENU_DOWN);
    assert_int_equal(controls_handle(&controls, &event).menu, MENU_NONE);
    assert_int_equal(controls_repeat(&controls, MILLISECONDS(10)), MENU_NONE);
    assert_int_equal(controls_repeat(&controls, MILLISECONDS(500)), MENU_DOWN);

    event.caxis.value = 0;
    controls_handle(&controls, &event);
    assert_int_equal(controls_repeat(&controls, SECONDS(2)), MENU_NONE);
}

// Faults 49 and 53.
static void assert_desktop(App *app, bool takes_text, bool allows_screensaver)
{
    rig_frames(app, 2);
    assert_int_equal(SDL_IsTextInputActive(), takes_text);
    assert_int_equal(SDL_IsScreenSaverEnabled(), allows_screensaver);
}

SCRATCH_TEST(text_input_is_on_only_in_a_field_and_the_screensaver_is_off_only_in_play)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    assert_desktop(app, false, false);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    assert_desktop(app, false, true);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    assert_desktop(app, false, false);

    rig_key(SDL_SCANCODE_F2, true);
    assert_true(SDL_IsTextInputActive()); // for letters that come in the same frame
    rig_key(SDL_SCANCODE_F2, false);
    rig_ticks(app, 150);
    assert_desktop(app, true, true);
    rig_tap(app, SDL_SCANCODE_GRAVE);
    assert_desktop(app, false, false);
    rig_close(app);

    app = rig_open(scratch, SCREEN_RAIN_DANCE, NULL);
    assert_desktop(app, false, true);
    rig_close(app);

    app = rig_open(scratch, SCREEN_EDITOR, scratch_path(scratch, "new.tmj"));
    assert_desktop(app, false, true);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                       .keysym = {.scancode = SDL_SCANCODE_S,
                                                  .sym = SDLK_s,
                                                  .mod = KMOD_LCTRL | KMOD_LSHIFT}}});
    assert_desktop(app, true, true); // it asks for a name
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    assert_desktop(app, false, true);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_taps_between_ticks_are_two_presses),
        scratch_unit_test(a_tap_is_one_jump_however_many_ticks_its_frame_runs),
        scratch_unit_test(losing_focus_pauses_and_releases_everything),
        scratch_unit_test(the_key_that_resumes_does_not_also_jump),
        scratch_unit_test(each_new_pad_works_and_losing_one_pauses),
        scratch_unit_test(the_right_stick_aims_and_the_trigger_fires),
        scratch_unit_test(a_click_fires_toward_the_mouse),
        cmocka_unit_test(a_direction_held_on_a_pad_repeats_in_menus),
        scratch_unit_test(text_input_is_on_only_in_a_field_and_the_screensaver_is_off_only_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

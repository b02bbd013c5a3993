// Fault 51: pads that SDL does not know, their mappings, and what their buttons are called.
#include <string.h>

#include "squall/platform/pad_mapper.h"
#include "squall/platform/pad_mapping.h"
#include "support/rig.h"

#define DATABASE USER_FOLDER "/gamecontrollerdb.txt"

static SDL_Joystick *plug(App *app, SDL_VirtualJoystickDesc model)
{
    model.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    int index = SDL_JoystickAttachVirtualEx(&model);
    SDL_Joystick *joystick = SDL_JoystickOpen(index);
    assert_non_null(joystick);

    // On the model with six axes, the third and the last are triggers.
    if (model.naxes == 6) {
        SDL_JoystickSetVirtualAxis(joystick, 2, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(joystick, 5, SDL_JOYSTICK_AXIS_MIN);
    }
    SDL_JoystickClose(joystick); // so that SDL learns afresh where they rest
    rig_frames(app, 2);
    return SDL_JoystickOpen(index);
}

static SDL_Joystick *plug_unknown(App *app, int axes, int buttons)
{
    return plug(app, (SDL_VirtualJoystickDesc){.naxes = (Uint16)axes,
                                               .nbuttons = (Uint16)buttons,
                                               .nhats = 1,
                                               .name = "Old, Plain: Pad"});
}

static void close_with(App *app, SDL_Joystick *joystick)
{
    rig_unplug_pad(joystick);
    rig_close(app);
}

// Each works a control for a moment, and returns the buttons that the hero then held.
static int work_button(App *app, SDL_Joystick *joystick, int button)
{
    SDL_JoystickSetVirtualButton(joystick, button, 1);
    rig_frames(app, 2);
    int held = app_session(app)->world->buttons[0];
    SDL_JoystickSetVirtualButton(joystick, button, 0);
    rig_frames(app, 2);
    return held;
}

static int work_axis(App *app, SDL_Joystick *joystick, int axis, int sign)
{
    Sint16 rest = SDL_JoystickGetAxis(joystick, axis);
    SDL_JoystickSetVirtualAxis(joystick, axis, (Sint16)(sign * SDL_JOYSTICK_AXIS_MAX));
    rig_frames(app, 2);
    int held = app_session(app)->world->buttons[0];
    SDL_JoystickSetVirtualAxis(joystick, axis, rest);
    rig_frames(app, 2);
    return held;
}

static int work_hat(App *app, SDL_Joystick *joystick, Uint8 direction)
{
    SDL_JoystickSetVirtualHat(joystick, 0, direction);
    rig_frames(app, 2);
    int held = app_session(app)->world->buttons[0];
    SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_CENTERED);
    rig_frames(app, 2);
    return held;
}

SCRATCH_TEST(an_unknown_joystick_plays_on_a_guess_and_says_so)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *joystick = plug_unknown(app, 2, 8);
    assert_contains(rig_last_line(app), "are a guess");
    assert_int_equal(work_axis(app, joystick, 0, 1), BUTTON_RIGHT);
    assert_int_equal(work_axis(app, joystick, 1, -1), BUTTON_UP);
    assert_int_equal(work_hat(app, joystick, SDL_HAT_LEFT), BUTTON_LEFT);
    assert_int_equal(work_button(app, joystick, 0), BUTTON_JUMP);
    assert_int_equal(work_button(app, joystick, 6), BUTTON_SNEAK);
    work_button(app, joystick, 7);
    assert_string_equal(rig_screen_name(app), "pause");
    close_with(app, joystick);
}

SCRATCH_TEST(axes_that_rest_at_one_end_are_triggers_and_never_aim)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *joystick = plug_unknown(app, 6, 10);
    int degrees = 0;
    assert_false(controls_stick_aim(&app->controls, 0, &degrees));
    assert_int_equal(work_axis(app, joystick, 2, 1), BUTTON_SNEAK);
    assert_int_equal(work_axis(app, joystick, 5, 1), BUTTON_FIRE);

    SDL_JoystickSetVirtualAxis(joystick, 4, SDL_JOYSTICK_AXIS_MIN);
    rig_frames(app, 2);
    assert_true(controls_stick_aim(&app->controls, 0, &degrees));
    assert_int_equal(degrees, 270);
    close_with(app, joystick);
}

SCRATCH_TEST(a_sensor_with_no_buttons_neither_steers_nor_pauses)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *sensor = plug_unknown(app, 3, 0);
    assert_int_equal(work_axis(app, sensor, 0, 1), 0);
    rig_unplug_pad(sensor);
    rig_frames(app, 2);
    assert_string_equal(rig_screen_name(app), "play");
    rig_close(app);
}

static void open_mapper(App *app)
{
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    app_push(app, SCREEN_OPTIONS, (ScreenArguments){0});
    rig_settle(app);
    for (const char *key = "dddddEuuE"; *key; key++) {
        rig_tap(app, *key == 'E' ? SDL_SCANCODE_RETURN
                                 : (*key == 'd' ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP));
    }
    assert_string_equal(rig_screen_name(app), "map_pad");
}

static void resume(App *app)
{
    assert_string_equal(rig_screen_name(app), "options");
    for (int i = 0; i < 3; i++) {
        rig_tap(app, SDL_SCANCODE_ESCAPE);
    }
    assert_string_equal(rig_screen_name(app), "play");
}

SCRATCH_TEST(a_pad_is_mapped_by_pressing_each_control_and_stays_mapped)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *joystick = plug_unknown(app, 6, 10);
    const int a = 7; // which the guess took for Start
    open_mapper(app);
    work_button(app, joystick, a);
    work_button(app, joystick, 3);
    work_button(app, joystick, 1);
    work_button(app, joystick, 1); // refused for Y, as X has it
    work_button(app, joystick, 9);
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    work_button(app, joystick, 0);
    work_hat(app, joystick, SDL_HAT_UP); // for the d-pad's left
    for (int i = 0; i < 5; i++) {
        work_button(app, joystick, a);
    }
    SDL_JoystickSetVirtualButton(joystick, 4,
                                 1); // the left trigger is a button and an axis at once
    rig_frames(app, 2);
    work_axis(app, joystick, 5, 1);
    work_button(app, joystick, 4);
    work_axis(app, joystick, 2, 1);
    rig_tap(app, SDL_SCANCODE_RETURN);
    work_button(app, joystick, 8);
    work_axis(app, joystick, 3, 1); // a stick that is reversed
    work_axis(app, joystick, 3, -1);
    for (int step = 16; step < MAPPER_STEPS; step++) {
        work_button(app, joystick, a);
    }
    resume(app);

    for (int run = 0; run < 2; run++) {
        assert_int_equal(work_button(app, joystick, a), BUTTON_JUMP);
        assert_int_equal(work_button(app, joystick, 1), BUTTON_ATTACK);
        assert_int_equal(work_button(app, joystick, 0), BUTTON_USE);
        assert_int_equal(work_hat(app, joystick, SDL_HAT_UP), BUTTON_LEFT);
        assert_int_equal(work_button(app, joystick, 4), BUTTON_SNEAK);
        assert_int_equal(work_axis(app, joystick, 2, 1), BUTTON_FIRE);
        assert_int_equal(work_axis(app, joystick, 3, 1), BUTTON_LEFT);
        assert_int_equal(work_axis(app, joystick, 3, -1), BUTTON_RIGHT);
        assert_int_equal(work_axis(app, joystick, 0, 1), 0);
        close_with(app, joystick);
        app = run == 0 ? rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL) : NULL;
        joystick = app ? plug_unknown(app, 6, 10) : NULL;
    }
}

SCRATCH_TEST(giving_up_or_unplugging_leaves_the_mapping_as_it_was)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *joystick = plug_unknown(app, 2, 8);
    open_mapper(app);
    work_button(app, joystick, 2);
    work_button(app, joystick, 0);
    work_button(app, joystick, 0);
    resume(app);
    assert_int_equal(work_button(app, joystick, 0), BUTTON_JUMP);

    open_mapper(app);
    rig_unplug_pad(joystick);
    rig_frames(app, 3);
    assert_string_equal(rig_screen_name(app), "options");
    assert_false(scratch_exists(scratch, USER_FOLDER "/mapped-pads.txt"));
    rig_close(app);
}

// "GUID,NAME," for the pad that plug_unknown gives.
static Phrase unknown_model(Scratch *scratch)
{
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    SDL_Joystick *joystick = plug_unknown(app, 2, 8);
    Phrase model = pad_mapping_begin(joystick);
    close_with(app, joystick);
    return model;
}

SCRATCH_TEST(the_user_s_database_is_read_however_it_was_saved)
{
    Phrase model = unknown_model(scratch);
    const char *files[] = {
        scratch_format(scratch, "%sa:b5,platform:%s,\n%sa:b1,platform:Amiga,\n", model.text,
                       SDL_GetPlatform(), model.text),
        scratch_format(scratch, "\xef\xbb\xbf%sa:b5,platform:%s\r\n", model.text,
                       SDL_GetPlatform()),
        scratch_format(scratch, "# Mine\r\r  %s a : b5 , guide:,misc9:b2", model.text),
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        scratch_write(scratch, DATABASE, files[i]);
        App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
        SDL_Joystick *joystick = plug_unknown(app, 2, 8);
        assert_int_equal(app->messages.toasts.count, 0);
        assert_int_equal(work_button(app, joystick, 5), BUTTON_JUMP);
        close_with(app, joystick);
    }
}

SCRATCH_TEST(a_bad_line_is_named_and_leaves_the_pad_working)
{
    Phrase model = unknown_model(scratch);
    const struct {
        const char *line, *cause;
    } cases[] = {
        {"<!DOCTYPE html>", "txt:2: a mapping begins with 32 hexadecimal digits"},
        {model.text, "txt:2: the mapping has no controls"},
        {scratch_format(scratch, "%sa:5,", model.text), "txt:2: \"a\" needs a button"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(scratch, DATABASE, scratch_format(scratch, "#\r\n%s\r\n", cases[i].line));
        App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
        assert_contains(app->profile.notices.items[0].text, cases[i].cause);
        SDL_Joystick *joystick = plug_unknown(app, 2, 8);
        assert_int_equal(work_button(app, joystick, 0), BUTTON_JUMP);
        close_with(app, joystick);
    }
}

SCRATCH_TEST(prompts_follow_the_pad_last_used_and_have_their_pictures)
{
    static const char *const names[] = {"jump", "back",  "attack", "use", "hook",
                                        "fire", "pause", "pad_a",  "LB"};
    static const struct {
        Uint16 vendor, product;
        const char *prompts;
    } makes[] = {
        {0x054c, 0x09cc,
         "pad_cross pad_circle pad_square pad_triangle R1 R2 Options pad_cross L1 "},
        {0x057e, 0x2009, "pad_plain_a pad_plain_b pad_plain_x pad_plain_y R ZR + pad_plain_a L "},
        {0x045e, 0x028e, "pad_a pad_b pad_x pad_y RB RT Start pad_a LB "},
    };
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    SDL_Joystick *pads[COUNT_OF(makes)];
    for (int i = 0; i < COUNT_OF(makes); i++) {
        pads[i] = plug(app, (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                      .nbuttons = 4,
                                                      .vendor_id = makes[i].vendor,
                                                      .product_id = makes[i].product});
    }
    for (int i = 0; i < COUNT_OF(makes); i++) {
        work_button(app, pads[i], 0);
        Phrase prompts = {0};
        for (int name = 0; name < COUNT_OF(names); name++) {
            const char *prompt = app->menus.buttons.name(app->menus.buttons.context, names[name]);
            text_append(prompts.text, PHRASE_SIZE, "%s ", prompt);
            assert_int_equal(sprites_find_in(app->art.sprites, "ui", prompt) != NULL,
                             text_starts_with(prompt, "pad_"));
        }
        assert_string_equal(prompts.text, makes[i].prompts);
    }
    for (int i = 0; i < COUNT_OF(makes); i++) {
        rig_unplug_pad(pads[i]);
    }
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(an_unknown_joystick_plays_on_a_guess_and_says_so),
        scratch_unit_test(axes_that_rest_at_one_end_are_triggers_and_never_aim),
        scratch_unit_test(a_sensor_with_no_buttons_neither_steers_nor_pauses),
        scratch_unit_test(a_pad_is_mapped_by_pressing_each_control_and_stays_mapped),
        scratch_unit_test(giving_up_or_unplugging_leaves_the_mapping_as_it_was),
        scratch_unit_test(the_user_s_database_is_read_however_it_was_saved),
        scratch_unit_test(a_bad_line_is_named_and_leaves_the_pad_working),
        scratch_unit_test(prompts_follow_the_pad_last_used_and_have_their_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The menus, by pad alone, by mouse alone and by keyboard.
#include <string.h>

#include "squall/ui/menu.h"
#include "support/rig.h"

#define SETTINGS_SAMPLE SOURCE_DIR "/tests/formats/saves/settings-1.json"

// Places in the title's row.
enum {
    TO_OPTIONS = 8,
    TITLE_BUTTONS = 10,
};

static void assert_screen(App *app, const char *name)
{
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), name);
}

static void queue_keys(SDL_Scancode key, int count)
{
    for (int i = 0; i < count; i++) {
        rig_key(key, true);
        rig_key(key, false);
    }
}

static const char *prompt_for(const App *app, const char *action)
{
    return app->view_options.buttons.name(app->view_options.buttons.context, action);
}

SCRATCH_TEST(a_pad_alone_reaches_every_screen_and_quits)
{
    scratch_write(scratch, USER_FOLDER "/save.json",
                  "{\"format\": 2, \"records\": {\"campaign/doors/training\": {\"done\": true},"
                  "\"campaign/doors/voyage\": {\"done\": true},"
                  "\"campaign/doors/rain-dance\": {\"done\": true}}}");
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 1);
    static const struct {
        const char *presses, *screen;
    } walk[] = {
        {"A", "opening"},   {"B", "play"},        {"S", "pause"},         {"dddA", "options"},
        {"uuA", "credits"}, {"A", "options"},     {"B", "pause"},         {"S", "play"},
        {"SuA", "chart"},   {"B", "title"},       {"rA", "play"},         {"SuA", "title"},
        {"rrA", "voyage"},  {"B", "title"},       {"rrrA", "rain_dance"}, {"AS", "pause"},
        {"uA", "title"},    {"rrrrA", "crew"},    {"uA", "title"},        {"rA", "my_levels"},
        {"A", "editor"},    {"BBA", "my_levels"}, {"B", "title"},         {"rrA", "replays"},
        {"B", "title"},     {"rA", "options"},    {"B", "title"},
    };
    for (int i = 0; i < COUNT_OF(walk); i++) {
        rig_work_pad(app, pad, walk[i].presses);
        assert_screen(app, walk[i].screen);
    }
    assert_string_equal(prompt_for(app, "accept"), "pad_a");
    rig_work_pad(app, pad, "BA");
    assert_false(app->is_running);
    rig_unplug_pad(pad);
    rig_close(app);
}

SCRATCH_TEST(options_set_with_a_pad_take_effect_and_outlast_a_restart)
{
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 1);
    rig_work_pad(app, pad, "AdllB");          // music down by two steps
    rig_work_pad(app, pad, "ddAAdAdAB");      // shake and flashes off, timer on
    rig_work_pad(app, pad, "dAllllllldAdAB"); // slowest, invincible, air jump
    rig_work_pad(app, pad, "ddAddddAY");      // jump on Y, which Use had
    rig_unplug_pad(pad);

    for (int run = 0; run < 2; run++) {
        assert_int_equal(app->profile.settings.values[SETTING_MUSIC_VOLUME], 80);
        assert_true(app->view_options.no_shake && app->view_options.no_flashes &&
                    app->view_options.timer);
        assert_int_equal(app->play_options.game_speed, 50);
        assert_true(app->play_options.variables.values[VARIABLE_INVINCIBLE] &&
                    app->play_options.variables.values[VARIABLE_AIRJUMP]);
        app->controls.device = DEVICE_PAD;
        assert_string_equal(prompt_for(app, "jump"), "pad_y");
        assert_string_equal(prompt_for(app, "use"), "pad_a");
        rig_close(app);
        app = run == 0 ? rig_open(scratch, SCREEN_OPTIONS, NULL) : NULL;
    }
}

SCRATCH_TEST(rebinding_can_be_called_off_or_reset_and_never_takes_the_menus_keys)
{
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    Bindings usual = bindings_default(LAYOUT_USUAL);
    queue_keys(SDL_SCANCODE_DOWN, 4);
    queue_keys(SDL_SCANCODE_RETURN, 2);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_tap(app, SDL_SCANCODE_RETURN);
    loop_frame(rig_loop(app), app->now + SECONDS(7));
    rig_tap(app, SDL_SCANCODE_Q);
    assert_memory_equal(&app->controls.layouts[LAYOUT_USUAL], &usual, sizeof usual);

    queue_keys(SDL_SCANCODE_RETURN, 1);
    rig_tap(app, SDL_SCANCODE_UP);
    assert_string_equal(prompt_for(app, "left"), "Up");

    queue_keys(SDL_SCANCODE_UP, 1);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_memory_equal(&app->controls.layouts[LAYOUT_USUAL], &usual, sizeof usual);
    rig_close(app);
}

SCRATCH_TEST(prompts_show_the_saved_bindings)
{
    scratch_copy(scratch, SETTINGS_SAMPLE, USER_FOLDER "/settings.json");
    App *app = rig_open(scratch, SCREEN_OPTIONS, NULL);
    assert_string_equal(prompt_for(app, "jump"), "V");
    assert_string_equal(prompt_for(app, "hook"), "L");
    app->controls.device = DEVICE_PAD;
    assert_string_equal(prompt_for(app, "throw"), "pad_a");
    rig_close(app);
}

SCRATCH_TEST(a_mouse_alone_works_the_options_and_the_chart)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    const int pitch = VIEW_WIDTH / TITLE_BUTTONS;
    rig_click(app, TO_OPTIONS * pitch + pitch / 2, 324);
    assert_screen(app, "options");
    rig_click(app, 454, 63); // the middle of the volume's slider
    assert_int_equal(app->profile.settings.values[SETTING_MASTER_VOLUME], 50);
    rig_click(app, 170, 63 + 2 * MENU_PITCH);
    rig_click(app, 300, 63);
    assert_true(app->view_options.no_shake);
    rig_click(app, 170, 63 + 9 * MENU_PITCH);
    assert_screen(app, "title");

    profile_record(&app->profile, "campaign/story/opening", (Record){.is_done = true});
    rig_click(app, pitch / 2, 324);
    assert_screen(app, "chart");
    rig_click(app, 95, 230); // the second spot, which is locked
    assert_screen(app, "chart");
    rig_click(app, 64, 214);
    assert_screen(app, "play");
    rig_close(app);
}

SCRATCH_TEST(progress_is_erased_only_after_a_yes_and_stays_erased)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    profile_record(&app->profile, "campaign/story/opening", (Record){.is_done = true});
    SDL_Joystick *pad = rig_plug_pad();
    rig_frames(app, 1);
    rig_work_pad(app, pad, "llAuuuuAAAAA"); // pressing on and on only asks and declines
    assert_int_equal(app->profile.save.count, 1);
    rig_work_pad(app, pad, "AdBAA"); // backing out drops the question
    assert_int_equal(app->profile.save.count, 1);
    rig_work_pad(app, pad, "dA");
    assert_int_equal(app->profile.save.count, 0);
    rig_unplug_pad(pad);
    rig_close(app);

    assert_true(file_exists(scratch_path(scratch, USER_FOLDER "/save.erased-1.json")));
    app = rig_open(scratch, SCREEN_TITLE, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_screen(app, "opening");
    rig_close(app);
}

SCRATCH_TEST(replays_of_any_name_are_listed_and_the_newest_opens_first)
{
    const char *const names[] = {"-", "1-2-won", "2020-01-31-120000-", "2020-01-31-120000-won",
                                 "2020-01-31-120000-a-b-left"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(scratch, scratch_format(scratch, USER_FOLDER "/replays/%s.replay", names[i]),
                      "{");
    }
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_ticks(app, 10);
    rig_close(app);

    app = rig_open(scratch, SCREEN_REPLAYS, NULL);
    rig_tap(app, SDL_SCANCODE_RETURN);
    assert_screen(app, "replay");
    rig_close(app);
}

SCRATCH_TEST(the_hero_behind_the_menus_survives_his_routine)
{
    const char *routine = scratch_read(scratch, SOURCE_DIR "/assets/scenes/title.input");
    const char *thrice = scratch_write(
        scratch, "thrice.input", scratch_format(scratch, "%s%s%s", routine, routine, routine));
    const char *level = SOURCE_DIR "/assets/scenes/title.tmj";
    Outcome outcome = run_squall(scratch, "sim", level, "--input", thrice);
    assert_contains(outcome.out, "\"result\":\"running\"");
    assert_contains(outcome.out, "\"deaths\":0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(a_pad_alone_reaches_every_screen_and_quits),
        scratch_unit_test(options_set_with_a_pad_take_effect_and_outlast_a_restart),
        scratch_unit_test(rebinding_can_be_called_off_or_reset_and_never_takes_the_menus_keys),
        scratch_unit_test(prompts_show_the_saved_bindings),
        scratch_unit_test(a_mouse_alone_works_the_options_and_the_chart),
        scratch_unit_test(progress_is_erased_only_after_a_yes_and_stays_erased),
        scratch_unit_test(replays_of_any_name_are_listed_and_the_newest_opens_first),
        scratch_unit_test(the_hero_behind_the_menus_survives_his_routine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

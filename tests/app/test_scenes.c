// Scenes and bubbles in the running game: what they hold, and the presses that they take.
#include <string.h>

#include "squall/app/preferences.h"
#include "support/rig.h"

#define YARD                                                                         \
    "rules 2\nmap\n..............................\n..............................\n" \
    "..............................\n..........@..................X\n"               \
    "##############################\nend\n"
#define SCENE "actor talker 11,3 who=tolly near=40 scene=true\n> First words.\n> kit: Last words.\n"
#define REMARK "actor talker 11,3 who=tolly near=40\n> First words.\n> kit: Last words.\n"

static const char *make_level(Scratch *scratch, const char *sketch)
{
    scratch_write(scratch, "talk.txt", sketch);
    assert_int_equal(run_squall(scratch, "sketch", "talk.txt", "-o", "talk.tmj").status, 0);
    return scratch_path(scratch, "talk.tmj");
}

static Dialogue *dialogue_of(const App *app)
{
    return level_view_dialogue(app_session(app)->presenter.view);
}

static App *open_scene(Scratch *scratch)
{
    App *app = rig_open(scratch, SCREEN_PLAY, make_level(scratch, YARD SCENE));
    rig_ticks(app, 90);
    assert_true(dialogue_holds_play(dialogue_of(app)));
    assert_int_equal(app_session(app)->world->tick, 1);
    return app;
}

// Play has gone on, and no press has reached it.
static void assert_resumed_untouched(App *app)
{
    rig_ticks(app, 40);
    const Session *session = app_session(app);
    assert_string_equal(rig_screen_name(app), "play");
    assert_between(session->world->tick, 10, 60);
    assert_int_equal(session->world->clock, session->world->tick);
    for (int tick = 0; tick < session->world->tick; tick++) {
        assert_int_equal(script_input_at(&session->run.replay.inputs, tick).buttons, 0);
    }
}

SCRATCH_TEST(the_key_that_ends_a_scene_is_not_a_jump_even_if_it_is_held)
{
    App *app = open_scene(scratch);
    rig_tap(app, SDL_SCANCODE_SPACE);
    rig_tap(app, SDL_SCANCODE_SPACE);
    assert_int_not_equal(dialogue_talker(dialogue_of(app)), NOBODY);
    rig_tap(app, SDL_SCANCODE_X);
    rig_key(SDL_SCANCODE_SPACE, true);
    assert_resumed_untouched(app);
    rig_close(app);
}

SCRATCH_TEST(keys_the_pad_and_the_mouse_each_skip_a_scene)
{
    for (int way = 0; way < 4; way++) {
        App *app = open_scene(scratch);
        SDL_Joystick *pad = rig_plug_pad();
        Rect skip = dialogue_click_area(dialogue_of(app));
        if (way < 2) {
            rig_tap(app, way == 0 ? SDL_SCANCODE_ESCAPE : SDL_SCANCODE_BACKSPACE);
        } else if (way == 2) {
            rig_frames(app, 1);
            rig_work_pad(app, pad, "B");
        } else {
            rig_click(app, skip.x + skip.w / 2, skip.y + skip.h / 2);
        }
        assert_resumed_untouched(app);
        rig_unplug_pad(pad);
        rig_close(app);
    }
}

SCRATCH_TEST(a_click_on_a_bubble_moves_it_on_without_a_shot_and_tab_skips_it)
{
    App *app = rig_open(scratch, SCREEN_PLAY, make_level(scratch, YARD REMARK));
    rig_ticks(app, 30);
    Rect first = dialogue_click_area(dialogue_of(app));
    rig_click(app, first.x + first.w / 2, first.y + first.h / 2);
    rig_frames(app, 2);
    assert_between(dialogue_click_area(dialogue_of(app)).h, 1, first.h - 1); // Kit's has no name
    assert_int_equal(app_session(app)->world->heroes[0].shots, 3);
    rig_tap(app, SDL_SCANCODE_TAB);
    assert_int_equal(dialogue_talker(dialogue_of(app)), NOBODY);
    rig_close(app);
}

SCRATCH_TEST(no_scene_holds_a_second_run_a_replay_or_a_racer)
{
    App *app = open_scene(scratch);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    rig_ticks(app, 100);
    const char *replay = scratch_path(scratch, "talk.replay");
    rig_execute(app, scratch_format(scratch, "record %s", replay));
    for (int way = 0; way < 3; way++) {
        if (way == 0) {
            session_begin(app_session(app), FROM_START);
        } else if (way == 1) {
            rig_execute(app, scratch_format(scratch, "replay %s", replay));
        } else {
            preferences_set(app, SETTING_DIALOGUE, DIALOGUE_BUBBLES);
            rig_execute(app, scratch_format(scratch, "load %s", scratch_path(scratch, "talk.tmj")));
        }
        rig_ticks(app, 60);
        assert_true(app_session(app)->world->tick > 20);
        assert_int_not_equal(dialogue_talker(dialogue_of(app)), NOBODY);
    }
    rig_close(app);
}

SCRATCH_TEST(the_trace_gives_each_line_with_its_speaker_as_json)
{
    const char *level = make_level(scratch, YARD "actor talker 11,3 who=\"Old Tom\" near=40\n"
                                                 "> Note: \"a\\b\" # %s\n>\n  >Kit (cross): Né!\n");
    const char *trace = run_squall(scratch, "sim", level, "--ticks", "9", "--trace").out;
    assert_non_null(
        strstr(trace, "\"line\":0,\"who\":\"Old Tom\",\"text\":\"Note: \\\"a\\\\b\\\" # %s\""));
    assert_non_null(
        strstr(trace, "\"line\":1,\"who\":\"kit\",\"text\":\"Né!\",\"mood\":\"cross\""));
    assert_null(strstr(trace, "\"line\":2"));
}

SCRATCH_TEST(a_stray_line_of_text_in_a_sketch_is_refused_with_its_place)
{
    scratch_write(scratch, "stray.txt", "rules 2\n> Hello.\n" YARD);
    Outcome outcome = run_squall(scratch, "sketch", "stray.txt", "-o", "stray.tmj");
    assert_int_equal(outcome.status, 1);
    assert_non_null(strstr(outcome.err, "stray.txt:2:1: a line of text must follow a key"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_key_that_ends_a_scene_is_not_a_jump_even_if_it_is_held),
        scratch_unit_test(keys_the_pad_and_the_mouse_each_skip_a_scene),
        scratch_unit_test(a_click_on_a_bubble_moves_it_on_without_a_shot_and_tab_skips_it),
        scratch_unit_test(no_scene_holds_a_second_run_a_replay_or_a_racer),
        scratch_unit_test(the_trace_gives_each_line_with_its_speaker_as_json),
        scratch_unit_test(a_stray_line_of_text_in_a_sketch_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

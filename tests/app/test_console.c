// The console's commands and its keys.
#include <stdlib.h>
#include <string.h>

#include "../../src/console/panel.h"
#include "support/rig.h"
#include "support/studio.h"

static void enter_line(App *app, const char *line)
{
    rig_type(line);
    rig_tap(app, SDL_SCANCODE_RETURN);
}

static const char *complete(App *app, const char *stem)
{
    text_field_set(&rig_loop(app)->console.field, stem);
    rig_tap(app, SDL_SCANCODE_TAB);
    return rig_loop(app)->console.field.text;
}

SCRATCH_TEST(status_has_nulls_until_a_level_is_loaded)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    assert_contains(rig_execute(app, "status"),
                    "{\"screen\":\"title\",\"level\":null,\"tick\":0,\"frame\":1,\"x\":null,"
                    "\"y\":null,\"debug\":false,\"baked_textures\":0,\"draw_calls\":");
    assert_contains(rig_execute(app, "reload"), "no level is being played");

    const char *status = rig_execute(app, "load " ROOM_LEVEL "; debug; wait 5; status");
    assert_contains(status, "{\"screen\":\"play\",\"level\":\"room\",\"tick\":5,\"frame\":6,"
                            "\"x\":18,\"y\":120,\"debug\":true,\"baked_textures\":1,");
    assert_true(number_after(status, "draw_calls") > 0);
    rig_close(app);
}

// A cellar that the hero cannot see into fills the bottom of the view.
static int fog_in_the_cellar(Scratch *scratch, App *app)
{
    rig_ticks(app, 60);
    Image image = rig_screenshot(scratch, app);
    Rect cellar = {200, 240, 200, 50};
    int percent = 100 * count_color(&image, cellar, COLOR_INK) / (cellar.w * cellar.h);
    image_free(&image);
    return percent;
}

SCRATCH_TEST(debug_drawing_lifts_the_fog_only_where_no_record_is_at_stake)
{
    Error error;
    const char *path = scratch_path(scratch, "cellar.tmj");
    Sketch *sketch = sketch_parse("rules 2\nfog true\nroom 40x23\nfill ground 0,6 40x4\n"
                                  "fill ground 0,21 40x2\nactor player 20,5\nactor exit 38,5\n"
                                  "actor crab 18,17\nfill ground 14,18 10x1\n",
                                  "cellar", &error);
    SketchKit *kit = sketch_kit_for(sketch, SOURCE_DIR "/assets", &error);
    assert_true(sketch_write(sketch, kit, path, SKETCH_LINK_TILESETS, &error));
    sketch_kit_destroy(kit);
    sketch_destroy(sketch);

    App *app = rig_open(scratch, SCREEN_PLAY, path);
    rig_tap(app, SDL_SCANCODE_F3);
    assert_int_equal(fog_in_the_cellar(scratch, app), 100);
    assert_true(session_is_fair(app_session(app)));
    rig_execute(app, "warp 328 96");
    assert_in_range(fog_in_the_cellar(scratch, app), 0, 50);
    rig_close(app);

    app = rig_open(scratch, SCREEN_EDITOR, path);
    rig_tap(app, SDL_SCANCODE_F4);
    rig_tap(app, SDL_SCANCODE_F3);
    assert_true(session_is_fair(app_session(app)));
    assert_in_range(fog_in_the_cellar(scratch, app), 0, 50);
    rig_close(app);
}

SCRATCH_TEST(a_bad_level_is_explained_and_play_goes_on)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    const char *path = scratch_write(scratch, "half saved.tmj", "{\"width\": ");
    const Session *session = app_session(app);
    assert_contains(rig_execute(app, scratch_format(scratch, "load %s", path)),
                    "half saved.tmj:1:");
    assert_int_equal(app->messages.toasts.count, 1);
    rig_frames(app, 3);
    assert_ptr_equal(app_session(app), session);
    assert_int_equal(session->world->tick, 3);
    rig_close(app);
}

SCRATCH_TEST(each_command_answers_or_says_what_is_wrong)
{
    static const char *const exchanges[][2] = {
        {"set gravity 500; set gravity", "gravity = 500 px/s"},
        {"set gravity heavy", "error: "},
        {"set gravity", "gravity = 500 px/s"},
        {"set airjump 1", "airjump = 1"},
        {"set run_sped", "did you mean \"run_speed\"?"},
        {"debug on; debug on", "debug on"},
        {"debug", "debug off"},
        {"debug maybe", "expected on or off"},
        {"help wait", "wait N\t"},
        {"laod x", "did you mean load?"},
        {"load", "usage: load LEVEL"},
        {"wait 1.5", "expected a whole number"},
        {"status now", "usage: status"},
        {"warp 40", "needs both X and Y"},
        {"warp 9000 0", "outside the level"},
        {"warp 100 120; status", "\"x\":100,\"y\":120,"},
        {"reload; status", "\"x\":100,\"y\":120,"},
        {"spawn gaurd", "did you mean guard?"},
        {"speed 100", "from 0.05 to 16"},
        {"screenshot no/such/folder.png", "error: no/such/folder.png"},
    };
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    for (int i = 0; i < COUNT_OF(exchanges); i++) {
        assert_contains(rig_execute(app, exchanges[i][0]), exchanges[i][1]);
    }
    rig_execute(app, "god; spawn crab; wait 1; quit");
    const World *world = app_session(app)->world;
    assert_int_equal(world->variables.values[VARIABLE_GOD], 1);
    assert_int_equal(world->actors[world->actor_count - 1].kind, KIND_CRAB);
    assert_false(app->is_running);
    rig_close(app);
}

SCRATCH_TEST(it_pauses_play_and_what_is_typed_moves_nobody)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    const Session *session = app_session(app);
    rig_key(SDL_SCANCODE_GRAVE, true);
    rig_type("`");
    rig_key(SDL_SCANCODE_GRAVE, false);
    rig_tap(app, SDL_SCANCODE_D);
    rig_tap(app, SDL_SCANCODE_SPACE);
    assert_string_equal(rig_loop(app)->console.field.text, "");
    assert_int_equal(session->world->tick, 0);

    enter_line(app, "step 2; pause off");
    rig_tap(app, SDL_SCANCODE_SPACE);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen_name(app), "play");
    assert_int_equal(session->world->tick, 4);
    assert_int_equal(session->run.replay.inputs.count, 1);
    assert_int_equal(session->run.replay.inputs.steps[0].input.buttons, 0);
    rig_close(app);
}

SCRATCH_TEST(the_history_outlasts_the_game_and_keeps_the_draft)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_tap(app, SDL_SCANCODE_F2);
    enter_line(app, "levels");
    enter_line(app, "status");
    enter_line(app, "status");
    rig_close(app);

    app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_tap(app, SDL_SCANCODE_F2);
    rig_type("draft");
    static const struct {
        SDL_Scancode key;
        const char *line;
    } steps[] = {{SDL_SCANCODE_UP, "status"},
                 {SDL_SCANCODE_UP, "levels"},
                 {SDL_SCANCODE_UP, "levels"},
                 {SDL_SCANCODE_DOWN, "status"},
                 {SDL_SCANCODE_DOWN, "draft"}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        rig_tap(app, steps[i].key);
        assert_string_equal(rig_loop(app)->console.field.text, steps[i].line);
    }
    rig_close(app);
}

SCRATCH_TEST(tab_completes_commands_variables_levels_and_paths)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    scratch_write(scratch, "maps/reef.tmj", "");
    setenv("HOME", scratch->folder, 1);
    rig_tap(app, SDL_SCANCODE_F2);
    assert_string_equal(complete(app, "scr"), "screenshot ");
    assert_string_equal(complete(app, "st"), "st");
    assert_contains(rig_last_line(app), "status   step");
    assert_string_equal(complete(app, "debug; set gr"), "debug; set gravity ");
    assert_string_equal(complete(app, "load 01"), "load 01-castaway ");
    assert_string_equal(complete(app, "load casta"), "load castaway ");
    assert_string_equal(complete(app, "load ~/ma"), "load ~/maps/");
    assert_string_equal(complete(app, "load ~/maps/"), "load ~/maps/reef.tmj ");
    rig_close(app);
}

SCRATCH_TEST(text_is_pasted_and_edited_by_characters)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    rig_tap(app, SDL_SCANCODE_F2);
    assert_int_equal(SDL_SetClipboardText("load cr\u00e8me\nquit"), 0);
    SDL_Event paste = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_v, .mod = KMOD_LCTRL}}};
    SDL_PushEvent(&paste);
    rig_tap(app, SDL_SCANCODE_LEFT);
    rig_tap(app, SDL_SCANCODE_LEFT);
    rig_tap(app, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(rig_loop(app)->console.field.text, "load crme");
    rig_close(app);
}

SCRATCH_TEST(help_starts_at_its_top_and_scrolls)
{
    App *app = rig_open(scratch, SCREEN_PLAY, ROOM_LEVEL);
    const Messages *log = &app->messages;
    rig_tap(app, SDL_SCANCODE_F2);
    enter_line(app, "clear; help");
    int hidden = log->scroll;
    assert_int_equal(hidden, log->line_count - CONSOLE_ROWS);
    rig_tap(app, SDL_SCANCODE_PAGEDOWN);
    assert_between(log->scroll, 0, hidden - 1);
    enter_line(app, "status");
    assert_int_equal(log->scroll, 0);
    rig_tap(app, SDL_SCANCODE_PAGEUP);
    assert_true(log->scroll > 0);
    rig_close(app);
}

SCRATCH_TEST(a_file_dropped_on_the_window_opens)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    rig_drop_file(app, ROOM_LEVEL);
    assert_string_equal(rig_screen_name(app), "play");

    const char *path = scratch_path(scratch, "run.replay");
    rig_execute(app, scratch_format(scratch, "record %s", path));
    rig_drop_file(app, path);
    assert_string_equal(rig_screen_name(app), "replay");
    rig_close(app);
}

SCRATCH_TEST(the_manual_has_every_command)
{
    App *app = rig_open(scratch, SCREEN_TITLE, NULL);
    const char *manual = scratch_read(scratch, SOURCE_DIR "/docs/console.md");
    rig_execute(app, "clear; help");
    for (int i = 1; i < app->messages.line_count; i++) {
        const char *line = app->messages.lines[i].text;
        assert_contains(manual, scratch_format(scratch, "`%.*s", (int)strcspn(line, " \t"), line));
    }
    rig_close(app);
}

SCRATCH_TEST(a_full_history_forgets_its_oldest_line)
{
    TextBuilder lines = {0};
    for (int i = 0; i < HISTORY_LINES + 2; i++) {
        text_add_format(&lines, "wait %d\n", i);
    }
    scratch_write(scratch, "console-history.txt", lines.text);
    free(lines.text);

    ConsoleHistory *history = arena_allocate(&scratch->arena, 1, sizeof *history);
    history_load(history, scratch->folder);
    assert_int_equal(history->count, HISTORY_LINES);
    for (int i = 0; i < HISTORY_LINES; i++) {
        assert_string_equal(history->lines[i].text, scratch_format(scratch, "wait %d", i + 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(status_has_nulls_until_a_level_is_loaded),
        scratch_unit_test(debug_drawing_lifts_the_fog_only_where_no_record_is_at_stake),
        scratch_unit_test(a_bad_level_is_explained_and_play_goes_on),
        scratch_unit_test(each_command_answers_or_says_what_is_wrong),
        scratch_unit_test(it_pauses_play_and_what_is_typed_moves_nobody),
        scratch_unit_test(the_history_outlasts_the_game_and_keeps_the_draft),
        scratch_unit_test(tab_completes_commands_variables_levels_and_paths),
        scratch_unit_test(text_is_pasted_and_edited_by_characters),
        scratch_unit_test(help_starts_at_its_top_and_scrolls),
        scratch_unit_test(a_file_dropped_on_the_window_opens),
        scratch_unit_test(the_manual_has_every_command),
        scratch_unit_test(a_full_history_forgets_its_oldest_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The editor's screen, in the test's own process. See desk.h for the places.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/editor/commands.h"
#include "support/desk.h"
#include "support/studio.h"

static void close_window(App *app)
{
    rig_window_event(SDL_WINDOWEVENT_CLOSE);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    rig_frames(app, 2);
}

SCRATCH_TEST(the_console_places_paints_undoes_and_saves)
{
    const char *path = editing_copy_room(scratch);
    App *app = rig_open(scratch, SCREEN_EDITOR, path);
    const char *original = editing_text(scratch, desk_document(app));
    rig_execute(app, "place Guard 100.5 64; paint 3 2 1; undo; undo");
    assert_string_equal(editing_text(scratch, desk_document(app)), original);

    assert_contains(rig_execute(app, "place gaurd 1 1"), "did you mean guard?");
    assert_contains(rig_execute(app, "paint 9999 0 1"), "outside the map");
    assert_contains(rig_execute(app, "paint 0 0 99999"), "none of the level's tilesets");
    assert_contains(rig_execute(app, "paint 0 0 1.5"), "whole number");
    assert_contains(rig_execute(app, "undo"), "nothing to undo");
    assert_contains(rig_execute(app, "redo; redo; status"), "\"modified\":true");
    assert_contains(rig_execute(app, "save; status"), "\"modified\":false");
    assert_contains(rig_execute(app, "load 01-castaway; undo"), "the editor is not open");
    rig_close(app);

    Document *saved = editing_open(path);
    assert_true(vec_equal(box_feet(editing_last(saved, KIND_GUARD)->box),
                          (Vec){PIXELS(100.5), PIXELS(64)}));
    assert_int_equal(map_cell(&document_map(saved)->layers[layer_topmost_solid(saved)], 3, 2), 1);
    document_destroy(saved);
}

SCRATCH_TEST(a_drag_is_one_step_and_handles_change_actors)
{
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    desk_press(app, SDL_SCANCODE_R, KMOD_NONE);
    desk_drag(app, 444, 99, 476, 115);
    assert_int_equal(editing_terrain(document, 22, 8).material, MATERIAL_GROUND);
    assert_int_equal(editing_terrain(document, 24, 6).material, MATERIAL_NONE);
    desk_press(app, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_null(document_undo_name(document));

    desk_choose_kind(app, KIND_PLATFORM);
    rig_click(app, 460, 67);
    int platform = editing_last(document, KIND_PLATFORM)->id;
    desk_drag(app, 524, 63, 556, 95);
    assert_int_equal(item_number(document, platform, "dx", 0), PIXELS(96));
    assert_int_equal(item_number(document, platform, "dy", 0), PIXELS(32));
    desk_drag(app, 486, 69, 502, 69);
    assert_int_equal(document_item(document, platform)->box.w, PIXELS(64));

    desk_choose_kind(app, KIND_GUARD);
    rig_click(app, 492, 230); // he drops to the ground
    int guard = editing_last(document, KIND_GUARD)->id;
    assert_int_equal(box_bottom(document_item(document, guard)->box), 18 * CELL_SIZE);
    desk_drag(app, 540, 267, 572, 267);
    assert_int_equal(item_number(document, guard, "patrol", 0), PIXELS(80));

    // The inspector's rows end at the bottom of the view.
    PropertyTable table = item_properties(document, guard);
    rig_click(app, 228, 327 - 17 * (table.count - 1 - property_find(table, "sight")));
    rig_type("96");
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_int_equal(item_number(document, guard, "sight", 0), PIXELS(96));
    rig_close(app);
}

SCRATCH_TEST(an_area_is_copied_into_another_level)
{
    App *app = desk_open_new(scratch);
    desk_press(app, SDL_SCANCODE_V, KMOD_NONE);
    desk_drag(app, 332, 195, 396, 227); // the ledge and its three coins
    desk_press(app, SDL_SCANCODE_C, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_N, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_RIGHT, KMOD_NONE);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_string_equal(level_setting(desk_document(app), LEVEL_THEME).text, "fort");

    desk_point(300, 100);
    desk_press(app, SDL_SCANCODE_V, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    assert_false(document_is_modified(desk_document(app)));
    desk_press(app, SDL_SCANCODE_V, KMOD_LCTRL);
    rig_click(app, 300, 100);
    assert_int_equal(editing_count(desk_document(app), KIND_COIN), 6);
    assert_int_equal(editing_terrain(desk_document(app), 11, 8).material, MATERIAL_LEDGE);
    rig_close(app);
}

SCRATCH_TEST(f4_goes_both_ways_and_a_shipped_level_is_saved_as_a_copy)
{
    const char *shipped = SOURCE_DIR "/levels/01-castaway.tmj";
    uint64_t stamp = file_stamp(shipped);
    App *app = rig_open(scratch, SCREEN_PLAY, shipped);
    desk_press(app, SDL_SCANCODE_F4, KMOD_NONE);
    assert_contains(rig_execute(app, "status"), "\"screen\":\"editor\",\"level\":\"01-castaway\"");

    rig_execute(app, "place coin 40 40");
    desk_press(app, SDL_SCANCODE_F4, KMOD_NONE);
    assert_string_equal(rig_screen_name(app), "play");
    desk_press(app, SDL_SCANCODE_F4, KMOD_NONE);
    assert_string_equal(document_undo_name(desk_document(app)), "Place");

    assert_contains(rig_execute(app, scratch_format(scratch, "save %s", shipped)),
                    "only as copies");
    desk_press(app, SDL_SCANCODE_S, KMOD_LCTRL);
    assert_true(scratch_exists(scratch, USER_FOLDER "/levels/01-castaway-copy.tmj"));
    assert_true(file_stamp(shipped) == stamp);
    rig_close(app);
}

SCRATCH_TEST(a_play_test_starts_from_the_pointer_and_leaves_the_level_as_it_was)
{
    App *app = desk_open_new(scratch);
    desk_point(500, 100);
    desk_press(app, SDL_SCANCODE_P, KMOD_NONE);
    assert_int_equal(box_feet(app_session(app)->world->heroes[0].body.box).x, PIXELS(500 - 116));

    // An edit from the console ends the test, whose map it would otherwise pull away.
    rig_execute(app, "place coin 40 40");
    assert_string_equal(rig_screen_name(app), "editor");
    desk_press(app, SDL_SCANCODE_F4, KMOD_NONE);
    assert_int_equal(box_feet(app_session(app)->world->heroes[0].body.box).x, PIXELS(104));
    rig_close(app);
}

static const char *await_audit(App *app)
{
    const Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    while (editor->audit.state == AUDIT_JOB_RUNNING) {
        system_sleep(MILLISECONDS(20));
        rig_frames(app, 1);
    }
    return rig_execute(app, "status");
}

SCRATCH_TEST(an_audit_runs_beside_the_editing_and_can_be_stopped)
{
    App *app = desk_open_new(scratch);
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    desk_press(app, SDL_SCANCODE_4, KMOD_NONE);
    assert_contains(await_audit(app), "\"findings\":0");
    assert_true(editor->audit.result.is_proved);

    // An edit leaves the marks, but they are of the level as it was.
    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){48, 11, 5, 4}); // buries the exit
    assert_contains(rig_execute(app, "status"), "\"findings\":null");
    assert_int_equal(editor->audit.state, AUDIT_JOB_DONE);
    rig_click(app, AUDIT_AGAIN_X, AUDIT_BUTTONS_Y);
    assert_contains(await_audit(app), "\"findings\":1");
    assert_contains(editor->audit.result.findings[0].text, "found");
    assert_null(strstr(editor->audit.result.findings[0].text, "impossible"));
    rig_click(app, AUDIT_AGAIN_X, FIRST_FINDING_Y);
    assert_int_equal(editor->work.tool, TOOL_SELECT); // having gone to the finding

    // Stopping, another level and closing each end one that is under way.
    rig_execute(app, "undo");
    audit_job_start(&editor->audit, &editor->work);
    rig_click(app, AUDIT_STOP_X, AUDIT_BUTTONS_Y);
    assert_int_equal(editor->audit.state, AUDIT_JOB_NONE);
    audit_job_start(&editor->audit, &editor->work);
    desk_press(app, SDL_SCANCODE_N, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_int_equal(editor->audit.state, AUDIT_JOB_NONE);
    audit_job_start(&editor->audit, &editor->work);
    rig_close(app);
}

// Those of "Wet slide" that the guide adds to the corner of the view. It is left off.
static int pixels_of_the_jump_key(Scratch *scratch, App *app)
{
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    Rect view = workspace_viewport(&editor->work);
    Rect corner = {view.x, view.y, 120, 120};
    const Color lettering = {128, 188, 67, 255}; // COLOR_LEAF, on the font's own white
    int counts[2];
    desk_point(230, 240);
    for (int i = 0; i < 2; i++) {
        Image image = rig_screenshot(scratch, app);
        counts[i] = count_color(&image, corner, lettering);
        image_free(&image);
        desk_press(app, SDL_SCANCODE_J, KMOD_NONE);
    }
    return counts[1] - counts[0];
}

SCRATCH_TEST(the_audits_legend_leaves_the_jump_guides_key_in_view)
{
    App *app = desk_open_new(scratch);
    int alone = pixels_of_the_jump_key(scratch, app);
    assert_true(alone > 0);
    desk_press(app, SDL_SCANCODE_4, KMOD_NONE);
    await_audit(app);
    assert_int_equal(pixels_of_the_jump_key(scratch, app), alone);
    rig_close(app);
}

SCRATCH_TEST(closing_asks_first)
{
    App *app = desk_open_new(scratch);
    rig_execute(app, "place coin 40 40");
    close_window(app);
    assert_true(app->is_running);
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    assert_true(document_is_modified(desk_document(app)));

    // A save that is refused leaves the editor open.
    scratch_write(scratch, "new.tmj", "theirs");
    close_window(app);
    rig_click(app, FIRST_ANSWER_X, ANSWER_Y);
    assert_true(app->is_running);
    assert_string_equal(scratch_read(scratch, "new.tmj"), "theirs");
    rig_click(app, SECOND_ANSWER_X, ANSWER_Y);
    assert_false(app->is_running);
    assert_contains(scratch_read(scratch, "new.tmj"), "squall-tiles/cove-");
    rig_close(app);
}

SCRATCH_TEST(work_is_offered_again_unless_it_was_thrown_away)
{
    App *app = desk_open_new(scratch);
    rig_execute(app, "place gem 40 40; quit");
    rig_close(app);

    app = desk_open_new(scratch);
    assert_int_equal(editing_count(desk_document(app), KIND_GEM), 0);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_int_equal(editing_count(desk_document(app), KIND_GEM), 1);
    close_window(app);
    rig_click(app, SECOND_ANSWER_X, ANSWER_Y);
    assert_false(app->is_running);
    rig_close(app);

    app = desk_open_new(scratch);
    assert_contains(rig_execute(app, "recover"), "no unsaved work");
    rig_close(app);
}

SCRATCH_TEST(a_signal_ends_the_editor_without_a_question_and_the_work_is_kept)
{
    const int signals[] = {SIGTERM, SIGINT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        signal(signals[i], SIG_DFL); // SDL leaves alone one that the test's runner ignores
        App *app = desk_open_new(scratch);
        rig_execute(app, "place gem 40 40");
        raise(signals[i]);
        rig_frames(app, 1);
        assert_false(app->is_running);
        rig_close(app);

        app = desk_open_new(scratch);
        rig_execute(app, "recover; save");
        assert_int_equal(editing_count(desk_document(app), KIND_GEM), i + 1);
        rig_close(app);
    }
}

SCRATCH_TEST(a_broken_level_gives_its_error_and_costs_nothing)
{
    scratch_write(scratch, USER_FOLDER "/levels/a.tmj", "{\n  \"width\": oops");
    scratch_copy(scratch, SOURCE_DIR "/tests/app/room/tiles.png", USER_FOLDER "/levels/tiles.png");
    scratch_copy(scratch, ROOM_LEVEL, USER_FOLDER "/levels/b.tmj");
    App *app = desk_open_new(scratch);
    rig_execute(app, "place gem 40 40");
    desk_press(app, SDL_SCANCODE_O, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    rig_click(app, SECOND_ANSWER_X, ANSWER_Y);
    assert_contains(rig_last_line(app), "a.tmj:2:12:");
    assert_int_equal(editing_count(desk_document(app), KIND_GEM), 1);

    desk_press(app, SDL_SCANCODE_O, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_DOWN, KMOD_NONE);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    rig_click(app, SECOND_ANSWER_X, ANSWER_Y);
    assert_contains(rig_execute(app, "status"), "\"level\":\"b\"");
    rig_close(app);

    Outcome outcome = run_squall(scratch, "edit", "a");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "a.tmj:2:12:");
}

SCRATCH_TEST(the_manual_lists_every_shortcut)
{
    const char *page = scratch_read(scratch, SOURCE_DIR "/docs/editor.md");
    for (int i = 0; editor_command_at(i); i++) {
        char keys[SHORTCUT_SIZE];
        const EditorCommand *command = editor_command_at(i);
        assert_contains(page,
                        scratch_format(scratch, "| %s | %s", editor_command_shortcut(command, keys),
                                       command->name));
    }
}

static void send_random_event(Rng *rng, int *held)
{
    static const char keys[] = "vbsrlgeikafj01234-=zzycxvdnops\x1b\r\x7f";
    int x = rng_range(rng, 0, VIEW_WIDTH - 1);
    int y = rng_range(rng, 0, VIEW_HEIGHT - 1);
    int roll = rng_range(rng, 0, 99);
    SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}};
    if (roll < 55) {
        int button = *held ? *held : rng_chance(rng, 80) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        event.button =
            (SDL_MouseButtonEvent){.type = *held ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                   .button = (Uint8)button,
                                   .x = x,
                                   .y = y};
        *held = *held ? 0 : button;
    } else if (roll < 85) {
        SDL_Keycode key = (unsigned char)keys[rng_range(rng, 0, COUNT_OF(keys) - 2)];
        SDL_Keysym keysym = {SDL_GetScancodeFromKey(key), key,
                             rng_chance(rng, 30) ? KMOD_LCTRL : KMOD_NONE, 0};
        event.key = (SDL_KeyboardEvent){.type = SDL_KEYDOWN, .keysym = keysym};
        SDL_PushEvent(&event);
        event.type = SDL_KEYUP;
    } else if (roll < 88) {
        event.wheel = (SDL_MouseWheelEvent){.type = SDL_MOUSEWHEEL, .y = rng_range(rng, -1, 1)};
    }
    SDL_PushEvent(&event);
}

// SQUALL_SEEDS asks for more than one.
SCRATCH_TEST(whatever_is_pressed_the_level_can_be_saved_and_read_again)
{
    const char *asked = getenv("SQUALL_SEEDS");
    for (long seed = asked ? strtol(asked, NULL, 10) : 1; seed > 0; seed--) {
        const char *path = scratch_format(scratch, "%s/%ld.tmj", scratch->folder, seed);
        App *app = rig_open(scratch, SCREEN_EDITOR, seed % 2 ? path : editing_copy_room(scratch));
        Rng rng = {(uint64_t)seed};
        int held = 0;
        for (int i = 1; i <= 300 && app_screen_state(app, SCREEN_EDITOR); i++) {
            send_random_event(&rng, &held);
            rig_frames(app, i % 5 == 0);
        }
        if (app_screen_state(app, SCREEN_EDITOR)) {
            rig_execute(app, scratch_format(scratch, "save %s", path));
            document_destroy(editing_open(path));
        }
        rig_close(app);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_console_places_paints_undoes_and_saves),
        scratch_unit_test(a_drag_is_one_step_and_handles_change_actors),
        scratch_unit_test(an_area_is_copied_into_another_level),
        scratch_unit_test(f4_goes_both_ways_and_a_shipped_level_is_saved_as_a_copy),
        scratch_unit_test(a_play_test_starts_from_the_pointer_and_leaves_the_level_as_it_was),
        scratch_unit_test(an_audit_runs_beside_the_editing_and_can_be_stopped),
        scratch_unit_test(the_audits_legend_leaves_the_jump_guides_key_in_view),
        scratch_unit_test(closing_asks_first),
        scratch_unit_test(work_is_offered_again_unless_it_was_thrown_away),
        scratch_unit_test(a_signal_ends_the_editor_without_a_question_and_the_work_is_kept),
        scratch_unit_test(a_broken_level_gives_its_error_and_costs_nothing),
        scratch_unit_test(the_manual_lists_every_shortcut),
        scratch_unit_test(whatever_is_pressed_the_level_can_be_saved_and_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

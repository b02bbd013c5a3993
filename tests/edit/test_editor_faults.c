// Faults 36, 38, 39 and 62, and others, as a maker meets them on the editor's screen.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../../src/editor/editor_state.h"
#include "support/desk.h"
#include "support/maps.h"

static Editor *editor_of(App *app)
{
    return app_screen_state(app, SCREEN_EDITOR);
}

// Long enough for a change on the disk to be noticed.
static void wait_for_the_disk(App *app)
{
    rig_ticks(app, TICKS_PER_SECOND * 3 / 4);
}

static void cancel_a_drag(App *app)
{
    desk_button(444, 99, true);
    desk_point(476, 115);
    rig_frames(app, 1);
    assert_true(document_is_modified(desk_document(app)));
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    desk_button(476, 115, false);
    rig_frames(app, 1);
}

SCRATCH_TEST(fault_36_a_cancelled_gesture_leaves_the_history_alone)
{
    static const SDL_Scancode tools[] = {SDL_SCANCODE_A, SDL_SCANCODE_R, SDL_SCANCODE_B,
                                         SDL_SCANCODE_S, SDL_SCANCODE_G};
    App *app = desk_open_new(scratch);
    rig_execute(app, "place gem 40 40");
    const char *placed = editing_text(scratch, desk_document(app));
    desk_press(app, SDL_SCANCODE_A, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_C, KMOD_LCTRL);
    rig_execute(app, "undo");
    for (int i = 0; i < COUNT_OF(tools); i++) {
        desk_press(app, tools[i], KMOD_NONE);
        cancel_a_drag(app);
        assert_false(document_is_modified(desk_document(app)));
    }
    desk_press(app, SDL_SCANCODE_V, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);

    rig_execute(app, "redo");
    assert_string_equal(editing_text(scratch, desk_document(app)), placed);
    assert_null(document_redo_name(desk_document(app)));
    rig_close(app);
}

SCRATCH_TEST(fault_36_a_cancelled_save_gives_no_title)
{
    scratch_copy(scratch, ROOM_LEVEL, USER_FOLDER "/levels/reef.tmj");
    App *app = rig_open(scratch, SCREEN_EDITOR, "");
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    for (int attempt = 0; attempt < 2; attempt++) {
        assert_null(document_undo_name(desk_document(app)));
        desk_press(app, SDL_SCANCODE_S, KMOD_LCTRL);
        rig_type(attempt == 0 ? "Reef" : "Shoal");
        desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
        if (attempt == 0) {
            assert_int_equal(editor_of(app)->dialog.kind, DIALOG_REPLACE);
            desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
        }
    }
    assert_contains(scratch_read(scratch, USER_FOLDER "/levels/shoal.tmj"), "\"Shoal\"");
    assert_false(document_is_modified(desk_document(app)));
    rig_close(app);
}

SCRATCH_TEST(fault_38_shrinking_asks_about_what_it_cuts_off)
{
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    Rect smaller = {0, 0, 40, document_map(document)->extent.h};
    dialog_resize(&editor_of(app)->dialog, smaller);
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    assert_false(document_is_modified(document));

    dialog_resize(&editor_of(app)->dialog, smaller);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_int_equal(document_map(document)->extent.w, 40);
    assert_contains(rig_execute(app, "save"), "(exit) is outside the level");

    rig_execute(app, "undo");
    dialog_resize(&editor_of(app)->dialog, smaller);
    rig_click(app, SECOND_ANSWER_X, ANSWER_Y);
    assert_int_equal(editing_count(document, KIND_EXIT), 0);
    rig_execute(app, "undo");
    assert_int_equal(editing_count(document, KIND_EXIT), 1);
    assert_null(document_undo_name(document));
    rig_close(app);
}

// Into the selected sign's only field, in place of what it holds. Returns what the sign then says.
static const char *paste_into_sign(App *app, const char *text)
{
    SDL_SetClipboardText(text);
    rig_click(app, 580, 327);
    desk_press(app, SDL_SCANCODE_A, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_V, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_LCTRL);
    Value value;
    assert_done(item_get(desk_document(app), editing_last(desk_document(app), KIND_SIGN)->id, 0,
                         &value, &error));
    return value.text;
}

SCRATCH_TEST(fault_38_a_sign_keeps_what_is_pasted_or_says_why_not)
{
    App *app = desk_open_new(scratch);
    desk_choose_kind(app, KIND_SIGN);
    rig_click(app, 200, 230);
    const char *texts[] = {maps_repeat(scratch, "Arr ", 319, "Yo!"),
                           maps_repeat(scratch, "\n", MAP_TEXT_LIMIT - 1, "!"),
                           "C:\\new\\\\a\\\nsecond line\\"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(paste_into_sign(app, texts[i]), texts[i]);
    }
    assert_string_equal(paste_into_sign(app, "one\r\ntwo"), "one\ntwo");

    assert_string_equal(paste_into_sign(app, maps_repeat(scratch, "x", 4096, "")), "one\ntwo");
    assert_contains(rig_last_line(app), "pass the limit of 4095");
    assert_string_equal(paste_into_sign(app, maps_repeat(scratch, "x", 9000, "")), "one\ntwo");
    assert_contains(rig_last_line(app), "pass the limit of 4095");
    rig_close(app);
}

SCRATCH_TEST(fault_38_cutting_and_pasting_everything_loses_nothing)
{
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    Box exit = editing_last(document, KIND_EXIT)->box;
    int filled = document_map(document)->layers[layer_topmost_solid(document)].filled_count;
    desk_press(app, SDL_SCANCODE_A, KMOD_LCTRL);
    desk_press(app, SDL_SCANCODE_X, KMOD_LCTRL);
    assert_int_equal(editing_count(document, KIND_PLAYER), 0);
    desk_press(app, SDL_SCANCODE_V, KMOD_LCTRL);
    rig_click(app, 200, 100);
    assert_memory_equal(&editing_last(document, KIND_EXIT)->box, &exit, sizeof exit);
    assert_int_equal(document_map(document)->layers[layer_topmost_solid(document)].filled_count,
                     filled);
    rig_close(app);
}

SCRATCH_TEST(fault_38_problems_lists_all_that_check_does)
{
    MapText text = {
        .layers = maps_layer(scratch, "'name':'ground'", FLOOR_ROWS),
        .objects =
            PLAYER_OBJECT ",{'id':2,'type':'gaurd','x':9,'y':9},{'id':3,'type':'ring','x':9,'y':9},"
                          "{'id':4,'type':'waypoint','x':24,'y':64,'properties':[{'name':'until','"
                          "value':'12 open'}]}",
    };
    const char *path = maps_write(scratch, text);
    assert_int_equal(truncate(scratch_path(scratch, "sheet.png"), 40), 0);
    const char *said = run_squall(scratch, "check", path).err;
    assert_contains(said, "no actor with the id 12");
    assert_contains(said, "a stand-in is drawn");

    App *app = rig_open(scratch, SCREEN_EDITOR, path);
    const Problems *problems = &editor_of(app)->work.preview.problems;
    int lines = 0;
    for (const char *at = strstr(said, "warning: "); at; at = strstr(at + 1, "warning: ")) {
        lines++;
    }
    assert_int_equal(problems->count, lines);
    for (int i = 0; i < problems->count; i++) {
        assert_contains(said, problems->items[i].text + 1); // which has gained a capital
    }
    rig_close(app);
}

// As another program would.
static void add_on_disk(const char *path, KindId kind)
{
    Document *other = editing_open(path);
    editing_place(other, kind, 3, 3);
    assert_done(storage_save(other, path, false, &error));
    document_destroy(other);
}

SCRATCH_TEST(fault_39_a_level_that_another_program_saves_is_reloaded)
{
    const char *path = scratch_path(scratch, "new.tmj");
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    rig_execute(app, "save");
    const char *saved = scratch_read(scratch, path);
    scratch_write(scratch, path, "{\"half");
    wait_for_the_disk(app);
    assert_contains(rig_last_line(app), "new.tmj:1:");

    scratch_write(scratch, path, saved);
    add_on_disk(path, KIND_GEM);
    wait_for_the_disk(app);
    assert_int_equal(editing_count(document, KIND_GEM), 1);
    assert_false(document_is_modified(document));
    assert_contains(rig_execute(app, "save"), "Saved");
    assert_null(strstr(scratch_read(scratch, path), scratch->folder));

    // With edits it asks, and either answer loses nothing.
    rig_execute(app, "place heart 40 40");
    add_on_disk(path, KIND_GEM);
    wait_for_the_disk(app);
    desk_press(app, SDL_SCANCODE_ESCAPE, KMOD_NONE);
    assert_int_equal(editing_count(document, KIND_GEM), 1);
    assert_contains(rig_execute(app, "save"), "another program has changed it");
    add_on_disk(path, KIND_GEM);
    wait_for_the_disk(app);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_int_equal(editing_count(document, KIND_GEM), 3);
    assert_int_equal(editing_count(document, KIND_HEART), 0);
    rig_execute(app, "undo");
    assert_int_equal(editing_count(document, KIND_HEART), 1);
    rig_close(app);
}

SCRATCH_TEST(fault_39_so_is_an_image)
{
    MapText text = {.layers = maps_layer(scratch, "'name':'ground'", FLOOR_ROWS)};
    App *app = rig_open(scratch, SCREEN_EDITOR, maps_write(scratch, text));
    const char *sheet = maps_write_image(scratch, "sheet.png", "RG|GR");
    wait_for_the_disk(app);
    assert_true(document_map(desk_document(app))->images[0].stamp == file_stamp(sheet));
    assert_false(document_is_modified(desk_document(app)));
    rig_close(app);
}

SCRATCH_TEST(fault_62_an_edit_among_thousands_of_coins_costs_what_it_changes)
{
    enum {
        COINS = 4000,
        COIN_SIZE = 64, // bytes
    };
    char *objects = arena_allocate(&scratch->arena, COINS + 1, COIN_SIZE);
    int length = sprintf(objects, PLAYER_OBJECT);
    for (int i = 0; i < COINS; i++) {
        length += sprintf(objects + length, ",{'id':%d,'type':'coin','x':%d,'y':%d}", i + 2,
                          800 + i % 100 * 16, i / 100 * 16 + 16);
    }
    MapText text = {.columns = 150, .rows = 41, .objects = objects};
    App *app = rig_open(scratch, SCREEN_EDITOR, maps_write(scratch, text));
    Document *document = desk_document(app);
    const Preview *preview = &editor_of(app)->work.preview;
    long read = document_objects_read(document);
    long builds = preview->builds;

    rig_execute(app, "place coin 40 40; wait 1; undo; wait 1; redo; place guard 60 64; wait 1");
    assert_done(item_set(document, editing_last(document, KIND_GUARD)->id, "patrol", "8", &error));
    assert_done(items_move(document, (int[]){1, 2000}, 2, (Vec){0, -CELL_SIZE}, &error));
    assert_done(items_delete(document, (int[]){7}, 1, &error));
    rig_frames(app, 1);
    assert_int_equal(document_objects_read(document) - read, 8);
    assert_int_equal(preview->builds, builds);

    // The level is built again once, in the pause that follows.
    rig_ticks(app, TICKS_PER_SECOND / 3);
    assert_int_equal(preview->builds, builds + 1);
    assert_int_equal(preview->level->by_kind[KIND_GUARD].count, 1);
    rig_close(app);
}

SCRATCH_TEST(a_level_under_rules_1_is_offered_the_newer_ones)
{
    App *app = desk_open_new(scratch);
    Document *document = desk_document(app);
    assert_int_equal(document_map(document)->rules->number, RULES_NEWEST);
    assert_done(item_set(document, THE_LEVEL, "rules", "1", &error));
    assert_contains(rig_execute(app, "place ring 200 100"), "\"ring\" needs rules 2");

    desk_choose_kind(app, KIND_RING);
    rig_click(app, 300, 100);
    assert_int_equal(editor_of(app)->dialog.kind, DIALOG_RULES);
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    rig_click(app, 300, 100);
    assert_int_equal(editing_count(document, KIND_RING), 1);
    rig_execute(app, "undo; undo");
    assert_int_equal(document_map(document)->rules->number, 1);
    rig_close(app);
}

SCRATCH_TEST(a_play_test_has_the_newer_moves)
{
    App *app = desk_open_new(scratch);
    rig_execute(app, "place ring 140 180");
    desk_press(app, SDL_SCANCODE_F4, KMOD_NONE);
    rig_key(SDL_SCANCODE_V, true);
    rig_frames(app, 3);
    assert_true(hero_is_roped(&app_session(app)->world->heroes[0]));
    rig_close(app);
}

SCRATCH_TEST(a_typed_path_may_begin_at_home)
{
    setenv("HOME", scratch->folder, 1);
    App *app = desk_open_new(scratch);
    desk_press(app, SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
    rig_type("~/reef");
    desk_press(app, SDL_SCANCODE_RETURN, KMOD_NONE);
    assert_string_equal(storage_path(desk_document(app)), scratch_path(scratch, "reef.tmj"));
    rig_close(app);
}

SCRATCH_TEST(the_current_layer_is_kept_when_its_move_is_undone)
{
    App *app = desk_open_new(scratch);
    Workspace *work = &editor_of(app)->work;
    assert_done((work->layer = layer_move(work->document, work->layer, -1, &error)) >= 0);
    rig_execute(app, "undo");
    assert_string_equal(document_map(work->document)->layers[work->layer].name, "terrain");
    rig_close(app);
}

SCRATCH_TEST(the_light_takes_no_click_from_the_inspector)
{
    App *app = desk_open_new(scratch);
    Editor *editor = editor_of(app);
    desk_press(app, SDL_SCANCODE_P, KMOD_LCTRL | KMOD_LSHIFT);
    int guard = editing_place(desk_document(app), KIND_GUARD, 24, 17);
    workspace_select(&editor->work, guard);
    rig_frames(app, 1);
    editor->proof.has_end = true;
    long revision = document_revision(desk_document(app));
    rig_click(app, 190, 328); // the arrow of its last row
    assert_true(document_revision(desk_document(app)) > revision);
    rig_close(app);
}

SCRATCH_TEST(the_view_is_dragged_with_a_paste_in_hand)
{
    App *app = desk_open_new(scratch);
    const Lens *lens = &editor_of(app)->work.preview.lens;
    workspace_select(&editor_of(app)->work, editing_place(desk_document(app), KIND_GEM, 9, 9));
    desk_point(400, 150);
    desk_press(app, SDL_SCANCODE_D, KMOD_LCTRL);
    float origin = lens->origin.x;
    SDL_Event middle = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_MIDDLE, .x = 400, .y = 150}};
    SDL_PushEvent(&middle);
    rig_click(app, 400, 150); // which neither pastes nor lets go of the view
    desk_point(300, 150);
    rig_frames(app, 1);
    middle.type = SDL_MOUSEBUTTONUP;
    middle.button.x = 300;
    SDL_PushEvent(&middle);
    desk_point(350, 150);
    rig_click(app, 350, 150);
    assert_int_equal((int)(lens->origin.x - origin), 100);
    assert_int_equal(editing_count(desk_document(app), KIND_GEM), 2);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(fault_36_a_cancelled_gesture_leaves_the_history_alone),
        scratch_unit_test(fault_36_a_cancelled_save_gives_no_title),
        scratch_unit_test(fault_38_shrinking_asks_about_what_it_cuts_off),
        scratch_unit_test(fault_38_a_sign_keeps_what_is_pasted_or_says_why_not),
        scratch_unit_test(fault_38_cutting_and_pasting_everything_loses_nothing),
        scratch_unit_test(fault_38_problems_lists_all_that_check_does),
        scratch_unit_test(fault_39_a_level_that_another_program_saves_is_reloaded),
        scratch_unit_test(fault_39_so_is_an_image),
        scratch_unit_test(fault_62_an_edit_among_thousands_of_coins_costs_what_it_changes),
        scratch_unit_test(a_level_under_rules_1_is_offered_the_newer_ones),
        scratch_unit_test(a_play_test_has_the_newer_moves),
        scratch_unit_test(a_typed_path_may_begin_at_home),
        scratch_unit_test(the_current_layer_is_kept_when_its_move_is_undone),
        scratch_unit_test(the_light_takes_no_click_from_the_inspector),
        scratch_unit_test(the_view_is_dragged_with_a_paste_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

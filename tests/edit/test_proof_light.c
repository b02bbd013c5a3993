// The editor's search for a way to win, and the light that tells of it. See desk.h for the places.
#include "../../src/editor/editor_state.h"
#include "../../src/editor/proof_light.h"
#include "support/desk.h"

static void await_search(App *app)
{
    const Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    for (rig_frames(app, 2); editor->proof.job; rig_frames(app, 1)) {
        system_sleep(MILLISECONDS(5));
    }
}

static const char *await_light(App *app)
{
    await_search(app);
    return rig_execute(app, "status");
}

// Without the console, which would take a frame and build the level.
static const char *light_of(App *app)
{
    const Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    return proof_light_name(&editor->proof, &editor->work);
}

static App *open_proved(Scratch *scratch)
{
    App *app = desk_open_new(scratch);
    rig_execute(app, "save");
    rig_frames(app, TICKS_PER_SECOND + 1);
    assert_contains(await_light(app), "\"light\":\"proved\"");
    return app;
}

SCRATCH_TEST(the_light_follows_each_edit_and_points_at_where_the_route_ends)
{
    App *app = open_proved(scratch);
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    assert_false(scratch_exists(scratch, "new.replay"));
    rig_execute(app, "place coin 400 40");
    assert_contains(await_light(app), "\"light\":\"proved\"");
    assert_false(scratch_exists(scratch, "new.replay"));

    rig_execute(app, "place crab 400 200; save");
    assert_contains(await_light(app), "\"light\":\"proved\"");
    assert_true(scratch_exists(scratch, "new.replay"));

    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){46, 9, 7, 7}); // buries the exit
    assert_contains(await_light(app), "\"light\":\"stuck\"");
    assert_between(editor->proof.end.x, PIXELS(40 * 16), PIXELS(54 * 16));
    Rect view = workspace_viewport(&editor->work);
    assert_true(lens_vec(editor->work.preview.lens, editor->proof.end).x >
                (float)(view.x + view.w));
    rig_click(app, view.x + UI_PADDING, view.y + view.h - UI_ROW);
    assert_true(lens_vec(editor->work.preview.lens, editor->proof.end).x <
                (float)(view.x + view.w));

    assert_contains(rig_execute(app, "undo; status"), "\"light\":\"proved\"");
    desk_press(app, SDL_SCANCODE_P, KMOD_LCTRL | KMOD_LSHIFT);
    rig_execute(app, "place crab 500 200");
    assert_contains(await_light(app), "\"light\":\"off\"");
    rig_close(app);
}

SCRATCH_TEST(with_no_earlier_route_the_light_points_at_the_wall_round_the_exit)
{
    App *app = desk_open_new(scratch);
    const Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){46, 9, 7, 7});
    rig_frames(app, TICKS_PER_SECOND + 1);
    assert_contains(await_light(app), "\"light\":\"stuck\"");
    assert_between(editor->proof.end.x, PIXELS(44 * 16), PIXELS(54 * 16));
    rig_close(app);
}

SCRATCH_TEST(prove_works_between_frames_and_an_edit_undoes_its_verdict)
{
    App *app = desk_open_new(scratch);
    desk_press(app, SDL_SCANCODE_P, KMOD_LCTRL);
    await_search(app);
    assert_contains(rig_last_line(app), "Proved");
    assert_contains(rig_execute(app, "status"), "\"proved\":true");

    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){48, 11, 5, 4}); // buries the exit
    desk_press(app, SDL_SCANCODE_P, KMOD_LCTRL);
    assert_contains(rig_execute(app, "wait 3; status"), "\"problems\":1,\"proved\":false");
    assert_contains(rig_execute(app, "save"), "(exit) is inside a wall");
    rig_close(app);
}

SCRATCH_TEST(the_light_does_not_go_out_between_an_edit_and_its_search)
{
    App *app = open_proved(scratch);
    desk_press(app, SDL_SCANCODE_B, KMOD_NONE);
    for (int x = 300; x < 400; x += 32) {
        desk_button(x, 60, true);
        rig_frames(app, 1);
        assert_string_not_equal(light_of(app), "off");
        desk_button(x, 60, false);
        rig_frames(app, 1);
        assert_string_equal(light_of(app), "searching");
    }
    assert_contains(await_light(app), "\"light\":\"proved\"");

    rig_close(app);
}

SCRATCH_TEST(the_light_is_off_in_a_level_that_the_solver_cannot_judge)
{
    App *app = open_proved(scratch);
    assert_contains(rig_execute(app, "place crab 400 200; property 0 crew 2; status"),
                    "\"light\":\"off\"");
    rig_execute(app, "undo");
    int exit = editing_last(desk_document(app), KIND_EXIT)->id;
    assert_done(items_delete(desk_document(app), &exit, 1, &error));
    assert_contains(rig_execute(app, "status"), "\"light\":\"off\"");
    rig_close(app);
}

SCRATCH_TEST(a_first_search_waits_for_the_edits_to_pause_but_not_the_mouse)
{
    App *app = desk_open_new(scratch);
    const Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    for (int column = 20; column < 23; column++) {
        editing_place(desk_document(app), KIND_COIN, column, 5);
        rig_frames(app, TICKS_PER_SECOND / 2);
        assert_string_equal(light_of(app), "searching");
        assert_false(editor->proof.has_begun);
    }
    for (int frame = 0; frame < TICKS_PER_SECOND; frame++) {
        desk_point(300 + frame, 100);
        rig_frames(app, 1);
    }
    assert_true(editor->proof.has_begun);
    rig_close(app);
}

// The solver would never stand about as this win does, so its length shows where a route came from.
SCRATCH_TEST(the_makers_own_win_outlasts_an_undo_and_a_taller_level)
{
    App *app = open_proved(scratch);
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    Workspace *work = &editor->work;
    int exit = editing_last(work->document, KIND_EXIT)->id;
    assert_done(items_delete(work->document, &exit, 1, &error));
    editing_place(work->document, KIND_EXIT, 10, 16);
    Script script = {0};
    Replay own = {0};
    script_append(&script, (Input){0}, 500);
    script_append(&script, (Input){.buttons = BUTTON_RIGHT}, 100);
    replay_from_script(&own, workspace_sound_level(work), NULL, FROM_START, &script);
    rig_frames(app, 1);
    assert_non_null(editor->proof.job);
    assert_done(workspace_keep_win(work, &own, &error));
    await_search(app); // which is dropped
    assert_int_equal(wins_newest(&work->wins)->inputs.ticks, own.inputs.ticks);

    editing_place(work->document, KIND_EXIT, 6, 16); // which he wins by at once
    await_search(app);
    assert_true(wins_newest(&work->wins)->inputs.ticks < 500);
    rig_execute(app, "undo");
    rig_frames(app, 1);
    Rect extent = document_map(work->document)->extent;
    workspace_resize(work, (Rect){0, -3, extent.w, extent.h + 3});
    assert_contains(await_light(app), "\"light\":\"proved\"");
    assert_int_equal(wins_newest(&work->wins)->inputs.ticks, own.inputs.ticks);
    script_free(&script);
    replay_free(&own);
    rig_close(app);
}

SCRATCH_TEST(a_search_that_an_edit_overtakes_gives_no_verdict)
{
    App *app = open_proved(scratch);
    const Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){46, 9, 7, 7});
    rig_frames(app, 1);
    assert_non_null(editor->proof.job);
    rig_execute(app, "undo; place crab 400 200");
    assert_contains(await_light(app), "\"light\":\"proved\"");
    assert_false(editor->proof.has_end);

    editing_paint(desk_document(app), MATERIAL_WOOD, (Rect){46, 9, 7, 7});
    rig_frames(app, 1);
    assert_non_null(editor->proof.job);
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_light_follows_each_edit_and_points_at_where_the_route_ends),
        scratch_unit_test(with_no_earlier_route_the_light_points_at_the_wall_round_the_exit),
        scratch_unit_test(prove_works_between_frames_and_an_edit_undoes_its_verdict),
        scratch_unit_test(the_light_does_not_go_out_between_an_edit_and_its_search),
        scratch_unit_test(the_light_is_off_in_a_level_that_the_solver_cannot_judge),
        scratch_unit_test(a_first_search_waits_for_the_edits_to_pause_but_not_the_mouse),
        scratch_unit_test(the_makers_own_win_outlasts_an_undo_and_a_taller_level),
        scratch_unit_test(a_search_that_an_edit_overtakes_gives_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The level editor. Arguments: `path` is a level, a file that does not exist yet, or none for a
// new level.
#include <string.h>

#include "file_chooser.h"
#include "guides.h"
#include "importer.h"
#include "input.h"
#include "squall/session/session.h"

// The sea and the rain keep moving for this long after the last event.
static const Nanoseconds lively_time = SECONDS(20);

static bool enter(App *app, void *state, ScreenArguments arguments, Error *error)
{
    Editor *editor = state;
    Workspace *work = &editor->work;
    workspace_init(work, app);
    editor->files.work = &editor->work;
    editor->palette.stamps = (StampPanel){.work = work, .drag = &editor->drag};
    editor->dialog.work = &editor->work;
    editor->dialog.files = &editor->files;
    if (!files_open(&editor->files, arguments.path, NULL, error)) {
        return false;
    }
    dialog_offer_recovery(&editor->dialog);
    if (!arguments.path[0] && editor->dialog.kind == DIALOG_NONE) {
        dialog_open(&editor->dialog, DIALOG_NEW);
    }
    const Session *played = app_session(app);
    if (played && strcmp(played->map->path, arguments.path) == 0) {
        preview_look_at(&work->preview, workspace_viewport(work),
                        box_feet(run_hero_box(&played->run)));
    }
    return true;
}

static void leave(App *app, void *state)
{
    (void)app;
    Editor *editor = state;
    drag_interrupt(&editor->work, &editor->drag);
    popups_close_all(&editor->work.popups);
    files_close(&editor->files, editor->dialog.is_leaving);
    dialog_close(&editor->dialog);
    proof_stop(&editor->proof);
    audit_job_stop(&editor->audit);
    share_job_stop(&editor->console_share);
    minimap_free(&editor->minimap);
    stamp_panel_free(&editor->palette.stamps);
    workspace_free(&editor->work);
}

static bool may_leave(App *app, void *state)
{
    (void)app;
    Editor *editor = state;
    drag_interrupt(&editor->work, &editor->drag);
    input_commit_field(editor);
    popups_close_all(&editor->work.popups);
    if (!document_is_modified(editor->work.document)) {
        return true;
    }
    files_keep_safe(&editor->files, true);
    dialog_leave(&editor->dialog, (NextAction){.action = NEXT_CHANGE_SCREEN});
    return false;
}

static void tick(App *app, void *state)
{
    Editor *editor = state;
    Workspace *work = &editor->work;
    Point pan = input_wanted_pan(editor);
    if (pan.x != 0 || pan.y != 0) {
        preview_pan(&work->preview, workspace_viewport(work), pan);
        drag_move(work, &editor->drag);
        work->last_event = app->now;
    }
    if (app->now - work->last_event < lively_time) {
        preview_advance(&work->preview, workspace_viewport(work));
        app_wake(app);
    }
}

// Whether the document can change without upsetting what the maker is in the middle of.
static bool is_idle(const Editor *editor)
{
    return editor->drag.kind == DRAG_NONE && !input_is_asking(editor) &&
           !ui_is_typing(&editor->work.ui);
}

static void follow_document(Editor *editor)
{
    Workspace *work = &editor->work;
    long builds = work->preview.builds;
    workspace_refresh(work);
    if (editor->drag.kind != DRAG_STROKE) {
        preview_update(&work->preview, work->app->now);
    }
    if (work->preview.builds != builds) {
        app_wake(work->app);
        if (work->preview.level) {
            sounds_enter_level(&work->app->sounds, &work->preview.theme, NULL);
        }
    }
}

static void update(App *app, void *state)
{
    Editor *editor = state;
    Workspace *work = &editor->work;
    // If the screen that was to follow could not open, the editor is staying after all.
    editor->dialog.is_leaving = editor->dialog.is_leaving && app->stack.change_count > 0;
    if (app->messages.is_log_open) {
        drag_interrupt(work, &editor->drag);
    }
    drag_update(work, &editor->drag);
    bool is_on_top = app_is_on_top(app, editor);
    if (is_on_top && is_idle(editor) && files_follow_disk(&editor->files)) {
        dialog_open(&editor->dialog, DIALOG_RELOAD);
        app_wake(app);
    }
    if (editor->work.needs_newer_rules && is_idle(editor)) {
        editor->work.needs_newer_rules = false;
        dialog_open(&editor->dialog, DIALOG_RULES);
    }
    follow_document(editor);
    jump_guide_update(&editor->jump_guide, &editor->work);
    files_keep_safe(&editor->files, display_is_minimised(app->display)); // a page may be closing
    if (is_on_top) {
        audit_job_update(&editor->audit, &editor->work);
        proof_update(&editor->proof, work, editor->drag.kind != DRAG_NONE);
    }
}

static void draw(App *app, void *state, Canvas *canvas, float blend)
{
    (void)app;
    (void)blend;
    Editor *editor = state;
    preview_draw(&editor->work.preview, canvas);
    guides_draw(editor, canvas);
    input_run_interface(editor, canvas, MENU_NONE);
}

// A level is opened here, and not played.
static bool take_file(App *app, void *state, const char *path)
{
    Editor *editor = state;
    Workspace *work = &editor->work;
    app_wake(app);
    if (file_chooser_take(work, path)) {
        return true;
    }
    if (editor->dialog.kind != DIALOG_NEW && input_is_asking(editor)) {
        messages_notify(&app->messages, "Finish with what is open first, and then drop it again");
        return true;
    }
    drag_interrupt(work, &editor->drag);
    input_commit_field(editor);
    dialog_close(&editor->dialog);
    if (importer_take_dropped(work, path)) {
        return true;
    }
    if (!file_holds(path, FILE_LEVEL) && !file_chooser_accepts(".tmx", path)) {
        return false;
    }
    NextAction next = {.action = NEXT_OPEN};
    text_copy(next.path, sizeof next.path, path);
    dialog_leave(&editor->dialog, next);
    return true;
}

static bool is_typing(const void *state)
{
    const Editor *editor = state;
    return ui_is_typing(&editor->work.ui) || popups_take_typing(&editor->work.popups);
}

const Screen editor_screen = {
    .name = "editor",
    .state_size = sizeof(Editor),
    .is_still = true,
    .uses_all_art = true,
    .enter = enter,
    .leave = leave,
    .may_leave = may_leave,
    .take_file = take_file,
    .is_typing = is_typing,
    .event = input_handle_event,
    .tick = tick,
    .update = update,
    .draw = draw,
};

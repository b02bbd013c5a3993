// The editor as the console and the main loop see it.

#include <stdlib.h>

#include "editor_state.h"
#include "importer.h"
#include "input.h"
#include "proof_light.h"
#include "squall/edit/properties.h"
#include "squall/session/session.h"

Editor *editor_find(App *app, Error *error)
{
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    if (!editor) {
        error_set(error, "the editor is not open; press F4 in a level, or run squall edit");
        return NULL;
    }
    while (!app_is_on_top(app, editor)) {
        app_pop(app);
        if (!app_change_screens(app, error)) {
            return NULL;
        }
    }
    drag_interrupt(&editor->work, &editor->drag);
    input_commit_field(editor);
    popups_close_all(&editor->work.popups);
    workspace_refresh(&editor->work);
    if (editor->dialog.kind == DIALOG_NEW) {
        dialog_close(&editor->dialog);
    }
    app_wake(app);
    return editor;
}

Document *editor_document(const Editor *editor)
{
    return editor->work.document;
}

int editor_layer(const Editor *editor)
{
    return editor->work.layer;
}

void editor_describe(Editor *editor, cJSON *status)
{
    Workspace *work = &editor->work;
    preview_refresh(&work->preview);
    char name[LEVEL_NAME_SIZE];
    const char *path = storage_path(work->document);
    const char *origin = storage_origin(work->document);
    cJSON_ReplaceItemInObject(status, "level",
                              cJSON_CreateString(levels_name(origin[0] ? origin : path, name)));
    cJSON_ReplaceItemInObject(status, "baked_textures",
                              cJSON_CreateNumber(scenery_stats(work->preview.scenery).textures));
    cJSON_AddStringToObject(status, "path", path);
    cJSON_AddBoolToObject(status, "modified", document_is_modified(work->document));
    cJSON_AddNumberToObject(status, "problems", work->preview.problems.count);
    cJSON_AddBoolToObject(status, "proved", workspace_is_proved(work));
    cJSON_AddStringToObject(status, "light", proof_light_name(&editor->proof, work));
    bool is_audited =
        editor->audit.state == AUDIT_JOB_DONE && !audit_job_is_outdated(&editor->audit, work);
    cJSON_AddItemToObject(status, "findings",
                          is_audited ? cJSON_CreateNumber(editor->audit.result.finding_count)
                                     : cJSON_CreateNull());
    const PopupType *popup = popups_top(&work->popups);
    cJSON_AddItemToObject(status, "popup",
                          popup ? cJSON_CreateString(popup->name) : cJSON_CreateNull());
    cJSON_AddNumberToObject(status, "zoom", work->preview.lens.zoom);
}

bool editor_save(Editor *editor, const char *path, Error *error)
{
    return files_save(&editor->files, path ? path : storage_path(editor->work.document), false,
                      error);
}

bool editor_recover(Editor *editor, Error *error)
{
    UnsavedWork unsaved;
    if (!files_find_unsaved_work(&editor->files, &unsaved)) {
        return error_set(error, "There is no unsaved work to recover");
    }
    if (!files_recover(&editor->files, &unsaved, error)) {
        return false;
    }
    dialog_close(&editor->dialog);
    return true;
}

bool editor_set(Editor *editor, int id, const char *name, const char *text, Error *error)
{
    PropertyTable table = item_properties(editor->work.document, id);
    int row = property_find(table, name);
    if (row < 0) {
        return error_set(error, "Object %d has no property \"%s\"", id, name);
    }
    return workspace_try_set(&editor->work, (AskedProperty){id, &table.rows[row]}, text, error);
}

bool editor_import(Editor *editor, const char *what, const char *path, Error *error)
{
    return importer_run(&editor->work, what, path, error);
}

const char *editor_importable(int index)
{
    return importer_word(index);
}

bool editor_keep_stamp(Editor *editor, const char *name, Rect cells, Error *error)
{
    Workspace *work = &editor->work;
    selection_take_area(&work->selected, work->document,
                        rect_intersection(cells, document_map(work->document)->extent));
    return stamp_panel_add(&editor->palette.stamps, name, selection_of(&work->selected), error);
}

bool editor_put_stamp(Editor *editor, const char *name, Cell corner, Error *error)
{
    const KeptStamp *stamp = stamp_panel_find(&editor->palette.stamps, name, error);
    char *clipping = stamp ? stamp_load(stamp->path, error) : NULL;
    bool ok = clipping &&
              clipboard_paste(editor->work.document, clipping, corner, &editor->work.pasted, error);
    free(clipping);
    return ok;
}

bool editor_share(Editor *editor, const char *path, bool *is_working, Error *error)
{
    ShareJob *job = &editor->console_share;
    if (!job->worker) {
        if (!(storage_is_saved(editor->work.document) || editor_save(editor, NULL, error)) ||
            !share_job_plan(job, &editor->work, path, error)) {
            return false;
        }
        share_job_start(job, &editor->work, false);
    }
    share_job_update(job, &editor->work);
    *is_working = job->news.status == PACKER_WORKING;
    *error = job->news.error;
    return *is_working || job->news.status == PACKER_DONE;
}

bool editor_take_over(App *app)
{
    const Session *session = app_session(app);
    if (!session || app_screen_state(app, SCREEN_EDITOR) || !file_exists(session->map->path)) {
        return false;
    }
    if (session->is_only_attempt) {
        messages_notify(&app->messages, "An island of a voyage cannot be opened in the editor");
        return false;
    }
    app_switch(app, SCREEN_EDITOR, (ScreenArguments){.path = session->map->path});
    return true;
}

// The editor as the console and the main loop see it.

#include "editor_state.h"
#include "input.h"
#include "squall/session/session.h"

Editor *editor_find(App *app, Error *error)
{
    Editor *editor = app_screen_state(app, SCREEN_EDITOR);
    if (!editor) {
        error_set(error, "the editor is not open; press F4 in a level, or run squall edit");
        return NULL;
    }
    while (app_top_screen(app)->state != editor) {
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
    cJSON_AddBoolToObject(status, "proved",
                          editor->proof.is_won && editor->proof.version == workspace_version(work));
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

bool editor_take_over(App *app)
{
    const Session *session = app_session(app);
    if (!session || app_screen_state(app, SCREEN_EDITOR) || !file_exists(session->map->path)) {
        return false;
    }
    app_switch(app, SCREEN_EDITOR, (ScreenArguments){.path = session->map->path});
    return true;
}

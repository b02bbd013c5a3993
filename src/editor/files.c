#include "files.h"

#include <stdio.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"
#include "squall/edit/imports.h"
#include "squall/edit/properties.h"
#include "squall/edit/theme.h"
#include "squall/formats/theme.h"
#include "squall/formats/tiled_file.h"

static void recovery_folder(const Paths *paths, char folder[FILE_PATH_SIZE])
{
    path_join(folder, paths->user, "recovery");
}

// A theme with no template of its own has the first theme's, redrawn.
Document *files_open_template(const Paths *paths, const char *name, const char *path, Error *error)
{
    AssetSearch search = asset_search(path, paths->assets);
    Listing themes = theme_list(&search);
    const char *first = themes.count > 0 ? themes.names[0] : THEME_OF_NO_ISLAND;
    name = name ? name : first;
    Theme theme;
    bool is_found = theme_load(&theme, &search, name, error) &&
                    (theme.parts[THEME_TEMPLATE][0] || theme_load(&theme, &search, first, error));
    Document *document =
        is_found ? document_open(theme.parts[THEME_TEMPLATE], paths->assets, error) : NULL;
    if (document) {
        storage_redirect(document, path, "");
        if (strcmp(level_setting(document, LEVEL_THEME).text, name) != 0 &&
            !theme_change(document, name, error)) {
            document_destroy(document);
            document = NULL;
        }
    }
    listing_free(&themes);
    return document;
}

void files_choose_free_path(const char *folder, const char *name, const char *suffix,
                            char path[FILE_PATH_SIZE])
{
    path_join(path, folder, phrase_format("%.200s%s.tmj", name, suffix).text);
    for (int number = 2; file_name_is_taken(path); number++) {
        path_join(path, folder, phrase_format("%.200s%s-%d.tmj", name, suffix, number).text);
    }
}

// The campaign, the templates and the modes.
static bool belongs_to_the_game(const Paths *paths, const char *path)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, path);
    return levels_is_shipped(paths, real) || path_is_inside(real, paths->assets);
}

// The copy has a folder of its own for the pack's art and sound, where no other level finds them.
static Document *redirect_from_archive(const Paths *paths, Document *document, Error *error)
{
    char name[LEVEL_NAME_SIZE];
    char origin[FILE_PATH_SIZE];
    char folder[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    text_copy(origin, sizeof origin, storage_origin(document));
    path_join(folder, paths->user_levels, phrase_format("%s-copy", levels_name(origin, name)).text);
    files_choose_free_path(folder, name, "", path);
    if (!import_carry(document, path, NULL, error)) {
        document_destroy(document);
        return NULL;
    }
    storage_redirect(document, path, origin);
    return document;
}

static Document *open_document(const Paths *paths, const char *path, const char *theme,
                               Error *error)
{
    char other[FILE_PATH_SIZE];
    bool is_new = !path[0] || !file_name_is_taken(path);
    files_choose_free_path(paths->user_levels, "my-level", "", other);
    Document *document = is_new ? files_open_template(paths, theme, path[0] ? path : other, error)
                                : document_open(path, paths->assets, error);
    if (!document || !path[0]) {
        return document;
    }
    const char *user_levels = paths->user_levels;
    char name[LEVEL_NAME_SIZE];
    if (packs_is_opened(paths, path)) {
        return redirect_from_archive(paths, document, error);
    }
    if (belongs_to_the_game(paths, path)) {
        files_choose_free_path(user_levels, levels_name(path, name), "-copy", other);
        storage_redirect(document, other, path);
    } else if (tiled_file_is_xml(path) || text_equal_any_case(path_ending(path), ".tmx")) {
        // Levels are saved as JSON, so this one is saved beside its original.
        char folder[FILE_PATH_SIZE];
        path_folder(folder, path);
        files_choose_free_path(folder, levels_name(path, name), "", other);
        storage_redirect(document, other, path);
    } else if (is_new) {
        storage_redirect(document, path, path);
    }
    return document;
}

static Recovery *create_recovery(const Paths *paths)
{
    char folder[FILE_PATH_SIZE];
    recovery_folder(paths, folder);
    return recovery_create(folder);
}

bool files_find_unsaved_work(const EditorFiles *files, UnsavedWork *unsaved)
{
    char folder[FILE_PATH_SIZE];
    recovery_folder(&files->work->app->paths, folder);
    Warnings warnings = {0};
    bool is_found =
        unsaved_work_find(folder, storage_origin(files->work->document), unsaved, &warnings);
    messages_warn(&files->work->app->messages, &warnings);
    return is_found;
}

bool files_open(EditorFiles *files, const char *path, const char *theme, Error *error)
{
    Document *document = open_document(&files->work->app->paths, path, theme, error);
    if (!document) {
        return false;
    }
    if (files->recovery) {
        recovery_discard(files->recovery);
    } else {
        files->recovery = create_recovery(&files->work->app->paths);
    }
    workspace_adopt(files->work, document);
    files->watch = disk_watch_start(document);
    return true;
}

void files_keep_safe(EditorFiles *files, bool at_once)
{
    Error error;
    int64_t milliseconds = files->work->app->now / MILLISECONDS(1);
    bool is_safe =
        at_once ? recovery_flush(files->recovery, files->work->document, &error)
                : recovery_update(files->recovery, files->work->document, milliseconds, &error);
    if (!is_safe && !files->recovery_failed) {
        files->recovery_failed = true;
        workspace_check(files->work, false, &error);
    }
}

bool files_recover(EditorFiles *files, const UnsavedWork *unsaved, Error *error)
{
    if (!recovery_flush(files->recovery, files->work->document, error)) {
        return false;
    }
    Recovery *recovery = create_recovery(&files->work->app->paths);
    Document *document =
        unsaved_work_open(unsaved, files->work->app->paths.assets, recovery, error);
    if (!document) {
        recovery_destroy(recovery);
        return false;
    }
    recovery_destroy(files->recovery);
    files->recovery = recovery;
    workspace_adopt(files->work, document);
    messages_notify(&files->work->app->messages, "Recovered %s", unsaved->name);
    files->watch = disk_watch_start(document);
    return true;
}

static void announce_save(Workspace *work)
{
    App *app = work->app;
    const char *path = storage_path(work->document);
    char name[LEVEL_NAME_SIZE];
    toasts_clear_errors(&app->messages.toasts);
    if (path_is_inside(path, app->paths.user_levels)) {
        messages_print(&app->messages, "Wrote %s", path);
        messages_notify(&app->messages, "Saved %s in My levels", levels_name(path, name));
    } else {
        messages_notify(&app->messages, "Saved %s", path);
    }

    const Problems *problems = &work->preview.problems;
    for (int i = 0; i < problems->count; i++) {
        messages_print_as(&app->messages, LINE_WARNING, problems->items[i].text);
        work->sidebar = SIDEBAR_PROBLEMS;
    }
}

void files_tell_notices(EditorFiles *files, const Document *document)
{
    const Warnings *notices = storage_notices(document);
    if (notices->count == 1) {
        messages_notify(&files->work->app->messages, "%s", notices->items[0].text);
    } else {
        messages_warn(&files->work->app->messages, notices);
    }
}

bool files_save(EditorFiles *files, const char *path, bool overwrites, Error *error)
{
    if (belongs_to_the_game(&files->work->app->paths, path)) {
        return error_set(error, "%s: the game's own levels are saved only as copies", path);
    }
    if (!storage_save(files->work->document, path, overwrites, error)) {
        files_keep_safe(files, true);
        return false;
    }
    recovery_discard(files->recovery);
    files->watch = disk_watch_start(files->work->document);
    Workspace *work = files->work;
    Error fault;
    bool has_proof = wins_store(&work->wins, work->document, workspace_sound_level(work), &fault);
    announce_save(work);
    files_tell_notices(files, work->document);
    workspace_check(work, has_proof, &fault);
    return true;
}

void files_path_for_name(const Paths *paths, const char *name, char path[FILE_PATH_SIZE])
{
    char stem[LEVEL_NAME_SIZE];
    if (strchr(name, '/')) {
        char typed[FILE_PATH_SIZE];
        path_absolute(path, path_from_typed(typed, name));
        text_append(path, FILE_PATH_SIZE, "%s", path_ending(path)[0] ? "" : ".tmj");
        return;
    }
    levels_name(name + strspn(name, " ."), stem);
    for (char *letter = stem; *letter; letter++) {
        *letter = strchr(" \\:*?\"<>|", *letter) ? '-' : (char)SDL_tolower(*letter);
    }
    snprintf(path, FILE_PATH_SIZE, "%s/%s.tmj", paths->user_levels, stem[0] ? stem : "my-level");
}

void files_close(EditorFiles *files, bool gives_it_up)
{
    if (gives_it_up) {
        recovery_discard(files->recovery);
    } else {
        files_keep_safe(files, true);
    }
    recovery_destroy(files->recovery);
}

void files_reload(EditorFiles *files)
{
    Workspace *work = files->work;
    Error error;
    if (workspace_check(work, reload_level(work->document, &error), &error)) {
        work->selected.cells = (Rect){0};
        toasts_clear_errors(&work->app->messages.toasts);
        messages_notify(&work->app->messages, "Reloaded %s, which another program saved",
                        path_name(storage_origin(work->document)));
    }
}

bool files_follow_disk(EditorFiles *files)
{
    Workspace *work = files->work;
    Error error;
    DiskChange change =
        disk_watch_poll(&files->watch, work->document, work->app->now / MILLISECONDS(1));
    if (change == DISK_LEVEL_CHANGED && document_is_modified(work->document)) {
        return true;
    }
    if (change == DISK_LEVEL_CHANGED) {
        files_reload(files);
    } else if (change == DISK_TILESETS_CHANGED) {
        workspace_check(work, reload_tilesets(work->document, &error), &error);
    }
    return false;
}

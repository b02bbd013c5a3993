#include "dialogs.h"

#include <string.h>

#include "dialog_box.h"
#include "share.h"
#include "squall/base/language.h"
#include "squall/edit/items.h"
#include "squall/edit/properties.h"
#include "squall/edit/resize.h"

void dialog_open(Dialog *dialog, DialogKind kind)
{
    level_picker_reset(&dialog->picker);
    dialog->kind = kind;
    dialog->cursor = 0;
    dialog->work->ui.focus = (Rect){0};
}

void dialog_close(Dialog *dialog)
{
    dialog_open(dialog, DIALOG_NONE);
    dialog->next.action = NEXT_NONE;
    dialog->title[0] = '\0';
}

void dialog_offer_recovery(Dialog *dialog)
{
    if (files_find_unsaved_work(dialog->files, &dialog->unsaved)) {
        messages_print(&dialog->work->app->messages,
                       "There is unsaved work on %s: recover takes it up", dialog->unsaved.name);
        dialog_open(dialog, DIALOG_RECOVER);
    }
}

static void take_next_action(Dialog *dialog)
{
    NextAction next = dialog->next;
    Error error;
    dialog_close(dialog);
    if (next.action == NEXT_OPEN) {
        bool is_open =
            files_open(dialog->files, next.path, next.theme[0] ? next.theme : NULL, &error);
        // Whoever asks for a new level from here has been offered unsaved work already.
        if (workspace_check(dialog->work, is_open, &error) && next.path[0]) {
            dialog_offer_recovery(dialog);
        }
    } else if (next.action == NEXT_SHARE) {
        share_open(dialog->work);
    } else if (next.action != NEXT_NONE) {
        dialog->is_leaving = true;
        if (next.action == NEXT_LEAVE) {
            app_pop(dialog->work->app);
        } else {
            app_insist(dialog->work->app);
        }
    }
}

void dialog_leave(Dialog *dialog, NextAction next)
{
    dialog->next = next;
    if (document_is_modified(dialog->work->document)) {
        dialog_open(dialog, DIALOG_UNSAVED);
    } else {
        take_next_action(dialog);
    }
}

static void save_at(Dialog *dialog, const char *path, bool overwrites)
{
    Document *document = dialog->work->document;
    const char *title = level_properties().rows[LEVEL_TITLE].name;
    Error error;
    document_hold(document);
    bool is_saved =
        (!dialog->title[0] || item_set(document, THE_LEVEL, title, dialog->title, &error)) &&
        files_save(dialog->files, path, overwrites, &error);
    if (!is_saved) {
        document_take_back(document);
    }
    document_release(document);
    if (workspace_check(dialog->work, is_saved, &error)) {
        take_next_action(dialog);
    } else {
        dialog_close(dialog);
    }
}

void dialog_save(Dialog *dialog)
{
    const Document *document = dialog->work->document;
    if (!storage_origin(document)[0]) {
        dialog_open(dialog, DIALOG_NAME);
    } else if (storage_has_conflict(document)) {
        dialog_open(dialog, DIALOG_CONFLICT);
    } else {
        save_at(dialog, storage_path(document), false);
    }
}

void dialog_share(Dialog *dialog)
{
    dialog->next = (NextAction){.action = NEXT_SHARE};
    if (storage_is_saved(dialog->work->document)) {
        take_next_action(dialog);
    } else {
        dialog_save(dialog);
    }
}

static void save_named(Dialog *dialog, const char *typed)
{
    char name[FILE_PATH_SIZE];
    text_copy(name, sizeof name, typed);
    system_adopt_path(name);
    const Document *document = dialog->work->document;
    bool takes_title = !storage_origin(document)[0] && !strchr(name, '/') &&
                       !level_setting(document, LEVEL_TITLE).text[0];
    text_copy(dialog->title, sizeof dialog->title, takes_title ? name : "");
    files_path_for_name(&dialog->work->app->paths, name, dialog->path);
    bool is_own = strcmp(dialog->path, storage_path(document)) == 0;
    if (is_own ? storage_has_conflict(document) : file_exists(dialog->path)) {
        dialog_open(dialog, DIALOG_REPLACE);
    } else {
        save_at(dialog, dialog->path, false);
    }
}

void dialog_resize(Dialog *dialog, Rect area)
{
    int ids[MAP_OBJECT_LIMIT];
    if (resize_list_cut_off(dialog->work->document, area, ids) > 0) {
        dialog->area = area;
        dialog_open(dialog, DIALOG_CUT_OFF);
    } else {
        workspace_resize(dialog->work, area);
    }
}

// The last answer only closes the dialog.
static int ask(Dialog *dialog, const char *heading, const char *question, const char *const *labels,
               MenuAction action)
{
    int answer =
        dialog_box_ask(&dialog->work->ui, heading, question, labels, &dialog->cursor, action);
    if (answer != NO_ANSWER && !labels[answer + 1]) {
        dialog_close(dialog);
        return NO_ANSWER;
    }
    return answer;
}

static void run_unsaved(Dialog *dialog, MenuAction action)
{
    Phrase words = phrase_format(tr("%s has changes that have not been saved."),
                                 path_name(storage_path(dialog->work->document)));
    int answer = ask(dialog, tr("Save your work?"), words.text,
                     ANSWERS(tr("Save"), tr("Throw it away"), tr("Keep editing")), action);
    if (answer == 0) {
        dialog_save(dialog);
    } else if (answer == 1) {
        take_next_action(dialog);
    }
}

static void run_leave(Dialog *dialog, MenuAction action)
{
    if (ask(dialog, tr("Leave the editor?"), tr("There is no unsaved work."),
            ANSWERS(tr("Leave"), tr("Keep editing")), action) == 0) {
        dialog_leave(dialog, (NextAction){.action = NEXT_LEAVE});
    }
}

// For a file that another program changed, or that is some other level.
static void run_overwrite(Dialog *dialog, MenuAction action)
{
    bool is_conflict = dialog->kind == DIALOG_CONFLICT;
    const char *path = is_conflict ? storage_path(dialog->work->document) : dialog->path;
    Phrase words =
        phrase_format(is_conflict ? tr("Another program has changed %s since it was opened here.")
                                  : tr("There is a file called %s already."),
                      path_name(path));
    int answer = ask(dialog, tr("Write over it?"), words.text,
                     ANSWERS(tr("Use another name"), tr("Write over it"), tr("Cancel")), action);
    if (answer == 0) {
        dialog_open(dialog, DIALOG_NAME);
    } else if (answer == 1) {
        save_at(dialog, path, true);
    }
}

static void run_recover(Dialog *dialog, MenuAction action)
{
    const UnsavedWork *unsaved = &dialog->unsaved;
    LocalTime when = system_local_time(unsaved->written);
    Phrase words = phrase_format(
        tr("The editor closed on %d-%02d-%02d at %02d:%02d with unsaved changes to %s."), when.year,
        when.month, when.day, when.hour, when.minute, unsaved->name);
    int answer = ask(dialog, tr("Recover your work?"), words.text,
                     ANSWERS(tr("Recover"), tr("Throw it away"), tr("Not now")), action);
    Error error;
    if (answer == 0 &&
        workspace_check(dialog->work, files_recover(dialog->files, unsaved, &error), &error)) {
        dialog_close(dialog);
    } else if (answer == 1) {
        unsaved_work_remove(unsaved);
        dialog_close(dialog);
    }
    if (answer != 0 && dialog->kind == DIALOG_NONE && !storage_origin(dialog->work->document)[0]) {
        dialog_open(dialog, DIALOG_NEW);
    }
}

static void run_reload(Dialog *dialog, MenuAction action)
{
    Phrase words = phrase_format(tr("Another program has saved %s, and you have changes here too. "
                                    "If you reload it, Undo brings yours back."),
                                 path_name(storage_origin(dialog->work->document)));
    if (ask(dialog, tr("Reload the level?"), words.text, ANSWERS(tr("Reload"), tr("Keep mine")),
            action) == 0) {
        files_reload(dialog->files);
        dialog_close(dialog);
    }
}

static void run_cut_off(Dialog *dialog, MenuAction action)
{
    Workspace *work = dialog->work;
    int ids[MAP_OBJECT_LIMIT];
    int count = resize_list_cut_off(work->document, dialog->area, ids);
    Phrase words =
        phrase_format(tr_plural("That leaves %d actor or prop outside the level.",
                                "That leaves %d actors or props outside the level.", count),
                      count);
    int answer = ask(dialog, tr("Make it smaller?"), words.text,
                     ANSWERS(tr("Keep them outside"), tr("Remove them"), tr("Cancel")), action);
    if (answer == NO_ANSWER) {
        return;
    }
    Error error;
    document_begin(work->document, "Resize level");
    if (workspace_check(work, answer == 0 || items_delete(work->document, ids, count, &error),
                        &error)) {
        workspace_resize(work, dialog->area);
    }
    workspace_check(work, document_end(work->document, &error), &error);
    dialog_close(dialog);
}

static void run_rules(Dialog *dialog, MenuAction action)
{
    Workspace *work = dialog->work;
    Phrase heading = phrase_format(tr("Move the level up to rules %d?"), RULES_NEWEST);
    Phrase words = phrase_format(
        tr("It has rules %d. %s It will play differently, so try it again. Undo moves it back."),
        document_map(work->document)->rules->number, tr(level_properties().rows[LEVEL_RULES].help));
    if (ask(dialog, heading.text, words.text, ANSWERS(tr("Move it up"), tr("Leave it as it is")),
            action) == 0) {
        Error error;
        workspace_check(work, level_move_up(work->document, &error), &error);
        dialog_close(dialog);
    }
}

static void run_name(Dialog *dialog, MenuAction action)
{
    Ui *ui = &dialog->work->ui;
    const Document *document = dialog->work->document;
    Rect room =
        dialog_box_board(ui, tr("Name your level"), DIALOG_WIDTH, 3 * UI_BUTTON + UI_PADDING);
    ui_paragraph(ui, &room, tr("It goes in My levels. To put it elsewhere, type a path."),
                 COLOR_PEARL);
    Rect field = ui_cut_top(&room, UI_BUTTON);
    if (!ui_is_typing(ui)) {
        char name[LEVEL_NAME_SIZE];
        const char *title = level_setting(document, LEVEL_TITLE).text;
        bool is_new = !storage_origin(document)[0];
        ui_focus(ui, field, is_new && title[0] ? title : levels_name(storage_path(document), name));
    }
    ui_field(ui, field, NULL, NULL);
    int answer =
        dialog_box_answers(ui, room, ANSWERS(tr("Save"), tr("Cancel")), &dialog->cursor, action);
    if (answer == 0) {
        save_named(dialog, ui->field.text);
    } else if (answer == 1) {
        dialog_close(dialog);
    }
}

static void run_picker(Dialog *dialog, MenuAction action)
{
    LevelChoice choice = (dialog->kind == DIALOG_NEW
                              ? level_picker_run_new
                              : level_picker_run_open)(&dialog->picker, &dialog->work->ui, action);
    if (choice.is_made) {
        NextAction next = {.action = NEXT_OPEN};
        text_copy(next.theme, sizeof next.theme, choice.theme);
        text_copy(next.path, sizeof next.path, choice.path);
        dialog_leave(dialog, next);
    } else if (choice.is_closed) {
        dialog_close(dialog);
    }
}

void dialog_run(Dialog *dialog, MenuAction action)
{
    static void (*const runners[])(Dialog *, MenuAction) = {
        [DIALOG_NEW] = run_picker,         [DIALOG_OPEN] = run_picker,
        [DIALOG_NAME] = run_name,          [DIALOG_REPLACE] = run_overwrite,
        [DIALOG_UNSAVED] = run_unsaved,    [DIALOG_LEAVE] = run_leave,
        [DIALOG_CONFLICT] = run_overwrite, [DIALOG_RECOVER] = run_recover,
        [DIALOG_RELOAD] = run_reload,      [DIALOG_CUT_OFF] = run_cut_off,
        [DIALOG_RULES] = run_rules,
    };
    runners[dialog->kind](dialog, action);
}

#include "share.h"

#include <stdlib.h>
#include <string.h>

#include "dialog_box.h"
#include "squall/base/language.h"
#include "squall/catalog/packer.h"
#include "squall/catalog/packs.h"
#include "squall/edit/storage.h"
#include "squall/platform/host.h"

enum {
    SHARE_WIDTH = 420,   // px
    PROGRESS_HEIGHT = 8, // px
    KILOBYTE = 1000,
    NOTICES_SHOWN = 3,
};

// Of each frame.
static const Nanoseconds share_slice = MILLISECONDS(10);

typedef struct {
    Workspace *work;
    char source[FILE_PATH_SIZE], output[FILE_PATH_SIZE];
    Packer *packer;
    PackerStatus status;
    int cursor;
} Sharing;

// The usual place is shared/ in the user folder.
static bool plan(Sharing *sharing, const char *output, Error *error)
{
    const char *path = storage_path(sharing->work->document);
    char name[LEVEL_NAME_SIZE];
    Pack *pack = packs_of_level(path, error);
    if (!pack && error->text[0]) {
        return false;
    }
    text_copy(sharing->source, FILE_PATH_SIZE, pack ? pack->folder : path);
    Phrase usual =
        phrase_format("shared/%s" PACK_ENDING, pack ? pack->id : levels_name(path, name));
    pack_destroy(pack);
    path_join(sharing->output, sharing->work->app->paths.user, usual.text);
    if (output) {
        path_absolute(sharing->output, output);
    }
    return file_make_folders_for(sharing->output, error);
}

static void start(Sharing *sharing, bool allows_unproved)
{
    packer_destroy(sharing->packer);
    sharing->packer =
        packer_create(&sharing->work->app->paths,
                      (PackerOptions){sharing->source, sharing->output, allows_unproved,
                                      PACKER_SEARCH_SECONDS, .keeps_proofs = true});
    sharing->status = PACKER_WORKING;
    sharing->cursor = 0;
}

static void announce(Sharing *sharing)
{
    Workspace *work = sharing->work;
    PackerProgress progress = packer_progress(sharing->packer);
    for (int i = 0; i < progress.notices->count; i++) {
        messages_print_as(&work->app->messages, LINE_WARNING, progress.notices->items[i].text);
    }
    if (sharing->status == PACKER_DONE) {
        messages_print(&work->app->messages, "Shared %s", sharing->output);
    }
    wins_load(&work->wins, work->document, workspace_sound_level(work));
}

static bool run_working(Sharing *sharing, Ui *ui, MenuAction action)
{
    Nanoseconds deadline = system_now() + share_slice;
    while (ui->canvas && sharing->status == PACKER_WORKING && system_now() < deadline) {
        sharing->status = packer_step(sharing->packer);
    }
    if (sharing->status != PACKER_WORKING) {
        announce(sharing);
        sounds_play_cue(&ui->app->sounds,
                        sharing->status == PACKER_DONE ? CUE_MEDAL : CUE_MENU_DENY);
    }
    app_wake(ui->app);

    PackerProgress progress = packer_progress(sharing->packer);
    Rect room = dialog_box_board(ui, tr("Sharing"), DIALOG_WIDTH,
                                 UI_ROW + PROGRESS_HEIGHT + 2 * UI_PADDING + UI_BUTTON);
    Phrase words = progress.level[0]
                       ? phrase_format(tr("Looking for a way to win %s…"), progress.level)
                       : phrase_format(tr("Gathering the files…"));
    ui_label(ui, ui_cut_top(&room, UI_ROW), words.text, COLOR_WHITE, ALIGN_LEFT);
    if (ui->canvas) {
        widget_progress(ui->canvas, ui_cut_top(&room, PROGRESS_HEIGHT),
                        (float)progress.percent / 100, COLOR_LEAF);
    }
    return dialog_box_answers(ui, room, ANSWERS(tr("Stop")), &sharing->cursor,
                              action == MENU_BACK ? action : MENU_NONE) == 0;
}

static void show_folder(Sharing *sharing)
{
    char folder[FILE_PATH_SIZE];
    TextBuilder address = {0};
    path_folder(folder, sharing->output);
    text_add(&address, folder[0] == '/' ? "file://" : "file:///");
    for (const char *letter = folder; *letter; letter++) {
        bool is_plain = SDL_isalnum((unsigned char)*letter) || strchr("/:.-_", *letter);
        text_add_format(&address, is_plain ? "%c" : "%%%02X", (unsigned char)*letter);
    }
    Error error;
    workspace_check(sharing->work,
                    SDL_OpenURL(address.text) == 0 ||
                        error_set(&error, "The folder could not be shown: %s", SDL_GetError()),
                    &error);
    free(address.text);
}

static void add_notices(Phrase *words, PackerProgress progress)
{
    for (int i = 0; i < int_min(progress.notices->count, NOTICES_SHOWN); i++) {
        text_append(words->text, sizeof words->text, "\n• %s", progress.notices->items[i].text);
    }
}

static bool run_done_on_page(Sharing *sharing, Ui *ui, MenuAction action)
{
    PackerProgress progress = packer_progress(sharing->packer);
    bool fits = progress.size <= LINK_SIZE_LIMIT;
    Phrase words = phrase_format(
        fits ? tr("Send it as a link, which holds all of it, or as a file.\n\n"
                  "Size: %ld KB. Levels: %d. Proved: %d.")
             : tr("It is too large for a link, so send it as a file.\n\n"
                  "Size: %ld KB. Levels: %d. Proved: %d."),
        (long)divide_up(progress.size, KILOBYTE), progress.level_count, progress.proved_count);
    add_notices(&words, progress);
    const char *const *labels = ANSWERS(tr("Copy link"), tr("Download"), tr("Close"));
    int first = fits ? 0 : 1;
    int answer = dialog_box_ask(ui, tr("Ready to send"), words.text, labels + first,
                                &sharing->cursor, action);
    answer = answer == NO_ANSWER ? NO_ANSWER : first + answer;
    if (answer == 0) {
        host_copy_pack_link(sharing->output);
    } else if (answer == 1) {
        host_download(sharing->output);
    }
    return answer == 2;
}

static bool run_done(Sharing *sharing, Ui *ui, MenuAction action)
{
    PackerProgress progress = packer_progress(sharing->packer);
    Phrase words = phrase_format(
        tr("Send this file. Whoever has Squall can open it, or drop it on the game.\n\n%s\n\n"
           "Size: %ld KB. Levels: %d. Proved: %d."),
        sharing->output, (long)divide_up(progress.size, KILOBYTE), progress.level_count,
        progress.proved_count);
    add_notices(&words, progress);
    int answer = dialog_box_ask(ui, tr("Ready to send"), words.text,
                                ANSWERS(tr("Copy its path"), tr("Show the folder"), tr("Close")),
                                &sharing->cursor, action);
    if (answer == 0 && SDL_SetClipboardText(sharing->output) == 0) {
        messages_notify(&ui->app->messages, "Copied the file's path");
    } else if (answer == 1) {
        show_folder(sharing);
    }
    return answer == 2;
}

static bool run(void *state, Ui *ui, MenuAction action)
{
    Sharing *sharing = state;
    if (sharing->status == PACKER_WORKING) {
        return run_working(sharing, ui, action);
    }
    if (sharing->status == PACKER_DONE) {
        return (host_is_page() ? run_done_on_page : run_done)(sharing, ui, action);
    }
    const char *cause = packer_progress(sharing->packer).error->text;
    if (sharing->status == PACKER_FAILED) {
        return dialog_box_ask(ui, tr("It could not be shared"), cause, ANSWERS(tr("Close")),
                              &sharing->cursor, action) == 0;
    }
    Phrase words = phrase_format(tr("Win it yourself with Play, from the start and without dying, "
                                    "and that is its proof.\n\n%s"),
                                 cause);
    int answer =
        dialog_box_ask(ui, tr("A level is not proved"), words.text,
                       ANSWERS(tr("Share it unproved"), tr("Close")), &sharing->cursor, action);
    if (answer == 0) {
        start(sharing, true);
    }
    return answer == 1;
}

static void release(void *state)
{
    const Sharing *sharing = state;
    packer_destroy(sharing->packer);
}

void share_open(Workspace *work)
{
    static const PopupType type = {"share", sizeof(Sharing), run, .release = release};
    Sharing planned = {.work = work};
    Error error;
    if (workspace_check(work, plan(&planned, NULL, &error), &error)) {
        Sharing *sharing = popups_open(&work->popups, &work->ui, &type);
        *sharing = planned;
        start(sharing, false);
    }
}

bool share_now(Workspace *work, const char *output, Error *error)
{
    Sharing sharing = {.work = work};
    if (!plan(&sharing, output, error)) {
        return false;
    }
    start(&sharing, false);
    while (sharing.status == PACKER_WORKING) {
        sharing.status = packer_step(sharing.packer);
    }
    announce(&sharing);
    if (sharing.status != PACKER_DONE) {
        *error = *packer_progress(sharing.packer).error;
    }
    release(&sharing);
    return sharing.status == PACKER_DONE;
}

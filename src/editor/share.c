#include "share.h"

#include <stdlib.h>
#include <string.h>

#include "dialog_box.h"
#include "share_job.h"
#include "squall/base/language.h"
#include "squall/platform/host.h"

enum {
    PROGRESS_HEIGHT = 8, // px
    KILOBYTE = 1000,
    NOTICES_SHOWN = 3,
};

typedef struct {
    Workspace *work;
    ShareJob job;
    int cursor;
} Sharing;

static void start(Sharing *sharing, bool allows_unproved)
{
    share_job_start(&sharing->job, sharing->work, allows_unproved);
    sharing->cursor = 0;
}

static bool run_working(Sharing *sharing, Ui *ui, MenuAction action)
{
    const ShareNews *news = &sharing->job.news;
    if (ui->canvas) {
        share_job_update(&sharing->job, sharing->work);
    }
    if (news->status != PACKER_WORKING) {
        sounds_play_cue(&ui->app->sounds, news->status == PACKER_DONE ? CUE_MEDAL : CUE_MENU_DENY);
    }
    app_wake(ui->app);

    Rect room = dialog_box_board(ui, tr("Sharing"), DIALOG_WIDTH,
                                 UI_ROW + PROGRESS_HEIGHT + 2 * UI_PADDING + UI_BUTTON);
    Phrase words = news->level.text[0]
                       ? phrase_format(tr("Looking for a way to win %s…"), news->level.text)
                       : phrase_format(tr("Gathering the files…"));
    ui_label(ui, ui_cut_top(&room, UI_ROW), words.text, COLOR_WHITE, ALIGN_LEFT);
    if (ui->canvas) {
        widget_progress(ui->canvas, ui_cut_top(&room, PROGRESS_HEIGHT), (float)news->percent / 100,
                        COLOR_LEAF);
    }
    return dialog_box_answers(ui, room, ANSWERS(tr("Stop")), &sharing->cursor,
                              action == MENU_BACK ? action : MENU_NONE) == 0;
}

static void show_folder(Sharing *sharing)
{
    char folder[FILE_PATH_SIZE];
    TextBuilder address = {0};
    path_folder(folder, sharing->job.output);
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

static void add_notices(Phrase *words, const Warnings *notices)
{
    for (int i = 0; i < int_min(notices->count, NOTICES_SHOWN); i++) {
        text_append(words->text, sizeof words->text, "\n• %s", notices->items[i].text);
    }
}

static bool run_done_on_page(Sharing *sharing, Ui *ui, MenuAction action)
{
    const ShareNews *news = &sharing->job.news;
    bool fits = news->size <= LINK_SIZE_LIMIT;
    Phrase words =
        phrase_format(fits ? tr("Send it as a link, which holds all of it, or as a file.\n\n"
                                "Size: %ld KB. Levels: %d. Proved: %d.")
                           : tr("It is too large for a link, so send it as a file.\n\n"
                                "Size: %ld KB. Levels: %d. Proved: %d."),
                      (long)divide_up(news->size, KILOBYTE), news->level_count, news->proved_count);
    add_notices(&words, &news->notices);
    const char *const *labels = ANSWERS(tr("Copy link"), tr("Download"), tr("Close"));
    int first = fits ? 0 : 1;
    int answer = dialog_box_ask(ui, tr("Ready to send"), words.text, labels + first,
                                &sharing->cursor, action);
    answer = answer == NO_ANSWER ? NO_ANSWER : first + answer;
    if (answer == 0) {
        host_copy_pack_link(sharing->job.output);
    } else if (answer == 1) {
        host_download(sharing->job.output);
    }
    return answer == 2;
}

static bool run_done(Sharing *sharing, Ui *ui, MenuAction action)
{
    const ShareNews *news = &sharing->job.news;
    Phrase words = phrase_format(
        tr("Send this file. Whoever has Squall can open it, or drop it on the game.\n\n%s\n\n"
           "Size: %ld KB. Levels: %d. Proved: %d."),
        sharing->job.output, (long)divide_up(news->size, KILOBYTE), news->level_count,
        news->proved_count);
    add_notices(&words, &news->notices);
    int answer = dialog_box_ask(ui, tr("Ready to send"), words.text,
                                ANSWERS(tr("Copy its path"), tr("Show the folder"), tr("Close")),
                                &sharing->cursor, action);
    if (answer == 0 && host_copy_text(sharing->job.output)) {
        messages_notify(&ui->app->messages, "Copied the file's path");
    } else if (answer == 1) {
        show_folder(sharing);
    }
    return answer == 2;
}

static bool run(void *state, Ui *ui, MenuAction action)
{
    Sharing *sharing = state;
    const ShareNews *news = &sharing->job.news;
    if (news->status == PACKER_WORKING) {
        return run_working(sharing, ui, action);
    }
    if (news->status == PACKER_DONE) {
        return (host_is_page() ? run_done_on_page : run_done)(sharing, ui, action);
    }
    const char *cause = news->error.text;
    if (news->status == PACKER_FAILED) {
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
    Sharing *sharing = state;
    share_job_stop(&sharing->job);
}

void share_open(Workspace *work)
{
    static const PopupType type = {"share", sizeof(Sharing), run, .release = release};
    Sharing planned = {.work = work};
    Error error;
    if (workspace_check(work, share_job_plan(&planned.job, work, NULL, &error), &error)) {
        Sharing *sharing = popups_open(&work->popups, &work->ui, &type);
        *sharing = planned;
        start(sharing, false);
    }
}

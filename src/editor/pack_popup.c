#include "pack_popup.h"

#include <string.h>

#include "choice_list.h"
#include "dialog_box.h"
#include "file_chooser.h"
#include "pack_chart.h"
#include "pack_story.h"
#include "squall/base/language.h"
#include "squall/catalog/level_proof.h"
#include "text_box.h"

// In pixels.
enum {
    POPUP_WIDTH = 590,
    POPUP_HEIGHT = 294,
    FIELD_ROW = 17,
    LEVEL_ROW = 18,
    TAB_WIDTH = 64,
    ACTIONS_WIDTH = 104,
    FOOT_BUTTON = 84,
};

typedef enum {
    PACK_TAB_LEVELS,
    PACK_TAB_STORY,
    PACK_TAB_CHART,
} PackTab;

typedef enum {
    STANDING_UNKNOWN,
    STANDING_MISSING,
    STANDING_UNPROVED,
    STANDING_PROVED,
} Standing;

typedef struct {
    Dialog *dialog;
    PackEdit edit;
    PackTab tab;
    int cursor, first; // among the levels
    cJSON *standings;  // a Standing for each level's file that has been looked at
    StoryPanel story;
    ChartPanel chart;
} PackPopup;

static bool check(const PackPopup *popup, bool succeeded, const Error *error)
{
    return workspace_check(popup->dialog->work, succeeded, error);
}

// Playing a proof through takes a moment, so a frame looks at only one.
static Standing standing_of(PackPopup *popup, int level, bool *may_look)
{
    Workspace *work = popup->dialog->work;
    const char *file = popup->edit.pack->levels[level].file;
    if (level == pack_edit_open_level(&popup->edit)) {
        return workspace_is_proved(work) ? STANDING_PROVED : STANDING_UNPROVED;
    }
    if (*may_look && !json_member(popup->standings, file)) {
        char path[FILE_PATH_SIZE];
        pack_path(popup->edit.pack, file, path);
        Standing found = level_proof_exists(path) ? STANDING_PROVED : STANDING_UNPROVED;
        cJSON_AddNumberToObject(popup->standings, file,
                                file_exists(path) ? found : STANDING_MISSING);
        *may_look = false;
        app_wake(work->app);
    }
    return (Standing)json_number(popup->standings, file);
}

static void forget_standings(PackPopup *popup)
{
    cJSON_Delete(popup->standings);
    popup->standings = cJSON_CreateObject();
}

// Returns whether one has been double-clicked.
static bool run_level_list(PackPopup *popup, Ui *ui, Rect room, MenuAction action)
{
    static const char *const words[] = {"…", TR_NOOP("Its file is missing"), TR_NOOP("Not proved"),
                                        TR_NOOP("✓ Proved")};
    const Color colors[] = {COLOR_PEARL, COLOR_CORAL, COLOR_PEARL, COLOR_FLAME};
    const Pack *pack = popup->edit.pack;
    room = ui_well(ui, room);
    ui_step_list(action, &popup->cursor, &popup->first, room.h / LEVEL_ROW, pack->level_count);
    int shown = ui_list(ui, &room, LEVEL_ROW, pack->level_count, &popup->first);
    int open = pack_edit_open_level(&popup->edit);
    bool may_look = ui->canvas != NULL;
    bool opens = false;
    for (int i = popup->first; i < popup->first + shown; i++) {
        Rect row = ui_cut_top(&room, LEVEL_ROW);
        if (ui_cell(ui, row, i == popup->cursor, NULL)) {
            opens = ui->is_double_click && i == popup->cursor;
            popup->cursor = i;
        }
        Standing standing = standing_of(popup, i, &may_look);
        row = rect_padded(row, -UI_PADDING, 0);
        ui_label(ui, ui_cut_left(&row, UI_BUTTON + UI_PADDING), phrase_format("%d", i + 1).text,
                 COLOR_GOLD, ALIGN_LEFT);
        ui_label(ui, ui_cut_right(&row, ACTIONS_WIDTH), tr(words[standing]), colors[standing],
                 ALIGN_RIGHT);
        ui_label(ui, ui_cut_right(&row, TAB_WIDTH), i == open ? tr("Open now") : "", COLOR_FOAM,
                 ALIGN_RIGHT);
        ui_label(ui, row, pack->levels[i].name, COLOR_WHITE, ALIGN_LEFT);
    }
    return opens;
}

static bool show_last(PackPopup *popup, bool succeeded, const Error *error)
{
    if (succeeded) {
        popup->cursor = popup->edit.pack->level_count - 1;
        popup->first = popup->cursor;
        forget_standings(popup);
    }
    return check(popup, succeeded, error);
}

static bool take_new_level(void *context, const char *title)
{
    PackPopup *popup = context;
    Error error;
    return show_last(popup, pack_edit_new_level(&popup->edit, title, &error), &error);
}

static bool take_added_level(void *context, const char *path)
{
    PackPopup *popup = context;
    Error error;
    return show_last(popup, pack_edit_add_level(&popup->edit, path, &error), &error);
}

static bool take_level_name(void *context, const char *title)
{
    PackPopup *popup = context;
    Error error;
    forget_standings(popup);
    return check(popup, pack_edit_rename_level(&popup->edit, popup->cursor, title, &error), &error);
}

static void open_level(Dialog *dialog, const Pack *pack, int level)
{
    NextAction next = {.action = NEXT_OPEN};
    pack_path(pack, pack->levels[level].file, next.path);
    dialog_leave(dialog, next);
}

static void run_order(PackPopup *popup, Ui *ui, Rect *room)
{
    Error error;
    int count = popup->edit.pack->level_count;
    int step = -ui_action(ui, room, tr("↑ Earlier"), popup->cursor > 0, NULL);
    step += ui_action(ui, room, tr("↓ Later"), popup->cursor + 1 < count, NULL);
    if (step != 0 &&
        check(popup,
              pack_edit_move_level(&popup->edit, popup->cursor, popup->cursor + step, &error),
              &error)) {
        popup->cursor += step;
    }
}

// Returns whether another level is being opened.
static bool run_levels(PackPopup *popup, Ui *ui, Rect room, MenuAction action)
{
    Workspace *work = popup->dialog->work;
    Rect side = ui_cut_right(&room, ACTIONS_WIDTH);
    ui_cut_right(&room, UI_PADDING);
    bool opens = run_level_list(popup, ui, room, action) || action == MENU_ACCEPT;
    bool has_any = popup->edit.pack->level_count > 0;
    Error error;
    if (ui_action(ui, &side, tr("New level…"), true, tr("With this level's theme and tilesets."))) {
        Phrase usual = phrase_format(tr("Level %d"), popup->edit.pack->level_count + 1);
        text_box_open_line(work, (TextRequest){tr("Name the new level"), "", usual.text}, tr("Add"),
                           (Asker){take_new_level, popup});
    }
    if (ui_action(ui, &side, tr("Add a file…"), true,
                  tr("Copies in a level that you have made already."))) {
        text_copy(work->last_folder, FILE_PATH_SIZE, work->app->paths.user_levels);
        file_chooser_open(work, tr("Add a level"), ".tmj|.tmx", (Asker){take_added_level, popup});
    }
    ui_cut_top(&side, UI_PADDING);
    opens = (ui_action(ui, &side, tr("Open"), has_any, NULL) || opens) && has_any;
    if (ui_action(ui, &side, tr("Rename…"), has_any, NULL)) {
        text_box_open_line(work,
                           (TextRequest){tr("Rename the level"),
                                         tr("This is its title, and names its file."),
                                         pack_edit_level_title(&popup->edit, popup->cursor).text},
                           tr("Rename"), (Asker){take_level_name, popup});
    }
    run_order(popup, ui, &side);
    if (ui_action(ui, &side, tr("Remove"), has_any, tr("Its file stays in the pack's folder."))) {
        check(popup, pack_edit_remove_level(&popup->edit, popup->cursor, &error), &error);
    }
    if (opens && popup->cursor != pack_edit_open_level(&popup->edit)) {
        open_level(popup->dialog, popup->edit.pack, popup->cursor);
    }
    return opens;
}

static void run_text(PackPopup *popup, Ui *ui, Rect area, const char *label, const char *key)
{
    const char *text = json_text(popup->edit.pack->tree, key);
    ui_label(ui, ui_cut_left(&area, font_width(ui->app->art.text, label) + UI_PADDING), label,
             COLOR_PEARL, ALIGN_LEFT);
    const char *typed = ui_field(ui, area, text, NULL);
    Error error;
    if (typed && strcmp(typed, text) != 0) {
        check(popup, pack_edit_set(&popup->edit, key, cJSON_CreateString(typed), &error), &error);
    }
}

static void run_head(PackPopup *popup, Ui *ui, Rect *room)
{
    static const char *const tabs[] = {TR_NOOP("Levels"), TR_NOOP("Story"), TR_NOOP("Chart")};
    Rect row = ui_cut_top(room, FIELD_ROW);
    run_text(popup, ui, ui_cut_left(&row, row.w / 2), tr("Title"), "title");
    ui_cut_left(&row, 2 * UI_PADDING);
    run_text(popup, ui, row, tr("Author"), "author");
    ui_cut_top(room, UI_PADDING);
    row = ui_cut_top(room, FIELD_ROW);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        if (ui_button(ui, ui_cut_left(&row, TAB_WIDTH), tr(tabs[i]),
                      ui_chosen(popup->tab == (PackTab)i), NULL)) {
            popup->tab = (PackTab)i;
        }
    }
    ui_cut_left(&row, 2 * UI_PADDING);
    run_text(popup, ui, row, tr("About"), "description");
    ui_cut_top(room, UI_PADDING / 2);
}

static void ask_title(Dialog *dialog, bool (*take)(void *context, const char *title), void *context)
{
    text_box_open_line(dialog->work,
                       (TextRequest){tr("Name your pack"), tr("It goes in My levels."), ""},
                       tr("Make it"), (Asker){take, context});
}

static bool take_new_pack(void *context, const char *title)
{
    Dialog *dialog = context;
    PackEdit edit = {.files = dialog->files};
    Error error;
    bool ok = workspace_check(dialog->work, pack_edit_create(&edit, title, false, &error), &error);
    if (ok) {
        messages_notify(&dialog->work->app->messages, "Made the pack \"%s\", with one level",
                        title);
        open_level(dialog, edit.pack, 0);
    }
    pack_edit_close(&edit);
    return ok;
}

// Returns whether the popup is to close.
static bool run_foot(PackPopup *popup, Ui *ui, Rect foot)
{
    Error error;
    if (ui_button(ui, ui_cut_right(&foot, ACTIONS_WIDTH), tr("Share"), WIDGET_HOT,
                  tr("Writes the whole pack as one file to send."))) {
        forget_standings(popup);
        dialog_share(popup->dialog);
    }
    if (ui_button(ui, ui_cut_left(&foot, FOOT_BUTTON), tr("Undo"),
                  pack_edit_can_undo(&popup->edit) ? WIDGET_NORMAL : WIDGET_DISABLED,
                  tr("Takes back the last change to the pack."))) {
        check(popup, pack_edit_undo(&popup->edit, &error), &error);
    }
    ui_cut_left(&foot, UI_PADDING);
    bool begins_another =
        ui_button(ui, ui_cut_left(&foot, FOOT_BUTTON), tr("New pack…"), WIDGET_NORMAL, NULL);
    if (begins_another) {
        ask_title(popup->dialog, take_new_pack, popup->dialog);
    }
    ui_label(ui, foot, tr("Changes here are saved as you make them."), COLOR_MIST, ALIGN_CENTRE);
    return begins_another;
}

static bool run(void *state, Ui *ui, MenuAction action)
{
    PackPopup *popup = state;
    Rect board = dialog_box_board(ui, tr("Pack"), POPUP_WIDTH, POPUP_HEIGHT);
    Rect room = board;
    Rect foot = ui_cut_bottom(&room, UI_BUTTON);
    ui_cut_bottom(&room, UI_PADDING);
    run_head(popup, ui, &room);
    bool closes = false;
    if (popup->tab == PACK_TAB_LEVELS) {
        closes = run_levels(popup, ui, room, action);
    } else if (popup->tab == PACK_TAB_STORY) {
        story_panel_run(&popup->story, room);
    } else {
        chart_panel_run(&popup->chart, room);
    }
    closes = run_foot(popup, ui, foot) || closes;
    return dialog_box_close(ui, board, action) || closes;
}

static void release(void *state)
{
    PackPopup *popup = state;
    story_panel_free(&popup->story);
    chart_panel_free(&popup->chart);
    cJSON_Delete(popup->standings);
    pack_edit_close(&popup->edit);
}

// Takes over the pack.
static void show(Dialog *dialog, PackEdit edit)
{
    static const PopupType type = {"pack", sizeof(PackPopup), run, .release = release};
    PackPopup *popup = popups_open(&dialog->work->popups, &dialog->work->ui, &type);
    *popup = (PackPopup){dialog, edit, .story.edit = &popup->edit, .chart.edit = &popup->edit};
    popup->cursor = int_max(pack_edit_open_level(&edit), 0);
    popup->first = popup->cursor;
    forget_standings(popup);
}

static bool take_pack_of_level(void *context, const char *title)
{
    Dialog *dialog = context;
    PackEdit edit = {.files = dialog->files};
    Error error;
    bool ok = workspace_check(dialog->work, pack_edit_create(&edit, title, true, &error), &error);
    if (ok) {
        show(dialog, edit);
    }
    return ok;
}

static bool take_beginning(void *context, const char *name)
{
    if (strcmp(name, "share") == 0) {
        dialog_share(context);
    } else {
        ask_title(context, strcmp(name, "here") == 0 ? take_pack_of_level : take_new_pack, context);
    }
    return true;
}

void pack_popup_open(Dialog *dialog)
{
    PackEdit edit = {.files = dialog->files};
    Error error;
    if (pack_edit_open(&edit, &error)) {
        show(dialog, edit);
    } else if (workspace_check(dialog->work, !error.text[0], &error)) {
        ListPopup *list = choice_list_open(dialog->work, tr("This level is in no pack"), "",
                                           (Asker){take_beginning, dialog});
        choice_list_add(list,
                        (Choice){"here", tr("This level is copied into a new pack, as its first."),
                                 .label = tr("Start a pack here")});
        choice_list_add(list, (Choice){"new", tr("It begins with a new level."),
                                       .label = tr("Start a new pack")});
        choice_list_add(list, (Choice){"share", tr("Writes it alone as one file to send."),
                                       .label = tr("Share this level")});
    }
}

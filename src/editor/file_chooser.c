#include "file_chooser.h"

#include <stdlib.h>
#include <string.h>

#include "dialog_box.h"
#include "squall/base/language.h"
#include "squall/catalog/folders.h"
#include "squall/edit/imports.h"
#include "squall/platform/host.h"

// In pixels.
enum {
    CHOOSER_WIDTH = 540,
    PLACES_WIDTH = 84,
    PREVIEW_WIDTH = 150,
    FILE_ROW = 17,
};

enum {
    FILE_ROWS = 13
};

typedef struct {
    const char *name;
    bool is_folder;
} ChooserEntry;

typedef struct {
    Workspace *work;
    Phrase heading;
    const char *endings;
    Asker asker;

    char folder[FILE_PATH_SIZE];
    Listing names;
    ChooserEntry *entries; // folders first
    int count;
    int cursor, first;

    int previewed; // the entry that the rest is about, or -1
    Texture *picture;
    bool is_listening;
} FileChooser;

bool file_chooser_accepts(const char *endings, const char *path)
{
    Phrase ending = phrase_format("%s", path_ending(path));
    return ending.text[0] && text_is_among(SDL_strlwr(ending.text), endings);
}

static int compare_entries(const void *a, const void *b)
{
    const ChooserEntry *first = a;
    const ChooserEntry *second = b;
    return first->is_folder != second->is_folder ? second->is_folder - first->is_folder
                                                 : folder_compare_names(first->name, second->name);
}

// NULL goes back to the level's own tune.
static void listen_to(FileChooser *chooser, const char *path)
{
    Theme theme = chooser->work->preview.theme;
    if (path) {
        text_copy(theme.parts[THEME_MUSIC], FILE_PATH_SIZE, path);
    }
    if (path || chooser->is_listening) {
        sounds_enter_level(&chooser->work->app->sounds, &theme, NULL);
    }
    chooser->is_listening = path != NULL;
}

static void forget_preview(FileChooser *chooser)
{
    listen_to(chooser, NULL);
    texture_destroy(chooser->picture);
    chooser->picture = NULL;
    chooser->previewed = -1;
}

static void release(void *state)
{
    FileChooser *chooser = state;
    forget_preview(chooser);
    listing_free(&chooser->names);
    free(chooser->entries);
}

static void add_other_drive(void *state, const char *root)
{
    FileChooser *chooser = state;
    if (strcmp(root, chooser->folder) != 0) {
        listing_add(&chooser->names, root);
    }
}

static void enter_folder(FileChooser *chooser, const char *folder)
{
    path_absolute(chooser->folder, folder);
    release(chooser);
    text_copy(chooser->work->last_folder, FILE_PATH_SIZE, chooser->folder);
    chooser->names = listing_read(chooser->folder);
    if (strlen(chooser->folder) == system_root_length(chooser->folder)) {
        system_list_drives(add_other_drive, chooser);
    }
    chooser->entries = memory_allocate((size_t)chooser->names.count + 1, sizeof(ChooserEntry));
    chooser->count = 0;
    for (int i = 0; i < chooser->names.count; i++) {
        const char *name = chooser->names.names[i];
        char path[FILE_PATH_SIZE];
        path_join(path, chooser->folder, name);
        bool is_folder = file_is_folder(path);
        if (name[0] != '.' && (is_folder || file_chooser_accepts(chooser->endings, name))) {
            chooser->entries[chooser->count++] = (ChooserEntry){name, is_folder};
        }
    }
    qsort(chooser->entries, (size_t)chooser->count, sizeof(ChooserEntry), compare_entries);
    chooser->cursor = 0;
    chooser->first = 0;
}

// Returns whether that has finished the job.
static bool take_path(FileChooser *chooser, const char *path)
{
    if (file_is_folder(path)) {
        enter_folder(chooser, path);
        return false;
    }
    listen_to(chooser, NULL);
    path_folder(chooser->work->last_folder, path);
    return chooser->asker.take(chooser->asker.context, path);
}

static bool take_typed(FileChooser *chooser, const char *typed)
{
    char path[FILE_PATH_SIZE];
    path_join(path, chooser->folder, path_from_typed(path, typed));
    return strcmp(path, chooser->folder) != 0 && take_path(chooser, path);
}

static void run_place(FileChooser *chooser, Rect *room, const char *label, const char *folder)
{
    Ui *ui = &chooser->work->ui;
    if (!file_is_folder(folder)) {
        return;
    }
    Rect row = ui_cut_top(room, FILE_ROW);
    if (ui_cell(ui, row, strcmp(folder, chooser->folder) == 0, folder)) {
        enter_folder(chooser, folder);
    }
    ui_label(ui, rect_padded(row, -UI_PADDING / 2, 0), label, COLOR_SAND, ALIGN_LEFT);
}

static void run_places(FileChooser *chooser, Rect room)
{
    static const char *const usual[] = {TR_NOOP("Desktop"), TR_NOOP("Documents"),
                                        TR_NOOP("Downloads"), TR_NOOP("Music"),
                                        TR_NOOP("Pictures")};
    char home[FILE_PATH_SIZE] = "";
    char path[FILE_PATH_SIZE];
    system_home_folder(home);
    run_place(chooser, &room, tr("Home"), home);
    for (int i = 0; home[0] && i < COUNT_OF(usual); i++) {
        path_join(path, home, usual[i]);
        run_place(chooser, &room, tr(usual[i]), path);
    }
    AssetSearch search = document_search(chooser->work->document);
    const char *my_levels = chooser->work->app->paths.user_levels;
    run_place(chooser, &room, tr("My levels"), my_levels);
    if (strcmp(import_home(&search), my_levels) != 0) {
        run_place(chooser, &room, search.pack[0] ? tr("This pack") : tr("This level"),
                  import_home(&search));
    }
}

// Returns whether one is to be taken: a folder by a click, and a file by a double click.
static bool run_entries(FileChooser *chooser, Rect room)
{
    Ui *ui = &chooser->work->ui;
    room = ui_well(ui, room);
    if (chooser->count == 0) {
        ui_label(ui, room, tr("There is nothing here of that kind."), COLOR_MIST, ALIGN_CENTRE);
    }
    bool takes = false;
    int shown = ui_list(ui, &room, FILE_ROW, chooser->count, &chooser->first);
    for (int i = chooser->first; i < chooser->first + shown; i++) {
        const ChooserEntry *entry = &chooser->entries[i];
        Rect row = ui_cut_top(&room, FILE_ROW);
        if (ui_cell(ui, row, i == chooser->cursor, NULL)) {
            takes = entry->is_folder ? !ui->is_double_click
                                     : ui->is_double_click && i == chooser->cursor;
            chooser->cursor = i;
        }
        Rect icon = ui_cut_left(&row, UI_BUTTON);
        if (ui->canvas && entry->is_folder) {
            widget_icon_in(ui->canvas, &ui->app->art, "tool/open", icon, (Paint){0});
        }
        ui_label(ui, row, entry->name, COLOR_WHITE, ALIGN_LEFT);
    }
    return takes;
}

static void run_preview(FileChooser *chooser, Rect room, const char *path)
{
    Ui *ui = &chooser->work->ui;
    if (ui->canvas && chooser->previewed != chooser->cursor) {
        Error is_told_when_taken;
        forget_preview(chooser);
        chooser->previewed = chooser->cursor;
        chooser->picture = file_chooser_accepts(PICTURE_ENDINGS, path)
                               ? texture_load(path, &is_told_when_taken)
                               : NULL;
    }
    if (chooser->picture) {
        Rect size = texture_bounds(chooser->picture);
        ui_label(ui, ui_cut_bottom(&room, UI_ROW), phrase_format("%d × %d", size.w, size.h).text,
                 COLOR_MIST, ALIGN_CENTRE);
        ui_picture(ui, room, chooser->picture);
    } else if (file_chooser_accepts(".ogg", path) &&
               ui_button(ui, ui_cut_top(&room, UI_BUTTON),
                         chooser->is_listening ? tr("Stop") : tr("Listen"),
                         ui_chosen(chooser->is_listening), NULL)) {
        listen_to(chooser, chooser->is_listening ? NULL : path);
    }
}

static bool run(void *state, Ui *ui, MenuAction action)
{
    FileChooser *chooser = state;
    const int list_height = FILE_ROWS * FILE_ROW + 4;
    Rect room = dialog_box_board(ui, chooser->heading.text, CHOOSER_WIDTH,
                                 FILE_ROW + list_height + UI_BUTTON + 2 * UI_PADDING);
    Rect bar = ui_cut_top(&room, FILE_ROW);
    bool goes_up = ui_button(ui, ui_cut_left(&bar, PLACES_WIDTH - 2), tr("↑ Up"), WIDGET_NORMAL,
                             tr("The folder above (Left)")) ||
                   action == MENU_LEFT;
    ui_cut_left(&bar, 2);
    const char *typed = ui_field(ui, bar, chooser->folder, tr("Type a folder's path, or a file's"));
    if (typed && take_typed(chooser, typed)) {
        return true;
    }
    if (goes_up) {
        char above[FILE_PATH_SIZE];
        path_folder(above, chooser->folder);
        enter_folder(chooser, above);
    }
    Rect foot = ui_cut_bottom(&room, UI_BUTTON);
    room = rect_padded(room, 0, -UI_PADDING);
    run_places(chooser, rect_padded(ui_cut_left(&room, PLACES_WIDTH), -1, 0));
    Rect preview = ui_cut_right(&room, PREVIEW_WIDTH);
    ui_step_list(action, &chooser->cursor, &chooser->first, FILE_ROWS, chooser->count);
    bool takes = run_entries(chooser, room);

    char path[FILE_PATH_SIZE] = "";
    if (chooser->count > 0) {
        path_join(path, chooser->folder, chooser->entries[chooser->cursor].name);
    }
    ui_cut_left(&preview, UI_PADDING);
    run_preview(chooser, preview, path);
    int answer = dialog_box_confirm(ui, &foot, tr("Open"), action);
    if (host_is_page() &&
        ui_button(ui, ui_cut_left(&foot, PLACES_WIDTH), tr("This device…"), WIDGET_NORMAL, NULL)) {
        host_pick_file(chooser->endings);
    }
    ui_cut_left(&foot, host_is_page() ? UI_PADDING : 0);
    ui_label(ui, foot, tr("Or drop a file on the window."), COLOR_MIST, ALIGN_LEFT);
    if ((takes || answer == 0) && path[0]) {
        return take_path(chooser, path);
    }
    return answer == 1;
}

static const PopupType chooser_type = {"files", sizeof(FileChooser), run, .release = release};

void file_chooser_open(Workspace *work, const char *heading, const char *endings, Asker asker)
{
    FileChooser *chooser = popups_open(&work->popups, &work->ui, &chooser_type);
    *chooser = (FileChooser){work, phrase_format("%s", heading), endings, .asker = asker};
    char home[FILE_PATH_SIZE] = ".";
    system_home_folder(home);
    enter_folder(chooser, work->last_folder[0] ? work->last_folder : home);
}

bool file_chooser_take(Workspace *work, const char *path)
{
    if (popups_top(&work->popups) != &chooser_type) {
        return false;
    }
    int top = work->popups.count - 1;
    if (take_path(work->popups.open[top].state, path)) {
        popups_close(&work->popups, top);
    }
    return true;
}

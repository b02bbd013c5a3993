#include "level_picker.h"

#include <string.h>

#include "dialog_box.h"
#include "files.h"
#include "squall/base/language.h"
#include "squall/formats/map_level.h"
#include "squall/formats/wording.h"

enum {
    ISLANDS_SHOWN = 4,
    ISLAND_WIDTH = 136,  // px
    ISLAND_HEIGHT = 120, // px
    LIST_ROWS = 14,
    LIST_EXTRA_WIDTH = 84, // px
};

static void path_of_new_level(const App *app, char path[FILE_PATH_SIZE])
{
    path_join(path, app->paths.user_levels, "new.tmj");
}

// The first screenful of a template, with its hero standing in it. NULL if it cannot be read.
static Texture *picture_island(const App *app, const char *theme)
{
    const Art *art = &app->art;
    char path[FILE_PATH_SIZE];
    Error shown_when_chosen;
    path_of_new_level(app, path);
    Document *document = files_open_template(&app->paths, theme, path, &shown_when_chosen);
    const Map *map = document ? document_map(document) : NULL;
    Level *level = map ? map_build_level(map, NULL, NULL, &shown_when_chosen) : NULL;
    Texture *picture = NULL;
    if (level) {
        LevelView *view = level_view_create(art, map, level, NULL);
        Image image = image_create(VIEW_WIDTH, VIEW_HEIGHT);
        level_view_render(view, (Rect){0, map->bounds.h - VIEW_HEIGHT, VIEW_WIDTH, VIEW_HEIGHT},
                          &image);
        picture = texture_from_image(image);
        level_view_destroy(view);
    }
    level_destroy(level);
    document_destroy(document);
    return picture;
}

void level_picker_reset(LevelPicker *picker)
{
    for (int i = 0; i < picker->themes.count; i++) {
        texture_destroy(picker->islands[i].picture);
    }
    listing_free(&picker->themes);
    level_list_free(&picker->levels);
    *picker = (LevelPicker){0};
}

static void step_cursor(LevelPicker *picker, int step, int count)
{
    picker->cursor = int_clamp(picker->cursor + step, 0, int_max(count - 1, 0));
}

static void draw_island(LevelPicker *picker, Ui *ui, int island, Rect area)
{
    // The part of the picture round the hero.
    const Rect detail = {24, 176, ISLAND_WIDTH, ISLAND_HEIGHT};
    Texture **picture = &picker->islands[island].picture;
    if (!*picture) {
        *picture = picture_island(ui->app, picker->themes.names[island]);
    }
    if (*picture) {
        canvas_copy(ui->canvas, *picture, detail, quad_from_rect(area), (Paint){0});
    }
}

static void list_islands(LevelPicker *picker, const App *app)
{
    char path[FILE_PATH_SIZE];
    path_of_new_level(app, path);
    AssetSearch search = asset_search(path, app->paths.assets);
    picker->themes = theme_list(&search);
    picker->islands =
        arena_allocate(&picker->themes.arena, (size_t)picker->themes.count + 1, sizeof(IslandCard));
    for (int i = 0; i < picker->themes.count; i++) {
        Theme theme;
        Error shown_when_chosen;
        theme_load(&theme, &search, picker->themes.names[i], &shown_when_chosen);
        text_copy(picker->islands[i].title, ASSET_NAME_SIZE,
                  wording_show(&GAMES_WORDING, theme.title));
    }
}

LevelChoice level_picker_run_new(LevelPicker *picker, Ui *ui, MenuAction action)
{
    if (!picker->islands) {
        list_islands(picker, ui->app);
    }
    int count = picker->themes.count;
    int shown = count > ISLANDS_SHOWN ? ISLANDS_SHOWN - 1 : count; // to leave room for arrows
    int pitch = ISLAND_WIDTH + 2 * UI_PADDING;
    int arrow = count > shown ? UI_BUTTON : 0;
    Rect board =
        dialog_box_board(ui, tr("Choose an island for your new level"), shown * pitch + 2 * arrow,
                         ISLAND_HEIGHT + UI_PADDING + UI_BUTTON);
    Rect room = board;
    step_cursor(picker, (action == MENU_RIGHT) - (action == MENU_LEFT), count);
    if (arrow && ui_button(ui, ui_cut_left(&room, arrow), "<", WIDGET_NORMAL, NULL)) {
        picker->cursor = int_max(picker->first - 1, 0);
    }
    if (arrow && ui_button(ui, ui_cut_right(&room, arrow), ">", WIDGET_NORMAL, NULL)) {
        picker->cursor = int_min(picker->first + shown, count - 1);
    }
    picker->first =
        count > 0 ? int_clamp(picker->first, picker->cursor - shown + 1, picker->cursor) : 0;

    int chosen = action == MENU_ACCEPT && count > 0 ? picker->cursor : NO_ANSWER;
    for (int i = picker->first; i < picker->first + shown; i++) {
        Rect card = ui_cut_left(&room, pitch);
        chosen = ui_cell(ui, card, i == picker->cursor, NULL) ? i : chosen;
        Rect inside = {card.x + UI_PADDING, card.y + UI_PADDING, ISLAND_WIDTH, card.h - UI_PADDING};
        Rect picture = ui_cut_top(&inside, ISLAND_HEIGHT);
        if (ui->canvas) {
            draw_island(picker, ui, i, picture);
        }
        ui_label(ui, inside, picker->islands[i].title, COLOR_WHITE, ALIGN_CENTRE);
    }
    return (LevelChoice){chosen != NO_ANSWER, dialog_box_close(ui, board, action), "",
                         chosen != NO_ANSWER ? picker->themes.names[chosen] : ""};
}

// One a frame, so that a long list opens at once.
static void check_next_level(LevelPicker *picker)
{
    if (picker->checked < picker->levels.count) {
        Error error;
        Map *map = map_load(picker->levels.items[picker->checked].path, NULL, &error);
        picker->faults[picker->checked++] =
            map ? NULL : arena_copy_text(&picker->levels.arena, error.text);
        map_destroy(map);
    }
}

static bool run_level_row(LevelPicker *picker, Ui *ui, int index, Rect row)
{
    const LevelEntry *entry = &picker->levels.items[index];
    const char *fault = picker->faults[index];
    bool is_clicked = ui_cell(ui, row, index == picker->cursor, fault);
    row = (Rect){row.x + UI_PADDING, row.y, row.w - 2 * UI_PADDING, row.h};
    ui_label(ui, ui_cut_left(&row, row.w / 2), entry->name, COLOR_WHITE, ALIGN_LEFT);
    if (fault) {
        const char *cause = text_after(fault, entry->path);
        ui_label(ui, row, cause ? cause + strspn(cause, ": ") : fault, COLOR_CORAL, ALIGN_RIGHT);
    } else if (levels_is_shipped(&ui->app->paths, entry->path)) {
        ui_label(ui, row, tr("campaign: saves as a copy"), COLOR_MIST, ALIGN_RIGHT);
    }
    return is_clicked;
}

// The maker's own levels and packs come before the campaign.
static void list_levels(LevelPicker *picker, const Paths *paths)
{
    LevelList *list = &picker->levels;
    *list = level_list_all(paths);
    for (int i = 0, own = 0; i < list->count; i++) {
        LevelEntry entry = list->items[i];
        if (!levels_is_shipped(paths, entry.path)) {
            memmove(list->items + own + 1, list->items + own, (size_t)(i - own) * sizeof entry);
            list->items[own++] = entry;
        }
    }
}

LevelChoice level_picker_run_open(LevelPicker *picker, Ui *ui, MenuAction action)
{
    if (!picker->faults) {
        list_levels(picker, &ui->app->paths);
        picker->faults =
            arena_allocate(&picker->levels.arena, (size_t)picker->levels.count + 1, sizeof(char *));
    }
    int count = picker->levels.count;
    Rect board = dialog_box_board(ui, tr("Open a level"), DIALOG_WIDTH + LIST_EXTRA_WIDTH,
                                  LIST_ROWS * UI_ROW);
    if (ui->canvas) {
        check_next_level(picker);
    } else if (action == MENU_UP || action == MENU_DOWN) {
        step_cursor(picker, action == MENU_UP ? -1 : 1, count);
        picker->first = int_clamp(picker->first, picker->cursor - LIST_ROWS + 1, picker->cursor);
    }
    Rect room = board;
    int chosen = action == MENU_ACCEPT && count > 0 ? picker->cursor : NO_ANSWER;
    int shown = ui_list(ui, &room, UI_ROW, count, &picker->first);
    for (int i = picker->first; i < picker->first + shown; i++) {
        chosen = run_level_row(picker, ui, i, ui_cut_top(&room, UI_ROW)) ? i : chosen;
    }
    return (LevelChoice){chosen != NO_ANSWER, dialog_box_close(ui, board, action),
                         chosen != NO_ANSWER ? picker->levels.items[chosen].path : "", ""};
}

#include "pack_chart.h"

#include "file_chooser.h"
#include "squall/base/language.h"

// In pixels.
enum {
    LEVELS_WIDTH = 150,
    LEVEL_ROW = 17,
    SPOT_RADIUS = 7,
};

#define GAMES_CHART "pictures/chart.png"

static bool store(ChartPanel *panel, cJSON *chart)
{
    Error error;
    return workspace_check(panel->edit->files->work,
                           pack_edit_set(panel->edit, "chart", chart, &error), &error);
}

// NULL removes it. The spots are kept.
static bool set_image(ChartPanel *panel, const char *name)
{
    cJSON *chart = pack_edit_copy(panel->edit, "chart");
    json_put(chart, "image", name ? cJSON_CreateString(name) : NULL);
    return store(panel, chart);
}

static bool take_picture(void *context, const char *path)
{
    ChartPanel *panel = context;
    char name[FILE_PATH_SIZE];
    Error error;
    return workspace_check(panel->edit->files->work,
                           pack_picture_import(panel->edit, path, name, &error), &error) &&
           set_image(panel, name);
}

static void set_spot(ChartPanel *panel, int x, int y)
{
    cJSON *chart = pack_edit_copy(panel->edit, "chart");
    cJSON *spots = json_ensure_object(chart, "spots");
    const cJSON *named = pack_edit_member_for(panel->edit, spots, panel->level);
    json_put(spots, named ? named->string : panel->edit->pack->levels[panel->level].key,
             cJSON_CreateIntArray((const int[]){x, y}, 2));
    store(panel, chart);
}

static void run_levels(ChartPanel *panel, Ui *ui, Rect room)
{
    const Pack *pack = panel->edit->pack;
    room = ui_well(ui, room);
    int shown = ui_list(ui, &room, LEVEL_ROW, pack->level_count, &panel->first);
    for (int i = panel->first; i < panel->first + shown; i++) {
        Rect row = ui_cut_top(&room, LEVEL_ROW);
        panel->level = ui_cell(ui, row, i == panel->level, NULL) ? i : panel->level;
        ui_label(ui, rect_padded(row, -UI_PADDING / 2, 0),
                 phrase_format("%d. %s", i + 1, pack->levels[i].name).text,
                 pack->levels[i].has_spot ? COLOR_WHITE : COLOR_MIST, ALIGN_LEFT);
    }
}

static Rect spot_at(int x, int y)
{
    return rect_grown((Rect){x, y, 0, 0}, SPOT_RADIUS);
}

static void draw_spot(const Ui *ui, Rect spot, int level, bool is_chosen)
{
    if (ui->canvas) {
        draw_rect(ui->canvas, rect_grown(spot, is_chosen ? 2 : 1),
                  is_chosen ? COLOR_GOLD : COLOR_INK);
        draw_rect(ui->canvas, spot, COLOR_CRIMSON);
    }
    ui_label(ui, rect_padded(spot, SPOT_RADIUS, 0), phrase_format("%d", level + 1).text,
             COLOR_WHITE, ALIGN_CENTRE);
}

// A press takes the spot under it, or else the chosen level's, and the release puts that down.
static void run_spots(ChartPanel *panel, Ui *ui, Rect sheet, Rect size)
{
    const Pack *pack = panel->edit->pack;
    int x = int_clamp(ui->x, sheet.x, sheet.x + sheet.w - 1);
    int y = int_clamp(ui->y, sheet.y, sheet.y + sheet.h - 1);
    bool is_pressed = ui_hit(ui, sheet, NULL);
    for (int i = 0; i < pack->level_count; i++) {
        const PackLevel *level = &pack->levels[i];
        Rect spot = spot_at(sheet.x + level->spot_x * sheet.w / size.w,
                            sheet.y + level->spot_y * sheet.h / size.h);
        if (level->has_spot && !(panel->is_dragging && i == panel->level)) {
            panel->level = is_pressed && rect_contains(spot, x, y) ? i : panel->level;
            draw_spot(ui, spot, i, i == panel->level);
        }
    }
    if (is_pressed) {
        ui->held = sheet;
        panel->is_dragging = true;
    } else if (panel->is_dragging && ui_is_held(ui, sheet)) {
        draw_spot(ui, spot_at(x, y), panel->level, true);
    } else if (panel->is_dragging) {
        panel->is_dragging = false;
        set_spot(panel, (x - sheet.x) * size.w / sheet.w, (y - sheet.y) * size.h / sheet.h);
    }
}

void chart_panel_run(ChartPanel *panel, Rect room)
{
    Workspace *work = panel->edit->files->work;
    Ui *ui = &work->ui;
    Rect side = ui_cut_left(&room, LEVELS_WIDTH);
    Rect buttons = ui_cut_bottom(&side, 3 * UI_ACTION);
    ui_cut_bottom(&side, UI_PADDING / 2);
    panel->level = int_clamp(panel->level, 0, int_max(panel->edit->pack->level_count - 1, 0));
    run_levels(panel, ui, side);
    if (ui_action(ui, &buttons, tr("The game's sea chart"), true, NULL)) {
        set_image(panel, GAMES_CHART);
    }
    if (ui_action(ui, &buttons, tr("Your own picture…"), true,
                  tr("It fills the view at 640 × 360."))) {
        file_chooser_open(work, tr("A picture for the chart"), PICTURE_ENDINGS,
                          (Asker){take_picture, panel});
    }
    if (ui_action(ui, &buttons, tr("No chart"), panel->edit->pack->chart_image[0] != '\0', NULL)) {
        set_image(panel, NULL);
    }

    ui_cut_left(&room, UI_PADDING);
    Texture *picture =
        pack_picture_get(&panel->picture, panel->edit, panel->edit->pack->chart_image);
    if (!picture) {
        ui_label(ui, room, tr("With no chart, players choose a level from a list."), COLOR_MIST,
                 ALIGN_CENTRE);
    } else if (panel->edit->pack->level_count > 0) {
        ui_label(ui, ui_cut_bottom(&room, UI_ROW),
                 tr("Choose a level and click its place, or drag a spot."), COLOR_PEARL,
                 ALIGN_CENTRE);
        run_spots(panel, ui, ui_picture(ui, room, picture), texture_bounds(picture));
    }
}

void chart_panel_free(ChartPanel *panel)
{
    pack_picture_free(&panel->picture);
}

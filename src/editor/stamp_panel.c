#include "stamp_panel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "paste_tool.h"
#include "question.h"
#include "squall/base/language.h"
#include "squall/view/actors.h"
#include "squall/view/compose.h"
#include "text_box.h"

// In pixels.
enum {
    PICTURE_WIDTH = 92,
    PICTURE_HEIGHT = 40,
    CARD_HEIGHT = PICTURE_HEIGHT + UI_ROW + 3,
    FOOT_BUTTON = 17,
};

typedef struct StampPicture {
    Texture *texture; // NULL if it has none
    bool is_tried;
} StampPicture;

static void stamps_folder(const StampPanel *panel, char folder[FILE_PATH_SIZE])
{
    path_join(folder, panel->work->app->paths.user, "stamps");
}

void stamp_panel_free(StampPanel *panel)
{
    for (int i = 0; i < panel->list.count; i++) {
        texture_destroy(panel->pictures[i].texture);
    }
    free(panel->pictures);
    stamp_list_free(&panel->list);
}

// Chooses the one with this name, if there is one.
static void read_stamps(StampPanel *panel, const char *name)
{
    char folder[FILE_PATH_SIZE];
    Warnings warnings = {0};
    stamps_folder(panel, folder);
    stamp_panel_free(panel);
    panel->list = stamp_list_read(folder, panel->is_read ? NULL : &warnings);
    panel->pictures = memory_allocate((size_t)panel->list.count + 1, sizeof(StampPicture));
    panel->is_read = true;
    messages_warn(&panel->work->app->messages, &warnings);
    const KeptStamp *stamp = stamp_list_find(&panel->list, name);
    panel->chosen = stamp ? (int)(stamp - panel->list.items) : -1;
    panel->first = int_max(panel->chosen, 0);
}

const KeptStamp *stamp_panel_find(StampPanel *panel, const char *name, Error *error)
{
    read_stamps(panel, name);
    if (panel->chosen < 0) {
        error_set(error, "There is no stamp called \"%s\"", name);
        return NULL;
    }
    return &panel->list.items[panel->chosen];
}

static Image picture_selection(Workspace *work, Selection selection)
{
    const Map *map = document_map(work->document);
    Quad area = lens_box((Lens){.zoom = 1},
                         cells_box(map, NO_LAYER, selection_bounds(work->document, selection)));
    Lens lens = {{area.x, area.y},
                 fminf(1, fminf(PICTURE_WIDTH / area.w, PICTURE_HEIGHT / area.h))};
    Image image =
        image_create(int_max((int)(area.w * lens.zoom), 1), int_max((int)(area.h * lens.zoom), 1));
    Canvas *canvas = canvas_create(&image);
    draw_clear(canvas, COLOR_STEEL);

    ComposeOptions options = compose_in_level_pixels(map);
    options.scale *= lens.zoom;
    for (int i = 0; i < map->layer_count; i++) {
        const MapLayer *layer = &map->layers[i];
        bool has_part = layer->type == MAP_LAYER_OBJECTS ||
                        (layer->type == MAP_LAYER_TILES && selection.cells.w > 0);
        if (layer->visible && has_part) {
            compose_layer(scenery_composer(work->preview.scenery), i, options,
                          (int)(area.x * lens.zoom), (int)(area.y * lens.zoom), &image);
        }
    }
    for (int i = 0; i < selection.id_count; i++) {
        const Item *item = document_item(work->document, selection.ids[i]);
        if (item && item->kind != NO_KIND) {
            actor_draw_kind(canvas, &work->app->art, lens, item->kind, item->box, (Paint){0});
        }
    }
    canvas_destroy(canvas);
    return image;
}

bool stamp_panel_add(StampPanel *panel, const char *name, Selection selection, Error *error)
{
    Workspace *work = panel->work;
    char folder[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    char picture[FILE_PATH_SIZE];
    stamps_folder(panel, folder);
    if (!stamp_save(folder, name, work->document, selection, path, error)) {
        return false;
    }
    Image image = picture_selection(work, selection);
    Error shows_its_name_alone;
    stamp_picture_path(picture, path);
    image_save_png(&image, picture, &shows_its_name_alone);
    image_free(&image);
    read_stamps(panel, name);
    work->tab = TAB_STAMPS;
    messages_notify(&work->app->messages, "Kept the stamp \"%s\"", name);
    return true;
}

static bool take_new_name(void *context, const char *name)
{
    StampPanel *panel = context;
    Error error;
    return workspace_check(
        panel->work, stamp_panel_add(panel, name, selection_of(&panel->work->selected), &error),
        &error);
}

void stamp_panel_ask(StampPanel *panel)
{
    text_box_open_line(
        panel->work,
        (TextRequest){tr("Name your stamp"),
                      tr("It keeps the selected tiles and actors, with the links among "
                         "them, for use in any level."),
                      ""},
        tr("Keep"), (Asker){take_new_name, panel});
}

static bool take_other_name(void *context, const char *name)
{
    StampPanel *panel = context;
    Error error;
    bool ok = stamp_rename(panel->list.items[panel->chosen].path, name, &error);
    if (ok) {
        read_stamps(panel, name);
    }
    return workspace_check(panel->work, ok, &error);
}

static bool delete_chosen(void *context, const char *answer)
{
    (void)answer;
    StampPanel *panel = context;
    Error error;
    workspace_check(panel->work, stamp_delete(panel->list.items[panel->chosen].path, &error),
                    &error);
    read_stamps(panel, "");
    return true;
}

static void take_up(StampPanel *panel, int index)
{
    Workspace *work = panel->work;
    Error error;
    char *clipping = stamp_load(panel->list.items[index].path, &error);
    panel->chosen = index;
    if (workspace_check(work, clipping != NULL, &error)) {
        paste_tool_begin(work, panel->drag, clipping);
    }
}

static void run_card(StampPanel *panel, int index, Rect card)
{
    Ui *ui = &panel->work->ui;
    const KeptStamp *stamp = &panel->list.items[index];
    StampPicture *picture = &panel->pictures[index];
    if (ui_cell(ui, card, index == panel->chosen, stamp->name)) {
        take_up(panel, index);
    }
    if (ui->canvas && !picture->is_tried) {
        char path[FILE_PATH_SIZE];
        Error shows_its_name_alone;
        stamp_picture_path(path, stamp->path);
        *picture = (StampPicture){texture_load(path, &shows_its_name_alone), true};
    }
    card = rect_grown(card, -2);
    ui_picture(ui, ui_cut_top(&card, PICTURE_HEIGHT + 1), picture->texture);
    ui_label(ui, card, stamp->name, COLOR_WHITE, ALIGN_CENTRE);
}

static void run_foot(StampPanel *panel, Rect foot)
{
    Workspace *work = panel->work;
    WidgetState state = panel->chosen >= 0 ? WIDGET_NORMAL : WIDGET_DISABLED;
    const char *name = panel->chosen >= 0 ? panel->list.items[panel->chosen].name : "";
    if (ui_icon_button(&work->ui, ui_cut_right(&foot, UI_BUTTON), "tool/delete", state,
                       tr("Delete the stamp"))) {
        Phrase words =
            phrase_format(tr("\"%s\" will be gone for good. Levels keep what it made."), name);
        question_open(work, tr("Delete the stamp?"), words.text, tr("Delete"),
                      (Asker){delete_chosen, panel});
    }
    if (ui_button(&work->ui, foot, tr("Rename…"), state, NULL)) {
        text_box_open_line(work, (TextRequest){tr("Rename the stamp"), "", name}, tr("Rename"),
                           (Asker){take_other_name, panel});
    }
}

void stamp_panel_run(StampPanel *panel, Rect room)
{
    Ui *ui = &panel->work->ui;
    if (!panel->is_read) {
        read_stamps(panel, "");
    }
    if (ui_button(ui, ui_cut_top(&room, FOOT_BUTTON), tr("Keep selection…"),
                  selection_is_empty(&panel->work->selected) ? WIDGET_DISABLED : WIDGET_NORMAL,
                  tr("Makes a stamp of what is selected (T)"))) {
        stamp_panel_ask(panel);
    }
    ui_cut_top(&room, 2);
    if (panel->list.count == 0) {
        ui_paragraph(
            ui, &room,
            tr("A stamp is a piece of level to use again. Drag out an area with Select, and "
               "keep it here."),
            COLOR_PEARL);
        return;
    }
    Rect list = ui_cut_top(&room, room.h - FOOT_BUTTON);
    int shown = ui_list(ui, &list, CARD_HEIGHT, panel->list.count, &panel->first);
    for (int i = 0; i < shown; i++) {
        run_card(panel, panel->first + i, ui_cut_top(&list, CARD_HEIGHT));
    }
    run_foot(panel, room);
}

#include "sidebar.h"

#include <stdio.h>

#include "audit_panel.h"
#include "inspector.h"
#include "squall/base/language.h"
#include "squall/edit/layers.h"
#include "squall/edit/properties.h"
#include "squall/formats/labels.h"

enum {
    LAYER_ROW = 17 // px
};

// The actor whose properties are on show, or NULL.
static const Item *inspected(const Workspace *work)
{
    const Item *item = selection_single(&work->selected, work->document);
    return item && item_properties(work->document, item->id).count > 0 ? item : NULL;
}

static int content_height(const Editor *editor)
{
    const Workspace *work = &editor->work;
    switch (work->sidebar) {
    case SIDEBAR_LEVEL:
        return (LEVEL_PROPERTY_COUNT + 2) * INSPECTOR_ROW;
    case SIDEBAR_LAYERS:
        return (document_map(work->document)->layer_count + 1) * LAYER_ROW + UI_BUTTON + 2;
    case SIDEBAR_PROBLEMS:
        return int_max(work->preview.problems.count, 1) * ui_note_height(&work->ui);
    case SIDEBAR_AUDIT:
        return audit_panel_height(&editor->audit, work, SIDEBAR_WIDTH - 2 * UI_PADDING);
    default:
        return inspected(work)
                   ? item_properties(work->document, inspected(work)->id).count * INSPECTOR_ROW
                   : 0;
    }
}

// Empty if it is not showing. The inspector keeps low, over the rock, and away from its actor.
static Rect area_of(const Editor *editor)
{
    const Workspace *work = &editor->work;
    Rect view = workspace_viewport(work);
    int content = content_height(editor);
    bool is_in_the_way = editor->drag.kind != DRAG_NONE || work->link_from != 0;
    if (content == 0 || (work->sidebar == SIDEBAR_INSPECTOR && is_in_the_way)) {
        return (Rect){0};
    }
    Rect area = {view.x + view.w - UI_SCROLLBAR - SIDEBAR_WIDTH, view.y, SIDEBAR_WIDTH,
                 int_min(content + UI_ROW + 2 * UI_PADDING + 2, view.h - UI_SCROLLBAR)};
    if (work->sidebar == SIDEBAR_INSPECTOR) {
        area.y = view.y + view.h - UI_SCROLLBAR - area.h;
        Quad actor = lens_box(work->preview.lens, inspected(work)->box);
        if (actor.x + actor.w / 2 > (float)view.x + (float)view.w / 2) {
            area.x = view.x;
        }
    }
    return area;
}

bool sidebar_covers(const Editor *editor, Rect area)
{
    return !rect_is_empty(rect_intersection(area, area_of(editor)));
}

static void run_size(Editor *editor, Rect *room, const Property *property, bool is_height)
{
    Workspace *work = &editor->work;
    Rect area = document_map(work->document)->extent;
    int size = is_height ? area.h : area.w;
    if (number_field_row(work, room, property, &size)) {
        dialog_resize(&editor->dialog, is_height ? (Rect){0, area.h - size, area.w, size}
                                                 : (Rect){0, 0, size, area.h});
    }
}

static void run_level(Editor *editor, Rect room)
{
    static const Property sizes[] = {
        INT_PROPERTY("columns", 1, 1, MAP_SIDE_LIMIT, "cells", "Added or taken at the right."),
        INT_PROPERTY("rows", 1, 1, MAP_SIDE_LIMIT, "cells", "Added or taken at the top."),
    };
    int shown = ui_list(&editor->work.ui, &room, INSPECTOR_ROW,
                        LEVEL_PROPERTY_COUNT + COUNT_OF(sizes), &editor->sidebar_first);
    for (int row = editor->sidebar_first; row < editor->sidebar_first + shown; row++) {
        if (row < LEVEL_PROPERTY_COUNT) {
            inspector_run_row(&editor->work, &room, THE_LEVEL, row);
        } else {
            run_size(editor, &room, &sizes[row - LEVEL_PROPERTY_COUNT], row > LEVEL_PROPERTY_COUNT);
        }
    }
}

static void run_layer_row(Workspace *work, int index, Rect row)
{
    Ui *ui = &work->ui;
    const MapLayer *layer = &document_map(work->document)->layers[index];
    Rect eye = ui_cut_left(&row, LAYER_ROW);
    if (ui_cell(ui, row, index == work->layer, NULL)) {
        work->layer = index;
    }
    ui_cut_left(&row, UI_PADDING / 2);
    ui_label(ui, row, layer->name, layer->type == MAP_LAYER_TILES ? COLOR_WHITE : COLOR_MIST,
             ALIGN_LEFT);
    Error error;
    if (ui_icon_button(ui, eye, layer->visible ? "ui/eye" : "ui/eye_shut", WIDGET_NORMAL,
                       tr("Show or hide it, in the game too"))) {
        workspace_check(work, layer_set_visible(work->document, index, !layer->visible, &error),
                        &error);
    }
}

static void add_layer(Workspace *work)
{
    char name[NUMBER_TEXT_SIZE];
    int number = 1;
    do {
        snprintf(name, sizeof name, "layer %d", number++);
    } while (layer_find(work->document, name, MAP_LAYER_TILES) >= 0);
    Error error;
    if (workspace_check(work, layer_add(work->document, work->layer, name, &error), &error)) {
        work->layer = layer_find(work->document, name, MAP_LAYER_TILES);
    }
}

static void move_layer(Workspace *work, int direction)
{
    Error error;
    int moved = layer_move(work->document, work->layer, direction, &error);
    work->layer = workspace_check(work, moved >= 0, &error) ? moved : work->layer;
}

static void run_layer_tools(Workspace *work, Rect room)
{
    Ui *ui = &work->ui;
    Document *document = work->document;
    Error error;
    if (work->layer >= 0) {
        const char *name = ui_field(
            ui, ui_cut_top(&room, LAYER_ROW), document_map(document)->layers[work->layer].name,
            tr("Rename it. A layer named like background or foreground is never solid."));
        workspace_check(work, !name || layer_rename(document, work->layer, name, &error), &error);
    }
    ui_cut_top(&room, 2);
    room.h = UI_BUTTON;
    int add_width = int_max(room.w / 4, font_width(ui->app->art.text, tr("Add")) + 2 * UI_PADDING);
    int width = (room.w - add_width) / 3;
    WidgetState state = work->layer >= 0 ? WIDGET_NORMAL : WIDGET_DISABLED;
    if (ui_button(ui, ui_cut_left(&room, add_width), tr("Add"), WIDGET_NORMAL,
                  tr("A tile layer, in front of this one"))) {
        add_layer(work);
    }
    if (ui_button(ui, ui_cut_left(&room, width), "↑", state, tr("Bring it forward"))) {
        move_layer(work, 1);
    }
    if (ui_button(ui, ui_cut_left(&room, width), "↓", state, tr("Send it back"))) {
        move_layer(work, -1);
    }
    if (ui_icon_button(ui, room, "tool/delete", state, tr("Remove it"))) {
        int objects = document_map(document)->layers[work->layer].object_count;
        if (workspace_check(work, layer_remove(document, work->layer, &error), &error) &&
            objects > 0) {
            messages_notify(&work->app->messages,
                            tr_plural("Removed the layer and its %d object. Undo brings them back",
                                      "Removed the layer and its %d objects. Undo brings them back",
                                      objects),
                            objects);
        }
    }
}

static void run_layers(Editor *editor, Rect room)
{
    Workspace *work = &editor->work;
    int count = document_map(work->document)->layer_count;
    Rect list = ui_cut_top(&room, room.h - LAYER_ROW - UI_BUTTON - 2);
    int shown = ui_list(&work->ui, &list, LAYER_ROW, count, &editor->sidebar_first);
    for (int i = 0; i < shown; i++) {
        run_layer_row(work, count - 1 - editor->sidebar_first - i, ui_cut_top(&list, LAYER_ROW));
    }
    run_layer_tools(work, room);
}

static void go_to_problem(Workspace *work, const Problem *problem)
{
    KindId goal = actor_kind_with_hint(HINT_GOAL);
    if (problem->has_place) {
        workspace_go_to(work, problem->place, problem->id);
    } else if (work->preview.level && work->preview.level->by_kind[goal].count == 0) {
        work->kind = goal;
        workspace_choose_tool(work, TOOL_ACTOR);
    } else if (problem->is_error) {
        work->sidebar = SIDEBAR_LEVEL;
    }
}

static void run_problems(Editor *editor, Rect room)
{
    Workspace *work = &editor->work;
    Ui *ui = &work->ui;
    const Problems *problems = &work->preview.problems;
    if (problems->count == 0) {
        ui_paragraph(ui, &room, tr("None. Prove finds out whether the level can be won."),
                     COLOR_FOAM);
    }
    int shown =
        ui_list(ui, &room, ui_note_height(&work->ui), problems->count, &editor->sidebar_first);
    for (int i = 0; i < shown; i++) {
        const Problem *problem = &problems->items[editor->sidebar_first + i];
        if (ui_note(ui, &room, problem->text, problem->is_error ? COLOR_CORAL : COLOR_FLAME)) {
            go_to_problem(work, problem);
        }
    }
}

static void run_actor(Editor *editor, Rect room)
{
    Workspace *work = &editor->work;
    int id = inspected(work)->id;
    int count = item_properties(work->document, id).count;
    int shown = ui_list(&work->ui, &room, INSPECTOR_ROW, count, &editor->sidebar_first);
    for (int i = 0; i < shown; i++) {
        inspector_run_row(work, &room, id, editor->sidebar_first + i);
    }
}

static void run_audit(Editor *editor, Rect room)
{
    audit_panel_run(&editor->audit, &editor->work, room, &editor->sidebar_first);
}

void sidebar_run(Editor *editor)
{
    Workspace *work = &editor->work;
    static const struct {
        const char *name;
        void (*run)(Editor *editor, Rect room);
    } panels[] = {
        [SIDEBAR_INSPECTOR] = {NULL, run_actor},
        [SIDEBAR_LEVEL] = {TR_NOOP("Level settings"), run_level},
        [SIDEBAR_LAYERS] = {TR_NOOP("Layers"), run_layers},
        [SIDEBAR_PROBLEMS] = {TR_NOOP("Problems"), run_problems},
        [SIDEBAR_AUDIT] = {TR_NOOP("Audit"), run_audit},
    };
    Ui *ui = &work->ui;
    Rect area = area_of(editor);
    if (rect_is_empty(area)) {
        return;
    }
    Rect room = ui_panel(ui, PANEL_WOOD, area);
    Rect corner = {room.x + room.w - INSPECTOR_ROW + 1, room.y - 1, INSPECTOR_ROW - 1,
                   INSPECTOR_ROW - 1};
    const char *name = panels[work->sidebar].name;
    ui_heading(ui, &room, name ? tr(name) : label_of_kind(actor_kind(inspected(work)->kind)->name));
    ui_cut_top(&room, 2);
    if (!ui_button(ui, corner, "×", WIDGET_NORMAL, tr("Close (Esc)"))) {
        panels[work->sidebar].run(editor, room);
    } else {
        work->sidebar = SIDEBAR_INSPECTOR;
        selection_clear(&work->selected);
    }
}

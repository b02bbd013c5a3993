#include "status_line.h"

#include "handles.h"
#include "paste_tool.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

static const char *hint(const Editor *editor)
{
    const Workspace *work = &editor->work;
    static const char *const by_tool[TOOL_COUNT] = {
        [TOOL_SELECT] =
            TR_NOOP("Drag an actor to move it, or drag out an area to move, copy or delete."),
        [TOOL_BRUSH] = TR_NOOP("Drag to paint. The right button erases; the arrows move the view."),
        [TOOL_SLOPE] = TR_NOOP("Drag from the foot of a ramp to its top, or click a corner."),
        [TOOL_RECTANGLE] = TR_NOOP("Drag out a rectangle. The right button erases one."),
        [TOOL_LINE] = TR_NOOP("Drag out a line. The right button erases one."),
        [TOOL_FILL] = TR_NOOP("Click an area to fill it. The right button empties it."),
        [TOOL_ERASE] = TR_NOOP("Drag to erase from the current layer, or click an actor."),
        [TOOL_PICK] = TR_NOOP("Click terrain, a tile or an actor to make more of it."),
        [TOOL_LINK] = TR_NOOP("Click a switch: a lever, a plate, a trigger, an enemy or the like."),
        [TOOL_ACTOR] =
            TR_NOOP("Click to place, or drag one that is there. The right button deletes."),
        [TOOL_PROP] = TR_NOOP("Click to place. The right button removes any prop."),
    };
    static const char *const by_handle[] = {
        [HANDLE_CORNER] = TR_NOOP("Drag to resize."),
        [HANDLE_SIDE] = TR_NOOP("Drag to resize."),
        [HANDLE_TRACK] = TR_NOOP("Drag to change its path. The right button removes a corner."),
        [HANDLE_BEND] = TR_NOOP("Drag to bend its path."),
        [HANDLE_PATROL] = TR_NOOP("Drag to set how far it patrols."),
        [HANDLE_AIM] = TR_NOOP("Drag to aim."),
        [HANDLE_SINK] = TR_NOOP("Drag to set how far it sinks."),
    };
    Handle handle;
    if (paste_tool_is_active(&editor->drag)) {
        return tr("Click to put it down, with Shift to go on. F flips it; Esc cancels.");
    }
    if (work->link_from != 0) {
        return tr("Now click what it works: anything in a gold frame. Twice unlinks.");
    }
    if (handles_find(work, &handle) >= 0) {
        return tr(by_handle[handle.type]);
    }
    if (work->selected.cells.w > 0) {
        return tr("Drag to move it. Ctrl+C copies, Delete deletes, T makes a stamp.");
    }
    return tr(by_tool[work->tool]);
}

void status_line_run(Editor *editor)
{
    Workspace *work = &editor->work;
    Ui *ui = &work->ui;
    const Map *map = document_map(work->document);
    Rect bar = {0, ui->bounds.h - STATUS_HEIGHT, ui->bounds.w, STATUS_HEIGHT};
    ui_hit(ui, bar, storage_path(work->document));
    if (!ui->canvas) {
        return;
    }
    draw_rect(ui->canvas, bar, COLOR_TAR);
    ui_cut_left(&bar, UI_PADDING);
    ui_cut_right(&bar, UI_PADDING);

    char name[LEVEL_NAME_SIZE];
    bool is_modified = document_is_modified(work->document);
    Phrase words = phrase_format("%s%s", is_modified ? "• " : "",
                                 levels_name(storage_path(work->document), name));
    Rect file = ui_cut_left(&bar, PALETTE_WIDTH - 2 * UI_PADDING);
    ui_cut_left(&bar, UI_PADDING);
    ui_label(ui, file, words.text, is_modified ? COLOR_GOLD : COLOR_MIST, ALIGN_LEFT);

    Cell cell = cell_at(map, work->layer, workspace_pointer(work));
    words =
        phrase_format("%.20s  %d, %d  %d%%", work->layer >= 0 ? map->layers[work->layer].name : "",
                      cell.column, cell.row, (int)(work->preview.lens.zoom * 100));
    Rect place = ui_cut_right(&bar, font_width(work->app->art.text, words.text) + UI_PADDING);
    ui_label(ui, place, words.text, COLOR_MIST, ALIGN_RIGHT);

    // A hint that needs a second line makes the bar taller.
    int height = font_measure(work->app->art.text, hint(editor), bar.w).h;
    if (height > bar.h) {
        bar = (Rect){bar.x, ui->bounds.h - height, bar.w, height};
        draw_rect(ui->canvas, rect_padded(bar, UI_PADDING, 0), COLOR_TAR);
        ui_paragraph(ui, &bar, hint(editor), COLOR_WHITE);
    } else {
        ui_label(ui, bar, hint(editor), COLOR_WHITE, ALIGN_LEFT);
    }
}

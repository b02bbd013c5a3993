#include "guides.h"

#include "audit_panel.h"
#include "guide_items.h"
#include "guide_routes.h"
#include "handles.h"
#include "object_tools.h"
#include "squall/edit/scenery.h"
#include "squall/view/actors.h"

enum {
    MOST_GRID_LINES = 512
};

static void draw_grid(const Guides *guides)
{
    const Map *map = document_map(guides->work->document);
    Box seen = lens_visible(guides->lens, workspace_viewport(guides->work));
    Rect cells = cells_between(cell_at(map, NO_LAYER, (Vec){seen.x, seen.y}),
                               cell_at(map, NO_LAYER, (Vec){box_right(seen), box_bottom(seen)}));
    cells = rect_intersection(cells, map->extent);
    Quad all = lens_box(guides->lens, cells_box(map, NO_LAYER, cells));
    Batch batch;
    batch_begin(&batch, guides->canvas, color_faded(COLOR_WHITE, 0.07F), BLEND_OVER);
    for (int i = 0; i < int_min(cells.w, MOST_GRID_LINES); i++) {
        batch_quad(&batch, (Quad){all.x + all.w * (float)i / (float)cells.w, all.y, 1, all.h});
    }
    for (int i = 0; i < int_min(cells.h, MOST_GRID_LINES); i++) {
        batch_quad(&batch, (Quad){all.x, all.y + all.h * (float)i / (float)cells.h, all.w, 1});
    }
    batch_end(&batch);
}

static void draw_selection(const Guides *guides, const Drag *drag)
{
    const Workspace *work = guides->work;
    const Map *map = document_map(work->document);
    Rect cells = work->selected.cells;
    if (drag->kind == DRAG_MARQUEE) {
        cells = cells_between(cell_at(map, NO_LAYER, drag->from), cell_at(map, NO_LAYER, drag->to));
    }
    if (cells.w > 0) {
        Box area = cells_box(map, NO_LAYER, cells);
        draw_quad(guides->canvas, lens_box(guides->lens, area), color_faded(COLOR_FOAM, 0.15F));
        guide_box(guides, area, COLOR_FOAM);
    }
    for (int i = 0; i < work->selected.id_count; i++) {
        const Item *item = document_item(work->document, work->selected.ids[i]);
        if (item) {
            guide_box(guides, item->box, COLOR_FOAM);
        }
    }

    Handle handles[MAX_HANDLES];
    int hot = handles_find(work, &(Handle){0});
    for (int i = handles_list(work, handles) - 1; i >= 0; i--) {
        bool is_hot = i == hot;
        bool resizes = handles[i].type == HANDLE_CORNER || handles[i].type == HANDLE_SIDE;
        bool is_small = resizes || handles[i].type == HANDLE_BEND;
        Color color = resizes ? COLOR_FOAM : COLOR_GOLD;
        guide_dot(guides, handles[i].place, (is_small ? 2.0F : 3.0F) + (float)is_hot,
                  is_hot ? COLOR_WHITE : color);
    }
}

static void draw_brush(const Guides *guides, Vec pointer)
{
    Workspace *work = guides->work;
    const Map *map = document_map(work->document);
    bool is_wide = work->tool == TOOL_BRUSH || work->tool == TOOL_LINE || work->tool == TOOL_ERASE;
    int size = is_wide ? work->brush_size : 1;
    Cell cell = cell_at(map, work->layer, pointer);
    int back = (size - 1) / 2;
    Rect cells = {cell.column - back, cell.row - back, size, size};
    Ink ink = tool_lays_ink(work->tool) ? work->ink : (Ink){0};
    Box box = cells_box(map, work->layer, paint_reach(work->document, ink, cells));
    if (ink.gid != 0 && !ink_is_terrain(ink)) {
        preview_draw_tile(&work->preview, guides->canvas, work->ink.gid,
                          lens_box(guides->lens, box), (Paint){.fade = 0.3F});
    }
    guide_box(guides, box, work->tool == TOOL_ERASE ? COLOR_RED : COLOR_WHITE);
}

static void draw_cursor(const Guides *guides, const Drag *drag)
{
    Workspace *work = guides->work;
    Vec pointer = workspace_pointer(work);
    const Item *from = document_item(work->document, work->link_from);
    const Item *target = object_tools_target(work);
    Handle handle;
    Paint ghost = {.fade = 0.35F};
    if (from) {
        guide_line(guides, box_centre(from->box), pointer, GUIDE_DASH, COLOR_GOLD);
    } else if (tool_works_on_cells(work->tool)) {
        draw_brush(guides, pointer);
    } else if (drag->kind != DRAG_NONE || handles_find(work, &handle) >= 0) {
        return;
    } else if (target && (work->tool != TOOL_PROP ||
                          target == selection_single(&work->selected, work->document))) {
        guide_box(guides, target->box, COLOR_WHITE);
    } else if (work->tool == TOOL_ACTOR) {
        actor_draw_kind(guides->canvas, &work->app->art, guides->lens, work->kind,
                        object_tools_placement(work, pointer), ghost);
        guide_reach(guides, work->kind, object_tools_placement(work, pointer), 1);
    } else if (work->tool == TOOL_PROP) {
        Box box = prop_box(document_map(work->document), work->prop,
                           object_tools_prop_place(work, pointer));
        preview_draw_tile(&work->preview, guides->canvas, work->prop, lens_box(guides->lens, box),
                          ghost);
    }
}

void guides_draw(Editor *editor, Canvas *canvas)
{
    Workspace *work = &editor->work;
    Guides guides = {work, canvas, work->preview.lens,
                     audit_panel_clear_view(&editor->audit, work)};
    if (tool_works_on_cells(work->tool) && guides.lens.zoom >= 1) {
        draw_grid(&guides);
    }
    int count = 0;
    const Item *items = document_items(work->document, &count);
    for (int i = 0; i < count; i++) {
        guide_item(&guides, &items[i]);
    }
    for (int i = 0; i < work->preview.problems.count; i++) {
        const Item *item = document_item(work->document, work->preview.problems.items[i].id);
        if (item) {
            Point top = lens_vec(guides.lens, (Vec){box_centre(item->box).x, item->box.y});
            widget_icon_in(canvas, &work->app->art, "tool/problems",
                           (Rect){(int)top.x, (int)top.y - UI_ROW, 0, 0}, (Paint){0});
        }
    }
    guide_trail(&guides, work->trail, COLOR_WHITE);
    guide_proof(&guides, &editor->proof);
    if (editor->jump_guide.is_on && editor->jump_guide.has_footing) {
        guide_jumps(&guides, &editor->jump_guide);
    }
    audit_panel_draw_marks(&editor->audit, work, canvas);
    draw_selection(&guides, &editor->drag);
    if (!work->ui.is_covered) {
        draw_cursor(&guides, &editor->drag);
    }
}

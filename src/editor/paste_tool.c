#include "paste_tool.h"

#include <stdlib.h>

#include "squall/base/language.h"

static bool paste(Workspace *work, const Drag *drag, Error *error)
{
    const Map *map = document_map(work->document);
    Rect area = {0};
    if (!clipboard_measure(work->clipping, &area.w, &area.h, error)) {
        return false;
    }
    Cell at = cell_at(map, NO_LAYER, drag->to);
    area =
        cells_kept_inside(map, rect_moved(area, at.column - (area.w - 1) / 2, at.row - area.h / 2));
    if (!(work->flips_clipping ? clipboard_paste_flipped : clipboard_paste)(
            work->document, work->clipping, (Cell){area.x, area.y}, &work->pasted, error)) {
        return false;
    }
    selection_clear(&work->selected);
    for (int i = 0; i < work->pasted.object_count; i++) {
        work->selected.ids[work->selected.id_count++] = work->pasted.first_id + i;
    }
    return true;
}

static void report_paste(Workspace *work, const Drag *drag)
{
    (void)drag;
    PasteResult pasted = work->pasted;
    if (pasted.lost_cells > 0) {
        messages_notify(&work->app->messages,
                        tr_plural("Left out %d tile that would be outside the level",
                                  "Left out %d tiles that would be outside the level",
                                  pasted.lost_cells),
                        pasted.lost_cells);
    }
    if (pasted.lost_links > 0) {
        messages_notify(&work->app->messages,
                        tr_plural("Could not keep %d link to what was not copied",
                                  "Could not keep %d links to what was not copied",
                                  pasted.lost_links),
                        pasted.lost_links);
    }
    work->needs_newer_rules = pasted.idle_objects > 0;
    if (pasted.lost_start) {
        messages_notify(&work->app->messages, "Left out the player, as this level has one");
    }
}

bool paste_tool_is_active(const Drag *drag)
{
    return drag->effect == paste;
}

void paste_tool_flip(Workspace *work, Drag *drag)
{
    work->flips_clipping = !work->flips_clipping;
    drag_redo(drag);
}

void paste_tool_begin(Workspace *work, Drag *drag, char *clipping)
{
    free(work->clipping);
    work->clipping = clipping;
    work->flips_clipping = false;
    workspace_choose_tool(work, TOOL_SELECT);
    selection_clear(&work->selected);
    drag_begin_effect(work, drag, paste, 0);
    drag->finish = report_paste;
}

void paste_tool_put_down(Workspace *work, Drag *drag)
{
    bool flips = work->flips_clipping;
    drag_finish(work, drag);
    if (workspace_holds_shift(work)) {
        paste_tool_begin(work, drag, memory_copy_text(work->clipping));
        work->flips_clipping = flips;
    }
}

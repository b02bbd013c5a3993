#include "drag.h"

enum {
    SNAP = CELL_SIZE / 2
};

static Fixed grain(const Workspace *work)
{
    return workspace_holds_alt(work) ? FIXED_ONE : SNAP;
}

Vec drag_snap(const Workspace *work, Vec offset)
{
    return vec_scale(vec_scale(offset, 1, grain(work)), grain(work), 1);
}

void drag_begin(Workspace *work, Drag *drag, DragKind kind, int button)
{
    Vec at = workspace_pointer(work);
    *drag = (Drag){kind, button, .from = at, .to = at, .cells = work->selected.cells};
}

void drag_begin_effect(Workspace *work, Drag *drag, DragEffect *effect, int button)
{
    drag_begin(work, drag, DRAG_EFFECT, button);
    document_hold(work->document);
    drag->effect = effect;
    drag_redo(drag);
}

void drag_redo(Drag *drag)
{
    drag->applied = (Vec){INT32_MIN / 2, 0};
}

// One that fails is cancelled.
static void apply(Workspace *work, Drag *drag)
{
    Error error;
    document_take_back(work->document);
    drag->applied = drag->to;
    if (!workspace_check(work, drag->effect(work, drag, &error), &error)) {
        drag_cancel(work, drag);
    }
}

void drag_move(Workspace *work, Drag *drag)
{
    Vec last = drag->to;
    drag->to = workspace_pointer(work);
    if (drag->kind == DRAG_STROKE) {
        const Map *map = document_map(work->document);
        Cell from = cell_at(map, drag->stroke.layer, last);
        Cell to = cell_at(map, drag->stroke.layer, drag->to);
        if (cells_apart(from, to) > 0) {
            stroke_line(&drag->stroke, from, to, work->brush_size);
        }
    }
}

void drag_update(Workspace *work, Drag *drag)
{
    Vec moved = vec_subtract(drag->to, drag->applied);
    if (drag->kind == DRAG_EFFECT &&
        int_max(int_abs(moved.x), int_abs(moved.y)) >= grain(work) / 4) {
        apply(work, drag);
    }
}

void drag_finish(Workspace *work, Drag *drag)
{
    Error error;
    bool has_changed = false;
    if (drag->kind == DRAG_EFFECT && !vec_equal(drag->to, drag->applied)) {
        apply(work, drag);
    }
    if (drag->kind == DRAG_EFFECT) {
        has_changed = document_release(work->document);
    } else if (drag->kind == DRAG_STROKE) {
        has_changed = workspace_check(work, stroke_end(&drag->stroke, &error), &error);
    }
    if (drag->finish) {
        drag->finish(work, drag);
    }
    if (has_changed) {
        sounds_play_cue(&work->app->sounds,
                        drag->button == SDL_BUTTON_RIGHT ? CUE_EDITOR_ERASE : CUE_EDITOR_PLACE);
    }
    *drag = (Drag){0};
}

void drag_cancel(Workspace *work, Drag *drag)
{
    if (drag->kind == DRAG_STROKE) {
        stroke_cancel(&drag->stroke);
    } else if (drag->kind == DRAG_EFFECT) {
        document_take_back(work->document);
        document_release(work->document);
    }
    if (drag->kind != DRAG_NONE) {
        work->selected.cells = drag->cells;
    }
    *drag = (Drag){0};
}

void drag_interrupt(Workspace *work, Drag *drag)
{
    if (drag->button != 0) {
        drag_finish(work, drag);
    } else {
        drag_cancel(work, drag);
    }
}

#include "view_controls.h"

#include "proof_light.h"
#include "sidebar.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "toolbar.h"

enum {
    CORNER_BUTTON = 16,         // px
    NOTICE_HEIGHT = UI_ROW + 1, // px
    GROWTH = 8,                 // cells
};

// A level under older rules says so, on a button that moves it up.
static void run_rules_offer(Workspace *work, Rect room, int rules)
{
    Phrase label = phrase_format(tr("Rules %d: move up…"), rules);
    Rect button = ui_cut_left(&room, font_width(work->app->art.text, label.text) + 2 * UI_PADDING);
    work->needs_newer_rules |= ui_button(&work->ui, button, label.text, WIDGET_NORMAL,
                                         tr(level_properties().rows[LEVEL_RULES].help));
}

// In the bottom left corner. They make way for the inspector.
static void run_notices(Editor *editor)
{
    const int gap = 2; // px
    Workspace *work = &editor->work;
    Rect view = workspace_viewport(work);
    Rect row = {view.x + gap, view.y + view.h - UI_SCROLLBAR - gap - NOTICE_HEIGHT, SIDEBAR_WIDTH,
                NOTICE_HEIGHT};
    row.x += sidebar_covers(editor, row) ? SIDEBAR_WIDTH : 0;
    int rules = document_map(work->document)->rules->number;
    if (rules != RULES_NEWEST) {
        run_rules_offer(work, row, rules);
        row.y -= NOTICE_HEIGHT + gap;
    }
    proof_light_run(&editor->proof, work, row);
}

// The view may go half its size past each edge, as it does by any other means.
static void run_scrollbars(Workspace *work)
{
    Rect view = workspace_viewport(work);
    Quad map = lens_box(work->preview.lens, preview_bounds(&work->preview));
    int left = view.x + view.w / 2 - (int)map.x;
    int top = view.y + view.h / 2 - (int)map.y;
    int across = left;
    int down = top;
    Rect bottom = {view.x, view.y + view.h - UI_SCROLLBAR, view.w - UI_SCROLLBAR, UI_SCROLLBAR};
    Rect side = {view.x + view.w - UI_SCROLLBAR, view.y, UI_SCROLLBAR, view.h - UI_SCROLLBAR};
    if (ui_scrollbar(&work->ui, bottom, &across, view.w, (int)map.w + view.w) ||
        ui_scrollbar(&work->ui, side, &down, view.h, (int)map.h + view.h)) {
        preview_pan(&work->preview, view, point_at(across - left, down - top));
    }
}

// The view moves with the edge, so that the button can be pressed again.
static void grow(Workspace *work, Cell way)
{
    Rect area = document_map(work->document)->extent;
    workspace_resize(
        work, rect_union(area, (Rect){way.column * GROWTH, way.row * GROWTH, area.w, area.h}));
    Box growth = cells_box(document_map(work->document), NO_LAYER, (Rect){0, 0, GROWTH, GROWTH});
    Quad step = lens_box(work->preview.lens, growth);
    preview_pan(&work->preview, workspace_viewport(work),
                (Point){(float)way.column * step.w, (float)way.row * step.h});
}

// A button beyond each edge of the map that is in sight.
static void run_growth(Editor *editor)
{
    Workspace *work = &editor->work;
    static const Cell ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Rect view = rect_grown(workspace_viewport(work), -UI_SCROLLBAR);
    Quad map = lens_box(work->preview.lens, preview_bounds(&work->preview));
    Rect seen = rect_intersection((Rect){(int)map.x, (int)map.y, (int)map.w, (int)map.h}, view);
    for (int i = 0; i < COUNT_OF(ways) && !document_map(work->document)->infinite; i++) {
        Rect button = {.w = UI_BUTTON, .h = UI_BUTTON};
        button.x =
            seen.x + (seen.w - UI_BUTTON + ways[i].column * (seen.w + UI_BUTTON + UI_PADDING)) / 2;
        button.y =
            seen.y + (seen.h - UI_BUTTON + ways[i].row * (seen.h + UI_BUTTON + UI_PADDING)) / 2;
        Rect shown = rect_intersection(button, view);
        if (shown.w == UI_BUTTON && shown.h == UI_BUTTON && !sidebar_covers(editor, button) &&
            ui_button(&work->ui, button, "+", WIDGET_NORMAL,
                      tr("Make the level larger this way"))) {
            grow(work, ways[i]);
        }
    }
}

// The minimap and the view's buttons. They make way for the sidebar.
static void run_corner(Editor *editor)
{
    const int buttons = 3;
    Workspace *work = &editor->work;
    Rect view = workspace_viewport(work);
    Rect map = editor->minimap.is_hidden ? (Rect){0} : minimap_size(work);
    Rect room = {.w = map.w + CORNER_BUTTON, .h = int_max(map.h, buttons * CORNER_BUTTON)};
    room = rect_moved(room, view.x + view.w - UI_SCROLLBAR - room.w,
                      view.y + view.h - UI_SCROLLBAR - room.h);
    room.x -= sidebar_covers(editor, room) ? SIDEBAR_WIDTH : 0;

    Rect column = ui_cut_right(&room, CORNER_BUTTON);
    column = ui_cut_bottom(&column, buttons * CORNER_BUTTON);
    if (work->ui.canvas) {
        draw_rect(work->ui.canvas, column, color_faded(COLOR_INK, 0.7F));
    }
    if (!editor->minimap.is_hidden) {
        minimap_run(&editor->minimap, work, ui_cut_bottom(&room, map.h));
    }
    toolbar_run_corner(editor, column);
}

void view_controls_run(Editor *editor)
{
    run_notices(editor);
    run_growth(editor);
    run_scrollbars(&editor->work);
    run_corner(editor);
}

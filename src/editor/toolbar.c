#include "toolbar.h"

#include "commands.h"
#include "handles.h"
#include "object_tools.h"
#include "proof_light.h"
#include "sidebar.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/edit/layers.h"

enum {
    GROUP_GAP = 4,              // px
    CORNER_BUTTON = 16,         // px
    NOTICE_HEIGHT = UI_ROW + 1, // px
    GROWTH = 8,                 // cells
};

static Phrase describe_command(const Workspace *work, const EditorCommand *command)
{
    char keys[SHORTCUT_SIZE];
    const char *help = tr(command->detail ? command->detail(work->document) : command->help);
    return phrase_format("%s (%s)%s%s", tr(command->name), editor_command_shortcut(command, keys),
                         help ? ": " : "", help ? help : "");
}

static void draw_badge(const Workspace *work, Rect button)
{
    char count[NUMBER_TEXT_SIZE];
    Rect badge = {button.x + button.w / 2, button.y + button.h / 2, button.w / 2 + 2,
                  button.h / 2 + 1};
    draw_rect(work->ui.canvas, badge, COLOR_CRIMSON);
    ui_label(&work->ui, badge, text_from_number(count, work->preview.problems.count), COLOR_WHITE,
             ALIGN_CENTRE);
}

static bool run_labelled(Ui *ui, Rect area, const EditorCommand *command, WidgetState state,
                         const char *tip)
{
    bool is_clicked = ui_button(ui, area, "", state, tip);
    ui_cut_left(&area, 1);
    Rect icon = ui_cut_left(&area, UI_BUTTON);
    if (ui->canvas) {
        widget_icon_in(ui->canvas, &ui->app->art, command->icon, icon, (Paint){0});
    }
    ui_label(ui, area, tr(command->name), COLOR_WHITE, ALIGN_LEFT);
    return is_clicked;
}

static bool is_plain_icon(const EditorCommand *command)
{
    return command->icon && command->look <= LOOK_COUNTED;
}

// The icons close up when long labels leave them less room.
static int icon_width(int room)
{
    int count = 0;
    for (int i = 0; editor_command_at(i); i++) {
        count += is_plain_icon(editor_command_at(i));
        room -= editor_command_at(i)->starts_group ? GROUP_GAP : 0;
    }
    return int_min(room / int_max(count, 1), UI_BUTTON);
}

// `side` is the width of one that is only an icon.
static void run_command(Editor *editor, const EditorCommand *command, Rect *room, int side)
{
    Workspace *work = &editor->work;
    Ui *ui = &work->ui;
    WidgetState state = command->state ? command->state(editor, command->argument) : WIDGET_NORMAL;
    Phrase tip = describe_command(work, command);
    ui_cut_left(room, command->starts_group ? GROUP_GAP : 0);

    bool is_clicked = false;
    if (command->look == LOOK_LABELLED) {
        int width = UI_BUTTON + font_width(work->app->art.text, tr(command->name)) + UI_PADDING;
        is_clicked = run_labelled(ui, ui_cut_right(room, width), command, state, tip.text);
        ui_cut_right(room, 2);
    } else if (command->look == LOOK_CROSS) {
        is_clicked = ui_button(ui, ui_cut_right(room, UI_BUTTON), "×", state, tip.text);
        ui_cut_right(room, 2);
    } else {
        Rect area =
            command->look == LOOK_CORNER ? ui_cut_bottom(room, side) : ui_cut_left(room, side);
        is_clicked = ui_icon_button(ui, area, command->icon, state, tip.text);
        if (ui->canvas && command->look == LOOK_COUNTED && work->preview.problems.count > 0) {
            draw_badge(work, area);
        }
    }
    if (is_clicked) {
        command->run(editor, command->argument);
    }
}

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
    if (object_tools_is_pasting(&editor->drag)) {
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

static void run_status(Editor *editor)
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
    for (int i = 0; editor_command_at(i); i++) {
        if (editor_command_at(i)->look == LOOK_CORNER) {
            run_command(editor, editor_command_at(i), &column, CORNER_BUTTON);
        }
    }
}

void toolbar_run(Editor *editor)
{
    Ui *ui = &editor->work.ui;
    run_notices(editor);
    run_growth(editor);
    run_scrollbars(&editor->work);
    run_corner(editor);
    Rect room = ui_panel(ui, PANEL_WOOD, (Rect){0, 0, ui->bounds.w, TOOLBAR_HEIGHT});
    room.y = (TOOLBAR_HEIGHT - UI_BUTTON) / 2;
    room.h = UI_BUTTON;
    int count = 0;
    while (editor_command_at(count)) {
        count++;
    }
    for (int i = count - 1; i >= 0; i--) {
        if (editor_command_at(i)->look >= LOOK_LABELLED) {
            run_command(editor, editor_command_at(i), &room, UI_BUTTON);
        }
    }
    int side = icon_width(room.w);
    for (int i = 0; i < count; i++) {
        if (is_plain_icon(editor_command_at(i))) {
            run_command(editor, editor_command_at(i), &room, side);
        }
    }
    run_status(editor);
}

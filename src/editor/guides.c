#include "guides.h"

#include <math.h>

#include "audit_panel.h"
#include "handles.h"
#include "object_tools.h"
#include "squall/base/language.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/edit/scenery.h"
#include "squall/formats/labels.h"
#include "squall/view/actors.h"

enum {
    DASH = 2,          // px
    ARROW_BARB = 6,    // px
    ARC_TICKS = 240,   // of a shot's flight
    ARC_STRIDE = 4,    // ticks between its dots
    LEAP = PIXELS(96), // in one tick: the hero died and came back
    MOST_GRID_LINES = 512,
};

typedef struct {
    Workspace *work;
    const Drag *drag;
    const ProofSearch *proof;
    Canvas *canvas;
    Lens lens;
} Guides;

// With a shadow, so that it shows against sky and rock alike.
static void draw_guide(const Guides *guides, Vec from, Vec to, int dash, Color color)
{
    Point start = lens_vec(guides->lens, from);
    Point end = lens_vec(guides->lens, to);
    draw_dashed_line(guides->canvas, point_moved(start, 1, 1), point_moved(end, 1, 1), dash,
                     color_faded(COLOR_INK, 0.6F));
    draw_dashed_line(guides->canvas, start, end, dash, color);
}

static void draw_box(const Guides *guides, Box box, Color color)
{
    Quad quad = lens_box(guides->lens, box);
    draw_frame(guides->canvas, (Quad){quad.x - 2, quad.y - 2, quad.w + 4, quad.h + 4},
               color_faded(COLOR_INK, 0.5F * (float)color.alpha / UINT8_MAX));
    draw_frame(guides->canvas, (Quad){quad.x - 1, quad.y - 1, quad.w + 2, quad.h + 2}, color);
}

static Quad square_at(Point middle, float radius)
{
    return (Quad){roundf(middle.x) - radius, roundf(middle.y) - radius, 2 * radius, 2 * radius};
}

static void draw_dot(const Guides *guides, Vec place, float radius, Color color)
{
    Point at = lens_vec(guides->lens, place);
    draw_quad(guides->canvas, square_at(at, radius + 1), COLOR_INK);
    draw_quad(guides->canvas, square_at(at, radius), color);
}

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

static void draw_track(const Guides *guides, const Item *item)
{
    Vec corners[MAX_PATH_CORNERS];
    int count = item_track(guides->work->document, item->id, corners);
    Vec start = box_centre(item->box);
    for (int i = 1; i < count; i++) {
        draw_guide(guides, vec_add(start, corners[i - 1]), vec_add(start, corners[i]), DASH,
                   COLOR_WHITE);
    }
    Vec end = count > 0 ? corners[count - 1]
                        : (Vec){0, item_role_number(guides->work->document, item->id, ROLE_SINK)};
    if (!vec_equal(end, (Vec){0, 0})) {
        draw_box(guides, box_moved(item->box, end), color_faded(COLOR_WHITE, 0.5F));
    }
}

static void draw_arc(const Guides *guides, const Item *item)
{
    const Level *level = guides->work->preview.level;
    const ActorKind *kind = actor_kind(item->kind);
    int index = level && kind->line_of_fire ? level_find(level, item->id) : -1;
    if (index < 0 || level->placements[index].kind != item->kind) {
        return;
    }
    Vec points[ARC_TICKS];
    int count = kind->line_of_fire(level, index, points, ARC_TICKS);
    for (int i = ARC_STRIDE; i < count; i += ARC_STRIDE) {
        draw_dot(guides, points[i], 1, COLOR_CORAL);
    }
}

// The half disc from which a ring, or the like, can be caught.
static void draw_reach(const Guides *guides, KindId kind, Box box, float strength)
{
    const int step = 6; // degrees
    Fixed reach = PIXELS(actor_kind(kind)->reach);
    Vec point = box_feet(box);
    if (reach == 0) {
        return;
    }
    for (int shadow = 1; shadow >= 0; shadow--) {
        Batch batch;
        batch_begin(&batch, guides->canvas, color_faded(shadow ? COLOR_INK : COLOR_GOLD, strength),
                    BLEND_OVER);
        for (int angle = 0; angle < 180; angle += step) {
            Point from = lens_vec(guides->lens, vec_add(point, vec_from_angle(angle, reach)));
            Point to =
                lens_vec(guides->lens, vec_add(point, vec_from_angle(angle + step / 2, reach)));
            batch_line(&batch, point_moved(from, 0, (float)shadow),
                       point_moved(to, 0, (float)shadow), 0);
        }
        batch_end(&batch);
    }
    draw_dot(guides, point, 1, COLOR_GOLD);
}

// An arrowhead halfway along shows which way the power runs.
static void draw_link(const Guides *guides, Vec from, Vec to)
{
    const int barb_angle = 150; // degrees
    Fixed barb = (Fixed)(PIXELS(ARROW_BARB) / guides->lens.zoom);
    Vec middle = vec_add(from, vec_scale(vec_subtract(to, from), 1, 2));
    draw_guide(guides, from, to, 0, COLOR_GOLD);
    draw_dot(guides, to, 2, COLOR_GOLD);
    for (int side = -1; side <= 1; side += 2) {
        int angle = (vec_angle(vec_subtract(to, from)) + 360 + side * barb_angle) % 360;
        draw_guide(guides, middle, vec_add(middle, vec_from_angle(angle, barb)), 0, COLOR_GOLD);
    }
}

static void draw_links(const Guides *guides, const Item *item)
{
    const Document *document = guides->work->document;
    PropertyTable table = item_properties(document, item->id);
    for (int row = 0; row < table.count; row++) {
        LinkTargets targets;
        link_targets(item, row, &targets);
        for (int i = 0; table.rows[row].type != PROPERTY_PATH && i < targets.count; i++) {
            const Item *target = document_item(document, targets.ids[i]);
            if (target) {
                draw_link(guides, box_centre(item->box), box_centre(target->box));
            }
        }
    }
}

// With its kind's name, as zones are otherwise much alike.
static void draw_zone(const Guides *guides, const Item *item)
{
    const Font *font = guides->work->app->art.text;
    const char *name = label_of_kind(actor_kind(item->kind)->name);
    Quad area = lens_box(guides->lens, item->box);
    Rect tag = font_measure(font, name, 0);
    tag = rect_moved(rect_padded(tag, 2, 0), (int)area.x + 1, (int)area.y - tag.h - 1);
    draw_box(guides, item->box, COLOR_HAZE);
    if (area.w >= (float)tag.w / 2) {
        draw_rect(guides->canvas, tag, color_faded(COLOR_INK, 0.75F));
        font_draw(guides->canvas, font, name, tag.x + 2, tag.y, (TextStyle){.color = COLOR_HAZE});
    }
}

// What it lets out, and how many.
static void draw_brood(const Guides *guides, const Item *item)
{
    const Workspace *work = guides->work;
    int row = property_find_role(actor_kind(item->kind)->properties, ROLE_KIND);
    Value name;
    Error listed_as_a_problem;
    if (row < 0 || !item_get(work->document, item->id, row, &name, &listed_as_a_problem) ||
        actor_kind_find(name.text) == NO_KIND) {
        return;
    }
    KindId kind = actor_kind_find(name.text);
    Box box = box_on_feet(box_feet(item->box), PIXELS(actor_kind(kind)->width),
                          PIXELS(actor_kind(kind)->height));
    box.x = box_right(item->box);
    actor_draw_kind(guides->canvas, &work->app->art, guides->lens, kind, box,
                    (Paint){.fade = 0.15F});
    Point corner = lens_vec(guides->lens, (Vec){box.x, box.y});
    widget_label(guides->canvas, &work->app->art,
                 phrase_format("×%d", item_role_number(work->document, item->id, ROLE_COUNT)).text,
                 (int)corner.x + 2, (int)corner.y - UI_ROW, COLOR_WHITE);
}

static void draw_item(const Guides *guides, const Item *item)
{
    const Workspace *work = guides->work;
    if (item->kind == NO_KIND) {
        if (!item->source->is_decoration && item->source->point_count == 0 &&
            document_map(work->document)->layers[item->layer].visible) {
            draw_box(guides, item->box, color_faded(COLOR_MIST, 0.5F));
        }
        return;
    }
    Fixed patrol = item_role_number(work->document, item->id, ROLE_PATROL);
    if (patrol > 0) {
        Vec feet = box_feet(item->box);
        draw_guide(guides, (Vec){feet.x - patrol, feet.y}, (Vec){feet.x + patrol, feet.y}, DASH,
                   COLOR_CORAL);
    }
    if (actor_kind_is_zone(actor_kind(item->kind))) {
        draw_zone(guides, item);
    }
    draw_brood(guides, item);
    draw_track(guides, item);
    draw_arc(guides, item);
    draw_links(guides, item);
    bool is_selected = item == selection_single(&work->selected, work->document);
    draw_reach(guides, item->kind, item->box, is_selected ? 1 : 0.5F);

    const Item *from = document_item(work->document, work->link_from);
    if (from ? item_can_link(work->document, from, item)
             : work->tool == TOOL_LINK && item_is_switch(work->document, item)) {
        draw_box(guides, box_grown(item->box, PIXELS(2), PIXELS(2)), COLOR_GOLD);
    }
}

static bool is_leap(Trail trail, int index)
{
    return vec_length(vec_subtract(trail.points[index], trail.points[index - 1])) > LEAP;
}

static void draw_trail(const Guides *guides, Trail trail, Color color)
{
    const Vec raise = {0, -HERO_HEIGHT / 2};
    // A dark line with a bright one along its middle.
    for (int radius = 2; radius > 0; radius--) {
        Batch batch;
        batch_begin(&batch, guides->canvas, radius > 1 ? COLOR_INK : color, BLEND_OVER);
        for (int i = 1; i < trail.count; i++) {
            Point from = lens_vec(guides->lens, vec_add(trail.points[i - 1], raise));
            Point to = lens_vec(guides->lens, vec_add(trail.points[i], raise));
            int steps = is_leap(trail, i) ? 0 : (int)ceilf(hypotf(to.x - from.x, to.y - from.y));
            for (int step = 0; step < steps; step++) {
                Point at = point_between(from, to, (float)step / (float)steps);
                batch_quad(&batch, square_at(at, (float)radius));
            }
        }
        batch_end(&batch);
    }
    for (int i = 1; i < trail.count; i++) {
        if (is_leap(trail, i)) {
            Point at = lens_vec(guides->lens, vec_add(trail.points[i - 1], raise));
            widget_icon_in(guides->canvas, &guides->work->app->art, "ui/skull",
                           (Rect){(int)at.x, (int)at.y, 0, 0}, (Paint){0});
        }
    }
}

static void draw_proof(const Guides *guides)
{
    const Workspace *work = guides->work;
    const ProofSearch *proof = guides->proof;
    draw_trail(guides, proof->route, proof->is_won ? COLOR_LEAF : COLOR_RED);
    if (proof->has_end) {
        Box hero = box_on_feet(proof->end, HERO_WIDTH, HERO_HEIGHT);
        actor_draw_kind(guides->canvas, &work->app->art, guides->lens,
                        actor_kind_with_hint(HINT_START), hero, (Paint){.fade = 0.4F});
        draw_box(guides, hero, COLOR_RED);
    }
    if (proof_is_asked_for(proof)) {
        Rect view = workspace_viewport(work);
        Rect panel = {view.x + view.w / 4, view.y + UI_PADDING, view.w / 2,
                      2 * UI_ROW + UI_PADDING};
        widget_panel(guides->canvas, &work->app->art, PANEL_SLATE, panel);
        Rect room = rect_grown(panel, -UI_PADDING);
        widget_label(guides->canvas, &work->app->art,
                     tr("Looking for a way to win. Prove again stops."), room.x, room.y,
                     COLOR_WHITE);
        ui_cut_top(&room, UI_ROW);
        widget_progress(guides->canvas, room, (float)proof->percent / 100, COLOR_LEAF);
    }
}

static void draw_path(const Guides *guides, const ReachPath *path, Color color)
{
    for (int shadow = 1; shadow >= 0; shadow--) {
        Batch batch;
        batch_begin(&batch, guides->canvas, shadow ? COLOR_INK : color, BLEND_OVER);
        for (int i = 1; i < path->count; i++) {
            batch_line(&batch,
                       point_moved(lens_vec(guides->lens, path->feet[i - 1]), 0, (float)shadow),
                       point_moved(lens_vec(guides->lens, path->feet[i]), 0, (float)shadow), 0);
        }
        batch_end(&batch);
    }
    if (path->count > 0) {
        draw_dot(guides, path->feet[path->count - 1], 2, color);
    }
}

static void draw_jump_guide(const Guides *guides, const JumpGuide *guide)
{
    const struct {
        const char *name;
        Color color;
    } moves[REACH_MOVE_COUNT] = {
        [REACH_JUMP] = {tr("Jump"), COLOR_WHITE},
        [REACH_SLIDE_JUMP] = {tr("Wet slide"), COLOR_LEAF},
        [REACH_SWING] = {tr("Swing"), COLOR_GOLD},
    };
    const Art *art = &guides->work->app->art;
    actor_draw_kind(guides->canvas, art, guides->lens, actor_kind_with_hint(HINT_START),
                    box_on_feet(guide->feet, HERO_WIDTH, HERO_HEIGHT), (Paint){.fade = 0.5F});
    for (int side = 0; side < COUNT_OF(guide->paths); side++) {
        for (int move = 0; move < REACH_MOVE_COUNT; move++) {
            draw_path(guides, &guide->paths[side][move], moves[move].color);
        }
    }

    Rect view = workspace_viewport(guides->work);
    Rect key = {view.x + UI_PADDING, view.y + UI_PADDING, 0, UI_ROW};
    for (int move = 0; move < REACH_MOVE_COUNT; move++) {
        if (guide->paths[0][move].count + guide->paths[1][move].count > 0) {
            key.w = font_width(art->text, moves[move].name) + UI_PADDING;
            draw_rect(guides->canvas, key, color_faded(COLOR_INK, 0.8F));
            widget_label(guides->canvas, art, moves[move].name, key.x + UI_PADDING / 2, key.y + 2,
                         moves[move].color);
            key.x += key.w;
        }
    }
}

static void draw_selection(const Guides *guides)
{
    const Workspace *work = guides->work;
    const Map *map = document_map(work->document);
    Rect cells = work->selected.cells;
    if (guides->drag->kind == DRAG_MARQUEE) {
        cells = cells_between(cell_at(map, NO_LAYER, guides->drag->from),
                              cell_at(map, NO_LAYER, guides->drag->to));
    }
    if (cells.w > 0) {
        Box area = cells_box(map, NO_LAYER, cells);
        draw_quad(guides->canvas, lens_box(guides->lens, area), color_faded(COLOR_FOAM, 0.15F));
        draw_box(guides, area, COLOR_FOAM);
    }
    for (int i = 0; i < work->selected.id_count; i++) {
        const Item *item = document_item(work->document, work->selected.ids[i]);
        if (item) {
            draw_box(guides, item->box, COLOR_FOAM);
        }
    }

    Handle handles[MAX_HANDLES];
    Handle hot = {.index = -2};
    handles_find(work, &hot);
    for (int i = handles_list(work, handles) - 1; i >= 0; i--) {
        bool is_hot = handles[i].type == hot.type && handles[i].index == hot.index;
        bool resizes = handles[i].type == HANDLE_CORNER || handles[i].type == HANDLE_SIDE;
        bool is_small = resizes || handles[i].type == HANDLE_BEND;
        Color color = resizes ? COLOR_FOAM : COLOR_GOLD;
        draw_dot(guides, handles[i].place, (is_small ? 2.0F : 3.0F) + (float)is_hot,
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
    draw_box(guides, box, work->tool == TOOL_ERASE ? COLOR_RED : COLOR_WHITE);
}

static void draw_cursor(const Guides *guides)
{
    Workspace *work = guides->work;
    Vec pointer = workspace_pointer(work);
    const Item *from = document_item(work->document, work->link_from);
    const Item *target = object_tools_target(work);
    Handle handle;
    Paint ghost = {.fade = 0.35F};
    if (from) {
        draw_guide(guides, box_centre(from->box), pointer, DASH, COLOR_GOLD);
    } else if (tool_works_on_cells(work->tool)) {
        draw_brush(guides, pointer);
    } else if (guides->drag->kind != DRAG_NONE || handles_find(work, &handle) >= 0) {
        return;
    } else if (target && (work->tool != TOOL_PROP ||
                          target == selection_single(&work->selected, work->document))) {
        draw_box(guides, target->box, COLOR_WHITE);
    } else if (work->tool == TOOL_ACTOR) {
        actor_draw_kind(guides->canvas, &work->app->art, guides->lens, work->kind,
                        object_tools_placement(work, pointer), ghost);
        draw_reach(guides, work->kind, object_tools_placement(work, pointer), 1);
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
    Guides guides = {work, &editor->drag, &editor->proof, canvas, work->preview.lens};
    if (tool_works_on_cells(work->tool) && guides.lens.zoom >= 1) {
        draw_grid(&guides);
    }
    int count = 0;
    const Item *items = document_items(work->document, &count);
    for (int i = 0; i < count; i++) {
        draw_item(&guides, &items[i]);
    }
    for (int i = 0; i < work->preview.problems.count; i++) {
        const Item *item = document_item(work->document, work->preview.problems.items[i].id);
        if (item) {
            Point top = lens_vec(guides.lens, (Vec){box_centre(item->box).x, item->box.y});
            widget_icon_in(canvas, &work->app->art, "tool/problems",
                           (Rect){(int)top.x, (int)top.y - UI_ROW, 0, 0}, (Paint){0});
        }
    }
    draw_trail(&guides, work->trail, COLOR_WHITE);
    draw_proof(&guides);
    if (editor->jump_guide.is_on && editor->jump_guide.has_footing) {
        draw_jump_guide(&guides, &editor->jump_guide);
    }
    audit_panel_draw_marks(&editor->audit, work, canvas);
    draw_selection(&guides);
    if (!work->ui.is_covered) {
        draw_cursor(&guides);
    }
}

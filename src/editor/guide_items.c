#include "guide_items.h"

#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "squall/edit/tracks.h"
#include "squall/formats/labels.h"
#include "squall/view/actors.h"

enum {
    ARROW_BARB = 6,  // px
    ARC_TICKS = 240, // of a shot's flight
    ARC_STRIDE = 4,  // ticks between its dots
};

static void draw_track(const Guides *guides, const Item *item)
{
    Vec corners[MAX_PATH_CORNERS];
    int count = item_track(guides->work->document, item->id, corners);
    Vec start = box_centre(item->box);
    for (int i = 1; i < count; i++) {
        guide_line(guides, vec_add(start, corners[i - 1]), vec_add(start, corners[i]), GUIDE_DASH,
                   COLOR_WHITE);
    }
    Vec end = count > 0 ? corners[count - 1]
                        : (Vec){0, item_role_number(guides->work->document, item->id, ROLE_SINK)};
    if (!vec_equal(end, (Vec){0, 0})) {
        guide_box(guides, box_moved(item->box, end), color_faded(COLOR_WHITE, 0.5F));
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
        guide_dot(guides, points[i], 1, COLOR_CORAL);
    }
}

void guide_reach(const Guides *guides, KindId kind, Box box, float strength)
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
    guide_dot(guides, point, 1, COLOR_GOLD);
}

// An arrowhead halfway along shows which way the power runs.
static void draw_link(const Guides *guides, Vec from, Vec to)
{
    const int barb_angle = 150; // degrees
    Fixed barb = (Fixed)(PIXELS(ARROW_BARB) / guides->lens.zoom);
    Vec middle = vec_add(from, vec_scale(vec_subtract(to, from), 1, 2));
    guide_line(guides, from, to, 0, COLOR_GOLD);
    guide_dot(guides, to, 2, COLOR_GOLD);
    for (int side = -1; side <= 1; side += 2) {
        int angle = (vec_angle(vec_subtract(to, from)) + 360 + side * barb_angle) % 360;
        guide_line(guides, middle, vec_add(middle, vec_from_angle(angle, barb)), 0, COLOR_GOLD);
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
    guide_box(guides, item->box, COLOR_HAZE);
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

void guide_item(const Guides *guides, const Item *item)
{
    const Workspace *work = guides->work;
    if (item->kind == NO_KIND) {
        if (!item->source->is_decoration && item->source->point_count == 0 &&
            document_map(work->document)->layers[item->layer].visible) {
            guide_box(guides, item->box, color_faded(COLOR_MIST, 0.5F));
        }
        return;
    }
    Fixed patrol = item_role_number(work->document, item->id, ROLE_PATROL);
    if (patrol > 0) {
        Vec feet = box_feet(item->box);
        guide_line(guides, (Vec){feet.x - patrol, feet.y}, (Vec){feet.x + patrol, feet.y},
                   GUIDE_DASH, COLOR_CORAL);
    }
    if (item_is_zone(item)) {
        draw_zone(guides, item);
    }
    draw_brood(guides, item);
    draw_track(guides, item);
    draw_arc(guides, item);
    draw_links(guides, item);
    bool is_selected = item == selection_single(&work->selected, work->document);
    guide_reach(guides, item->kind, item->box, is_selected ? 1 : 0.5F);

    const Item *from = document_item(work->document, work->link_from);
    if (from ? item_can_link(work->document, from, item)
             : work->tool == TOOL_LINK && item_is_switch(work->document, item)) {
        guide_box(guides, box_grown(item->box, PIXELS(2), PIXELS(2)), COLOR_GOLD);
    }
}

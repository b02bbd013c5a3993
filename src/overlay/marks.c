// An audit's route, marks and labels, over the level.
#include <stdlib.h>

#include "glyphs.h"
#include "squall/base/language.h"
#include "squall/formats/labels.h"
#include "squall/overlay/audit_overlay.h"

enum {
    ROUTE_HEIGHT = HERO_LOW_HEIGHT / 2, // above his feet, so that it does not hide the ground
    LONGEST_STRIDE = 4 * CELL_SIZE,     // any longer is a restart, and is not drawn
    LABEL_ROWS = 4,                     // how far a label may stand off, each way
    LABEL_PADDING = 2,
    LABEL_SIZE = 48,
};

typedef enum {
    LABEL_PLAIN,
    LABEL_LOUD,     // dark on a bright ground
    LABEL_OPTIONAL, // left out if there is no room beside its mark
} LabelStyle;

typedef struct {
    AuditGlyph glyph;
    Point centre;
    LabelStyle style;
    char label[LABEL_SIZE];
} Marker;

// The markers in sight, the most important first, and the parts of the canvas that are taken.
typedef struct {
    Canvas *canvas;
    const Font *font;
    Lens lens;
    Rect area;
    Marker *markers;
    int marker_count;
    Rect *taken;
    int taken_count;
} MarkSheet;

static const AuditGlyph mishap_glyphs[] = {
    [MISHAP_HURT] = GLYPH_HURT, [MISHAP_DEATH] = GLYPH_DEATH, [MISHAP_LOST] = GLYPH_LOST};

static Vec lifted(Vec feet)
{
    return (Vec){feet.x, feet.y - ROUTE_HEIGHT};
}

static void draw_route(const MarkSheet *sheet, const Audit *audit, Color color, int drop)
{
    Batch batch;
    batch_begin(&batch, sheet->canvas, color, BLEND_OVER);
    for (int tick = 1; tick < audit->route_count; tick++) {
        const Vec *feet = &audit->route[tick];
        Point from = point_moved(lens_vec(sheet->lens, lifted(feet[-1])), 0, (float)drop);
        Point to = point_moved(lens_vec(sheet->lens, lifted(feet[0])), 0, (float)drop);
        if (vec_length(vec_subtract(feet[0], feet[-1])) < LONGEST_STRIDE) {
            batch_line(&batch, from, to, 0);
        }
        if (tick % TICKS_PER_SECOND == 0) {
            batch_quad(&batch, (Quad){floorf(to.x) - 1, floorf(to.y) - 1, 3, 3});
        }
    }
    batch_end(&batch);
}

// The way that he came to each mishap, as a dot for every other tick.
static void draw_trails(const MarkSheet *sheet, const Audit *audit)
{
    for (int i = 0; i < audit->mishap_count; i++) {
        const Mishap *mishap = &audit->mishaps[i];
        Batch batch;
        batch_begin(&batch, sheet->canvas, glyph_color(mishap_glyphs[mishap->kind]), BLEND_OVER);
        for (int tick = mishap->trail_count - 1; tick >= 0; tick -= 2) {
            Point dot = lens_vec(sheet->lens, lifted(mishap->trail[tick]));
            batch_quad(&batch, (Quad){floorf(dot.x), floorf(dot.y), 2, 2});
        }
        batch_end(&batch);
    }
}

// Its window may be wider than was tried.
static bool is_ample(const Timing *timing)
{
    return timing->early == SLACK_LIMIT || timing->late == SLACK_LIMIT;
}

// A bar under each timing that is not ample spans the ground that he covers within its window.
static void draw_windows(const MarkSheet *sheet, const Audit *audit)
{
    for (int i = 0; i < audit->timing_count; i++) {
        const Timing *timing = &audit->timings[i];
        if (is_ample(timing)) {
            continue;
        }
        Vec first = audit->route[int_max(timing->tick - timing->early, 0)];
        Vec last = audit->route[int_min(timing->tick + timing->late, audit->route_count - 1)];
        Point from = lens_vec(sheet->lens, (Vec){int_min(first.x, last.x), timing->place.y});
        Rect bar = {(int)from.x - 1, (int)from.y + 1,
                    (int)lens_length(sheet->lens, int_abs(last.x - first.x)) + 3, 2};
        draw_rect(sheet->canvas, rect_grown(bar, 1), COLOR_INK);
        draw_rect(sheet->canvas, bar,
                  glyph_color(timing_is_tight(timing) ? GLYPH_TIGHT : GLYPH_WINDOW));
    }
}

static Rect box_of(Point centre)
{
    return rect_grown((Rect){(int)floorf(centre.x), (int)floorf(centre.y), 1, 1}, GLYPH_REACH);
}

// A marker at the very edge is moved in, so that all of it shows.
static void add_marker(MarkSheet *sheet, AuditGlyph glyph, Vec place, LabelStyle style,
                       Phrase label)
{
    Point centre = lens_vec(sheet->lens, place);
    if (rect_is_empty(rect_intersection(box_of(centre), sheet->area))) {
        return;
    }
    Quad inside = quad_from_rect(rect_grown(sheet->area, -GLYPH_REACH - 1));
    centre = (Point){float_clamp(centre.x, inside.x, inside.x + inside.w),
                     float_clamp(centre.y, inside.y, inside.y + inside.h)};

    Marker *marker = &sheet->markers[sheet->marker_count++];
    *marker = (Marker){glyph, centre, .style = style};
    text_copy(marker->label, sizeof marker->label, label.text);
    sheet->taken[sheet->taken_count++] = box_of(centre);
}

static void add_timings(MarkSheet *sheet, const Audit *audit, bool tight)
{
    static const AuditGlyph glyphs[] = {
        [TIMING_JUMP] = GLYPH_JUMP, [TIMING_HOOK] = GLYPH_HOOK, [TIMING_RELEASE] = GLYPH_RELEASE};
    for (int i = 0; i < audit->timing_count; i++) {
        const Timing *timing = &audit->timings[i];
        int window = timing_window(timing);
        if (tight && timing_is_tight(timing)) {
            add_marker(sheet, GLYPH_TIGHT, lifted(timing->place), LABEL_LOUD,
                       phrase_format(tr_plural("%s: %d tick", "%s: %d ticks", window),
                                     tr(timing_name(timing->kind)), window));
        } else if (!tight && !timing_is_tight(timing)) {
            add_marker(sheet, glyphs[timing->kind], lifted(timing->place), LABEL_OPTIONAL,
                       is_ample(timing)
                           ? (Phrase){""}
                           : phrase_format(tr_plural("%d tick", "%d ticks", window), window));
        }
    }
}

static void add_markers(MarkSheet *sheet, const Audit *audit)
{
    for (int i = 0; i < audit->finding_count; i++) {
        const Finding *finding = &audit->findings[i];
        Vec overhead = {finding->place.x, int_max(finding->place.y - 2 * CELL_SIZE, 0)};
        add_marker(sheet, GLYPH_FINDING, overhead, LABEL_LOUD,
                   phrase_format("%d. %s", i + 1, label_in_audit(finding_name(finding->kind))));
    }
    add_timings(sheet, audit, true);
    for (int i = 0; i < audit->mishap_count; i++) {
        const Mishap *mishap = &audit->mishaps[i];
        add_marker(sheet, mishap_glyphs[mishap->kind], mishap->place,
                   mishap->kind == MISHAP_LOST ? LABEL_OPTIONAL : LABEL_PLAIN,
                   phrase_format("%s%s%d/%d", label_of_kind(mishap->cause),
                                 mishap->cause[0] ? " " : "", mishap->runs, AUDIT_RUNS));
    }
    for (int i = 0; i < audit->wait_count; i++) {
        const Wait *wait = &audit->waits[i];
        add_marker(sheet, GLYPH_WAIT, (Vec){wait->place.x, wait->place.y - HERO_HEIGHT},
                   LABEL_PLAIN,
                   phrase_format(tr("%s %.1f s"), label_in_audit(wait_name(wait->kind)),
                                 (double)wait->ticks / TICKS_PER_SECOND));
    }
    add_timings(sheet, audit, false);
}

static bool is_free(const MarkSheet *sheet, Rect rect)
{
    for (int i = 0; i < sheet->taken_count; i++) {
        if (!rect_is_empty(rect_intersection(rect, sheet->taken[i]))) {
            return false;
        }
    }
    return rect.y >= sheet->area.y && rect.y + rect.h <= sheet->area.y + sheet->area.h;
}

// Tries above the mark and then below it, further off each time.
static bool place_label(const MarkSheet *sheet, const Marker *marker, Rect *label)
{
    Rect mark = box_of(marker->centre);
    label->w = font_width(sheet->font, marker->label) + 2 * LABEL_PADDING;
    label->h = font_line_height(sheet->font);
    label->x = int_clamp(mark.x + (mark.w - label->w) / 2, sheet->area.x,
                         sheet->area.x + sheet->area.w - label->w);
    int rows = marker->style == LABEL_OPTIONAL ? 1 : LABEL_ROWS;
    for (int i = 0; i < 2 * rows; i++) {
        int gap = i / 2 * (label->h + 1);
        label->y = i % 2 ? mark.y + mark.h + gap : mark.y - label->h - gap;
        if (is_free(sheet, *label)) {
            return true;
        }
    }
    return false;
}

static void draw_label(MarkSheet *sheet, const Marker *marker)
{
    Rect label;
    if (!marker->label[0] || !place_label(sheet, marker, &label)) {
        return;
    }
    sheet->taken[sheet->taken_count++] = rect_padded(label, 1, 0);

    Color color = glyph_color(marker->glyph);
    bool is_loud = marker->style == LABEL_LOUD;
    int edge = (float)label.y < marker->centre.y ? label.y + label.h : label.y;
    draw_line(sheet->canvas, marker->centre, (Point){marker->centre.x, (float)edge}, color);
    draw_rect(sheet->canvas, label, is_loud ? color : color_faded(COLOR_INK, 0.85F));
    font_draw(sheet->canvas, sheet->font, marker->label, label.x + LABEL_PADDING, label.y,
              (TextStyle){.color = is_loud ? COLOR_INK : COLOR_WHITE});
}

void audit_overlay_draw(Canvas *canvas, const Art *art, const Audit *audit, Lens lens, Rect area)
{
    size_t most = (size_t)audit->finding_count + (size_t)audit->mishap_count +
                  (size_t)audit->wait_count + (size_t)audit->timing_count + 1;
    MarkSheet sheet = {canvas,
                       art->text,
                       lens,
                       area,
                       .markers = memory_allocate(most, sizeof(Marker)),
                       .taken = memory_allocate(2 * most, sizeof(Rect))};
    Rect clip = canvas_clip(canvas, area);
    draw_trails(&sheet, audit);
    draw_windows(&sheet, audit);
    draw_route(&sheet, audit, COLOR_INK, 1);
    draw_route(&sheet, audit, glyph_color(GLYPH_ROUTE), 0);

    add_markers(&sheet, audit);
    for (int i = 0; i < sheet.marker_count; i++) {
        draw_label(&sheet, &sheet.markers[i]);
    }
    for (int i = sheet.marker_count - 1; i >= 0; i--) {
        glyph_draw(canvas, sheet.markers[i].glyph, sheet.markers[i].centre);
    }
    canvas_clip(canvas, clip);
    free(sheet.taken);
    free(sheet.markers);
}

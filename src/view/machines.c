#include "machines.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "squall/view/widgets.h"

// In the art's own pixels.
enum {
    PIECE = 8,
    AWNING_DROP = 12,
    AWNING_SAG = 6,
    BARREL_BORDER = 7,
    GAUGE_WIDTH = 4,
    GAUGE_TOP = 5,
    GAUGE_BOTTOM = 4,
    BRIDLE_HEIGHT = 30, // over a lift, clear of the hero's head
    PULLEY_RADIUS = 7,
    TRUNNION_HEIGHT = 8,
    RECOIL = 4,
    LINK_WIDTH = 5,
    LINK_HEIGHT = 4,
    CHAIN_MARGIN = 512,
    RING_HEIGHT = 16,
    LANTERN_CHAIN = 64, // at most
    METER_WIDTH = 20,
    METER_HEIGHT = 5,
    METER_GAP = 6,
    TAG_MARGIN = 2,
};

enum {
    CANNON_DIRECTIONS = 16,
    RECOIL_TICKS = 12,
};

static const Clip *piece(const Figure *figure, const char *part)
{
    return sprites_find_in(figure->art->sprites, figure->kind, part);
}

static float scaled(const Figure *figure, int pixels)
{
    return (float)pixels * figure->lens.zoom;
}

static Color faded(const Figure *figure, Color color)
{
    return color_faded(color, 1 - figure->paint.fade);
}

static bool is_in(const Figure *figure, const char *clip)
{
    return strcmp(figure->clip, clip) == 0;
}

static void tile(const Figure *figure, const char *part, Quad area)
{
    clip_draw_tiled(figure->canvas, piece(figure, part), area, figure->lens.zoom, figure->paint);
}

// Two ends, with `middle` repeated between them.
static void draw_deck(const Figure *figure, const char *middle)
{
    Quad box = figure->box;
    float end = fminf(scaled(figure, PIECE), box.w / 2);
    box.h = fmaxf(box.h, scaled(figure, PIECE));
    tile(figure, "left", (Quad){box.x, box.y, end, box.h});
    tile(figure, middle, (Quad){box.x + end, box.y, box.w - 2 * end, box.h});
    tile(figure, "right", (Quad){box.x + box.w - end, box.y, end, box.h});
}

void paint_deck(const Figure *figure)
{
    if (figure->box.h <= scaled(figure, PIECE)) {
        draw_deck(figure, "middle");
        return;
    }
    clip_draw_nine(figure->canvas, piece(figure, "nine"), figure->box, PIECE, figure->lens.zoom,
                   figure->paint);
}

void paint_awning(const Figure *figure)
{
    Quad box = figure->box;
    float age = (float)figure->age;
    float sag = is_in(figure, "bounce") ? AWNING_SAG * cosf(age * 0.7F) * expf(-age / 7) : 0;
    float width = scaled(figure, PIECE);
    int count = (int)ceilf(box.w / width);
    for (int i = 0; i < count; i++) {
        float x = (float)i * width;
        float dip = roundf(sag * sinf((float)PI * (x + width / 2) / box.w)) * figure->lens.zoom;
        tile(figure, "middle",
             (Quad){box.x + x, box.y + dip, fminf(width, box.w - x), scaled(figure, AWNING_DROP)});
    }
    figure_draw_part(figure, "end", 0, (Point){box.x, box.y});
    figure_draw_part(figure, "end", 0, (Point){box.x + box.w, box.y});
}

void paint_plank(const Figure *figure)
{
    Figure plank = *figure;
    if (is_in(figure, "fallen")) {
        // A ghost of it gathers as its return draws near.
        ActorReport report = figure->report;
        float wait =
            report.ticks_in_all > 0 ? (float)report.ticks_left / (float)report.ticks_in_all : 1;
        plank.box = figure->home;
        plank.paint.fade = fminf(0.65F + wait, 1);
    } else if (is_in(figure, "cracked")) {
        plank.box.x += scaled(figure, figure->age / 2 % 2 * 2 - 1);
    }
    draw_deck(&plank, is_in(figure, "cracked") ? "cracked" : "middle");
}

// Two colours by turns, like twisted strands.
static void draw_rope(const Figure *figure, Point from, Point to)
{
    draw_line(figure->canvas, from, to, faded(figure, COLOR_TEAK));
    draw_dashed_line(figure->canvas, from, to, 2, faded(figure, COLOR_SAND));
}

// Hangs the figure from `anchor` by a rope that forks `height` above it.
static void draw_bridle(const Figure *figure, Point anchor, int height)
{
    Quad box = figure->box;
    Point fork = {box.x + box.w / 2, fmaxf(box.y - scaled(figure, height), anchor.y)};
    draw_rope(figure, fork, (Point){fork.x, anchor.y});
    draw_rope(figure, fork, (Point){box.x + scaled(figure, 2), box.y});
    draw_rope(figure, fork, (Point){box.x + box.w - scaled(figure, 3), box.y});
}

static bool is_held_up(const Figure *figure, Point point)
{
    Vec place = vec_from_point(lens_to_level(figure->lens, point));
    return !figure->grid || grid_contains(figure->grid, place, MARK_SOLID) ||
           grid_contains(figure->grid, place, MARK_ONEWAY);
}

// Where a chain from `hook` meets the ceiling, or first passes the height `limit` on the canvas.
static Point chain_top(const Figure *figure, Point hook, float limit)
{
    while (hook.y > limit && !is_held_up(figure, hook)) {
        hook.y -= scaled(figure, LINK_HEIGHT);
    }
    return hook;
}

static void draw_chain(const Figure *figure, Point hook, Point top)
{
    Quad links = {hook.x - scaled(figure, LINK_WIDTH / 2), top.y, scaled(figure, LINK_WIDTH),
                  hook.y - top.y};
    clip_draw_tiled(figure->canvas, sprites_find(figure->art->sprites, "lift/chain"), links,
                    figure->lens.zoom, figure->paint);
}

// With no ceiling, the chain runs on out of sight.
static void hang(const Figure *figure, Point hook)
{
    Rect view = rect_grown(canvas_bounds(figure->canvas), CHAIN_MARGIN);
    if (point_is_in(hook, view)) {
        draw_chain(figure, hook, chain_top(figure, hook, 0));
    }
}

static bool has_anchor(const Figure *figure)
{
    return !vec_equal(figure->report.anchor, (Vec){0, 0});
}

// What it carries, so that the player can tell which of a pair will sink.
static void draw_load(const Figure *figure)
{
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", figure->report.load);
    const Font *font = figure->art->text;
    Point feet = figure_feet(figure);
    int width = font_width(font, text) + 2 * TAG_MARGIN;
    Quad tag = {feet.x - floorf((float)width / 2), feet.y, (float)width,
                (float)font_line_height(font)};
    draw_quad(figure->canvas, tag, faded(figure, COLOR_NIGHT));
    font_draw(figure->canvas, font, text, (int)tag.x + TAG_MARGIN, (int)tag.y,
              (TextStyle){.color = faded(figure, COLOR_SAND)});
}

void paint_lift(const Figure *figure)
{
    if (has_anchor(figure)) {
        Point pulley = lens_vec(figure->lens, figure->report.anchor);
        hang(figure, pulley);
        if (figure->report.has_partner) {
            float top = -scaled(figure, PULLEY_RADIUS);
            Point other = lens_vec(figure->lens, figure->report.partner_anchor);
            draw_rope(figure, point_moved(pulley, 0, top), point_moved(other, 0, top));
        }
        draw_bridle(figure, pulley, BRIDLE_HEIGHT);
        // The wheel turns by how far the rope has run.
        int run = (int)((figure->box.y - pulley.y) / figure->lens.zoom);
        figure_draw_part(figure, "pulley", run * 2, pulley);
    }
    draw_deck(figure, "middle");
    if (figure->report.load > 0) {
        draw_load(figure);
    }
}

// The bars are drawn whole and slid, and only the part that is still out of the wall shows.
void paint_gate(const Figure *figure)
{
    Quad box = figure->box;
    Quad home = figure->home;
    Quad bars = home;
    int closing = figure->grid ? figure->report.angle : 90; // in no level, it closes downward
    bars.x = closing == 0 ? box.x + box.w - home.w : box.x;
    bars.y = closing == 90 ? box.y + box.h - home.h : box.y;

    Rect opening = {(int)floorf(home.x), (int)floorf(home.y), (int)ceilf(home.w),
                    (int)ceilf(home.h)};
    Rect outer = canvas_narrow_clip(figure->canvas, opening);
    float edge = scaled(figure, PIECE);
    float foot = closing == 90 ? edge : 0;
    tile(figure, "bars", (Quad){bars.x, bars.y, bars.w, bars.h - foot});
    tile(figure, "foot", (Quad){bars.x, bars.y + bars.h - foot, bars.w, foot});
    if (closing == 90) {
        tile(figure, "head", (Quad){home.x, home.y, home.w, edge / 2});
    } else {
        tile(figure, "head", (Quad){bars.x, bars.y, bars.w, edge / 2});
    }
    canvas_clip(figure->canvas, outer);
}

static void draw_gauge(const Figure *figure)
{
    Quad box = figure->box;
    int slot = (int)lroundf(box.h / figure->lens.zoom) - GAUGE_TOP - GAUGE_BOTTOM;
    int fill = figure->report.fill;
    int capacity = int_max(figure->report.capacity, 1);
    // Never quite empty with a drop in it, and never quite full with room for one.
    int level = int_max((int)((int64_t)slot * fill / capacity), fill > 0);

    Quad water = {box.x + (box.w - scaled(figure, GAUGE_WIDTH)) / 2,
                  box.y + scaled(figure, GAUGE_TOP), scaled(figure, GAUGE_WIDTH),
                  scaled(figure, slot)};
    draw_quad(figure->canvas, water, faded(figure, COLOR_NIGHT));
    draw_quad(figure->canvas,
              (Quad){water.x + scaled(figure, 1), water.y, scaled(figure, 1), water.h},
              faded(figure, COLOR_SLATE));
    water.y += scaled(figure, slot - level);
    water.h = scaled(figure, level);
    draw_quad(figure->canvas, water, faded(figure, COLOR_LAGOON));
    water.w = scaled(figure, 1);
    draw_quad(figure->canvas, water, faded(figure, COLOR_SHALLOWS));
    water = (Quad){water.x, water.y, scaled(figure, GAUGE_WIDTH), scaled(figure, level > 0)};
    draw_quad(figure->canvas, water, faded(figure, COLOR_FOAM));

    if (fill >= capacity) {
        Quad brim = {box.x + scaled(figure, 3), box.y + scaled(figure, 1),
                     box.w - scaled(figure, 6), scaled(figure, 2)};
        draw_quad(figure->canvas, brim, faded(figure, COLOR_SHALLOWS));
    }
}

void paint_barrel(const Figure *figure)
{
    Figure barrel = *figure;
    barrel.facing = 1;
    if (is_in(figure, "wreck")) {
        paint_clip(&barrel);
        return;
    }
    if (is_in(figure, "pouring")) {
        barrel.box.x += scaled(figure, figure->facing * (1 + figure->age / 3 % 2));
    }
    if (has_anchor(figure)) {
        draw_bridle(&barrel, lens_vec(figure->lens, figure->report.anchor), PIECE);
    }
    char size[sizeof "-2147483648x-2147483648"];
    snprintf(size, sizeof size, "%dx%d", (int)lroundf(figure->box.w / figure->lens.zoom),
             (int)lroundf(figure->box.h / figure->lens.zoom));
    if (piece(figure, size) != NULL) {
        figure_draw_part(&barrel, size, 0, figure_feet(&barrel));
    } else {
        clip_draw_nine(figure->canvas, piece(figure, "nine"), barrel.box, BARREL_BORDER,
                       figure->lens.zoom, figure->paint);
    }
    draw_gauge(&barrel);
    if (is_in(figure, "occupied")) {
        Point eyes = {figure_feet(&barrel).x, barrel.box.y + scaled(figure, 2)};
        figure_draw_part(&barrel, "eyes", figure->age, eyes);
    }
}

void paint_cannon(const Figure *figure)
{
    int angle = (figure->report.angle % 360 + 360) % 360;
    Figure cannon = *figure;
    cannon.facing = angle > 90 && angle < 270 ? -1 : 1;
    if (angle % 180 == 0) {
        paint_clip(&cannon);
        return;
    }
    int recoil = is_in(figure, "fire") ? int_max(RECOIL_TICKS - figure->age, 0) : 0;
    Point kick = point_from_vec(vec_from_angle(angle, -PIXELS(RECOIL) * recoil / RECOIL_TICKS));
    Point trunnion = point_moved(figure_feet(figure), kick.x * figure->lens.zoom,
                                 (kick.y - TRUNNION_HEIGHT) * figure->lens.zoom);
    Figure barrel = *figure;
    barrel.facing = 1;
    int direction = (angle * CANNON_DIRECTIONS + 180) / 360 % CANNON_DIRECTIONS;
    figure_draw_part(&barrel, "barrel", direction, trunnion);
    figure_draw_part(&cannon, "carriage", 0, figure_feet(figure));
}

// Levers and plates, with a meter for a running timer or for a weight that is not yet enough.
void paint_switch(const Figure *figure)
{
    paint_upright(figure);

    ActorReport report = figure->report;
    Point feet = figure_feet(figure);
    Rect meter = {(int)feet.x - METER_WIDTH / 2, (int)feet.y + METER_GAP / 2, METER_WIDTH,
                  METER_HEIGHT};
    if (report.load > 0 && report.load < report.load_needed) {
        widget_progress(figure->canvas, meter, (float)report.load / (float)report.load_needed,
                        COLOR_SHALLOWS);
    } else if (report.ticks_left > 0 && report.ticks_left < report.ticks_in_all) {
        widget_progress(figure->canvas, meter,
                        (float)report.ticks_left / (float)report.ticks_in_all, COLOR_GOLD);
    }
}

// It hangs if there is a ceiling near enough, and no floor to stand on.
void paint_lamp(const Figure *figure)
{
    Point feet = figure_feet(figure);
    Point hook = point_moved(feet, 0, -figure->box.h);
    Point top = chain_top(figure, hook, hook.y - scaled(figure, LANTERN_CHAIN));
    if (is_held_up(figure, top) && !is_held_up(figure, point_moved(feet, 0, scaled(figure, 1)))) {
        draw_chain(figure, hook, top);
    }
    paint_upright(figure);
}

void paint_hanging(const Figure *figure)
{
    hang(figure, (Point){figure->home.x + figure->home.w / 2, figure->home.y});
    paint_clip(figure);
}

// Its line is thin and dark, so as not to be taken for something to climb.
void paint_ring(const Figure *figure)
{
    Point hook = point_moved(figure_feet(figure), 0, -scaled(figure, RING_HEIGHT));
    Rect view = canvas_bounds(figure->canvas);
    if (figure->grid && hook.x >= 0 && hook.x < (float)view.w &&
        hook.y < (float)(view.h + CHAIN_MARGIN)) {
        float limit = figure->report.has_partner
                          ? lens_vec(figure->lens, figure->report.partner_anchor).y
                          : 0;
        Point top = chain_top(figure, hook, fmaxf(limit, 0));
        draw_line(figure->canvas, top, hook, faded(figure, COLOR_NIGHT));
        draw_dashed_line(figure->canvas, hook, top, 2, faded(figure, COLOR_STEEL));
    }
    paint_upright(figure);
}

#include "wind.h"

#include <math.h>

#include "squall/base/hash.h"
#include "squall/view/draw.h"

// Each square of the zone has a streak of its own, so only those in view are thought about.
enum {
    SQUARE = 28, // px
    LIFE_TICKS = 30,
    TAIL_TICKS = 6,
    TAIL_PIECES = 4,
    LOOK_SPEED = 2, // px a tick, added so that even a breeze reads as moving
    MARGIN_SQUARES = 5,
    RIPPLE = 1, // px
};

typedef struct {
    Quad zone;
    Point flow; // on the canvas, in a tick
    float zoom;
    const Figure *figure;
} Air;

static Point drifted(const Air *air, Point start, float ticks)
{
    float ripple = sinf(ticks / 3) * RIPPLE * air->zoom;
    bool is_level = fabsf(air->flow.x) > fabsf(air->flow.y);
    Point place = {start.x + air->flow.x * (ticks - LIFE_TICKS / 2.0F) + (is_level ? 0 : ripple),
                   start.y + air->flow.y * (ticks - LIFE_TICKS / 2.0F) + (is_level ? ripple : 0)};
    return place;
}

static bool is_blown_on(const Air *air, Point point)
{
    Quad zone = air->zone;
    Vec place = vec_from_point(lens_to_level(air->figure->lens, point));
    return point.x >= zone.x && point.x < zone.x + zone.w && point.y >= zone.y &&
           point.y < zone.y + zone.h && !grid_contains(air->figure->grid, place, MARK_SOLID);
}

static void draw_streak(Batch *batch, const Air *air, Point start, int age)
{
    float head = fminf((float)age, LIFE_TICKS - TAIL_TICKS);
    float tail = fmaxf((float)(age - TAIL_TICKS), 0);
    for (int i = 0; i < TAIL_PIECES && tail < head; i++) {
        Point from = drifted(air, start, tail + (head - tail) * (float)i / TAIL_PIECES);
        Point to = drifted(air, start, tail + (head - tail) * (float)(i + 1) / TAIL_PIECES);
        if (is_blown_on(air, from) && is_blown_on(air, to)) {
            batch_line(batch, from, to, 0);
        }
    }
}

// The squares along one side of the zone whose streaks could reach the canvas.
static void span_in_view(float start, float length, int canvas, float square, int *first, int *end)
{
    *first = int_max((int)(-start / square) - MARGIN_SQUARES, 0);
    *end = (int)ceilf(fminf(length, (float)canvas - start + MARGIN_SQUARES * square) / square);
}

void paint_wind(const Figure *figure)
{
    const ActorReport *report = &figure->report;
    Fixed speed = vec_length(report->flow);
    if (!figure->grid) {
        Quad box = figure->box;
        figure_draw_part(figure, "icon", 0, (Point){box.x + box.w / 2, box.y + box.h / 2});
    }
    if (!figure->grid || speed == 0) {
        return;
    }

    // In a lull a few streaks creep, to show that wind can blow here.
    float zoom = figure->lens.zoom;
    float haste = (float)(report->strength + 15) / 115;
    float scale = zoom * haste * (float)(speed + PIXELS(LOOK_SPEED)) / (float)speed / FIXED_ONE;
    Air air = {
        figure->box, {(float)report->flow.x * scale, (float)report->flow.y * scale}, zoom, figure};
    float square = SQUARE * zoom;
    Rect view = canvas_bounds(figure->canvas);
    int first_column, end_column, first_row, end_row;
    span_in_view(air.zone.x, air.zone.w, view.w, square, &first_column, &end_column);
    span_in_view(air.zone.y, air.zone.h, view.h, square, &first_row, &end_row);

    Batch batch;
    batch_begin(&batch, figure->canvas, color_faded(COLOR_WHITE, 0.3F + 0.4F * haste), BLEND_OVER);
    for (int row = first_row; row < end_row; row++) {
        for (int column = first_column; column < end_column; column++) {
            int time = figure->clock + (int)(HASH_NUMBERS(HASH_START, column, row) % LIFE_TICKS);
            uint64_t luck = HASH_NUMBERS(HASH_START, column, row, time / LIFE_TICKS);
            Point start = {air.zone.x + (float)(column * SQUARE + (int)(luck % SQUARE)) * zoom,
                           air.zone.y +
                               (float)(row * SQUARE + (int)((luck >> 16) % SQUARE)) * zoom};
            if ((float)((luck >> 32) % 100) < 100 * haste) {
                draw_streak(&batch, &air, start, time % LIFE_TICKS);
            }
        }
    }
    batch_end(&batch);
}

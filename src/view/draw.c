#include "squall/view/draw.h"

#include <math.h>

#include "polygon.h"

enum {
    ARROW_HEAD = 3,
};

void batch_begin(Batch *batch, Canvas *canvas, Color color, Blend blend)
{
    batch->canvas = canvas;
    batch->color = color;
    batch->blend = blend;
    batch->count = 0;
}

void batch_end(Batch *batch)
{
    canvas_fill(batch->canvas, batch->quads, batch->count, batch->color, batch->blend);
    batch->count = 0;
}

void batch_quad(Batch *batch, Quad quad)
{
    if (batch->count == BATCH_CAPACITY) {
        batch_end(batch);
    }
    batch->quads[batch->count++] = quad;
}

static bool is_gap(int along, int dash)
{
    return dash > 0 && along / dash % 2 == 1;
}

// One run of a line. `along` and `aside` are x and y, or y and x if the line is steep.
static void add_run(Batch *batch, bool steep, float along, float aside, float length)
{
    batch_quad(batch, steep ? (Quad){aside, along, 1, length} : (Quad){along, aside, length, 1});
}

void batch_line(Batch *batch, Point from, Point to, int dash)
{
    Rect bounds = canvas_bounds(batch->canvas);
    bool steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    Point start = steep ? (Point){from.y, from.x} : from;
    Point end = steep ? (Point){to.y, to.x} : to;
    if (end.x < start.x) {
        Point swapped = start;
        start = end;
        end = swapped;
    }
    float span = end.x - start.x;
    float slope = span > 0 ? (end.y - start.y) / span : 0;
    int first = (int)fmaxf(0, -start.x - 1);
    int last = (int)fminf(roundf(span), (float)(steep ? bounds.h : bounds.w) - start.x);

    int run_start = first;
    for (int step = first; step <= last; step++) {
        float rise = roundf((float)step * slope);
        bool gap = is_gap(step, dash);
        if (step == last || gap != is_gap(step + 1, dash) ||
            roundf((float)(step + 1) * slope) != rise) {
            if (!gap) {
                add_run(batch, steep, start.x + (float)run_start, start.y + rise,
                        (float)(step + 1 - run_start));
            }
            run_start = step + 1;
        }
    }
}

// Half the width of a disc, in the row that begins `row` pixels from its centre.
static float half_chord(float radius, int row)
{
    float middle = (float)row + 0.5F;
    return roundf(sqrtf(fmaxf(radius * radius - middle * middle, 0)));
}

static bool disc_shows(const Batch *batch, Point centre, float radius)
{
    Rect bounds = canvas_bounds(batch->canvas);
    return centre.x + radius > 0 && centre.x - radius < (float)bounds.w && centre.y + radius > 0 &&
           centre.y - radius < (float)bounds.h;
}

void batch_disc(Batch *batch, Point centre, float radius)
{
    for (int row = 0; (float)row < radius && disc_shows(batch, centre, radius); row++) {
        float half = half_chord(radius, row);
        batch_quad(batch, (Quad){centre.x - half, centre.y + (float)row, 2 * half, 1});
        batch_quad(batch, (Quad){centre.x - half, centre.y - (float)row - 1, 2 * half, 1});
    }
}

// A pixel in each quarter, mirrored about the centre.
static void add_mirrored(Batch *batch, Point centre, float across, float down)
{
    batch_quad(batch, (Quad){centre.x + across, centre.y + down, 1, 1});
    batch_quad(batch, (Quad){centre.x - across - 1, centre.y + down, 1, 1});
    batch_quad(batch, (Quad){centre.x + across, centre.y - down - 1, 1, 1});
    batch_quad(batch, (Quad){centre.x - across - 1, centre.y - down - 1, 1, 1});
}

void batch_circle(Batch *batch, Point centre, float radius, int dash)
{
    if (!disc_shows(batch, centre, radius)) {
        return;
    }
    for (int row = 0; (float)row <= half_chord(radius, row) - 1; row++) {
        float across = half_chord(radius, row) - 1;
        if (is_gap(row + dash / 2, dash)) {
            continue;
        }
        add_mirrored(batch, centre, across, (float)row);
        if (across != (float)row) {
            add_mirrored(batch, centre, (float)row, across);
        }
    }
}

void batch_polygon(Batch *batch, const Point *corners, int count)
{
    if (count < 3) {
        return;
    }
    // Pixels are counted from the first corner, so a shape keeps its steps as it glides.
    Point anchor = corners[0];
    PolygonScan scan;
    polygon_scan_begin(&scan, corners, count);
    int first = (int)floorf(fmaxf(scan.top, -1) - anchor.y);
    int last = (int)ceilf(fminf(scan.bottom, (float)canvas_bounds(batch->canvas).h) - anchor.y);
    for (int row = first; row < last; row++) {
        float y = anchor.y + (float)row;
        int found = polygon_scan_line(&scan, y + 0.5F);
        for (int i = 0; i + 1 < found; i += 2) {
            float left = roundf(scan.crossings[i] - anchor.x);
            float right = roundf(scan.crossings[i + 1] - anchor.x);
            batch_quad(batch, (Quad){anchor.x + left, y, right - left, 1});
        }
    }
}

void draw_quad(Canvas *canvas, Quad quad, Color color)
{
    canvas_fill(canvas, &quad, 1, color, BLEND_OVER);
}

void draw_rect(Canvas *canvas, Rect rect, Color color)
{
    draw_quad(canvas, quad_from_rect(rect), color);
}

void draw_clear(Canvas *canvas, Color color)
{
    draw_rect(canvas, canvas_bounds(canvas), color);
}

void draw_frame(Canvas *canvas, Quad quad, Color color)
{
    const Quad sides[] = {
        {quad.x, quad.y, quad.w, 1},
        {quad.x, quad.y + quad.h - 1, quad.w, 1},
        {quad.x, quad.y + 1, 1, quad.h - 2},
        {quad.x + quad.w - 1, quad.y + 1, 1, quad.h - 2},
    };
    canvas_fill(canvas, sides, COUNT_OF(sides), color, BLEND_OVER);
}

void draw_dashed_line(Canvas *canvas, Point from, Point to, int dash, Color color)
{
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    batch_line(&batch, from, to, dash);
    batch_end(&batch);
}

void draw_line(Canvas *canvas, Point from, Point to, Color color)
{
    draw_dashed_line(canvas, from, to, 0, color);
}

void draw_arrow(Canvas *canvas, Point from, Point to, Color color)
{
    float length = point_distance(from, to);
    if (length < 1) {
        return;
    }
    float back_x = (from.x - to.x) / length * ARROW_HEAD;
    float back_y = (from.y - to.y) / length * ARROW_HEAD;
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    batch_line(&batch, from, to, 0);
    batch_line(&batch, to, (Point){to.x + back_x - back_y, to.y + back_y + back_x}, 0);
    batch_line(&batch, to, (Point){to.x + back_x + back_y, to.y + back_y - back_x}, 0);
    batch_end(&batch);
}

void draw_circle(Canvas *canvas, Point centre, float radius, Color color)
{
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    batch_circle(&batch, centre, radius, 0);
    batch_end(&batch);
}

void draw_disc(Canvas *canvas, Point centre, float radius, Color color)
{
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    batch_disc(&batch, centre, radius);
    batch_end(&batch);
}

void draw_texture(Canvas *canvas, Texture *texture, int x, int y)
{
    Rect source = texture_bounds(texture);
    canvas_copy(canvas, texture, source, quad_from_rect(rect_moved(source, x, y)), (Paint){0});
}

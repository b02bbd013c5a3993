#include "coverage.h"

#include <math.h>
#include <string.h>

#include "polygon.h"

enum {
    FARTHEST = 30000 // px across, which fits a span
};

void coverage_clear(Coverage *coverage)
{
    memset(coverage->counts, 0, sizeof coverage->counts);
}

static void join_next(CoveredSpan *spans, uint8_t *count, int index)
{
    spans[index].right = (int16_t)int_max(spans[index].right, spans[index + 1].right);
    (*count)--;
    memmove(&spans[index + 1], &spans[index + 2], (size_t)(*count - index - 1) * sizeof *spans);
}

static void add_span(CoveredSpan *spans, uint8_t *count, CoveredSpan span)
{
    int place = (*count)++;
    for (; place > 0 && spans[place - 1].left > span.left; place--) {
        spans[place] = spans[place - 1];
    }
    spans[place] = span;

    int nearest = 0;
    for (int i = 0; i + 1 < *count;) {
        if (spans[i + 1].left <= spans[i].right) {
            join_next(spans, count, i);
            continue;
        }
        if (spans[i + 1].left - spans[i].right < spans[nearest + 1].left - spans[nearest].right) {
            nearest = i;
        }
        i++;
    }
    if (*count > ROW_SPANS) {
        join_next(spans, count, nearest);
    }
}

static int16_t column_at(float x)
{
    return (int16_t)roundf(float_clamp(x, -FARTHEST, FARTHEST));
}

void coverage_add(Coverage *coverage, const Point *corners, int count)
{
    PolygonScan scan;
    polygon_scan_begin(&scan, corners, count);
    int end = (int)float_clamp(scan.bottom + 1, 0, COVERAGE_ROWS);
    for (int y = (int)float_clamp(scan.top, 0, COVERAGE_ROWS); y < end; y++) {
        int found = polygon_scan_line(&scan, (float)y + 0.5F);
        for (int i = 0; i + 1 < found; i += 2) {
            CoveredSpan span = {column_at(scan.crossings[i]), column_at(scan.crossings[i + 1])};
            if (span.left < span.right) {
                add_span(coverage->spans[y], &coverage->counts[y], span);
            }
        }
    }
}

static void add_run(Batch *batch, int left, int right, int y)
{
    if (left < right) {
        batch_quad(batch, (Quad){(float)left, (float)y, (float)(right - left), 1});
    }
}

void coverage_fill(const Coverage *coverage, Canvas *canvas, Color color, Blend blend)
{
    Batch batch;
    batch_begin(&batch, canvas, color, blend);
    for (int y = 0; y < COVERAGE_ROWS; y++) {
        for (int i = 0; i < coverage->counts[y]; i++) {
            add_run(&batch, coverage->spans[y][i].left, coverage->spans[y][i].right, y);
        }
    }
    batch_end(&batch);
}

// The parts of a span in row `y` that the row `other` does not cover.
static void add_exposed(Batch *batch, const Coverage *coverage, CoveredSpan span, int y, int other)
{
    if (other < 0 || other == COVERAGE_ROWS) {
        return;
    }
    int left = span.left;
    for (int i = 0; i < coverage->counts[other]; i++) {
        add_run(batch, left, int_min(span.right, coverage->spans[other][i].left), y);
        left = int_max(left, coverage->spans[other][i].right);
    }
    add_run(batch, left, span.right, y);
}

void coverage_outline(const Coverage *coverage, Canvas *canvas, Color color)
{
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    for (int y = 0; y < COVERAGE_ROWS; y++) {
        for (int i = 0; i < coverage->counts[y]; i++) {
            CoveredSpan span = coverage->spans[y][i];
            add_run(&batch, span.left, span.left + 1, y);
            add_run(&batch, span.right - 1, span.right, y);
            add_exposed(&batch, coverage, span, y, y - 1);
            add_exposed(&batch, coverage, span, y, y + 1);
        }
    }
    batch_end(&batch);
}

#include "polygon.h"

enum {
    BAND_HEIGHT = 16 // px
};

void polygon_scan_begin(PolygonScan *scan, const Point *corners, int count)
{
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = corners[i].y < top ? corners[i].y : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    scan->corners = corners;
    scan->count = count;
    scan->top = top;
    scan->bottom = bottom;
    scan->band_bottom = -INFINITY;
    scan->edge_count = 0;
}

static Point start_of_edge(const PolygonScan *scan, int end)
{
    return scan->corners[(end > 0 ? end : scan->count) - 1];
}

// Returns false if there may be more than it has room for.
static bool gather_edges(PolygonScan *scan, float top, float bottom)
{
    int count = 0;
    for (int end = 0; end < scan->count && count < MAX_CROSSINGS; end++) {
        float from = start_of_edge(scan, end).y;
        float to = scan->corners[end].y;
        scan->edges[count] = end;
        count +=
            ((from < to ? from : to) <= bottom) & ((from > to ? from : to) > top) & (from != to);
    }
    scan->edge_count = count;
    scan->band_bottom = bottom;
    return count < MAX_CROSSINGS;
}

int polygon_scan_line(PolygonScan *scan, float y)
{
    if (y > scan->band_bottom && !gather_edges(scan, y, y + BAND_HEIGHT)) {
        gather_edges(scan, y, y);
    }
    int found = 0;
    for (int i = 0; i < scan->edge_count; i++) {
        Point from = start_of_edge(scan, scan->edges[i]);
        Point to = scan->corners[scan->edges[i]];
        if ((from.y <= y) != (to.y <= y)) {
            float x = from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y);
            int place = found++;
            for (; place > 0 && scan->crossings[place - 1] > x; place--) {
                scan->crossings[place] = scan->crossings[place - 1];
            }
            scan->crossings[place] = x;
        }
    }
    return found;
}

// Where a polygon's edges cross level lines, which are asked about from the top down.
#pragma once

#include "squall/platform/quad.h"

enum {
    MAX_CROSSINGS = 256
};

// It keeps only the edges in a band under the last line, so that a line need not try them all.
typedef struct {
    const Point *corners;
    int count;
    float top, bottom; // of the polygon
    float band_bottom;
    int edges[MAX_CROSSINGS]; // the corner that each ends at
    int edge_count;
    float crossings[MAX_CROSSINGS];
} PolygonScan;

// Borrows the corners.
void polygon_scan_begin(PolygonScan *scan, const Point *corners, int count);

// Fills in `crossings` from the left, and returns how many there are.
int polygon_scan_line(PolygonScan *scan, float y);

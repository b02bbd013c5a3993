// The union of several polygons on the canvas, so that a tint is laid on it once however they
// overlap.
#pragma once

#include "squall/view/draw.h"

enum {
    COVERAGE_ROWS = 1024, // from the top of the canvas; anything lower is left out
    ROW_SPANS = 6,        // past this many, the nearest two are joined
};

typedef struct {
    int16_t left, right;
} CoveredSpan;

typedef struct {
    uint8_t counts[COVERAGE_ROWS];
    CoveredSpan spans[COVERAGE_ROWS][ROW_SPANS + 1]; // in order, and apart
} Coverage;

void coverage_clear(Coverage *coverage);
void coverage_add(Coverage *coverage, const Point *corners, int count);

void coverage_fill(const Coverage *coverage, Canvas *canvas, Color color, Blend blend);

// Draws the pixels that are covered, and next to one that is not.
void coverage_outline(const Coverage *coverage, Canvas *canvas, Color color);

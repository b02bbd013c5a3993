// The chart of a voyage: where the ship has been, the two islands ahead, and mist over the rest.
#pragma once

#include "pieces.h"

// Release it with voyage_chart_close.
typedef struct {
    Texture *picture;
    Sprites *pieces;
    Rect area; // of the picture, when it was last drawn
    Point ship;
    int age;        // ticks
    int mist_ticks; // since it began to lift from the islands ahead
} VoyageChart;

// On failure there is nothing to release. The ship starts at the last island that was landed on.
bool voyage_chart_open(VoyageChart *chart, const Art *art, const VoyageLog *log, Error *error);
void voyage_chart_close(VoyageChart *chart);

// Puts the ship back in the harbour.
void voyage_chart_return(VoyageChart *chart);

// The ship makes for the next island on `course`, or waits offshore if that is COURSE_NONE.
// Returns whether it is there.
bool voyage_chart_tick(VoyageChart *chart, const VoyageLog *log, VoyageCourse course);

// The island ahead that is under the pointer, or COURSE_NONE.
VoyageCourse voyage_chart_course_at(const VoyageChart *chart, const VoyageLog *log, Point pointer);

// Covers the canvas. `considered` is the course to mark out, if any.
void voyage_chart_draw(VoyageChart *chart, Canvas *canvas, const Art *art, const VoyageLog *log,
                       VoyageCourse considered);

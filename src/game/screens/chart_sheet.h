// A pack's chart as a picture: its spots, the route between them, and the hero who travels it.
#pragma once

#include "squall/game/campaign.h"

enum {
    MAX_STOPS = PACK_LEVEL_LIMIT + 1,
    NO_STOP = -1,
};

// Left and right travel along a line; up and down change between them.
typedef enum {
    CHART_WAY, // the hub, and then the way
    CHART_BONUS,
} ChartLine;

typedef struct {
    int level;  // PACK_NONE for the hub
    int island; // or PACK_NONE
    ChartLine line;
    Point spot; // on the picture
    bool is_open;
    bool is_in_reach; // it can be chosen, if only to read what will open it
    Record record;
} ChartStop;

typedef struct {
    const Campaign *campaign;
    Texture *picture;           // NULL if it cannot be read
    ChartStop stops[MAX_STOPS]; // by line, and then in order
    int count;
    int cursor;
    int from, to; // the stops that the hero is between
    float along;  // from 0 to 1
    Point focus;  // what a chart larger than the canvas keeps in its middle
    Point corner; // of the picture, on the canvas
    int age;      // ticks
} ChartSheet;

// Borrows the campaign. Without its picture the chart is open sea, and `warnings` says why.
void chart_sheet_open(ChartSheet *sheet, const Campaign *campaign, Warnings *warnings);
void chart_sheet_close(ChartSheet *sheet);

// Each returns NO_STOP if there is none. All but the last give only stops that are in reach.
int chart_sheet_stop_of(const ChartSheet *sheet, int level);
int chart_sheet_step(const ChartSheet *sheet, int direction);
int chart_sheet_nearest(const ChartSheet *sheet, ChartLine line);
int chart_sheet_stop_under(const ChartSheet *sheet, Point pointer);

// Puts the hero and the cursor on a stop.
void chart_sheet_place(ChartSheet *sheet, int stop);

// He travels toward the cursor. A large chart follows him, or else scrolls when the `pointer`, if
// there is one, is at the edge of `bounds`.
void chart_sheet_tick(ChartSheet *sheet, const Point *pointer, Rect bounds);

void chart_sheet_draw(ChartSheet *sheet, Canvas *canvas, const Art *art);

// Covers the canvas with the boards that a chart lies on.
void chart_sheet_draw_table(Canvas *canvas);

// Draws one leg of a route. Its x runs the way that the hero goes and its y runs up, in cells, so
// a zone is written once for both directions. A place's y is the cell that the hero's feet are in;
// a rectangle is given by its nearest, lowest cell.
//
// The pen knows each column's floor and how much headroom is needed over it. That is how one zone
// serves under the sky and underground: the ceiling is fitted afterwards.
//
// C leaves the order of arguments open, so make at most one random choice in a statement.
#pragma once

#include "draft.h"

enum {
    MAX_LEG = 768, // cells: more than the widest zones of the longest itinerary
    HEADROOM = 6,  // cells, for a full jump
    DOOR_HEIGHT = 3,
};

typedef struct {
    int x, y;
} PenSpot;

typedef struct {
    int floor, head;
    bool has_head;
    bool roofed;
    bool is_clear;       // nothing is built behind it
    bool starts_chamber; // its ceiling owes nothing to those before it
    int lintel;          // unless 0, how far above the floor its ceiling must be
} PenColumn;

typedef struct {
    Draft *draft;
    Landscape landscape;
    int column, row; // of x = 0 and y = 0
    int direction;   // 1 for right, -1 for left
    int shaft_width; // the first columns, which are over or under the leg before

    int x, y; // the next column to draw, and the height of the way there
    int home; // the height that the way tends back to
    Material surface;
    bool roofed;
    bool owes_gem; // the next cache holds one
    PenColumn columns[MAX_LEG];
} Pen;

// Choices. Those that take two values go from the easiest difficulty to the hardest.
int pen_roll(Pen *pen, int low, int high);
bool pen_chance(Pen *pen, int percent);
int pen_graded(const Pen *pen, int easiest, int hardest);
bool pen_risk(Pen *pen, int easiest_percent, int hardest_percent);

// One of `count`, as likely as its weight says. At least one weight must be above 0.
int pen_pick(Pen *pen, const int *weights, int count);

// A pen whose origin is at this place, and which may face back. It draws at once as any other
// does, but nothing is hollowed out for it.
Pen pen_branch(const Pen *pen, int x, int y, bool is_turned);

// The sketch's cells for a rectangle.
Rect pen_area(const Pen *pen, int x, int y, int width, int height);

// A rise or fall of 1 to `most` cells, which keeps the way near home.
int pen_drift(Pen *pen, int most);

// These lay ground and move on.
void pen_walk(Pen *pen, int length);
void pen_ramp(Pen *pen, int rise, bool gentle);
void pen_doorway(Pen *pen); // under rock, a narrow place between two chambers

// These leave the pen where it is.
void pen_floor(Pen *pen, int x, int y);
void pen_headroom(Pen *pen, int x, int y, int width); // for a hero who stands there
void pen_fill(Pen *pen, Material material, int x, int y, int width, int height);
void pen_slope(Pen *pen, Material material, Slope slope, int x, int y);
void pen_dig(Pen *pen, int x, int y, int width, int height);  // into rock
void pen_bare(Pen *pen, int x, int y, int width, int height); // of automatic scenery
void pen_ledge(Pen *pen, int x, int y, int width);
void pen_keep_clear(Pen *pen, int x, int width); // of the ramparts that stand behind a fort

// Hollows out the columns that have been drawn, and gives them ceilings and back walls.
void pen_finish(Pen *pen);

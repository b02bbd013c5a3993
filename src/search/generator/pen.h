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
    int floor, head;
    bool has_head;
    bool roofed;
    int lintel; // unless 0, how far above the floor its ceiling must be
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
SketchProp *pen_prop(Pen *pen, const char *name, int x, int y);

SketchObject *pen_stand(Pen *pen, KindId kind, int x, int y);
SketchObject *pen_box(Pen *pen, KindId kind, int x, int y, int width, int height);
SketchObject *pen_deck(Pen *pen, KindId kind, int x, int y, int width); // a platform or a plank
void pen_set(Pen *pen, SketchObject *object, const char *name, int number);
void pen_sign(Pen *pen, int x, int y, const char *text);

// One who walks `patrol` cells each way.
SketchObject *pen_patrol(Pen *pen, KindId kind, int x, int y, int patrol);

// A line of coins, a step apart; and an arc of them, along a jump.
void pen_coins(Pen *pen, int x, int y, int count, int step_x, int step_y);
void pen_arc(Pen *pen, int from_x, int from_y, int to_x, int to_y);

// The reward for leaving the way: a gem if one is owed. It takes the cells either side too.
void pen_cache(Pen *pen, int x, int y);

// Hollows out the columns that have been drawn, and gives them ceilings and back walls.
void pen_finish(Pen *pen);

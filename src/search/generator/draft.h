// A level whose size is not known yet: hollows in endless rock, and what is drawn in them. Columns
// and rows may be negative. Everything is kept in lists, so the newest part can still be moved.
#pragma once

#include "squall/base/rng.h"
#include "squall/formats/sketch.h"

enum {
    JUMP_RISE = 3, // cells
    ROUTE_TEXT_SIZE = 512,
    MAX_SPOILS = 48,
};

typedef struct {
    Rect area;
    bool under_sky; // so all above it is air too
} Hollow;

// Later strokes cover earlier ones. But water and spikes fill only air, and a back wall of stone
// goes behind one of boards.
typedef struct {
    Rect area;
    Terrain terrain;
    bool only_bares; // keeps automatic scenery out, and draws nothing
} DraftStroke;

typedef struct {
    Sketch *sketch; // holds the actors and props; it gets its cells from draft_finish
    const SketchKit *kit;
    Landscape landscape;
    Rng *rng;
    int difficulty;
    char *pieces; // the names of the set pieces so far, ROUTE_TEXT_SIZE long

    // In a heist, the relay that the prize throws, and the ids of all that it powers.
    SketchObject *theft;
    int32_t spoils[MAX_SPOILS];
    int spoil_count;

    Hollow *hollows;
    int hollow_count, hollow_capacity;
    DraftStroke *strokes;
    int stroke_count, stroke_capacity;
} Draft;

// How much had been drawn at some moment.
typedef struct {
    int hollows, strokes, objects, props;
} DraftMark;

// Whether the land is masonry, with square edges.
bool draft_is_built(const Draft *draft);

// Adds a set piece's name to the list, and asks whether one is in it.
void draft_note(Draft *draft, const char *name);
bool draft_has(const Draft *draft, const char *name);

// Has the theft of the prize power an actor, whether the prize is placed before it or after.
void draft_power_by_theft(Draft *draft, const SketchObject *actor);

void draft_hollow(Draft *draft, Hollow hollow);
void draft_stroke(Draft *draft, DraftStroke stroke);

DraftMark draft_mark(const Draft *draft);

// Moves all that was drawn since the mark.
void draft_move(Draft *draft, DraftMark since, int columns, int rows);

// Whether too little rock parts the hollows made since a mark from those made before another.
bool draft_clashes(const Draft *draft, DraftMark since, DraftMark before);

// Raises a row of heights into an outline that no height was above: a ridge that falls away by
// about `steepness` a column, or in masonry a line of flat roofs.
void draft_roughen(const Draft *draft, int *heights, int count, int steepness);

// Gives the sketch its size and cells, with hills over whatever is not under the sky.
void draft_finish(Draft *draft);

// Releases all but the sketch.
void draft_free(Draft *draft);

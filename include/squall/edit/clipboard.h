// Copying and pasting. A clipping is JSON text, so the desktop's clipboard carries it from one
// level, or one running editor, to another.
#pragma once

#include "squall/edit/cell_geometry.h"
#include "squall/edit/document.h"

// Either part may be empty.
typedef struct {
    Rect cells; // of every visible tile layer
    const int *ids;
    int id_count;
} Selection;

// The cells that hold all of it.
Rect selection_bounds(const Document *document, Selection selection);
bool selection_delete(Document *document, Selection selection, Error *error);

// Fails if tiles would go over the edge of the map.
bool selection_move(Document *document, Selection selection, Cell by, Error *error);

// To be released with free().
char *clipboard_copy(Document *document, Selection selection);

// Gives the size of a clipping, in cells. Fails if the text is not one.
bool clipboard_measure(const char *text, int *columns, int *rows, Error *error);

typedef struct {
    int first_id, object_count; // the new objects' ids run on from the first
    int lost_cells;             // that fell outside the map
    int lost_links;             // to objects that were left behind in another level
    int idle_objects;           // of kinds that this level's rules lack
    bool lost_start;            // the level has one already
} PasteResult;

// Puts its top left at `corner`; its empty cells change nothing. Terrain takes this level's style,
// other tiles bring their tilesets along, and links among the objects join the new ones. In the
// level that they came from, they keep their other links, and those that were cut regain the links
// that led to them.
bool clipboard_paste(Document *document, const char *text, Cell corner, PasteResult *result,
                     Error *error);
// The same, turned from left to right: its slopes, its paths and the way its actors face.
bool clipboard_paste_flipped(Document *document, const char *text, Cell corner, PasteResult *result,
                             Error *error);

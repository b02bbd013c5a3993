// The palette's tab of stamps, and making one of the selection.
#pragma once

#include "drag.h"
#include "squall/edit/stamps.h"

// Set the first two fields. The stamps are read when they are first needed.
typedef struct {
    Workspace *work;
    Drag *drag;

    bool is_read;
    StampList list;
    struct StampPicture *pictures; // for each
    int chosen;                    // or -1
    int first;                     // row in sight
} StampPanel;

void stamp_panel_run(StampPanel *panel, Rect room);
void stamp_panel_free(StampPanel *panel);

// Asks for a name for the selection.
void stamp_panel_ask(StampPanel *panel);
// Keeps a selection as a stamp, with a picture.
bool stamp_panel_add(StampPanel *panel, const char *name, Selection selection, Error *error);
// NULL, with the reason, if there is none of that name.
const KeptStamp *stamp_panel_find(StampPanel *panel, const char *name, Error *error);

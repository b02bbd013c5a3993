// A drag, from press to release. Most show their real result all the way, but nothing reaches the
// history until the release, so one that is cancelled leaves no trace.
#pragma once

#include "workspace.h"

typedef struct Drag Drag;

// Makes the whole of a drag's change, from `from` to `to`.
typedef bool DragEffect(Workspace *work, const Drag *drag, Error *error);

typedef enum {
    DRAG_NONE,
    DRAG_EFFECT, // its change is taken back and made again as the pointer moves
    DRAG_STROKE, // its change grows

    DRAG_MARQUEE,
    DRAG_LINK,
} DragKind;

// A zeroed Drag is none. Whoever begins one may then set its last group of fields.
struct Drag {
    DragKind kind;
    int button;   // whose release ends it; 0 if the next click does
    Vec from, to; // in the level
    DragEffect *effect;
    Vec applied; // `to`, as of its last change
    Rect cells;  // that were selected when it began

    void (*finish)(Workspace *work, const Drag *drag); // unless it is cancelled
    Stroke stroke;
    Ink ink;
    int handle; // an index into handles_list
};

void drag_begin(Workspace *work, Drag *drag, DragKind kind, int button);
void drag_begin_effect(Workspace *work, Drag *drag, DragEffect *effect, int button);

// Call the first whenever the pointer or the view moves, and the second once a frame.
void drag_move(Workspace *work, Drag *drag);
void drag_update(Workspace *work, Drag *drag);

// Has its effect made again, though the pointer has not moved.
void drag_redo(Drag *drag);
void drag_finish(Workspace *work, Drag *drag);
void drag_cancel(Workspace *work, Drag *drag);

// Keeps what a held button has done so far, and drops what was only waiting for a click.
void drag_interrupt(Workspace *work, Drag *drag);

// To the nearest half cell, or with Alt held to the nearest pixel.
Vec drag_snap(const Workspace *work, Vec offset);

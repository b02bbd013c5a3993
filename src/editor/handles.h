// The dots on the selected object, by which it is resized, aimed and given a path or a patrol.
#pragma once

#include "drag.h"
#include "squall/edit/tracks.h"

enum {
    MAX_HANDLES = 2 * MAX_PATH_CORNERS + 12
};

typedef enum {
    HANDLE_CORNER, // of its box: bit 0 of the index is the right, and bit 1 the bottom
    HANDLE_SIDE, // of a zone, with the index of a corner that it touches, and 4 more if it is level
    HANDLE_TRACK, // a corner of its track
    HANDLE_BEND,  // the middle of the leg that ends at that corner
    HANDLE_PATROL,
    HANDLE_AIM,
    HANDLE_SINK,
} HandleType;

typedef struct {
    HandleType type;
    int index;
    Vec place;
} Handle;

// Returns how many there are.
int handles_list(const Workspace *work, Handle handles[MAX_HANDLES]);

// Gives the one under the pointer and returns its place in that list, or returns -1.
int handles_find(const Workspace *work, Handle *handle);

// Returns whether the press was for a handle.
bool handles_press(Workspace *work, Drag *drag, int button);

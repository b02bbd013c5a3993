// A clipping in hand, which follows the pointer until a click puts it down.
#pragma once

#include "drag.h"

// Takes over the clipping.
void paste_tool_begin(Workspace *work, Drag *drag, char *clipping);
bool paste_tool_is_active(const Drag *drag);

// Turns it from left to right.
void paste_tool_flip(Workspace *work, Drag *drag);

// With Shift held, it stays in hand too.
void paste_tool_put_down(Workspace *work, Drag *drag);

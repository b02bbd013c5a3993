// The tools that place, select, move and link objects.
#pragma once

#include "drag.h"

// A press on the level, with one of those tools in hand.
void object_tools_press(Workspace *work, Drag *drag, int button);

// The object under the pointer that a tool would take, or NULL.
const Item *object_tools_target(const Workspace *work);

// Where the chosen kind, or the chosen prop, would go for a click at `point`.
Box object_tools_placement(const Workspace *work, Vec point);
Vec object_tools_prop_place(const Workspace *work, Vec point);

void object_tools_delete(Workspace *work, int id);

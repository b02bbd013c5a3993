// A control for each row of a property table.
#pragma once

#include "number_field.h"

// One row of the properties of an actor, or of THE_LEVEL, cut from the top of `room`.
void inspector_run_row(Workspace *work, Rect *room, int id, int index);

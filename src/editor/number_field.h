// A number that can be typed, between buttons that step it.
#pragma once

#include "workspace.h"

// In pixels.
enum {
    INSPECTOR_ROW = 17,
    STEPPER_WIDTH = 16,
};

// Returns what was asked for as text, or NULL.
const char *number_field(Ui *ui, Rect area, const Property *property, double number,
                         char text[NUMBER_TEXT_SIZE]);
// A whole number with its name, cut from the top of `room`. Returns whether it has been changed.
bool number_field_row(Workspace *work, Rect *room, const Property *property, int *number);

// The lists from which the inspector's names are chosen: of themes, tunes, characters, kinds and
// the like.
#pragma once

#include "workspace.h"

// Whether a property's value is one of such a list.
bool picker_suits(const Property *property);
void picker_open(Workspace *work, AskedProperty asked, const char *current);
// Sets it to the name that is `step` places from `current`, in a ring.
void picker_step(Workspace *work, AskedProperty asked, const char *current, int step);
// What a value is called in the list.
const char *picker_label(const char *value);

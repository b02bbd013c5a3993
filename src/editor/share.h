// Writing the one file that a friend needs: of the open level's pack, or of the level alone. The
// level must have been saved.
#pragma once

#include "workspace.h"

// In a popup, which proves what is unproved between frames and says where the file went.
void share_open(Workspace *work);
// At once. `output` may be NULL for the usual place.
bool share_now(Workspace *work, const char *output, Error *error);

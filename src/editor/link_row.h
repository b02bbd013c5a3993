// The inspector's control for a link. Links are made by pointing, so it only starts that, shows
// what is linked, and unlinks.
#pragma once

#include "workspace.h"

void link_row_run(Workspace *work, Rect area, int id, int row);

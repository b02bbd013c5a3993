// The popup that shows a ShareJob at work, and then says where the file went.
#pragma once

#include "workspace.h"

// The level must have been saved.
void share_open(Workspace *work);

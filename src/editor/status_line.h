// The bottom line: the level's name, what the mouse will do, and where it is.
#pragma once

#include "editor_state.h"

void status_line_run(Editor *editor);

// What lies round the edges of the view: its scrollbars, the minimap, the proof's light and the
// buttons that grow the level.
#pragma once

#include "editor_state.h"

void view_controls_run(Editor *editor);

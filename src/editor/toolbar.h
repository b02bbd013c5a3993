// The commands' buttons.
#pragma once

#include "editor_state.h"

void toolbar_run(Editor *editor);

// Those that stand beside the minimap, as squares from the bottom of `column`.
void toolbar_run_corner(Editor *editor, Rect column);

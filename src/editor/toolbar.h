// What frames the level: the toolbar, the status line, the scrollbars, the minimap and the
// buttons that grow it.
#pragma once

#include "editor_state.h"

void toolbar_run(Editor *editor);

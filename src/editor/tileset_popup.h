// The popup in which a tileset is cut up and its tiles are marked.
#pragma once

#include "squall/edit/tileset_draft.h"
#include "workspace.h"

// Each takes over the draft. The second asks nothing, and accepts what the first would suggest.
void tileset_popup_open(Workspace *work, TilesetDraft *draft);
bool tileset_popup_skip(Workspace *work, TilesetDraft *draft, Error *error);

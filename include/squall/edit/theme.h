// Moving a level to another island.
#pragma once

#include "squall/edit/document.h"
#include "squall/sim/level.h"

// Sets the level's theme. One that uses an island's tiles is redrawn in the new island's. Placed
// props become the new island's of the same name, or else stay as they are. Changes in a row are
// one step, so going back to the first theme gives the level exactly as it was.
bool theme_change(Document *document, const char *name, Error *error);

// Turning what has been pasted from left to right. Private to the edit layer.
#pragma once

#include "document_state.h"

// The mirror image of a tile. Terrain stays terrain, so that it can find its edges again.
uint32_t mirror_gid(const Document *document, uint32_t gid);
// Mirrors the objects with `count` ids from `first_id` on, within `area`, as part of a step.
bool mirror_items(Document *document, int first_id, int count, Box area, Error *error);

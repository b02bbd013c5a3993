// Adding and changing a map's tilesets, as parts of a step. Private to the edit layer.
#pragma once

#include "item_index.h"

// Takes over the node, numbers it after the others and refreshes. Returns its first gid, or 0.
uint32_t tilesets_add(Document *document, cJSON *node, Error *error);
uint32_t tilesets_add_file(Document *document, const char *path, Error *error);

// Where a tileset is in the tree. The node is NULL for one that only a template names.
Slot tilesets_slot_of(const Document *document, const MapTileset *tileset);

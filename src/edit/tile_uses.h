// Between what a tile is to the hero and the marks and shapes that say so in a tileset. Private to
// the edit layer.
#pragma once

#include "squall/edit/tileset_draft.h"

TileUse tile_use_of(const MapTile *tile);
// `map` holds only the tileset that was read from `tree`. Tiles whose use is the same are not
// touched.
void tile_uses_write(cJSON *tree, const Map *map, const TileUse *uses);

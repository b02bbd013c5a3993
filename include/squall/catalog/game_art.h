// Tells the game's own art, which a pack names and does not hold, from anyone else's.
#pragma once

#include "squall/formats/json.h"

// In assets/released/VERSION/: the fingerprints of that release's tilesets.
#define GAME_ART_TABLE "tilesets.json"

// Whether the file at `path` is in `assets`, or is an unchanged copy of an image there, or of a
// tileset as it is there or was in any release. If so, gives its path from `assets`.
bool game_art_name(const char *assets, const char *path, char name[FILE_PATH_SIZE]);

// That table for the tilesets as they are. Release it with cJSON_Delete.
cJSON *game_art_table(const char *assets);

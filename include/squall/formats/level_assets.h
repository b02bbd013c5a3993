// The art and sound that a level refers to by name: its theme, backdrop, light, music, ambience,
// sprites and characters, and all that those refer to in turn.
#pragma once

#include "squall/formats/assets.h"
#include "squall/sim/level.h"

// Adds the absolute path of each such file to `files`, once, unless it is the game's own. A map's
// tilesets and images are in Map.files instead. Fails on the first that is missing, faulty or
// outside the pack; the error gives the place in the level, and the caller adds the level's path.
bool level_assets_list(const Level *level, const AssetSearch *search, Listing *files, Error *error);

// Whether a member of a description with this key names an image or a recording; or any file.
bool asset_member_is_part(const cJSON *owner, const char *key);
bool asset_member_is_reference(const cJSON *owner, const char *key);

// Stands for all that the level names, so that a change to any of it can be noticed.
uint64_t level_assets_hash(const Level *level);

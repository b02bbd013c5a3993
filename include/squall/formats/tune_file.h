// Reads what a tune or an ambience is made of. docs/music.md gives the format.
#pragma once

#include "squall/base/tune.h"
#include "squall/formats/assets.h"

// A path that ends in .json is a description, and any other is a sound file, which is then the
// only layer. A description's files are found as asset_find_part finds them, with the game's own in
// `assets`, but are not opened. On failure the tune is silence, and the error begins with the path.
// `warnings` may be NULL.
bool tune_read(Tune *tune, const char *path, AssetKind kind, const char *assets, Warnings *warnings,
               Error *error);

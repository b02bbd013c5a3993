// Decides whose words a level's or a pack's are, by where it is kept.
#pragma once

#include "squall/formats/wording.h"
#include "squall/platform/paths.h"

// `file` is a level or a pack.json. The game's own are the campaign, all that is among its assets,
// and the islands that Voyage has written. Release the result with wording_close.
Wording level_wording(const Paths *paths, const char *file, Warnings *warnings);

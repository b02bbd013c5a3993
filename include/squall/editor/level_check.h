// The faults that loading a level does not find. `squall check` and the editor's Problems share it.
#pragma once

#include "squall/formats/assets.h"
#include "squall/sim/level.h"
#include "squall/view/compose.h"

// Decodes the map's images with its composer, and reads the level's cast, its text and its hints to
// the solver.
void level_check_further(Composer *composer, const Map *map, const Level *level,
                         const AssetSearch *search, Warnings *warnings);

// Finds and reads the art and sound that the level names, and fails on the first that is faulty.
bool level_check_assets(const Map *map, const Level *level, const AssetSearch *search,
                        Warnings *warnings, Error *error);

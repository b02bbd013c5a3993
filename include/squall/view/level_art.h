// Tries out the pictures that a level names, without drawing it.
#pragma once

#include "squall/formats/theme.h"

// Loads its backdrops, lights and sprites as play would, with a warning for each fault.
void level_art_check(const Map *map, const Level *level, const AssetSearch *search,
                     Warnings *faults);

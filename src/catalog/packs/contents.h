// Whether a pack has all that it names.
#pragma once

#include "squall/catalog/packs.h"
#include "squall/formats/assets.h"
#include "squall/formats/map.h"
#include "squall/sim/level.h"

// As level_assets_list, with the map's path in the error. Other games have a "music" or a "theme"
// too, so for a map that names no rules a fault only adds to `warnings`, which may be NULL.
bool contents_list_art(const Map *map, const Level *level, const AssetSearch *search,
                       Listing *files, Warnings *warnings, Error *error);

// Loads every level, and looks for its art and sound, and for the pack's own pictures.
bool contents_check(const Paths *paths, const Pack *pack, Warnings *warnings, Error *error);

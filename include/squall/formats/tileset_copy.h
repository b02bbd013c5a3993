// Makes a level stand alone, by keeping its tilesets and images in a folder beside it.
//
// The level may be a stranger's, and the folder too. So nothing is copied but the tilesets and
// images that the level really uses, and nothing is written through a link.
#pragma once

#include "squall/formats/map.h"

#define TILESET_COPY_FOLDER "squall-tiles"

// Rewrites the paths in `tree`, from which `map` was read, to hold for a level saved at `level`,
// whose folder must exist. Whatever comes from the game's `assets` is copied into squall-tiles/,
// and so are the level's own tilesets and images if it is leaving its folder, or if it names them
// by absolute paths outside it. Any other file is referred to where it is, by a relative path.
// `assets` may be NULL if the level is new, to copy everything. `notices`, which may be NULL, names
// each picture that is newly copied from outside the level's folder, since it will be sent with it.
//
// Copies are named by their content, so levels share them, a newer tileset never replaces an older
// one, and a copy of a copy keeps its name.
bool tileset_copy_for(cJSON *tree, const Map *map, const char *level, const char *assets,
                      Warnings *notices, Error *error);

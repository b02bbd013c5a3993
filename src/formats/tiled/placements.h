// Turns a map's properties into a level's settings, and its objects into actors.
#pragma once

#include "squall/formats/map_level.h"

// The caller adds the file to an error; warnings have it already.
bool placements_read_settings(const Map *map, Level *level, Warnings *warnings, Error *error);

// Places every actor in file order, and sets the level's start if an object gives it.
// `start` becomes that object, or NULL.
bool placements_read_actors(const Map *map, Level *level, const MapObject **start,
                            Warnings *warnings, Error *error);

int placements_count_objects(const Map *map);

// Whether its settings name one of the first release's themes, which marks a map as this game's.
bool placements_name_first_theme(const Level *level);

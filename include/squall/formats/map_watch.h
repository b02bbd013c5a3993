// Notices when a map, or any file that it refers to, is saved.
#pragma once

#include "squall/formats/map.h"

typedef struct MapWatch MapWatch;

// Copies what it needs from the map.
MapWatch *map_watch_create(const Map *map);

// NULL is allowed.
void map_watch_destroy(MapWatch *watch);

// Cheap enough for every frame: it looks at the disk five times a second, by any steady clock.
// Returns true once for each change, when the files have stopped changing. If loading them then
// fails, keep the old level and this watch: it reports the next save too.
bool map_watch_poll(MapWatch *watch, int64_t milliseconds);

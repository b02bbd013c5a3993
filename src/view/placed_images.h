// Which of a map's images its layers show.
#pragma once

#include "squall/formats/map.h"

// A flag for each of the map's images. The caller frees them.
bool *find_placed_images(const Map *map);

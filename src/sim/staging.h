// Keeps dialogue and camera work apart from play.
#pragma once

#include "squall/sim/level.h"

// Moves the staging to the end of the placements, and sets `played_count`. Call it before anything
// holds an index.
void staging_set_apart(Level *level);

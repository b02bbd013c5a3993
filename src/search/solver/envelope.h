// The envelope is every state of a field that the hero can get into by jumping from something: for
// each spot, the phases of the arc in which he can be there. It is a small part of a level, most
// of which is sky, so a field that keeps to it is made many times sooner.
#pragma once

#include "travel_map.h"

// A bit for each phase, for each spot. The map must have all else. Release it with free().
Phases *envelope_trace(const TravelMap *map);

// What a spawner lets out is its brood. The level places all of it beforehand, and it waits there
// UNBORN, so that it has an index, a chart and a place in every list as any other actor has.
#pragma once

#include "squall/sim/level.h"

// Places the brood of each actor that has a property with ROLE_KIND. Each takes those of its
// maker's other properties that it has too, where the maker's are not at their defaults.
bool brood_place(Level *level, Error *error);

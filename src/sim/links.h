// Turns the object ids in a level's properties into actors' indices.
#pragma once

#include "squall/sim/level.h"

// Also fills in each placement's targets, and the order in which the level's switches act.
// Refuses a link to nothing, and a switch's link to something that takes no power.
bool links_resolve(Level *level, Error *error);

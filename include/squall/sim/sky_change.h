// Actors that change a level's sky while they have power. They do nothing in the simulation.
#pragma once

#include "squall/sim/world.h"

enum {
    MOST_SKY_CHANGES = 8 // in a level
};

IndexList sky_changes_in(const Level *level);

bool sky_change_is_on(const World *world, const Level *level, int index);

// How long it takes to come, and to go.
int sky_change_ticks(const Level *level, int index);

// The level's settings, with the backdrop, light, weather and sounds that this one names.
void sky_change_settings(const Level *level, int index, Value settings[LEVEL_PROPERTY_COUNT]);

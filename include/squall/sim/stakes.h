// Hearts, and what the map property `stakes` makes of them: nothing but a pickup gives one back,
// a fall costs one, and the level is lost with the last.
#pragma once

#include "squall/sim/world.h"

static inline bool level_has_stakes(const Level *level)
{
    return level->settings[LEVEL_STAKES].number != 0;
}

// The most that a hero can have in this level.
static inline int level_hearts(const Level *level)
{
    return level->settings[LEVEL_HEARTS].number;
}

// Whether nobody aboard has a heart left. The level then starts over in place of a respawn.
bool stakes_are_lost(const World *world, const Level *level);

// Whether a fallen hero has a heart to go on with. One who has none takes it from the mate who can
// best spare it.
bool stakes_find_heart(World *world, const Level *level, Hero *hero);

// To go back to the checkpoint from the air costs what the fall might have, but never the last
// heart.
void stakes_charge_for_going_back(World *world, const Level *level);

// One who has gone ashore with the last hearts leaves them to a mate, so that going loses nothing.
void stakes_hand_over(World *world, const Level *level, Hero *leaver);

// What works what. A switch is an actor with links to machines, and it powers them while it is on.
// A machine acts once enough of its switches are on; an inverted one acts until then.
#pragma once

#include "squall/sim/world.h"

// Each of these takes the indices of placed actors.

bool wiring_links(const Level *level, int switch_index, int machine);

// Whether it is linked to something that is not staging.
bool wiring_bears_on_play(const Level *level, int index);

// How many of its switches must be on for it to have power: 0 for an actor that needs none.
int wiring_needs(const Level *level, int machine);

bool wiring_is_inverted(const Level *level, int machine);

bool wiring_has_power(const World *world, const Level *level, int machine);

// Whether its switches call for its action: that a gate opens, or a platform moves.
bool wiring_is_triggered(const World *world, const Level *level, int machine);

static inline bool wiring_is_on(const World *world, int switch_index)
{
    return world->actors[switch_index].signal > 0;
}

// The drops in the air. Private to the simulation.
#pragma once

#include "tick.h"

// Adds a drop, unless there are MAX_DROPS already. `velocity` must point downward.
void rainfall_add(Tick *tick, Vec position, Vec velocity);

// Moves every drop, and removes those that are caught or that land.
void rainfall_step(Tick *tick);

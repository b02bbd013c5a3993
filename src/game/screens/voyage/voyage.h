// What the Voyage's screens ask of each other.
#pragma once

#include "squall/app/app.h"

enum {
    VOYAGE_SHOWS_ENDING = 1 // the chart's `number`, when a voyage has just ended
};

// Whether the user folder has any island from release 1.0.
bool old_islands_exist(const Paths *paths);

// What the Voyage's screens ask of each other.
#pragma once

#include "squall/app/app.h"

// Whether the user folder has any island from release 1.0.
bool old_islands_exist(const Paths *paths);

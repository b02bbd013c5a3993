// The simulation as lines of JSON. Positions are exact, in pixels, and speeds are in px/s.
#pragma once

#include <stdio.h>

#include "squall/base/files.h"
#include "squall/sim/world.h"

// One tick: the hero, the actors, and the events that led here, which may be NULL. `cast` holds the
// names with which a talker's line may begin.
void trace_write_tick(FILE *file, const World *world, const Level *level, const Listing *cast,
                      const Events *events);

// {"result":"won"|"running","ticks":N,"deaths":N,"hash":"..."}
void trace_write_summary(FILE *file, const World *world, const Level *level);

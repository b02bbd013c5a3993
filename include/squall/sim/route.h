// The route that a watcher means to take, for drawing.
#pragma once

#include "squall/sim/scene.h"

// Writes where his feet will be, from where he stands to as near his goal as he can get, and
// returns how many points it wrote: 0 if the actor is going nowhere.
int route_describe(const Scene *scene, int index, Vec *points, int capacity);

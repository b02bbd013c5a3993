// A watcher's legs. Each of these that takes a Tick, but for travel_plan, makes his one move of
// the tick, as actor_stand does.
#pragma once

#include "type.h"

// His speed when he has somewhere to go: a run if he hurries, or else a brisk walk.
Fixed travel_pace(const Tick *tick, int index, bool hurries);

// Steps by `distance`, signed, unless a wall or an edge is in the way. Returns whether he moved.
bool travel_step(Tick *tick, int index, Fixed distance);

// Chooses the next leg toward `goal`. Returns whether the chart shows any way to get nearer.
bool travel_plan(Tick *tick, int index, Vec goal);

// Follows the planned route. Returns false once he is as near as he can get.
bool travel_toward(Tick *tick, int index, Vec goal, Fixed speed);

// The same toward a body that he has in sight, which he follows from tick to tick, and stops just
// short of.
bool travel_close_in(Tick *tick, int index, const Body *quarry, Fixed speed);

// A leap or a climb, once begun, goes on until he is on the ground again.
bool travel_is_crossing(const Actor *actor);
void travel_cross(Tick *tick, int index, Vec goal);

// "jump" or "climb", while he is crossing.
const char *travel_crossing_clip(const Level *level, const Actor *actor);

// The two things that come out of the hero's bottle. Private to the simulation.
#pragma once

#include "tick.h"

// Lobs a bottle from his hand at `angle`. It starts to move in the next tick.
void bottle_lob(Tick *tick, const Hero *hero, int angle);

// Makes a cloud that follows him; or one that stays over a place.
void cloud_follow(Tick *tick, const Hero *hero);
void cloud_leave_over(Tick *tick, Vec place);

// Moves each cloud that stays over a place, and has its middle in `area`, until it meets a wall.
void clouds_drift(Tick *tick, Box area, Fixed distance);

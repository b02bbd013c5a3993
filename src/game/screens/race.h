// What the race screen shares with the levels that are played on top of it.
#pragma once

#include "squall/app/app.h"
#include "squall/game/race.h"

// The race that is being run. The screen must be open.
Race *race_screen_race(const App *app);

// Closes the level that has been won, and opens the next if there is one.
void race_screen_go_on(App *app);

// Playing through a rig's screens, on flat levels that are won by running right.
#pragma once

#include "squall/game/campaign.h"
#include "support/rig.h"

enum {
    MOST_TICKS = 15 * 60 * TICKS_PER_SECOND,
    STAND_IN_COINS = 40, // in each level
    STAND_IN_GEMS = 3,
};

// Taps a key, and checks where that has led.
void playing_press(App *app, SDL_Scancode key, const char *expected_screen);

// Writes a level with a par of three seconds, from one row of a sketch. Returns its path.
const char *playing_write_dash(Scratch *scratch, const char *name, const char *row);

// Waits `delay` ticks, runs right up to the results, and returns the level's best record.
Record playing_dash(App *app, int delay);

// The best record of the level in play.
Record playing_best(const App *app);

// Opens the title, with a campaign of 28 flat levels on four islands in place of the game's own.
// It has the game's chart and harbour.
App *playing_open_stand_in(Scratch *scratch);

// The pack at `path`, or the game's own for "", with the player's progress. Close it afterwards.
Campaign playing_campaign(const App *app, const char *path);

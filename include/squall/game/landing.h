// A voyage's island in play. It keeps the run at every turn for the worse, so that quitting neither
// loses nor undoes anything, and settles the profile's log when the island is won or lost.
#pragma once

#include "squall/game/voyage.h"

// A zeroed one is of no voyage.
typedef struct {
    bool is_active;
    bool is_over;
    int ticks_left; // to watch it for, once it is

    // Once it is over.
    VoyageLog before; // as it was on landing
    Outing outing;
    Takings takings;
} VoyageLanding;

// The log must be ashore, and the session just begun. Returns whether it took up a kept run.
bool landing_begin(VoyageLanding *landing, Profile *profile, Session *session);

// Call it after each of the session's ticks. Returns whether the win or the loss has been seen for
// long enough.
bool landing_follow(VoyageLanding *landing, Profile *profile, Session *session);

// Call it before the session goes.
void landing_leave(VoyageLanding *landing, Profile *profile, Session *session);

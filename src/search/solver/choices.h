// The search's branches: which inputs are worth trying in a world.
#pragma once

#include "setup.h"

enum {
    MAX_CHOICES = 40,
    CHOICE_BUTTONS = (1 << BUTTON_COUNT) - 1,
    CHOICE_TO_LANDING = 1 << 14, // holds its buttons until he has landed
    CHOICE_LONG_WAIT = 1 << 15,  // stands still until a waypoint's `until` comes true
    CHOICE_LOB = 1 << 16,        // throws the bottle onto an actor, and lets its cloud rain
    CHOICE_OUTWAIT = 1 << 17,    // stands still until a switch's timer should have run out
    CHOICE_ACTOR_SHIFT = 18,     // the index of that actor is in the bits from here up
};

enum {
    LONGEST_WAIT_TICKS = 60 * TICKS_PER_SECOND
};

// Button bits, and those above. Throw among its buttons is a tap, which uncorks the bottle.
typedef uint32_t Choice;

// What the search knows, that makes dearer choices worth trying.
typedef struct {
    bool is_stuck;    // it has been here before
    int bottle_need;  // that of the leap from dry ground that is next on the way, or NO_ACTOR
    int lob_target;   // an actor to throw the bottle onto, or NO_ACTOR
    int timed_switch; // one that he is waiting for, or NO_ACTOR
    bool is_in_fight; // with a boss
} ChoiceHints;

// Returns how many it wrote.
int choices_list(const SearchSetup *setup, const World *world, ChoiceHints hints,
                 Choice choices[MAX_CHOICES]);

// The same for a search that wants speed and has no chart: buttons alone, and more of the quick
// moves.
int choices_list_for_speed(const SearchSetup *setup, const World *world,
                           Choice choices[MAX_CHOICES]);

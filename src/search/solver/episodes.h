// An episode is the part of a search in which one subgoal holds. Each has its own estimate, which
// is shifted so that nodes of different episodes can be compared.
#pragma once

#include "planner.h"
#include "setup.h"
#include "store.h"

enum {
    GREED = 8, // an estimated tick counts as this many spent ones
    NO_EPISODE = -1,
};

typedef struct {
    Subgoal subgoal;
    int task;
    int offset; // makes its outlooks follow on from those of the episode that first led to it
    bool has_outwaited; // it follows a wait for a switch, and is kept apart from those before that
    int outwaits;       // nodes of it that could have waited for a switch
    int wait_debt; // ticks that its long waits have played, less what its nodes have earned since
} Episode;

typedef struct {
    const SearchSetup *setup;
    Planner planner;
    CountMap numbers; // from a signature to its episode's index + 1
    Episode *items;
    int count, capacity;
} Episodes;

// Borrows the setup.
void episodes_init(Episodes *episodes, const SearchSetup *setup);
void episodes_free(Episodes *episodes);

// The index of the episode that a position is in, which may be new. It was reached from a node of
// episode `last`, or NO_EPISODE, that had this outlook.
int episodes_find(Episodes *episodes, const Position *position, int last, int outlook);

// How a world's prospects compare with those of any other: lower is better.
int episodes_outlook(const Episodes *episodes, const Episode *episode, const World *world);

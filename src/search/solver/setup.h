// What one search plays by.
#pragma once

#include "plan.h"
#include "squall/base/parallel.h"
#include "squall/sim/focus.h"

typedef struct {
    const Level *level;
    const TravelMap *map;
    const Roster *roster;
    Plan plan;
    ThreadPool *pool;
    bool unseen;
    bool seeks_nearest; // as in SolverOptions
    unsigned without;   // the Move bits that no route may use
    bool is_fine;       // shorter choices, more of them, and a finer key
    bool is_dogged;     // it is slower to leave a place where it is held up
    bool is_smooth;     // it prefers few and unhurried changes of buttons
    bool swaps_weights; // as for plate_wants_barrel
} SearchSetup;

// A world, and how much of the plan has been done in it.
typedef struct {
    World *world;
    int task;
    Script *record;     // takes each input that is played, unless it is NULL
    const Focus *focus; // NULL, or what plays it only as a guess
} Position;

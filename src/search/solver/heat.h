// A heat is one leg of a route, raced from one place by several beams, each in its own style. They
// share nothing, so each may have a thread.
#pragma once

#include "beam.h"
#include "squall/base/rng.h"

enum {
    MOST_BEAMS = 16
};

typedef struct {
    const SearchSetup *setup;
    Guideline guideline;
    const World *start;
    Bearing bearing;
    int finish; // the tick of the route that a runner must come to, on his feet, unless he wins
    int lead;   // ticks ahead of the route; he must have more than this by then
    bool needs_water; // in his bottle there
} HeatLeg;

typedef struct {
    Beam *beam;
    bool is_over;
    int runner; // who finished
    int lead;   // that he had; the leg's own if nobody did better
    int nodes;  // in the last slice
} Entrant;

typedef struct {
    HeatLeg leg;
    Entrant entrants[MOST_BEAMS];
    int count; // 0 in a zeroed Heat, which has not begun
} Heat;

// Borrows all that the leg points to.
void heat_begin(Heat *heat, HeatLeg leg, int beams, int width, Rng *rng);

// Leaves it zeroed.
void heat_end(Heat *heat);

// Runs each beam for a few milliseconds, and returns the nodes that took: 0 once all have finished.
int heat_run(Heat *heat);

// NULL if nobody has bettered the leg's lead.
const Entrant *heat_winner(const Heat *heat);

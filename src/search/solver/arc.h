// The shape of a running jump, in spots of the lattice.
#pragma once

#include "squall/sim/world.h"

enum {
    MAX_PHASES = 64
};

// A set of phases, a bit for each.
typedef uint64_t Phases;

static inline Phases phase_bit(int phase)
{
    return (Phases)1 << phase;
}

// A jump, as a list of phases that each move him by one spot. The last few repeat for as long as he
// falls.
typedef struct {
    int count;
    int loop;                      // the first of those that repeat
    int rows[MAX_PHASES];          // -1 up, 1 down, or 0 for a step to either side
    Fixed speeds[MAX_PHASES];      // his downward speed by then
    Phases rising, level, falling; // those that make each move
} Arc;

Arc arc_trace(const Variables *variables);

// A barrel's: one step up a slope, one along, and then the fall.
Arc arc_of_barrel(void);

// The phase of one who is moving down at this speed, erring on the early side.
int arc_phase_at(const Arc *arc, Fixed speed);

int arc_phase_of(const Arc *arc, const Hero *hero);

// Seeded random numbers (SplitMix64): the same seed gives the same run everywhere.
// C leaves the order of arguments and initialisers open, so draw one number a statement.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; // any seed will do
} Rng;

uint32_t rng_next(Rng *rng);

// From `low` to `high`, both included.
int32_t rng_range(Rng *rng, int32_t low, int32_t high);

bool rng_chance(Rng *rng, int percent);

#include "squall/base/rng.h"

#include "squall/base/hash.h"

uint32_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(hash_add(rng->state, 0) >> 32);
}

int32_t rng_range(Rng *rng, int32_t low, int32_t high)
{
    uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)((rng_next(rng) * span) >> 32));
}

bool rng_chance(Rng *rng, int percent)
{
    return rng_range(rng, 0, 99) < percent;
}

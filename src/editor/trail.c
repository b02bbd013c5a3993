#include "trail.h"

#include <stdlib.h>

void trail_set(Trail *trail, const Replay *replay)
{
    free(trail->points);
    trail->points = memory_allocate((size_t)replay->paths[0].count + 1, sizeof(Vec));
    trail->count = replay->paths[0].count;
    for (int i = 0; i < trail->count; i++) {
        trail->points[i] = replay->paths[0].poses[i].feet;
    }
}

void trail_clear(Trail *trail)
{
    free(trail->points);
    *trail = (Trail){0};
}

#include "staging.h"

#include <stdlib.h>
#include <string.h>

// Whether it is a wire that works something, and nothing but staging.
static bool only_works_staging(const Level *level, int index, const bool *is_staging)
{
    const Placement *placement = &level->placements[index];
    PropertyTable table = actor_kind(placement->kind)->properties;
    int count = 0;
    for (int row = 0; row < table.count; row++) {
        Value value = placement->values[row];
        for (int i = 0; table.rows[row].role == ROLE_POWER && i < link_count(value); i++) {
            int target = level_find(level, link_id(value, i));
            if (target < 0 || !is_staging[target]) {
                return false;
            }
            count++;
        }
    }
    return count > 0;
}

static void find_staging(const Level *level, bool *is_staging)
{
    bool has_grown = false;
    for (int index = 0; index < level->placement_count; index++) {
        is_staging[index] = kind_has(level->placements[index].kind, TRAIT_STAGING);
        has_grown |= is_staging[index];
    }
    while (has_grown) {
        has_grown = false;
        for (int index = 0; index < level->placement_count; index++) {
            if (!is_staging[index] && kind_has(level->placements[index].kind, TRAIT_WIRE) &&
                only_works_staging(level, index, is_staging)) {
                is_staging[index] = has_grown = true;
            }
        }
    }
}

void staging_set_apart(Level *level)
{
    size_t count = (size_t)level->placement_count;
    bool *is_staging = memory_allocate(count + 1, sizeof(bool));
    Placement *staging = memory_allocate(count + 1, sizeof(Placement));
    find_staging(level, is_staging);

    size_t staged = 0;
    level->played_count = 0;
    for (size_t index = 0; index < count; index++) {
        if (is_staging[index]) {
            staging[staged++] = level->placements[index];
        } else {
            level->placements[level->played_count++] = level->placements[index];
        }
    }
    if (staged > 0) {
        memcpy(&level->placements[level->played_count], staging, staged * sizeof(Placement));
    }
    free(staging);
    free(is_staging);
}

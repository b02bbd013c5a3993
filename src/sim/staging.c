#include "staging.h"

#include <stdlib.h>
#include <string.h>

// The first of a wire's targets that is not known to be staging; the wire itself if it works
// nothing; or NOBODY if it works only staging.
static int find_target_in_play(const Level *level, int index, const bool *is_staging)
{
    const Placement *placement = &level->placements[index];
    PropertyTable table = actor_kind(placement->kind)->properties;
    int count = 0;
    for (int row = 0; row < table.count; row++) {
        Value value = placement->values[row];
        for (int i = 0; table.rows[row].role == ROLE_POWER && i < link_count(value); i++) {
            int target = level_find(level, link_id(value, i));
            if (target < 0 || !is_staging[target]) {
                return target < 0 ? index : target;
            }
            count++;
        }
    }
    return count > 0 ? NOBODY : index;
}

static void find_staging(const Level *level, bool *is_staging)
{
    // A wire is looked at again only once what kept it in play has turned out to be staging.
    int *kept_by = memory_allocate((size_t)level->placement_count + 1, sizeof(int));
    bool has_grown = false;
    for (int index = 0; index < level->placement_count; index++) {
        KindId kind = level->placements[index].kind;
        is_staging[index] = kind_has(kind, TRAIT_STAGING);
        kept_by[index] = kind_has(kind, TRAIT_WIRE) ? NOBODY : index;
        has_grown |= is_staging[index];
    }
    while (has_grown) {
        has_grown = false;
        for (int index = 0; index < level->placement_count; index++) {
            if (!is_staging[index] && (kept_by[index] == NOBODY || is_staging[kept_by[index]])) {
                kept_by[index] = find_target_in_play(level, index, is_staging);
                is_staging[index] = kept_by[index] == NOBODY;
                has_grown |= is_staging[index];
            }
        }
    }
    free(kept_by);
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

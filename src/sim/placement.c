// Finding and naming what a level places.
#include <assert.h>

#include "squall/base/language.h"
#include "squall/sim/level.h"

int level_find(const Level *level, int id)
{
    for (int index = 0; index < level->placement_count; index++) {
        if (level->placements[index].id == id && level->placements[index].maker == NOBODY) {
            return index;
        }
    }
    return -1;
}

Phrase level_name_of(const Level *level, int index)
{
    if (index == HERO) {
        return phrase_format(tr("the hero"));
    }
    const Placement *placement = &level->placements[index];
    if (placement->maker != NOBODY) {
        const Placement *maker = &level->placements[placement->maker];
        return phrase_format(tr("the %s of object %d (%s)"), actor_kind(placement->kind)->name,
                             maker->id, actor_kind(maker->kind)->name);
    }
    return phrase_format(tr("object %d (%s)"), placement->id, actor_kind(placement->kind)->name);
}

Value placement_value(const Placement *placement, const char *name)
{
    int row = property_find(actor_kind(placement->kind)->properties, name);
    assert(row >= 0);
    return placement->values[row];
}

int level_find_checkpoint(const Level *level, int id)
{
    int index = level_find(level, id);
    return index >= 0 && kind_has(level->placements[index].kind, TRAIT_CHECKPOINT) ? index : -1;
}

Value placement_role(const Placement *placement, PropertyRole role)
{
    int row = property_find_role(actor_kind(placement->kind)->properties, role);
    return row < 0 ? (Value){.link = -1, .text = ""} : placement->values[row];
}

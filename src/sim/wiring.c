#include "squall/sim/wiring.h"

static int number_with_role(const Placement *placement, PropertyRole role)
{
    int row = property_find_role(actor_kind(placement->kind)->properties, role);
    return row < 0 ? 0 : placement->values[row].number;
}

// `machine` may be NOBODY, to count the links to any.
static int count_links(const Placement *placement, int machine)
{
    PropertyTable table = actor_kind(placement->kind)->properties;
    int count = 0;
    for (int row = 0; row < table.count; row++) {
        int link = table.rows[row].role == ROLE_POWER ? placement->values[row].link : -1;
        count += link >= 0 && (link == machine || machine == NOBODY);
    }
    return count;
}

bool wiring_links(const Level *level, int switch_index, int machine)
{
    return count_links(&level->placements[switch_index], machine) > 0;
}

bool wiring_has_targets(const Level *level, int index)
{
    return count_links(&level->placements[index], NOBODY) > 0;
}

bool wiring_bears_on_play(const Level *level, int index)
{
    int count = count_links(&level->placements[index], NOBODY);
    for (int staging = level->played_count; count > 0 && staging < level->placement_count;
         staging++) {
        count -= count_links(&level->placements[index], staging);
    }
    return count > 0;
}

int wiring_needs(const Level *level, int machine)
{
    return number_with_role(&level->placements[machine], ROLE_NEEDS);
}

bool wiring_is_inverted(const Level *level, int machine)
{
    return number_with_role(&level->placements[machine], ROLE_INVERT) != 0;
}

bool wiring_has_power(const World *world, const Level *level, int machine)
{
    return world->actors[machine].power >= wiring_needs(level, machine);
}

bool wiring_is_triggered(const World *world, const Level *level, int machine)
{
    return wiring_has_power(world, level, machine) != wiring_is_inverted(level, machine);
}

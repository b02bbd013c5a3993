#include "squall/sim/wiring.h"

bool wiring_links(const Level *level, int switch_index, int machine)
{
    IndexList targets = level->placements[switch_index].targets;
    for (int i = 0; i < targets.count; i++) {
        if (targets.items[i] == machine) {
            return true;
        }
    }
    return false;
}

bool wiring_bears_on_play(const Level *level, int index)
{
    IndexList targets = level->placements[index].targets;
    for (int i = 0; i < targets.count; i++) {
        if (!level_is_staging(level, targets.items[i])) {
            return true;
        }
    }
    return false;
}

int wiring_needs(const Level *level, int machine)
{
    return placement_role(&level->placements[machine], ROLE_NEEDS).number;
}

bool wiring_is_inverted(const Level *level, int machine)
{
    return placement_role(&level->placements[machine], ROLE_INVERT).number != 0;
}

bool wiring_has_power(const World *world, const Level *level, int machine)
{
    return world->actors[machine].power >= wiring_needs(level, machine);
}

bool wiring_is_triggered(const World *world, const Level *level, int machine)
{
    return wiring_has_power(world, level, machine) != wiring_is_inverted(level, machine);
}

#include "travel_map.h"

#include <stdlib.h>

#include "envelope.h"
#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"

static unsigned useful_moves(const Roster *roster, const World *start)
{
    const Level *level = roster->level;
    bool has_water = level->showers.count > 0 || bottle_is_full(played_hero(start));
    return (level->rules->slide ? MOVE_SLIDE : 0U) |
           (grapnel_is_allowed(level) && roster->rings.count > 0 ? MOVE_HOOK : 0U) |
           (bottle_is_allowed(level) && has_water ? MOVE_THROW : 0U);
}

TravelMap travel_map_uncharted(const Roster *roster, const World *start, unsigned without)
{
    const Level *level = roster->level;
    const Variables *variables = &start->variables;
    return (TravelMap){
        .level = level,
        .roster = roster,
        .variables = *variables,
        .moves = useful_moves(roster, start) & ~without,
        .arc = arc_trace(variables),
        .can_air_jump = variables->values[VARIABLE_AIRJUMP] || variables->values[VARIABLE_GOD] ||
                        level->settings[LEVEL_AIRJUMP].number,
    };
}

void travel_map_chart(TravelMap *map, const World *start)
{
    lattice_build(&map->lattice, map->roster, start, map->moves);
    if (map->moves & MOVE_SLIDE) {
        leaps_find(&map->leaps, travel_map_ballistics(map), map->moves & MOVE_THROW);
    }
    map->envelope = map->can_air_jump ? NULL : envelope_trace(map);
}

void travel_map_free(TravelMap *map)
{
    lattice_free(&map->lattice);
    leaps_free(&map->leaps);
    free(map->envelope);
}

size_t travel_map_bytes(const TravelMap *map)
{
    size_t spots = (size_t)map->lattice.columns * (size_t)map->lattice.rows;
    return spots * (sizeof(LatticeSpot) + (map->leaps.first ? sizeof(int32_t) : 0) +
                    (map->envelope ? sizeof(Phases) : 0)) +
           (size_t)map->leaps.capacity * sizeof(Leap);
}

TravelMap travel_map_for_barrels(const TravelMap *map)
{
    return (TravelMap){.level = map->level,
                       .roster = map->roster,
                       .lattice = map->lattice,
                       .arc = arc_of_barrel(),
                       .rests_on_oneways = true};
}

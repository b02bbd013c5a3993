// How a level can be got about in, which all of its fields share.
#pragma once

#include "leaps.h"
#include "squall/sim/moves.h"

typedef struct {
    const Level *level;
    const Roster *roster;
    Variables variables;
    unsigned moves; // of MOVE_SLIDE, MOVE_HOOK and MOVE_THROW, those that he has a use for
    Lattice lattice;
    Arc arc;
    Leaps leaps;
    Phases *envelope; // see envelope.h; NULL where it would leave nothing out
    bool can_air_jump;
    bool rests_on_oneways; // and cannot drop through them
} TravelMap;

// Borrows the roster. `without` holds the Move bits that may not be used. Until it is charted, the
// map has no lattice, and nothing to free.
TravelMap travel_map_uncharted(const Roster *roster, const World *start, unsigned without);
void travel_map_chart(TravelMap *map, const World *start);
void travel_map_free(TravelMap *map);
size_t travel_map_bytes(const TravelMap *map);

// The same lattice, borrowed, as a barrel crosses it: sliding and falling. It is not to be freed.
TravelMap travel_map_for_barrels(const TravelMap *map);

// Whether the terrain lets him go from a spot into its neighbour.
static inline bool travel_map_can_cross(const TravelMap *map, int from, int to)
{
    const LatticeSpot *spots = map->lattice.spots;
    if (!spots[from].is_open || !spots[to].is_open) {
        return false;
    }
    if (spots[from].is_low || spots[to].is_low) {
        return map->moves & MOVE_SLIDE;
    }
    const LatticeSpot *first = &spots[int_min(from, to)];
    return int_abs(from - to) == 1 ? first->opens_right : first->opens_down;
}

static inline Ballistics travel_map_ballistics(const TravelMap *map)
{
    return (Ballistics){&map->lattice, &map->arc, &map->variables};
}

// A level's actors as the search sees them: by their traits and facts, and never by their kinds.
#pragma once

#include "squall/sim/world.h"

enum {
    NO_ACTOR = -1
};

typedef struct {
    ActorFacts facts;
    unsigned traits;
    Box territory;
    bool has_phase; // it changes in play, and reports how
    bool is_exit;
    bool is_stood_on; // a plate or a waypoint, where it is not enough to brush past
    bool has_targets; // it is a switch that works something
} RosterEntry;

typedef struct {
    const Level *level;
    RosterEntry *entries; // one for each placement; all zero for staging
    IndexList exits, switches, plates, vessels, rings, bosses;
    Arena arena;
} Roster;

void roster_build(Roster *roster, const Level *level);
void roster_free(Roster *roster);

static inline bool kind_has_phase(const ActorKind *kind)
{
    return kind->describe && (kind->step || kind->states);
}

// The weight of the barrels that stand on a plate, in drops.
int roster_barrel_load(const Roster *roster, const World *world, int plate);

// Whether something is linked to it, and so might work it.
static inline bool roster_is_linked(const Roster *roster, int index)
{
    return index < roster->level->played_count && roster->level->placements[index].is_linked;
}

// Whether an actor of a world follows a track.
static inline bool roster_travels(const Roster *roster, int index)
{
    return index < roster->level->placement_count && roster->entries[index].facts.corner_count > 0;
}

// The actor that decides how one moves: the one that it hangs from, or else itself.
static inline int roster_mover(const Roster *roster, int index)
{
    bool is_hung = roster_travels(roster, index) && roster->entries[index].facts.is_hung;
    return is_hung ? roster->entries[index].facts.hanger : index;
}

// The search plays the first hero alone.
static inline const Hero *played_hero(const World *world)
{
    return &world->heroes[0];
}

static inline Vec played_feet(const World *world)
{
    return box_feet(played_hero(world)->body.box);
}

// The Button bits that he held in the last tick.
static inline int32_t played_buttons(const World *world)
{
    return world->buttons[0];
}

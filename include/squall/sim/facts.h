// What never changes about a placed actor, for code that plans a way through a level.
#pragma once

#include "squall/base/geometry.h"

// Whatever does not apply stays zero.
typedef struct {
    // The line that it travels along. Read it with actor_track_corner.
    int corner_count;
    const Vec *corners; // borrowed from the level; NULL for a straight run between `ends`
    Vec ends[2];
    bool is_hung; // it moves with the actor whose index is `hanger`
    int hanger;

    Fixed launch_height; // how high it throws a hero, from its base
    bool is_updraught;   // it carries a hero up to its top

    // A switch.
    int load_needed;     // the weight that turns it on, in drops
    bool outlasts_load;  // it stays on for a while, or for good, once that weight has gone
    bool latches;        // it stays on for good
    bool resists_hero;   // nothing that a hero does to it directly will work it
    bool yields_to_rain; // rain turns it off

    // A shower.
    Box rain_source;   // its drops start along the top edge of this, wherever it travels
    Vec drop_velocity; // per tick; zero if it makes none

    // A vessel.
    bool is_loose; // it can be pushed and pulled
    int heaviest;  // its weight when full, in drops
} ActorFacts;

typedef struct Level Level;

ActorFacts actor_facts(const Level *level, int index);

// A corner of its track, as an offset from where it was placed.
Vec actor_track_corner(const ActorFacts *facts, int number);

// All that its box covers as it travels along its track.
Box actor_territory(const Level *level, int index);

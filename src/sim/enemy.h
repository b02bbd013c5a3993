// What all enemies share: each is a switch that is on while it is down, and a level may vary it.
// Private to the simulation.
#pragma once

#include "switches.h"
#include "tick.h"

#define TINT_PROPERTY \
    TEXT_PROPERTY("tint", "", "Another colour for the coat, such as #2c56a8.", .role = ROLE_TINT)

// The last rows of every enemy's property table, which also has a "speed".
#define ENEMY_PROPERTIES(health)                                                                 \
    INT_PROPERTY("health", health, 1, 99, "", "The blows that defeat it.", .role = ROLE_HEALTH), \
        TEXT_PROPERTY("sprite", "", "An atlas to draw it from, in place of its kind's.",         \
                      .role = ROLE_SPRITE, .found_in = "sprites"),                               \
        TINT_PROPERTY, TARGET_PROPERTY("What it powers while it is down."), LINK_STYLE_PROPERTY

// An enemy's `signal`.
bool enemy_is_down(World *world, const Level *level, int index);

// For a small enemy's `strike`. `wounds` is a slot of its memory, which this keeps. Returns whether
// the blow defeats it.
bool enemy_take_blow(Tick *tick, int index, Blow blow, int32_t *wounds);

// For a small enemy's `describe`. One that a single blow defeats reports no health.
void enemy_report_health(const Placement *placement, int32_t wounds, ActorReport *report);

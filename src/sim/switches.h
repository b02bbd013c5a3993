// Wiring. A switch adds 1 to the `power` of each actor that it is linked to while it is on.
// Private to the simulation.
#pragma once

#include "squall/sim/world.h"

#define TARGET_PROPERTY(help) LINK_PROPERTY("target", help, .role = ROLE_POWER)

#define LINK_STYLE_PROPERTY                                                      \
    CHOICE_PROPERTY("link", "auto", "auto|rope|chain|pipe|none",                 \
                    "How its links are drawn in play.", .role = ROLE_LINK_STYLE, \
                    .only_looks = true)

// The first rows of the table of a switch that rules 1 have, since they take no list of targets.
#define SWITCH_PROPERTIES                                                               \
    TARGET_PROPERTY("What it powers while it is on."),                                  \
        LINK_PROPERTY("target2", "A second thing that it powers.", .role = ROLE_POWER), \
        LINK_PROPERTY("target3", "A third thing that it powers.", .role = ROLE_POWER),  \
        LINK_STYLE_PROPERTY

// The first rows of the table of a kind with TRAIT_POWERED. `help` is for "needs".
#define POWERED_PROPERTIES(help)                                                  \
    INT_PROPERTY("needs", 1, 1, 64, "switches", help, .role = ROLE_NEEDS),        \
        BOOL_PROPERTY("invert", false, "It does that until they are on instead.", \
                      .role = ROLE_INVERT)

enum {
    SWITCH_TARGET_COUNT = 3,
    SWITCH_PROPERTY_COUNT,
};

enum {
    POWERED_NEEDS,
    POWERED_INVERT,
    POWERED_PROPERTY_COUNT,
};

// The `start` of a switch that can be on for good. Its kind must give an `on_state`.
void switch_start(World *world, const Level *level, int index);

// Call once each time that the switch goes on or off.
void switch_send(World *world, const Level *level, int index, bool on);

// Turns a switch on or off, as its kind's `signal` says.
void switch_follow_signal(World *world, const Level *level, int index);

// Whether a powered actor's switches call for its action.
static inline bool switch_is_triggered(const Actor *actor, const Value *values)
{
    return (actor->power >= values[POWERED_NEEDS].number) != (values[POWERED_INVERT].number != 0);
}

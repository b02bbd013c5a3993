// Waypoints do nothing in the simulation: only the solver reads them.
#include "squall/sim/waypoint.h"

#include "../tick.h"
#include "squall/base/language.h"

enum {
    ORDER,
    DO,
    UNTIL,
    VISIT,
    UNSEEN,
};

static const Property properties[] = {
    INT_PROPERTY("order", 0, -1000000, 1000000, "", "Waypoints are visited from the lowest up."),
    TEXT_PROPERTY("do", "", "Input-script lines to run on arrival."),
    TEXT_PROPERTY("until", "", "An actor's id and the state to wait for, such as \"12 open\".",
                  .role = ROLE_OBJECT_ID),
    LINK_PROPERTY("visit", "If set, it is followed only on the way to this actor, such as a gem."),
    BOOL_PROPERTY("unseen", false, "It is followed only by a route that must never be seen."),
};

IndexList waypoints_in(const Level *level)
{
    return level->by_kind[KIND_WAYPOINT];
}

WaypointHint waypoint_hint(const Level *level, int index)
{
    const Value *values = level->placements[index].values;
    return (WaypointHint){.order = values[ORDER].number,
                          .script = values[DO].text,
                          .until = values[UNTIL].text,
                          .visit = values[VISIT].link,
                          .is_for_unseen = values[UNSEEN].number};
}

const ActorKind waypoint_kind = {
    .name = "waypoint",
    .help = TR_NOOP("A hint to the solver, invisible in play."),
    .width = 12,
    .height = 24,
    .traits = TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_PLACED,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_ICON},
};

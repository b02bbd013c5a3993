// Views do nothing in the simulation: only the camera reads them.
#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"
#include "squall/sim/view_zone.h"

static const Property properties[] = {POWERED_PROPERTIES("It is framed while this many are on.")};

IndexList view_zones_in(const Level *level)
{
    return level->by_kind[KIND_VIEW];
}

bool view_zone_is_on(const World *world, const Level *level, int index)
{
    const Placement *placement = &level->placements[index];
    return !placement->is_linked || switch_is_triggered(&world->actors[index], placement->values);
}

const ActorKind view_kind = {
    .name = "view",
    .help =
        TR_NOOP("The camera frames it while a hero is inside. It needs power only if a switch is "
                "linked to it."),
    .width = 160,
    .height = 96,
    .traits =
        TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_PLACED | TRAIT_POWERED | TRAIT_STAGING | TRAIT_UNSEEN,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_ICON},
};

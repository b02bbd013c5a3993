#include "../projectile.h"
#include "squall/base/language.h"

static const Reaction reactions[] = {
    {EVENT_IMPACT, .burst = {"explosion", .count = 1}},
};

const ActorKind cannonball_kind = {
    .name = "cannonball",
    .help = TR_NOOP("Fired by a cannon. It smashes barrels, and a shot stops it."),
    .width = 2 * CANNONBALL_RADIUS / FIXED_ONE,
    .height = 2 * CANNONBALL_RADIUS / FIXED_ONE,
    .traits = TRAIT_SPAWNED | TRAIT_MISSILE | TRAIT_HEAVY,
    .states = STATES("fly"),
    .look = {.depth = DEPTH_MISSILES,
             .style = STYLE_MISSILE,
             .reactions = REACTIONS(reactions),
             .trail = "wall_dust"},
    .step = projectile_step,
    .describe = projectile_describe,
};

#include "../projectile.h"
#include "squall/base/language.h"

static const Reaction reactions[] = {
    {EVENT_IMPACT, "crab", .burst = {"spark", .count = 1}},
};

const ActorKind collar_kind = {
    .name = "collar",
    .help = TR_NOOP("A starched collar, which Captain Starch throws. It strikes as a shot does."),
    .width = 6,
    .height = 6,
    .traits = TRAIT_SPAWNED | TRAIT_MISSILE,
    .states = STATES("fly"),
    .look = {.depth = DEPTH_MISSILES, .style = STYLE_MISSILE, .reactions = REACTIONS(reactions)},
    .step = projectile_step,
    .describe = projectile_describe,
};

#include "../projectile.h"
#include "squall/base/language.h"

static const Reaction reactions[] = {
    {EVENT_IMPACT, .burst = {"spark", .count = 1}},
    {EVENT_IMPACT, .burst = {"dust", 2, .speed = 48}},
};

const ActorKind shot_kind = {
    .name = "shot",
    .help = TR_NOOP("A ball from a pistol or a musket."),
    .width = 2 * SHOT_RADIUS / FIXED_ONE,
    .height = 2 * SHOT_RADIUS / FIXED_ONE,
    .traits = TRAIT_SPAWNED | TRAIT_MISSILE,
    .states = STATES("fly"),
    .look = {.depth = DEPTH_MISSILES, .style = STYLE_MISSILE, .reactions = REACTIONS(reactions)},
    .step = projectile_step,
    .describe = projectile_describe,
};

#include "../projectile.h"

const ActorKind shot_kind = {
    .name = "shot",
    .help = "A ball from a pistol or a musket.",
    .width = 2 * SHOT_RADIUS / FIXED_ONE,
    .height = 2 * SHOT_RADIUS / FIXED_ONE,
    .traits = TRAIT_SPAWNED,
    .states = STATES("fly"),
    .step = projectile_step,
    .describe = projectile_describe,
};

#include "../projectile.h"

const ActorKind cannonball_kind = {
    .name = "cannonball",
    .help = "Fired by a cannon. It smashes barrels, and a shot stops it.",
    .width = 2 * CANNONBALL_RADIUS / FIXED_ONE,
    .height = 2 * CANNONBALL_RADIUS / FIXED_ONE,
    .traits = TRAIT_SPAWNED,
    .states = STATES("fly"),
    .step = projectile_step,
    .describe = projectile_describe,
};

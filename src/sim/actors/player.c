// The hero's row in the table of kinds. He is no actor: his object only says where he starts.
#include "../tick.h"
#include "squall/base/language.h"

static const Reaction reactions[] = {
    {EVENT_JUMP, .burst = {"dust", 3, .speed = 42}},
    {EVENT_STEP, .burst = {"dust", 1, SCATTER_BEHIND, .speed = 30}},
    {EVENT_FIRE, "pistol", .shake = 20},
};

const ActorKind player_kind = {
    .name = "player",
    .help = TR_NOOP("Where the hero starts."),
    .width = HERO_WIDTH / FIXED_ONE,
    .height = HERO_HEIGHT / FIXED_ONE,
    .traits = TRAIT_FIXTURE | TRAIT_PLACED,
    .hints = HINT_START,
    .symbol = '@',
    .look = {.style = STYLE_MARKER, .reactions = REACTIONS(reactions)},
};

// Signs do nothing in the simulation: the view shows their text when the hero is near.
#include "../tick.h"

static const Property properties[] = {
    TEXT_PROPERTY("text", "",
                  "What it says. A button's name in braces, such as {jump}, shows the "
                  "player's own binding."),
};

const ActorKind sign_kind = {
    .name = "sign",
    .help = "Shows its text while the hero is near.",
    .width = 16,
    .height = 16,
    .traits = TRAIT_FIXTURE,
    .properties = PROPERTIES(properties),
};

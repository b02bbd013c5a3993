// Signs do nothing in the simulation: the view shows their text when the hero is near.
#include "../tick.h"
#include "squall/base/language.h"

enum {
    TEXT
};

static const Property properties[] = {
    [TEXT] = TEXT_PROPERTY("text", "",
                           "What it says. A button's name in braces, such as {jump}, shows the "
                           "player's own binding.",
                           .is_shown = true),
};

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    report->text = world_placement(world, level, index)->values[TEXT].text;
}

const ActorKind sign_kind = {
    .name = "sign",
    .help = TR_NOOP("Shows its text while the hero is near."),
    .width = 16,
    .height = 16,
    .traits = TRAIT_FIXTURE,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_UPRIGHT},
    .describe = describe,
};

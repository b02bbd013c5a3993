#include "squall/sim/door.h"

#include "../tick.h"
#include "squall/base/language.h"

enum {
    TITLE,
    TO,
    PRICE,
    BUILDING,
    CHOICES,
};

static const Property properties[] = {
    [TITLE] = TEXT_PROPERTY("title", "", "What is written over it.", .is_shown = true),
    [TO] = TEXT_PROPERTY("to", "chart",
                         "Where it leads: chart, voyage, rain-dance, outfits, tunes, or a level."),
    [PRICE] = INT_PROPERTY("price", 0, 0, 1000000, "doubloons",
                           "What it costs to rebuild; 0: it is open from the start."),
    [BUILDING] = TEXT_PROPERTY("building", "",
                               "Its name in the save, and in \"built NAME\"; if empty, its `to`."),
    [CHOICES] = TEXT_PROPERTY("choices", "", "For tunes, a line for each, as in \"cove: A Jig\".",
                              .is_shown = true),
};

int doors_count(const Level *level)
{
    return level->by_kind[KIND_DOOR].count;
}

Door door_at(const Level *level, int number)
{
    const Placement *placement = &level->placements[level->by_kind[KIND_DOOR].items[number]];
    const Value *values = placement->values;
    return (Door){.id = placement->id,
                  .box = placement->box,
                  .title = values[TITLE].text,
                  .to = values[TO].text,
                  .choices = values[CHOICES].text,
                  .building = values[values[BUILDING].text[0] ? BUILDING : TO].text,
                  .price = values[PRICE].number};
}

const ActorKind door_kind = {
    .name = "door",
    .help = TR_NOOP("In a pack's hub, doubloons rebuild it, and then Use goes through it."),
    .width = 32,
    .height = 32,
    .traits = TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_STAGING,
    .properties = PROPERTIES(properties),
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_ICON},
};

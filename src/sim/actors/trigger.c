// A switch with no picture, which notices heroes.
#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    OFF,
    ON,
};

enum {
    TARGET,
    ONCE,
};

static const Property properties[] = {
    [TARGET] = TARGET_PROPERTY("What it powers while a hero is inside."),
    [ONCE] = BOOL_PROPERTY("once", false, "It stays on after he has left."),
    LINK_STYLE_PROPERTY,
};

static bool is_on(World *world, const Level *level, int index)
{
    Actor *trigger = &world->actors[index];
    bool on = trigger->state == ON && level->placements[index].values[ONCE].number;

    // Heroes are put in their places after the actors have started.
    for (int i = 0; i < world->hero_count && world->clock > 0; i++) {
        const Hero *hero = &world->heroes[i];
        on |= hero_is_in_play(hero) && box_overlaps(hero->body.box, trigger->body.box);
    }
    actor_enter(world, trigger, on ? ON : OFF);
    return on;
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    facts->latches = level->placements[index].values[ONCE].number;
}

const ActorKind trigger_kind = {
    .name = "trigger",
    .help = TR_NOOP("An unseen switch, on while a hero is inside it."),
    .width = 32,
    .height = 64,
    .traits = TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_PLACED | TRAIT_WIRE,
    .hints = HINT_AIRBORNE | HINT_NEEDS_TARGET,
    .properties = PROPERTIES(properties),
    .states = STATES("off", "on"),
    .on_state = ON,
    .look = {.style = STYLE_ICON},
    .start = switch_start,
    .signal = is_on,
    .facts = give_facts,
};

// What a heist is for.
#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    IDLE,
    TAKEN,
};

enum {
    TARGET,
    SHAPE,
};

static const Property properties[] = {
    [TARGET] = TARGET_PROPERTY("What it powers once it is taken."),
    [SHAPE] = CHOICE_PROPERTY("shape", "key", "key|wheel|ledger|plug|jar", "What it looks like."),
    LINK_STYLE_PROPERTY,
};

static void touch(Tick *tick, int index, Hero *hero)
{
    (void)hero;
    Actor *prize = tick_actor(tick, index);
    if (prize->state != TAKEN) {
        actor_enter(tick->world, prize, TAKEN);
        switch_send(tick->world, tick->level, index, true);
        tick_emit(tick, EVENT_PRIZE, index, box_centre(prize->body.box), 0);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    static const char *const clips[] = {"idle", "wheel", "ledger", "plug", "jar"};
    if (world->actors[index].state != TAKEN) {
        report->clip = clips[level->placements[index].values[SHAPE].number];
    }
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    (void)level;
    (void)index;
    facts->latches = true;
}

const ActorKind prize_kind = {
    .name = "prize",
    .help = TR_NOOP("A treasure on a stand, and a switch that is on once a hero has touched it."),
    .width = 20,
    .height = 32,
    .traits = TRAIT_FIXTURE | TRAIT_PLACED,
    .hints = HINT_NEEDS_TARGET,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "taken"),
    .on_state = TAKEN,
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_UPRIGHT},
    .start = switch_start,
    .touch = touch,
    .describe = describe,
    .facts = give_facts,
};

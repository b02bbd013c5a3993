#include "../tick.h"
#include "squall/base/language.h"

enum {
    NEEDS
};

enum {
    IDLE,
    OPEN
};

static const Property properties[] = {
    [NEEDS] = INT_PROPERTY("needs", 0, 0, 16, "", "How many linked switches must be on to leave.",
                           .role = ROLE_NEEDS),
};

static bool is_locked(const World *world, const Level *level, int index)
{
    return world->actors[index].power < world_placement(world, level, index)->values[NEEDS].number;
}

static void touch(Tick *tick, int index, Hero *hero)
{
    World *world = tick->world;
    Actor *exit = tick_actor(tick, index);
    if (is_locked(world, tick->level, index)) {
        return;
    }

    actor_enter(world, exit, OPEN);
    world->won = true;
    hero->mode = HERO_WON;
    hero->invulnerable = 0;
    tick_emit(tick, EVENT_WIN, hero_id(hero), box_centre(exit->body.box), 0);
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    report->clip = !world->won && is_locked(world, level, index) ? "locked" : NULL;
}

const ActorKind exit_kind = {
    .name = "exit",
    .help = TR_NOOP("Touching it wins the level."),
    .width = 24,
    .height = 32,
    .traits = TRAIT_FIXTURE | TRAIT_POWERED,
    .hints = HINT_GOAL | HINT_NEEDS_SWITCH,
    .symbol = 'X',
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "open"),
    .look = {.depth = DEPTH_FURNITURE, .style = STYLE_UPRIGHT},
    .touch = touch,
    .describe = describe,
};

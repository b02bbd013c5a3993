// The Admiral's cistern, which only cannonballs can break.
#include "../boss/admiral.h"
#include "squall/base/language.h"

enum {
    WHOLE,
    CRACKED,
    LEAKING,
    BURST
};

enum {
    VOLLEY_TICKS = 90, // balls that arrive this close together crack it once
    SPLINTER_REACH = PIXELS(12),
    CLANG_RADIUS = PIXELS(96),
};

static const Property properties[] = {SWITCH_PROPERTIES};

int cistern_cracks(const Actor *cistern)
{
    return cistern->state;
}

bool cistern_is_burst(const Actor *cistern)
{
    return cistern->state == BURST;
}

void cistern_start_burst(World *world, const Level *level, int index)
{
    if (world->actors[index].state != BURST) {
        actor_enter(world, &world->actors[index], BURST);
        switch_send(world, level, index, true);
    }
}

static void crack(Tick *tick, int index)
{
    Actor *cistern = tick_actor(tick, index);
    Vec centre = box_centre(cistern->body.box);
    if (cistern->state == LEAKING) {
        cistern_start_burst(tick->world, tick->level, index);
        tick_emit(tick, EVENT_BURST, index, centre, 0);
    } else {
        actor_enter(tick->world, cistern, cistern->state + 1);
        tick_emit(tick, EVENT_SMASH, index, centre, 0);
    }
}

static void strike(Tick *tick, int index, Blow blow)
{
    const Actor *cistern = tick_actor(tick, index);
    if (cistern->state == BURST || blow.type == BLOW_WATER) {
        return;
    }
    if (blow.type != BLOW_CANNONBALL) {
        noise_make(tick, box_centre(cistern->body.box), CLANG_RADIUS, blow.source);
        return;
    }

    heroes_hurt_in(tick, box_grown(cistern->body.box, SPLINTER_REACH, 0));
    if (cistern->state == WHOLE || world_state_age(tick->world, cistern) >= VOLLEY_TICKS) {
        crack(tick, index);
    }
}

// It drips faster with each crack.
static void step(Tick *tick, int index)
{
    enum {
        DRIP_TICKS = 24,
        DRIP_SPACING = PIXELS(7),
        DRIP_PLACES = 5
    };
    const Actor *cistern = tick_actor(tick, index);
    if (cistern->state != CRACKED && cistern->state != LEAKING) {
        return;
    }
    int period = DRIP_TICKS / (cistern->state * cistern->state);
    if (tick->world->clock % period == 0) {
        int place = tick->world->clock / period * 2 % DRIP_PLACES - DRIP_PLACES / 2;
        Vec where = vec_add(box_feet(cistern->body.box), (Vec){place * DRIP_SPACING, 0});
        tick_emit(tick, EVENT_DRIP, index, where, 0);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    report->clip = world->actors[index].state == LEAKING ? "cracked" : NULL;
    report->is_spent = world->actors[index].state == BURST;
    report->health = BURST - world->actors[index].state;
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    (void)level;
    (void)index;
    facts->resists_hero = true;
}

const ActorKind cistern_kind = {
    .name = "cistern",
    .help = TR_NOOP(
        "Bursts at the third cannonball, and is then a switch that is on. Anything else only "
        "makes it clang."),
    .width = 48,
    .height = 48,
    .traits = TRAIT_FIXTURE | TRAIT_TARGET,
    .properties = PROPERTIES(properties),
    .states = STATES("whole", "cracked", "leaking", "burst"),
    .look = {.depth = DEPTH_FURNITURE,
             .style = STYLE_UPRIGHT,
             .link = LINK_PIPE,
             .holds_storm = true},
    .step = step,
    .strike = strike,
    .describe = describe,
    .facts = give_facts,
};

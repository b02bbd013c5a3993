// A lantern. Watchers who face it see as far as its glow, and know a hero in the glow twice as
// fast; src/sim/watch/ applies both rules.
#include "lantern.h"

#include "../switches.h"
#include "../watch/chore.h"
#include "squall/base/language.h"
#include "squall/sim/flood.h"
#include "squall/sim/rain.h"
#include "squall/sim/sight.h"

enum {
    RADIUS = SWITCH_PROPERTY_COUNT
};

enum {
    LIT,
    OUT
};

enum {
    BREAKING_GLASS_RADIUS = PIXELS(64),
    RAIN_TICKS = 4, // between looks at the weather
    RELIGHTING_TICKS = 50,
    TAPER_REACH = PIXELS(56),
};

static const Property properties[] = {
    SWITCH_PROPERTIES,
    NUMBER_PROPERTY("radius", 48, 8, GLOW_LIMIT / FIXED_ONE, "px", "The reach of its glow."),
};

// The Admiral may have put it out already. That took away the power that this gives.
static void start(World *world, const Level *level, int index)
{
    switch_send(world, level, index, true);
}

bool lantern_put_out(World *world, const Level *level, int index)
{
    Actor *lantern = &world->actors[index];
    if (lantern->state == OUT) {
        return false;
    }
    actor_enter(world, lantern, OUT);
    switch_send(world, level, index, false);
    return true;
}

static bool douse(Tick *tick, int index)
{
    if (!lantern_put_out(tick->world, tick->level, index)) {
        return false;
    }
    tick_emit(tick, EVENT_DOUSE, index, box_centre(tick_actor(tick, index)->body.box), 0);
    return true;
}

static bool is_in_the_wet(const Scene *scene, int index)
{
    Vec flame = box_centre(scene->world->actors[index].body.box);
    return scene->level->rules->rain_douses &&
           (rain_is_over(scene, flame) || flood_depth_at(scene->world, scene->level, flame) > 0);
}

static void step(Tick *tick, int index)
{
    if (tick_actor(tick, index)->state == LIT && tick->world->clock % RAIN_TICKS == 0 &&
        is_in_the_wet(&tick->scene, index)) {
        douse(tick, index);
    }
}

static bool needs_relighting(const Scene *scene, int index)
{
    return scene->world->actors[index].state == OUT && !is_in_the_wet(scene, index);
}

static void relight(Tick *tick, int index, int watcher)
{
    (void)watcher;
    Actor *lantern = tick_actor(tick, index);
    actor_enter(tick->world, lantern, LIT);
    switch_send(tick->world, tick->level, index, true);
    tick_emit(tick, EVENT_RELIGHT, index, box_centre(lantern->body.box), 0);
}

static const Chore relighting = {
    .type = CHORE_REPAIR,
    .clip = "relight",
    .ticks = RELIGHTING_TICKS,
    .needs_hands = true,
    .reach_up = TAPER_REACH,
    .is_due = needs_relighting,
    .finish = relight,
};

static void use(Tick *tick, int index, Hero *hero)
{
    (void)hero;
    douse(tick, index);
}

static void strike(Tick *tick, int index, Blow blow)
{
    if (douse(tick, index) && blow.type == BLOW_CUTLASS) {
        noise_make(tick, box_centre(tick_actor(tick, index)->body.box), BREAKING_GLASS_RADIUS,
                   blow.source);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    report->is_spent = world->actors[index].state == OUT;
    if (world->actors[index].state == LIT) {
        report->usable = true;
        report->radius = world_placement(world, level, index)->values[RADIUS].number;
    }
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    (void)index;
    facts->yields_to_rain = level->rules->rain_douses;
}

const ActorKind lantern_kind = {
    .name = "lantern",
    .help = TR_NOOP(
        "Lets watchers see farther and sooner, and is a switch that is on while lit. Use or "
        "water puts it out silently; a cutlass or a shot, with a noise."),
    .width = 10,
    .height = 14,
    .traits = TRAIT_FIXTURE | TRAIT_TARGET | TRAIT_LIGHT,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("lit", "out"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_LAMP, .link = LINK_ROPE},
    .chore = &relighting,
    .start = start,
    .step = step,
    .use = use,
    .strike = strike,
    .describe = describe,
    .facts = give_facts,
};

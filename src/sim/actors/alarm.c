// An alarm bell, which a watcher runs to ring once there has been a shout.
#include "../switches.h"
#include "../watch/chore.h"
#include "squall/base/language.h"

enum {
    QUIET,
    RINGING,
};

enum {
    CALM = SWITCH_PROPERTY_COUNT
};

enum {
    RESTS_UNTIL // by the world's clock
};

enum {
    PULLING_TICKS = 30,
    PULL_REACH = PIXELS(48),
    STROKES_TICKS = 24, // that its sound lasts
    PEAL_TICKS = 90,
    PEAL_RADIUS = PIXELS(288),
    SOLVER_STEP_TICKS = 60,

    // A hero whom it has shut in under a watcher's eyes could never be lost. So after this long
    // beyond its `calm` it runs down, and cannot be rung again until it has rested.
    RUN_DOWN_TICKS = 30 * TICKS_PER_SECOND,
    REST_TICKS = 10 * TICKS_PER_SECOND,
};

static const Property properties[] = {
    SWITCH_PROPERTIES,
    [CALM] = INT_PROPERTY("calm", 600, 1, 36000, "ticks",
                          "It falls silent once no hero has been seen for this long."),
};

static int32_t ticks_until_calm(const World *world, const Actor *alarm, const Value *values)
{
    return int_max(world->last_seen, alarm->state_since) + values[CALM].number - world->clock;
}

static int32_t ticks_until_run_down(const World *world, const Actor *alarm, const Value *values)
{
    return values[CALM].number + RUN_DOWN_TICKS - world_state_age(world, alarm);
}

static bool can_be_rung(const Scene *scene, int index)
{
    const Actor *alarm = &scene->world->actors[index];
    return alarm->state == QUIET && scene->world->clock >= alarm->memory[RESTS_UNTIL];
}

static void ring(Tick *tick, int index, int watcher)
{
    (void)watcher;
    Actor *alarm = tick_actor(tick, index);
    actor_enter(tick->world, alarm, RINGING);
    switch_send(tick->world, tick->level, index, true);
    tick_emit(tick, EVENT_ALARM, index, box_centre(alarm->body.box), 0);
}

static void step(Tick *tick, int index)
{
    World *world = tick->world;
    Actor *alarm = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (alarm->state == QUIET) {
        return;
    }

    bool has_run_down = ticks_until_run_down(world, alarm, values) <= 0;
    if (has_run_down || ticks_until_calm(world, alarm, values) <= 0) {
        alarm->memory[RESTS_UNTIL] = has_run_down ? world->clock + REST_TICKS : 0;
        actor_enter(world, alarm, QUIET);
        switch_send(world, tick->level, index, false);
    } else if (world_state_age(world, alarm) % PEAL_TICKS == 1) {
        noise_make(tick, box_centre(alarm->body.box), PEAL_RADIUS, index)->type = NOISE_ALARM;
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *alarm = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;
    if (alarm->state == RINGING) {
        report->ticks_left = int_min(ticks_until_calm(world, alarm, values),
                                     ticks_until_run_down(world, alarm, values));
        report->ticks_in_all = values[CALM].number;
        report->is_urgent = true;
        report->phase = (uint32_t)(report->ticks_left / SOLVER_STEP_TICKS);
    }
}

static const Chore ringing = {
    .type = CHORE_ALARM,
    .clip = "ring",
    .clip_repeats = true,
    .ticks = PULLING_TICKS,
    .needs_hands = true,
    .reach_up = PULL_REACH,
    .is_due = can_be_rung,
    .finish = ring,
};

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    (void)level;
    (void)index;
    facts->resists_hero = true;
}

const ActorKind alarm_kind = {
    .name = "alarm",
    .help = TR_NOOP(
        "A switch that is on while it rings. After a shout, one of the watch runs to ring it."),
    .width = 12,
    .height = 24,
    .traits = TRAIT_FIXTURE | TRAIT_PLACED,
    .properties = PROPERTIES(properties),
    .states = STATES("quiet", "ringing"),
    .look = {.depth = DEPTH_FURNITURE,
             .style = STYLE_SWITCH,
             .link = LINK_ROPE,
             .refrain = {"alarm", STROKES_TICKS, 1 << RINGING}},
    .chore = &ringing,
    .step = step,
    .describe = describe,
    .facts = give_facts,
};

// Moving air. It has no hold on a hero who is on his feet or on a ladder.
#include "../bottled_rain.h"
#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"
#include "squall/sim/grapnel.h"

enum {
    CALM,
    RISING, // it shows, but does not yet push
    BLOWING,
};

enum {
    PUSH = POWERED_PROPERTY_COUNT,
    LIFT,
    GUST,
    LULL,
    OFFSET,
};

enum {
    RISING_TICKS = 40,
    RISING_PERCENT = 50,
    GRIP_TICKS = 40,    // in which it gives its own speed to one who slides or swings
    LIFT_GRAVITIES = 2, // how hard it lifts, gravity's own pull aside
    CLOUD_PERCENT = 50, // of its speed, at which clouds drift
    FASTEST_SLIDE = PIXELS_PER_SECOND(480),
    PHASE_TICKS = 20,
    HOWL_TICKS = 24,
};

static const Property properties[] = {
    POWERED_PROPERTIES("It drops while this many are on."),
    [PUSH] = NUMBER_PROPERTY("push", 90, -240, 240, "px/s", "How fast it blows to the right."),
    [LIFT] = NUMBER_PROPERTY("lift", 0, 0, 480, "px/s", "How fast it carries a hero upward."),
    [GUST] = INT_PROPERTY("gust", 120, 1, 36000, "ticks", "How long it blows between lulls."),
    [LULL] = INT_PROPERTY("lull", 0, 0, 36000, "ticks", "How long it rests between gusts."),
    [OFFSET] = INT_PROPERTY("offset", 0, 0, 36000, "ticks", "How far into a gust it starts."),
};

static int time_in_cycle(const World *world, const Value *values)
{
    return (world->clock + values[OFFSET].number) % (values[GUST].number + values[LULL].number);
}

static void choose_state(World *world, const Level *level, int index)
{
    Actor *wind = &world->actors[index];
    const Value *values = level->placements[index].values;
    int rested = time_in_cycle(world, values) - values[GUST].number;
    int state = rested < 0 ? BLOWING : values[LULL].number - rested <= RISING_TICKS ? RISING : CALM;
    actor_enter(world, wind, switch_is_triggered(wind, values) ? CALM : state);
}

static void step(Tick *tick, int index)
{
    choose_state(tick->world, tick->level, index);
    const Actor *wind = tick_actor(tick, index);
    Fixed push = speed_per_tick(tick_values(tick, index)[PUSH].number);
    if (wind->state == BLOWING && push != 0) {
        clouds_drift(tick, wind->body.box, push * CLOUD_PERCENT / 100);
    }
}

static void blow_sideways(Tick *tick, Hero *hero, Fixed push)
{
    Body *body = &hero->body;
    if (hero_is_roped(hero) ? !body->grounded : hero->sliding && body->grounded) {
        // A tailwind never takes speed away, and a dry slide is not helped to outrun a run.
        Fixed speed = body->velocity.x + push / GRIP_TICKS;
        bool gains = int_abs(speed) > int_abs(body->velocity.x);
        if (!gains || (int_abs(speed) <= FASTEST_SLIDE && (hero->wet > 0 || !hero->sliding))) {
            body->velocity.x = speed;
        }
    } else if (!body->grounded) {
        Surroundings surroundings;
        Box area = box_grown(body->box, int_abs(push), int_abs(push));
        mover_slide_x(&body->box, scene_space(&tick->scene, area, NOBODY, &surroundings), push);
    }
}

// He is in the wind that holds his middle, so that two side by side do not both push him.
static void touch(Tick *tick, int index, Hero *hero)
{
    const Actor *wind = tick_actor(tick, index);
    Body *body = &hero->body;
    if (wind->state != BLOWING || hero->mode != HERO_FREE ||
        !box_contains(wind->body.box, box_centre(body->box))) {
        return;
    }

    const Value *values = tick_values(tick, index);
    blow_sideways(tick, hero, speed_per_tick(values[PUSH].number));
    Fixed lift = speed_per_tick(values[LIFT].number);
    if (lift > 0 && !body->grounded && !hero_is_roped(hero) && body->velocity.y > -lift) {
        Fixed pull = (1 + LIFT_GRAVITIES) * variables_gravity(&tick->world->variables);
        body->velocity.y = int_approach(body->velocity.y, -lift, pull);
        hero->jump = JUMP_NONE;
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    static const int strengths[] = {[CALM] = 0, [RISING] = RISING_PERCENT, [BLOWING] = 100};
    const Value *values = level->placements[index].values;
    report->flow = (Vec){speed_per_tick(values[PUSH].number), -speed_per_tick(values[LIFT].number)};
    report->strength = strengths[world->actors[index].state];
    report->phase =
        values[LULL].number ? (uint32_t)(time_in_cycle(world, values) / PHASE_TICKS) : 0;
}

static void give_facts(const Level *level, int index, ActorFacts *facts)
{
    const Placement *placement = &level->placements[index];
    facts->is_updraught = placement->values[LIFT].number > 0;
}

const ActorKind wind_kind = {
    .name = "wind",
    .help = TR_NOOP(
        "Carries a hero who is in the air, speeds or slows a slide or a swing, and drifts clouds."),
    .width = 96,
    .height = 64,
    .traits = TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_POWERED | TRAIT_PLACED | TRAIT_UNSEEN,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("calm", "rising", "blowing"),
    .look = {.depth = DEPTH_FURNITURE,
             .style = STYLE_WIND,
             .refrain = {"rush", HOWL_TICKS, 1 << BLOWING}},
    .start = choose_state,
    .step = step,
    .touch = touch,
    .describe = describe,
    .facts = give_facts,
};
